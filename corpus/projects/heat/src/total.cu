#include "heat.h"

__device__ unsigned lane_id() {
  unsigned lane;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  return lane;
}

// Each warp adds up its own cells, and its first lane adds that to the total.
__global__ void add_cells(const float *plate, int cells, float *total) {
  const int cell = blockIdx.x * blockDim.x + threadIdx.x;
  float sum = cell < cells ? plate[cell] : 0;
  for (int by = warpSize / 2; by > 0; by /= 2) sum += __shfl_down_sync(0xffffffff, sum, by);
  if (lane_id() == 0) atomicAdd(total, sum);
}

float total_heat(const float *plate, int cells, cudaStream_t stream) {
  float *total, found;
  CHECK(cudaMalloc(&total, sizeof *total));
  CHECK(cudaMemsetAsync(total, 0, sizeof *total, stream));
  add_cells<<<(cells + 255) / 256, 256, 0, stream>>>(plate, cells, total);
  CHECK(cudaMemcpyAsync(&found, total, sizeof found, cudaMemcpyDeviceToHost, stream));
  CHECK(cudaStreamSynchronize(stream));
  CHECK(cudaFree(total));
  return found;
}
