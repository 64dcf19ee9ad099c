/* SPDX-License-Identifier: MIT-0 */
// Relaxed atomic operations through sycl::atomic_ref, on global or local memory. Each returns the
// old value. The suffixes _block and _system change the scope, which is otherwise the device.
#ifndef PORTER_SUPPORT_ATOMICS_H
#define PORTER_SUPPORT_ATOMICS_H
#include "overloads.h"
#include "scoped_atomics.h"
#include "vectors.h"
#ifdef PORTER_HAS_KERNELS

#define PORTER_ATOMIC(T, name, operation, scope)                              \
  PORTER_OVERLOAD(T, name, (T* address, T value)) {                           \
    return porter_atomic::operation(address, value, __ATOMIC_RELAXED, scope); \
  }
#define PORTER_CAS(T, suffix, scope)                                                    \
  PORTER_OVERLOAD(T, porter_atomic_cas##suffix, (T* address, T expected, T value)) {    \
    porter_atomic::compare_exchange_strong(address, &expected, value, __ATOMIC_RELAXED, \
                                           __ATOMIC_RELAXED, scope);                    \
    return expected;                                                                    \
  }
#define PORTER_ADD_AND_EXCHANGE(T, suffix, scope)               \
  PORTER_ATOMIC(T, porter_atomic_add##suffix, fetch_add, scope) \
  PORTER_ATOMIC(T, porter_atomic_exchange##suffix, exchange, scope)
#define PORTER_ORDER_AND_BITS(T, suffix, scope)                 \
  PORTER_ATOMIC(T, porter_atomic_min##suffix, fetch_min, scope) \
  PORTER_ATOMIC(T, porter_atomic_max##suffix, fetch_max, scope) \
  PORTER_ATOMIC(T, porter_atomic_and##suffix, fetch_and, scope) \
  PORTER_ATOMIC(T, porter_atomic_or##suffix, fetch_or, scope)   \
  PORTER_ATOMIC(T, porter_atomic_xor##suffix, fetch_xor, scope)
#define PORTER_INTEGER(T, suffix, scope)    \
  PORTER_ADD_AND_EXCHANGE(T, suffix, scope) \
  PORTER_ORDER_AND_BITS(T, suffix, scope)   \
  PORTER_CAS(T, suffix, scope)
#define PORTER_WRAPPING(name, next, scope)                                                      \
  PORTER_OVERLOAD(unsigned, porter_atomic_##name, (unsigned* address, unsigned last)) {         \
    return porter_atomic::update(address, [=](unsigned old) { return next; }, __ATOMIC_RELAXED, \
                                 scope);                                                        \
  }
// Each element is added atomically, and the vector as a whole is not.
#define PORTER_VECTORS(add)                                        \
  PORTER_OVERLOAD(float2, add, (float2* address, float2 value)) {  \
    return {add(&address->x, value.x), add(&address->y, value.y)}; \
  }                                                                \
  PORTER_OVERLOAD(float4, add, (float4* address, float4 value)) {  \
    return {add(&address->x, value.x), add(&address->y, value.y),  \
            add(&address->z, value.z), add(&address->w, value.w)}; \
  }
#define PORTER_ATOMICS(suffix, scope)                                          \
  PORTER_INTEGER(int, suffix, scope)                                           \
  PORTER_INTEGER(unsigned, suffix, scope)                                      \
  PORTER_INTEGER(unsigned long long, suffix, scope)                            \
  PORTER_ORDER_AND_BITS(long long, suffix, scope)                              \
  PORTER_ADD_AND_EXCHANGE(float, suffix, scope)                                \
  PORTER_ATOMIC(double, porter_atomic_add##suffix, fetch_add, scope)           \
  PORTER_ATOMIC(int, porter_atomic_sub##suffix, fetch_sub, scope)              \
  PORTER_ATOMIC(unsigned, porter_atomic_sub##suffix, fetch_sub, scope)         \
  PORTER_CAS(unsigned short, suffix, scope)                                    \
  PORTER_WRAPPING(inc##suffix, old >= last ? 0 : old + 1, scope)               \
  PORTER_WRAPPING(dec##suffix, old == 0 || old > last ? last : old - 1, scope) \
  PORTER_VECTORS(porter_atomic_add##suffix)

PORTER_ATOMICS(, PORTER_SCOPE_DEVICE)
PORTER_ATOMICS(_block, PORTER_SCOPE_BLOCK)
PORTER_ATOMICS(_system, PORTER_SCOPE_SYSTEM)

#undef PORTER_ATOMICS
#undef PORTER_VECTORS
#undef PORTER_WRAPPING
#undef PORTER_INTEGER
#undef PORTER_ORDER_AND_BITS
#undef PORTER_ADD_AND_EXCHANGE
#undef PORTER_CAS
#undef PORTER_ATOMIC

#endif
#endif
