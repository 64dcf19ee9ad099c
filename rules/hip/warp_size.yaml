version: 1
library: Warp operations

# The host must size launches and buffers for the same 32 lanes that the kernels see.
members:
  - of: [cudaDeviceProp]
    names: [warpSize]
    to: porter_warp_size
    include: porter_support/warp.h

calls:
  - match: cudaDeviceGetAttribute($value, cudaDevAttrWarpSize, $device)
    to: porter_get_warp_size($value, $device)
    include: porter_support/warp_attribute.h
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_WARP_SIZE, $device)
    to: porter_get_warp_size($value, $device)
    include: porter_support/warp_attribute.h

groups:
  - rename:
      cudaDevAttrWarpSize: hipDeviceAttributeWarpSize
      CU_DEVICE_ATTRIBUTE_WARP_SIZE: hipDeviceAttributeWarpSize
    finding: wavefront-size

language:
  warp_size_fields: [warpSize]

findings:
  wavefront-size:
    title: This asks for the wavefront's size, which may be 64
    severity: review
    why: >-
      The answer is the size of a wavefront, which may be 64. In the ported kernels a warp has 32
      threads on every GPU, so a launch or a buffer sized by this answer will not match them.
    advice: Use 32, unless the value is only printed.
