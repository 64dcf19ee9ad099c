/* SPDX-License-Identifier: MIT-0 */
// ATen's warp helpers on logical warps of 32. Its own span the wavefront.
#if defined(__HIP__) && !defined(PORTER_SUPPORT_PYTORCH_WARPS_H)
#define PORTER_SUPPORT_PYTORCH_WARPS_H

#include <limits>

#include "warp.h"

namespace porter_torch {

#define PORTER_MOVE(name, move)                                                                          \
  template <class T>                                                                                     \
  PORTER_WARP_INLINE T name(PORTER_MAYBE_UNSET T value, int operand, int width = 32, unsigned = ~0u) {   \
    return porter_warp::shuffle<porter_warp::Move::move>(value, operand, width);                         \
  }
PORTER_MOVE(shuffle, index)
PORTER_MOVE(shuffle_up, up)
PORTER_MOVE(shuffle_down, down)
PORTER_MOVE(shuffle_xor, butterfly)
#undef PORTER_MOVE

PORTER_WARP_INLINE unsigned ballot(int vote, unsigned mask = ~0u) { return mask & porter_warp::ballot(vote); }
PORTER_WARP_INLINE unsigned active_mask() { return porter_warp::ballot(true); }
PORTER_WARP_INLINE void sync_warp(unsigned = ~0u) { porter_warp::sync(); }
constexpr int kCUDABlockReduceMaxThreads() { return 32 * 32; }

// As in ATen, the first lane of a warp or the first thread of a block gets the result.
template <class T, class Operation>
PORTER_WARP_INLINE T WarpReduce(T value, const Operation& operation) {
  for (int step = 16; step; step /= 2) value = operation.combine(value, shuffle_down(value, step));
  return value;
}

struct Block1D {
  static __device__ int Tid() { return threadIdx.x; }
  static __device__ int Warps() { return blockDim.x / 32; }
};

struct Block2D {
  static __device__ int Tid() { return threadIdx.y * blockDim.x + threadIdx.x; }
  static __device__ int Warps() { return blockDim.y * blockDim.x / 32; }
};

template <class T, class Operation, class Block = Block1D>
PORTER_WARP_INLINE T BlockReduce(T value, const Operation& operation, const T& identity, T* shared) {
  const int thread = Block::Tid();
  value = WarpReduce(value, operation);
  __syncthreads();  // an earlier reduction may still be reading
  if (thread % 32 == 0) shared[thread / 32] = value;
  __syncthreads();
  value = thread < Block::Warps() ? shared[thread] : identity;
  return thread < 32 ? WarpReduce(value, operation) : value;
}

struct sum {
  template <class T>
  __device__ T combine(T a, T b) const { return a += b, a; }
};

struct greatest {  // a NaN wins
  template <class T>
  __device__ T combine(T a, T b) const { return a != a || a > b ? a : b; }
};

template <class T>
PORTER_WARP_INLINE T WarpReduceSum(T value) { return WarpReduce(value, sum()); }
template <class T>
PORTER_WARP_INLINE T WarpReduceMax(T value) { return WarpReduce(value, greatest()); }
template <class T, class Block = Block1D>
PORTER_WARP_INLINE T BlockReduceSum(T value, T* shared) { return BlockReduce<T, sum, Block>(value, sum(), T(0), shared); }
template <class T, class Block = Block1D>
PORTER_WARP_INLINE T BlockReduceMax(T value, T* shared) {
  return BlockReduce<T, greatest, Block>(value, greatest(), std::numeric_limits<T>::lowest(), shared);
}

}  // namespace porter_torch

#endif
