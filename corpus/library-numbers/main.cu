// Numbers and arrangements that CUDA's libraries fix, and HIP's have otherwise.
#include <cstdio>
#include <cub/cub.cuh>
#include <cublas_v2.h>

// Of 150 numbers, each warp takes 96, a lane at a time.
__global__ void stripe(const int *in, int *held, int *out) {
  int items[3];
  cub::LoadDirectWarpStriped(threadIdx.x, in, items, 150, -1);
  held[threadIdx.x] = items[1];
  cub::StoreDirectWarpStriped(threadIdx.x, out, items);
}

struct Add {
  template <class A, class B>
  __host__ __device__ auto operator()(A a, B b) const { return a + b; }
};

// The first value is an int, and the sum is not.
bool scans_halves() {
  float *halves;
  size_t bytes = 0;
  void *scratch = nullptr;
  cudaMallocManaged(&halves, 8 * sizeof *halves);
  for (int i = 0; i < 4; i++) halves[i] = .5f;
  for (int call = 0; call < 2; call++) {
    cub::DeviceScan::ExclusiveScan(scratch, bytes, halves, halves + 4, Add(), 0, 4);
    cudaMalloc(&scratch, bytes);
  }
  return cudaDeviceSynchronize() == cudaSuccess && halves[7] == 1.5f;
}

int main() {
  int *in;
  cudaMallocManaged(&in, 3 * 192 * sizeof *in);
  int *held = in + 192, *out = held + 192;
  for (int i = 0; i < 192; i++) in[i] = i;
  stripe<<<1, 64>>>(in, held, out);
  cudaDeviceSynchronize();
  bool ok = held[1] == 33 && held[33] == 129 && held[63] == -1 && out[149] == 149 && out[150] == -1;

  const cublasOperation_t turned = (cublasOperation_t)ok, plain = CUBLAS_OP_N;
  const int kept = turned;
  ok &= "NTC"[turned] == 'T' && !plain && plain == 0 && kept == CUBLAS_OP_T;
  ok &= scans_halves();
  puts(ok ? "PASS" : "FAIL");
  return !ok;
}
