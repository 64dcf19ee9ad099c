#include <mma.h>

namespace api = nvcuda::wmma;
typedef half Half;
#define LANES 32

template <class T>
T* managed(size_t count) {
  T* memory = nullptr;
  cudaMallocManaged(&memory, count * sizeof(T));
  return memory;
}
void finish() { cudaDeviceSynchronize(); }

#include "gemm.h"

int main() { return !(matches_host<1, 1>() && matches_host<2, 2>() && matches_host<4, 4>()); }
