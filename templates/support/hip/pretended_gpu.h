/* SPDX-License-Identifier: MIT-0 */
/* The host's view of the GPU that ported kernels see: compute capability 9.0, warps of 32, CUDA 13.0. */
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_PRETENDED_GPU_H)
#define PORTER_SUPPORT_PRETENDED_GPU_H

#include <hip/hip_runtime_api.h>

#include "texture_limits.h"

#define PORTER_COMPUTE_MAJOR 9
#define PORTER_COMPUTE_MINOR 0
#define PORTER_COMPUTE_VERSION 90

/* 0 for an attribute of another kind. */
static inline int porter_texture_limit(hipDeviceAttribute_t which) {
  switch ((int)which) {
    case hipDeviceAttributeMaxSurface1D: return porter_texture_limits.lines[0];
    case hipDeviceAttributeMaxTexture1DLinear: return porter_texture_limits.linear;
    case hipDeviceAttributeMaxTexture1DMipmap: return porter_texture_limits.line_mipmap;
    case hipDeviceAttributeMaxTexture1DWidth: return porter_texture_limits.line;
    case hipDeviceAttributeMaxTexture2DWidth: return porter_texture_limits.plane[0];
    case hipDeviceAttributeMaxTexture2DHeight: return porter_texture_limits.plane[1];
    case hipDeviceAttributeMaxTexture3DWidth: return porter_texture_limits.volume[0];
    case hipDeviceAttributeMaxTexture3DHeight: return porter_texture_limits.volume[1];
    case hipDeviceAttributeMaxTexture3DDepth: return porter_texture_limits.volume[2];
    case hipDeviceAttributeSurfaceAlignment:
    case hipDeviceAttributeTextureAlignment: return (int)porter_texture_limits.alignment;
    case hipDeviceAttributeTexturePitchAlignment: return (int)porter_texture_limits.pitch_alignment;
    default: return 0;
  }
}

static inline hipError_t porter_get_attribute(int* value, hipDeviceAttribute_t which, int device) {
  const int limit = porter_texture_limit(which);
  const hipError_t status = hipDeviceGetAttribute(value, limit ? hipDeviceAttributeWarpSize : which, device);
  if (status != hipSuccess) return status;
  if (limit) *value = limit;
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
