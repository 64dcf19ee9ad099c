/* SPDX-License-Identifier: MIT-0 */
// Variables in device memory, on the sycl_ext_oneapi_device_global extension.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_GLOBALS_H)
#define PORTER_GLOBALS_H

#include <cstring>

#include "memory.h"

namespace porter {

using sycl::ext::oneapi::experimental::device_global;

// Gives a variable its first value on each device, before any other command runs there, and again
// after a reset.
struct initializer {
  template <class Value>
  explicit initializer(device_global<Value> &variable) {
    const std::lock_guard lock(detail::runtime().mutex);
    detail::runtime().resetters.push_back([&variable](sycl::queue &target) {
      const std::vector<char> zeros(sizeof(Value));
      target.memcpy(variable, (const void *)zeros.data()).wait_and_throw();
    });
  }

  template <class Value, class First>
  initializer(device_global<Value> &variable, const First &first) {
    static_assert(sizeof(Value) == sizeof(First));
    const std::lock_guard lock(detail::runtime().mutex);
    detail::runtime().initializers.push_back([&variable, &first](sycl::queue &target) {
      target.memcpy(variable, (const void *)&first).wait_and_throw();
    });
  }
};

// A variable that the host and kernels both name. It is in shared memory, and `address` leads there.
// As in CUDA, it keeps its value through a reset.
template <auto &address>
class managed {
  using Value = std::remove_pointer_t<typename std::remove_reference_t<decltype(address)>::element_type>;
  static inline Value *on_host = nullptr;

  static void start(const void *first) {
    first ? std::memcpy((void *)on_host, first, sizeof(Value)) : std::memset((void *)on_host, 0, sizeof(Value));
  }

  explicit managed(const void *first, int) {
    const std::lock_guard lock(detail::runtime().mutex);
    detail::runtime().initializers.push_back([first](sycl::queue &target) {
      if (!on_host) on_host = (Value *)sycl::aligned_alloc_shared(256, sizeof(Value), target), start(first);
      target.memcpy(address, &on_host).wait_and_throw();
    });
  }

 public:
  managed() : managed(nullptr, 0) {}
  explicit managed(const Value &first) : managed((const void *)&first, 0) {}

  static Value &get() {
#ifdef __SYCL_DEVICE_ONLY__
    return *address.get();
#else
    if (!on_host) default_queue();
    return *on_host;
#endif
  }
};

template <class Value>
error copy_to_global_async(device_global<Value> &to, const void *from, size_t bytes,
                           size_t offset = 0, copy_kind = any_direction, stream in = nullptr) {
  if (offset > sizeof(Value) || bytes > sizeof(Value) - offset) return detail::fail(invalid_value);
  return detail::attempt([&] {
    sycl::queue &target = queue(in);
    target.memcpy(to, from, bytes, offset);
    detail::settle(target, from, from);
  });
}

template <class Value>
error copy_from_global_async(void *to, const device_global<Value> &from, size_t bytes,
                             size_t offset = 0, copy_kind = any_direction, stream in = nullptr) {
  if (offset > sizeof(Value) || bytes > sizeof(Value) - offset) return detail::fail(invalid_value);
  return detail::attempt([&] {
    sycl::queue &target = queue(in);
    target.memcpy(to, from, bytes, offset);
    detail::settle(target, to, to);
  });
}

template <class Value>
error copy_to_global(device_global<Value> &to, const void *from, size_t bytes, size_t offset = 0,
                     copy_kind = any_direction) {
  const error outcome = copy_to_global_async(to, from, bytes, offset);
  return outcome ? outcome : wait(default_stream);
}

template <class Value>
error copy_from_global(void *to, const device_global<Value> &from, size_t bytes, size_t offset = 0,
                       copy_kind = any_direction) {
  const error outcome = copy_from_global_async(to, from, bytes, offset);
  return outcome ? outcome : wait(default_stream);
}

template <class Value>
error size_of_global(size_t *bytes, const device_global<Value> &) {
  *bytes = sizeof(Value);
  return success;
}

// Only a kernel can take the address.
template <auto &variable>
error address_of_global(void **address) {
  return detail::attempt([=] {
    sycl::queue &target = default_queue();
    void **found = sycl::malloc_device<void *>(1, target);
    target.single_task([=] { *found = (void *)&variable.get(); });
    target.memcpy(address, found, sizeof *found).wait_and_throw();
    sycl::free(found, target);
  });
}

}  // namespace porter

#endif
