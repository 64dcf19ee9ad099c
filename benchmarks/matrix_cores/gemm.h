// C = A B for square half matrices, in the API that nvcuda::wmma and rocWMMA share. A warp or a
// wavefront computes TILES by TILES tiles of 16 by 16. The includer defines `api`, `Half` and LANES.
#include <cstdio>
#include <cstdlib>

template <int TILES>
__device__ __forceinline__ void gemm(const Half* a, const Half* b, float* c, int n) {
  const int row = (blockIdx.x * blockDim.x + threadIdx.x) / LANES * TILES * 16;
  const int column = blockIdx.y * TILES * 16;
  api::fragment<api::matrix_a, 16, 16, 16, Half, api::row_major> left[TILES];
  api::fragment<api::matrix_b, 16, 16, 16, Half, api::col_major> right[TILES];
  api::fragment<api::accumulator, 16, 16, 16, float> sums[TILES][TILES];
#pragma unroll
  for (int i = 0; i < TILES * TILES; i++) api::fill_fragment(sums[i / TILES][i % TILES], 0.0f);
#pragma unroll 1
  for (int k = 0; k < n; k += 16) {
#pragma unroll
    for (int i = 0; i < TILES; i++) {
      api::load_matrix_sync(left[i], a + (row + 16 * i) * n + k, n);
      api::load_matrix_sync(right[i], b + (column + 16 * i) * n + k, n);
    }
#pragma unroll
    for (int i = 0; i < TILES; i++)
#pragma unroll
      for (int j = 0; j < TILES; j++) api::mma_sync(sums[i][j], left[i], right[j], sums[i][j]);
  }
#pragma unroll
  for (int i = 0; i < TILES; i++)
#pragma unroll
    for (int j = 0; j < TILES; j++)
      api::store_matrix_sync(c + (row + 16 * i) * n + column + 16 * j, sums[i][j], n,
                             api::mem_row_major);
}

#define KERNEL(TILES)                                                                            \
  extern "C" __global__ void __launch_bounds__(256)                                              \
      gemm_##TILES(const Half* a, const Half* b, float* c, int n) {                              \
    gemm<TILES>(a, b, c, n);                                                                     \
  }
KERNEL(1)
KERNEL(2)
KERNEL(4)
