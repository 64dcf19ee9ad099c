/* SPDX-License-Identifier: MIT-0 */
// The warp size as a device attribute: the logical warp's 32 lanes, to agree with the kernels.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_WARP_ATTRIBUTE_H)
#define PORTER_SUPPORT_WARP_ATTRIBUTE_H

#include <hip/hip_runtime_api.h>

static inline hipError_t porter_get_warp_size(int* size, int device) {
  const hipError_t status = hipDeviceGetAttribute(size, hipDeviceAttributeWarpSize, device);
  if (status == hipSuccess) *size = 32;
  return status;
}

#endif  // PORTER_SUPPORT_WARP_ATTRIBUTE_H
