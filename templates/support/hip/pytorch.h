/* SPDX-License-Identifier: MIT-0 */
// PyTorch's answers about the GPU, for the one that the port pretends to be.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_PYTORCH_H)
#define PORTER_SUPPORT_PYTORCH_H
#if __has_include(<ATen/hip/HIPContextLight.h>)
#include <ATen/hip/HIPContextLight.h>

#include <map>

#include "pretended_gpu.h"

namespace porter_torch {

inline hipDeviceProp_t* pretended(const hipDeviceProp_t* real) {
  thread_local std::map<const hipDeviceProp_t*, hipDeviceProp_t> copies;
  hipDeviceProp_t& copy = copies.try_emplace(real, *real).first->second;
  copy.warpSize = 32, copy.major = PORTER_COMPUTE_MAJOR, copy.minor = PORTER_COMPUTE_MINOR;
  return &copy;
}

inline hipDeviceProp_t* getCurrentDeviceProperties() { return pretended(at::cuda::getCurrentDeviceProperties()); }
inline hipDeviceProp_t* getDeviceProperties(c10::DeviceIndex device) { return pretended(at::cuda::getDeviceProperties(device)); }
inline int warp_size() { return 32; }

}  // namespace porter_torch

#endif
#endif
