#include "heat.h"

constexpr int TILE = 16;
__constant__ float conductivity;

// A block reads its tile, with a rim of one cell, into shared memory.
__global__ void diffuse_tile(const float *before, float *after, int size) {
  __shared__ float tile[TILE + 2][TILE + 2];
  const int left = blockIdx.x * TILE, top = blockIdx.y * TILE;
  for (int j = threadIdx.y; j < TILE + 2; j += TILE)
    for (int i = threadIdx.x; i < TILE + 2; i += TILE)
      tile[j][i] = before[(top + j + size - 1) % size * size + (left + i + size - 1) % size];
  __syncthreads();

  const int i = threadIdx.x + 1, j = threadIdx.y + 1;
  const float around = tile[j - 1][i] + tile[j + 1][i] + tile[j][i - 1] + tile[j][i + 1];
  if (left + i <= size && top + j <= size)
    after[(top + j - 1) * size + left + i - 1] = tile[j][i] + conductivity * (around - 4 * tile[j][i]);
}

void set_conductivity(float rate) { CHECK(cudaMemcpyToSymbol(conductivity, &rate, sizeof rate)); }

void diffuse(const float *before, float *after, int size, cudaStream_t stream) {
  const int tiles = (size + TILE - 1) / TILE;
  diffuse_tile<<<dim3(tiles, tiles), dim3(TILE, TILE), 0, stream>>>(before, after, size);
  CHECK(cudaGetLastError());
}
