/* SPDX-License-Identifier: MIT-0 */
// Atomic operations with an order (__ATOMIC_RELAXED and its kin) and a scope, on global or local
// memory.
#ifndef PORTER_SUPPORT_SCOPED_ATOMICS_H
#define PORTER_SUPPORT_SCOPED_ATOMICS_H
#include "bit_cast.h"
#ifdef PORTER_HAS_KERNELS

#define PORTER_SCOPED(operation) porter_atomic::operation
#define PORTER_SCOPE_THREAD int(sycl::memory_scope::work_item)
#define PORTER_SCOPE_BLOCK int(sycl::memory_scope::work_group)
#define PORTER_SCOPE_DEVICE int(sycl::memory_scope::device)
#define PORTER_SCOPE_SYSTEM int(sycl::memory_scope::system)

namespace porter_atomic {

template <class T>
using Value = std::remove_cv_t<T>;
template <class T>
using Ref = sycl::atomic_ref<Value<T>, sycl::memory_order::relaxed, sycl::memory_scope::device>;

constexpr sycl::memory_order ordered(int order) {
  switch (order) {
    case __ATOMIC_RELAXED: return sycl::memory_order::relaxed;
    case __ATOMIC_RELEASE: return sycl::memory_order::release;
    case __ATOMIC_ACQ_REL: return sycl::memory_order::acq_rel;
    case __ATOMIC_SEQ_CST: return sycl::memory_order::seq_cst;
    default: return sycl::memory_order::acquire;
  }
}

template <class T>
PORTER_INLINE Ref<T> at(T* address) { return Ref<T>(*const_cast<Value<T>*>(address)); }

// atomic_ref takes nothing under four bytes, so such a value is reached through its word.
template <class T>
struct Part {
  using Bits = std::conditional_t<sizeof(T) == 1, unsigned char, unsigned short>;
  explicit Part(const volatile T* address) {
    const unsigned offset = reinterpret_cast<uintptr_t>(address) % 4;
    word = (unsigned*)((char*)address - offset), shift = 8 * offset;
  }
  T of(unsigned whole) const { return porter_math::bit_cast<T>(Bits(whole >> shift)); }
  unsigned with(unsigned whole, T value) const {
    return whole ^ unsigned(Bits(whole >> shift) ^ porter_math::bit_cast<Bits>(value)) << shift;
  }
  unsigned *word, shift;
};

template <class T>
PORTER_INLINE Value<T> load(T* address, int order, int scope = PORTER_SCOPE_SYSTEM) {
  if constexpr (sizeof(T) < 4) {
    const Part<Value<T>> part(address);
    return part.of(load(part.word, order, scope));
  } else {
    return at(address).load(ordered(order), sycl::memory_scope(scope));
  }
}

template <class T>
PORTER_INLINE bool compare_exchange_strong(T* address, Value<T>* expected, Value<T> value,
                                           int order, int on_failure, int scope) {
  if constexpr (sizeof(T) < 4) {
    const Part<Value<T>> part(address);
    unsigned whole = load(part.word, on_failure, scope);
    while (part.with(whole, *expected) == whole)
      if (compare_exchange_strong(part.word, &whole, part.with(whole, value), order, on_failure,
                                  scope))
        return true;
    *expected = part.of(whole);
    return false;
  } else {
    return at(address).compare_exchange_strong(*expected, value, ordered(order),
                                               ordered(on_failure), sycl::memory_scope(scope));
  }
}

// Replaces the value with `change` of it, and returns what it was.
template <class T, class Change>
PORTER_INLINE Value<T> update(T* address, Change change, int order, int scope) {
  Value<T> old = load(address, __ATOMIC_RELAXED, scope);
  while (!compare_exchange_strong(address, &old, change(old), order, __ATOMIC_RELAXED, scope)) {
  }
  return old;
}

template <class T>
PORTER_INLINE void store(T* address, Value<T> value, int order, int scope = PORTER_SCOPE_SYSTEM) {
  if constexpr (sizeof(T) < 4) update(address, [=](Value<T>) { return value; }, order, scope);
  else at(address).store(value, ordered(order), sycl::memory_scope(scope));
}

PORTER_INLINE void fence(int order, int scope = PORTER_SCOPE_SYSTEM) {
  sycl::atomic_fence(ordered(order), sycl::memory_scope(scope));
}

#define PORTER_FETCH(operation)                                                     \
  template <class T>                                                                \
  PORTER_INLINE Value<T> operation(T* address, Value<T> value, int order,           \
                                   int scope = PORTER_SCOPE_SYSTEM) {               \
    return at(address).operation(value, ordered(order), sycl::memory_scope(scope)); \
  }
PORTER_FETCH(fetch_add)
PORTER_FETCH(fetch_sub)
PORTER_FETCH(fetch_and)
PORTER_FETCH(fetch_or)
PORTER_FETCH(fetch_xor)
PORTER_FETCH(fetch_min)
PORTER_FETCH(fetch_max)
PORTER_FETCH(exchange)
#undef PORTER_FETCH

}  // namespace porter_atomic

#endif

#endif
