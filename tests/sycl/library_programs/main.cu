// The libraries against host references, in one file because icpx is slow to start.
#include <cuda_runtime.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstdio>
#include <vector>

using Z = std::complex<double>;
static int failures = 0;
#define CHECK(...) ((__VA_ARGS__) || (printf("%s:%d: %s\n", __FILE__, __LINE__, #__VA_ARGS__), ++failures))

bool near(Z a, Z b, double tolerance = 1e-4) { return std::abs(a - b) <= tolerance * (1 + std::abs(b)); }

// Small integers in no simple order, which every type holds exactly.
template <class T>
T *filled(int count, int seed) {
  T *data;
  cudaMallocManaged(&data, count * sizeof(T));
  for (int i = 0; i < count; ++i) data[i] = T(float((i * i * 7 + i * 3 + seed * 5) % 11 - 5));
  return data;
}
Z *filled_complex(int count, int seed) { return (Z *)filled<double>(2 * count, seed); }

#include "blas.cuh"
#include "fft.cuh"
#include "random.cuh"
#include "solvers.cuh"
#include "sparse.cuh"

bool old_interface_works();

#if !defined(CUBLAS_API_H_) || !defined(_CUFFT_H_) || !defined(CURAND_H_) || CUBLAS_VERSION < 11000
#error "programs recognise the libraries by these macros"
#endif

int main() {
  vectors_and_pointer_modes();
  matrices();
  mixed_products();
  small_solvers();
  CHECK(old_interface_works());
  light_products();
  dense_solvers();
  sparse_matrices();
  transforms();
  generators();
  states();
  puts(failures ? "FAIL" : "PASS");
}
