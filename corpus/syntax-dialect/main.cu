// C++ that nvcc accepts and clang does not, with no include of the runtime or of libc.
#include <cstdio>

#define LABEL "sum"

template <class T> struct Scale {
  template <int N> static __device__ T by(T v) { return v * N; }
};
template <class T> __device__ T unchanged(T v) { return Scale<T>::by<1>(v); }

struct Counter {
  int start;
  __host__ __device__ Counter(int from = 0);
  __host__ __device__ int plus(const int &, unsigned int) const;
};
Counter::Counter(int from) : start(from) {}
int Counter::plus(const int &a, unsigned int b) const { return start + a + b; }

__global__ void total(const int *values, int count, int *sum) {
  register int mine = 0;
#pragma unroll
  int step = blockDim.x;
  for (register int i = threadIdx.x; i < count; i += step) mine += Counter().plus(values[i], 0);
  atomicAdd(sum, unchanged(mine));
}

int main() {
  int count = 200, threads = 32, values[200], *dev, *sum, got = 0;
  for (int i = 0; i < count; i++) values[i] = i;
  cudaMalloc(&dev, sizeof values);
  cudaMalloc(&sum, sizeof got);
  cudaMemcpy(dev, values, sizeof values, cudaMemcpyHostToDevice);
  cudaMemset(sum, 0, sizeof got);

  dim3 block{threads, 1, 1};
  double scale = 0.5;
  float weights[] = {scale, scale * 3};
  total << <1, block >> > (dev, count, sum);
  cudaMemcpy(&got, sum, sizeof got, cudaMemcpyDeviceToHost);

  bool good = got == 19900 && weights[1] == 1.5f && strlen("the "LABEL) == 7 && INT_MAX > got;
  puts(good ? "PASS" : "FAIL");
  return !good;
}
