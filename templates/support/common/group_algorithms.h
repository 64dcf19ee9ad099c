/* SPDX-License-Identifier: MIT-0 */
// Reductions and scans over cooperative groups. Within a warp they combine values in CUDA's order,
// so floating-point sums round as they did.
#ifndef PORTER_SUPPORT_GROUP_ALGORITHMS_H
#define PORTER_SUPPORT_GROUP_ALGORITHMS_H

#include "groups.h"

#ifdef PORTER_HAS_KERNELS

namespace porter_groups {

#define PORTER_OPERATOR(name, result)                                \
  template <class T>                                                 \
  struct name {                                                      \
    PORTER_WARP_INLINE T operator()(T a, T b) const { return result; } \
  };
PORTER_OPERATOR(plus, a + b)
PORTER_OPERATOR(less, b < a ? b : a)
PORTER_OPERATOR(greater, a < b ? b : a)
PORTER_OPERATOR(bit_and, a & b)
PORTER_OPERATOR(bit_or, a | b)
PORTER_OPERATOR(bit_xor, a ^ b)
#undef PORTER_OPERATOR

namespace details {

template <unsigned Size, class T, class Op>
PORTER_WARP_INLINE T reduce_all(const Tile<Size, false>& tile, T value, Op& op) {
#pragma unroll
  for (unsigned step = Size / 2; step; step /= 2) value = op(value, tile.shfl_xor(value, step));
  return value;
}
template <unsigned Size, class T, class Op>
PORTER_WARP_INLINE T reduce_all(const Tile<Size, true>& tile, T value, Op& op) {
  return reduce_all(Tile<Size / 32>(), tile.exchange(reduce_all(Tile<32>(), value, op), 0), op);
}
template <class T, class Op>
PORTER_WARP_INLINE T reduce_all(const coalesced_group& group, T value, Op& op) {
  return porter_warp::reduce(group.lanes(), value, op);
}

template <class T>
struct Prefixes {
  T inclusive, exclusive;  // in the first thread, `exclusive` means nothing
};

template <unsigned Size, class T, class Op>
PORTER_WARP_INLINE Prefixes<T> prefixes(const Tile<Size, false>& tile, T value, Op& op) {
#pragma unroll
  for (unsigned step = 1; step < Size; step *= 2) {
    const T before = tile.shfl_up(value, step);
    if (porter_lane_id() % Size >= step) value = op(value, before);
  }
  return {value, tile.shfl_up(value, 1)};
}
template <unsigned Size, class T, class Op>
PORTER_WARP_INLINE Prefixes<T> prefixes(const Tile<Size, true>& tile, T value, Op& op) {
  const unsigned warp = rank_in_block() % Size / 32;
  const Prefixes<T> own = prefixes(Tile<32>(), value, op);
  const T totals = tile.exchange(own.inclusive, 31);
  const T before = Tile<32>::shfl(prefixes(Tile<Size / 32>(), totals, op).exclusive, warp);
  if (warp == 0) return own;
  return {op(own.inclusive, before), porter_lane_id() ? op(own.exclusive, before) : before};
}
template <class T, class Op>
PORTER_WARP_INLINE Prefixes<T> prefixes(const coalesced_group& group, T value, Op& op) {
  value = porter_warp::scan(group.lanes(), value, op);
  return {value, group.shfl_up(value, 1)};
}

// Combines a value into an atomic or an atomic_ref, and returns what that held.
template <class Atomic, class T, class Op>
PORTER_WARP_INLINE T update(Atomic& target, T value, Op& op) {
  T old = target.load();
  while (!target.compare_exchange_weak(old, op(old, value))) {
  }
  return old;
}
template <class Group, class Atomic, class T, class Op>
PORTER_WARP_INLINE T update_from_last(const Group& group, Atomic& target, T total, Op& op) {
  if (group.thread_rank() == group.size() - 1) total = update(target, total, op);
  return group.shfl(total, group.size() - 1);
}

template <class Target, class T>
PORTER_WARP_INLINE void store(Target* target, T value) {
  *target = value;
}
template <class Atomic, class T>
PORTER_WARP_INLINE auto store(Atomic& target, T value) -> decltype(target.store(value)) {
  target.store(value);
}

}  // namespace details

template <class Group, class T, class Op>
PORTER_WARP_INLINE auto reduce(const Group& group, T value, Op&& op)
    -> decltype(void(group.meta_group_rank()), T(value)) {
  return details::reduce_all(group, value, op);
}

template <class Group, class T, class Op = plus<T>>
PORTER_WARP_INLINE auto inclusive_scan(const Group& group, T value, Op&& op = Op())
    -> decltype(void(group.meta_group_rank()), T(value)) {
  return details::prefixes(group, value, op).inclusive;
}

template <class Group, class T, class Op = plus<T>>
PORTER_WARP_INLINE auto exclusive_scan(const Group& group, T value, Op&& op = Op())
    -> decltype(void(group.meta_group_rank()), T(value)) {
  const T before = details::prefixes(group, value, op).exclusive;
  return group.thread_rank() ? before : T();
}

template <class Group, class Target, class T, class Op>
PORTER_WARP_INLINE void reduce_store_async(const Group& group, Target&& target, T value, Op&& op) {
  value = details::reduce_all(group, value, op);
  if (group.thread_rank() == 0) details::store(target, value);
}

template <class Group, class Atomic, class T, class Op>
PORTER_WARP_INLINE void reduce_update_async(const Group& group, Atomic&& target, T value, Op&& op) {
  value = details::reduce_all(group, value, op);
  if (group.thread_rank() == 0) details::update(target, value, op);
}

template <class Group, class Atomic, class T, class Op = plus<T>>
PORTER_WARP_INLINE T inclusive_scan_update(const Group& group, Atomic&& target, T value,
                                           Op&& op = Op()) {
  value = details::prefixes(group, value, op).inclusive;
  return op(details::update_from_last(group, target, value, op), value);
}

template <class Group, class Atomic, class T, class Op = plus<T>>
PORTER_WARP_INLINE T exclusive_scan_update(const Group& group, Atomic&& target, T value,
                                           Op&& op = Op()) {
  const details::Prefixes<T> own = details::prefixes(group, value, op);
  const T old = details::update_from_last(group, target, own.inclusive, op);
  return group.thread_rank() ? op(old, own.exclusive) : old;
}

}  // namespace porter_groups

#endif  // PORTER_HAS_KERNELS
#endif  // PORTER_SUPPORT_GROUP_ALGORITHMS_H
