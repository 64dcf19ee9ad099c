/* SPDX-License-Identifier: MIT-0 */
// Fences, and work-group barriers that also take a vote.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_BARRIERS_H)
#define PORTER_SUPPORT_BARRIERS_H
#include "item.h"

// Code with a fence may count on its warp's lockstep. Intel's CPU runtime gives that only to a
// kernel that has an operation on its sub-group.
inline void porter_fence(sycl::memory_scope scope) {
  sycl::group_barrier(porter::this_item().get_sub_group());
  sycl::atomic_fence(sycl::memory_order::seq_cst, scope);
}
inline void porter_threadfence_block() { porter_fence(sycl::memory_scope::work_group); }
inline void porter_threadfence() { porter_fence(sycl::memory_scope::device); }
inline void porter_threadfence_system() { porter_fence(sycl::memory_scope::system); }

// A group algorithm alone does not order memory.
inline int porter_syncthreads_count(int vote) {
  const auto group = porter::this_item().get_group();
  sycl::group_barrier(group);
  return sycl::reduce_over_group(group, int(vote != 0), sycl::plus<int>());
}
inline int porter_syncthreads_or(int vote) { return porter_syncthreads_count(vote) != 0; }
inline int porter_syncthreads_and(int vote) { return porter_syncthreads_count(!vote) == 0; }

#endif
