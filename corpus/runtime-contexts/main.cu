// The driver API beside the runtime: contexts, copies and pitched fills.
#include <cstdio>
#include <cstdlib>
#include <cuda.h>
#include <cuda_runtime.h>

#define EXPECT(condition)                   \
  if (!(condition)) {                       \
    printf("FAIL at line %d\n", __LINE__);  \
    exit(1);                                \
  }
#define CHECK(call) EXPECT((call) == CUDA_SUCCESS)

__global__ void negate(int* values) { values[threadIdx.x] = -values[threadIdx.x]; }

bool is_allocated(CUdeviceptr memory) {
  cudaPointerAttributes found;
  return cudaPointerGetAttributes(&found, (void*)memory) == cudaSuccess && found.type == cudaMemoryTypeDevice;
}

int main() {
  CUdevice device, in_use = -1;
  CUcontext context, current, popped;
  CHECK(cuInit(0));
  CHECK(cuDeviceGet(&device, 0));
  CUctxCreateParams params = {};
  CHECK(cuCtxCreate(&context, &params, CU_CTX_SCHED_YIELD, device));
  CHECK(cuCtxGetCurrent(&current));
  CHECK(cuCtxPopCurrent(&popped));
  EXPECT(current == context && popped == context);
  CHECK(cuCtxPushCurrent(popped));
  CHECK(cuCtxGetDevice(&in_use));
  EXPECT(in_use == device);
  CHECK(cuCtxSetLimit(CU_LIMIT_PRINTF_FIFO_SIZE, 1 << 22));
  CHECK(cuCtxSetCacheConfig(CU_FUNC_CACHE_PREFER_SHARED));

  const int input[4] = {1, 2, 3, 4};
  int* output;
  CUdeviceptr first, second;
  CUstream stream;
  CUevent copied;
  CHECK(cuStreamCreate(&stream, CU_STREAM_DEFAULT));
  CHECK(cuEventCreate(&copied, CU_EVENT_DISABLE_TIMING));
  CHECK(cuMemAllocHost((void**)&output, 256));
  CHECK(cuMemAlloc(&first, 256));
  CHECK(cuMemAlloc(&second, 256));
  CHECK(cuMemcpyHtoD(first, input, sizeof input));
  negate<<<1, 4>>>((int*)first);
  CHECK(cuMemcpyAsync(second, first, sizeof input, stream));
  CHECK(cuEventRecord(copied, stream));
  CHECK(cuEventSynchronize(copied));
  CHECK(cuMemcpyDtoH(output, second, sizeof input));
  for (int i = 0; i < 4; i++) EXPECT(output[i] == -input[i]);

  // Three words in each of two rows, 32 words apart.
  CHECK(cuMemsetD8(first, 0, 256));
  CHECK(cuMemsetD2D32(first, 128, 0x01020304, 3, 2));
  CHECK(cuMemcpyPeer(second, context, first, context, 256));
  CHECK(cuCtxSynchronize());
  CHECK(cuMemcpyDtoH(output, second, 256));
  for (int i = 0; i < 64; i++) EXPECT(output[i] == (i % 32 < 3 ? 0x01020304 : 0));

  // A context takes its own memory with it, and no other's.
  CUcontext brief;
  CUdeviceptr left[100];
  CHECK(cuCtxCreate(&brief, &params, 0, device));
  for (CUdeviceptr& each : left) CHECK(cuMemAlloc(&each, 256));
  CHECK(cuMemFree(left[1]));
  CHECK(cuCtxPushCurrent(context));
  CHECK(cuMemAlloc(&left[1], 256));
  CHECK(cuCtxPopCurrent(&popped));
  CHECK(cuCtxDestroy(brief));
  CHECK(cuCtxGetCurrent(&current));
  EXPECT(current == context && is_allocated(first) && is_allocated(left[1]));
  EXPECT(!is_allocated(left[0]) && !is_allocated(left[99]));

  CHECK(cuMemFree(first));
  CHECK(cuMemFree(second));
  CHECK(cuMemFreeHost(output));
  CHECK(cuCtxDestroy(context));
  puts("PASS");
}
