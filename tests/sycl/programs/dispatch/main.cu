// What SYCL forbids in a kernel: pointers to functions, virtual calls, a heap and a clock.
#include <ctime>

#include "check.h"
#include "launching.cuh"
#include "shapes.cuh"

__device__ int add(int a, int b) { return a + b; }
namespace more {
static __device__ int across(int a, int b) { return __shfl_xor_sync(~0u, a, b); }
}
__host__ __device__ int times(int a, int b) { return a * b; }
__device__ int (*chosen)(int, int) = more::across;
__device__ int (*table[])(int, int) = {add, &times};

__host__ __device__ int either(bool is_product) {
  const Operation how = is_product ? times : nullptr;
  return how ? how(6, 7) : 0;
}
template <Operation how>
__device__ int fixed() { return how(2, 3); }

__global__ void pointers(int *out, Operation given) {
  const int t = threadIdx.x, mirrored = given(t, 31);
  const Operation own = t % 2 ? add : times;
  out[t] = apply(own, t, 3) + 100 * table[t % 2](t, 2) + 10000 * mirrored + (own == table[0]);
  if (t == 0) out[32] = either(true) + fixed<add>();
}

__global__ void make(Shape **shapes, int *ended) {
  const int t = threadIdx.x;
  shapes[t] = t % 2 ? new solids::Cube(t) : new Square(t);
  shapes[t]->ended = ended;
}

template <class T>
__device__ int area_of(const T &it) { return it.area(); }

__global__ void measure(Shape **shapes, int *out) {
  const int t = threadIdx.x;
  int calls = 0;
  shapes[t]->grow(calls, 2);
  Square sliced = solids::Cube(2);
  out[t] = shapes[t]->twice() + calls + 100000 * area_of<Shape>(sliced);
  delete shapes[t];
}

struct Counted {
  int *count;
  __device__ ~Counted() { atomicAdd(count, 1); }
};

// It needs more than the heap holds, unless freed blocks are used again.
__global__ void churn(int *out) {
  const int t = blockIdx.x * blockDim.x + threadIdx.x;
  for (int round = 0; round < 400; round++) {
    int *numbers = (int *)malloc(1000 * sizeof(int));
    long *spare = new long[t % 5 + 1]();
    numbers[0] = numbers[999] = t;
    __syncthreads();
    if (numbers[0] != t || numbers[999] != t || spare[t % 5] || size_t(numbers) % 16) atomicAdd(out, 1);
    free(numbers);
    delete[] spare;
  }
  Counted *some = new Counted[3];
  for (int i = 0; i < 3; i++) some[i].count = out + 1;
  delete[] some;
}

__global__ void large(int *out, size_t bytes) {
  void *memory = malloc(bytes);
  *out = memory != nullptr;
  free(memory);
}

template <int ticks>
__global__ void wait(int *out) {
  const long long start = clock64();
  const clock_t early = clock();
  while (clock64() - start < ticks) {}
  *out = clock() != early;
}

int main() {
  cudaDeviceSetLimit(cudaLimitMallocHeapSize, 64 << 20);
  int *out;
  Shape **shapes;
  Operation given;
  cudaMallocManaged(&out, 64 * sizeof *out);
  cudaMalloc(&shapes, 32 * sizeof *shapes);
  cudaMemcpyFromSymbol(&given, chosen, sizeof given);
  launch(pointers, 32, out, given);
  cudaDeviceSynchronize();
  EXPECT(out[4], 12 + 600 + 270000);
  EXPECT(out[5], 8 + 1000 + 260000 + 1);
  EXPECT(out[32] + either(true), 89);

  out[32] = 0;
  make<<<1, 32>>>(shapes, out + 32);
  measure<<<1, 32>>>(shapes, out);
  cudaDeviceSynchronize();
  EXPECT(out[4], 2 * 36 + 1 + 400000);
  EXPECT(out[5], 2 * (6 * 49 + 5) + 1 + 400000);
  EXPECT(out[32], 16032);

  out[0] = out[1] = 0;
  churn<<<4, 64>>>(out);
  large<<<1, 1>>>(out + 2, 40 << 20);
  large<<<1, 1>>>(out + 3, size_t(1) << 32);
  launch(&wait<10000>, 1, out + 4);
  cudaDeviceSynchronize();
  EXPECT(out[0], 0);
  EXPECT(out[1], 3 * 256);
  EXPECT(out[2] * 100 + out[3] * 10 + out[4], 101);
  return finish();
}
