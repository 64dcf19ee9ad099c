/* SPDX-License-Identifier: MIT-0 */
// What warp.h needs of the device. A warp is a sub-group, and each kernel that gets here asks for
// sub-groups of 32.
//
// Programs call these from only some lanes. SYCL 2020 promises nothing for that. It works where a
// sub-group runs in lockstep, and this file is the place to change for a device where it does not.
#ifndef PORTER_SUPPORT_LANES_H
#define PORTER_SUPPORT_LANES_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS
#include <sycl/ext/oneapi/bfloat16.hpp>

#include "sub_groups.h"

#define PORTER_WARP_INLINE PORTER_INLINE
// A lane that only receives may pass a variable that it never set.
#define PORTER_MAYBE_UNSET __attribute__((maybe_undef))

namespace porter_warp {

PORTER_WARP_INLINE sycl::sub_group group() {
  return sycl::ext::oneapi::this_work_item::get_sub_group();
}

PORTER_WARP_INLINE unsigned ballot(bool vote) {
  unsigned lanes;
  sycl::ext::oneapi::group_ballot(group(), vote).extract_bits(lanes);
  return lanes;
}

PORTER_WARP_INLINE void sync() { sycl::group_barrier(group()); }

// A shuffle keeps these types, although they convert to float.
sycl::half as_number(sycl::half);
sycl::ext::oneapi::bfloat16 as_number(sycl::ext::oneapi::bfloat16);

enum class Move { index, up, down, butterfly };

// A lane whose source is past its segment of `width` lanes keeps its own word.
template <Move move>
PORTER_WARP_INLINE int shuffle_word(PORTER_MAYBE_UNSET int word, unsigned operand, int width) {
  const int lane = group().get_local_linear_id(), by = operand & 31, within = (width - 1) & 31;
  const int first = lane & ~within, last = first | within;
  const int source = move == Move::index  ? first | (by & within)
                     : move == Move::up   ? (lane - by >= first ? lane - by : lane)
                     : move == Move::down ? (lane + by <= last ? lane + by : lane)
                                          : ((lane ^ by) <= last ? lane ^ by : lane);
  return sycl::select_from_group(group(), word, source);
}

// The active lanes that hold the same words.
template <int count>
PORTER_WARP_INLINE unsigned same_words(const int (&words)[count]) {
  unsigned found = 0;
  for (unsigned pending = ballot(true); pending;) {
    bool same = true;
    for (int word : words)
      same &= sycl::select_from_group(group(), word, sycl::ctz(pending)) == word;
    const unsigned peers = ballot(same);
    if (same) found = peers;
    pending &= ~peers;
  }
  return found;
}

}  // namespace porter_warp

PORTER_WARP_INLINE unsigned porter_lane_id() { return porter_warp::group().get_local_linear_id(); }

#endif

#endif
