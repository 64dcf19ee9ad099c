#include <cuda_runtime_api.h>

void fill(int* values, int count);

int main() {
  int* values = nullptr;
  cudaMalloc(reinterpret_cast<void**>(&values), 8 * sizeof(int));
  fill(values, 8);
  return cudaDeviceSynchronize() != cudaSuccess;
}
