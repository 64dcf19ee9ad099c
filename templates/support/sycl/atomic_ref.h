/* SPDX-License-Identifier: MIT-0 */
// sycl::atomic_ref, with the defaults that libcu++'s has.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_ATOMIC_REF_H)
#define PORTER_SUPPORT_ATOMIC_REF_H
#include <sycl/sycl.hpp>

template <class T, sycl::memory_scope scope = sycl::memory_scope::system>
using porter_atomic_ref = sycl::atomic_ref<T, sycl::memory_order::seq_cst, scope>;

// An atomic that holds its value. SYCL has none narrower than an int, so a bool takes as much room.
template <class T, sycl::memory_scope scope = sycl::memory_scope::system>
class porter_atomic_value {
  using Stored = std::conditional_t<std::is_same_v<T, bool>, int, T>;
  mutable Stored value;
  auto ref() const { return porter_atomic_ref<Stored, scope>(value); }

 public:
  using value_type = T;
  porter_atomic_value() = default;
  constexpr porter_atomic_value(T first) : value(first) {}

#define PORTER_MEMBER(name) \
  template <class... Arguments> \
  auto name(Arguments... all) const { return ref().name(all...); }
  PORTER_MEMBER(store) PORTER_MEMBER(load) PORTER_MEMBER(exchange) PORTER_MEMBER(is_lock_free)
  PORTER_MEMBER(fetch_add) PORTER_MEMBER(fetch_sub) PORTER_MEMBER(fetch_min) PORTER_MEMBER(fetch_max)
  PORTER_MEMBER(fetch_and) PORTER_MEMBER(fetch_or) PORTER_MEMBER(fetch_xor)
#undef PORTER_MEMBER

  template <class... Orders>
  bool compare_exchange_strong(T &expected, T wanted, Orders... orders) const {
    Stored seen = expected;
    const bool is_done = ref().compare_exchange_strong(seen, wanted, orders...);
    expected = seen;
    return is_done;
  }
  template <class... Orders>
  bool compare_exchange_weak(T &expected, T wanted, Orders... orders) const {
    return compare_exchange_strong(expected, wanted, orders...);
  }

  operator T() const { return load(); }
  T operator=(T wanted) { return ref() = wanted; }
  T operator++() { return ++ref(); }
  T operator--() { return --ref(); }
  T operator++(int) { return ref()++; }
  T operator--(int) { return ref()--; }
  T operator+=(T step) { return ref() += step; }
  T operator-=(T step) { return ref() -= step; }
  T operator&=(T bits) { return ref() &= bits; }
  T operator|=(T bits) { return ref() |= bits; }
  T operator^=(T bits) { return ref() ^= bits; }
};

inline void porter_atomic_fence(sycl::memory_order order,
                                sycl::memory_scope scope = sycl::memory_scope::system) {
  sycl::atomic_fence(order, scope);
}

#endif
