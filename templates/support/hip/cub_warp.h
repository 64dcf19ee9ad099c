// CUB's warp primitives on logical 32-lane warps: hipCUB's default to the whole wavefront.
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

namespace porter_cub {

// CUB starts a logical warp of another size at each 32nd lane, and hipCUB at each multiple of it.
template <int Threads>
struct Width {
  static_assert(32 % Threads == 0, "porter: only warps of 1, 2, 4, 8, 16 or 32 threads are ported");
  static constexpr int threads = Threads;
};

template <class T, int Threads = 32, int Arch = 0>
using WarpReduce = hipcub::WarpReduce<T, Width<Threads>::threads>;
template <class T, int Threads = 32, int Arch = 0>
using WarpScan = hipcub::WarpScan<T, Width<Threads>::threads>;
template <class T, int Items, hipcub::WarpLoadAlgorithm Algorithm = hipcub::WARP_LOAD_DIRECT, int Threads = 32,
          int Arch = 0>
using WarpLoad = hipcub::WarpLoad<T, Items, Algorithm, Threads>;
template <class T, int Items, hipcub::WarpStoreAlgorithm Algorithm = hipcub::WARP_STORE_DIRECT, int Threads = 32,
          int Arch = 0>
using WarpStore = hipcub::WarpStore<T, Items, Algorithm, Threads>;
template <class Key, int Items, int Threads = 32, class Value = hipcub::NullType, int Arch = 0>
using WarpMergeSort = hipcub::WarpMergeSort<Key, Items, Threads, Value>;
// What follows the width, an architecture or an algorithm, does not change the result.
template <class T, int Items, int Threads = 32, int... Tuning>
using WarpExchange = hipcub::WarpExchange<T, Items, Threads>;

PORTER_WARP_INLINE unsigned LaneId() { return porter_lane_id(); }
PORTER_WARP_INLINE unsigned WarpId() {
  return ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x) / 32;
}
PORTER_WARP_INLINE unsigned LaneMaskLt() { return porter_warp::lanes_below(); }
PORTER_WARP_INLINE unsigned LaneMaskLe() { return porter_warp::lanes_below() * 2 + 1; }
PORTER_WARP_INLINE unsigned LaneMaskGt() { return ~LaneMaskLe(); }
PORTER_WARP_INLINE unsigned LaneMaskGe() { return ~LaneMaskLt(); }

template <int Threads, int Arch = 0>
__host__ PORTER_WARP_INLINE unsigned WarpMask(unsigned logical_warp) {
  return ~0u >> (32 - Threads) << (32 % Threads || Threads == 32 ? 0 : logical_warp * Threads);
}

template <int Threads, class T>
PORTER_WARP_INLINE T ShuffleIndex(PORTER_MAYBE_UNSET T value, int lane, unsigned) {
  return porter_warp::shuffle<porter_warp::Move::index>(value, lane, Threads);
}
template <int Threads, class T>
PORTER_WARP_INLINE T ShuffleUp(PORTER_MAYBE_UNSET T value, int by, int first, unsigned) {
  const int lane = porter_lane_id() % Threads;
  return ShuffleIndex<Threads>(value, lane - by >= first % Threads ? lane - by : lane, 0);
}
template <int Threads, class T>
PORTER_WARP_INLINE T ShuffleDown(PORTER_MAYBE_UNSET T value, int by, int last, unsigned) {
  const int lane = porter_lane_id() % Threads;
  return ShuffleIndex<Threads>(value, lane + by <= last % Threads ? lane + by : lane, 0);
}

template <int LabelBits, int ActiveThreads = 32>
PORTER_WARP_INLINE unsigned MatchAny(unsigned label) {
  return porter_warp::peers(label & ~0u >> (32 - LabelBits)) & ~0u >> (32 - ActiveThreads);
}

PORTER_WARP_INLINE int WARP_ANY(int vote, unsigned mask) {
  return porter_any_sync(mask, vote);
}
PORTER_WARP_INLINE int WARP_ALL(int vote, unsigned mask) {
  return porter_all_sync(mask, vote);
}
PORTER_WARP_INLINE int WARP_BALLOT(int vote, unsigned mask) {
  return porter_ballot_sync(mask, vote);
}
PORTER_WARP_INLINE void WARP_SYNC(unsigned) { porter_warp::sync(); }
PORTER_WARP_INLINE unsigned SHFL_IDX_SYNC(unsigned word, int lane, unsigned mask) {
  return ShuffleIndex<32>(word, lane, mask);
}

}  // namespace porter_cub

#endif  // __HIP__
#endif  // PORTER_SUPPORT_CUB_WARP_H
