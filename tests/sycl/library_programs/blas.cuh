#include <cublas_v2.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#define BLAS(call) CHECK((call) == CUBLAS_STATUS_SUCCESS && cudaDeviceSynchronize() == cudaSuccess)

cublasHandle_t new_handle() {
  cublasHandle_t h;
  BLAS(cublasCreate(&h));
  return h;
}

void vectors_and_pointer_modes() {
  cublasHandle_t h = new_handle();
  const float host[] = {3, 99, -4, 99, 1, 99};
  float *x = filled<float>(3, 0), *y = filled<float>(3, 0), result = 0, alpha = 2;
  BLAS(cublasSetVector(3, sizeof(float), host, 2, x, 1));
  int index = -1;
  CHECK(!cublasIsamax(h, 3, x, 1, &index) && index == 2);
  CHECK(!cublasIsamin(h, 3, x, 1, &index) && index == 3);
  CHECK(!cublasIsamax(h, 0, x, 1, &index) && index == 0);
  CHECK(!cublasSnrm2(h, 2, x, 1, &result) && near(result, 5));
  CHECK(!cublasSasum(h, 3, x, 1, &result) && result == 8);
  for (int round = 0; round < 500; ++round) {  // oneMKL alone loses the order in a few of these
    alpha = 2;
    cublasScopy(h, 3, x, 1, y, 1);
    cublasSaxpy(h, 3, &alpha, x, 1, y, 1);
    alpha = 100;  // too late to matter
    CHECK(!cublasSdot(h, 3, x, 1, y, 1, &result) && result == 78);
  }

  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cublasSetStream(h, stream);
  cublasSetPointerMode(h, CUBLAS_POINTER_MODE_DEVICE);
  float *on_device, back[3];
  cudaMalloc(&on_device, sizeof(float));
  cublasSdot(h, 3, x, 1, x, 1, on_device);
  cublasSscal(h, 3, on_device, y, 1);
  CHECK(!cublasGetVector(3, sizeof(float), y, 1, back, 1) && back[1] == -12 * 26);
  __half *halves = filled<__half>(4097, 0);
  for (int i = 0; i < 4096; ++i) halves[i] = 1;  // a sum of halves would stop at 2048
  BLAS(cublasDotEx(h, 4096, halves, CUDA_R_16F, 1, halves, CUDA_R_16F, -1, halves + 4096, CUDA_R_16F, CUDA_R_32F));
  CHECK(float(halves[4096]) == 4096);
  BLAS(cublasDestroy(h));
  CHECK(cublasSscal(NULL, 3, &alpha, y, 1) == CUBLAS_STATUS_NOT_INITIALIZED);
}

void matrices() {
  cublasHandle_t h = new_handle();
  const int m = 3, n = 2, k = 4, ld = 5;
  Z *a = filled_complex(ld * ld, 1), *b = filled_complex(ld * ld, 2), *c = filled_complex(ld * ld, 3);
  auto A = (cuDoubleComplex *)a, B = (cuDoubleComplex *)b, C = (cuDoubleComplex *)c;
  const cuDoubleComplex alpha = {2, 1}, beta = {0, -1}, one = {1, 0}, zero = {0, 0};
  const Z factor(2, 1);
  const std::vector<Z> old(c, c + ld * ld);
  const auto each = [&](auto expected) {
    for (int j = 0; j < n; ++j)
      for (int i = 0; i < m; ++i)
        if (!near(c[i + j * ld], expected(i, j))) return false;
    return true;
  };
  const auto sum = [](int from, int to, auto term) {
    Z total;
    for (int l = from; l < to; ++l) total += term(l);
    return total;
  };
  BLAS(cublasZgemm(h, CUBLAS_OP_C, CUBLAS_OP_T, m, n, k, &alpha, A, ld, B, ld, &beta, C, ld));
  CHECK(each([&](int i, int j) {
    return factor * sum(0, k, [&](int l) { return conj(a[l + i * ld]) * b[j + l * ld]; }) + Z(0, -1) * old[i + j * ld];
  }));
  BLAS(cublasZgeam(h, CUBLAS_OP_T, CUBLAS_OP_N, m, n, &alpha, A, ld, &one, B, ld, C, ld));
  CHECK(each([&](int i, int j) { return factor * a[j + i * ld] + b[i + j * ld]; }));
  cudaMemset(C, 0xff, ld * n * sizeof *C);  // NaN, which a factor of zero must not read
  BLAS(cublasZgeam(h, CUBLAS_OP_N, CUBLAS_OP_N, m, n, &zero, C, ld, &zero, NULL, ld, C, ld));
  CHECK(each([&](int, int) { return Z(0, 0); }));
  cudaMemset(C, 0xff, ld * n * sizeof *C);
  BLAS(cublasZgeam(h, CUBLAS_OP_N, CUBLAS_OP_N, m, n, &zero, C, ld, &one, B, ld, C, ld));
  BLAS(cublasZgeam(h, CUBLAS_OP_N, CUBLAS_OP_T, m, n, &one, C, ld, &one, A, ld, C, ld));
  CHECK(each([&](int i, int j) { return a[j + i * ld] + b[i + j * ld]; }));
  BLAS(cublasZtrmm(h, CUBLAS_SIDE_LEFT, CUBLAS_FILL_MODE_UPPER, CUBLAS_OP_N, CUBLAS_DIAG_UNIT, m, n, &one, A, ld, B, ld, C, ld));
  CHECK(each([&](int i, int j) { return b[i + j * ld] + sum(i + 1, m, [&](int l) { return a[i + l * ld] * b[l + j * ld]; }); }));
  BLAS(cublasZtrsm(h, CUBLAS_SIDE_LEFT, CUBLAS_FILL_MODE_UPPER, CUBLAS_OP_N, CUBLAS_DIAG_UNIT, m, n, &alpha, A, ld, C, ld));
  CHECK(each([&](int i, int j) { return factor * b[i + j * ld]; }));
  for (int j = 0; j < n; ++j) BLAS(cublasZgemv(h, CUBLAS_OP_N, m, k, &one, A, ld, B + j, ld, &zero, C + j * ld, 1));
  BLAS(cublasZgerc(h, m, n, &alpha, A, 1, B, 2, C, ld));
  CHECK(each([&](int i, int j) {
    return sum(0, k, [&](int l) { return a[i + l * ld] * b[j + l * ld]; }) + factor * a[i] * conj(b[2 * j]);
  }));
  cuDoubleComplex dot;
  CHECK(!cublasZdotc(h, k, A, 1, B, 1, &dot) && near({dot.x, dot.y}, sum(0, k, [&](int l) { return conj(a[l]) * b[l]; })));
  CHECK(cublasZgemm(h, CUBLAS_OP_N, CUBLAS_OP_N, m, n, k, &one, A, 1, B, ld, &one, C, ld) == CUBLAS_STATUS_INVALID_VALUE);
}

// `multiply` computes C = 2 A B + 3 C, for `count` products of 4 x 4 matrices.
template <class In, class Out, class Factor, class Multiply>
bool multiplies(int count, Multiply multiply) {
  In *a = filled<In>(32, 1), *b = filled<In>(32, 2);
  Out *c = filled<Out>(32, 3), *old = filled<Out>(32, 3);
  void **arrays;
  cudaMallocManaged(&arrays, 6 * sizeof(void *));
  for (int i = 0; i < 2; ++i) arrays[i] = a + 16 * i, arrays[2 + i] = b + 16 * i, arrays[4 + i] = c + 16 * i;
  const Factor alpha = 2, beta = 3;
  bool right = !multiply(&alpha, a, b, &beta, c, arrays) && !cudaDeviceSynchronize();
  for (int at = 0; at < 16 * count; ++at) {
    float expected = 3 * float(old[at]);
    for (int l = 0; l < 4; ++l) expected += 2 * float(a[at / 16 * 16 + at % 4 + 4 * l]) * float(b[at / 4 * 4 + l]);
    right &= near(float(c[at]), expected, 4e-3);
  }
  return right;
}

void mixed_products() {
  cublasHandle_t h = new_handle();
#define WITH(call) [&](auto *alpha, auto *a, auto *b, auto *beta, auto *c, void **p) { return call; }
#define SHAPE h, CUBLAS_OP_N, CUBLAS_OP_N, 4, 4, 4, alpha
#define EX(in, out, compute) WITH(cublasGemmEx(h, CUBLAS_OP_N, CUBLAS_OP_N, 4, 4, 4, alpha, a, in, 4, b, in, 4, beta, c, out, 4, compute, CUBLAS_GEMM_DEFAULT))
  CHECK(multiplies<__half, __half, __half>(1, WITH(cublasHgemm(SHAPE, a, 4, b, 4, beta, c, 4))));
  CHECK(multiplies<__half, __half, float>(1, EX(CUDA_R_16F, CUDA_R_16F, CUBLAS_COMPUTE_32F)));
  CHECK(multiplies<__nv_bfloat16, float, float>(1, EX(CUDA_R_16BF, CUDA_R_32F, CUDA_R_32F)));
  CHECK(multiplies<signed char, int, int>(1, EX(CUDA_R_8I, CUDA_R_32I, CUBLAS_COMPUTE_32I)));
  CHECK(!multiplies<float, double, float>(1, EX(CUDA_R_32F, CUDA_R_64F, CUBLAS_COMPUTE_32F)));
  CHECK(multiplies<float, float, float>(2, WITH(cublasSgemmStridedBatched(SHAPE, a, 4, 16, b, 4, 16, beta, c, 4, 16, 2))));
  CHECK(multiplies<double, double, double>(2, WITH(cublasDgemmBatched(SHAPE, (double **)p, 4, (double **)p + 2, 4, beta, (double **)p + 4, 4, 2))));
  CHECK(multiplies<__half, __half, float>(2, WITH(cublasGemmBatchedEx(SHAPE, p, CUDA_R_16F, 4, p + 2, CUDA_R_16F, 4, beta, p + 4, CUDA_R_16F, 4, 2, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT))));
}

void small_solvers() {
  cublasHandle_t h = new_handle();
  const Z system[] = {{0, 0}, {2, 1}, {1, 0}, {1, -1}, {0, 3}, {4, 0}, {5, 2}, {1, 0}, {-2, 1}}, answer[] = {{1, 2}, {-3, 0}, {0, 1}};
  Z *a = filled_complex(18, 0), *b = filled_complex(9, 0), **p;
  cudaMallocManaged(&p, 3 * sizeof *p);
  p[0] = a, p[1] = a + 9, p[2] = b;
  auto P = (cuDoubleComplex **)p;
  int *pivots = filled<int>(6, 0), *infos = filled<int>(2, 0), info = 9;
  for (int i = 0; i < 9; ++i) a[i] = system[i], a[9 + i] = i / 3 == 1 ? 0 : system[i];
  BLAS(cublasZgetrfBatched(h, 3, P, 3, pivots, infos, 2));
  CHECK(pivots[0] == 2 && infos[0] == 0 && infos[1] == 2);
  const auto pose = [&](int n, bool adjoint) {
    for (int i = 0; i < 3; ++i) {
      b[i] = 0;
      for (int j = 0; j < n; ++j) b[i] += (adjoint ? conj(system[j + 3 * i]) : system[i + 3 * j]) * answer[j];
    }
  };
  for (cublasOperation_t op : {CUBLAS_OP_N, CUBLAS_OP_C}) {
    pose(3, op == CUBLAS_OP_C);
    BLAS(cublasZgetrsBatched(h, op, 3, 1, P, 3, pivots, P + 2, 3, &info, 1));
    CHECK(!info && near(b[0], answer[0]) && near(b[1], answer[1]) && near(b[2], answer[2]));
  }
  BLAS(cublasZgetriBatched(h, 3, P, 3, pivots, P + 2, 3, infos, 1));
  for (int i = 0; i < 9; ++i)
    CHECK(near(system[i % 3] * b[i / 3 * 3] + system[i % 3 + 3] * b[i / 3 * 3 + 1] + system[i % 3 + 6] * b[i / 3 * 3 + 2], i % 4 == 0));
  std::copy(system, system + 9, a);
  pose(2, false);
  BLAS(cublasZgelsBatched(h, CUBLAS_OP_N, 3, 2, 1, P, 3, P + 2, 3, &info, NULL, 1));
  CHECK(near(b[0], answer[0]) && near(b[1], answer[1]));
}
