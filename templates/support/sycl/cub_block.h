/* SPDX-License-Identifier: MIT-0 */
// CUB's block-wide collectives, on SYCL's group algorithms and local memory.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_CUB_BLOCK_H)
#define PORTER_SUPPORT_CUB_BLOCK_H
#include "cub_scan.h"
#include "item.h"
#include "local_memory.h"

namespace porter_cub {
namespace details {

template <int threads>
struct Block {
  static constexpr int size = threads;
  static constexpr int run = 32;  // so many values are combined by one work-item in turn
  template <class T>
  using Storage = Slots<T, size>;
  template <class T, class Op>
  static constexpr bool is_plain_sum =
      std::is_arithmetic_v<T> && sizeof(T) >= 4 && sizeof(T) <= 8 &&
      (std::is_same_v<Op, Sum> || std::is_same_v<Op, std::plus<T>>);

  static auto group() { return porter::this_item().get_group(); }
  static int rank() { return group().get_local_linear_id(); }
  static void sync() { sycl::group_barrier(group()); }
  template <class T>
  static T& own_storage() { return porter::local_memory<T, Block>(); }

  // With sub-groups that span rows, group_broadcast is wrong on Intel's CPU runtime.
  template <class T>
  static T broadcast(Storage<T>& slots, T value, int source) {
    sync();
    if (rank() == source) slots[0] = value;
    sync();
    return slots[0];
  }

  // Leaves in each slot the combination of the values from the start of its run.
  template <class T, class Op>
  static void scan_runs(Storage<T>& slots, T value, Op& op, int valid) {
    sync();
    slots[rank()] = value;
    sync();
    for (int at = rank() * run + 1; at < valid && at % run; at++)
      slots[at] = op(slots[at - 1], slots[at]);
    sync();
  }
  template <class T, class Op>
  static T combine_first(int count, Storage<T>& slots, Op& op) {
    T total = slots[std::min(count, run) - 1];
    for (int start = run; start < count; start += run)
      total = op(total, slots[std::min(count, start + run) - 1]);
    return total;
  }

  template <class T, class Op>
  static T reduce(Storage<T>& slots, T value, Op& op, int valid) {
    if constexpr (is_plain_sum<T, Op>) {
      sync();  // programs may count on the barrier that CUB has
      return sycl::reduce_over_group(group(), rank() < valid ? value : T(), sycl::plus<T>());
    } else {
      valid = std::clamp(valid, 1, std::min<int>(size, group().get_local_linear_range()));
      scan_runs(slots, value, op, valid);
      return rank() ? value : combine_first(valid, slots, op);
    }
  }

  template <class T, class Op>
  static Prefix<T> scan(Storage<T>& slots, T value, Op& op) {
    if constexpr (is_plain_sum<T, Op>) {
      sync();
      const T before = sycl::exclusive_scan_over_group(group(), value, sycl::plus<T>());
      return {before, broadcast(slots, T(before + value), size - 1)};
    } else {
      scan_runs(slots, value, op, size);
      return {combine_first(std::max(rank(), 1), slots, op), combine_first(size, slots, op)};
    }
  }
};

// Applies `op` to each item and the one beside it. At the end of the tile that is `beyond`, and if
// there is none, the result is `lone` of the item.
template <class Team, class T>
class Neighbours : public Collective<Team, Slots<T, Team::size>> {
 protected:
  template <bool left, int Items, class Out, class Op, class Lone>
  void pair_up(const T (&in)[Items], Out (&out)[Items], Op op, Lone lone, std::optional<T> beyond) {
    const int rank = Team::rank(), step = left ? -1 : 1, edge = left ? 0 : Items - 1;
    Team::sync();
    this->storage[rank] = in[Items - 1 - edge];
    Team::sync();
    if (rank + step >= 0 && rank + step < Team::size) beyond = this->storage[rank + step];
    for (int i = Items - 1 - edge; i != edge; i += step) out[i] = op(in[i], in[i + step], i);
    out[edge] = beyond ? Out(op(in[edge], *beyond, edge)) : Out(lone(in[edge]));
  }

 public:
  using Neighbours::Collective::Collective;
};

}  // namespace details

template <class T, int X, BlockReduceAlgorithm = BLOCK_REDUCE_WARP_REDUCTIONS, int Y = 1, int Z = 1,
          int = 0>
using BlockReduce = details::Reduction<details::Block<X * Y * Z>, T>;
template <class T, int X, BlockScanAlgorithm = BLOCK_SCAN_RAKING, int Y = 1, int Z = 1, int = 0>
using BlockScan = details::Scanning<details::Block<X * Y * Z>, T>;
template <class T, int X, int Items, BlockLoadAlgorithm how = BLOCK_LOAD_DIRECT, int Y = 1,
          int Z = 1, int = 0>
using BlockLoad = details::Transfer<details::Block<X * Y * Z>, how == BLOCK_LOAD_STRIPED>;
template <class T, int X, int Items, BlockStoreAlgorithm how = BLOCK_STORE_DIRECT, int Y = 1,
          int Z = 1, int = 0>
using BlockStore = details::Transfer<details::Block<X * Y * Z>, how == BLOCK_STORE_STRIPED>;
template <class T, int X, int Items, bool = false, int Y = 1, int Z = 1, int = 0>
using BlockExchange = details::Exchange<details::Block<X * Y * Z>, T, Items>;
template <class Key, int X, int Items, class Value = NullType, int Y = 1, int Z = 1>
using BlockMergeSort = details::MergeSort<details::Block<X * Y * Z>, Key, Value, Items>;

template <class Key, int X, int Items, class Value = NullType, int = 4, bool = true,
          BlockScanAlgorithm = BLOCK_SCAN_WARP_SCANS, int = 0, int Y = 1, int Z = 1, int = 0>
struct BlockRadixSort : BlockMergeSort<Key, X, Items, Value, Y, Z> {
  using BlockRadixSort::MergeSort::MergeSort;

#define PORTER_SORT(name, descending, stripe)                                                     \
  void name(Key(&keys)[Items], int begin = 0, int end = 8 * sizeof(Key)) {                        \
    this->template sort<stripe>(RadixOrder<descending>{begin, end}, X * Y * Z * Items, keys);     \
  }                                                                                               \
  void name(Key(&keys)[Items], Value(&values)[Items], int begin = 0, int end = 8 * sizeof(Key)) { \
    this->template sort<stripe>(RadixOrder<descending>{begin, end}, X * Y * Z * Items, keys,      \
                                values);                                                          \
  }
  PORTER_SORT(Sort, false, 1)
  PORTER_SORT(SortDescending, true, 1)
  PORTER_SORT(SortBlockedToStriped, false, X * Y * Z)
  PORTER_SORT(SortDescendingBlockedToStriped, true, X * Y * Z)
#undef PORTER_SORT
};

template <class T, int X, int Y = 1, int Z = 1, int = 0>
class BlockAdjacentDifference : public details::Neighbours<details::Block<X * Y * Z>, T> {
  // An item that has no valid neighbour, or is not valid itself, is copied.
  template <bool left, int Items, class Out, class Op>
  void subtract(const T (&in)[Items], Out (&out)[Items], Op& op, int valid,
                std::optional<T> beyond) {
    const int first = details::Block<X * Y * Z>::rank() * Items;
    const auto difference = [&](T own, T other, int i) {
      return first + i + !left < valid ? Out(op(own, other)) : Out(own);
    };
    this->template pair_up<left>(in, out, difference, [](T own) { return own; }, beyond);
  }

 public:
  using BlockAdjacentDifference::Neighbours::Neighbours;

#define PORTER_SUBTRACT(name, left)                                                         \
  template <int Items, class Out, class Op>                                                 \
  void name(const T (&in)[Items], Out (&out)[Items], Op op, std::optional<T> beyond = {}) { \
    subtract<left>(in, out, op, details::whole_tile, beyond);                               \
  }                                                                                         \
  template <int Items, class Out, class Op>                                                 \
  void name##PartialTile(const T (&in)[Items], Out (&out)[Items], Op op, int valid,         \
                         std::optional<T> beyond = {}) {                                    \
    subtract<left>(in, out, op, valid, beyond);                                             \
  }
  PORTER_SUBTRACT(SubtractLeft, true)
  PORTER_SUBTRACT(SubtractRight, false)
#undef PORTER_SUBTRACT
};

template <class T, int X, int Y = 1, int Z = 1, int = 0>
class BlockDiscontinuity : public details::Neighbours<details::Block<X * Y * Z>, T> {
  // `op` takes two items in their order, and may take the second one's place in the tile.
  template <bool left, int Items, class Flag, class Op>
  void flag(Flag (&flags)[Items], const T (&in)[Items], Op& op, std::optional<T> beyond) {
    const int first = details::Block<X * Y * Z>::rank() * Items + !left;
    const auto differs = [&](T own, T other, [[maybe_unused]] int i) -> bool {
      if (left) std::swap(own, other);
      if constexpr (std::is_invocable_v<Op, T, T>) return op(own, other);
      else return op(own, other, first + i);
    };
    this->template pair_up<left>(in, flags, differs, [](T) { return 1; }, beyond);
  }

 public:
  using BlockDiscontinuity::Neighbours::Neighbours;

  template <int Items, class Flag, class Op>
  void FlagHeads(Flag (&heads)[Items], const T (&in)[Items], Op op, std::optional<T> before = {}) {
    flag<true>(heads, in, op, before);
  }
  template <int Items, class Flag, class Op>
  void FlagTails(Flag (&tails)[Items], const T (&in)[Items], Op op, std::optional<T> after = {}) {
    flag<false>(tails, in, op, after);
  }
  template <int Items, class Flag, class Op>
  void FlagHeadsAndTails(Flag (&heads)[Items], Flag (&tails)[Items], const T (&in)[Items], Op op) {
    FlagHeads(heads, in, op), FlagTails(tails, in, op);
  }
};

}  // namespace porter_cub

#endif
