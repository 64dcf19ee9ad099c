/* SPDX-License-Identifier: MIT-0 */
// What cooperative groups need to know of blocks and grids.
#ifndef PORTER_SUPPORT_BLOCK_H
#define PORTER_SUPPORT_BLOCK_H
#ifdef __HIP__
#include "lanes.h"

namespace porter_block {

typedef dim3 Extent;
PORTER_WARP_INLINE Extent thread_index() { return {threadIdx.x, threadIdx.y, threadIdx.z}; }
PORTER_WARP_INLINE Extent block_index() { return {blockIdx.x, blockIdx.y, blockIdx.z}; }
PORTER_WARP_INLINE Extent block_dim() { return {blockDim.x, blockDim.y, blockDim.z}; }
PORTER_WARP_INLINE Extent grid_dim() { return {gridDim.x, gridDim.y, gridDim.z}; }

PORTER_WARP_INLINE void sync() { __syncthreads(); }
PORTER_WARP_INLINE bool can_sync_grid() { return __ockl_grid_is_valid(); }
PORTER_WARP_INLINE void sync_grid() { __ockl_grid_sync(); }

// The block's one variable of this type.
template <class T>
PORTER_WARP_INLINE T& shared() {
  __shared__ T memory;
  return memory;
}

// AMD GPUs have no barrier for a part of a block, so the warps of a wide tile count each other in.
template <unsigned Size>
PORTER_WARP_INLINE void sync_warps(unsigned* arrivals) {
  if (Size == __builtin_amdgcn_wavefrontsize()) return porter_warp::sync();
  __threadfence_block();
  if (porter_lane_id() == 0) {
    const unsigned goal = (atomicAdd(arrivals, 32u) | (Size - 1)) + 1;
    while (static_cast<int>(__atomic_load_n(arrivals, __ATOMIC_RELAXED) - goal) < 0)
      __builtin_amdgcn_s_sleep(1);
  }
  __builtin_amdgcn_wave_barrier();
  __threadfence_block();
}

}  // namespace porter_block

#endif
#endif
