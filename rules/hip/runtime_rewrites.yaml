# Runtime calls whose HIP counterpart has another shape, or needs a support header.
version: 1
library: CUDA runtime

calls:
  # Memory
  - match: cudaMallocHost($memory, $bytes)
    to: hipHostMalloc($memory, $bytes, hipHostMallocDefault)
  - match: cudaHostGetDevicePointer($device, $host, $flags)
    where: {device: void **}
    to: hipHostGetDevicePointer($device, $host, $flags)
  - match: cudaHostGetDevicePointer($device, $host, $flags)
    to: hipHostGetDevicePointer((void**)$device, $host, $flags)
  - match: cudaMemPrefetchAsync($memory, $bytes, $device)
    to: hipMemPrefetchAsync($memory, $bytes, $device)
  - match: cudaMemPrefetchAsync($memory, $bytes, $device, $stream)
    where: {device: integer}
    to: hipMemPrefetchAsync($memory, $bytes, $device, $stream)
  - match: cudaMemPrefetchAsync($rest...)
    to: porter_mem_prefetch($rest...)
    include: porter_support/mem_location.h
  - match: cudaMemcpy3DPeerAsync($params)
    to: porter_memcpy_3d_peer_async($params, 0)
    include: porter_support/volume_copies.h

  # Symbols
  - match: cudaMemcpyToSymbolAsync($symbol, $from, $bytes)
    to: hipMemcpyToSymbolAsync($symbol, $from, $bytes, 0, hipMemcpyHostToDevice)
  - match: cudaMemcpyToSymbolAsync($symbol, $from, $bytes, $offset)
    to: hipMemcpyToSymbolAsync($symbol, $from, $bytes, $offset, hipMemcpyHostToDevice)
  - match: cudaMemcpyFromSymbolAsync($to, $symbol, $bytes)
    to: hipMemcpyFromSymbolAsync($to, $symbol, $bytes, 0, hipMemcpyDeviceToHost)
  - match: cudaMemcpyFromSymbolAsync($to, $symbol, $bytes, $offset)
    to: hipMemcpyFromSymbolAsync($to, $symbol, $bytes, $offset, hipMemcpyDeviceToHost)
  - match: cudaGraphAddMemcpyNodeToSymbol($node, $graph, $after, $count, $symbol, $rest...)
    to: hipGraphAddMemcpyNodeToSymbol($node, $graph, $after, $count, porter_symbol($symbol), $rest...)
    include: porter_support/kernels.h
  - match: cudaGraphAddMemcpyNodeFromSymbol($node, $graph, $after, $count, $to, $symbol, $rest...)
    to: hipGraphAddMemcpyNodeFromSymbol($node, $graph, $after, $count, $to, porter_symbol($symbol), $rest...)
    include: porter_support/kernels.h
  - match: cudaGraphMemcpyNodeSetParamsToSymbol($node, $symbol, $rest...)
    to: hipGraphMemcpyNodeSetParamsToSymbol($node, porter_symbol($symbol), $rest...)
    include: porter_support/kernels.h
  - match: cudaGraphMemcpyNodeSetParamsFromSymbol($node, $to, $symbol, $rest...)
    to: hipGraphMemcpyNodeSetParamsFromSymbol($node, $to, porter_symbol($symbol), $rest...)
    include: porter_support/kernels.h
  - match: cudaGraphExecMemcpyNodeSetParamsToSymbol($exec, $node, $symbol, $rest...)
    to: hipGraphExecMemcpyNodeSetParamsToSymbol($exec, $node, porter_symbol($symbol), $rest...)
    include: porter_support/kernels.h
  - match: cudaGraphExecMemcpyNodeSetParamsFromSymbol($exec, $node, $to, $symbol, $rest...)
    to: hipGraphExecMemcpyNodeSetParamsFromSymbol($exec, $node, $to, porter_symbol($symbol), $rest...)
    include: porter_support/kernels.h

  # Devices, streams and events
  - match: cudaDeviceSetLimit(cudaLimitStackSize, $bytes)
    to: hipDeviceSetLimit(hipLimitStackSize, $bytes)
  - match: cudaDeviceSetLimit(cudaLimitMallocHeapSize, $bytes)
    to: hipDeviceSetLimit(hipLimitMallocHeapSize, $bytes)
  - match: cudaDeviceGetLimit($bytes, cudaLimitStackSize)
    to: hipDeviceGetLimit($bytes, hipLimitStackSize)
  - match: cudaDeviceGetLimit($bytes, cudaLimitMallocHeapSize)
    to: hipDeviceGetLimit($bytes, hipLimitMallocHeapSize)
  - match: cudaEventCreate($event, $flags)
    to: hipEventCreateWithFlags($event, $flags)
  - match: cudaSignalExternalSemaphoresAsync($semaphores, $parameters, $count)
    to: hipSignalExternalSemaphoresAsync($semaphores, $parameters, $count, 0)
  - match: cudaWaitExternalSemaphoresAsync($semaphores, $parameters, $count)
    to: hipWaitExternalSemaphoresAsync($semaphores, $parameters, $count, 0)
  - match: cudaSignalExternalSemaphoresAsync_v2($semaphores, $parameters, $count)
    to: hipSignalExternalSemaphoresAsync($semaphores, $parameters, $count, 0)
  - match: cudaWaitExternalSemaphoresAsync_v2($semaphores, $parameters, $count)
    to: hipWaitExternalSemaphoresAsync($semaphores, $parameters, $count, 0)

  # Kernels
  - match: cudaLaunchCooperativeKernel($kernel, $grid, $block, $arguments)
    to: hipLaunchCooperativeKernel($kernel, $grid, $block, $arguments, 0, 0)
  - match: cudaLaunchCooperativeKernel($kernel, $grid, $block, $arguments, $shared)
    to: hipLaunchCooperativeKernel($kernel, $grid, $block, $arguments, $shared, 0)
  - match: cudaLaunchCooperativeKernelMultiDevice($launches, $count)
    to: hipLaunchCooperativeKernelMultiDevice($launches, $count, 0)
  # With any other type of limit, HIP's overloads are ambiguous or call themselves for ever.
  - match: cudaOccupancyMaxPotentialBlockSize($grid, $block, $kernel, $shared, $limit)
    where: {limit: int}
    to: hipOccupancyMaxPotentialBlockSize($grid, $block, $kernel, $shared, $limit)
  - match: cudaOccupancyMaxPotentialBlockSize($grid, $block, $kernel, $shared, $limit)
    to: hipOccupancyMaxPotentialBlockSize($grid, $block, $kernel, $shared, (int)$limit)

  # Graphs
  - match: cudaGraphInstantiate($exec, $graph)
    to: hipGraphInstantiateWithFlags($exec, $graph, 0)
  - match: cudaGraphInstantiate($exec, $graph, $flags)
    to: hipGraphInstantiateWithFlags($exec, $graph, $flags)
  - match: cudaGraphInstantiateWithFlags($exec, $graph)
    to: hipGraphInstantiateWithFlags($exec, $graph, 0)
  - match: cudaGraphKernelNodeCopyAttributes($to, $from)
    to: hipGraphKernelNodeCopyAttributes($from, $to)
  - match: cudaGraphExecUpdate($exec, $graph, $info)
    to: porter_graph_exec_update($exec, $graph, $info)
    include: porter_support/graphs.h
  - match: cudaUserObjectCreate($made, $object, $references, $flags)
    to: porter_user_object_create($made, $object, $references, $flags)
    include: porter_support/graphs.h
  - match: cudaStreamGetCaptureInfo($stream, $status)
    to: hipStreamGetCaptureInfo($stream, $status, NULL)
  - match: cudaStreamGetCaptureInfo($stream, $status, $id)
    to: hipStreamGetCaptureInfo($stream, $status, $id)

  # CUDA 13 adds edge data, which the _v2 and _v3 calls of CUDA 12 have too.
  - match: cudaGraphAddNode($node, $graph, $after, $edges, $count, $params)
    where: {edges: null-pointer}
    to: hipGraphAddNode($node, $graph, $after, $count, $params)
  - match: cudaGraphAddNode($node, $graph, $after, $edges, $count, $params)
    finding: graph-edge-data
  - match: cudaGraphAddNode_v2($node, $graph, $after, $edges, $count, $params)
    where: {edges: null-pointer}
    to: hipGraphAddNode($node, $graph, $after, $count, $params)
  - match: cudaGraphAddDependencies($graph, $from, $to, $edges, $count)
    where: {edges: null-pointer}
    to: hipGraphAddDependencies($graph, $from, $to, $count)
  - match: cudaGraphAddDependencies($graph, $from, $to, $edges, $count)
    finding: graph-edge-data
  - match: cudaGraphAddDependencies_v2($graph, $from, $to, $edges, $count)
    where: {edges: null-pointer}
    to: hipGraphAddDependencies($graph, $from, $to, $count)
  - match: cudaGraphRemoveDependencies($graph, $from, $to, $edges, $count)
    where: {edges: null-pointer}
    to: hipGraphRemoveDependencies($graph, $from, $to, $count)
  - match: cudaGraphRemoveDependencies($graph, $from, $to, $edges, $count)
    finding: graph-edge-data
  - match: cudaGraphRemoveDependencies_v2($graph, $from, $to, $edges, $count)
    where: {edges: null-pointer}
    to: hipGraphRemoveDependencies($graph, $from, $to, $count)
  - match: cudaGraphGetEdges($graph, $from, $to, $edges, $count)
    where: {edges: null-pointer}
    to: hipGraphGetEdges($graph, $from, $to, $count)
  - match: cudaGraphGetEdges($graph, $from, $to, $edges, $count)
    finding: graph-edge-data
  - match: cudaGraphGetEdges_v2($graph, $from, $to, $edges, $count)
    where: {edges: null-pointer}
    to: hipGraphGetEdges($graph, $from, $to, $count)
  - match: cudaGraphNodeGetDependencies($node, $nodes, $edges, $count)
    where: {edges: null-pointer}
    to: hipGraphNodeGetDependencies($node, $nodes, $count)
  - match: cudaGraphNodeGetDependencies($node, $nodes, $edges, $count)
    finding: graph-edge-data
  - match: cudaGraphNodeGetDependencies_v2($node, $nodes, $edges, $count)
    where: {edges: null-pointer}
    to: hipGraphNodeGetDependencies($node, $nodes, $count)
  - match: cudaGraphNodeGetDependentNodes($node, $nodes, $edges, $count)
    where: {edges: null-pointer}
    to: hipGraphNodeGetDependentNodes($node, $nodes, $count)
  - match: cudaGraphNodeGetDependentNodes($node, $nodes, $edges, $count)
    finding: graph-edge-data
  - match: cudaGraphNodeGetDependentNodes_v2($node, $nodes, $edges, $count)
    where: {edges: null-pointer}
    to: hipGraphNodeGetDependentNodes($node, $nodes, $count)
  - match: cudaStreamUpdateCaptureDependencies($stream, $nodes, $edges, $count, $flags)
    where: {edges: null-pointer}
    to: hipStreamUpdateCaptureDependencies($stream, $nodes, $count, $flags)
  - match: cudaStreamUpdateCaptureDependencies($stream, $nodes, $edges, $count, $flags)
    finding: graph-edge-data
  - match: cudaStreamUpdateCaptureDependencies_v2($stream, $nodes, $edges, $count, $flags)
    where: {edges: null-pointer}
    to: hipStreamUpdateCaptureDependencies($stream, $nodes, $count, $flags)
  - match: cudaStreamGetCaptureInfo($stream, $status, $id, $graph, $nodes, $edges, $count)
    where: {edges: null-pointer}
    to: hipStreamGetCaptureInfo_v2($stream, $status, $id, $graph, $nodes, $count)
  - match: cudaStreamGetCaptureInfo($stream, $status, $id, $graph, $nodes, $edges, $count)
    finding: graph-edge-data
  - match: cudaStreamGetCaptureInfo_v3($stream, $status, $id, $graph, $nodes, $edges, $count)
    where: {edges: null-pointer}
    to: hipStreamGetCaptureInfo_v2($stream, $status, $id, $graph, $nodes, $count)
  - match: cudaStreamUpdateCaptureDependencies($stream, $nodes, nullptr, $count)
    to: hipStreamUpdateCaptureDependencies($stream, $nodes, $count)
  - match: cudaStreamUpdateCaptureDependencies($stream, $nodes, NULL, $count)
    to: hipStreamUpdateCaptureDependencies($stream, $nodes, $count)

  # Features that HIP cannot be asked about, and has no way to use
  - &absent
    match: cudaDeviceGetAttribute($value, cudaDevAttrCanFlushRemoteWrites, $device)
    to: porter_feature_absent($value, $device)
    include: porter_support/host.h
    finding: feature-absent
  - match: cudaDeviceGetAttribute($value, cudaDevAttrClusterLaunch, $device)
    <<: *absent
  - match: cudaDeviceGetAttribute($value, cudaDevAttrD3D12CigSupported, $device)
    <<: *absent
  - match: cudaDeviceGetAttribute($value, cudaDevAttrDeferredMappingCudaArraySupported, $device)
    <<: *absent
  - match: cudaDeviceGetAttribute($value, cudaDevAttrHostMemoryPoolsSupported, $device)
    <<: *absent
  - match: cudaDeviceGetAttribute($value, cudaDevAttrHostNumaMemoryPoolsSupported, $device)
    <<: *absent
  - match: cudaDeviceGetAttribute($value, cudaDevAttrHostNumaMultinodeIpcSupported, $device)
    <<: *absent
  - match: cudaDeviceGetAttribute($value, cudaDevAttrHostRegisterReadOnlySupported, $device)
    <<: *absent
  - match: cudaDeviceGetAttribute($value, cudaDevAttrMaxTimelineSemaphoreInteropSupported, $device)
    <<: *absent
  - match: cudaDeviceGetAttribute($value, cudaDevAttrMpsEnabled, $device)
    <<: *absent
  - match: cudaDeviceGetAttribute($value, cudaDevAttrSparseCudaArraySupported, $device)
    <<: *absent
  - match: cudaDeviceGetAttribute($value, cudaDevAttrTccDriver, $device)
    <<: *absent
  - match: cudaDeviceGetAttribute($value, cudaDevAttrTimelineSemaphoreInteropSupported, $device)
    <<: *absent
  - match: cudaDeviceGetAttribute($value, cudaDevAttrVulkanCigSupported, $device)
    <<: *absent

rename:
  CUDA_API_PER_THREAD_DEFAULT_STREAM: HIP_API_PER_THREAD_DEFAULT_STREAM
  cudaStreamGetCaptureInfo: hipStreamGetCaptureInfo_v2

groups:
  - include: porter_support/last_error.h
    rename: {cudaGetLastError: hipGetLastError, cudaPeekAtLastError: hipPeekAtLastError}
  - include: porter_support/host.h
    rename:
      CUDARTAPI: PORTER_API_CALL
      CUDARTAPI_CDECL: PORTER_API_CALL
      CUDART_CB: PORTER_API_CALL
      cudaCtxResetPersistingL2Cache: porter_reset_persisting_l2
      cudaInitDevice: porter_init_device
      cudaInitDeviceFlagsAreValid: porter_init_device_flags_are_valid
      cudaLimitDevRuntimePendingLaunchCount: porter_limit_pending_launches
      cudaLimitDevRuntimeSyncDepth: porter_limit_sync_depth
      cudaLimitMaxL2FetchGranularity: porter_limit_l2_fetch_granularity
      cudaLimitPersistingL2CacheSize: porter_limit_persisting_l2_size
      cudaSharedmemCarveoutDefault: porter_carveout_default
      cudaSharedmemCarveoutMaxL1: porter_carveout_max_l1
      cudaSharedmemCarveoutMaxShared: porter_carveout_max_shared
  - include: porter_support/host.h
    finding: device-limit
    rename:
      cudaDeviceGetLimit: porter_device_get_limit
      cudaDeviceSetLimit: porter_device_set_limit
      cudaThreadGetLimit: porter_device_get_limit
      cudaThreadSetLimit: porter_device_set_limit
  - include: porter_support/host.h
    finding: profiler-range
    rename: {cudaProfilerStart: porter_profiler_start, cudaProfilerStop: porter_profiler_stop}

  - include: porter_support/kernels.h
    rename:
      cudaFuncGetAttributes: porter_func_get_attributes
      cudaFuncSetAttribute: porter_func_set_attribute
      cudaFuncSetCacheConfig: porter_func_set_cache_config
      cudaFuncSetSharedMemConfig: porter_func_set_shared_mem_config
      cudaLaunchKernel: porter_launch_kernel

  - include: porter_support/mem_location.h
    rename:
      cudaMemAdvise: porter_mem_advise
      cudaMemAdvise_v2: porter_mem_advise
      cudaMemLocationTypeHost: porter_mem_location_host
      cudaMemPrefetchAsync: porter_mem_prefetch
      cudaMemPrefetchAsync_v2: porter_mem_prefetch
  - include: porter_support/mem_location.h
    finding: numa-location
    rename:
      cudaMemLocationTypeHostNuma: porter_mem_location_host_numa
      cudaMemLocationTypeHostNumaCurrent: porter_mem_location_host_numa_current

  - include: porter_support/volume_copies.h
    rename:
      cudaGraphAddMemcpyNode: porter_add_memcpy_node
      cudaGraphExecMemcpyNodeSetParams: porter_set_exec_memcpy_node
      cudaGraphMemcpyNodeSetParams: porter_set_memcpy_node
      cudaMemcpy3DPeer: porter_memcpy_3d_peer
      cudaMemcpy3DPeerAsync: porter_memcpy_3d_peer_async
      cudaMemcpy3DPeerParms: porter_memcpy_3d_peer_params

  - include: porter_support/graphs.h
    rename:
      cudaGraphAddKernelNode: porter_add_kernel_node
      cudaGraphAddMemsetNode: porter_add_memset_node
      cudaGraphExecKernelNodeSetParams: porter_kernel_node_exec_set
      cudaGraphExecMemsetNodeSetParams: porter_memset_node_exec_set
      cudaGraphExecUpdateResultInfo: porter_graph_update_info
      cudaGraphExecUpdateResultInfo_st: porter_graph_update_info
      cudaGraphKernelNodeGetParams: porter_kernel_node_get
      cudaGraphKernelNodeSetParams: porter_kernel_node_set
      cudaGraphMemsetNodeGetParams: porter_memset_node_get
      cudaGraphMemsetNodeSetParams: porter_memset_node_set
      cudaKernelNodeParams: porter_kernel_params
      cudaMemsetParams: porter_memset_params
  - finding: field-order
    rename:
      cudaGraphInstantiateParams: hipGraphInstantiateParams
      cudaGraphInstantiateParams_st: hipGraphInstantiateParams
      cudaKernelNodeParamsV2: hipKernelNodeParams
      cudaMemsetParamsV2: hipMemsetParams

  - include: porter_support/launch_config.h
    rename:
      cudaAccessPolicyWindow: porter_access_policy_window
      cudaClusterSchedulingPolicy: porter_cluster_policy
      cudaClusterSchedulingPolicyDefault: porter_cluster_policy_default
      cudaClusterSchedulingPolicyLoadBalancing: porter_cluster_policy_balance
      cudaClusterSchedulingPolicySpread: porter_cluster_policy_spread
      cudaGridDependencySynchronize: porter_launches_never_overlap
      cudaGraphKernelNodeGetAttribute: porter_kernel_node_get_attribute
      cudaGraphKernelNodeSetAttribute: porter_kernel_node_set_attribute
      cudaKernelNodeAttrID: porter_attribute_id
      cudaKernelNodeAttrValue: porter_attribute_value
      cudaKernelNodeAttributeCooperative: porter_attribute_cooperative
      cudaLaunchAttribute: porter_launch_attribute
      cudaLaunchAttributeCooperative: porter_attribute_cooperative
      cudaLaunchAttributeID: porter_attribute_id
      cudaLaunchAttributeIgnore: porter_attribute_ignore
      cudaLaunchAttributeValue: porter_attribute_value
      cudaLaunchAttribute_st: porter_launch_attribute
      cudaLaunchConfig_st: porter_launch_config
      cudaLaunchConfig_t: porter_launch_config
      cudaLaunchKernelEx: porter_launch_kernel_ex
      cudaLaunchKernelExC: porter_launch_with_config
      cudaLaunchMemSyncDomain: porter_sync_domain
      cudaLaunchMemSyncDomainDefault: porter_sync_domain_default
      cudaLaunchMemSyncDomainMap: porter_sync_domain_map
      cudaLaunchMemSyncDomainMap_st: porter_sync_domain_map
      cudaLaunchMemSyncDomainRemote: porter_sync_domain_remote
      cudaStreamAttrID: porter_attribute_id
      cudaStreamAttrValue: porter_attribute_value
      cudaStreamAttributePriority: porter_attribute_priority
      cudaStreamGetAttribute: porter_stream_get_attribute
      cudaStreamSetAttribute: porter_stream_set_attribute
      cudaSyncPolicyAuto: porter_sync_policy_auto
      cudaSyncPolicyBlockingSync: porter_sync_policy_blocking
      cudaSyncPolicySpin: porter_sync_policy_spin
      cudaSyncPolicyYield: porter_sync_policy_yield
      cudaSynchronizationPolicy: porter_sync_policy
      cudaTriggerProgrammaticLaunchCompletion: porter_launches_never_overlap
  - include: porter_support/launch_config.h
    finding: launch-hint
    rename:
      cudaKernelNodeAttributeAccessPolicyWindow: porter_attribute_access_policy_window
      cudaKernelNodeAttributeClusterSchedulingPolicyPreference: porter_attribute_cluster_scheduling
      cudaKernelNodeAttributeMemSyncDomain: porter_attribute_mem_sync_domain
      cudaKernelNodeAttributeMemSyncDomainMap: porter_attribute_mem_sync_domain_map
      cudaKernelNodeAttributePreferredSharedMemoryCarveout: porter_attribute_shared_carveout
      cudaKernelNodeAttributePriority: porter_attribute_priority
      cudaLaunchAttributeAccessPolicyWindow: porter_attribute_access_policy_window
      cudaLaunchAttributeClusterSchedulingPolicyPreference: porter_attribute_cluster_scheduling
      cudaLaunchAttributeMemSyncDomain: porter_attribute_mem_sync_domain
      cudaLaunchAttributeMemSyncDomainMap: porter_attribute_mem_sync_domain_map
      cudaLaunchAttributePreferredSharedMemoryCarveout: porter_attribute_shared_carveout
      cudaLaunchAttributePriority: porter_attribute_priority
      cudaLaunchAttributeProgrammaticStreamSerialization: porter_attribute_programmatic_serialization
      cudaLaunchAttributeSynchronizationPolicy: porter_attribute_synchronization_policy
      cudaStreamAttributeAccessPolicyWindow: porter_attribute_access_policy_window
      cudaStreamAttributeMemSyncDomain: porter_attribute_mem_sync_domain
      cudaStreamAttributeMemSyncDomainMap: porter_attribute_mem_sync_domain_map
      cudaStreamAttributeSynchronizationPolicy: porter_attribute_synchronization_policy
  - include: porter_support/launch_config.h
    finding: cluster
    rename:
      cudaKernelNodeAttributeClusterDimension: porter_attribute_cluster_dimension
      cudaLaunchAttributeClusterDimension: porter_attribute_cluster_dimension

  - include: porter_support/gl_interop.h
    finding: no-graphics
    unless: graphics
    rename:
      cudaGLRegisterBufferObject: porter_gl_register_buffer
      cudaGraphicsGLRegisterBuffer: hipGraphicsGLRegisterBuffer
      cudaGraphicsGLRegisterImage: hipGraphicsGLRegisterImage
  - include: porter_support/gl_interop.h
    rename:
      cudaGLGetDevices: hipGLGetDevices
      cudaGLMapBufferObject: porter_gl_map_buffer
      cudaGLMapBufferObjectAsync: porter_gl_map_buffer
      cudaGLUnmapBufferObject: porter_gl_unmap_buffer
      cudaGLUnmapBufferObjectAsync: porter_gl_unmap_buffer
      cudaGLUnregisterBufferObject: porter_gl_unregister_buffer
      cudaGLDeviceList: hipGLDeviceList
      cudaGLDeviceListAll: hipGLDeviceListAll
      cudaGLDeviceListCurrentFrame: hipGLDeviceListCurrentFrame
      cudaGLDeviceListNextFrame: hipGLDeviceListNextFrame
      cudaGraphicsResourceSetMapFlags: porter_graphics_set_map_flags

  - include: porter_support/pretended_gpu.h
    rename: {cudaDriverGetVersion: porter_get_version, cudaRuntimeGetVersion: porter_get_version}
  - finding: refused-at-run-time
    rename:
      cudaDevAttrSingleToDoublePrecisionPerfRatio: hipDeviceAttributeSingleToDoublePrecisionPerfRatio
      cudaGraphInstantiateFlagDeviceLaunch: hipGraphInstantiateFlagDeviceLaunch
      cudaGraphInstantiateFlagUpload: hipGraphInstantiateFlagUpload
      cudaHostRegisterIoMemory: hipHostRegisterIoMemory
      cudaImportExternalSemaphore: hipImportExternalSemaphore
      cudaSetValidDevices: hipSetValidDevices
  - rename: {CUDA_R_8F_E4M3: HIP_R_8F_E4M3, CUDA_R_8F_E5M2: HIP_R_8F_E5M2}
    severity: blocker
    unless: ocp-fp8
    why: The libraries on gfx942 take only the FNUZ formats of fp8, whose exponent has another bias.
    advice: On gfx942, convert the data and pass HIP_R_8F_E4M3_FNUZ or HIP_R_8F_E5M2_FNUZ. For gfx950 or gfx1201, pass --arch.

  - include: porter_support/errors.h
    rename: {cudaErrorInvalidFilterSetting: porter_error_invalid_filter_setting}
  - include: porter_support/errors.h
    finding: foreign-status
    rename:
      cudaErrorAddressOfConstant: porter_error_address_of_constant
      cudaErrorApiFailureBase: porter_error_api_failure_base
      cudaErrorCallRequiresNewerDriver: porter_error_call_requires_newer_driver
      cudaErrorCdpNotSupported: porter_error_cdp_not_supported
      cudaErrorCdpVersionMismatch: porter_error_cdp_version_mismatch
      cudaErrorCompatNotSupportedOnDevice: porter_error_compat_not_supported_on_device
      cudaErrorContained: porter_error_contained
      cudaErrorDeviceNotLicensed: porter_error_device_not_licensed
      cudaErrorDevicesUnavailable: porter_error_devices_unavailable
      cudaErrorDuplicateSurfaceName: porter_error_duplicate_surface_name
      cudaErrorDuplicateTextureName: porter_error_duplicate_texture_name
      cudaErrorDuplicateVariableName: porter_error_duplicate_variable_name
      cudaErrorExternalDevice: porter_error_external_device
      cudaErrorFunctionNotLoaded: porter_error_function_not_loaded
      cudaErrorHardwareStackError: porter_error_hardware_stack_error
      cudaErrorIllegalInstruction: porter_error_illegal_instruction
      cudaErrorIncompatibleDriverContext: porter_error_incompatible_driver_context
      cudaErrorInvalidAddressSpace: porter_error_invalid_address_space
      cudaErrorInvalidClusterSize: porter_error_invalid_cluster_size
      cudaErrorInvalidHostPointer: porter_error_invalid_host_pointer
      cudaErrorInvalidNormSetting: porter_error_invalid_norm_setting
      cudaErrorInvalidPc: porter_error_invalid_pc
      cudaErrorInvalidResourceConfiguration: porter_error_invalid_resource_configuration
      cudaErrorInvalidResourceType: porter_error_invalid_resource_type
      cudaErrorInvalidSurface: porter_error_invalid_surface
      cudaErrorInvalidTextureBinding: porter_error_invalid_texture_binding
      cudaErrorJitCompilationDisabled: porter_error_jit_compilation_disabled
      cudaErrorJitCompilerNotFound: porter_error_jit_compiler_not_found
      cudaErrorLaunchFileScopedSurf: porter_error_launch_file_scoped_surf
      cudaErrorLaunchFileScopedTex: porter_error_launch_file_scoped_tex
      cudaErrorLaunchIncompatibleTexturing: porter_error_launch_incompatible_texturing
      cudaErrorLaunchMaxDepthExceeded: porter_error_launch_max_depth_exceeded
      cudaErrorLaunchPendingCountExceeded: porter_error_launch_pending_count_exceeded
      cudaErrorLossyQuery: porter_error_lossy_query
      cudaErrorMemoryValueTooLarge: porter_error_memory_value_too_large
      cudaErrorMisalignedAddress: porter_error_misaligned_address
      cudaErrorMixedDeviceExecution: porter_error_mixed_device_execution
      cudaErrorMpsClientTerminated: porter_error_mps_client_terminated
      cudaErrorMpsConnectionFailed: porter_error_mps_connection_failed
      cudaErrorMpsMaxClientsReached: porter_error_mps_max_clients_reached
      cudaErrorMpsMaxConnectionsReached: porter_error_mps_max_connections_reached
      cudaErrorMpsRpcFailure: porter_error_mps_rpc_failure
      cudaErrorMpsServerNotReady: porter_error_mps_server_not_ready
      cudaErrorNotPermitted: porter_error_not_permitted
      cudaErrorNotYetImplemented: porter_error_not_yet_implemented
      cudaErrorNvlinkUncorrectable: porter_error_nvlink_uncorrectable
      cudaErrorSoftwareValidityNotEstablished: porter_error_software_validity_not_established
      cudaErrorStartupFailure: porter_error_startup_failure
      cudaErrorStubLibrary: porter_error_stub_library
      cudaErrorSyncDepthExceeded: porter_error_sync_depth_exceeded
      cudaErrorSynchronizationError: porter_error_synchronization_error
      cudaErrorSystemDriverMismatch: porter_error_system_driver_mismatch
      cudaErrorSystemNotReady: porter_error_system_not_ready
      cudaErrorTensorMemoryLeak: porter_error_tensor_memory_leak
      cudaErrorTextureFetchFailed: porter_error_texture_fetch_failed
      cudaErrorTextureNotBound: porter_error_texture_not_bound
      cudaErrorTimeout: porter_error_timeout
      cudaErrorTooManyPeers: porter_error_too_many_peers
      cudaErrorUnsupportedDevSideSync: porter_error_unsupported_dev_side_sync
      cudaErrorUnsupportedExecAffinity: porter_error_unsupported_exec_affinity
      cudaErrorUnsupportedPtxVersion: porter_error_unsupported_ptx_version

patterns:
  - match: [$node.copyParams.srcArray, $node.copyParams.dstArray]
    where: {node: cudaMemcpyNodeParams}
    why: HIP would take the port's array for one of its own.
    advice: Add the node with cudaGraphAddMemcpyNode.

members:
  # HIP's field says whether the host can reach device memory. Addresses are always unified.
  - {of: [cudaDeviceProp], names: [unifiedAddressing], to: "1"}
  - of: [cudaDeviceProp]
    rename:
      deferredMappingCudaArraySupported: deferredMappingHipArraySupported
      # HIP 6 fills the field of the same name with the whole device's shared memory.
      sharedMemPerMultiprocessor: maxSharedMemoryPerMultiProcessor
      sparseCudaArraySupported: sparseHipArraySupported
  - of: [cudaDeviceProp]
    names: [deviceNumaConfig, deviceNumaId, gpuPciDeviceID, gpuPciSubsystemID, hostNumaId,
            hostNumaMultinodeIpcSupported, mpsEnabled]
    finding: missing-field
    advice: Read it from the device's folder under /sys/bus/pci/devices, or drop it.
  - of: [cudaDeviceProp]
    names: [singleToDoublePrecisionPerfRatio]
    why: HIP 6 sets this property to 0 on every GPU.
    advice: Do not divide by it or check a size against it.
  - of: [cudaFuncAttributes]
    names: [clusterDimMustBeSet, clusterSchedulingPolicyPreference, nonPortableClusterSizeAllowed,
            requiredClusterDepth, requiredClusterHeight, requiredClusterWidth]
    finding: cluster
  - of: [cudaChildGraphNodeParams, CUDA_CHILD_GRAPH_NODE_PARAMS]
    names: [ownership]
    finding: missing-field
  - of: [cudaGraphNodeParams, CUgraphNodeParams]
    names: [conditional]
    finding: missing-field
    why: HIP graphs have no conditional nodes.
    advice: Copy the condition to the host, and launch the body as a graph of its own.
  - of: [cudaMemPoolProps, CUmemPoolProps]
    names: [usage]
    finding: missing-field

language:
  # Enumerations whose members have other values in HIP.
  renumbered: [cudaDeviceAttr, cudaDeviceP2PAttr, CUdevice_attribute, CUdevice_P2PAttribute,
               CUmemorytype]

findings:
  renumbered-enum:
    title: An enumeration that HIP numbers differently is used as a number
    severity: blocker
    why: The same number means another member in HIP, or none.
    advice: Compare with the members, and choose among them, by name.
  device-limit:
    title: HIP has no such limit
    severity: note
    why: >-
      Only the stack and heap sizes exist. Setting another limit does nothing in the port, and it
      reads as 0. Device printf has no buffer that fills up.
    advice: Nothing, unless the program depends on the value it reads back.
  profiler-range:
    title: The program starts and stops the profiler
    severity: note
    why: HIP's calls for this fail, so the port's do nothing and the whole run is profiled.
    advice: Mark the region with a ROCTx range, and filter on it.
  numa-location:
    title: Memory is placed on a NUMA node
    severity: review
    why: HIP 6 prefetches to the host as a whole, and refuses pools and mappings on a host node.
    advice: Bind the process with numactl, or allocate with hipHostMallocNumaUser.
  launch-hint:
    title: A scheduling or cache hint is ignored
    severity: note
    why: The attribute tunes NVIDIA's scheduler or cache. The port ignores it, and results do not change.
    advice: Measure the kernel. For priority, create the stream with hipStreamCreateWithPriority.
  field-order:
    title: HIP orders this structure's fields differently
    severity: blocker
    why: A braced initialiser without field names fills other fields than it did.
    advice: Assign the fields by name.
  missing-field:
    title: HIP's structure has no such field
    severity: blocker
    why: The feature behind the field is NVIDIA's.
    advice: Remove the access.
  no-graphics:
    title: Instinct GPUs share nothing with OpenGL
    severity: review
    why: The call returns an error on an Instinct GPU, which cannot draw. It works on a Radeon.
    advice: Name your Radeon with --arch, or copy the data to OpenGL through the host.
  refused-at-run-time:
    title: HIP declares this but refuses it
    severity: blocker
    why: On Linux, HIP 6 returns an error for it.
    advice: If the program goes on when the call fails, ignore this finding.
  feature-absent:
    title: The program asks for a feature that HIP lacks
    severity: note
    why: HIP has no such query. The port answers 0, so the program takes its fallback.
    advice: Check that there is a fallback.
  graph-edge-data:
    title: Graph edges carry data
    severity: blocker
    why: HIP's edges are all full dependencies, and its calls take no edge data.
    advice: Pass a null pointer for the edge data, and port again.
  foreign-status:
    title: HIP never returns this status
    severity: note
    why: The port gives the name a value of its own, so a test for it compiles and never holds.
    advice: If the program recovers from this error, test for the one that HIP returns in its place.
