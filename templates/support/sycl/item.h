/* SPDX-License-Identifier: MIT-0 */
// The calling work-item, for functions that are not handed one.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_ITEM_H)
#define PORTER_ITEM_H

#include <sycl/sycl.hpp>

namespace porter {

// CUDA's x, y and z are dimensions 2, 1 and 0: in SYCL the last one varies fastest.
inline sycl::nd_item<3> this_item() { return sycl::ext::oneapi::this_work_item::get_nd_item<3>(); }

}  // namespace porter

#endif
