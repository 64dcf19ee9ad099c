#include <curand.h>
#include <curand_kernel.h>

constexpr int draws = 1 << 14;

template <class T>
bool has_moments(const T *values, double mean, double variance) {
  cudaDeviceSynchronize();
  double sum = 0, squares = 0;
  for (int i = 0; i < draws; ++i) sum += values[i], squares += (values[i] - mean) * (values[i] - mean);
  return std::abs(sum / draws - mean) < 5 * std::sqrt(variance / draws) && std::abs(squares / draws / variance - 1) < 0.1;
}

void generators() {
  float *first = filled<float>(draws, 0), *second = filled<float>(draws, 0);
  curandGenerator_t g, host;
  CHECK(curandCreateGenerator(&g, CURAND_RNG_PSEUDO_DEFAULT) == CURAND_STATUS_SUCCESS);
  curandSetPseudoRandomGeneratorSeed(g, 7);
  CHECK(!curandGenerateUniform(g, first, draws) && has_moments(first, 0.5, 1 / 12.0));
  CHECK(!curandGenerateUniform(g, second, draws) && !cudaDeviceSynchronize() && first[0] != second[0]);
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  curandSetStream(g, stream);
  CHECK(!curandGenerateUniform(g, second, draws) && !cudaDeviceSynchronize() && first[0] != second[0]);

  float on_host[2];
  curandCreateGeneratorHost(&host, CURAND_RNG_PSEUDO_XORWOW);
  curandSetPseudoRandomGeneratorSeed(host, 7);
  curandSetGeneratorOffset(host, 5);
  CHECK(!curandGenerateUniform(host, on_host, 2) && on_host[1] == first[6]);

  double *doubles = filled<double>(draws, 0);
  unsigned *counts = (unsigned *)second;
  CHECK(!curandGenerateNormalDouble(g, doubles, draws, 3, 2) && has_moments(doubles, 3, 4));
  CHECK(!curandGenerateLogNormal(g, first, draws, 0, 0.25f) && has_moments(first, exp(1 / 32.0), expm1(1 / 16.0) * exp(1 / 16.0)));
  CHECK(!curandGeneratePoisson(g, counts, draws, 6) && has_moments(counts, 6, 6));
  CHECK(!curandGenerate(g, counts, draws) && has_moments(counts, 0x1p31, 0x1p64 / 12));
  CHECK(!curandDestroyGenerator(g));
}

__global__ void draw(double *out, unsigned *known) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  __shared__ curandState all[64];
  curandState *state = &all[threadIdx.x];
  curand_init(1, i, 0, state);
  out[i] = curand_uniform(state);
  out[draws + i] = curand_normal(state);
  out[2 * draws + i] = curand_uniform_double(state);
  out[3 * draws + i] = curand_poisson(state, 4);
  if (i) return;
  curandStatePhilox4_32_10_t philox;
  curand_init(0, 0, 0, &philox);
  const uint4 four = curand4(&philox);
  known[0] = four.x, known[1] = four.w;
  curand(&philox);
  known[2] = curand(&philox);
  curand_init(0, 0, 2, &philox);
  skipahead(3, &philox);
  known[3] = curand(&philox);
}

void states() {
  double *out = filled<double>(4 * draws, 0);
  unsigned *known = (unsigned *)filled<int>(4, 0);
  draw<<<draws / 64, 64>>>(out, known);
  CHECK(has_moments(out, 0.5, 1 / 12.0) && has_moments(out + draws, 0, 1));
  CHECK(has_moments(out + 2 * draws, 0.5, 1 / 12.0) && has_moments(out + 3 * draws, 4, 4));
  CHECK(known[0] == 0x6627e8d5 && known[1] == 0x9b00dbd8);  // Philox's published first block
  CHECK(known[2] == known[3]);
}
