// PTX's special registers, barriers and warp instructions, on logical warps of 32 lanes.
#ifndef PORTER_SUPPORT_PTX_THREADS_H
#define PORTER_SUPPORT_PTX_THREADS_H
#ifdef __HIP__
#include "ptx.h"
#include "warp.h"

// Functions, so that a macro's parameter `x` or a variable `clock64` cannot capture a name.
#define PORTER_PTX_AXES(name, source)                             \
  PORTER_PTX uint32_t porter_ptx_##name##_x() { return source.x; } \
  PORTER_PTX uint32_t porter_ptx_##name##_y() { return source.y; } \
  PORTER_PTX uint32_t porter_ptx_##name##_z() { return source.z; }
PORTER_PTX_AXES(tid, threadIdx)
PORTER_PTX_AXES(ntid, blockDim)
PORTER_PTX_AXES(ctaid, blockIdx)
PORTER_PTX_AXES(nctaid, gridDim)
#undef PORTER_PTX_AXES

PORTER_PTX uint32_t porter_ptx_warpid() {
  return (threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z)) / 32;
}
PORTER_PTX uint32_t porter_ptx_smid() { return __smid(); }
PORTER_PTX uint64_t porter_ptx_clock() { return clock64(); }
// AMD's constant clock runs at 100 MHz.
PORTER_PTX uint64_t porter_ptx_nanoseconds() { return uint64_t(wall_clock64()) * 10; }

PORTER_PTX void porter_ptx_trap() { __builtin_trap(); }
PORTER_PTX void porter_ptx_brkpt() { __builtin_debugtrap(); }

PORTER_PTX void porter_ptx_barrier() { __syncthreads(); }
PORTER_PTX uint32_t porter_ptx_barrier_popc(bool vote) { return __syncthreads_count(vote); }
PORTER_PTX bool porter_ptx_barrier_and(bool vote) { return __syncthreads_and(vote); }
PORTER_PTX bool porter_ptx_barrier_or(bool vote) { return __syncthreads_or(vote); }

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
