/* SPDX-License-Identifier: MIT-0 */
// The driver's oldest launch calls, which collect a block shape and arguments on the function.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_LEGACY_LAUNCH_H)
#define PORTER_SUPPORT_LEGACY_LAUNCH_H

#include <hip/hip_runtime_api.h>
#include <string.h>

#ifdef __cplusplus
extern "C++" {
#include <map>
#include <mutex>

namespace porter_legacy {

struct Launch {
  dim3 block;
  unsigned shared_bytes = 0;
  size_t size = 0;
  alignas(16) char arguments[4096] = {};
};

inline Launch& launch_of(hipFunction_t function) {
  static std::mutex mutex;
  static std::map<hipFunction_t, Launch> launches;
  const std::lock_guard<std::mutex> lock(mutex);
  return launches[function];
}

}  // namespace porter_legacy

inline hipError_t porter_func_set_block_shape(hipFunction_t function, int x, int y, int z) {
  porter_legacy::launch_of(function).block = dim3(x, y, z);
  return hipSuccess;
}
inline hipError_t porter_func_set_shared_size(hipFunction_t function, unsigned bytes) {
  porter_legacy::launch_of(function).shared_bytes = bytes;
  return hipSuccess;
}
inline hipError_t porter_param_set_size(hipFunction_t function, unsigned bytes) {
  porter_legacy::Launch& launch = porter_legacy::launch_of(function);
  if (bytes > sizeof launch.arguments) return hipErrorInvalidValue;
  launch.size = bytes;
  return hipSuccess;
}
inline hipError_t porter_param_setv(hipFunction_t function, int offset, const void* value,
                                    unsigned bytes) {
  porter_legacy::Launch& launch = porter_legacy::launch_of(function);
  if (offset < 0 || size_t(offset) + bytes > sizeof launch.arguments) return hipErrorInvalidValue;
  memcpy(launch.arguments + offset, value, bytes);
  return hipSuccess;
}
inline hipError_t porter_param_seti(hipFunction_t function, int offset, unsigned value) {
  return porter_param_setv(function, offset, &value, sizeof value);
}
inline hipError_t porter_param_setf(hipFunction_t function, int offset, float value) {
  return porter_param_setv(function, offset, &value, sizeof value);
}
inline hipError_t porter_launch_grid(hipFunction_t function, int width = 1, int height = 1,
                                     hipStream_t stream = nullptr) {
  porter_legacy::Launch& launch = porter_legacy::launch_of(function);
  void* extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, launch.arguments, HIP_LAUNCH_PARAM_BUFFER_SIZE,
                   &launch.size, HIP_LAUNCH_PARAM_END};
  return hipModuleLaunchKernel(function, width, height, 1, launch.block.x, launch.block.y,
                               launch.block.z, launch.shared_bytes, stream, nullptr,
                               launch.size ? extra : nullptr);
}

}  // extern "C++"
#else
#error "cuParamSet and cuLaunchGrid are ported for C++ only: call hipModuleLaunchKernel instead"
#endif

#endif
