// Threads that have ended hold up no barrier, wherever it is written.
#include <cstdio>

#include "sums.cuh"

constexpr int threads = 64;
#define WAIT() do { __syncthreads(); } while (0)

// What a thread that has left would load is out of bounds, and it must store nothing.
__global__ void shares(int *values, int *const *rows, int n) {
  const int i = threadIdx.x;
  int sum = 5;
  if (i < n) {
    sum += block_sum(*rows[i], n);
    const float twice = 2.f * sum_twice<float>(*rows[i] + .25f, n);
    int rounded = rows[i][0] * 1e20f;
    sum += int(twice) + (rounded == 2147483647);
  }
  values[i] = sum;
}

// The helper's own threads part, by its argument alone.
__device__ int next_or(int i, int n, int otherwise) {
  __shared__ int tile[threads];
  if (i >= n) return otherwise;
  tile[i] = 3 * i;
  WAIT();
  if (i == 0) return -7;
  return tile[(i + 1) % n];
}
__global__ void successors(int *values, int n) { values[threadIdx.x] = next_or(threadIdx.x, n, -1); }

struct Mirror {
  int *cells;
  __device__ void turn(int &value, int n) const {
    cells[threadIdx.x] = value;
    __syncthreads();
    value = cells[n - 1 - threadIdx.x];
  }
};
__global__ void mirrored(int *values, int n) {
  __shared__ int cells[threads];
  const Mirror mirror{cells};
  values[threadIdx.x] = 100 + threadIdx.x;
  if (threadIdx.x >= n) return;
  mirror.turn(values[threadIdx.x], n);
}

// The last round is not full, and odd rounds end early for all.
__global__ void rounds(int *values, int n) {
  __shared__ int tile[16];
  for (int i = threadIdx.x; i < 64; i += 16) {
    if (i >= n) continue;
    tile[threadIdx.x] = i;
    __syncthreads();
    values[i] = tile[threadIdx.x ^ 1];
    __syncthreads();
    if (i & 16) continue;
    values[i] += 1000;
  }
}

__global__ void votes(int *values, int n) {
  if (threadIdx.x >= n) return;
  int steps = 0;
  while (__syncthreads_or(steps < threadIdx.x)) steps++;
  if (__syncthreads_and(threadIdx.x < n)) steps += 100;
  values[threadIdx.x] = steps + 1000 * __syncthreads_count(values[threadIdx.x] == 0);
}

// The test is built with SHIFTED and without it.
__global__ void configured(int *values, int n) {
  __shared__ int tile[threads];
#ifndef EVERY_THREAD
  if (threadIdx.x >= n) return;
#endif
  tile[threadIdx.x] = threadIdx.x;
#ifdef SHIFTED
  values[threadIdx.x] = 500;
#else
  values[threadIdx.x] = 0;
#endif
  __syncthreads();
  values[threadIdx.x] += tile[n - 1 - threadIdx.x];
}

int *values, wrong;

template <class Wanted>
void check(const char *name, Wanted wanted) {
  cudaDeviceSynchronize();
  for (int i = 0; i < threads; values[i++] = 0)
    if (values[i] != wanted(i)) wrong++, printf("%s[%d] is %d\n", name, i, values[i]);
}

int main() {
  int **rows, *one, shift = 0;
#ifdef SHIFTED
  shift = 500;
#endif
  cudaMallocManaged(&values, threads * sizeof *values);
  cudaMallocManaged(&rows, threads * sizeof *rows);
  cudaMallocManaged(&one, sizeof *one);
  *one = 1;
  for (int i = 0; i < threads; i++) values[i] = 0, rows[i] = i < 36 ? one : nullptr;
  shares<<<1, threads>>>(values, rows, 36);
  check("shares", [](int i) { return i < 36 ? 5 + 36 + 180 + 1 : 5; });
  successors<<<1, threads>>>(values, 21);
  check("successors", [](int i) { return i >= 21 ? -1 : i ? (i + 1) % 21 * 3 : -7; });
  mirrored<<<1, threads>>>(values, 21);
  check("mirrored", [](int i) { return 100 + (i < 21 ? 20 - i : i); });
  rounds<<<1, 16>>>(values, 58);
  check("rounds", [](int i) { return i < 58 ? (i ^ 1) + (i & 16 ? 0 : 1000) : 0; });
  votes<<<1, threads>>>(values, 9);
  check("votes", [](int i) { return i < 9 ? 9108 : 0; });
  configured<<<1, threads>>>(values, 40);
  check("configured", [=](int i) { return i < 40 ? shift + 39 - i : 0; });
  puts(wrong ? "FAIL" : "PASS");
  return wrong;
}
