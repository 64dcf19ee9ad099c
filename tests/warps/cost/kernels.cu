#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>

namespace cg = cooperative_groups;

extern "C" __global__ void reduction(const float* in, float* out) {
  float sum = in[threadIdx.x];
  for (int step = warpSize / 2; step; step /= 2) sum += __shfl_down_sync(0xffffffff, sum, step);
  if (threadIdx.x % warpSize == 0) out[threadIdx.x / warpSize] = sum;
}

extern "C" __global__ void tile_reduction(const float* in, float* out) {
  auto tile = cg::tiled_partition<32>(cg::this_thread_block());
  out[threadIdx.x] = cg::reduce(tile, in[threadIdx.x], cg::plus<float>());
}

extern "C" __global__ void compaction(const int* in, int* out, int* counts) {
  const unsigned lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  const int value = in[threadIdx.x];
  const unsigned kept = __ballot_sync(0xffffffff, value > 0);
  if (value > 0) out[warp * 32 + __popc(kept & ((1u << lane) - 1))] = value;
  if (lane == 0) counts[warp] = __popc(kept);
}

extern "C" __global__ void no_warps(const float* x, float* y, float a) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  y[i] += a * x[i];
}
