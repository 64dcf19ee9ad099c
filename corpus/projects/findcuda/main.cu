#include <stdio.h>

__global__ void compute(int* result) { *result = FACTOR * VALUE; }

int main() {
  int* result;
  if (cudaMallocManaged(&result, sizeof *result) != cudaSuccess) return 1;
  compute<<<1, 1>>>(result);
  if (cudaDeviceSynchronize() != cudaSuccess) return 1;
  puts(*result == 42 ? "PASS" : "FAIL");
}
