# What only some releases of ROCm have.
version: 1
library: CUDA runtime

groups:
  - since: '7.2'
    rename:
      cudaMemcpy3DBatchOp: hipMemcpy3DBatchOp
      cudaMemcpy3DOperand: hipMemcpy3DOperand
      cudaMemcpy3DOperandType: hipMemcpy3DOperandType
      cudaMemcpyAttributes: hipMemcpyAttributes
      cudaMemcpyFlagDefault: hipMemcpyFlagDefault
      cudaMemcpyFlagPreferOverlapWithCompute: hipMemcpyFlagPreferOverlapWithCompute
      cudaMemcpyFlags: hipMemcpyFlags
      cudaMemcpyOperandTypeMax: hipMemcpyOperandTypeMax
      cudaMemcpyOperandTypePointer: hipMemcpyOperandTypePointer
      cudaMemcpySrcAccessOrder: hipMemcpySrcAccessOrder
      cudaMemcpySrcAccessOrderAny: hipMemcpySrcAccessOrderAny
      cudaMemcpySrcAccessOrderDuringApiCall: hipMemcpySrcAccessOrderDuringApiCall
      cudaMemcpySrcAccessOrderInvalid: hipMemcpySrcAccessOrderInvalid
      cudaMemcpySrcAccessOrderMax: hipMemcpySrcAccessOrderMax
      cudaMemcpySrcAccessOrderStream: hipMemcpySrcAccessOrderStream
      cudaOffset3D: hipOffset3D
      cudaMemcpyBatchAsync: hipMemcpyBatchAsync
      cudaMemcpy3DBatchAsync: hipMemcpy3DBatchAsync
      cudaKernel_t: hipKernel_t
      cudaLibraryBinaryIsPreserved: hipLibraryBinaryIsPreserved
      cudaLibraryEnumerateKernels: hipLibraryEnumerateKernels
      cudaLibraryGetKernel: hipLibraryGetKernel
      cudaLibraryGetKernelCount: hipLibraryGetKernelCount
      cudaLibraryHostUniversalFunctionAndDataTable: hipLibraryHostUniversalFunctionAndDataTable
      cudaLibraryOption: hipLibraryOption
      cudaLibraryUnload: hipLibraryUnload
      cudaLibrary_t: hipLibrary_t
      cudaStreamGetId: hipStreamGetId
      cudaStreamCopyAttributes: hipStreamCopyAttributes
      cudaOccupancyAvailableDynamicSMemPerBlock: hipOccupancyAvailableDynamicSMemPerBlock
      CUDA_R_4F_E2M1: HIP_R_4F_E2M1
      CUDA_R_6F_E2M3: HIP_R_6F_E2M3
      CUDA_R_6F_E3M2: HIP_R_6F_E3M2
      CUDA_R_8F_UE8M0: HIP_R_8F_UE8M0
  - since: '7.2'
    finding: code-object
    rename:
      cudaLibraryLoadData: hipLibraryLoadData
      cudaLibraryLoadFromFile: hipLibraryLoadFromFile
  - since: '10.0'
    rename:
      cudaMemDiscardAndPrefetchBatchAsync: hipMemDiscardAndPrefetchBatchAsync
      cudaMemDiscardBatchAsync: hipMemDiscardBatchAsync
      cudaMemPrefetchBatchAsync: hipMemPrefetchBatchAsync
      cudaLibraryGetGlobal: hipLibraryGetGlobal
      cudaLibraryGetManaged: hipLibraryGetManaged
      cudaMemAllocationTypeManaged: hipMemAllocationTypeManaged
      cudaMemGetDefaultMemPool: hipMemGetDefaultMemPool
      cudaMemGetMemPool: hipMemGetMemPool
      cudaMemSetMemPool: hipMemSetMemPool

calls:
  - match: cudaMemcpyBatchAsync($to, $from, $sizes, $count, $kinds, $firsts, $kind_count, $stream)
    to: hipMemcpyBatchAsync((void **)($to), (void **)($from), (size_t *)($sizes), $count, $kinds, $firsts, $kind_count, (size_t *)0, $stream)
    since: '7.2'
  - match: cudaMemcpy3DBatchAsync($count, $copies, $flags, $stream)
    to: hipMemcpy3DBatchAsync($count, $copies, (size_t *)0, $flags, $stream)
    since: '7.2'
  # HIP has two overloads, between which a null pointer cannot choose.
  - match: cudaLibraryLoadData($library, $code, $jit, $jit_values, $jit_count, $options, $values, $count)
    to: hipLibraryLoadData($library, $code, (hipJitOption *)($jit), $jit_values, $jit_count, (hipLibraryOption *)($options), $values, $count)
    since: '7.2'
    finding: code-object
  - match: cudaLibraryLoadFromFile($library, $code, $jit, $jit_values, $jit_count, $options, $values, $count)
    to: hipLibraryLoadFromFile($library, $code, (hipJitOption *)($jit), $jit_values, $jit_count, (hipLibraryOption *)($options), $values, $count)
    since: '7.2'
    finding: code-object
