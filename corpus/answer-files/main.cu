// Files that use the same private names, and a host that asks what its kernels know.
#include <cstdio>
#include "stage.cuh"
#include "word.h"

void other_stage(int *v);
struct Pair { int first, second; };

namespace {
__global__ void kernel(int *v) { *v = shifted(*v) * 3; }
void launch(int *v, int by) {
  cudaMemcpyToSymbol(offset, &by, sizeof by);
  kernel<<<1, 1>>>(v);
}
}  // namespace

__global__ void describe(int *v, int &sum, Pair pair) {
  sum = v[0] + pair.first + pair.second;
#ifdef __CUDA_ARCH__
  v[1] = __CUDA_ARCH__ * 100 + warpSize;
#endif
}

int main() {
  int *v, asked[3];
  cudaMallocManaged(&v, 3 * sizeof *v);
  v[0] = 1;
  static Pair given = {100, 200};
  other_stage(v);
  launch(v, 5);
  describe<<<1, 1>>>(v, v[2], {given.second, given.first});
  cudaDeviceSynchronize();
  bool ok = v[0] == 81 && v[2] == 381 && WORD_BYTES == 4 && word_on_host() == 8;

  const cudaDeviceAttr which[] = {cudaDevAttrComputeCapabilityMajor, cudaDevAttrComputeCapabilityMinor,
                                  cudaDevAttrWarpSize};
  for (int i = 0; i < 3; i++) cudaDeviceGetAttribute(asked + i, which[i], 0);
  cudaDeviceProp device;
  cudaFuncAttributes compiled;
  cudaGetDeviceProperties(&device, 0);
  cudaFuncGetAttributes(&compiled, describe);
  ok &= v[1] == asked[0] * 10000 + asked[1] * 1000 + asked[2] && v[1] / 1000 == compiled.ptxVersion;
  ok &= device.major == asked[0] && device.minor == asked[1];
  printf("%d %d %d\n%s\n", v[0], v[1], v[2], ok ? "PASS" : "FAIL");
  return !ok;
}
