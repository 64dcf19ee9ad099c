// Indices, launch arguments, and every kind of device variable.
#include <cassert>
#include "check.h"
#include "included.cu"
#include "shared.cuh"

struct Pair { int first, second; };
__constant__ Pair pair;
__constant__ short table[] = {3, 5, 7};
__device__ float grid[2][2] = {{1, 2}, {3, 4}}, *nowhere;
static __device__ const int fixed = 11;
__managed__ int counter = 40, cells[4];
namespace space { __device__ int depth; }
template <class T> __constant__ T weights[2];
#if defined(__CUDACC__)
__constant__
#endif
int conditional[2] = {8, 9};
__shared__ int everywhere[4];
extern __shared__ float spill[];

__global__ void shape(int *out) {
  const uint3 me = threadIdx;
  const dim3 size = blockDim;
  if (me.x == 1 && me.y == 2 && threadIdx.z == 3 && blockIdx.x == 0 && blockIdx.y == 1 && blockIdx.z == 2) {
    out[0] = size.x * 100 + size.y * 10 + size.z;
    out[1] = gridDim.x * 100 + gridDim.y * 10 + gridDim.z;
    out[2] = (threadIdx.x - 2) >> 28;
    out[3] = blockIdx.x - 1 == 0xffffffff;
    out[4] = blockIdx.z * blockDim.z + threadIdx.z;
    auto inner = [] { return threadIdx.y; };
    out[5] = inner();
    long long wide = threadIdx.x - 2;
    out[6] = wide == 0xffffffffll;
    assert(out[0] == 234);
    printf("item %u of %s\n", threadIdx.z, "shape");
  }
}

struct Tally {
  __device__ static int *place() {
    static __shared__ int one;
    return &one;
  }
};
__device__ int *tally() { return Tally::place(); }

template <class T> __global__ void locals(int *out) {
  __shared__ volatile T left[4], right[4];
  __shared__ struct { int a, b; } both;
  __shared__ __align__(64) char aligned[3];
  const int i = threadIdx.x;
  left[i] = i, right[i] = 10 * i, everywhere[i] = 100 * i, spill[i] = 1000 * i;
  if (i == 0) *tally() = 5, both.b = 6;
  {
    __shared__ volatile T left[4];
    left[i] = -1;
  }
  __syncthreads();
  out[i] = left[3 - i] + right[3 - i] + everywhere[3 - i] + spill[3 - i];
  out[4] = *tally() * both.b + size_t(aligned) % 64;
}

__device__ int hidden(int pair) { return pair + 1; }

__global__ void globals(int *out) {
  const float *row = grid[1];
  out[0] = pair.second * table[2] + fixed + hidden(0);
  out[1] = row[1] + sizeof(grid) + (nowhere == nullptr);
  out[2] = ++space::depth + weights<short>[1] + conditional[1];
  counter += 2, cells[3] += counter;
}

struct Buffer {
  int *data;
  Buffer() { cudaMallocManaged(&data, 64 * sizeof(int)), cudaMemset(data, 0, 64 * sizeof(int)); }
  Buffer(const Buffer &) = delete;
  ~Buffer() { cudaFree(data); }
  operator int *() const { return data; }
  int step = 1000;
  void bump() { add<0><<<1, 1>>>(data, NULL, step); }
};

// Neither is trivial as it is written.
struct Point {
  int x;
  __host__ __device__ Point() {}
  ~Point() {};
};
struct Segment { Point from, to; };
__constant__ Segment segment;

template <class Shape>
__global__ void measure(int *out, Shape shape, const int *unset) {
  if (threadIdx.x - 1 == 0xffffffff || threadIdx.x - 2 == 0xffffffff)
    out[threadIdx.x] = segment.to.x - shape.from.x + (unset == nullptr);
}
#define ONCE(kernel, ...) kernel<<<1, 1>>>(__VA_ARGS__)

__global__ void overwrite(float *one, int2 *same, int *out) {
  *one = 1;
  same->x = 0;
  *out = *one;
}

int calls = 0;
int next() { return ++calls; }
#define SHAPE 1, 1

int main() {
  Buffer buffer;
  int *out = buffer.data;
  int deep = 3;
  dim3 blockDim(2, 3, 4), gridDim{1, 2, deep};
  shape<<<gridDim, blockDim>>>(buffer);
  cudaDeviceSynchronize();
  const int shapes[] = {234, 123, 15, 1, 11, 2, 1};
  for (int i = 0; i < 7; i++) EXPECT(out[i], shapes[i]);

  locals<short><<<1, 4, 4 * sizeof(float)>>>(out);
  cudaDeviceSynchronize();
  EXPECT(out[0], 3333);
  EXPECT(out[4], 30);

  const Pair values = {1, 2};
  const short two[] = {0, 50};
  cudaMemcpyToSymbol(pair, &values, sizeof(pair));
  cudaMemcpyToSymbol(weights<short>, two, sizeof two);
  EXPECT(cudaMemcpyToSymbol(pair, &values, sizeof values, 4), cudaErrorInvalidValue);
  cudaGetLastError();
  cells[3] = 100;
  globals<<<1, 1>>>(out);
  cudaDeviceSynchronize();
  EXPECT(out[0], 26);
  EXPECT(out[1], 21);
  EXPECT(out[2], 60);
  EXPECT(cells[3], 142);

  const int three = 3;
  cudaMemcpyToSymbol(scale, &three, sizeof three);
  across<<<1, 32, 32 * sizeof(int)>>>(out);
  cudaDeviceSynchronize();
  EXPECT(out[31], 60);

  cudaMemset(out, 0, 64 * sizeof(int));
  int *pointers[] = {out};
  add<1><<<1, 64>>>(pointers[0], 0, next());
  buffer.bump();
  add<10><<<SHAPE>>>(out, nullptr);
  auto chosen = add<100>;
  chosen<<<1, 1>>>(out, nullptr, calls);
  int more = 20000, *none = nullptr;
  void *arguments[] = {&out, &none, &more};
  EXPECT(cudaLaunchKernel((void *)add<0>, 1, 1, arguments, 0, 0), cudaSuccess);
  add<7><<<1, 2048>>>(out, NULL);
  const cudaError_t too_wide = cudaGetLastError();
  EXPECT(too_wide == cudaErrorInvalidConfiguration || too_wide == cudaErrorInvalidValue, true);  // before and since CUDA 13
  cudaDeviceSynchronize();
  EXPECT(calls, 1);
  EXPECT(out[63], 2);
  EXPECT(out[0], 21113);

  Segment line;
  line.from.x = 2, line.to.x = 9;
  cudaMemcpyToSymbol(segment, &line, sizeof line);
  ONCE(measure, out, line, NULL);
  measure<<<1, 2>>>((int *)out + deep * 2,
                    line, out);
  cudaDeviceSynchronize();
  EXPECT(out[0], 8);
  EXPECT(out[7], 7);

  overwrite<<<1, 1>>>((float *)out, (int2 *)out, out + 2);
  cudaDeviceSynchronize();
  EXPECT(out[2], 0);
  return finish();
}
