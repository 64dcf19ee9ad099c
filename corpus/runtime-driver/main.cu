// The driver API's device pointer is an integer: sums, differences, masks and casts.
#include <cstdint>
#include <cstdio>
#include <cuda.h>

typedef CUdeviceptr Address;
#define ROW(n) (base + (n) * 16 * sizeof(int))

struct Arena {
  Address next;
  Address take(size_t bytes) {
    Address taken = (next + 63) & ~Address(63);
    next = taken;
    next += bytes;
    return taken;
  }
};

__global__ void twice(int *values) { values[threadIdx.x] *= 2; }

int main() {
  int bad = 0, in[16], got[16];
  for (int i = 0; i < 16; i++) in[i] = i + 1;
  CUdeviceptr base = 0;
  cudaFree(0);  // makes a context
  bad += cuMemAlloc(&base, 1024) != CUDA_SUCCESS;

  Arena arena = {base + 1};
  CUdeviceptr first = arena.take(sizeof in), second = arena.take(sizeof in);
  size_t distance = second - first;
  uint64_t number = first;
  bad += distance != 64 || first % 64 != 0 || first <= base || !(number > 0);
  bad += static_cast<uint64_t>(second) != number + 64;

  cuMemcpyHtoD(number, in, sizeof in);
  cuMemcpyDtoD(second, first + 8 * sizeof(int), 8 * sizeof(int));
  cuMemcpyDtoD(second + 8 * sizeof(int), first, 8 * sizeof(int));
  twice<<<1, 16>>>(reinterpret_cast<int *>(second));
  CUdeviceptr cursor = second;
  for (int i = 0; i < 16; i++, cursor += sizeof(int)) cuMemcpyDtoH(got + i, cursor, sizeof(int));
  for (int i = 0; i < 16; i++) bad += got[i] != 2 * in[(i + 8) % 16];

  cuMemcpyHtoD(ROW(10), in, sizeof in);
  cuMemcpyDtoH(got, base + 640, sizeof got);
  bad += got[15] != 16;
  cuMemFree(base);
  puts(bad ? "FAIL" : "PASS");
  return bad != 0;
}
