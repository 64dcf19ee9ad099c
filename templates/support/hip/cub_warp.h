/* SPDX-License-Identifier: MIT-0 */
// CUB's warp primitives on logical 32-lane warps: hipCUB's default to the whole wavefront.
#ifndef PORTER_SUPPORT_CUB_WARP_H
#define PORTER_SUPPORT_CUB_WARP_H

#include "cub_lanes.h"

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

// Where a thread's item is, if each warp takes its items side by side, a lane at a time.
template <int Items>
__device__ int warp_striped(int thread, int item) { return (thread / 32 * Items + item) * 32 + thread % 32; }

template <class T, int Items, class Iterator>
__device__ void LoadDirectWarpStriped(int thread, Iterator from, T (&items)[Items], int valid = __INT_MAX__) {
  for (int item = 0; item < Items; item++)
    if (warp_striped<Items>(thread, item) < valid) items[item] = from[warp_striped<Items>(thread, item)];
}
template <class T, class Default, int Items, class Iterator>
__device__ void LoadDirectWarpStriped(int thread, Iterator from, T (&items)[Items], int valid, Default rest) {
  for (T &item : items) item = rest;
  ::porter_cub::LoadDirectWarpStriped(thread, from, items, valid);
}
template <class T, int Items, class Iterator>
__device__ void StoreDirectWarpStriped(int thread, Iterator to, T (&items)[Items], int valid = __INT_MAX__) {
  for (int item = 0; item < Items; item++)
    if (warp_striped<Items>(thread, item) < valid) to[warp_striped<Items>(thread, item)] = items[item];
}

}  // namespace porter_cub

#endif  // __HIP__
#endif  // PORTER_SUPPORT_CUB_WARP_H
