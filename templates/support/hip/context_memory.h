/* SPDX-License-Identifier: MIT-0 */
// The memory that each created context owns, and that goes when the context does.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_CONTEXT_MEMORY_H)
#define PORTER_SUPPORT_CONTEXT_MEMORY_H

#include <hip/hip_runtime_api.h>
#include <stdlib.h>

// Any call may free an allocation, and another may then get its address, but never its number.
struct porter_ctx_allocation {
  hipCtx_t owner;
  void* start;
  unsigned long long number;
};
// It is weak, so that every file of a program shares it.
struct porter_ctx_allocations {
  struct porter_ctx_allocation* all;
  size_t count, room;
  char is_locked;
};
__attribute__((weak)) struct porter_ctx_allocations porter_ctx_memory;

static inline void porter_ctx_lock(void) {
  while (__atomic_test_and_set(&porter_ctx_memory.is_locked, __ATOMIC_ACQUIRE)) {
  }
}
static inline void porter_ctx_unlock(void) {
  __atomic_clear(&porter_ctx_memory.is_locked, __ATOMIC_RELEASE);
}

// 0 if nothing is allocated there.
static inline unsigned long long porter_allocation_number(void* start) {
  unsigned long long number = 0;
  const hipError_t earlier = hipPeekAtLastError();
  if (hipPointerGetAttribute(&number, HIP_POINTER_ATTRIBUTE_BUFFER_ID, start) == hipSuccess)
    return number + 1;
  if (earlier == hipSuccess) (void)hipGetLastError();
  return 0;
}

// Frees what `ended` owns, and forgets what others have freed. Call it under the lock.
static inline void porter_ctx_sweep(hipCtx_t ended) {
  size_t kept = 0;
  for (size_t at = 0; at < porter_ctx_memory.count; at++) {
    const struct porter_ctx_allocation each = porter_ctx_memory.all[at];
    if (porter_allocation_number(each.start) != each.number) continue;
    if (each.owner == ended) (void)hipFree(each.start);
    else porter_ctx_memory.all[kept++] = each;
  }
  porter_ctx_memory.count = kept;
}

static inline void porter_ctx_give(hipCtx_t owner, void* start) {
  const struct porter_ctx_allocation made = {owner, start, porter_allocation_number(start)};
  porter_ctx_lock();
  if (porter_ctx_memory.count == porter_ctx_memory.room) {
    porter_ctx_sweep(NULL);
    const size_t room = 2 * porter_ctx_memory.count + 64;
    void* larger = realloc(porter_ctx_memory.all, room * sizeof made);
    if (larger) porter_ctx_memory.all = (struct porter_ctx_allocation*)larger, porter_ctx_memory.room = room;
  }
  if (made.number && porter_ctx_memory.count < porter_ctx_memory.room)
    porter_ctx_memory.all[porter_ctx_memory.count++] = made;
  porter_ctx_unlock();
}

#endif
