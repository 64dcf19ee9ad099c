// cuRAND in kernels, with states in device and shared memory. The checks hold for any good stream.
#include <cmath>
#include <cstdio>
#include <curand_kernel.h>

constexpr int threads = 64, draws = 200;

__device__ curandState saved[threads];
__device__ float sums[3];
__device__ int repeats;

__device__ float square_of_normal(curandStateXORWOW_t* state) {
  const float x = curand_normal(state);
  return x * x;
}

__global__ void seed() { curand_init(42, threadIdx.x, 0, &saved[threadIdx.x]); }

__global__ void draw() {
  __shared__ curandStatePhilox4_32_10_t counters[threads];
  curand_init(7, threadIdx.x, 0, &counters[threadIdx.x]);
  curandState state = saved[threadIdx.x], skipping = state;
  skipahead(3, &skipping);
  for (int i = 0; i < 3; i++) curand(&state);
  if (curand(&state) == curand(&skipping)) atomicAdd(&repeats, 1);
  for (int i = 0; i < draws; i++) {
    atomicAdd(&sums[0], curand_uniform(&state));
    atomicAdd(&sums[1], square_of_normal(&state));
    atomicAdd(&sums[2], curand_uniform4(&counters[threadIdx.x]).w);
  }
}

int main() {
  float totals[3];
  int agreed = 0;
  seed<<<1, threads>>>();
  draw<<<1, threads>>>();
  bool ok = cudaMemcpyFromSymbol(totals, sums, sizeof totals) == cudaSuccess;
  ok &= cudaMemcpyFromSymbol(&agreed, repeats, sizeof agreed) == cudaSuccess && agreed == threads;
  const float means[] = {0.5f, 1.0f, 0.5f};
  for (int i = 0; i < 3; i++) ok &= std::fabs(totals[i] / (threads * draws) / means[i] - 1) < 0.05f;
  puts(ok ? "PASS" : "FAIL");
  return !ok;
}
