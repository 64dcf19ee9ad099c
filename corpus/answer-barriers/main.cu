// Threads that have ended do not hold up a barrier.
#include <cooperative_groups.h>
#include <cstdio>
namespace cg = cooperative_groups;

constexpr int threads = 64;

// What a thread that has left would load is out of bounds, and its divisor is 0.
template <class T>
__global__ void prefix_sums(T *values, int *const *rows, int n) {
  __shared__ T sums[threads];
  const int i = threadIdx.x;
  if (i >= n) return;
  const T own = *rows[i], share = 1000 / (n - i);
  sums[i] = own + share * 0;
  __syncthreads();
#pragma unroll
  for (int step = 1; step < n; step *= 2) {
    T before = i >= step ? sums[i - step] : 0;
    __syncthreads();
    sums[i] += before;
    __syncthreads();
  }
  values[i] = sums[i];
}

// Half of the threads leave in each round.
__global__ void total(int *values) {
  __shared__ int parts[threads];
  auto block = cg::this_thread_block();
  int width = threads / 2;
  parts[threadIdx.x] = threadIdx.x;
  do {
    block.sync();
    if (threadIdx.x >= width) {
      for (int round = 0; round < 2; round++)
        if (values[threadIdx.x] = -width) return;
      values[threadIdx.x] = 99;
    }
    parts[threadIdx.x] += parts[threadIdx.x + width];
  } while (width /= 2);
  values[0] = parts[0];
}

__global__ void mirror(int *values, int n) {
  __shared__ int tile[threads];
  if (threadIdx.x < n) {
    tile[threadIdx.x] = threadIdx.x;
    __syncthreads();
    values[threadIdx.x] = tile[n - 1 - threadIdx.x];
  } else
    values[threadIdx.x] = -1;
}

// The last round is not full. The lambda reads the tile itself.
__global__ void swap_neighbours(int *values, int n) {
  __shared__ int tile[16];
  const auto neighbour = [](int i) { return tile[i ^ 1]; };
  for (int i = threadIdx.x;; i += 16) {
    if (i >= n) break;
    tile[threadIdx.x] = i;
    __syncthreads();
    values[i] = neighbour(threadIdx.x);
    __syncthreads();
  }
}

int *values, wrong;

template <class Wanted>
void check(const char *name, Wanted wanted) {
  cudaDeviceSynchronize();
  for (int i = 0; i < threads; values[i++] = 0)
    if (values[i] != wanted(i)) wrong++, printf("%s[%d] is %d\n", name, i, values[i]);
}

int main() {
  int **rows, *one;
  cudaMallocManaged(&values, threads * sizeof *values);
  cudaMallocManaged(&rows, threads * sizeof *rows);
  cudaMallocManaged(&one, sizeof *one);
  *one = 1;
  for (int i = 0; i < threads; i++) values[i] = 0, rows[i] = i < 37 ? one : nullptr;
  prefix_sums<<<1, threads>>>(values, rows, 37);
  check("prefix_sums", [](int i) { return i < 37 ? i + 1 : 0; });
  total<<<1, threads>>>(values);
  check("total", [](int i) { return i > 1 ? -(1 << (31 - __builtin_clz(i))) : i ? -1 : 2016; });
  mirror<<<1, threads>>>(values, 21);
  check("mirror", [](int i) { return i < 21 ? 20 - i : -1; });
  swap_neighbours<<<1, 16>>>(values, 42);
  check("swap_neighbours", [](int i) { return i < 42 ? i ^ 1 : 0; });
  puts(wrong ? "FAIL" : "PASS");
  return wrong;
}
