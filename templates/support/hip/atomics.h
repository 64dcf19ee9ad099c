/* SPDX-License-Identifier: MIT-0 */
// The atomics that CUDA has and HIP lacks.
#ifndef PORTER_SUPPORT_ATOMICS_H
#define PORTER_SUPPORT_ATOMICS_H
#ifdef __HIP__
#include <hip/hip_runtime.h>

#include "overloads.h"
#include "scoped_atomics.h"

#define PORTER_ATOMIC(T, name, builtin, scope)                                                   \
  __device__ inline T name(T* address, T value) PORTER_OVER_HIP {                                \
    return PORTER_SCOPED(builtin)(address, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_##scope); \
  }
#define PORTER_CAS(T, name, scope)                                                      \
  __device__ inline T name(T* address, T expected, T value) PORTER_OVER_HIP {           \
    __hip_atomic_compare_exchange_strong(address, &expected, value, __ATOMIC_RELAXED,   \
                                         __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_##scope); \
    return expected;                                                                    \
  }
#define PORTER_BITWISE(T, suffix, scope)                \
  PORTER_ATOMIC(T, atomicAnd##suffix, fetch_and, scope) \
  PORTER_ATOMIC(T, atomicOr##suffix, fetch_or, scope)   \
  PORTER_ATOMIC(T, atomicXor##suffix, fetch_xor, scope)
#define PORTER_BLOCK(T)                                   \
  PORTER_ATOMIC(T, atomicAdd_block, fetch_add, WORKGROUP) \
  PORTER_ATOMIC(T, atomicSub_block, fetch_sub, WORKGROUP) \
  PORTER_ATOMIC(T, atomicExch_block, exchange, WORKGROUP)
#define PORTER_BLOCK_INTEGER(T)                           \
  PORTER_BLOCK(T)                                         \
  PORTER_BITWISE(T, _block, WORKGROUP)                    \
  PORTER_ATOMIC(T, atomicMin_block, fetch_min, WORKGROUP) \
  PORTER_ATOMIC(T, atomicMax_block, fetch_max, WORKGROUP) \
  PORTER_CAS(T, atomicCAS_block, WORKGROUP)
// PCIe has no instruction for these, and the attribute does not reach clang's built-in.
#define PORTER_WRAPPING(name, next)                                                          \
  __device__ inline unsigned name(unsigned* address, unsigned last) PORTER_OVER_HIP {        \
    unsigned old = __hip_atomic_load(address, __ATOMIC_RELAXED, PORTER_SCOPE_SYSTEM);        \
    while (!__hip_atomic_compare_exchange_strong(address, &old, next, __ATOMIC_RELAXED,      \
                                                 __ATOMIC_RELAXED, PORTER_SCOPE_SYSTEM)) {}  \
    return old;                                                                              \
  }
// As in CUDA, each element is added atomically, and the vector as a whole is not.
#define PORTER_VECTORS(add)                                                     \
  __device__ inline float2 add(float2* address, float2 value) PORTER_OVER_HIP { \
    return make_float2(add(&address->x, value.x), add(&address->y, value.y));   \
  }                                                                             \
  __device__ inline float4 add(float4* address, float4 value) PORTER_OVER_HIP { \
    return make_float4(add(&address->x, value.x), add(&address->y, value.y),    \
                       add(&address->z, value.z), add(&address->w, value.w));   \
  }

PORTER_BLOCK_INTEGER(int)
PORTER_BLOCK_INTEGER(unsigned)
PORTER_BLOCK_INTEGER(long long)
PORTER_BLOCK_INTEGER(unsigned long long)
PORTER_BLOCK(float)
PORTER_BLOCK(double)
PORTER_BITWISE(long long, , AGENT)
PORTER_BITWISE(long long, _system, SYSTEM)
PORTER_CAS(unsigned short, atomicCAS, AGENT)
PORTER_WRAPPING(atomicInc_system, old >= last ? 0 : old + 1)
PORTER_WRAPPING(atomicDec_system, old == 0 || old > last ? last : old - 1)
PORTER_VECTORS(atomicAdd)
PORTER_VECTORS(atomicAdd_block)
PORTER_VECTORS(atomicAdd_system)

__device__ inline unsigned atomicInc_block(unsigned* address, unsigned last) PORTER_OVER_HIP {
  return __builtin_amdgcn_atomic_inc32(address, last, __ATOMIC_RELAXED, "workgroup");
}
__device__ inline unsigned atomicDec_block(unsigned* address, unsigned last) PORTER_OVER_HIP {
  return __builtin_amdgcn_atomic_dec32(address, last, __ATOMIC_RELAXED, "workgroup");
}

#undef PORTER_VECTORS
#undef PORTER_WRAPPING
#undef PORTER_BLOCK_INTEGER
#undef PORTER_BLOCK
#undef PORTER_BITWISE
#undef PORTER_CAS
#undef PORTER_ATOMIC

#endif
#endif
