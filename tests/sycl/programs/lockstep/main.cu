// Kernels in which Intel's CPU runtime would not keep a warp together.
#include "check.h"

// Each thread reads the pivot in the statement in which one of them overwrites it.
__global__ void scale_by_pivot(int *out) {
  __shared__ int row[6];
  const int t = threadIdx.x;
  if (threadIdx.y == 1) row[t] = 4 * (t + 1), __threadfence();
  __syncthreads();
  if (threadIdx.y == 1) row[t] = row[t] / row[out[32]];
  __syncthreads();
  if (threadIdx.y == 0) out[t] = row[t];
}

__global__ void never_returns(int *out) {
  if (out[threadIdx.x] < 0) {
    __trap();
    __builtin_unreachable();
  }
  out[threadIdx.x] = __shfl_xor_sync(~0u, threadIdx.x, 31);
}

int main() {
  int *out;
  cudaMallocManaged(&out, 33 * sizeof *out);
  for (int i = 0; i < 33; i++) out[i] = 0;
  scale_by_pivot<<<1, dim3(6, 2)>>>(out);
  cudaDeviceSynchronize();
  EXPECT(out[5], 6);
  never_returns<<<1, 32>>>(out);
  cudaDeviceSynchronize();
  EXPECT(out[4], 27);
  return finish();
}
