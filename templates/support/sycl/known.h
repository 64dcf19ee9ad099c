/* SPDX-License-Identifier: MIT-0 */
// What dispatch.h and virtuals.h share.
#ifndef PORTER_SUPPORT_KNOWN_H
#define PORTER_SUPPORT_KNOWN_H
#ifdef SYCL_LANGUAGE_VERSION
#include <sycl/sycl.hpp>

#include <cassert>
#endif

// A list stands at the end of its source file. A template finds it there by an argument of this type.
template <class>
struct porter_late {};

namespace porter {
namespace detail {

#if __cplusplus >= 201703L
// The same for the host and the device, and aligned like an address.
constexpr unsigned long long number_of(const char *name) {
  unsigned long long hash = 0;
  for (; *name; name++) hash = hash * 1000003 + *name;
  return hash << 7 | 64;
}
#endif

#ifdef __SYCL_DEVICE_ONLY__
// The pointer is null, or is not from this program. This must not be `noreturn`, with which
// Intel's CPU runtime takes a kernel's sub-groups apart.
template <class Result>
Result unknown_callee(const volatile void *anything) {
  __assert_fail("a known function", __FILE__, __LINE__, "dispatch");
  if constexpr (!std::is_void_v<Result>) return static_cast<Result &&>(*(std::remove_reference_t<Result> *)anything);
}
#endif

}  // namespace detail
}  // namespace porter

#endif
