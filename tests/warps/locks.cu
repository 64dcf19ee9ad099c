// Each of five warps takes a lock. Two that share a wavefront would wait for each other for ever.
#include <cstdio>

__device__ void count(int* p) {
  const bool leads = threadIdx.x % warpSize == 0;
  int busy = 1;
  while (busy) {
    if (leads) busy = atomicExch(p, 1);
    busy = __shfl_sync(~0u, busy, 0);
  }
  __threadfence();
  if (leads) p[1]++;
  __threadfence();
  if (leads) atomicExch(p, 0);
}

__global__ void kernel(int* p) { count(p); }

int main() {
  int* p;
  cudaMallocManaged(&p, 2 * sizeof(int));
  p[0] = p[1] = 0;
  kernel<<<1, 160>>>(p);
  cudaDeviceSynchronize();
  printf("%d\n", p[1]);
}
