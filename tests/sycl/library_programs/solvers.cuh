#include <cublasLt.h>
#include <cusolverDn.h>

#define SOLVER(call) CHECK((call) == CUSOLVER_STATUS_SUCCESS && cudaDeviceSynchronize() == cudaSuccess)

template <class Expected, class T>
bool all_near(int m, int n, const T *got, int ld, Expected expected) {
  for (int j = 0; j < n; ++j)
    for (int i = 0; i < m; ++i)
      if (!near(got[i + j * ld], expected(i, j))) return false;
  return true;
}
template <class Term>
Z sum(int count, Term term) { return count ? sum(count - 1, term) + Z(term(count - 1)) : 0; }
template <class T>
T *copied(const T *from, int count) { return std::copy_n(from, count, filled<T>(count, 0)) - count; }

void light_products() {
  const int m = 3, n = 2, k = 4, stride = 20, batches = 2;
  float *a = filled<float>(40, 1), *b = filled<float>(40, 2), *c = filled<float>(40, 3), *d = filled<float>(40, 4);
  cublasLtHandle_t h;
  cublasLtMatmulDesc_t product;
  cublasLtMatrixLayout_t layouts[4];
  cublasLtMatmulPreference_t preference;
  cublasLtMatmulHeuristicResult_t best = {};
  const cublasOperation_t turned = CUBLAS_OP_T;
  BLAS(cublasLtCreate(&h));
  BLAS(cublasLtMatmulDescCreate(&product, CUBLAS_COMPUTE_32F, CUDA_R_32F));
  BLAS(cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_TRANSA, &turned, sizeof turned));
  const int shapes[4][3] = {{k, m, 5}, {k, n, 4}, {m, n, 6}, {m, n, 3}};
  for (int i = 0; i < 4; ++i) {
    const int64_t apart = stride;
    BLAS(cublasLtMatrixLayoutCreate(&layouts[i], CUDA_R_32F, shapes[i][0], shapes[i][1], shapes[i][2]));
    BLAS(cublasLtMatrixLayoutSetAttribute(layouts[i], CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, &batches, sizeof batches));
    BLAS(cublasLtMatrixLayoutSetAttribute(layouts[i], CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, &apart, sizeof apart));
  }
  int count = 0;
  const float alpha = 2, beta = -1;
  BLAS(cublasLtMatmulPreferenceCreate(&preference));
  BLAS(cublasLtMatmulAlgoGetHeuristic(h, product, layouts[0], layouts[1], layouts[2], layouts[3], preference, 1, &best, &count));
  BLAS(cublasLtMatmul(h, product, &alpha, a, layouts[0], b, layouts[1], &beta, c, layouts[2], d, layouts[3], &best.algo, nullptr, 0, 0));
  for (int at : {0, stride})
    CHECK(count == 1 && all_near(m, n, d + at, 3, [&](int i, int j) {
      return sum(k, [&](int l) { return 2 * a[at + l + 5 * i] * b[at + l + 4 * j]; }) - Z(c[at + i + 6 * j]);
    }));
  BLAS(cublasLtMatmulDescDestroy(product));
  BLAS(cublasLtDestroy(h));
}

void dense_solvers() {
  const int n = 3, ld = 4;
  cusolverDnHandle_t h;
  SOLVER(cusolverDnCreate(&h));
  const double entries[] = {1, 2, 0, 99, 2, 9, 1, 99, 0, 1, 4, 99};  // symmetric and positive
  const double *given = copied(entries, 12), *right = filled<double>(n, 2);
  int *info = filled<int>(2, 0), *pivots = filled<int>(n, 0), size = 0;
  double *a, *x, *tau = filled<double>(n, 0), *values = filled<double>(2 * n, 0);
  const auto start = [&] { a = copied(given, 12), x = copied(right, n); };
  const auto is_solved = [&] {
    return !*info && all_near(n, 1, right, n, [&](int i, int) { return sum(n, [&](int l) { return given[i + ld * l] * x[l]; }); });
  };
  SOLVER(cusolverDnDgetrf_bufferSize(h, n, n, tau, ld, &size));
  double *work = filled<double>(size + 100000, 0);
  size += 100000;
  for (int *exchanges : {pivots, (int *)nullptr}) {
    start();
    SOLVER(cusolverDnDgetrf(h, n, n, a, ld, work, exchanges, info));
    SOLVER(cusolverDnDgetrs(h, CUBLAS_OP_N, n, 1, a, ld, exchanges, x, n, info));
    CHECK(is_solved() && pivots[0] == 2 && a[0] == (exchanges ? 2 : 1));
  }
  start();
  SOLVER(cusolverDnDpotrf(h, CUBLAS_FILL_MODE_LOWER, n, a, ld, work, size, info));
  SOLVER(cusolverDnDpotrs(h, CUBLAS_FILL_MODE_LOWER, n, 1, a, ld, x, n, info));
  SOLVER(cusolverDnDpotri(h, CUBLAS_FILL_MODE_LOWER, n, a, ld, work, size, info));
  CHECK(is_solved() && near(a[0], 35. / 19) && a[ld] == 2);
  start(), a[ld + 1] = 3;
  SOLVER(cusolverDnDpotrf(h, CUBLAS_FILL_MODE_UPPER, n, a, ld, work, size, info));
  CHECK(*info == 2);
  start(), a[ld + 1] = 4, a[ld + 2] = 0, pivots[0] = 0;
  SOLVER(cusolverDnDgetrf(h, n, n, a, ld, work, pivots, info));
  CHECK(*info == 2 && pivots[0] == 2);

  start();
  SOLVER(cusolverDnDgeqrf(h, n, n, a, ld, tau, work, size, info));
  const double *r = copied(a, 12);
  SOLVER(cusolverDnDormqr(h, CUBLAS_SIDE_LEFT, CUBLAS_OP_T, n, 1, n, a, ld, tau, x, n, work, size, info));
  SOLVER(cusolverDnDorgqr(h, n, n, n, a, ld, tau, work, size, info));
  CHECK(all_near(n, n, given, ld, [&](int i, int j) { return sum(j + 1, [&](int l) { return a[i + ld * l] * r[l + ld * j]; }); }));
  CHECK(all_near(n, 1, x, n, [&](int i, int) { return sum(n, [&](int l) { return a[l + ld * i] * right[l]; }); }));

  start();
  double *u = filled<double>(9, 0), *vt = filled<double>(9, 0);
  SOLVER(cusolverDnDgesvd(h, 'A', 'S', n, n, a, ld, values, u, n, vt, n, work, size, nullptr, info));
  CHECK(all_near(n, n, given, ld, [&](int i, int j) { return sum(n, [&](int l) { return u[i + n * l] * values[l] * vt[l + n * j]; }); }));

  const Z pair[] = {2, {0, 1}, 99, 2, 5, 0, 99, 4};  // two Hermitian matrices, by their lower halves
  Z *z = copied(pair, 8);
  syevjInfo_t settings;
  SOLVER(cusolverDnCreateSyevjInfo(&settings));
  SOLVER(cusolverDnXsyevjSetTolerance(settings, 1e-9));
  SOLVER(cusolverDnZheevjBatched(h, CUSOLVER_EIG_MODE_VECTOR, CUBLAS_FILL_MODE_LOWER, 2, (cuDoubleComplex *)z, 2, values,
                                 (cuDoubleComplex *)work, size / 2, info, settings, 2));
  CHECK(near(values[0], 1) && near(values[1], 3) && near(values[2], 4) && near(z[3] / z[2], Z(0, 1)) && !info[1]);
  CHECK(cusolverDnDpotrf(h, CUBLAS_FILL_MODE_LOWER, -1, a, ld, work, size, info) == CUSOLVER_STATUS_INVALID_VALUE);
  SOLVER(cusolverDnDestroy(h));
}
