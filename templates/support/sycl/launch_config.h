/* SPDX-License-Identifier: MIT-0 */
// Launches whose shape is in a structure, and the attributes of launches and streams that are hints.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_LAUNCH_CONFIG_H)
#define PORTER_LAUNCH_CONFIG_H

#include "launcher.h"

namespace porter {

union launch_hint_value {
  int priority, syncPolicy, programmaticStreamSerializationAllowed;
};

struct launch_hint {
  int id;
  launch_hint_value val;
};

struct launch_config {
  dim3 gridDim, blockDim;
  size_t dynamicSmemBytes;
  porter::stream stream;
  launch_hint *attrs;
  unsigned numAttrs;
};

template <int sub_group_size = 0, class Kernel, class... Arguments>
error launch_as(Kernel kernel, const launch_config *it, Arguments... arguments) {
  if (!nd_range(it->gridDim, it->blockDim).get_global_range().size()) return invalid_configuration;
  return detail::attempt([&] {
    launcher<sub_group_size>(kernel, it->gridDim, it->blockDim, it->dynamicSmemBytes,
                             it->stream)(arguments...);
  });
}

}  // namespace porter

#endif
