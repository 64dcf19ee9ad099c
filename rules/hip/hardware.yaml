version: 1
library: Hardware features
nvcc_only: true

patterns:
  - match: $function($arguments...)
    names: {function: '@device_runtime'}
    in: device
    finding: dynamic-parallelism
    message: device code calls $function

unsupported:
  - names: [__cluster_dims__, __block_size__, __isCtaShared, __isClusterShared, __threadfence_cluster]
    patterns: ['__cluster(?:_[a-z]\w*[a-z]|[A-Z]\w+)']
    finding: cluster
  - names: [__tile__, __tile_global__]
    headers: [cuda_tile.h]
    why: HIP has no tile programming model.
    advice: Write the kernel with threads, or in Triton.

findings:
  grid-limit:
    title: The grid is too long
    severity: blocker
    why: HIP refuses a launch with 2^32 threads or more along one axis.
    advice: Launch fewer blocks, and let each thread loop over several elements.
  cluster:
    title: The kernel uses thread block clusters
    severity: blocker
    why: AMD GPUs have no clusters, and a block cannot reach another's shared memory.
    advice: Exchange the data through global memory, between launches or at a grid barrier.
  shared-memory-limit:
    title: A block needs more shared memory than the GPU has
    severity: blocker
    why: gfx950 gives a block at most 160 KiB and the other GPUs 64 KiB, so the launch fails.
    advice: Use smaller tiles, or choose their size from sharedMemPerBlock. Name your GPU with --arch.
  dynamic-parallelism:
    title: Device code launches a kernel or calls the runtime
    severity: blocker
    why: HIP has no dynamic parallelism.
    advice: Launch from the host, or have the parent's threads do the work in a loop.

language:
  symbol_calls: [cudaGetSymbolAddress, cudaGetSymbolSize, cudaMemcpyFromSymbol, cudaMemcpyToSymbol,
                 cudaMemcpyFromSymbolAsync, cudaMemcpyToSymbolAsync, cudaGraphAddMemcpyNodeFromSymbol,
                 cudaGraphAddMemcpyNodeToSymbol]
  global_on_device: [printf, clock]
  shared_opt_ins: [cudaFuncAttributeMaxDynamicSharedMemorySize,
                   CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES]
  # What CUDA lets device code call.
  device_runtime: [cudaDeviceSynchronize, cudaDeviceGetAttribute, cudaDeviceGetLimit, cudaGetDevice,
                   cudaGetDeviceCount, cudaGetLastError, cudaPeekAtLastError, cudaGetErrorName,
                   cudaGetErrorString, cudaMalloc, cudaFree, cudaMemcpyAsync, cudaMemcpy2DAsync,
                   cudaMemcpy3DAsync, cudaMemsetAsync, cudaMemset2DAsync, cudaMemset3DAsync,
                   cudaStreamCreateWithFlags, cudaStreamDestroy, cudaStreamWaitEvent,
                   cudaEventCreateWithFlags, cudaEventRecord, cudaEventDestroy,
                   cudaFuncGetAttributes, cudaGraphLaunch, cudaRuntimeGetVersion,
                   cudaOccupancyMaxActiveBlocksPerMultiprocessor]
