/* SPDX-License-Identifier: MIT-0 */
/* The host's view of the GPU that ported kernels see: compute capability 9.0, warps of 32, CUDA 13.0. */
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_PRETENDED_GPU_H)
#define PORTER_SUPPORT_PRETENDED_GPU_H

#include <hip/hip_runtime_api.h>

#define PORTER_COMPUTE_MAJOR 9
#define PORTER_COMPUTE_MINOR 0
#define PORTER_COMPUTE_VERSION 90

static inline hipError_t porter_get_attribute(int* value, hipDeviceAttribute_t which, int device) {
  const hipError_t status = hipDeviceGetAttribute(value, which, device);
  if (status != hipSuccess) return status;
  if (which == hipDeviceAttributeWarpSize) *value = 32;
  if (which == hipDeviceAttributeComputeCapabilityMajor) *value = PORTER_COMPUTE_MAJOR;
  if (which == hipDeviceAttributeComputeCapabilityMinor) *value = PORTER_COMPUTE_MINOR;
  return status;
}

static inline hipError_t porter_get_version(int* version) {
  if (!version) return hipErrorInvalidValue;
  *version = 13000;
  return hipSuccess;
}

static inline hipError_t porter_get_capability(int* major, int* minor, int device) {
  const hipError_t status = porter_get_attribute(major, hipDeviceAttributeComputeCapabilityMajor, device);
  if (status != hipSuccess) return status;
  return porter_get_attribute(minor, hipDeviceAttributeComputeCapabilityMinor, device);
}

#endif
