/* SPDX-License-Identifier: MIT-0 */
// Atomic operations with an order (__ATOMIC_RELAXED and its kin) and a scope.
#ifndef PORTER_SUPPORT_SCOPED_ATOMICS_H
#define PORTER_SUPPORT_SCOPED_ATOMICS_H
#ifdef __HIP__
#include <hip/hip_runtime.h>

#define PORTER_SCOPED(operation) __hip_atomic_##operation
#define PORTER_SCOPE_BLOCK __HIP_MEMORY_SCOPE_WORKGROUP
#define PORTER_SCOPE_DEVICE __HIP_MEMORY_SCOPE_AGENT
#define PORTER_SCOPE_SYSTEM __HIP_MEMORY_SCOPE_SYSTEM

#endif
#endif
