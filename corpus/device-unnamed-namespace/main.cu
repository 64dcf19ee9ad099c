// Intrinsics with overloads for halves and for built-in types, called in the unnamed namespace.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cstdio>

namespace {

template <class T>
__device__ T load(const T* from) {
  return __ldg(from);
}

struct Values {
  int odd, even, mean;
  float real, loaded, halves, brains;
  __half half;
  __nv_bfloat16 brain;
};

__global__ void combine(Values* v) {
  v->mean = __hadd(load(&v->odd), __ldg(&v->even));
  v->loaded = __ldg(&v->real);
  v->halves = __half2float(__hadd(load(&v->half), v->half));
  v->brains = __bfloat162float(__hadd(load(&v->brain), v->brain));
}

}  // namespace

int main() {
  Values v = {7, 20, 0, 2.5f, 0, 0, 0, __float2half(1.5f), __float2bfloat16(4.0f)}, *device;
  cudaMalloc(&device, sizeof v);
  cudaMemcpy(device, &v, sizeof v, cudaMemcpyHostToDevice);
  combine<<<1, 1>>>(device);
  cudaMemcpy(&v, device, sizeof v, cudaMemcpyDeviceToHost);
  cudaFree(device);
  bool right = v.mean == 13 && v.loaded == 2.5f && v.halves == 3 && v.brains == 8;
  puts(right ? "PASS" : "FAIL");
  return !right;
}
