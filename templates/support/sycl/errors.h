/* SPDX-License-Identifier: MIT-0 */
// Error codes, for code that tests them, in place of SYCL's exceptions. The numbers are CUDA's.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_ERRORS_H)
#define PORTER_ERRORS_H

#include <sycl/sycl.hpp>

#include <cstdio>
#include <utility>

namespace porter {

#define PORTER_ERRORS(X)                                                    \
  X(success, 0, "no error")                                                 \
  X(invalid_value, 1, "invalid argument")                                   \
  X(out_of_memory, 2, "out of memory")                                      \
  X(initialization_failed, 3, "the runtime could not start")                \
  X(unloading, 4, "the runtime is shutting down")                           \
  X(invalid_configuration, 9, "the launch has a shape that cannot run")     \
  X(invalid_pitch, 12, "a row is longer than its pitch")                    \
  X(invalid_symbol, 13, "not a device variable")                            \
  X(invalid_host_pointer, 16, "not a host pointer")                         \
  X(invalid_device_pointer, 17, "not a device pointer")                     \
  X(invalid_texture, 18, "not a texture or surface reference")              \
  X(invalid_channels, 20, "not a format of texels")                         \
  X(invalid_copy_direction, 21, "not a direction of copying")               \
  X(invalid_filter, 26, "only floating-point texels can be filtered")       \
  X(insufficient_driver, 35, "the driver is too old")                       \
  X(devices_unavailable, 46, "every device is busy")                        \
  X(invalid_kernel, 98, "not a kernel")                                     \
  X(no_device, 100, "there is no SYCL device")                              \
  X(invalid_device, 101, "there is no device with that number")             \
  X(invalid_context, 201, "not a usable context")                           \
  X(no_kernel_image, 209, "the kernel was not built for this device")       \
  X(unsupported_limit, 215, "the device has no such limit")                 \
  X(invalid_handle, 400, "not a usable stream, event or graph")             \
  X(illegal_state, 401, "not allowed in this state")                        \
  X(not_ready, 600, "the work has not finished")                            \
  X(illegal_address, 700, "a kernel used an illegal address")               \
  X(out_of_resources, 701, "the launch needs more than the device has")     \
  X(launch_timeout, 702, "a kernel ran for too long")                       \
  X(peer_access_already_enabled, 704, "peer access is already enabled")     \
  X(peer_access_not_enabled, 705, "peer access is not enabled")             \
  X(assertion_failed, 710, "an assertion failed in a kernel")               \
  X(illegal_instruction, 715, "a kernel ran an illegal instruction")        \
  X(misaligned_address, 716, "a kernel used a misaligned address")          \
  X(launch_failure, 719, "a kernel failed")                                 \
  X(not_permitted, 800, "this is not permitted")                            \
  X(not_supported, 801, "the device does not support this")                 \
  X(graph_update_failed, 910, "the graph could not be updated")             \
  X(external_device, 911, "another device reported an error")               \
  X(unknown_error, 999, "the SYCL runtime reported an error")               \
  X(first_driver_error, 10000, "the driver reported an error")

enum error {
#define PORTER_ERROR(name, number, text) name = number,
  PORTER_ERRORS(PORTER_ERROR)
#undef PORTER_ERROR
};

inline const char *error_name(error code) {
#define PORTER_ERROR(name, number, text) if (code == name) return #name;
  PORTER_ERRORS(PORTER_ERROR)
#undef PORTER_ERROR
  return "unrecognized error code";
}

inline const char *error_string(error code) {
#define PORTER_ERROR(name, number, text) if (code == name) return text;
  PORTER_ERRORS(PORTER_ERROR)
#undef PORTER_ERROR
  return error_name(code);
}

#undef PORTER_ERRORS

namespace detail {

inline thread_local error last_error = success;

inline error fail(error code) { return last_error = code; }

// A code says much less than the exception did, so its message is printed too.
template <class Action>
error attempt(Action action) {
  try {
    action();
    return success;
  } catch (const sycl::exception &problem) {
    std::fprintf(stderr, "SYCL: %s\n", problem.what());
    const std::error_code code = problem.code();
    return fail(code == sycl::errc::invalid                 ? invalid_value
                : code == sycl::errc::memory_allocation     ? out_of_memory
                : code == sycl::errc::feature_not_supported ? not_supported
                                                            : unknown_error);
  }
}

}  // namespace detail

inline error peek_last_error() { return detail::last_error; }
inline error take_last_error() { return std::exchange(detail::last_error, success); }

// Stands for a call that only tunes NVIDIA's hardware or tools.
template <class... Ignored>
error ignore_hint(Ignored...) { return success; }
inline constexpr int no_hint = 0;

}  // namespace porter

#endif
