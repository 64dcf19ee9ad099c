/* SPDX-License-Identifier: MIT-0 */
// What cooperative groups need to know of blocks and grids, which are work-groups and nd-ranges.
#ifndef PORTER_SUPPORT_BLOCK_H
#define PORTER_SUPPORT_BLOCK_H
#include "intrinsics.h"
#include "lanes.h"
#ifdef PORTER_HAS_KERNELS
#include "dim3.h"
#include "local_memory.h"

namespace porter_block {

using Extent = porter::dim3;
inline Extent thread_index() { return porter::to_dim3(porter::this_item().get_local_id()); }
inline Extent block_index() {
  return porter::to_dim3(porter::this_item().get_group().get_group_id());
}
inline Extent block_dim() { return porter::to_dim3(porter::this_item().get_local_range()); }
inline Extent grid_dim() { return porter::to_dim3(porter::this_item().get_group_range()); }

PORTER_WARP_INLINE void sync() { sycl::group_barrier(porter::this_item().get_group()); }

// Only in a launch of cooperative.h.
PORTER_WARP_INLINE bool can_sync_grid() { return true; }
PORTER_WARP_INLINE void sync_grid() { sycl::group_barrier(porter::this_item().ext_oneapi_get_root_group()); }

// The work-group's one variable of this type.
template <class T>
T& shared() { return porter::local_memory<T, T>(); }

// Sub-groups may take turns, so one cannot wait for another except at the work-group's barrier.
template <unsigned Size>
PORTER_WARP_INLINE void sync_warps(unsigned*) { sync(); }

}  // namespace porter_block

#endif

#endif
