// Prints samples of what a fixed series of calls gives. With ON_HOST it needs no GPU.
#include <cuda_runtime.h>
#include <curand.h>

#include <cstdio>
#include <cstdlib>

constexpr size_t most = 270000;

unsigned choice(unsigned below) {
  static unsigned state = 1;
  return (state = state * 1103515245 + 12345) / 65536 % below;
}

template <class T>
void print(int status, const T *values, size_t n) {
#ifndef ON_HOST
  cudaDeviceSynchronize();
#endif
  printf("%d", status);
  for (size_t at : {size_t(0), n / 3, n - 2, n - 1})
    if (!status) printf(" %.10g", double(values[at]));
  puts("");
}

void step(curandGenerator_t g, void *out, size_t largest) {
  const size_t sizes[] = {2, 5, 6, 38, 4098, 9000, largest}, n = sizes[choice(7)];
  switch (choice(12)) {
    case 0: curandSetPseudoRandomGeneratorSeed(g, choice(99) * 0x123456789ull); break;
    case 1: curandSetGeneratorOffset(g, choice(2) ? choice(9) : choice(9999) * 1000003ull); break;
    case 2: return print(curandGenerate(g, (unsigned *)out, n), (unsigned *)out, n);
    case 3: return print(curandGenerateUniformDouble(g, (double *)out, n), (double *)out, n);
    case 4: return print(curandGenerateNormal(g, (float *)out, n, 9, 2), (float *)out, n);
    case 5: return print(curandGenerateNormalDouble(g, (double *)out, n, 9, 2), (double *)out, n);
    case 6: return print(curandGenerateLogNormal(g, (float *)out, n, 1, .5f), (float *)out, n);
    case 7: return print(curandGenerateLogNormalDouble(g, (double *)out, n, 1, .5), (double *)out, n);
    case 8: if (!choice(3)) curandGenerateSeeds(g); break;
    default: return print(curandGenerateUniform(g, (float *)out, n), (float *)out, n);
  }
}

int main(int, char **words) {
  const int turns = atoi(words[1]);
  void *out = nullptr;
  const curandRngType_t kinds[] = {CURAND_RNG_PSEUDO_DEFAULT, CURAND_RNG_PSEUDO_PHILOX4_32_10,
                                   CURAND_RNG_PSEUDO_MRG32K3A, CURAND_RNG_PSEUDO_MRG32K3A};
  for (int i = 0; i < 4; i++) {
    curandGenerator_t g;
#ifdef ON_HOST
    out = realloc(out, most * sizeof(double));
    curandCreateGeneratorHost(&g, kinds[i]);
#else
    if (!out) cudaMallocManaged(&out, most * sizeof(double));
    curandCreateGenerator(&g, kinds[i]);
#endif
    if (i == 3) curandSetGeneratorOrdering(g, CURAND_ORDERING_PSEUDO_LEGACY);
    if (i == 2) curandSetGeneratorOffset(g, 81000);  // its subsequences are many, and slow to start
    for (int turn = 0; turn < turns; turn++) step(g, out, i == 1 ? most : 20000);
    curandDestroyGenerator(g);
  }
}
