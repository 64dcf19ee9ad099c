/* SPDX-License-Identifier: MIT-0 */
// The driver API's contexts, memory, streams and events, on the runtime's queues. A context stands for
// its device, and owns what is allocated in it. All of a device's contexts share its queues.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_DRIVER_H)
#define PORTER_DRIVER_H

#include "devices.h"
#include "events.h"
#include "pitched.h"

namespace porter::driver {

// A type of its own, since programs overload on it. The numbers are the runtime's.
enum result {
  success = porter::success,
  invalid_value = porter::invalid_value,
  out_of_memory = porter::out_of_memory,
  no_device = porter::no_device,
  invalid_device = porter::invalid_device,
  invalid_context = porter::invalid_context,
  invalid_handle = porter::invalid_handle,
  not_ready = porter::not_ready,
  not_supported = porter::not_supported,
  unknown_error = porter::unknown_error
};

using device = int;
using address = unsigned long long;
struct context_state { device on; };
using context = context_state *;
struct context_parameters {};

namespace own {

inline thread_local std::vector<context> contexts;

// The driver's calls do not set the runtime's last error.
template <class Action>
result call(Action action) {
  const error before = detail::last_error, outcome = action();
  detail::last_error = before;
  return result(outcome);
}

// The runtime makes one of these current by itself.
inline context primary(device on) {
  static std::vector<context_state> all = [] {
    std::vector<context_state> made;
    while (made.size() < detail::devices().size()) made.push_back({device(made.size())});
    return made;
  }();
  return &all[on];
}

inline void follow_stack() {
  const context top = contexts.empty() ? nullptr : contexts.back();
  if (top) detail::current_device = top->on;
  detail::current_owner = top && top != primary(top->on) ? top : nullptr;
}

inline void *pointer(address at) { return reinterpret_cast<void *>(at); }
inline void *pointer(const void *at) { return const_cast<void *>(at); }

template <class Value>
error fill_rows(address to, size_t pitch, Value value, size_t width, size_t height, stream in) {
  return detail::attempt([=] {
    for (size_t y = 0; y < height; ++y) queue(in).fill(pointer(to + y * pitch), value, width);
  });
}

}  // namespace own

#define PORTER_CALL(name, parameters, ...) \
  inline result name parameters { return own::call([&] { return __VA_ARGS__; }); }

PORTER_CALL(start, (unsigned), detail::check_device(0))
PORTER_CALL(version, (int *found), ported_version(found))
PORTER_CALL(error_name, (result code, const char **name), *name = porter::error_name(error(code)),
            porter::success)
PORTER_CALL(error_string, (result code, const char **text),
            *text = porter::error_string(error(code)), porter::success)
PORTER_CALL(device_count, (int *count), porter::device_count(count))
PORTER_CALL(find_device, (device *found, int number), detail::check_device(*found = number))
PORTER_CALL(read_attribute, (int *value, device_attribute read, device of),
            porter::read_attribute(value, read, of))

inline result device_name(char *name, int size, device of) {
  device_properties it;
  const result outcome = own::call([&] { return describe_device(&it, of); });
  if (!outcome) std::snprintf(name, size, "%s", it.name);
  return outcome;
}

inline result device_memory(size_t *bytes, device of) {
  device_properties it;
  const result outcome = own::call([&] { return describe_device(&it, of); });
  if (!outcome) *bytes = it.totalGlobalMem;
  return outcome;
}

inline result push_context(context which) {
  if (!which) return invalid_context;
  own::contexts.push_back(which);
  own::follow_stack();
  return success;
}

inline result pop_context(context *popped) {
  if (own::contexts.empty()) return invalid_context;
  if (popped) *popped = own::contexts.back();
  own::contexts.pop_back();
  own::follow_stack();
  return success;
}

inline result set_context(context which) {
  pop_context(nullptr);
  return which ? push_context(which) : success;
}

inline result current_context(context *found) {
  const bool is_pushed = !own::contexts.empty() && own::contexts.back()->on == detail::current_device;
  *found = is_pushed ? own::contexts.back() : own::primary(detail::current_device);
  return success;
}

inline result primary_context(context *found, device on) {
  if (const result outcome = find_device(&on, on)) return outcome;
  *found = own::primary(on);
  return success;
}

inline result create_context(context *made, unsigned /*flags*/, device on) {
  if (const result outcome = find_device(&on, on)) return outcome;
  return push_context(*made = new context_state{on});
}

inline result create_context(context *made, context_parameters *, unsigned flags, device on) {
  return create_context(made, flags, on);
}

PORTER_CALL(synchronize, (), porter::synchronize())
PORTER_CALL(context_device, (device *found), selected_device(found))

inline result destroy_context(context old) {
  if (!old || old == own::primary(old->on)) return invalid_context;
  push_context(old);
  const result outcome = synchronize();
  const std::lock_guard lock(detail::runtime().mutex);
  detail::free_owned(detail::started_device(), old);
  while (!own::contexts.empty() && own::contexts.back() == old) pop_context(nullptr);
  delete old;
  return outcome;
}

template <class... Ignored>
result ignore_hint(Ignored...) { return success; }

inline result malloc_device(address *made, size_t bytes) {
  void *start = nullptr;
  const result outcome = own::call([&] { return porter::malloc_device(&start, bytes); });
  *made = address(start);
  return bytes ? outcome : invalid_value;
}

inline result malloc_shared(address *made, size_t bytes, unsigned /*flags*/) {
  void *start = nullptr;
  const result outcome = own::call([&] { return porter::malloc_shared(&start, bytes); });
  *made = address(start);
  return bytes ? outcome : invalid_value;
}

PORTER_CALL(malloc_host, (void **made, size_t bytes, unsigned = 0), porter::malloc_host(made, bytes))
PORTER_CALL(free_device, (address start), wait_and_free(own::pointer(start)))
PORTER_CALL(free_host, (void *start), wait_and_free(start))
PORTER_CALL(memory_info, (size_t *available, size_t *total), porter::memory_info(available, total))

#define PORTER_COPY(name, To, From)                                         \
  PORTER_CALL(name, (To to, From from, size_t bytes),                       \
              porter::copy(own::pointer(to), own::pointer(from), bytes))    \
  PORTER_CALL(name##_async, (To to, From from, size_t bytes, stream in),    \
              porter::copy_async(own::pointer(to), own::pointer(from), bytes, any_direction, in))
PORTER_COPY(copy, address, address)
PORTER_COPY(copy_to_device, address, const void *)
PORTER_COPY(copy_to_host, void *, address)
#undef PORTER_COPY

inline result copy_between(address to, context, address from, context, size_t bytes) {
  return copy(to, from, bytes);
}

#define PORTER_FILL(bits)                                                                        \
  PORTER_CALL(fill_##bits, (address to, uint##bits##_t value, size_t count),                     \
              detail::then_wait(own::fill_rows(to, 0, value, count, 1, nullptr)))                \
  PORTER_CALL(fill_##bits##_async, (address to, uint##bits##_t value, size_t count, stream in),  \
              own::fill_rows(to, 0, value, count, 1, in))                                        \
  PORTER_CALL(fill_rows_##bits,                                                                  \
              (address to, size_t pitch, uint##bits##_t value, size_t width, size_t height),     \
              detail::then_wait(own::fill_rows(to, pitch, value, width, height, nullptr)))
PORTER_FILL(8)
PORTER_FILL(16)
PORTER_FILL(32)
#undef PORTER_FILL

PORTER_CALL(create_stream, (stream *made, unsigned flags), porter::create_stream(made, flags))
PORTER_CALL(destroy_stream, (stream old), porter::destroy_stream(old))
PORTER_CALL(wait, (stream of), porter::wait(of))
PORTER_CALL(query_stream, (stream of), porter::query_stream(of))
PORTER_CALL(order_after_event, (stream later, event which, unsigned),
            porter::order_after_event(later, which))
PORTER_CALL(create_event, (event *made, unsigned flags), porter::create_event(made, flags))
PORTER_CALL(destroy_event, (event old), porter::destroy_event(old))
PORTER_CALL(record_event, (event which, stream in), porter::record_event(which, in))
PORTER_CALL(wait_for_event, (event which), porter::wait_for_event(which))
PORTER_CALL(query_event, (event which), porter::query_event(which))
PORTER_CALL(elapsed_milliseconds, (float *elapsed, event start, event stop),
            porter::elapsed_milliseconds(elapsed, start, stop))

#undef PORTER_CALL

}  // namespace porter::driver

#endif
