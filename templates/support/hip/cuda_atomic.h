/* SPDX-License-Identifier: MIT-0 */
// cuda::atomic and cuda::atomic_ref, with their thread scopes.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_CUDA_ATOMIC_H)
#define PORTER_SUPPORT_CUDA_ATOMIC_H

#include "cuda_std.h"

#ifdef PORTER_HAS_LIBHIPCXX
#include <cuda/atomic>
#include <cuda/std/atomic>
#elif defined(__cplusplus)
#include <atomic>

#include "scoped_atomics.h"

namespace cuda {

enum thread_scope {
  thread_scope_system = 0,
  thread_scope_device = 1,
  thread_scope_block = 2,
  thread_scope_thread = 10
};

using ::std::memory_order;
using ::std::memory_order_acq_rel;
using ::std::memory_order_acquire;
using ::std::memory_order_consume;
using ::std::memory_order_relaxed;
using ::std::memory_order_release;
using ::std::memory_order_seq_cst;

}  // namespace cuda

#ifdef __HIP_DEVICE_COMPILE__
#define PORTER_BUILT_IN(operation, ...)                                                    \
  __scoped_atomic_##operation(__VA_ARGS__,                                                 \
                              Scope == cuda::thread_scope_system   ? __MEMORY_SCOPE_SYSTEM \
                              : Scope == cuda::thread_scope_device ? __MEMORY_SCOPE_DEVICE \
                                                                   : __MEMORY_SCOPE_WRKGRP)
#define PORTER_RETURN_BITWISE(operation)                                                 \
  if (Scope == cuda::thread_scope_system)                                                \
    PORTER_ANY_MEMORY { return PORTER_BUILT_IN(operation, this->address(), bits, int(order)); } \
  return PORTER_BUILT_IN(operation, this->address(), bits, int(order));
#else
#define PORTER_BUILT_IN(operation, ...) __atomic_##operation(__VA_ARGS__)
#define PORTER_RETURN_BITWISE(operation) return __atomic_##operation(this->address(), bits, int(order));
#endif
#define PORTER_ORDER ::std::memory_order order = ::std::memory_order_seq_cst

namespace porter_std {

// What atomic and atomic_ref share. `Cell::address()` says where the value is.
template <class T, cuda::thread_scope Scope, class Cell>
struct Atomic : Cell {
  using Cell::Cell;
  using value_type = T;
  using difference_type =
      typename ::std::conditional<::std::is_pointer<T>::value, ::std::ptrdiff_t, T>::type;
  static constexpr bool is_always_lock_free = sizeof(T) <= 8;

  __host__ __device__ bool is_lock_free() const { return is_always_lock_free; }

  __host__ __device__ T load(PORTER_ORDER) const {
    Slot seen;
    PORTER_BUILT_IN(load, this->address(), &seen.value, int(order));
    return seen.value;
  }
  __host__ __device__ void store(T value, PORTER_ORDER) const {
    PORTER_BUILT_IN(store, this->address(), &value, int(order));
  }
  __host__ __device__ T exchange(T value, PORTER_ORDER) const {
    Slot old;
    PORTER_BUILT_IN(exchange, this->address(), &value, &old.value, int(order));
    return old.value;
  }
  __host__ __device__ bool compare_exchange_strong(T& expected, T value,
                                                   ::std::memory_order success,
                                                   ::std::memory_order failure) const {
    return PORTER_BUILT_IN(compare_exchange, this->address(), &expected, &value, false, int(success),
                           int(failure));
  }
  __host__ __device__ bool compare_exchange_strong(T& expected, T value, PORTER_ORDER) const {
    return compare_exchange_strong(expected, value, order,
                                   order == ::std::memory_order_acq_rel ? ::std::memory_order_acquire
                                   : order == ::std::memory_order_release
                                       ? ::std::memory_order_relaxed
                                       : order);
  }
  template <class... Orders>
  __host__ __device__ bool compare_exchange_weak(T& expected, T value, Orders... orders) const {
    return compare_exchange_strong(expected, value, orders...);
  }

  __host__ __device__ T fetch_add(difference_type step, PORTER_ORDER) const {
    return add(step, order, ::std::is_integral<T>());
  }
  __host__ __device__ T fetch_sub(difference_type step, PORTER_ORDER) const {
    return fetch_add(difference_type(-step), order);
  }
  __host__ __device__ T fetch_and(T bits, PORTER_ORDER) const {
    PORTER_RETURN_BITWISE(fetch_and)
  }
  __host__ __device__ T fetch_or(T bits, PORTER_ORDER) const {
    PORTER_RETURN_BITWISE(fetch_or)
  }
  __host__ __device__ T fetch_xor(T bits, PORTER_ORDER) const {
    PORTER_RETURN_BITWISE(fetch_xor)
  }
  __host__ __device__ T fetch_min(T value, PORTER_ORDER) const {
    return update([=](T old) { return value < old ? value : old; }, order);
  }
  __host__ __device__ T fetch_max(T value, PORTER_ORDER) const {
    return update([=](T old) { return old < value ? value : old; }, order);
  }

  __host__ __device__ void wait(T old, PORTER_ORDER) const {
    while (load(order) == old) {
    }
  }
  __host__ __device__ void notify_one() const {}
  __host__ __device__ void notify_all() const {}

  __host__ __device__ operator T() const { return load(); }
  __host__ __device__ T operator=(T value) const { return store(value), value; }
  __host__ __device__ T operator++(int) const { return fetch_add(1); }
  __host__ __device__ T operator--(int) const { return fetch_sub(1); }
  __host__ __device__ T operator++() const { return *this += 1; }
  __host__ __device__ T operator--() const { return *this -= 1; }
  __host__ __device__ T operator+=(difference_type step) const { return fetch_add(step) + step; }
  __host__ __device__ T operator-=(difference_type step) const { return fetch_sub(step) - step; }
  __host__ __device__ T operator&=(T bits) const { return fetch_and(bits) & bits; }
  __host__ __device__ T operator|=(T bits) const { return fetch_or(bits) | bits; }
  __host__ __device__ T operator^=(T bits) const { return fetch_xor(bits) ^ bits; }

 private:
  union Slot {  // T need not have a default constructor
    T value;
    __host__ __device__ Slot() {}
  };

  template <class Change>
  __host__ __device__ T update(Change change, ::std::memory_order order) const {
    T old = load(::std::memory_order_relaxed);
    while (!compare_exchange_strong(old, change(old), order)) {
    }
    return old;
  }
  __host__ __device__ T add(T step, ::std::memory_order order, ::std::true_type) const {
    return PORTER_BUILT_IN(fetch_add, this->address(), step, int(order));
  }
  __host__ __device__ T add(difference_type step, ::std::memory_order order,
                            ::std::false_type) const {
    return update([=](T old) { return T(old + step); }, order);
  }
};

template <class T>
struct OwnCell {
  OwnCell() = default;
  constexpr OwnCell(T initial) : value(initial) {}
  OwnCell(const OwnCell&) = delete;
  __host__ __device__ T* address() const { return &value; }

 private:
  alignas((sizeof(T) & (sizeof(T) - 1)) == 0 ? sizeof(T) : alignof(T)) mutable T value;
};

template <class T>
struct OthersCell {
  __host__ __device__ explicit OthersCell(T& value) : pointer(&value) {}
  __host__ __device__ T* address() const { return pointer; }
  static constexpr ::std::size_t required_alignment = sizeof(T);

 private:
  T* const pointer;
};

}  // namespace porter_std

#undef PORTER_RETURN_BITWISE
#undef PORTER_BUILT_IN
#undef PORTER_ORDER

namespace cuda {

template <class T, thread_scope Scope = thread_scope_system>
struct atomic : porter_std::Atomic<T, Scope, porter_std::OwnCell<T>> {
  atomic() = default;
  constexpr atomic(T value) : porter_std::Atomic<T, Scope, porter_std::OwnCell<T>>(value) {}
  __host__ __device__ T operator=(T value) { return this->store(value), value; }
};

template <class T, thread_scope Scope = thread_scope_system>
struct atomic_ref : porter_std::Atomic<T, Scope, porter_std::OthersCell<T>> {
  __host__ __device__ explicit atomic_ref(T& value)
      : porter_std::Atomic<T, Scope, porter_std::OthersCell<T>>(value) {}
  __host__ __device__ T operator=(T value) const { return this->store(value), value; }
};

__host__ __device__ inline void atomic_thread_fence(memory_order order,
                                                    thread_scope scope = thread_scope_system) {
#ifdef __HIP_DEVICE_COMPILE__
  if (order == memory_order_relaxed) return;
  if (scope == thread_scope_system) return __threadfence_system();
  return scope == thread_scope_device ? __threadfence() : __threadfence_block();
#else
  (void)scope;
  ::std::atomic_thread_fence(order);
#endif
}

namespace std {

template <class T>
using atomic = ::cuda::atomic<T>;
template <class T>
using atomic_ref = ::cuda::atomic_ref<T>;
using atomic_bool = atomic<bool>;
using atomic_int = atomic<int>;
using atomic_uint = atomic<unsigned>;
using ::cuda::atomic_thread_fence;

}  // namespace std
}  // namespace cuda
#endif

#endif
