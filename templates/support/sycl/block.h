// What cooperative groups need to know of blocks and grids, which are work-groups and nd-ranges.
#ifndef PORTER_SUPPORT_BLOCK_H
#define PORTER_SUPPORT_BLOCK_H
#include "intrinsics.h"
#include "lanes.h"
#ifdef PORTER_HAS_KERNELS
#include "launch.h"

namespace porter_block {

using Extent = porter::dim3;
#define PORTER_EXTENT(name, query)                                                      \
  PORTER_WARP_INLINE Extent name() {                                                    \
    const auto item = porter::this_item();                                              \
    return {unsigned(item.query(2)), unsigned(item.query(1)), unsigned(item.query(0))}; \
  }
PORTER_EXTENT(thread_index, get_local_id)
PORTER_EXTENT(block_index, get_group)
PORTER_EXTENT(block_dim, get_local_range)
PORTER_EXTENT(grid_dim, get_group_range)
#undef PORTER_EXTENT

PORTER_WARP_INLINE void sync() { sycl::group_barrier(porter::this_item().get_group()); }

// As under CUDA in a launch that is not cooperative.
PORTER_WARP_INLINE bool can_sync_grid() { return false; }
PORTER_WARP_INLINE void sync_grid() { porter_trap(); }

// The work-group's one variable of this type. Inlining would make one for each caller.
template <class T>
__attribute__((noinline)) T& shared() {
  return *sycl::ext::oneapi::group_local_memory_for_overwrite<T>(porter::this_item().get_group());
}

// Sub-groups may take turns, so one cannot wait for another except at the work-group's barrier.
template <unsigned Size>
PORTER_WARP_INLINE void sync_warps(unsigned*) { sync(); }

}  // namespace porter_block

#endif

#endif
