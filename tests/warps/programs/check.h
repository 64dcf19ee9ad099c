// What the programs share. Kernels store what they got, and the host works out what was due.
#pragma once

#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <random>
#include <vector>

static std::mt19937_64 generator(7);
static int failures, checks;

template <class T>
T* managed(size_t count) {
  T* memory;
  if (cudaMallocManaged(&memory, count * sizeof(T)) != cudaSuccess) abort();
  memset(static_cast<void*>(memory), 0, count * sizeof(T));
  return memory;
}

inline void finish() {
  if (cudaGetLastError() != cudaSuccess || cudaDeviceSynchronize() != cudaSuccess) abort();
}

template <class T>
void expect(const T& got, const T& want, const char* what, int thread, int line) {
  checks++;
  if (!memcmp(&got, &want, sizeof(T)) || failures++ >= 20) return;
  unsigned long long bits[2] = {};
  memcpy(bits, &got, sizeof(T) < 8 ? sizeof(T) : 8);
  memcpy(bits + 1, &want, sizeof(T) < 8 ? sizeof(T) : 8);
  printf("line %d, thread %d: %s is %llx, not %llx\n", line, thread, what, bits[0], bits[1]);
}
// Compares bits, for the thread `t`.
#define EXPECT(got, ...) expect<std::decay_t<decltype(got)>>(got, __VA_ARGS__, #got, t, __LINE__)

inline int verdict() {
  puts(failures || !checks ? "FAIL" : "PASS");
  return failures || !checks;
}

__device__ inline int flat_thread() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}
