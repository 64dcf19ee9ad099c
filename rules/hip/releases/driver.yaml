# What only some releases of ROCm have.
version: 1
library: CUDA driver

groups:
  - since: '7.2'
    rename:
      CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID: hipDeviceAttributeHostNumaId
      CU_MEMCPY_FLAG_DEFAULT: hipMemcpyFlagDefault
      CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE: hipMemcpyFlagPreferOverlapWithCompute
      CU_MEMCPY_SRC_ACCESS_ORDER_ANY: hipMemcpySrcAccessOrderAny
      CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL: hipMemcpySrcAccessOrderDuringApiCall
      CU_MEMCPY_SRC_ACCESS_ORDER_INVALID: hipMemcpySrcAccessOrderInvalid
      CU_MEMCPY_SRC_ACCESS_ORDER_MAX: hipMemcpySrcAccessOrderMax
      CU_MEMCPY_SRC_ACCESS_ORDER_STREAM: hipMemcpySrcAccessOrderStream
      CUmemcpyAttributes: hipMemcpyAttributes
      CUmemcpyFlags: hipMemcpyFlags
      CUmemcpySrcAccessOrder: hipMemcpySrcAccessOrder
      cuMemcpyBatchAsync: hipMemcpyBatchAsync
      cuModuleGetFunctionCount: hipModuleGetFunctionCount
      cuLibraryGetKernelCount: hipModuleGetFunctionCount
      CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE: hipMemRangeFlagDmaBufMappingTypePcie
      CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD: hipMemRangeHandleTypeDmaBufFd
      CU_MEM_RANGE_HANDLE_TYPE_MAX: hipMemRangeHandleTypeMax
      CUmemRangeFlags: hipMemRangeFlags
      CUmemRangeHandleType: hipMemRangeHandleType
      cuMemGetHandleForAddressRange: hipMemGetHandleForAddressRange
      cuStreamGetId: hipStreamGetId
      cuStreamCopyAttributes: hipStreamCopyAttributes
  - since: '7.14'
    rename:
      CU_DEV_RESOURCE_TYPE_INVALID: hipDevResourceTypeInvalid
      CU_DEV_RESOURCE_TYPE_SM: hipDevResourceTypeSm
      CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING: hipDevSmResourceSplitIgnoreSmCoscheduling
      CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE: hipDevSmResourceSplitMaxPotentialClusterSize
      CUdevResource: hipDevResource
      CUdevResourceDesc: hipDevResourceDesc_t
      CUdevResourceType: hipDevResourceType
      CUdevSmResource: hipDevSmResource
      CUgreenCtx: hipExecutionCtx_t
      cuDevResourceGenerateDesc: hipDevResourceGenerateDesc
      cuDevSmResourceSplitByCount: hipDevSmResourceSplitByCount
      cuDeviceGetDevResource: hipDeviceGetDevResource
      cuGreenCtxDestroy: hipExecutionCtxDestroy
      cuGreenCtxGetDevResource: hipExecutionCtxGetDevResource
      cuGreenCtxGetId: hipExecutionCtxGetId
      cuGreenCtxRecordEvent: hipExecutionCtxRecordEvent
      cuGreenCtxStreamCreate: hipExecutionCtxStreamCreate
      cuGreenCtxWaitEvent: hipExecutionCtxWaitEvent
  - since: '10.0'
    rename:
      CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED: hipDeviceAttributeDmaBufSupported
      cuMemDiscardAndPrefetchBatchAsync: hipMemDiscardAndPrefetchBatchAsync
      cuMemDiscardBatchAsync: hipMemDiscardBatchAsync
      cuMemPrefetchBatchAsync: hipMemPrefetchBatchAsync
      CU_MEM_ALLOCATION_TYPE_MANAGED: hipMemAllocationTypeManaged
      cuMemGetDefaultMemPool: hipMemGetDefaultMemPool
      cuMemGetMemPool: hipMemGetMemPool
      cuMemSetMemPool: hipMemSetMemPool

calls:
  - match: cuMemcpyBatchAsync($to, $from, $sizes, $count, $kinds, $firsts, $kind_count, $stream)
    to: hipMemcpyBatchAsync($to, $from, $sizes, $count, $kinds, $firsts, $kind_count, (size_t *)0, $stream)
    since: '7.2'
  # CUDA asks for this flag, and HIP has none.
  - match: cuGreenCtxCreate($context, $resources, $device, CU_GREEN_CTX_DEFAULT_STREAM)
    to: hipGreenCtxCreate($context, $resources, $device, 0)
    since: '7.14'
