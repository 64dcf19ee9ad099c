// sycl::atomic_ref, with the defaults that libcu++'s has.
#ifndef PORTER_SUPPORT_ATOMIC_REF_H
#define PORTER_SUPPORT_ATOMIC_REF_H
#include <sycl/sycl.hpp>

template <class T, sycl::memory_scope scope = sycl::memory_scope::system>
using porter_atomic_ref = sycl::atomic_ref<T, sycl::memory_order::seq_cst, scope>;

inline void porter_atomic_fence(sycl::memory_order order,
                                sycl::memory_scope scope = sycl::memory_scope::system) {
  sycl::atomic_fence(order, scope);
}

#endif
