// CUB's warp primitives on logical 32-lane warps: hipCUB's default to the whole wavefront. They are
// in hipCUB's namespace so that they are found however the code reached CUB's.
#ifndef PORTER_SUPPORT_CUB_WARP_H
#define PORTER_SUPPORT_CUB_WARP_H

#include "warp.h"

#define PORTER_CUB_WARP_THREADS(unused) 32
#define PORTER_CUB_LOG_WARP_THREADS(unused) 5
#define PORTER_CUB_PTX_LOG_WARP_THREADS 5
#define PORTER_CUB_PTX_WARP_THREADS 32

#ifdef __HIP__
#include <hipcub/warp/warp_exchange.hpp>
#include <hipcub/warp/warp_load.hpp>
#include <hipcub/warp/warp_merge_sort.hpp>
#include <hipcub/warp/warp_reduce.hpp>
#include <hipcub/warp/warp_scan.hpp>
#include <hipcub/warp/warp_store.hpp>

namespace porter_warp {

// CUB starts a logical warp of another size at each 32nd lane, and hipCUB at each multiple of it.
template <int Threads>
struct CubWarp {
  static_assert(32 % Threads == 0, "porter: only warps of 1, 2, 4, 8, 16 or 32 threads are ported");
  static constexpr int threads = Threads;
};

}  // namespace porter_warp

namespace hipcub {

template <class T, int Threads = 32, int Arch = 0>
using PorterWarpReduce = WarpReduce<T, porter_warp::CubWarp<Threads>::threads>;
template <class T, int Threads = 32, int Arch = 0>
using PorterWarpScan = WarpScan<T, porter_warp::CubWarp<Threads>::threads>;
template <class T, int Items, WarpLoadAlgorithm Algorithm = WARP_LOAD_DIRECT, int Threads = 32,
          int Arch = 0>
using PorterWarpLoad = WarpLoad<T, Items, Algorithm, Threads>;
template <class T, int Items, WarpStoreAlgorithm Algorithm = WARP_STORE_DIRECT, int Threads = 32,
          int Arch = 0>
using PorterWarpStore = WarpStore<T, Items, Algorithm, Threads>;
template <class Key, int Items, int Threads = 32, class Value = NullType, int Arch = 0>
using PorterWarpMergeSort = WarpMergeSort<Key, Items, Threads, Value>;
// What follows the width, an architecture or an algorithm, does not change the result.
template <class T, int Items, int Threads = 32, int... Tuning>
using PorterWarpExchange = WarpExchange<T, Items, Threads>;

PORTER_WARP_INLINE unsigned PorterLaneId() { return porter_lane_id(); }
PORTER_WARP_INLINE unsigned PorterWarpId() {
  return ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x) / 32;
}
PORTER_WARP_INLINE unsigned PorterLaneMaskLt() { return porter_warp::lanes_below(); }
PORTER_WARP_INLINE unsigned PorterLaneMaskLe() { return porter_warp::lanes_below() * 2 + 1; }
PORTER_WARP_INLINE unsigned PorterLaneMaskGt() { return ~PorterLaneMaskLe(); }
PORTER_WARP_INLINE unsigned PorterLaneMaskGe() { return ~PorterLaneMaskLt(); }

template <int Threads, int Arch = 0>
__host__ PORTER_WARP_INLINE unsigned PorterWarpMask(unsigned logical_warp) {
  return ~0u >> (32 - Threads) << (32 % Threads || Threads == 32 ? 0 : logical_warp * Threads);
}

template <int Threads, class T>
PORTER_WARP_INLINE T PorterShuffleIndex(PORTER_MAYBE_UNSET T value, int lane, unsigned) {
  return porter_warp::shuffle<porter_warp::Move::index>(value, lane, Threads);
}
template <int Threads, class T>
PORTER_WARP_INLINE T PorterShuffleUp(PORTER_MAYBE_UNSET T value, int by, int first, unsigned) {
  const int lane = porter_lane_id() % Threads;
  return PorterShuffleIndex<Threads>(value, lane - by >= first % Threads ? lane - by : lane, 0);
}
template <int Threads, class T>
PORTER_WARP_INLINE T PorterShuffleDown(PORTER_MAYBE_UNSET T value, int by, int last, unsigned) {
  const int lane = porter_lane_id() % Threads;
  return PorterShuffleIndex<Threads>(value, lane + by <= last % Threads ? lane + by : lane, 0);
}

template <int LabelBits, int ActiveThreads = 32>
PORTER_WARP_INLINE unsigned PorterMatchAny(unsigned label) {
  return porter_warp::peers(label & ~0u >> (32 - LabelBits)) & ~0u >> (32 - ActiveThreads);
}

PORTER_WARP_INLINE int PORTER_WARP_ANY(int vote, unsigned mask) {
  return porter_any_sync(mask, vote);
}
PORTER_WARP_INLINE int PORTER_WARP_ALL(int vote, unsigned mask) {
  return porter_all_sync(mask, vote);
}
PORTER_WARP_INLINE int PORTER_WARP_BALLOT(int vote, unsigned mask) {
  return porter_ballot_sync(mask, vote);
}
PORTER_WARP_INLINE void PORTER_WARP_SYNC(unsigned) { porter_warp::sync(); }
PORTER_WARP_INLINE unsigned PORTER_SHFL_IDX_SYNC(unsigned word, int lane, unsigned mask) {
  return PorterShuffleIndex<32>(word, lane, mask);
}

}  // namespace hipcub

#endif  // __HIP__
#endif  // PORTER_SUPPORT_CUB_WARP_H
