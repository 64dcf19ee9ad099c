// WAVEFRONT, its number of lanes, comes from the command line.
#include <hip/hip_runtime.h>

#include <rocwmma/rocwmma.hpp>

namespace api = rocwmma;
typedef _Float16 Half;
#define LANES WAVEFRONT

template <class T>
T* managed(size_t count) {
  T* memory = nullptr;
  (void)hipMallocManaged(&memory, count * sizeof(T));
  return memory;
}
void finish() { (void)hipDeviceSynchronize(); }

#include "gemm.h"

int main() {
  const bool as_one_warp = matches_host<1, 1>() && matches_host<2, 2>() && matches_host<4, 4>();
  const bool as_two = matches_host<2, 1>() && matches_host<4, 2>() && matches_host<8, 4>();
  return !(as_one_warp && as_two);
}
