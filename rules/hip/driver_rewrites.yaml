# Driver calls whose HIP counterpart has another shape, or needs a support header.
version: 1
library: CUDA driver

calls:
  # Contexts
  - match: cuCtxCreate($context, $params, $flags, $device)
    to: porter_ctx_create_with($context, $params, $flags, $device)
    include: porter_support/contexts.h
    finding: shared-context
  - match: cuCtxSetLimit(CU_LIMIT_STACK_SIZE, $bytes)
    to: hipDeviceSetLimit(hipLimitStackSize, $bytes)
  - match: cuCtxSetLimit(CU_LIMIT_MALLOC_HEAP_SIZE, $bytes)
    to: hipDeviceSetLimit(hipLimitMallocHeapSize, $bytes)

  # Memory. HIP 6 takes the host side of an upload as a pointer to non-const.
  - match: cuMemAllocHost($memory, $bytes)
    to: hipHostMalloc($memory, $bytes, hipHostMallocDefault)
  - match: cuMemAllocHost_v2($memory, $bytes)
    to: hipHostMalloc($memory, $bytes, hipHostMallocDefault)
  - match: cuMemcpyHtoD($to, $from, $bytes)
    to: hipMemcpy($to, $from, $bytes, hipMemcpyHostToDevice)
  - match: cuMemcpyHtoD_v2($to, $from, $bytes)
    to: hipMemcpy($to, $from, $bytes, hipMemcpyHostToDevice)
  - match: cuMemcpyHtoDAsync($to, $from, $bytes, $stream)
    to: hipMemcpyAsync($to, $from, $bytes, hipMemcpyHostToDevice, $stream)
  - match: cuMemcpyHtoDAsync_v2($to, $from, $bytes, $stream)
    to: hipMemcpyAsync($to, $from, $bytes, hipMemcpyHostToDevice, $stream)
  - match: cuMemcpy($to, $from, $bytes)
    to: hipMemcpy($to, $from, $bytes, hipMemcpyDefault)
  - match: cuMemcpyAsync($to, $from, $bytes, $stream)
    to: hipMemcpyAsync($to, $from, $bytes, hipMemcpyDefault, $stream)
  - match: cuMemcpyPeer($to, $to_context, $from, $from_context, $bytes)
    to: hipMemcpy($to, $from, $bytes, hipMemcpyDefault)
  - match: cuMemcpyPeerAsync($to, $to_context, $from, $from_context, $bytes, $stream)
    to: hipMemcpyAsync($to, $from, $bytes, hipMemcpyDefault, $stream)
  - match: cuMemPrefetchAsync($memory, $bytes, $device, $stream)
    to: hipMemPrefetchAsync($memory, $bytes, $device, $stream)
  - match: cuStreamWaitValue32($stream, $address, $value, $flags)
    to: hipStreamWaitValue32($stream, $address, $value, $flags, UINT32_MAX)
    finding: signal-memory
  - match: cuStreamWaitValue64($stream, $address, $value, $flags)
    to: hipStreamWaitValue64($stream, $address, $value, $flags, UINT64_MAX)
    finding: signal-memory
  - match: cuStreamWaitValue32_v2($stream, $address, $value, $flags)
    to: hipStreamWaitValue32($stream, $address, $value, $flags, UINT32_MAX)
    finding: signal-memory
  - match: cuStreamWaitValue64_v2($stream, $address, $value, $flags)
    to: hipStreamWaitValue64($stream, $address, $value, $flags, UINT64_MAX)
    finding: signal-memory

  # Modules and kernels
  - match: cuLibraryLoadData($library, $code, $jit, $jit_values, $jit_count, $options, $values, $count)
    to: hipModuleLoadData($library, $code)
    finding: code-object
    advice: &load-per-device >-
      Build the code with hipcc --genco. Load it once for each device, since a module belongs to one.
  - match: cuLibraryLoadFromFile($library, $file, $jit, $jit_values, $jit_count, $options, $values, $count)
    to: hipModuleLoad($library, $file)
    finding: code-object
    advice: *load-per-device
  - match: cuKernelGetAttribute($value, $attribute, $kernel, $device)
    to: hipFuncGetAttribute($value, $attribute, $kernel)
  - match: cuKernelSetAttribute($attribute, $value, $kernel, $device)
    to: porter_module_func_set_attribute($kernel, $attribute, $value)
    include: porter_support/modules.h
  - match: cuOccupancyMaxPotentialBlockSize($grid, $block, $kernel, $sizer, $shared, $limit)
    where: {sizer: null-pointer}
    to: hipModuleOccupancyMaxPotentialBlockSize($grid, $block, $kernel, $shared, $limit)
  - match: cuOccupancyMaxPotentialBlockSizeWithFlags($grid, $block, $kernel, $sizer, $shared, $limit, $flags)
    where: {sizer: null-pointer}
    to: hipModuleOccupancyMaxPotentialBlockSizeWithFlags($grid, $block, $kernel, $shared, $limit, $flags)

  # Graphs. HIP's 64-bit results are unsigned long long, which uint64_t is not on Linux.
  - match: cuGraphInstantiate($exec, $graph, $flags)
    to: hipGraphInstantiateWithFlags($exec, $graph, $flags)
  - match: cuGraphExecUpdate($exec, $graph, $info)
    to: porter_graph_exec_update($exec, $graph, $info)
    include: porter_support/graphs.h
  - match: cuGraphKernelNodeCopyAttributes($to, $from)
    to: hipGraphKernelNodeCopyAttributes($from, $to)
  - match: cuGraphBatchMemOpNodeSetParams($node, $params)
    to: hipGraphBatchMemOpNodeSetParams($node, (hipBatchMemOpNodeParams*)$params)
  - match: cuGraphExecGetFlags($exec, $flags)
    to: hipGraphExecGetFlags($exec, (unsigned long long*)$flags)
  - match: cuGraphAddMemsetNode($node, $graph, $after, $count, $params, $context)
    to: porter_add_memset_node($node, $graph, $after, $count, $params)
    include: porter_support/graphs.h
  - match: cuGraphExecMemsetNodeSetParams($exec, $node, $params, $context)
    to: porter_memset_node_exec_set($exec, $node, $params)
    include: porter_support/graphs.h
  - match: cuGraphAddMemcpyNode($node, $graph, $after, $count, $params, $context)
    to: porter_driver_add_copy_node($node, $graph, $after, $count, $params, porter_ctx_native($context))
    include: [porter_support/contexts.h, porter_support/driver_arrays.h]
  - match: cuGraphExecMemcpyNodeSetParams($exec, $node, $params, $context)
    to: porter_driver_set_exec_copy_node($exec, $node, $params, porter_ctx_native($context))
    include: [porter_support/contexts.h, porter_support/driver_arrays.h]
  - match: cuStreamGetCaptureInfo($stream, $status, $id)
    to: hipStreamGetCaptureInfo($stream, $status, (unsigned long long*)$id)
  - match: cuStreamGetCaptureInfo($stream, $status, $id, $graph, $nodes, $count)
    to: hipStreamGetCaptureInfo_v2($stream, $status, (unsigned long long*)$id, $graph, $nodes, $count)
  - match: cuStreamGetCaptureInfo_v2($stream, $status, $id, $graph, $nodes, $count)
    to: hipStreamGetCaptureInfo_v2($stream, $status, (unsigned long long*)$id, $graph, $nodes, $count)

  # CUDA 13 adds edge data, which the _v2 and _v3 calls of CUDA 12 have too.
  - match: cuGraphAddDependencies($graph, $from, $to, $edges, $count)
    where: {edges: null-pointer}
    to: hipGraphAddDependencies($graph, $from, $to, $count)
  - match: cuGraphAddDependencies($graph, $from, $to, $edges, $count)
    finding: graph-edge-data
  - match: cuGraphAddDependencies_v2($graph, $from, $to, $edges, $count)
    where: {edges: null-pointer}
    to: hipGraphAddDependencies($graph, $from, $to, $count)
  - match: cuGraphRemoveDependencies($graph, $from, $to, $edges, $count)
    where: {edges: null-pointer}
    to: hipGraphRemoveDependencies($graph, $from, $to, $count)
  - match: cuGraphRemoveDependencies($graph, $from, $to, $edges, $count)
    finding: graph-edge-data
  - match: cuGraphRemoveDependencies_v2($graph, $from, $to, $edges, $count)
    where: {edges: null-pointer}
    to: hipGraphRemoveDependencies($graph, $from, $to, $count)
  - match: cuGraphGetEdges($graph, $from, $to, $edges, $count)
    where: {edges: null-pointer}
    to: hipGraphGetEdges($graph, $from, $to, $count)
  - match: cuGraphGetEdges($graph, $from, $to, $edges, $count)
    finding: graph-edge-data
  - match: cuGraphGetEdges_v2($graph, $from, $to, $edges, $count)
    where: {edges: null-pointer}
    to: hipGraphGetEdges($graph, $from, $to, $count)
  - match: cuGraphNodeGetDependencies($node, $nodes, $edges, $count)
    where: {edges: null-pointer}
    to: hipGraphNodeGetDependencies($node, $nodes, $count)
  - match: cuGraphNodeGetDependencies($node, $nodes, $edges, $count)
    finding: graph-edge-data
  - match: cuGraphNodeGetDependencies_v2($node, $nodes, $edges, $count)
    where: {edges: null-pointer}
    to: hipGraphNodeGetDependencies($node, $nodes, $count)
  - match: cuGraphNodeGetDependentNodes($node, $nodes, $edges, $count)
    where: {edges: null-pointer}
    to: hipGraphNodeGetDependentNodes($node, $nodes, $count)
  - match: cuGraphNodeGetDependentNodes($node, $nodes, $edges, $count)
    finding: graph-edge-data
  - match: cuGraphNodeGetDependentNodes_v2($node, $nodes, $edges, $count)
    where: {edges: null-pointer}
    to: hipGraphNodeGetDependentNodes($node, $nodes, $count)
  - match: cuStreamUpdateCaptureDependencies($stream, $nodes, $edges, $count, $flags)
    where: {edges: null-pointer}
    to: hipStreamUpdateCaptureDependencies($stream, $nodes, $count, $flags)
  - match: cuStreamUpdateCaptureDependencies($stream, $nodes, $edges, $count, $flags)
    finding: graph-edge-data
  - match: cuStreamUpdateCaptureDependencies_v2($stream, $nodes, $edges, $count, $flags)
    where: {edges: null-pointer}
    to: hipStreamUpdateCaptureDependencies($stream, $nodes, $count, $flags)
  - match: cuStreamGetCaptureInfo($stream, $status, $id, $graph, $nodes, $edges, $count)
    where: {edges: null-pointer}
    to: hipStreamGetCaptureInfo_v2($stream, $status, (unsigned long long*)$id, $graph, $nodes, $count)
  - match: cuStreamGetCaptureInfo($stream, $status, $id, $graph, $nodes, $edges, $count)
    finding: graph-edge-data
  - match: cuStreamGetCaptureInfo_v3($stream, $status, $id, $graph, $nodes, $edges, $count)
    where: {edges: null-pointer}
    to: hipStreamGetCaptureInfo_v2($stream, $status, (unsigned long long*)$id, $graph, $nodes, $count)

  # Features that HIP cannot be asked about, and has no way to use
  - &absent
    match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES, $device)
    to: porter_feature_absent($value, $device)
    include: porter_support/host.h
    finding: feature-absent
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR, $device)
    <<: *absent
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH, $device)
    <<: *absent
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED, $device)
    <<: *absent
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED, $device)
    <<: *absent
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED, $device)
    <<: *absent
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED, $device)
    <<: *absent
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED, $device)
    <<: *absent
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED, $device)
    <<: *absent
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED, $device)
    <<: *absent
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED, $device)
    <<: *absent
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED, $device)
    <<: *absent
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED, $device)
    <<: *absent
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED, $device)
    <<: *absent
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED, $device)
    <<: *absent
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_MPS_ENABLED, $device)
    <<: *absent
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED, $device)
    <<: *absent
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED, $device)
    <<: *absent
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED, $device)
    <<: *absent
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_TCC_DRIVER, $device)
    <<: *absent
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED, $device)
    <<: *absent
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED, $device)
    <<: *absent
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS, $device)
    <<: *absent
  - match: cuDeviceGetAttribute($value, CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED, $device)
    <<: *absent

groups:
  - include: porter_support/host.h
    rename:
      CUDAAPI: PORTER_API_CALL
      CUDA_CB: PORTER_API_CALL
      CUctx_flags: porter_flags
      CUevent_flags: porter_flags
      CUevent_record_flags: porter_flags
      CUevent_wait_flags: porter_flags
      CUipcMem_flags: porter_flags
      CUmemAttach_flags: porter_flags
      CUoccupancy_flags: porter_flags
      CUstreamWaitValue_flags: porter_flags
      CUstream_flags: porter_flags
      CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT: porter_limit_pending_launches
      CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH: porter_limit_sync_depth
      CU_LIMIT_MAX_L2_FETCH_GRANULARITY: porter_limit_l2_fetch_granularity
      CU_LIMIT_PERSISTING_L2_CACHE_SIZE: porter_limit_persisting_l2_size
      CU_SHAREDMEM_CARVEOUT_DEFAULT: porter_carveout_default
      CU_SHAREDMEM_CARVEOUT_MAX_L1: porter_carveout_max_l1
      CU_SHAREDMEM_CARVEOUT_MAX_SHARED: porter_carveout_max_shared
      cuCtxResetPersistingL2Cache: porter_reset_persisting_l2
  - include: porter_support/host.h
    finding: device-limit
    rename: {cuCtxGetLimit: porter_device_get_limit, cuCtxSetLimit: porter_device_set_limit}
  - include: porter_support/host.h
    finding: profiler-range
    rename: {cuProfilerStart: porter_profiler_start, cuProfilerStop: porter_profiler_stop}

  - include: porter_support/contexts.h
    finding: shared-context
    rename:
      cuCtxCreate: porter_ctx_create
      cuCtxCreate_v2: porter_ctx_create
      cuCtxCreate_v4: porter_ctx_create_with
      cuGLCtxCreate: porter_ctx_create
      cuGLCtxCreate_v2: porter_ctx_create
  - include: porter_support/contexts.h
    rename:
      CUctxCreateParams: porter_ctx_params
      CUctxCreateParams_st: porter_ctx_params
      cuCtxDestroy: porter_ctx_destroy
      cuCtxDestroy_v2: porter_ctx_destroy
      cuCtxDetach: porter_ctx_destroy
      cuCtxDisablePeerAccess: porter_ctx_disable_peer_access
      cuCtxEnablePeerAccess: porter_ctx_enable_peer_access
      cuCtxGetCurrent: porter_ctx_get_current
      cuCtxGetDevice_v2: porter_ctx_get_device
      cuCtxPopCurrent: porter_ctx_pop
      cuCtxPopCurrent_v2: porter_ctx_pop
      cuCtxPushCurrent: porter_ctx_push
      cuCtxPushCurrent_v2: porter_ctx_push
      cuCtxSetCurrent: porter_ctx_set_current
      cuCtxSynchronize_v2: porter_ctx_synchronize
      cuMemAlloc: porter_mem_alloc
      cuMemAlloc_v2: porter_mem_alloc
      cuMemAllocManaged: porter_mem_alloc_managed
      cuMemAllocPitch: porter_mem_alloc_pitch
      cuMemAllocPitch_v2: porter_mem_alloc_pitch
      cuDevicePrimaryCtxGetState: porter_primary_ctx_get_state
      cuDevicePrimaryCtxRelease: porter_primary_ctx_release
      cuDevicePrimaryCtxRelease_v2: porter_primary_ctx_release
      cuDevicePrimaryCtxReset: porter_primary_ctx_reset
      cuDevicePrimaryCtxReset_v2: porter_primary_ctx_reset
      cuDevicePrimaryCtxRetain: porter_primary_ctx_retain
      cuDevicePrimaryCtxSetFlags: porter_primary_ctx_set_flags
      cuDevicePrimaryCtxSetFlags_v2: porter_primary_ctx_set_flags
      cuStreamGetCtx: porter_stream_get_ctx

  - include: porter_support/mem_location.h
    rename:
      CU_MEM_LOCATION_TYPE_HOST: porter_mem_location_host
      cuMemAdvise: porter_mem_advise
      cuMemAdvise_v2: porter_mem_advise
      cuMemPrefetchAsync: porter_mem_prefetch
      cuMemPrefetchAsync_v2: porter_mem_prefetch
  - include: porter_support/mem_location.h
    finding: numa-location
    rename:
      CU_MEM_LOCATION_TYPE_HOST_NUMA: porter_mem_location_host_numa
      CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT: porter_mem_location_host_numa_current
  - include: porter_support/copies.h
    rename:
      cuMemsetD2D16: porter_memset_2d_16
      cuMemsetD2D16Async: porter_memset_2d_16_async
      cuMemsetD2D16_v2: porter_memset_2d_16
      cuMemsetD2D32: porter_memset_2d_32
      cuMemsetD2D32Async: porter_memset_2d_32_async
      cuMemsetD2D32_v2: porter_memset_2d_32

  - finding: code-object
    rename:
      cuLinkAddData: hipLinkAddData
      cuLinkAddData_v2: hipLinkAddData
      cuLinkAddFile: hipLinkAddFile
      cuLinkAddFile_v2: hipLinkAddFile
      cuModuleLoad: hipModuleLoad
      cuModuleLoadData: hipModuleLoadData
      cuModuleLoadDataEx: hipModuleLoadDataEx
      cuModuleLoadFatBinary: hipModuleLoadData
  - include: porter_support/modules.h
    rename:
      cuFuncSetAttribute: porter_module_func_set_attribute
      cuKernelGetFunction: porter_kernel_get_function
      cuLibraryGetModule: porter_library_get_module
  - include: porter_support/legacy_launch.h
    rename:
      cuFuncSetBlockShape: porter_func_set_block_shape
      cuFuncSetSharedSize: porter_func_set_shared_size
      cuLaunch: porter_launch_grid
      cuLaunchGrid: porter_launch_grid
      cuLaunchGridAsync: porter_launch_grid
      cuParamSetSize: porter_param_set_size
      cuParamSetf: porter_param_setf
      cuParamSeti: porter_param_seti
      cuParamSetv: porter_param_setv

  - include: porter_support/graphs.h
    rename:
      CUDA_KERNEL_NODE_PARAMS: porter_module_kernel_params
      CUDA_KERNEL_NODE_PARAMS_st: porter_module_kernel_params
      CUDA_KERNEL_NODE_PARAMS_v1: porter_module_kernel_params
      CUDA_KERNEL_NODE_PARAMS_v2: porter_module_kernel_params
      CUDA_KERNEL_NODE_PARAMS_v2_st: porter_module_kernel_params
      CUDA_MEMSET_NODE_PARAMS: porter_memset_params
      CUDA_MEMSET_NODE_PARAMS_st: porter_memset_params
      CUDA_MEMSET_NODE_PARAMS_v1: porter_memset_params
      CUgraphExecUpdateResultInfo: porter_graph_update_info
      CUgraphExecUpdateResultInfo_st: porter_graph_update_info
      CUgraphExecUpdateResultInfo_v1: porter_graph_update_info
      cuGraphAddKernelNode: porter_add_module_kernel_node
      cuGraphAddKernelNode_v2: porter_add_module_kernel_node
      cuGraphExecKernelNodeSetParams: porter_module_kernel_node_exec_set
      cuGraphExecKernelNodeSetParams_v2: porter_module_kernel_node_exec_set
      cuGraphExecUpdate_v2: porter_graph_exec_update
      cuGraphKernelNodeGetParams: porter_module_kernel_node_get
      cuGraphKernelNodeGetParams_v2: porter_module_kernel_node_get
      cuGraphKernelNodeSetParams: porter_module_kernel_node_set
      cuGraphKernelNodeSetParams_v2: porter_module_kernel_node_set
      cuGraphMemsetNodeGetParams: porter_memset_node_get
      cuGraphMemsetNodeSetParams: porter_memset_node_set
  - finding: field-order
    rename:
      CUDA_GRAPH_INSTANTIATE_PARAMS: hipGraphInstantiateParams
      CUDA_GRAPH_INSTANTIATE_PARAMS_st: hipGraphInstantiateParams

  - include: porter_support/launch_config.h
    rename:
      cuGraphKernelNodeGetAttribute: porter_kernel_node_get_attribute
      cuGraphKernelNodeSetAttribute: porter_kernel_node_set_attribute
      cuLaunchKernelEx: porter_module_launch_with_config
      cuStreamGetAttribute: porter_stream_get_attribute
      cuStreamSetAttribute: porter_stream_set_attribute
      CUlaunchConfig: porter_module_launch_config
      CUlaunchConfig_st: porter_module_launch_config
      CU_CLUSTER_SCHEDULING_POLICY_DEFAULT: porter_cluster_policy_default
      CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING: porter_cluster_policy_balance
      CU_CLUSTER_SCHEDULING_POLICY_SPREAD: porter_cluster_policy_spread
      CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE: porter_attribute_cooperative
      CU_LAUNCH_ATTRIBUTE_COOPERATIVE: porter_attribute_cooperative
      CU_LAUNCH_ATTRIBUTE_IGNORE: porter_attribute_ignore
      CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT: porter_sync_domain_default
      CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE: porter_sync_domain_remote
      CU_STREAM_ATTRIBUTE_PRIORITY: porter_attribute_priority
      CU_SYNC_POLICY_AUTO: porter_sync_policy_auto
      CU_SYNC_POLICY_BLOCKING_SYNC: porter_sync_policy_blocking
      CU_SYNC_POLICY_SPIN: porter_sync_policy_spin
      CU_SYNC_POLICY_YIELD: porter_sync_policy_yield
      CUaccessPolicyWindow: porter_access_policy_window
      CUaccessPolicyWindow_st: porter_access_policy_window
      CUaccessPolicyWindow_v1: porter_access_policy_window
      CUclusterSchedulingPolicy: porter_cluster_policy
      CUclusterSchedulingPolicy_enum: porter_cluster_policy
      CUkernelNodeAttrID: porter_attribute_id
      CUkernelNodeAttrValue: porter_attribute_value
      CUkernelNodeAttrValue_v1: porter_attribute_value
      CUlaunchAttribute: porter_launch_attribute
      CUlaunchAttributeID: porter_attribute_id
      CUlaunchAttributeID_enum: porter_attribute_id
      CUlaunchAttributeValue: porter_attribute_value
      CUlaunchAttributeValue_union: porter_attribute_value
      CUlaunchAttribute_st: porter_launch_attribute
      CUlaunchMemSyncDomain: porter_sync_domain
      CUlaunchMemSyncDomainMap: porter_sync_domain_map
      CUlaunchMemSyncDomainMap_st: porter_sync_domain_map
      CUlaunchMemSyncDomain_enum: porter_sync_domain
      CUstreamAttrID: porter_attribute_id
      CUstreamAttrValue: porter_attribute_value
      CUstreamAttrValue_v1: porter_attribute_value
      CUsynchronizationPolicy: porter_sync_policy
      CUsynchronizationPolicy_enum: porter_sync_policy
  - include: porter_support/launch_config.h
    finding: launch-hint
    rename:
      CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW: porter_attribute_access_policy_window
      CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: porter_attribute_cluster_scheduling
      CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN: porter_attribute_mem_sync_domain
      CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: porter_attribute_mem_sync_domain_map
      CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: porter_attribute_shared_carveout
      CU_KERNEL_NODE_ATTRIBUTE_PRIORITY: porter_attribute_priority
      CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW: porter_attribute_access_policy_window
      CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: porter_attribute_cluster_scheduling
      CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN: porter_attribute_mem_sync_domain
      CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: porter_attribute_mem_sync_domain_map
      CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: porter_attribute_shared_carveout
      CU_LAUNCH_ATTRIBUTE_PRIORITY: porter_attribute_priority
      CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION: porter_attribute_programmatic_serialization
      CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY: porter_attribute_synchronization_policy
      CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW: porter_attribute_access_policy_window
      CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN: porter_attribute_mem_sync_domain
      CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: porter_attribute_mem_sync_domain_map
      CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY: porter_attribute_synchronization_policy
  - include: porter_support/launch_config.h
    finding: cluster
    rename:
      CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION: porter_attribute_cluster_dimension
      CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION: porter_attribute_cluster_dimension

  - include: porter_support/gl_interop.h
    finding: no-graphics
    unless: graphics
    rename:
      cuGLRegisterBufferObject: porter_gl_register_buffer
      cuGraphicsGLRegisterBuffer: hipGraphicsGLRegisterBuffer
      cuGraphicsGLRegisterImage: hipGraphicsGLRegisterImage
  - include: porter_support/gl_interop.h
    rename:
      CUGLDeviceList: hipGLDeviceList
      CUGLDeviceList_enum: hipGLDeviceList
      CU_GL_DEVICE_LIST_ALL: hipGLDeviceListAll
      CU_GL_DEVICE_LIST_CURRENT_FRAME: hipGLDeviceListCurrentFrame
      CU_GL_DEVICE_LIST_NEXT_FRAME: hipGLDeviceListNextFrame
      cuGLGetDevices: hipGLGetDevices
      cuGLGetDevices_v2: hipGLGetDevices
      cuGLUnmapBufferObject: porter_gl_unmap_buffer
      cuGLUnmapBufferObjectAsync: porter_gl_unmap_buffer
      cuGLUnregisterBufferObject: porter_gl_unregister_buffer
      cuGraphicsResourceSetMapFlags: porter_graphics_set_map_flags
      cuGraphicsResourceSetMapFlags_v2: porter_graphics_set_map_flags

  - include: porter_support/pretended_gpu.h
    rename: {cuDriverGetVersion: porter_get_version}
  - finding: refused-at-run-time
    rename:
      CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH: hipGraphInstantiateFlagDeviceLaunch
      CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD: hipGraphInstantiateFlagUpload
      CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO: hipDeviceAttributeSingleToDoublePrecisionPerfRatio
      CU_JIT_INPUT_CUBIN: hipJitInputCubin
      CU_JIT_INPUT_FATBINARY: hipJitInputFatBinary
      CU_JIT_INPUT_LIBRARY: hipJitInputLibrary
      CU_JIT_INPUT_NVVM: hipJitInputNvvm
      CU_JIT_INPUT_OBJECT: hipJitInputObject
      CU_JIT_INPUT_PTX: hipJitInputPtx
      CU_MEMHOSTREGISTER_IOMEMORY: hipHostRegisterIoMemory
      CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES: HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES
      CU_POINTER_ATTRIBUTE_CONTEXT: HIP_POINTER_ATTRIBUTE_CONTEXT
      CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE: HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE
      CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE: HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE
      CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE: HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE
      CU_POINTER_ATTRIBUTE_P2P_TOKENS: HIP_POINTER_ATTRIBUTE_P2P_TOKENS
      CU_STREAM_MEM_OP_BARRIER: hipStreamMemOpBarrier
      CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES: hipStreamMemOpFlushRemoteWrites
      cuImportExternalSemaphore: hipImportExternalSemaphore

  - include: porter_support/errors.h
    finding: foreign-status
    rename:
      CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER: porter_error_call_requires_newer_driver
      CUDA_ERROR_CDP_NOT_SUPPORTED: porter_error_cdp_not_supported
      CUDA_ERROR_CDP_VERSION_MISMATCH: porter_error_cdp_version_mismatch
      CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE: porter_error_compat_not_supported_on_device
      CUDA_ERROR_CONTAINED: porter_error_contained
      CUDA_ERROR_DEVICE_NOT_LICENSED: porter_error_device_not_licensed
      CUDA_ERROR_DEVICE_UNAVAILABLE: porter_error_devices_unavailable
      CUDA_ERROR_EXTERNAL_DEVICE: porter_error_external_device
      CUDA_ERROR_FUNCTION_NOT_LOADED: porter_error_function_not_loaded
      CUDA_ERROR_HARDWARE_STACK_ERROR: porter_error_hardware_stack_error
      CUDA_ERROR_ILLEGAL_INSTRUCTION: porter_error_illegal_instruction
      CUDA_ERROR_INVALID_ADDRESS_SPACE: porter_error_invalid_address_space
      CUDA_ERROR_INVALID_CLUSTER_SIZE: porter_error_invalid_cluster_size
      CUDA_ERROR_INVALID_PC: porter_error_invalid_pc
      CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION: porter_error_invalid_resource_configuration
      CUDA_ERROR_INVALID_RESOURCE_TYPE: porter_error_invalid_resource_type
      CUDA_ERROR_JIT_COMPILATION_DISABLED: porter_error_jit_compilation_disabled
      CUDA_ERROR_JIT_COMPILER_NOT_FOUND: porter_error_jit_compiler_not_found
      CUDA_ERROR_KEY_ROTATION: porter_error_key_rotation
      CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING: porter_error_launch_incompatible_texturing
      CUDA_ERROR_LOSSY_QUERY: porter_error_lossy_query
      CUDA_ERROR_MISALIGNED_ADDRESS: porter_error_misaligned_address
      CUDA_ERROR_MPS_CLIENT_TERMINATED: porter_error_mps_client_terminated
      CUDA_ERROR_MPS_CONNECTION_FAILED: porter_error_mps_connection_failed
      CUDA_ERROR_MPS_MAX_CLIENTS_REACHED: porter_error_mps_max_clients_reached
      CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED: porter_error_mps_max_connections_reached
      CUDA_ERROR_MPS_RPC_FAILURE: porter_error_mps_rpc_failure
      CUDA_ERROR_MPS_SERVER_NOT_READY: porter_error_mps_server_not_ready
      CUDA_ERROR_NOT_PERMITTED: porter_error_not_permitted
      CUDA_ERROR_NVLINK_UNCORRECTABLE: porter_error_nvlink_uncorrectable
      CUDA_ERROR_STUB_LIBRARY: porter_error_stub_library
      CUDA_ERROR_SYSTEM_DRIVER_MISMATCH: porter_error_system_driver_mismatch
      CUDA_ERROR_SYSTEM_NOT_READY: porter_error_system_not_ready
      CUDA_ERROR_TENSOR_MEMORY_LEAK: porter_error_tensor_memory_leak
      CUDA_ERROR_TIMEOUT: porter_error_timeout
      CUDA_ERROR_TOO_MANY_PEERS: porter_error_too_many_peers
      CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC: porter_error_unsupported_dev_side_sync
      CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY: porter_error_unsupported_exec_affinity
      CUDA_ERROR_UNSUPPORTED_PTX_VERSION: porter_error_unsupported_ptx_version

members:
  - of: [CUmemAllocationProp]
    rename: {requestedHandleTypes: requestedHandleType}
  - of: [CUDA_GRAPH_INSTANTIATE_PARAMS]
    rename: {hErrNode_out: errNode_out, hUploadStream: uploadStream}

findings:
  shared-context:
    title: The program creates a context
    severity: note
    why: >-
      HIP has one context a device. Contexts on one device share their modules, and destroying one
      frees only the device memory that cuMemAlloc and its kin gave it.
    advice: If the program creates contexts in a loop, release their streams and modules too.
  code-object:
    title: The program loads device code at run time
    severity: review
    why: HIP loads AMD code objects. It refuses PTX, cubins and fat binaries.
    advice: Build what is loaded here from its ported source, with hipcc --genco or hipRTC.
  signal-memory:
    title: A stream waits for a value in memory
    severity: review
    why: HIP documents the wait only for memory allocated with hipMallocSignalMemory.
    advice: Allocate the word with hipExtMallocWithFlags.
