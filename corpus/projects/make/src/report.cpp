#include <cuda_runtime_api.h>
#include <stdio.h>

int report(const int* result, int expected) {
  int value = 0;
  if (cudaMemcpy(&value, result, sizeof value, cudaMemcpyDeviceToHost) != cudaSuccess) return 1;
  puts(value == expected ? "PASS" : "FAIL");
  return value != expected;
}
