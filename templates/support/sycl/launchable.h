/* SPDX-License-Identifier: MIT-0 */
// Launches through a pointer that may hold a kernel of any file.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_LAUNCHABLE_H)
#define PORTER_LAUNCHABLE_H

#include "launcher.h"

namespace porter {
namespace detail {

using array_launch = error (*)(dim3, dim3, void **, size_t, stream);

inline auto &launchables() {
  static auto &all = *new std::map<void *, array_launch>;
  return all;
}

template <auto kernel, int sub_group_size>
inline const bool is_registered = (launchables()[(void *)kernel] = launch_kernel<kernel, sub_group_size>, true);

}  // namespace detail

// The kernel's address. To name this function is to register the kernel when the program starts.
template <auto kernel, int sub_group_size = 0>
constexpr auto launchable() { return (void)&detail::is_registered<kernel, sub_group_size>, kernel; }

template <class... Parameters>
auto launcher_of(void (*kernel)(Parameters...), dim3 groups, dim3 group_size, size_t local_bytes = 0,
                 stream in = nullptr) {
  return [=](Parameters... arguments) {
    const auto found = detail::launchables().find((void *)kernel);
    if (found == detail::launchables().end())
      throw sycl::exception(sycl::errc::invalid, "this kernel's address did not come from porter::launchable");
    void *addresses[] = {(void *)&arguments..., nullptr};
    found->second(groups, group_size, addresses, local_bytes, in);
  };
}

}  // namespace porter

#endif
