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
  __syncthreads();
  T sum = 0;
  for (int i = 0; i < n; i++) sum += parts[i];
  __syncthreads();
  return sum;
}
