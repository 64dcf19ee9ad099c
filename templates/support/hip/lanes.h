/* SPDX-License-Identifier: MIT-0 */
// What warp.h needs of the hardware. A 64-lane wavefront runs two logical warps side by side, and
// neither sees the other: lane numbers and masks mean what they meant under CUDA.
#ifndef PORTER_SUPPORT_LANES_H
#define PORTER_SUPPORT_LANES_H
#ifdef __HIP__
#include "target.h"

#define PORTER_WARP_INLINE __device__ inline __attribute__((always_inline))
// A lane that only receives may pass a variable that it never set.
#define PORTER_MAYBE_UNSET __attribute__((maybe_undef))

PORTER_WARP_INLINE unsigned porter_lane_id() { return __lane_id() & 31; }

namespace porter_warp {

PORTER_WARP_INLINE unsigned own_half(unsigned long long wavefront_mask) {
  return static_cast<unsigned>(wavefront_mask >> (__lane_id() & 32));
}
PORTER_WARP_INLINE unsigned ballot(bool vote) { return own_half(__ballot(vote)); }

// A wavefront runs in lockstep, so only the compiler has to be held back.
PORTER_WARP_INLINE void sync() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

enum class Move { index, up, down, butterfly };

// Given five bits of the operand and of the width, as PTX takes, HIP's shuffles are exact.
template <Move move>
PORTER_WARP_INLINE int shuffle_word(PORTER_MAYBE_UNSET int word, unsigned operand, int width) {
  const int lanes = static_cast<int>(operand & 31);
  width = ((width - 1) & 31) + 1;
  return move == Move::index  ? __shfl(word, lanes, width)
         : move == Move::up   ? __shfl_up(word, lanes, width)
         : move == Move::down ? __shfl_down(word, lanes, width)
                              : __shfl_xor(word, lanes, width);
}

// The active lanes that hold the same words. The loop is uniform, for the compiler may move a
// ballot out of one that lanes leave at different times.
template <int count>
PORTER_WARP_INLINE unsigned same_words(const int (&words)[count]) {
  unsigned long long found = 0;
  for (unsigned long long pending = __ballot(1); pending;) {
    const int leader = __builtin_ctzll(pending);
    bool same = true;
#pragma unroll
    for (int i = 0; i < count; i++)
      same &= static_cast<int>(__builtin_amdgcn_readlane(words[i], leader)) == words[i];
    const unsigned long long group = __ballot(same);
    if (same) found = group;
    pending &= ~group;
  }
  return own_half(found);
}

}  // namespace porter_warp

// Runs the two warps of a wavefront one after the other, so that neither waits for a lock that the
// other holds. `work` must not meet other warps, at a barrier or otherwise.
template <class Work>
PORTER_WARP_INLINE void porter_one_warp_at_a_time(Work&& work) {
  for (unsigned long long pending = __ballot(1); pending;) {
    const bool in_turn = (__lane_id() & 32) == (__builtin_ctzll(pending) & 32u);
    pending &= ~__ballot(in_turn);
    if (in_turn) work();
    porter_warp::sync();
  }
}

#endif
#endif
