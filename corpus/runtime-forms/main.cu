// The runtime's C++ overloads, default arguments and CUDA 13 signatures, all of them checked.
#include <cstdio>
#include <cstdlib>
#include <cuda_profiler_api.h>
#include <nvtx3/nvToolsExt.h>

#define CHECK(call)                                                  \
  if (const char* why = explain(call)) {                             \
    printf("FAIL at line %d: %s\n", __LINE__, why);                  \
    exit(1);                                                         \
  }
#define EXPECT(condition) CHECK((condition) ? cudaSuccess : cudaErrorAssert)

const char* explain(cudaError_t status) {
  switch (status) {
    case cudaSuccess: return nullptr;
    case cudaErrorMisalignedAddress: return "misaligned";
    case cudaErrorExternalDevice: return "external";
    case cudaErrorInvalidChannelDescriptor: return "channel";
    case cudaErrorApiFailureBase: return "driver";
    default: return cudaGetErrorName(status);
  }
}

__constant__ int offset;

template <class T, int Step>
__global__ void advance(T* values, long long scale) {
  values[threadIdx.x] = T(values[threadIdx.x] * scale + Step + offset);
}

void CUDART_CB finished(void* flag) { *static_cast<bool*>(flag) = true; }

int main() {
  CHECK(cudaProfilerStart());
  nvtxRangePushA("forms");
  CHECK(cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 1 << 22));
  CHECK(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 1 << 24));
  size_t heap = 0;
  const cudaLimit which = cudaLimitMallocHeapSize;
  CHECK(cudaDeviceGetLimit(&heap, which));
  EXPECT(heap == 1 << 24);
  int clusters = -1;
  CHECK(cudaDeviceGetAttribute(&clusters, cudaDevAttrClusterLaunch, 0));
  EXPECT(clusters == 0 || clusters == 1);

  cudaStream_t stream;
  cudaEvent_t event;
  CHECK(cudaStreamCreate(&stream));
  CHECK(cudaEventCreate(&event, cudaEventDisableTiming));
  cudaStreamAttrValue policy = {};
  policy.syncPolicy = cudaSyncPolicyYield;
  CHECK(cudaStreamSetAttribute(stream, cudaStreamAttributeSynchronizationPolicy, &policy));

  int* values;
  CHECK(cudaMallocManaged(&values, 64 * sizeof(int)));
  for (int i = 0; i < 64; i++) values[i] = i;
  const cudaMemLocation gpu = {cudaMemLocationTypeDevice, 0};
  CHECK(cudaMemAdvise(values, 64 * sizeof(int), cudaMemAdviseSetPreferredLocation, gpu));
  CHECK(cudaMemPrefetchAsync(values, 64 * sizeof(int), gpu, 0));
  const int hundred = 100;
  CHECK(cudaMemcpyToSymbolAsync(offset, &hundred, sizeof hundred));

  cudaFuncAttributes attributes;
  CHECK(cudaFuncGetAttributes(&attributes, advance<int, 1>));
  EXPECT(attributes.maxThreadsPerBlock >= 64);
  CHECK(cudaFuncSetAttribute(advance<int, 1>, cudaFuncAttributePreferredSharedMemoryCarveout,
                             cudaSharedmemCarveoutMaxShared));
  CHECK(cudaFuncSetCacheConfig(advance<int, 1>, cudaFuncCachePreferL1));
  int grid = 0, block = 0;
  const size_t limit = 64;
  CHECK(cudaOccupancyMaxPotentialBlockSize(&grid, &block, advance<int, 1>, 0, limit));
  EXPECT(block == 64);

  long long twice = 2;
  void* arguments[] = {&values, &twice};
  CHECK(cudaLaunchKernel(advance<int, 1>, 1, 64, arguments));

  cudaLaunchAttribute early;
  early.id = cudaLaunchAttributeProgrammaticStreamSerialization;
  early.val.programmaticStreamSerializationAllowed = 1;
  cudaLaunchConfig_t config = {dim3(1), dim3(64), 0, stream, &early, 1};
  const short minus_three = -3;  // narrower than the parameter
  CHECK(cudaLaunchKernelEx(&config, advance<int, 7>, values, minus_three));

  bool done = false;
  CHECK(cudaMemPrefetchAsync(values, 64 * sizeof(int), {cudaMemLocationTypeHost, 0}, 0, stream));
  CHECK(cudaLaunchHostFunc(stream, finished, &done));
  CHECK(cudaStreamSynchronize(stream));
  EXPECT(done);
  for (int i = 0; i < 64; i++) EXPECT(values[i] == (2 * i + 101) * -3 + 107);

  int *pinned, *mapped;
  CHECK(cudaMallocHost(&pinned, sizeof(int)));
  CHECK(cudaHostGetDevicePointer(&mapped, pinned, 0));
  CHECK(cudaMemcpyFromSymbolAsync(pinned, offset, sizeof(int)));
  advance<int, 5><<<1, 1>>>(mapped, 1);
  CHECK(cudaDeviceSynchronize());
  EXPECT(*pinned == 205);
  nvtxRangePop();
  CHECK(cudaProfilerStop());
  puts("PASS");
}
