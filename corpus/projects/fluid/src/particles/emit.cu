// Lists the cells that are dense enough to emit a particle, with one atomic for each warp.
#include "fluid/fluid.h"
#include "fluid/warp.cuh"

__device__ int emitted;

__global__ void compact(const float* smoke, int* cells, float threshold) {
  int at = blockIdx.x * blockDim.x + threadIdx.x;
  bool emits = smoke[at] > threshold;
  unsigned votes = __ballot_sync(0xffffffff, emits);
  int first = 0;
  if (threadIdx.x % 32 == 0) first = atomicAdd(&emitted, __popc(votes));
  first = __shfl_sync(0xffffffff, first, 0);
  if (emits) cells[first + __popc(votes & lanes_below())] = at;
}

int emit_particles(Grid& grid, int* cells, float threshold) {
  int count = 0;
  CHECK(cudaMemcpyToSymbol(emitted, &count, sizeof count));
  compact<<<kCells / 256, 256, 0, grid.stream>>>(grid.smoke, cells, threshold);
  CHECK(cudaStreamSynchronize(grid.stream));
  CHECK(cudaMemcpyFromSymbol(&count, emitted, sizeof count));
  return count;
}
