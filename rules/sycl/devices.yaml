# The runtime's device queries, and its hints.
version: 1
library: CUDA runtime

groups:
  - include: porter_support/devices.h
    rename:
      cudaComputeModeDefault: porter::compute_default
      cudaComputeModeExclusive: porter::compute_exclusive
      cudaComputeModeExclusiveProcess: porter::compute_exclusive_process
      cudaComputeModeProhibited: porter::compute_prohibited
      cudaDeviceAttr: porter::device_attribute
      cudaDeviceGetAttribute: porter::read_attribute
      cudaDeviceProp: porter::device_properties
      cudaDriverGetVersion: porter::ported_version
      cudaGetDevice: porter::selected_device
      cudaGetDeviceCount: porter::device_count
      cudaGetDeviceProperties: porter::describe_device
      cudaFuncAttributes: porter::kernel_properties
      cudaLimit: porter::limit
      cudaLimitMallocHeapSize: porter::heap_limit
      cudaLimitMaxL2FetchGranularity: porter::fetch_limit
      cudaLimitPrintfFifoSize: porter::print_limit
      cudaLimitStackSize: porter::stack_limit
      cudaMemGetInfo: porter::memory_info
      cudaRuntimeGetVersion: porter::ported_version
      cudaSetDevice: porter::select_device
      cudaDevAttrCanMapHostMemory: porter::attribute::host_allocations
      cudaDevAttrClockRate: porter::attribute::clock_rate
      cudaDevAttrClusterLaunch: porter::attribute::cluster_launch
      cudaDevAttrComputeCapabilityMajor: porter::attribute::major_version
      cudaDevAttrComputeCapabilityMinor: porter::attribute::minor_version
      cudaDevAttrComputeMode: porter::attribute::mode
      cudaDevAttrConcurrentKernels: porter::attribute::concurrent_kernels
      cudaDevAttrConcurrentManagedAccess: porter::attribute::concurrent_shared_access
      cudaDevAttrCooperativeLaunch: porter::attribute::cooperative_launch
      cudaDevAttrIntegrated: porter::attribute::integrated
      cudaDevAttrL2CacheSize: porter::attribute::cache_size
      cudaDevAttrManagedMemory: porter::attribute::shared_allocations
      cudaDevAttrMaxBlockDimX: porter::attribute::max_items_x
      cudaDevAttrMaxBlockDimY: porter::attribute::max_items_y
      cudaDevAttrMaxBlockDimZ: porter::attribute::max_items_z
      cudaDevAttrMaxBlocksPerMultiprocessor: porter::attribute::max_groups_per_unit
      cudaDevAttrMaxGridDimX: porter::attribute::max_groups_x
      cudaDevAttrMaxGridDimY: porter::attribute::max_groups_y
      cudaDevAttrMaxGridDimZ: porter::attribute::max_groups_z
      cudaDevAttrMaxRegistersPerBlock: porter::attribute::registers
      cudaDevAttrMaxRegistersPerMultiprocessor: porter::attribute::registers
      cudaDevAttrMaxSharedMemoryPerBlock: porter::attribute::usual_local_memory
      cudaDevAttrMaxSharedMemoryPerBlockOptin: porter::attribute::local_memory_size
      cudaDevAttrMaxSharedMemoryPerMultiprocessor: porter::attribute::local_memory_size
      cudaDevAttrMaxThreadsPerBlock: porter::attribute::max_work_group_size
      cudaDevAttrMaxThreadsPerMultiProcessor: porter::attribute::max_items_per_unit
      cudaDevAttrMemoryPoolsSupported: porter::attribute::memory_pools
      cudaDevAttrMultiProcessorCount: porter::attribute::compute_units
      cudaDevAttrPageableMemoryAccess: porter::attribute::system_allocations
      cudaDevAttrTotalConstantMemory: porter::attribute::constant_memory_size
      cudaDevAttrUnifiedAddressing: porter::attribute::unified_addressing
      cudaDevAttrWarpSize: porter::attribute::sub_group_size
  - include: porter_support/devices.h
    rename:
      cudaDevAttrGlobalMemoryBusWidth: porter::attribute::memory_bus_width
      cudaDevAttrMemoryClockRate: porter::attribute::memory_clock_rate
    why: &memory Only Intel GPUs report this, and it is 0 on other devices.

  - include: porter_support/peers.h
    rename:
      cudaDeviceCanAccessPeer: porter::can_access_peer
      cudaDeviceDisablePeerAccess: porter::disable_peer_access
      cudaDeviceEnablePeerAccess: porter::enable_peer_access

  - include: porter_support/errors.h
    finding: sycl-hint
    rename:
      cudaGraphUpload: porter::ignore_hint
      cudaMemPoolTrimTo: porter::ignore_hint
      cudaProfilerStart: porter::ignore_hint
      cudaProfilerStop: porter::ignore_hint
      cudaStreamSetAttribute: porter::ignore_hint
  - include: porter_support/errors.h
    rename:
      cudaDeviceBlockingSync: porter::no_hint
      cudaDeviceMapHost: porter::no_hint
      cudaDeviceScheduleAuto: porter::no_hint
      cudaDeviceScheduleBlockingSync: porter::no_hint
      cudaDeviceScheduleSpin: porter::no_hint
      cudaDeviceScheduleYield: porter::no_hint
      cudaFuncCachePreferEqual: porter::no_hint
      cudaFuncCachePreferL1: porter::no_hint
      cudaFuncCachePreferNone: porter::no_hint
      cudaFuncCachePreferShared: porter::no_hint
      cudaHostRegisterDefault: porter::no_hint
      cudaHostRegisterPortable: porter::no_hint
      cudaLaunchAttributePriority: porter::no_hint
      cudaLaunchAttributeProgrammaticStreamSerialization: porter::no_hint
      cudaMemAdviseSetAccessedBy: porter::no_hint
      cudaMemAdviseSetPreferredLocation: porter::no_hint
      cudaMemAdviseSetReadMostly: porter::no_hint
      cudaMemAdviseUnsetAccessedBy: porter::no_hint
      cudaMemAdviseUnsetPreferredLocation: porter::no_hint
      cudaMemAdviseUnsetReadMostly: porter::no_hint
      cudaMemAttachSingle: porter::no_hint
      cudaSharedMemBankSizeDefault: porter::no_hint
      cudaSharedMemBankSizeEightByte: porter::no_hint
      cudaSharedMemBankSizeFourByte: porter::no_hint
      cudaSharedmemCarveoutDefault: porter::no_hint
      cudaSharedmemCarveoutMaxL1: porter::no_hint
      cudaSharedmemCarveoutMaxShared: porter::no_hint
      cudaStreamAttributePriority: porter::no_hint
      cudaStreamAttributeSynchronizationPolicy: porter::no_hint
      cudaSyncPolicyAuto: porter::no_hint
      cudaSyncPolicyBlockingSync: porter::no_hint
      cudaSyncPolicySpin: porter::no_hint
      cudaSyncPolicyYield: porter::no_hint
  - include: porter_support/devices.h
    finding: sycl-hint
    rename:
      cudaDeviceGetLimit: porter::read_limit
      cudaDeviceSetLimit: porter::note_limit

members:
  - of: [cudaDeviceProp]
    names: [memoryBusWidth, memoryClockRate]
    why: *memory
  - of: [cudaDeviceProp]
    names: [
      accessPolicyMaxWindowSize, canUseHostPointerForRegisteredMem, computePreemptionSupported,
      cooperativeMultiDeviceLaunch, directManagedMemAccessFromHost, globalL1CacheSupported,
      hostNativeAtomicSupported, isMultiGpuBoard, localL1CacheSupported, luid,
      multiGpuBoardGroupID, pageableMemoryAccessUsesHostPageTables, pciBusID,
      pciDeviceID, pciDomainID, persistingL2CacheMaxSize, reservedSharedMemPerBlock,
      singleToDoublePrecisionPerfRatio, streamPrioritiesSupported, tccDriver, uuid]
    finding: unsupported
    why: SYCL has no portable query for this property.
    advice: Remove the use, or look for a sycl::ext::intel::info::device descriptor.
  - of: [cudaFuncAttributes]
    names: [cacheModeCA, constSizeBytes, localSizeBytes, maxDynamicSharedSizeBytes,
            numRegs, preferredShmemCarveout, sharedSizeBytes]
    finding: unsupported
    why: SYCL has no portable query for this property of a kernel.
    advice: Remove the use, or look for a sycl::info::kernel_device_specific descriptor.

calls:
  - match: cudaFuncSetAttribute($kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, $bytes)
    to: porter::ignore_hint($bytes)
    include: porter_support/errors.h
    finding: sycl-hint
  - match: cudaFuncSetAttribute($kernel, cudaFuncAttributePreferredSharedMemoryCarveout, $share)
    to: porter::ignore_hint()
    include: porter_support/errors.h
    finding: sycl-hint
  - match: cudaFuncSetCacheConfig($kernel, $preference)
    to: porter::ignore_hint()
    include: porter_support/errors.h
    finding: sycl-hint
  - match: cudaFuncSetSharedMemConfig($kernel, $banks)
    to: porter::ignore_hint()
    include: porter_support/errors.h
    finding: sycl-hint
  - match: cudaDeviceSetCacheConfig($preference)
    to: porter::ignore_hint()
    include: porter_support/errors.h
    finding: sycl-hint
  - match: cudaDeviceSetSharedMemConfig($banks)
    to: porter::ignore_hint()
    include: porter_support/errors.h
    finding: sycl-hint
  - match: cudaSetDeviceFlags($flags)
    to: porter::ignore_hint()
    include: porter_support/errors.h
    finding: sycl-hint
  - match: cudaMemAdvise($pointer, $bytes, $advice, $device)
    to: porter::ignore_hint($pointer, $bytes)
    include: porter_support/errors.h
    finding: sycl-hint
  - match: cudaStreamAttachMemAsync($stream, $pointer, $rest...)
    to: porter::ignore_hint($stream, $pointer)
    include: porter_support/errors.h
    finding: sycl-hint
  - match: cudaHostUnregister($pointer)
    to: porter::ignore_hint($pointer)
    include: porter_support/errors.h
    finding: sycl-hint
  - match: cudaHostRegister($pointer, $bytes, $flags)
    to: porter::ignore_hint($pointer, $bytes)
    include: porter_support/errors.h
    why: SYCL cannot pin memory that it did not allocate, so copies of it wait and kernels cannot use it.
    advice: Allocate it with sycl::malloc_host.

  - match: cudaOccupancyMaxActiveBlocksPerMultiprocessor($blocks, $kernel, $threads, $bytes)
    to: porter::groups_per_unit($blocks, $threads, $bytes)
    include: porter_support/devices.h
    why: &estimate SYCL has no portable occupancy query, so the port estimates from the device's limits alone.
    advice: &resident Tune the launch again, and do not count on that many work-groups running at once.
  - match: cudaOccupancyMaxPotentialBlockSize($blocks, $threads, $kernel, $rest...)
    to: porter::suggest_shape($blocks, $threads, $rest...)
    include: porter_support/devices.h
    why: *estimate
    advice: *resident
  - match: cudaFuncGetAttributes($found, $kernel)
    to: porter::describe_kernel($found)
    include: porter_support/devices.h
    why: The largest block is that of the device, which a kernel with many registers may not reach.
    advice: Query the kernel with sycl::info::kernel_device_specific::work_group_size.

findings:
  sycl-hint:
    title: A hint for NVIDIA's hardware is dropped
    severity: note
    why: The call only tunes NVIDIA's hardware or tools. Results do not change.
    advice: Remove the call.
