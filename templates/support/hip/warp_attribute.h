// Device queries that report the logical warp's 32 lanes, to agree with the kernels.
#ifndef PORTER_SUPPORT_WARP_ATTRIBUTE_H
#define PORTER_SUPPORT_WARP_ATTRIBUTE_H

#include <hip/hip_runtime_api.h>

static inline hipError_t porter_device_get_attribute(int* value, hipDeviceAttribute_t attribute,
                                                     int device) {
  const hipError_t status = hipDeviceGetAttribute(value, attribute, device);
  if (status == hipSuccess && attribute == hipDeviceAttributeWarpSize) *value = 32;
  return status;
}

#endif  // PORTER_SUPPORT_WARP_ATTRIBUTE_H
