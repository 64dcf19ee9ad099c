#pragma once

template <class T>
__device__ T block_sum(T value, int n);

template <class T>
__device__ T sum_twice(T value, int n) {
  return block_sum(value, n) + block_sum(value, n);
}

template <class T>
__device__ T block_sum(T value, int n) {
  __shared__ T parts[64];
  parts[threadIdx.x] = value;
  int step;
  for (step = 32, __syncthreads(); step; step /= 2, __syncthreads())
    if (threadIdx.x < step && threadIdx.x + step < n) parts[threadIdx.x] += parts[threadIdx.x + step];
  const T sum = parts[0];
  __syncthreads();
  return sum;
}
