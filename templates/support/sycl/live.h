/* SPDX-License-Identifier: MIT-0 */
// For a function in which some threads return, or branch, past a barrier. Every work-item must
// reach a SYCL barrier, so those go on to the barriers, with a flag that keeps them from the work.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_LIVE_H)
#define PORTER_LIVE_H

#include "item.h"

namespace porter {

inline bool any(bool vote_) {
#ifdef __SYCL_DEVICE_ONLY__
  vote_ = sycl::any_of_group(this_item().get_group(), vote_);
#endif
  return vote_;
}

// Tells a function that holds a barrier whether the work-item only calls it to reach that.
struct caller {
  bool is_live = true;
};

// The left side of an assignment whose right side all work-items must compute.
template <class Target_>
Target_ &only_if(bool live, Target_ &target_, std::remove_cv_t<Target_> &&spare_ = {}) {
  return live ? target_ : spare_;
}

// The first value of a variable, which only a live work-item may compute.
template <class Compute_>
auto if_live(bool live, Compute_ compute_) {
  return live ? compute_() : decltype(compute_())();
}

}  // namespace porter

#endif
