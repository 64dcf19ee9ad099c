version: 1
library: Warp operations

# The host must see the GPU that the kernels see: compute capability 9.0, with warps of 32.
members:
  - {of: [cudaDeviceProp], names: [warpSize], to: porter_warp_size, include: porter_support/warp.h}
  - {of: [cudaDeviceProp], names: [major], to: PORTER_COMPUTE_MAJOR, include: porter_support/pretended_gpu.h}
  - {of: [cudaDeviceProp], names: [minor], to: PORTER_COMPUTE_MINOR, include: porter_support/pretended_gpu.h}
  - of: [cudaFuncAttributes]
    names: [binaryVersion, ptxVersion]
    to: PORTER_COMPUTE_VERSION
    include: porter_support/pretended_gpu.h

groups:
  - include: porter_support/pretended_gpu.h
    rename:
      cudaDeviceGetAttribute: porter_get_attribute
      cuDeviceGetAttribute: porter_get_attribute
      cuDeviceComputeCapability: porter_get_capability

rename:
  cudaDevAttrWarpSize: hipDeviceAttributeWarpSize
  CU_DEVICE_ATTRIBUTE_WARP_SIZE: hipDeviceAttributeWarpSize

language:
  warp_size_fields: [warpSize]
  # What a project's own branch for AMD sets its warp size to.
  wavefront_words: ['64', 64u, 64U, warpSize, __AMDGCN_WAVEFRONT_SIZE, __AMDGCN_WAVEFRONT_SIZE__]

findings:
  wavefront-size:
    title: This asks for the wavefront's size, which may be 64
    severity: blocker
    why: >-
      The answer is the size of a wavefront, which may be 64. In the ported kernels a warp has 32
      threads on every GPU, so a launch or a buffer sized by this answer will not match them.
    advice: Use 32, unless the value is only printed.
