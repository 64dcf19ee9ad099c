# Driver names that HIP has nothing for.
version: 1
library: CUDA driver

unsupported:
  - headers: [cudaD3D*.h, cudaEGL*.h, cudaVDPAU*.h]
    patterns: ['cu(?:Graphics)?(?:D3D\d+|EGL|VDPAU)\w*', 'CU(?:d3d\d+|egl)\w*', 'CU(?:DA)?_(?:D3D\d+|EGL)_\w+', 'cuEventCreateFromEGLSync', 'cuGraphicsResourceGetMappedEglFrame', 'cuWGLGetDevice']
    finding: graphics-interop
  - headers: [cudaTypedefs.h, cudaGLTypedefs.h, cudaProfilerTypedefs.h]
    patterns: ['PFN_cu[A-Z]\w+']
    why: These are the types of NVIDIA's driver functions, for looking them up by name.
    advice: Call the functions directly so that they are ported, or use decltype of HIP's function.
  - names: [CUDAEGL_H, CUDAGLTYPEDEFS_H, CUDATYPEDEFS_H, CUDAVDPAU_H]
    why: This is the include guard of a header that is not ported.
    advice: Remove the test.
  - names: [CIG_DATA_TYPE_D3D12_COMMAND_QUEUE, CIG_DATA_TYPE_NV_BLOB]
    patterns: ['NVCL_(?:CTX|EVENT)_SCHED_\w+']
    why: This is for NVIDIA's own OpenCL and Direct3D drivers.
    advice: Leave this path out.
  - names: [
      cuGraphAddDependencies_v2, cuGraphGetEdges_v2, cuGraphNodeGetDependencies_v2,
      cuGraphNodeGetDependentNodes_v2, cuGraphRemoveDependencies_v2, cuStreamGetCaptureInfo_v3,
      cuStreamUpdateCaptureDependencies_v2]
    finding: graph-edge-data
  - names: [
      CUoccupancyB2DSize, cuOccupancyMaxPotentialBlockSize,
      cuOccupancyMaxPotentialBlockSizeWithFlags]
    why: HIP takes no function that gives the shared memory for a block size.
    advice: Try the block sizes in a loop with hipModuleOccupancyMaxActiveBlocksPerMultiprocessor.
  - names: [
      cuGraphAddMemcpyNode, cuGraphAddMemsetNode, cuGraphExecMemcpyNodeSetParams,
      cuGraphExecMemsetNodeSetParams, cuGraphKernelNodeCopyAttributes, cuKernelGetAttribute,
      cuKernelSetAttribute, cuLibraryLoadData, cuLibraryLoadFromFile, cuMemcpy, cuMemcpyAsync,
      cuMemcpyPeer, cuMemcpyPeerAsync, cuStreamGetCaptureInfo, cuStreamGetCaptureInfo_v2,
      cuStreamWaitValue32, cuStreamWaitValue32_v2, cuStreamWaitValue64, cuStreamWaitValue64_v2]
    why: HIP takes other arguments, and porter rewrites only a direct call of a form that it knows.
    advice: Call it directly. Move arguments with side effects into variables, and port again.
  - names: [CUDAGL_H, CU_UUID_HAS_BEEN_DEFINED, cuda_profiler_H]
    why: This macro is private to CUDA's headers.
    advice: Remove it.
  - names: [
      CU_EXEC_AFFINITY_TYPE_MAX, CU_EXEC_AFFINITY_TYPE_SM_COUNT, CU_GREEN_CTX_DEFAULT_STREAM,
      CUdevResourceDesc_st, CUdevResource_st, CUdevResource_v1, CUdevSmResourceSplit_flags,
      CUdevSmResource_st, CUexecAffinityParam, CUexecAffinityParam_st, CUexecAffinityParam_v1,
      CUexecAffinitySmCount, CUexecAffinitySmCount_st, CUexecAffinitySmCount_v1, CUexecAffinityType,
      CUexecAffinityType_enum, CUgreenCtxCreate_flags, CUgreenCtx_st, cuCtxCreate_v3,
      cuCtxFromGreenCtx, cuCtxGetDevResource, cuCtxGetExecAffinity, cuDeviceGetExecAffinitySupport,
      cuGreenCtxCreate, cuStreamGetCtx_v2, cuStreamGetGreenCtx]
    finding: green-context
  - names: [
      CU_PROCESS_STATE_CHECKPOINTED, CU_PROCESS_STATE_FAILED, CU_PROCESS_STATE_LOCKED,
      CU_PROCESS_STATE_RUNNING, CUcheckpointCheckpointArgs, CUcheckpointCheckpointArgs_st,
      CUcheckpointGpuPair, CUcheckpointGpuPair_st, CUcheckpointLockArgs, CUcheckpointLockArgs_st,
      CUcheckpointRestoreArgs, CUcheckpointRestoreArgs_st, CUcheckpointUnlockArgs,
      CUcheckpointUnlockArgs_st, CUprocessState, CUprocessState_enum, cuCheckpointProcessCheckpoint,
      cuCheckpointProcessGetRestoreThreadId, cuCheckpointProcessGetState, cuCheckpointProcessLock,
      cuCheckpointProcessRestore, cuCheckpointProcessUnlock]
    finding: checkpoint
  - names: [
      CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED, CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B,
      CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B, CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B,
      CU_TENSOR_MAP_DATA_TYPE_BFLOAT16, CU_TENSOR_MAP_DATA_TYPE_FLOAT16,
      CU_TENSOR_MAP_DATA_TYPE_FLOAT32, CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ,
      CU_TENSOR_MAP_DATA_TYPE_FLOAT64, CU_TENSOR_MAP_DATA_TYPE_INT32, CU_TENSOR_MAP_DATA_TYPE_INT64,
      CU_TENSOR_MAP_DATA_TYPE_TFLOAT32, CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ,
      CU_TENSOR_MAP_DATA_TYPE_UINT16, CU_TENSOR_MAP_DATA_TYPE_UINT32,
      CU_TENSOR_MAP_DATA_TYPE_UINT64, CU_TENSOR_MAP_DATA_TYPE_UINT8,
      CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE,
      CU_TENSOR_MAP_IM2COL_WIDE_MODE_W, CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128,
      CU_TENSOR_MAP_INTERLEAVE_16B, CU_TENSOR_MAP_INTERLEAVE_32B, CU_TENSOR_MAP_INTERLEAVE_NONE,
      CU_TENSOR_MAP_L2_PROMOTION_L2_128B, CU_TENSOR_MAP_L2_PROMOTION_L2_256B,
      CU_TENSOR_MAP_L2_PROMOTION_L2_64B, CU_TENSOR_MAP_L2_PROMOTION_NONE, CU_TENSOR_MAP_NUM_QWORDS,
      CU_TENSOR_MAP_SWIZZLE_128B, CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B,
      CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B, CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B,
      CU_TENSOR_MAP_SWIZZLE_32B, CU_TENSOR_MAP_SWIZZLE_64B, CU_TENSOR_MAP_SWIZZLE_NONE, CUtensorMap,
      CUtensorMapDataType, CUtensorMapDataType_enum, CUtensorMapFloatOOBfill,
      CUtensorMapFloatOOBfill_enum, CUtensorMapIm2ColWideMode, CUtensorMapIm2ColWideMode_enum,
      CUtensorMapInterleave, CUtensorMapInterleave_enum, CUtensorMapL2promotion,
      CUtensorMapL2promotion_enum, CUtensorMapSwizzle, CUtensorMapSwizzle_enum, CUtensorMap_st,
      cuTensorMapEncodeIm2col, cuTensorMapEncodeIm2colWide, cuTensorMapEncodeTiled,
      cuTensorMapReplaceAddress]
    why: AMD GPUs up to gfx950 have no tensor memory accelerator.
    advice: Copy tiles into shared memory with ordinary loads, or use Composable Kernel.
  - names: [
      CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH, CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE,
      CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET,
      CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED, CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH,
      CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT, CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH,
      CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION,
      CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION, CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM,
      cuOccupancyMaxActiveClusters, cuOccupancyMaxPotentialClusterSize]
    finding: cluster
  - names: [
      CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH,
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH]
    why: HIP has no attribute for this size.
    advice: Read it from cudaDeviceProp, as in maxTexture2DLayered[0], and port again.
  - names: [
      CU_ATOMIC_CAPABILITY_REDUCTION, CU_ATOMIC_CAPABILITY_SCALAR_128,
      CU_ATOMIC_CAPABILITY_SCALAR_32, CU_ATOMIC_CAPABILITY_SCALAR_64, CU_ATOMIC_CAPABILITY_SIGNED,
      CU_ATOMIC_CAPABILITY_UNSIGNED, CU_ATOMIC_CAPABILITY_VECTOR_32x4, CU_ATOMIC_OPERATION_AND,
      CU_ATOMIC_OPERATION_CAS, CU_ATOMIC_OPERATION_EXCHANGE, CU_ATOMIC_OPERATION_FLOAT_ADD,
      CU_ATOMIC_OPERATION_FLOAT_MAX, CU_ATOMIC_OPERATION_FLOAT_MIN, CU_ATOMIC_OPERATION_INTEGER_ADD,
      CU_ATOMIC_OPERATION_INTEGER_DECREMENT, CU_ATOMIC_OPERATION_INTEGER_INCREMENT,
      CU_ATOMIC_OPERATION_INTEGER_MAX, CU_ATOMIC_OPERATION_INTEGER_MIN, CU_ATOMIC_OPERATION_MAX,
      CU_ATOMIC_OPERATION_OR, CU_ATOMIC_OPERATION_XOR, CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES,
      CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR,
      CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1,
      CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V2, CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS,
      CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING, CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID,
      CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID, CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED, CU_DEVICE_ATTRIBUTE_MAX,
      CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK,
      CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH, CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT,
      CU_DEVICE_ATTRIBUTE_MPS_ENABLED, CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_NUMA_CONFIG, CU_DEVICE_ATTRIBUTE_NUMA_ID,
      CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED, CU_DEVICE_ATTRIBUTE_TCC_DRIVER,
      CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED,
      CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS, CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED,
      CU_DEVICE_NUMA_CONFIG_NONE, CU_DEVICE_NUMA_CONFIG_NUMA_NODE,
      CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED, CUatomicOperation,
      CUatomicOperationCapability, CUatomicOperationCapability_enum, CUatomicOperation_enum,
      CUdeviceNumaConfig, CUdeviceNumaConfig_enum, cuDeviceGetHostAtomicCapabilities,
      cuDeviceGetP2PAtomicCapabilities]
    why: HIP has no such device query.
    advice: >-
      Look for the property in hipDeviceProp_t, or take the path for a GPU without the feature.
  - names: [
      CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC,
      CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC, CUDA_NVSCISYNC_ATTR_SIGNAL,
      CUDA_NVSCISYNC_ATTR_WAIT, CU_LIMIT_CIG_ENABLED, CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED,
      CUcigDataType, CUcigDataType_enum, CUctxCigParam, CUctxCigParam_st,
      cuDeviceGetNvSciSyncAttributes]
    why: This shares work with NVIDIA's embedded or Windows graphics stack.
    advice: >-
      Share memory through a file descriptor with hipImportExternalMemory, or leave this path out.
  - names: [
      CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING, CU_MEM_HANDLE_TYPE_FABRIC,
      CU_MULTICAST_GRANULARITY_MINIMUM, CU_MULTICAST_GRANULARITY_RECOMMENDED, CUmemFabricHandle,
      CUmemFabricHandle_st, CUmemFabricHandle_v1, CUmulticastGranularity_flags,
      CUmulticastGranularity_flags_enum, CUmulticastObjectProp, CUmulticastObjectProp_st,
      CUmulticastObjectProp_v1, cuMulticastAddDevice, cuMulticastBindAddr, cuMulticastBindMem,
      cuMulticastCreate, cuMulticastGetGranularity, cuMulticastUnbind]
    why: This needs NVLink switches.
    advice: Use RCCL for collectives, and hipIpcGetMemHandle between processes on one machine.
  - names: [
      CUDA_CONDITIONAL_NODE_PARAMS, CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED,
      CU_GRAPH_COND_ASSIGN_DEFAULT, CU_GRAPH_COND_TYPE_IF, CU_GRAPH_COND_TYPE_SWITCH,
      CU_GRAPH_COND_TYPE_WHILE, CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS,
      CU_GRAPH_NODE_TYPE_CONDITIONAL, CUgraphConditionalHandle, CUgraphConditionalNodeType,
      CUgraphConditionalNodeType_enum, cuGraphConditionalHandleCreate]
    why: HIP graphs have no conditional nodes.
    advice: Copy the condition to the host, and launch the body as a graph of its own.
  - names: [
      CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE,
      CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE, CUgraphDeviceNode,
      CUgraphDeviceUpdatableNode_st]
    why: A kernel cannot change or launch a graph in HIP.
    advice: Update the node from the host with hipGraphExecKernelNodeSetParams.
  - names: [
      CUDA_KERNEL_NODE_PARAMS_v3, CUDA_KERNEL_NODE_PARAMS_v3_st, CUDA_MEMCPY_NODE_PARAMS,
      CUDA_MEMCPY_NODE_PARAMS_st, CUDA_MEMSET_NODE_PARAMS_v2, CUDA_MEMSET_NODE_PARAMS_v2_st,
      CUgraphNodeParams, CUgraphNodeParams_st, cuGraphAddNode, cuGraphAddNode_v2]
    why: HIP's general node takes the runtime's structures, not the driver's.
    advice: Add the node with the call for its kind, such as cuGraphAddKernelNode, and port again.
  - names: [
      CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER, CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT,
      CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT]
    why: HIP cannot signal an event from within a launch.
    advice: Record an event after the launch.
  - names: [
      CU_GRAPH_DEBUG_DOT_FLAGS_BATCH_MEM_OP_NODE_PARAMS, CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO,
      CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS, CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS,
      CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES]
    why: HIP has no such option for its drawing of a graph.
    advice: Pass hipGraphDebugDotFlagsVerbose.
  - names: [
      CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE, CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE,
      CUgraphChildGraphNodeOwnership, CUgraphChildGraphNodeOwnership_enum]
    why: HIP always copies a child graph.
    advice: Remove this, and destroy the original graph yourself.
  - names: [
      CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED,
      CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED]
    why: HIP never gives this result.
    advice: Remove the test for it.
  - names: [
      CU_GET_PROC_ADDRESS_DEFAULT, CU_GET_PROC_ADDRESS_LEGACY_STREAM,
      CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM, CU_GET_PROC_ADDRESS_SUCCESS,
      CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND, CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT,
      CUdriverProcAddressQueryResult, CUdriverProcAddressQueryResult_enum,
      CUdriverProcAddress_flags, CUdriverProcAddress_flags_enum, cuGetExportTable, cuGetProcAddress,
      cuGetProcAddress_v2]
    why: The program looks up NVIDIA's driver functions by name.
    advice: >-
      Call the functions directly so that they are ported, or use hipGetProcAddress with HIP's
      names.
  - names: [
      CUCoredumpGenerationFlags, CU_COREDUMP_DEFAULT_FLAGS, CU_COREDUMP_ENABLE_ON_EXCEPTION,
      CU_COREDUMP_ENABLE_USER_TRIGGER, CU_COREDUMP_FILE, CU_COREDUMP_GENERATION_FLAGS,
      CU_COREDUMP_LIGHTWEIGHT, CU_COREDUMP_LIGHTWEIGHT_FLAGS, CU_COREDUMP_MAX, CU_COREDUMP_PIPE,
      CU_COREDUMP_SKIP_ABORT, CU_COREDUMP_SKIP_CONSTBANK_MEMORY, CU_COREDUMP_SKIP_GLOBAL_MEMORY,
      CU_COREDUMP_SKIP_LOCAL_MEMORY, CU_COREDUMP_SKIP_NONRELOCATED_ELF_IMAGES,
      CU_COREDUMP_SKIP_SHARED_MEMORY, CU_COREDUMP_TRIGGER_HOST, CU_CTX_COREDUMP_ENABLE,
      CU_CTX_USER_COREDUMP_ENABLE, CUcoredumpSettings, CUcoredumpSettings_enum,
      cuCoredumpGetAttribute, cuCoredumpGetAttributeGlobal, cuCoredumpSetAttribute,
      cuCoredumpSetAttributeGlobal]
    why: HIP has no calls that control core dumps.
    advice: Use ROCgdb or the ROCr debug agent.
  - names: [
      CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET, CU_LOG_LEVEL_ERROR, CU_LOG_LEVEL_WARNING,
      CUasyncCallback, CUasyncCallbackEntry_st, CUasyncCallbackHandle, CUasyncNotificationInfo,
      CUasyncNotificationInfo_st, CUasyncNotificationType, CUasyncNotificationType_enum,
      CUlogIterator, CUlogLevel, CUlogLevel_enum, CUlogsCallback, CUlogsCallbackEntry_st,
      CUlogsCallbackHandle, cuDeviceRegisterAsyncNotification, cuDeviceUnregisterAsyncNotification,
      cuLogsCurrent, cuLogsDumpToFile, cuLogsDumpToMemory, cuLogsRegisterCallback,
      cuLogsUnregisterCallback]
    why: HIP has no log or notification callbacks.
    advice: Set AMD_LOG_LEVEL to see the runtime's messages.
  - names: [
      CU_MEM_ALLOCATION_COMP_GENERIC, CU_MEM_ALLOCATION_COMP_NONE,
      CU_MEM_CREATE_USAGE_HW_DECOMPRESS, CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE,
      CU_MEM_DECOMPRESS_ALGORITHM_LZ4, CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY,
      CU_MEM_DECOMPRESS_UNSUPPORTED, CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS,
      CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE, CUmemAllocationCompType,
      CUmemAllocationCompType_enum, CUmemDecompressAlgorithm, CUmemDecompressAlgorithm_enum,
      CUmemDecompressParams, CUmemDecompressParams_st, cuMemBatchDecompressAsync]
    why: HIP exposes no hardware compression or decompression.
    advice: Allocate plain memory, and decompress in a kernel.
  - names: [
      CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC, CUDA_EMULATION_MANTISSA_CONTROL_FIXED,
      CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT, CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY,
      CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN, CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE,
      CUDA_EMULATION_STRATEGY_DEFAULT, CUDA_EMULATION_STRATEGY_EAGER,
      CUDA_EMULATION_STRATEGY_PERFORMANT]
    why: This controls NVIDIA's emulation of double precision on tensor cores.
    advice: Remove it. AMD Instinct GPUs compute doubles natively.
  - names: [
      CUDA_ARRAY3D_DEFERRED_MAPPING, CUDA_ARRAY3D_SPARSE, CUDA_ARRAY_MEMORY_REQUIREMENTS,
      CUDA_ARRAY_MEMORY_REQUIREMENTS_st, CUDA_ARRAY_MEMORY_REQUIREMENTS_v1,
      CUDA_ARRAY_SPARSE_PROPERTIES, CUDA_ARRAY_SPARSE_PROPERTIES_st,
      CUDA_ARRAY_SPARSE_PROPERTIES_v1, CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL,
      CU_MEM_CREATE_USAGE_TILE_POOL, cuArrayGetMemoryRequirements, cuArrayGetPlane,
      cuArrayGetSparseProperties, cuMipmappedArrayGetSparseProperties]
    why: HIP has no sparse, deferred or multi-planar arrays.
    advice: Allocate a whole array for each plane.
  - names: [
      CUDA_ARRAY3D_VIDEO_ENCODE_DECODE, CU_AD_FORMAT_AYUV, CU_AD_FORMAT_BC1_UNORM,
      CU_AD_FORMAT_BC1_UNORM_SRGB, CU_AD_FORMAT_BC2_UNORM, CU_AD_FORMAT_BC2_UNORM_SRGB,
      CU_AD_FORMAT_BC3_UNORM, CU_AD_FORMAT_BC3_UNORM_SRGB, CU_AD_FORMAT_BC4_SNORM,
      CU_AD_FORMAT_BC4_UNORM, CU_AD_FORMAT_BC5_SNORM, CU_AD_FORMAT_BC5_UNORM,
      CU_AD_FORMAT_BC6H_SF16, CU_AD_FORMAT_BC6H_UF16, CU_AD_FORMAT_BC7_UNORM,
      CU_AD_FORMAT_BC7_UNORM_SRGB, CU_AD_FORMAT_MAX, CU_AD_FORMAT_NV12, CU_AD_FORMAT_NV16,
      CU_AD_FORMAT_P010, CU_AD_FORMAT_P016, CU_AD_FORMAT_P210, CU_AD_FORMAT_P216,
      CU_AD_FORMAT_SNORM_INT16X1, CU_AD_FORMAT_SNORM_INT16X2, CU_AD_FORMAT_SNORM_INT16X4,
      CU_AD_FORMAT_SNORM_INT8X1, CU_AD_FORMAT_SNORM_INT8X2, CU_AD_FORMAT_SNORM_INT8X4,
      CU_AD_FORMAT_UNORM_INT16X1, CU_AD_FORMAT_UNORM_INT16X2, CU_AD_FORMAT_UNORM_INT16X4,
      CU_AD_FORMAT_UNORM_INT8X1, CU_AD_FORMAT_UNORM_INT8X2, CU_AD_FORMAT_UNORM_INT8X4,
      CU_AD_FORMAT_UNORM_INT_101010_2, CU_AD_FORMAT_Y210, CU_AD_FORMAT_Y216, CU_AD_FORMAT_Y410,
      CU_AD_FORMAT_Y416, CU_AD_FORMAT_Y444_PLANAR10, CU_AD_FORMAT_Y444_PLANAR8,
      CU_AD_FORMAT_YUV444_16bit_SemiPlanar, CU_AD_FORMAT_YUV444_8bit_SemiPlanar, CU_AD_FORMAT_YUY2]
    why: HIP arrays have no normalised, compressed or video formats.
    advice: Use an integer format that is read as normalised floats, and one array for each plane.
  - names: [
      CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS, CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum,
      CUDA_POINTER_ATTRIBUTE_P2P_TOKENS, CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st,
      CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1, CU_CTX_SYNC_MEMOPS,
      CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX,
      CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES, CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER,
      CU_MEM_ACCESS_FLAGS_PROT_MAX, CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE,
      CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ, CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE,
      CU_STREAM_MEMORY_BARRIER_TYPE_GPU, CU_STREAM_MEMORY_BARRIER_TYPE_SYS,
      CU_STREAM_WAIT_VALUE_FLUSH, CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER,
      CUflushGPUDirectRDMAWritesScope, CUflushGPUDirectRDMAWritesScope_enum,
      CUflushGPUDirectRDMAWritesTarget, CUflushGPUDirectRDMAWritesTarget_enum,
      CUstreamMemoryBarrier_flags, CUstreamMemoryBarrier_flags_enum, cuFlushGPUDirectRDMAWrites]
    why: HIP has no control over GPUDirect RDMA.
    advice: Order remote writes through the communication library, or synchronise the stream.
  - names: [
      CUDA_ARRAY3D_COLOR_ATTACHMENT, CUDA_ARRAY3D_DEPTH_TEXTURE,
      CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC, CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st,
      CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1, CU_CUBEMAP_FACE_NEGATIVE_X,
      CU_CUBEMAP_FACE_NEGATIVE_Y, CU_CUBEMAP_FACE_NEGATIVE_Z, CU_CUBEMAP_FACE_POSITIVE_X,
      CU_CUBEMAP_FACE_POSITIVE_Y, CU_CUBEMAP_FACE_POSITIVE_Z, CUarray_cubemap_face,
      CUarray_cubemap_face_enum]
    why: HIP lacks this option for textures and graphics resources.
    advice: Leave it out. The faces of a cubemap are its layers 0 to 5.
  - names: [
      CUGLmap_flags, CUGLmap_flags_enum, CU_GL_MAP_RESOURCE_FLAGS_NONE,
      CU_GL_MAP_RESOURCE_FLAGS_READ_ONLY, CU_GL_MAP_RESOURCE_FLAGS_WRITE_DISCARD, cuGLInit,
      cuGLMapBufferObject, cuGLMapBufferObjectAsync, cuGLMapBufferObjectAsync_v2,
      cuGLMapBufferObject_v2, cuGLSetBufferObjectMapFlags]
    why: HIP lacks this old OpenGL call.
    advice: >-
      Register the buffer with hipGraphicsGLRegisterBuffer and map it with hipGraphicsMapResources.
  - names: [
      CU_COMPUTE_ACCELERATED_TARGET_BASE, CU_COMPUTE_FAMILY_TARGET_BASE,
      CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES, CU_JIT_REFERENCED_KERNEL_COUNT,
      CU_JIT_REFERENCED_KERNEL_NAMES, CU_JIT_REFERENCED_VARIABLE_COUNT,
      CU_JIT_REFERENCED_VARIABLE_NAMES, CU_JIT_SPLIT_COMPILE, CU_TARGET_COMPUTE_100,
      CU_TARGET_COMPUTE_100A, CU_TARGET_COMPUTE_100F, CU_TARGET_COMPUTE_101, CU_TARGET_COMPUTE_101A,
      CU_TARGET_COMPUTE_101F, CU_TARGET_COMPUTE_103, CU_TARGET_COMPUTE_103A, CU_TARGET_COMPUTE_103F,
      CU_TARGET_COMPUTE_110, CU_TARGET_COMPUTE_110A, CU_TARGET_COMPUTE_110F, CU_TARGET_COMPUTE_120,
      CU_TARGET_COMPUTE_120A, CU_TARGET_COMPUTE_120F, CU_TARGET_COMPUTE_121, CU_TARGET_COMPUTE_121A,
      CU_TARGET_COMPUTE_121F, CU_TARGET_COMPUTE_20, CU_TARGET_COMPUTE_21, CU_TARGET_COMPUTE_30,
      CU_TARGET_COMPUTE_32, CU_TARGET_COMPUTE_35, CU_TARGET_COMPUTE_37, CU_TARGET_COMPUTE_50,
      CU_TARGET_COMPUTE_52, CU_TARGET_COMPUTE_53, CU_TARGET_COMPUTE_60, CU_TARGET_COMPUTE_61,
      CU_TARGET_COMPUTE_62, CU_TARGET_COMPUTE_70, CU_TARGET_COMPUTE_72, CU_TARGET_COMPUTE_75,
      CU_TARGET_COMPUTE_80, CU_TARGET_COMPUTE_86, CU_TARGET_COMPUTE_87, CU_TARGET_COMPUTE_89,
      CU_TARGET_COMPUTE_90, CU_TARGET_COMPUTE_90A, CUjit_target, CUjit_target_enum]
    why: This option is for NVIDIA's PTX compiler.
    advice: Remove it, and give hipcc or hipRTC the options instead.
  - names: [
      CUDA_MEMCPY3D_BATCH_OP, CUDA_MEMCPY3D_BATCH_OP_st, CUDA_MEMCPY3D_BATCH_OP_v1,
      CUDA_MEMCPY3D_PEER, CUDA_MEMCPY3D_PEER_st, CUDA_MEMCPY3D_PEER_v1,
      CU_MEMCPY_OPERAND_TYPE_ARRAY, CU_MEMCPY_OPERAND_TYPE_MAX, CU_MEMCPY_OPERAND_TYPE_POINTER,
      CUextent3D, CUextent3D_st, CUextent3D_v1, CUmemcpy3DOperand, CUmemcpy3DOperandType,
      CUmemcpy3DOperandType_enum, CUmemcpy3DOperand_st, CUmemcpy3DOperand_v1, CUmemcpyAttributes_st,
      CUmemcpyAttributes_v1, CUmemcpyFlags_enum, CUmemcpySrcAccessOrder_enum, CUoffset3D,
      CUoffset3D_st, CUoffset3D_v1, cuMemcpy3DBatchAsync, cuMemcpy3DBatchAsync_v2, cuMemcpy3DPeer,
      cuMemcpy3DPeerAsync, cuMemcpyBatchAsync_v2]
    why: HIP 6.4 has no batched copies, and no driver form of the 3D peer copy.
    advice: >-
      Call hipMemcpyAsync or hipMemcpy3DAsync for each copy. HIP 7.1 has hipMemcpyBatchAsync and
      hipMemcpy3DBatchAsync.
  - names: [
      CU_LIBRARY_BINARY_IS_PRESERVED, CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE,
      CU_LIBRARY_NUM_OPTIONS, CUkern_st, CUlib_st, CUlibraryHostUniversalFunctionAndDataTable,
      CUlibraryHostUniversalFunctionAndDataTable_st, CUlibraryOption, CUlibraryOption_enum,
      cuKernelGetLibrary, cuKernelGetName, cuKernelGetParamInfo, cuKernelSetCacheConfig,
      cuLibraryEnumerateKernels, cuLibraryGetManaged, cuLibraryGetUnifiedFunction]
    why: HIP 6.4 has no context-independent libraries or kernel handles.
    advice: >-
      Use hipModuleLoad, hipModuleGetFunction and hipModuleLaunchKernel. HIP 7.1 has
      hipLibraryLoadData.
  - names: [
      CU_FUNCTION_LOADING_STATE_LOADED, CU_FUNCTION_LOADING_STATE_MAX,
      CU_FUNCTION_LOADING_STATE_UNLOADED, CU_MODULE_EAGER_LOADING, CU_MODULE_LAZY_LOADING,
      CUfunctionLoadingState, CUfunctionLoadingState_enum, CUmoduleLoadingMode,
      CUmoduleLoadingMode_enum, cuFuncIsLoaded, cuFuncLoad, cuModuleGetLoadingMode]
    why: HIP has no calls that control lazy loading.
    advice: Remove this. HIP_ENABLE_DEFERRED_LOADING=0 loads all kernels at start.
  - names: [cuFuncGetModule, cuFuncGetName, cuFuncGetParamInfo, cuModuleEnumerateFunctions]
    why: HIP 6.4 cannot list or describe kernels this way.
    advice: Use hipKernelNameRef for a name, and keep the rest in a table of your own.
  - names: [
      CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID,
      CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE,
      CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID, CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE]
    why: HIP gives a location as a device number only.
    advice: Query hipMemRangeAttributePreferredLocation or hipMemRangeAttributeLastPrefetchLocation.
  - names: [
      CU_EXTERNAL_MEMORY_HANDLE_TYPE_DMABUF_FD, CUmemRangeFlags_enum, CUmemRangeHandleType_enum]
    why: HIP 6.4 cannot export or import a range as a dma-buf.
    advice: HIP 7.1 has hipMemGetHandleForAddressRange.
  - names: [
      CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR, CU_POINTER_ATTRIBUTE_MAPPING_SIZE,
      CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID]
    why: HIP has no such pointer attribute.
    advice: Use hipMemGetAddressRange for the base and size of an allocation.
  - names: [cuCtxGetId]
    why: HIP 6.4 gives streams and contexts no id.
    advice: Use the handle as the key. HIP 7.1 has hipStreamGetId.
  - names: [cuCtxRecordEvent, cuCtxWaitEvent]
    why: HIP records and waits for events on streams only.
    advice: Use hipEventRecord and hipStreamWaitEvent on each stream, or hipDeviceSynchronize.
  - names: [cuCtxAttach, cuCtxGetApiVersion]
    why: HIP has one context a device, with no use count or version.
    advice: Remove the call.
  - names: [cuOccupancyAvailableDynamicSMemPerBlock]
    why: HIP has no such query.
    advice: Search for the size with hipOccupancyMaxActiveBlocksPerMultiprocessor.
  - names: [cuDeviceGetTexture1DLinearMaxWidth]
    why: HIP 6.4 declares this call with the wrong arguments.
    advice: Query hipDeviceAttributeMaxTexture1DLinear.
  - names: [CUdevprop, CUdevprop_st, CUdevprop_v1, cuDeviceGetLuid, cuDeviceGetProperties]
    why: HIP lacks this form of the device properties.
    advice: Use hipGetDeviceProperties, or a zeroed hipDeviceProp_t.
  - names: [
      CU_OUT_CSV, CU_OUT_KEY_VALUE_PAIR, CUoutput_mode, CUoutput_mode_enum, cuProfilerInitialize]
    why: This configures NVIDIA's old command-line profiler.
    advice: Remove it, and run the program under rocprofv3.
  - names: [
      CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT, CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT,
      CU_LAUNCH_PARAM_END_AS_INT]
    why: HIP has these markers only as pointers, and ends the list with another value.
    advice: >-
      Use HIP_LAUNCH_PARAM_END, HIP_LAUNCH_PARAM_BUFFER_POINTER and HIP_LAUNCH_PARAM_BUFFER_SIZE.
  - names: [CUextMemory_st, CUextSemaphore_st, CUexternalMemory_st, CUexternalSemaphore_st]
    why: HIP's handle is not a pointer to a named structure.
    advice: Use the typedef of the handle.
  - names: [
      CUctx_flags_enum, CUevent_flags_enum, CUevent_record_flags_enum, CUevent_sched_flags,
      CUevent_sched_flags_enum, CUevent_wait_flags_enum, CUipcMem_flags_enum,
      CUmemAttach_flags_enum, CUoccupancy_flags_enum, CUshared_carveout, CUshared_carveout_enum,
      CUstreamWaitValue_flags_enum, CUstreamWriteValue_flags, CUstreamWriteValue_flags_enum,
      CUstream_flags_enum]
    why: >-
      HIP has no such enumeration: its flags are macros.
    advice: Use unsigned int.
  - names: [
      CU_CTX_FLAGS_MASK, CU_EVENT_SCHED_AUTO, CU_EVENT_SCHED_BLOCKING_SYNC, CU_EVENT_SCHED_SPIN,
      CU_EVENT_SCHED_YIELD, CU_LIMIT_MAX, CU_LIMIT_SHMEM_SIZE, CU_MEM_HANDLE_TYPE_MAX,
      CU_MEM_LOCATION_TYPE_MAX, CU_STREAM_WRITE_VALUE_DEFAULT]
    why: HIP has no such flag or limit.
    advice: Leave it out. Where it is a default, pass 0.

findings:
  green-context:
    title: This use of green contexts is not ported
    severity: blocker
    why: HIP's execution contexts make streams, and never become a thread's current context.
    advice: Create a stream with cuGreenCtxStreamCreate, and launch on that.
  checkpoint:
    title: The program checkpoints a CUDA process
    severity: blocker
    why: HIP has no checkpoint calls.
    advice: Checkpoint the process from outside, with CRIU and its amdgpu plugin.
