/* SPDX-License-Identifier: MIT-0 */
// Atomic operations with an order (__ATOMIC_RELAXED and its kin) and a scope.
#ifndef PORTER_SUPPORT_SCOPED_ATOMICS_H
#define PORTER_SUPPORT_SCOPED_ATOMICS_H
#ifdef __HIP__
#include <hip/hip_runtime.h>

#define PORTER_SCOPED(operation) porter_scoped_##operation
#define PORTER_SCOPE_BLOCK __HIP_MEMORY_SCOPE_WORKGROUP
#define PORTER_SCOPE_DEVICE __HIP_MEMORY_SCOPE_AGENT
#define PORTER_SCOPE_SYSTEM __HIP_MEMORY_SCOPE_SYSTEM

// PCIe carries only add, swap and compare-and-swap. Newer clangs use the other instructions too,
// unless a block says that its memory may be the host's.
#if __has_extension(clang_atomic_attributes)
#define PORTER_ANY_MEMORY [[clang::atomic(fine_grained_memory, remote_memory)]]
#else
#define PORTER_ANY_MEMORY
#endif

#define PORTER_FETCH(operation)                                                                 \
  template <class T>                                                                            \
  __device__ inline __attribute__((always_inline)) T porter_scoped_##operation(                 \
      T* address, decltype(T()) value, int order, int scope = PORTER_SCOPE_SYSTEM) {            \
    if (scope != PORTER_SCOPE_SYSTEM) return __hip_atomic_##operation(address, value, order, scope); \
    PORTER_ANY_MEMORY { return __hip_atomic_##operation(address, value, order, PORTER_SCOPE_SYSTEM); } \
  }
PORTER_FETCH(fetch_add)
PORTER_FETCH(fetch_sub)
PORTER_FETCH(fetch_and)
PORTER_FETCH(fetch_or)
PORTER_FETCH(fetch_xor)
PORTER_FETCH(fetch_min)
PORTER_FETCH(fetch_max)
#undef PORTER_FETCH

#define porter_scoped_load __hip_atomic_load
#define porter_scoped_store __hip_atomic_store
#define porter_scoped_exchange __hip_atomic_exchange
#define porter_scoped_compare_exchange_strong __hip_atomic_compare_exchange_strong

#endif
#endif
