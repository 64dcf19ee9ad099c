// The same headers from C. The context that this pushes is popped from C++.
#include <cublas_v2.h>
#include <cuda.h>
#include <cuda_gl_interop.h>
#include <cuda_runtime_api.h>
#include <cufft.h>
#include <cusolverDn.h>
#include <nvml.h>
#include <nvtx3/nvToolsExt.h>

int current_device_in_c(CUcontext pushed) {
  CUdevice device;
  return cuCtxPushCurrent(pushed) || cuCtxGetDevice(&device) ? -1 : device;
}

#ifdef EVERY_FORM
int forms(void** memory, const void* kernel, cudaStream_t stream, cudaLaunchConfig_t* config) {
  struct cudaMemLocation host = {cudaMemLocationTypeHost, 0};
  struct cudaDeviceProp properties;
  struct cudaGraphicsResource* resource = 0;
  struct cudaExternalMemoryHandleDesc handle = {0};
  struct cudaMemsetParams fill = {0};
  struct cudaMemcpy3DPeerParms copy = {0};
  enum cudaError status = cudaErrorMisalignedAddress;
  return status || handle.size || fill.width || cudaMallocHost(memory, 4) ||
         cudaGetDeviceProperties(&properties, 0) || cudaMemPrefetchAsync(*memory, 4, 0, stream) ||
         cudaMemPrefetchAsync(*memory, 4, host, 0, stream) ||
         cudaMemAdvise(*memory, 4, cudaMemAdviseSetAccessedBy, host) ||
         cudaFuncSetCacheConfig(kernel, cudaFuncCachePreferL1) || cudaMemcpy3DPeer(&copy) ||
         cudaLaunchKernelExC(config, kernel, memory) || cudaProfilerStop() ||
         cudaGraphicsResourceSetMapFlags(resource, cudaGraphicsMapFlagsReadOnly) ||
         cuStreamWaitValue32(stream, 0, 1, CU_STREAM_WAIT_VALUE_GEQ) ||
         cuFuncSetAttribute(0, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 1);
}
#endif
