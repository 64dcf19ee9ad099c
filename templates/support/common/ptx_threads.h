/* SPDX-License-Identifier: MIT-0 */
// PTX's special registers, barriers and warp instructions, on logical warps of 32 lanes.
#ifndef PORTER_SUPPORT_PTX_THREADS_H
#define PORTER_SUPPORT_PTX_THREADS_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS
#include "block.h"
#include "ptx.h"
#include "warp.h"

// Functions, so that a macro's parameter `x` or a variable `clock64` cannot capture a name.
#define PORTER_PTX_AXES(name, source)                                              \
  PORTER_PTX uint32_t porter_ptx_##name##_x() { return porter_block::source().x; } \
  PORTER_PTX uint32_t porter_ptx_##name##_y() { return porter_block::source().y; } \
  PORTER_PTX uint32_t porter_ptx_##name##_z() { return porter_block::source().z; }
PORTER_PTX_AXES(tid, thread_index)
PORTER_PTX_AXES(ntid, block_dim)
PORTER_PTX_AXES(ctaid, block_index)
PORTER_PTX_AXES(nctaid, grid_dim)
#undef PORTER_PTX_AXES

PORTER_PTX uint32_t porter_ptx_warpid() {
  return (porter_ptx_tid_x() +
          porter_ptx_ntid_x() * (porter_ptx_tid_y() + porter_ptx_ntid_y() * porter_ptx_tid_z())) /
         32;
}

enum class porter_ptx_shuffle { up, down, bfly, idx };

// The lane that shfl reads, or -1 if it is out of range. `limits` holds a clamp and a segment mask.
PORTER_PTX int porter_ptx_shfl_source(porter_ptx_shuffle mode, uint32_t operand, uint32_t limits) {
  const int lane = porter_lane_id(), b = operand & 31, segment = limits >> 8 & 31;
  const int first = lane & segment, limit = first | (limits & 31 & ~segment);
  if (mode == porter_ptx_shuffle::up) return lane - b >= limit ? lane - b : -1;
  const int source = mode == porter_ptx_shuffle::down   ? lane + b
                     : mode == porter_ptx_shuffle::bfly ? lane ^ b
                                                        : first | (b & ~segment);
  return source <= limit ? source : -1;
}

PORTER_PTX uint32_t porter_ptx_shfl(porter_ptx_shuffle mode, PORTER_MAYBE_UNSET uint32_t value,
                                    uint32_t operand, uint32_t limits) {
  const int source = porter_ptx_shfl_source(mode, operand, limits);
  return porter_shfl(value, source < 0 ? int(porter_lane_id()) : source);
}

template <class T>
PORTER_PTX uint32_t porter_ptx_match_all(uint32_t members, T value) {
  int all_same;
  return porter_match_all_sync(members, value, &all_same);
}

PORTER_PTX uint32_t porter_ptx_elect(uint32_t members) {
  return porter_warp::lowest(porter_ballot_sync(members, 1));
}

#endif
#endif
