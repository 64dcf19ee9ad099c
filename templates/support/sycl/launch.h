/* SPDX-License-Identifier: MIT-0 */
// The index space of a launch.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_LAUNCH_H)
#define PORTER_LAUNCH_H

#include "dim3.h"
#include "queues.h"

namespace porter {

// A shape that CUDA refuses sets the last error and gives an empty range, so nothing runs.
inline sycl::nd_range<3> nd_range(dim3 groups, dim3 group_size) {
  const sycl::range<3> count(groups.z, groups.y, groups.x);
  const sycl::range<3> local(group_size.z, group_size.y, group_size.x);
  if (count.size() && local.size() && local.size() <= 1024) return {count * local, local};
  detail::fail(invalid_configuration);
  return {{0, 0, 0}, {1, 1, 1}};
}

namespace detail {
template <size_t position, class... Parameters>
std::tuple_element_t<position, std::tuple<Parameters...>> parameter(void (*)(Parameters...));
}

// Converts an argument to the type of its parameter on the host, before it is captured.
template <auto kernel, size_t position>
auto argument(decltype(detail::parameter<position>(kernel)) converted) { return converted; }

}  // namespace porter

#endif
