// The kernels of kernels.cu, as one would write them in HIP for groups of 32 lanes.
#include <hip/hip_runtime.h>

extern "C" __global__ void reduction(const float* in, float* out) {
  float sum = in[threadIdx.x];
  for (int step = 16; step; step /= 2) sum += __shfl_down(sum, step, 32);
  if (threadIdx.x % 32 == 0) out[threadIdx.x / 32] = sum;
}

extern "C" __global__ void tile_reduction(const float* in, float* out) {
  float sum = in[threadIdx.x];
  for (int step = 16; step; step /= 2) sum += __shfl_xor(sum, step, 32);
  out[threadIdx.x] = sum;
}

extern "C" __global__ void compaction(const int* in, int* out, int* counts) {
  const unsigned lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  const int value = in[threadIdx.x];
  const unsigned kept = __ballot(value > 0) >> (threadIdx.x & 32);
  if (value > 0) out[warp * 32 + __popc(kept & ((1u << lane) - 1))] = value;
  if (lane == 0) counts[warp] = __popc(kept);
}

extern "C" __global__ void no_warps(const float* x, float* y, float a) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  y[i] += a * x[i];
}
