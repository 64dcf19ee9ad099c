/* SPDX-License-Identifier: MIT-0 */
// Launches whose configuration or arguments only the compiler can tell apart.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_LAUNCHER_H)
#define PORTER_LAUNCHER_H

#include "launch.h"
#include "local_memory.h"
#include "sub_groups.h"

namespace porter {

// Returns a function that submits `kernel` with its own arguments. A sub-group size of 0 is any.
template <int sub_group_size = 0, class Kernel>
auto launcher(Kernel kernel, dim3 groups, dim3 group_size, size_t local_bytes = 0,
              stream in = nullptr) {
  return [=](auto... arguments) {
    queue(in).submit([&](porter::handler &handler) {
      const dynamic_local_accessor local(local_bytes, handler);
      const sycl::nd_range<3> range = nd_range(groups, group_size);
      const auto run = [local, kernel, arguments...] { local.publish(), kernel(arguments...); };
      if constexpr (sub_group_size == 0)
        handler.parallel_for(range, [run](sycl::nd_item<3>) { run(); });
      else
        handler.parallel_for(
            range, [run](sycl::nd_item<3>) [[sycl::reqd_sub_group_size(sub_group_size)]] { run(); });
    });
  };
}

// For a pointer that holds one of these kernels. A device cannot call through it, so the host chooses.
template <class Pointer, Pointer... kernels>
struct one_of;

template <class... Parameters, void (*...kernels)(Parameters...)>
struct one_of<void (*)(Parameters...), kernels...> {
  template <void (*kernel)(Parameters...)>
  struct call {
    void operator()(Parameters... arguments) const { kernel(arguments...); }
  };

  template <int sub_group_size>
  static auto launcher(void (*chosen)(Parameters...), dim3 groups, dim3 group_size,
                       size_t local_bytes = 0, stream in = nullptr) {
    return [=](Parameters... arguments) {
      const auto launch = [&](auto kernel) {
        porter::launcher<sub_group_size>(kernel, groups, group_size, local_bytes, in)(arguments...);
        return true;
      };
      if (!(... || (chosen == kernels && launch(call<kernels>()))))
        throw sycl::exception(sycl::errc::invalid, "the launch does not list this kernel");
    };
  }
};

namespace detail {

template <class Launcher, class... Parameters, size_t... positions>
void unpack(Launcher launch, void (*)(Parameters...), void **arguments,
            std::index_sequence<positions...>) {
  launch(*static_cast<Parameters *>(arguments[positions])...);
}

template <class... Parameters>
std::index_sequence_for<Parameters...> positions_of(void (*)(Parameters...)) { return {}; }

}  // namespace detail

// Launches with an array of pointers to the arguments.
template <auto kernel, int sub_group_size = 0>
error launch_kernel(dim3 groups, dim3 group_size, void **arguments, size_t local_bytes = 0,
                    stream in = nullptr) {
  if (!nd_range(groups, group_size).get_global_range().size()) return invalid_configuration;
  return detail::attempt([=] {
    const auto call = [](auto... values) { kernel(values...); };
    detail::unpack(launcher<sub_group_size>(call, groups, group_size, local_bytes, in), kernel,
                   arguments, detail::positions_of(kernel));
  });
}

}  // namespace porter

#endif
