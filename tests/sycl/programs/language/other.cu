#include "shared.cuh"

__constant__ int scale;
DEVICE int scaled(int x) { return x * scale; }

__global__ void across(int *out) {
  extern __shared__ int staged[];
  staged[threadIdx.x] = __shfl_down_sync(~0u, scaled(threadIdx.x), 20);
  __syncthreads();
  out[threadIdx.x] = staged[blockDim.x - 1 - threadIdx.x];
}
