// The program's own names in namespaces, classes and blocks, beside CUDA's names that they hide.
#include <cstdio>
#include <cuda_runtime.h>

static int calls = 0;

namespace mock {
inline int cudaFree(void *) { return ++calls; }
inline int release(void *p) { return cudaFree(p); }
}  // namespace mock

struct Pool {
  int cudaMalloc(int slots);
  int hipMemset = 3;
  int fill(int *dev) { return cudaMemset(dev, 0, 64 * sizeof(int)) + cudaMalloc(2); }
};
int Pool::cudaMalloc(int slots) { return slots * hipMemset; }

template <class T> struct Box { T *data; };
// An overload of CUDA's own function must stay in its overload set.
template <class T> cudaError_t cudaMalloc(Box<T> &box, size_t count) {
  return cudaMalloc(&box.data, count * sizeof(T));
}

__global__ void stride(int *v, int warpSize) { v[threadIdx.x] += warpSize * threadIdx.x; }

int main() {
  Box<int> box;
  int got[64], bad = cudaMalloc(box, 64) != cudaSuccess;
  bad += Pool().fill(box.data) != 6;
  stride<<<1, 64>>>(box.data, 7);
  {
    int cudaSuccess = 41;
    bad += cudaSuccess + ::cudaSuccess != 41;
  }
  bad += cudaMemcpy(got, box.data, sizeof got, cudaMemcpyKind::cudaMemcpyDeviceToHost) != cudaSuccess;
  bad += got[63] != 441 || mock::release(got) != 1 || mock::cudaFree(got) != 2;
  bad += cudaFree(box.data) != cudaSuccess || calls != 2;
  puts(bad ? "FAIL" : "PASS");
  return bad != 0;
}
