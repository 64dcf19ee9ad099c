#include <cuda_runtime_api.h>
#include <cufft.h>
#include <stdio.h>

void compute(int* result);

int main() {
  int *result, version;
  if (cudaMallocManaged((void**)&result, sizeof *result) != cudaSuccess) return 1;
  compute(result);
  if (cudaDeviceSynchronize() != cudaSuccess || cufftGetVersion(&version) != CUFFT_SUCCESS) return 1;
  puts(*result == 42 ? "PASS" : "FAIL");
}
