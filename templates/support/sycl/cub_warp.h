/* SPDX-License-Identifier: MIT-0 */
// CUB's warp-wide collectives, on sub-groups of 32.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_CUB_WARP_H)
#define PORTER_SUPPORT_CUB_WARP_H
#include "cub_lanes.h"
#include "cub_scan.h"

namespace porter_cub {
namespace details {

// Logical warps whose size is a power of two share a sub-group. Any other has one to itself.
template <int threads>
struct Warp {
  static constexpr int size = threads, width = 32 % threads ? 32 : threads;
  template <class T>
  using Storage = NullType;

  static int rank() { return porter_lane_id() % width; }
  static void sync() { porter_warp::sync(); }
  template <class T>
  static T from(int source, T value) { return ShuffleIndex<width>(value, source, 0); }
  template <class T>
  static T broadcast(NullType&, T value, int source) { return from(source, value); }

  // Each lane gets the combination of the values from its own up to lane `stop`.
  template <class T, class Op>
  static T reduce(NullType&, T value, Op& op, int stop) {
    for (int step = 1; step < size; step *= 2) {
      T next = from(rank() + step, value);
      if (rank() + step < std::min(stop, size)) value = op(value, next);
    }
    return value;
  }

  template <class T, class Op>
  static Prefix<T> scan(NullType&, T value, Op& op) {
    for (int step = 1; step < size; step *= 2) {
      T before = from(rank() - step, value);
      if (rank() >= step) value = op(before, value);
    }
    return {from(rank() - 1, value), from(size - 1, value)};
  }
};

}  // namespace details

template <class T, int Threads = 32, int = 0>
class WarpReduce : public details::Reduction<details::Warp<Threads>, T> {
  // The first lane, `skipped` or more above this one, whose flag is set.
  static int next_flagged(bool flag, int skipped) {
    const unsigned long long flags = porter_warp::ballot(flag);
    return details::Warp<Threads>::rank() + skipped +
           sycl::ctz(flags >> (porter_lane_id() + skipped));
  }

 public:
  using WarpReduce::Reduction::Reduction;

  T Max(T value, int valid = Threads) { return this->Reduce(value, porter_cub::Max(), valid); }
  T Min(T value, int valid = Threads) { return this->Reduce(value, porter_cub::Min(), valid); }
  template <class Op>
  T HeadSegmentedReduce(T value, bool head, Op op) {
    return this->Reduce(value, op, next_flagged(head, 1));
  }
  template <class Op>
  T TailSegmentedReduce(T value, bool tail, Op op) {
    return this->Reduce(value, op, next_flagged(tail, 0) + 1);
  }
  T HeadSegmentedSum(T value, bool head) {
    return HeadSegmentedReduce(value, head, porter_cub::Sum());
  }
  T TailSegmentedSum(T value, bool tail) {
    return TailSegmentedReduce(value, tail, porter_cub::Sum());
  }
};

template <class T, int Threads = 32, int = 0>
struct WarpScan : details::Scanning<details::Warp<Threads>, T> {
  using WarpScan::Scanning::Scanning;

  T Broadcast(T value, unsigned lane) { return details::Warp<Threads>::from(lane, value); }
  template <class Op>
  void Scan(T value, T& inclusive, T& exclusive, Op op) {
    this->InclusiveScan(value, inclusive, op), this->ExclusiveScan(value, exclusive, op);
  }
  template <class Op>
  void Scan(T value, T& inclusive, T& exclusive, T initial, Op op) {
    this->ExclusiveScan(value, exclusive, initial, op), inclusive = op(exclusive, value);
  }
};

template <class T, int Items, WarpLoadAlgorithm how = WARP_LOAD_DIRECT, int Threads = 32, int = 0>
using WarpLoad = details::Transfer<details::Warp<Threads>, how == WARP_LOAD_STRIPED>;
template <class T, int Items, WarpStoreAlgorithm how = WARP_STORE_DIRECT, int Threads = 32, int = 0>
using WarpStore = details::Transfer<details::Warp<Threads>, how == WARP_STORE_STRIPED>;
template <class T, int Items, int Threads = 32, int... Tuning>
using WarpExchange = details::Exchange<details::Warp<Threads>, T, Items>;
template <class Key, int Items, int Threads = 32, class Value = NullType, int = 0>
using WarpMergeSort = details::MergeSort<details::Warp<Threads>, Key, Value, Items>;

}  // namespace porter_cub

#endif
