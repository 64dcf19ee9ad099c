#include <cuda_fp16.h>

// PyTorch turns half's operators off, and setup.py turns them on again.
static __global__ void warp_sum(half* values) {
  half sum = values[threadIdx.x];
  for (int step = 16; step; step /= 2) sum = sum + __shfl_xor_sync(0xffffffff, sum, step);
  values[threadIdx.x] = sum;
}

extern "C" void launch_warp_sum(half* values, int count) { warp_sum<<<1, count>>>(values); }
