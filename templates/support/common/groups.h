/* SPDX-License-Identifier: MIT-0 */
// Cooperative groups on logical 32-lane warps.
#ifndef PORTER_SUPPORT_GROUPS_H
#define PORTER_SUPPORT_GROUPS_H

#include "group_types.h"

#ifdef PORTER_HAS_KERNELS
#include <type_traits>

namespace porter_groups {

PORTER_WARP_INLINE grid_group this_grid() { return grid_group(); }
PORTER_WARP_INLINE cluster_group this_cluster() { return cluster_group(); }
PORTER_WARP_INLINE thread_block this_thread_block() { return thread_block(); }
PORTER_WARP_INLINE thread_block_tile<1> this_thread() { return thread_block_tile<1>(0, 1); }
PORTER_WARP_INLINE coalesced_group coalesced_threads() {
  return coalesced_group(porter_warp::ballot(true), 0, 1);
}

// Tiles wider than a warp bring their own shared memory.
template <unsigned MaxBlockSize = 1024>
struct block_tile_memory {};
template <unsigned MaxBlockSize>
PORTER_WARP_INLINE thread_block this_thread_block(block_tile_memory<MaxBlockSize>&) {
  return thread_block();
}

template <class Group>
PORTER_WARP_INLINE void sync(const Group& group) {
  group.sync();
}
template <class Group>
PORTER_WARP_INLINE auto thread_rank(const Group& group) -> decltype(group.thread_rank()) {
  return group.thread_rank();
}
template <class Group>
PORTER_WARP_INLINE auto group_size(const Group& group) -> decltype(group.num_threads()) {
  return group.num_threads();
}

template <unsigned Size, class Parent>
PORTER_WARP_INLINE thread_block_tile<Size, Parent> tiled_partition(const Parent& parent) {
  thread_block_tile<Size, Parent>::prepare(parent);
  return thread_block_tile<Size, Parent>();
}

PORTER_WARP_INLINE coalesced_group tiled_partition(const coalesced_group& parent, unsigned size) {
  if (parent.size() <= size) return parent;
  const unsigned tile = parent.thread_rank() / size, members = parent.lanes();
  const unsigned from_first = members & (~0u << details::nth_lane(members, tile * size));
  const unsigned up_to_last = (2u << details::nth_lane(from_first, size - 1)) - 1;
  return coalesced_group(from_first & up_to_last, tile, (parent.size() + size - 1) / size);
}

PORTER_WARP_INLINE thread_group tiled_partition(const thread_group& parent, unsigned size) {
  if (size == 0 || size > 32 || (size & (size - 1))) __builtin_trap();
  if (parent.lanes()) return tiled_partition(coalesced_group(parent.lanes(), 0, 1), size);
  const unsigned left = thread_block::size() - thread_block::thread_rank() / size * size;
  const unsigned members = details::low_bits(left < size ? left : size);
  return thread_group(details::Scope::warp, members << (porter_lane_id() & ~(size - 1)));
}

template <class Group>
PORTER_WARP_INLINE coalesced_group binary_partition(const Group& parent, bool side) {
  const unsigned yes = porter_warp::ballot(side) & parent.lanes(), no = parent.lanes() & ~yes;
  const bool split = yes && no;
  return coalesced_group(side ? yes : no, split && side, split ? 2 : 1);
}

template <class Group, class Label>
PORTER_WARP_INLINE coalesced_group labeled_partition(const Group& parent, Label label) {
  const unsigned peers = porter_warp::peers(label) & parent.lanes();
  const unsigned leaders =
      porter_warp::ballot(!(peers & porter_warp::lanes_below())) & parent.lanes();
  const unsigned earlier = leaders & ((1u << porter_warp::lowest(peers)) - 1);
  return coalesced_group(peers, __builtin_popcount(earlier), __builtin_popcount(leaders));
}
template <class Group>
PORTER_WARP_INLINE coalesced_group labeled_partition(const Group& parent, bool label) {
  return binary_partition(parent, label);
}

template <class Group, class Function, class... Arguments>
PORTER_WARP_INLINE void invoke_one(const Group& group, Function&& function,
                                   Arguments&&... arguments) {
  if (group.thread_rank() == 0) function(static_cast<Arguments&&>(arguments)...);
}

template <class Group, class Function, class... Arguments>
PORTER_WARP_INLINE auto invoke_one_broadcast(const Group& group, Function&& function,
                                             Arguments&&... arguments) ->
    typename std::decay<decltype(function(static_cast<Arguments&&>(arguments)...))>::type {
  typename std::decay<decltype(function(static_cast<Arguments&&>(arguments)...))>::type result{};
  if (group.thread_rank() == 0) result = function(static_cast<Arguments&&>(arguments)...);
  return group.shfl(result, 0);
}

// Where CUDA 11 kept the tiles that are wider than a warp.
namespace experimental {
template <unsigned CommunicationSize = 8, unsigned MaxBlockSize = 1024>
using block_tile_memory = porter_groups::block_tile_memory<MaxBlockSize>;
using porter_groups::this_thread_block;
using porter_groups::tiled_partition;
}  // namespace experimental

}  // namespace porter_groups

#endif  // PORTER_HAS_KERNELS
#endif  // PORTER_SUPPORT_GROUPS_H
