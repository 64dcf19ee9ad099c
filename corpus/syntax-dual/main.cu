// A program that is half ported already: its HIP branch maps some names, and forgets others.
#include <cstdio>

#if defined(__HIPCC__)
#include <hip/hip_runtime.h>
#define cudaMalloc hipMalloc
#define cudaFree hipFree
#define VENDOR 2
#else
#include <cuda_runtime.h>
#define VENDOR 1
#endif

__global__ void mark(int *v) {
#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
  v[threadIdx.x] = VENDOR * 100 + threadIdx.x;
#endif
}

int main() {
  int *dev, got[8];
  cudaMalloc(&dev, sizeof got);
  mark<<<1, 8>>>(dev);
  cudaMemcpy(got, dev, sizeof got, cudaMemcpyDeviceToHost);
  cudaFree(dev);
  puts(got[7] == VENDOR * 100 + 7 ? "PASS" : "FAIL");
  return got[7] != VENDOR * 100 + 7;
}
