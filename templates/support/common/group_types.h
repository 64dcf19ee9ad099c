/* SPDX-License-Identifier: MIT-0 */
// The classes of cooperative groups: grids, blocks, tiles and coalesced groups.
#ifndef PORTER_SUPPORT_GROUP_TYPES_H
#define PORTER_SUPPORT_GROUP_TYPES_H

#include "block.h"
#include "warp.h"

#ifdef PORTER_HAS_KERNELS

namespace porter_groups {

using porter_block::Extent;

namespace details {

using porter_block::block_dim;
using porter_block::block_index;
using porter_block::grid_dim;
using porter_block::thread_index;
using porter_warp::Move;
using porter_warp::shuffle;

enum class Scope { warp, block, grid };

PORTER_WARP_INLINE unsigned low_bits(unsigned count) { return ~0u >> (32 - count); }

// The lane of the member with this rank, or 31 if there are too few.
PORTER_WARP_INLINE unsigned nth_lane(unsigned members, unsigned rank) {
  unsigned lane = 0;
#pragma unroll
  for (unsigned step = 16; step; step /= 2)
    if (static_cast<unsigned>(__builtin_popcount(members & low_bits(lane + step))) <= rank)
      lane += step;
  return lane;
}

PORTER_WARP_INLINE unsigned long long count(Extent size) { return 1ull * size.x * size.y * size.z; }
PORTER_WARP_INLINE unsigned block_size() { return block_dim().x * block_dim().y * block_dim().z; }
PORTER_WARP_INLINE unsigned rank_in_block() {
  return (thread_index().z * block_dim().y + thread_index().y) * block_dim().x + thread_index().x;
}
PORTER_WARP_INLINE unsigned long long blocks() { return count(grid_dim()); }
PORTER_WARP_INLINE unsigned long long block_rank() {
  return (1ull * block_index().z * grid_dim().y + block_index().y) * grid_dim().x + block_index().x;
}

}  // namespace details

// Any group, for functions that take one without being templates.
class thread_group {
 public:
  PORTER_WARP_INLINE explicit thread_group(details::Scope scope, unsigned lanes = 0)
      : scope_(scope), lanes_(lanes) {}

  // The members as a mask of lanes, or 0 for a group that is wider than a warp.
  PORTER_WARP_INLINE unsigned lanes() const { return lanes_; }
  PORTER_WARP_INLINE unsigned long long size() const { return num_threads(); }
  PORTER_WARP_INLINE unsigned long long num_threads() const {
    if (scope_ == details::Scope::warp) return __builtin_popcount(lanes_);
    return details::block_size() * (scope_ == details::Scope::grid ? details::blocks() : 1);
  }
  PORTER_WARP_INLINE unsigned long long thread_rank() const {
    if (scope_ == details::Scope::warp)
      return __builtin_popcount(lanes_ & porter_warp::lanes_below());
    const unsigned long long block = scope_ == details::Scope::grid ? details::block_rank() : 0;
    return block * details::block_size() + details::rank_in_block();
  }
  PORTER_WARP_INLINE void sync() const {
    if (scope_ == details::Scope::warp) return porter_warp::sync();
    if (scope_ == details::Scope::block) return porter_block::sync();
    porter_block::sync_grid();
  }

 private:
  details::Scope scope_;
  unsigned lanes_;
};

class thread_block : public thread_group {
 public:
  struct arrival_token {};
  PORTER_WARP_INLINE thread_block() : thread_group(details::Scope::block) {}

  static PORTER_WARP_INLINE void sync() { porter_block::sync(); }
  static PORTER_WARP_INLINE arrival_token barrier_arrive() { return {}; }
  static PORTER_WARP_INLINE void barrier_wait(arrival_token&&) { sync(); }
  static PORTER_WARP_INLINE unsigned size() { return details::block_size(); }
  static PORTER_WARP_INLINE unsigned num_threads() { return size(); }
  static PORTER_WARP_INLINE unsigned thread_rank() { return details::rank_in_block(); }
  static PORTER_WARP_INLINE Extent group_index() { return details::block_index(); }
  static PORTER_WARP_INLINE Extent thread_index() { return details::thread_index(); }
  static PORTER_WARP_INLINE Extent dim_threads() { return details::block_dim(); }
  static PORTER_WARP_INLINE Extent group_dim() { return dim_threads(); }
};

// As in any CUDA launch that asks for no clusters, each block is one.
class cluster_group : public thread_block {
 public:
  using thread_block::barrier_wait;
  static PORTER_WARP_INLINE void barrier_wait() { sync(); }
  static PORTER_WARP_INLINE unsigned num_blocks() { return 1; }
  static PORTER_WARP_INLINE unsigned block_rank() { return 0; }
  static PORTER_WARP_INLINE Extent dim_blocks() { return {1, 1, 1}; }
  static PORTER_WARP_INLINE Extent block_index() { return {0, 0, 0}; }
  static PORTER_WARP_INLINE unsigned query_shared_rank(const void*) { return 0; }
  template <class T>
  static PORTER_WARP_INLINE T* map_shared_rank(T* address, int rank) {
    if (rank) __builtin_trap();
    return address;
  }
};

class grid_group : public thread_group {
 public:
  using arrival_token = unsigned;
  PORTER_WARP_INLINE grid_group() : thread_group(details::Scope::grid) {}

  static PORTER_WARP_INLINE bool is_valid() { return porter_block::can_sync_grid(); }
  static PORTER_WARP_INLINE void sync() { porter_block::sync_grid(); }
  static PORTER_WARP_INLINE arrival_token barrier_arrive() { return porter_block::sync(), 0; }
  static PORTER_WARP_INLINE void barrier_wait(arrival_token&&) { sync(); }
  static PORTER_WARP_INLINE unsigned long long size() { return num_threads(); }
  static PORTER_WARP_INLINE unsigned long long num_threads() {
    return num_blocks() * thread_block::size();
  }
  static PORTER_WARP_INLINE unsigned long long thread_rank() {
    return block_rank() * thread_block::size() + thread_block::thread_rank();
  }
  static PORTER_WARP_INLINE unsigned long long num_blocks() { return details::blocks(); }
  static PORTER_WARP_INLINE unsigned long long block_rank() { return details::block_rank(); }
  static PORTER_WARP_INLINE Extent block_index() { return thread_block::group_index(); }
  static PORTER_WARP_INLINE Extent dim_blocks() { return details::grid_dim(); }
  static PORTER_WARP_INLINE Extent group_dim() { return dim_blocks(); }
  static PORTER_WARP_INLINE Extent dim_threads() {
    const Extent grid = dim_blocks(), size = details::block_dim();
    return {grid.x * size.x, grid.y * size.y, grid.z * size.z};
  }
  static PORTER_WARP_INLINE Extent thread_index() {
    const Extent block = block_index(), size = details::block_dim(), own = details::thread_index();
    return {block.x * size.x + own.x, block.y * size.y + own.y, block.z * size.z + own.z};
  }
  static PORTER_WARP_INLINE unsigned long long num_clusters() { return num_blocks(); }
  static PORTER_WARP_INLINE unsigned long long cluster_rank() { return block_rank(); }
  static PORTER_WARP_INLINE Extent cluster_index() { return block_index(); }
  static PORTER_WARP_INLINE Extent dim_clusters() { return dim_blocks(); }
};

namespace details {

// What the groups inside one warp share. `Group::by_rank` turns a mask of lanes into one of ranks.
template <class Group>
class WarpGroup : public thread_group {
 public:
  PORTER_WARP_INLINE explicit WarpGroup(unsigned lanes) : thread_group(Scope::warp, lanes) {}

  static PORTER_WARP_INLINE void sync() { porter_warp::sync(); }
  PORTER_WARP_INLINE int any(int vote) const { return (porter_warp::ballot(vote) & lanes()) != 0; }
  PORTER_WARP_INLINE int all(int vote) const { return (~porter_warp::ballot(vote) & lanes()) == 0; }
  PORTER_WARP_INLINE unsigned ballot(int vote) const { return ranks(porter_warp::ballot(vote)); }
  template <class T>
  PORTER_WARP_INLINE unsigned match_any(T value) const {
    return ranks(porter_warp::peers(value));
  }
  template <class T>
  PORTER_WARP_INLINE unsigned match_all(T value, int& all_same) const {
    const unsigned members = porter_warp::ballot(true) & lanes();
    all_same = (porter_warp::peers(value) & members) == members;
    return all_same ? ranks(members) : 0;
  }

 private:
  PORTER_WARP_INLINE unsigned ranks(unsigned mask) const {
    return static_cast<const Group*>(this)->by_rank(mask & lanes());
  }
};

class Sibling {
 public:
  PORTER_WARP_INLINE Sibling(unsigned rank, unsigned count) : rank_(rank), count_(count) {}
  PORTER_WARP_INLINE unsigned meta_group_rank() const { return rank_; }
  PORTER_WARP_INLINE unsigned meta_group_size() const { return count_; }

 private:
  unsigned rank_, count_;
};

template <unsigned Size, bool wide = (Size > 32)>
class Tile : public WarpGroup<Tile<Size>> {
  static PORTER_WARP_INLINE unsigned first_lane() { return porter_lane_id() & ~(Size - 1); }

 public:
  PORTER_WARP_INLINE Tile() : WarpGroup<Tile>(low_bits(Size) << first_lane()) {}

  static PORTER_WARP_INLINE void prepare(const thread_group&) {}
  template <unsigned ParentSize>
  static PORTER_WARP_INLINE void prepare(const Tile<ParentSize, true>&) {}
  static PORTER_WARP_INLINE unsigned by_rank(unsigned mask) { return mask >> first_lane(); }
#define PORTER_TILE_SHUFFLE(name, move)                                     \
  template <class T>                                                        \
  static PORTER_WARP_INLINE T name(PORTER_MAYBE_UNSET T value, unsigned by) { \
    return shuffle<Move::move>(value, by, Size);                            \
  }
  PORTER_TILE_SHUFFLE(shfl, index)
  PORTER_TILE_SHUFFLE(shfl_up, up)
  PORTER_TILE_SHUFFLE(shfl_down, down)
  PORTER_TILE_SHUFFLE(shfl_xor, butterfly)
#undef PORTER_TILE_SHUFFLE
};

// One counter of arrivals for each tile of each width, and one value for each warp to publish.
struct WideTileMemory {
  unsigned arrivals[32];
  unsigned long long published[32];
};
PORTER_WARP_INLINE WideTileMemory& wide_tile_memory() {
  return porter_block::shared<WideTileMemory>();
}

template <unsigned Size>
class Tile<Size, true> {
  static PORTER_WARP_INLINE unsigned* arrivals() {
    return &wide_tile_memory().arrivals[1024 / Size + rank_in_block() / Size];
  }

 public:
  template <class Parent>
  static PORTER_WARP_INLINE void prepare(const Parent& parent) {
    parent.sync();  // an earlier partition may still be using the counter
    if (rank_in_block() % Size == 0) *arrivals() = 0;
    parent.sync();
  }

  static PORTER_WARP_INLINE void sync() { porter_block::sync_warps<Size>(arrivals()); }

  // Each warp publishes the value of one lane. Lane i gets that of the tile's warp i, cyclically.
  template <class T>
  static PORTER_WARP_INLINE T exchange(PORTER_MAYBE_UNSET T value, unsigned lane) {
    static_assert(sizeof(T) <= 8, "a tile wider than a warp exchanges at most 8 bytes");
    unsigned long long* slots = wide_tile_memory().published + rank_in_block() / Size * (Size / 32);
    void* bytes = __builtin_addressof(value);
    if (porter_lane_id() == lane)
      __builtin_memcpy(slots + rank_in_block() % Size / 32, bytes, sizeof(T));
    sync();
    __builtin_memcpy(bytes, slots + porter_lane_id() % (Size / 32), sizeof(T));
    sync();
    return value;
  }

  template <class T>
  static PORTER_WARP_INLINE T shfl(PORTER_MAYBE_UNSET T value, unsigned rank) {
    return shuffle<Move::index>(exchange(value, rank % 32), rank / 32);
  }
  static PORTER_WARP_INLINE int any(int vote) {
    return porter_warp::ballot(exchange(porter_warp::ballot(vote), 0)) != 0;
  }
  static PORTER_WARP_INLINE int all(int vote) { return !any(!vote); }
};

}  // namespace details

template <unsigned Size, class Parent = void>
class thread_block_tile;

template <unsigned Size>
class thread_block_tile<Size, void> : public details::Tile<Size>, public details::Sibling {
  static_assert(Size && Size <= 1024 && !(Size & (Size - 1)), "a tile's size is a power of two");

 public:
  PORTER_WARP_INLINE thread_block_tile(unsigned rank, unsigned count) : Sibling(rank, count) {}

  static constexpr PORTER_ANYWHERE unsigned size() { return Size; }
  static constexpr PORTER_ANYWHERE unsigned num_threads() { return Size; }
  static PORTER_WARP_INLINE unsigned thread_rank() {
    return (Size > 32 ? details::rank_in_block() : porter_lane_id()) % Size;
  }
};

template <unsigned Size, class Parent>
class thread_block_tile : public thread_block_tile<Size> {
 public:
  PORTER_WARP_INLINE thread_block_tile()
      : thread_block_tile<Size>(meta_group_rank(), meta_group_size()) {}

  static PORTER_WARP_INLINE unsigned meta_group_rank() { return Parent::thread_rank() / Size; }
  static PORTER_WARP_INLINE unsigned meta_group_size() {
    return (Parent::size() + Size - 1) / Size;
  }
};

class coalesced_group : public details::WarpGroup<coalesced_group>, public details::Sibling {
 public:
  PORTER_WARP_INLINE coalesced_group(unsigned lanes, unsigned rank, unsigned count)
      : WarpGroup(lanes), Sibling(rank, count) {}

  PORTER_WARP_INLINE unsigned size() const { return __builtin_popcount(lanes()); }
  PORTER_WARP_INLINE unsigned num_threads() const { return size(); }
  PORTER_WARP_INLINE unsigned thread_rank() const {
    return __builtin_popcount(lanes() & porter_warp::lanes_below());
  }
  PORTER_WARP_INLINE unsigned by_rank(unsigned mask) const {
    if (lanes() == porter_warp::all_lanes) return mask;
    unsigned ranks = 0;
    for (; mask; mask &= mask - 1)
      ranks |= 1u << __builtin_popcount(lanes() & ~mask & (mask - 1));
    return ranks;
  }
  template <class T>
  PORTER_WARP_INLINE T shfl(PORTER_MAYBE_UNSET T value, unsigned rank) const {
    return details::shuffle<details::Move::index>(value, details::nth_lane(lanes(), rank % 32));
  }
  template <class T>
  PORTER_WARP_INLINE T shfl_up(PORTER_MAYBE_UNSET T value, unsigned by) const {
    return shfl(value, thread_rank() - (by <= thread_rank() ? by : 0));
  }
  template <class T>
  PORTER_WARP_INLINE T shfl_down(PORTER_MAYBE_UNSET T value, unsigned by) const {
    return shfl(value, thread_rank() + (by < size() - thread_rank() ? by : 0));
  }
};

}  // namespace porter_groups

#endif  // PORTER_HAS_KERNELS
#endif  // PORTER_SUPPORT_GROUP_TYPES_H
