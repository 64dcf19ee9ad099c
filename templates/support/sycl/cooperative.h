/* SPDX-License-Identifier: MIT-0 */
// Launches whose work-groups run at the same time, on the sycl_ext_oneapi_root_group extension.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_COOPERATIVE_H)
#define PORTER_COOPERATIVE_H

#include "launcher.h"

namespace porter {
namespace detail {

template <int sub_group_size, class Run>
struct cooperating {
  Run run;

  void operator()(sycl::nd_item<3>) const { run(); }
  auto get(sycl::ext::oneapi::experimental::properties_tag) const {
    namespace extension = sycl::ext::oneapi::experimental;
    if constexpr (sub_group_size == 0) return extension::properties{extension::use_root_sync};
    else return extension::properties{extension::use_root_sync, extension::sub_group_size<sub_group_size>};
  }
};

}  // namespace detail

// It throws where CUDA returns an error, since a grid that fitted there may be too large here.
template <auto kernel, int sub_group_size = 0>
error launch_cooperative(dim3 groups, dim3 group_size, void **arguments, size_t local_bytes = 0, stream in = nullptr) {
  const sycl::nd_range<3> range = nd_range(groups, group_size);
  if (!range.get_global_range().size()) return invalid_configuration;
  if (range.get_group_range().size() > 1 && !queue(in).get_device().is_gpu())
    throw sycl::exception(sycl::errc::feature_not_supported, "only a GPU runs work-groups at the same time");
  const auto launch = [&](auto... values) {
    queue(in).submit([&](porter::handler &handler) {
      const dynamic_local_accessor local(local_bytes, handler);
      const auto run = [local, values...] { local.publish(), kernel(values...); };
      handler.parallel_for(range, detail::cooperating<sub_group_size, decltype(run)>{run});
    });
  };
  detail::unpack(launch, kernel, arguments, detail::positions_of(kernel));
  return success;
}

}  // namespace porter

#endif
