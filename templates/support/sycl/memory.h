/* SPDX-License-Identifier: MIT-0 */
// Unified shared memory, for calls that test an error code or rely on CUDA's implicit waiting.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_MEMORY_H)
#define PORTER_MEMORY_H

#include "queues.h"

namespace porter {

// SYCL finds the direction of a copy from its pointers.
enum copy_kind { host_to_host, host_to_device, device_to_host, device_to_device, any_direction };

// SYCL's host memory is always mapped and visible to the whole context, so flags change nothing.
inline constexpr unsigned no_flags = 0;

namespace detail {

template <class Element>
error allocate(Element **pointer, size_t bytes, sycl::usm::alloc kind) {
  if (!pointer) return fail(invalid_value);
  *pointer = nullptr;
  if (!bytes) return success;
  // CUDA code counts on this alignment.
  attempt([=] { *pointer = (Element *)sycl::aligned_alloc(256, bytes, default_queue(), kind); });
  if (!*pointer) return fail(out_of_memory);
  const std::lock_guard lock(runtime().mutex);
  started_device().owners[(void *)*pointer] = current_owner;
  return success;
}

inline void disown(void *pointer) {
  const std::lock_guard lock(runtime().mutex);
  for (device_state &each : devices()) each.owners.erase(pointer);
}

// CUDA has finished with ordinary host memory by the time that an asynchronous copy returns.
inline void settle(sycl::queue &in, const void *one, const void *other) {
  for (const void *each : {one, other})
    if (sycl::get_pointer_type(each, in.get_context()) == sycl::usm::alloc::unknown)
      if (!is_recording(in)) return in.wait_and_throw();
}

}  // namespace detail

template <class Element>
error malloc_device(Element **pointer, size_t bytes, stream = nullptr) {
  return detail::allocate(pointer, bytes, sycl::usm::alloc::device);
}

template <class Element>
error malloc_host(Element **pointer, size_t bytes, unsigned = no_flags) {
  return detail::allocate(pointer, bytes, sycl::usm::alloc::host);
}

template <class Element>
error malloc_shared(Element **pointer, size_t bytes, unsigned = no_flags) {
  return detail::allocate(pointer, bytes, sycl::usm::alloc::shared);
}

// Unlike sycl::free, this waits for the commands that may still use the memory.
inline error wait_and_free(void *pointer, stream in = nullptr) {
  if (!pointer) return success;
  detail::disown(pointer);
  if (in && detail::is_recording(*in)) {  // each launch of the graph will use it
    const std::lock_guard lock(detail::runtime().mutex);
    const auto release = [context = in->get_context()](void *old) { sycl::free(old, context); };
    return detail::runtime().freed_in_capture.emplace_back(pointer, release), success;
  }
  if (const error outcome = synchronize()) return outcome;
  const sycl::context context = default_queue().get_context();
  if (sycl::get_pointer_type(pointer, context) == sycl::usm::alloc::unknown)
    return detail::fail(invalid_value);
  return detail::attempt([&] { sycl::free(pointer, context); });
}

template <class Element>
error device_pointer_of(Element **on_device, void *on_host, unsigned = no_flags) {
  if (sycl::get_pointer_type(on_host, default_queue().get_context()) != sycl::usm::alloc::host)
    return detail::fail(invalid_value);
  *on_device = (Element *)on_host;
  return success;
}

inline error copy(void *to, const void *from, size_t bytes, copy_kind = any_direction) {
  if (bytes && !(to && from)) return detail::fail(invalid_value);
  return detail::attempt([=] { queue().memcpy(to, from, bytes).wait_and_throw(); });
}

inline error copy_async(void *to, const void *from, size_t bytes, copy_kind = any_direction,
                        stream in = nullptr) {
  if (bytes && !(to && from)) return detail::fail(invalid_value);
  return detail::attempt([=] {
    sycl::queue &target = queue(in);
    target.memcpy(to, from, bytes);
    detail::settle(target, to, from);
  });
}

inline error set_bytes(void *to, int value, size_t bytes) {
  if (bytes && !to) return detail::fail(invalid_value);
  return detail::attempt([=] { queue().memset(to, value, bytes).wait_and_throw(); });
}

inline error set_bytes_async(void *to, int value, size_t bytes, stream in = nullptr) {
  if (bytes && !to) return detail::fail(invalid_value);
  return detail::attempt([=] { queue(in).memset(to, value, bytes); });
}

inline constexpr int host_device_number = -1;

inline error prefetch(const void *pointer, size_t bytes, int device, stream in = nullptr) {
  if (device == host_device_number) return success;
  return detail::attempt([=] { queue(in).prefetch(pointer, bytes); });
}

enum location_type { location_device = 1, location_host };

struct location {
  location_type type;
  int id;
};

inline error prefetch(const void *pointer, size_t bytes, location to, unsigned /*flags*/,
                      stream in = nullptr) {
  return prefetch(pointer, bytes, to.type == location_device ? to.id : host_device_number, in);
}

enum memory_type { memory_unregistered, memory_host, memory_device, memory_shared };

struct pointer_attributes {
  memory_type type;
  int device;
  void *devicePointer, *hostPointer;
};

inline error describe_pointer(pointer_attributes *found, const void *pointer) {
  using sycl::usm::alloc;
  const sycl::context context = default_queue().get_context();
  const alloc kind = sycl::get_pointer_type(pointer, context);
  found->type = kind == alloc::host     ? memory_host
                : kind == alloc::device ? memory_device
                : kind == alloc::shared ? memory_shared
                                        : memory_unregistered;
  found->device = kind == alloc::unknown ? -2 : detail::current_device;
  for (size_t number = 0; kind == alloc::device && number < detail::devices().size(); ++number)
    if (detail::devices()[number].device == sycl::get_pointer_device(pointer, context))
      found->device = int(number);
  found->devicePointer = kind == alloc::unknown ? nullptr : const_cast<void *>(pointer);
  found->hostPointer = kind == alloc::device ? nullptr : const_cast<void *>(pointer);
  return success;
}

}  // namespace porter

#endif
