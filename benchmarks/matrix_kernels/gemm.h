// C = A B for square half matrices, in the API that nvcuda::wmma and rocWMMA share, and a check of
// it against the host. A warp of LANES threads computes ROWS by COLUMNS tiles of 16 by 16.
#include <cstdio>
#include <cstdlib>

template <int ROWS, int COLUMNS>
__global__ void __launch_bounds__(256) gemm(const Half* a, const Half* b, float* c, int n) {
  const int row = (blockIdx.x * blockDim.x + threadIdx.x) / LANES * ROWS * 16;
  const int column = blockIdx.y * COLUMNS * 16;
  api::fragment<api::matrix_a, 16, 16, 16, Half, api::row_major> left[ROWS];
  api::fragment<api::matrix_b, 16, 16, 16, Half, api::col_major> right[COLUMNS];
  api::fragment<api::accumulator, 16, 16, 16, float> sums[ROWS][COLUMNS];
#pragma unroll
  for (int i = 0; i < ROWS * COLUMNS; i++) api::fill_fragment(sums[i / COLUMNS][i % COLUMNS], 0.0f);
#pragma unroll 1
  for (int k = 0; k < n; k += 16) {
#pragma unroll
    for (int i = 0; i < ROWS; i++) api::load_matrix_sync(left[i], a + (row + 16 * i) * n + k, n);
#pragma unroll
    for (int j = 0; j < COLUMNS; j++) api::load_matrix_sync(right[j], b + (column + 16 * j) * n + k, n);
#pragma unroll
    for (int i = 0; i < ROWS; i++)
#pragma unroll
      for (int j = 0; j < COLUMNS; j++) api::mma_sync(sums[i][j], left[i], right[j], sums[i][j]);
  }
#pragma unroll
  for (int i = 0; i < ROWS; i++)
#pragma unroll
    for (int j = 0; j < COLUMNS; j++)
      api::store_matrix_sync(c + (row + 16 * i) * n + column + 16 * j, sums[i][j], n,
                             api::mem_row_major);
}

// The inputs are small integers, so every order of addition gives the same bits.
template <int ROWS, int COLUMNS>
bool matches_host() {
  const int n = 256;
  Half *a = managed<Half>(n * n), *b = managed<Half>(n * n);
  float* c = managed<float>(n * n);
  static float left[n * n], right[n * n];
  for (int i = 0; i < n * n; i++) a[i] = left[i] = rand() % 41 - 20, b[i] = right[i] = rand() % 41 - 20;
  gemm<ROWS, COLUMNS><<<dim3(n / 32 / ROWS, n / 16 / COLUMNS), 2 * LANES>>>(a, b, c, n);
  finish();
  for (int i = 0; i < n * n; i++) {
    float due = 0;
    for (int k = 0; k < n; k++) due += left[i / n * n + k] * right[i % n * n + k];
    if (c[i] != due) return false;
  }
  return true;
}
