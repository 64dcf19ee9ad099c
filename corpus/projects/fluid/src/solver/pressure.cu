// Jacobi sweeps for the pressure, and the projection that makes the flow incompressible.
#include <cublas_v2.h>

#include <cmath>
#include <utility>

#include "fluid/fluid.h"
#include "fluid/warp.cuh"

namespace {

constexpr int kTile = 16;

__device__ int cell(int x, int y) {
  return min(max(y, 0), kSide - 1) * kSide + min(max(x, 0), kSide - 1);
}

__global__ void find_divergence(const float2* velocity, float* divergence) {
  int x = blockIdx.x * kTile + threadIdx.x, y = blockIdx.y * kTile + threadIdx.y;
  float across = velocity[cell(x + 1, y)].x - velocity[cell(x - 1, y)].x;
  float down = velocity[cell(x, y + 1)].y - velocity[cell(x, y - 1)].y;
  divergence[cell(x, y)] = 0.5f * (across + down);
}

__global__ void sweep(const float* pressure, const float* divergence, float* next, float* change) {
  __shared__ float tile[kTile + 2][kTile + 2];
  wait_for_previous_grid();
  int left = blockIdx.x * kTile, top = blockIdx.y * kTile;
  for (int i = threadIdx.y; i < kTile + 2; i += kTile)
    for (int j = threadIdx.x; j < kTile + 2; j += kTile)
      tile[i][j] = __ldg(&pressure[cell(left + j - 1, top + i - 1)]);
  __syncthreads();

  int i = threadIdx.y + 1, j = threadIdx.x + 1, at = cell(left + j - 1, top + i - 1);
  float around = tile[i - 1][j] + tile[i + 1][j] + tile[i][j - 1] + tile[i][j + 1];
  float value = 0.25f * (around - divergence[at]);
  next[at] = value;
  float moved = warp_sum(fabsf(value - tile[i][j]));
  if ((threadIdx.y * kTile + threadIdx.x) % warpSize == 0) atomicAdd(change, moved);
}

__global__ void project(const float* pressure, float2* velocity) {
  int x = blockIdx.x * kTile + threadIdx.x, y = blockIdx.y * kTile + threadIdx.y;
  velocity[cell(x, y)].x -= 0.5f * (pressure[cell(x + 1, y)] - pressure[cell(x - 1, y)]);
  velocity[cell(x, y)].y -= 0.5f * (pressure[cell(x, y + 1)] - pressure[cell(x, y - 1)]);
}

float norm_of(const float* values, cudaStream_t stream) {
  cublasHandle_t handle;
  if (cublasCreate(&handle) != CUBLAS_STATUS_SUCCESS) std::exit(1);
  cublasSetStream(handle, stream);
  float norm = 0;
  cublasSnrm2(handle, kCells, values, 1, &norm);
  cublasDestroy(handle);
  return norm;
}

}  // namespace

float solve_pressure(Grid& grid, int sweeps) {
  dim3 blocks(kSide / kTile, kSide / kTile), threads(kTile, kTile);
  float *next, *change;
  CHECK(cudaMalloc(&next, kCells * sizeof(float)));
  CHECK(cudaMalloc(&change, sizeof(float)));
  find_divergence<<<blocks, threads, 0, grid.stream>>>(grid.velocity, grid.divergence);
  float tolerance = 1e-3f * norm_of(grid.divergence, grid.stream), moved = INFINITY;
  for (int n = 0; n < sweeps && moved > tolerance; ++n) {
    CHECK(cudaMemsetAsync(change, 0, sizeof(float), grid.stream));
    sweep<<<blocks, threads, 0, grid.stream>>>(grid.pressure, grid.divergence, next, change);
    CHECK(cudaMemcpyAsync(&moved, change, sizeof moved, cudaMemcpyDeviceToHost, grid.stream));
    CHECK(cudaStreamSynchronize(grid.stream));
    std::swap(grid.pressure, next);
  }
  project<<<blocks, threads, 0, grid.stream>>>(grid.pressure, grid.velocity);
  CHECK(cudaGetLastError());
  CHECK(cudaFree(next));
  CHECK(cudaFree(change));
  return moved;
}
