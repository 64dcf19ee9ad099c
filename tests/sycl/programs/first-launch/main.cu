// Launches, of each form, that arrive while large device variables are still being set up.
#include <chrono>
#include <cstdio>
#include <thread>

constexpr int size = 1 << 23, launches = 200;

__device__ int first[size], second[size], third[size];

__global__ void count() { first[0] += 1, second[size / 2] += 1, third[size - 1] += 1; }

// Its sub-groups put it in a program of its own, which is set up apart.
__global__ void count_in_warps() {
  extern __shared__ int step[];
  step[threadIdx.x] = __shfl_sync(~0u, 1, 0);
  if (threadIdx.x == 0) first[0] += 1, second[size / 2] += 1, third[size - 1] += step[0];
}

// It waits for the host, so a launch must not wait for it to end.
__global__ void wait_for(volatile int *flag) {
  while (!*flag) {}
}

int main() {
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  for (int i = 0; i < launches; i++) {
    count<<<1, 1, 0, stream>>>();
    std::this_thread::sleep_for(std::chrono::microseconds(200));
  }
  for (int i = 0; i < launches; i++) count_in_warps<<<1, 32, 32 * sizeof(int)>>>();

  int *flag, total = 0;
  cudaMallocHost(&flag, sizeof *flag);
  *flag = 0;
  wait_for<<<1, 1>>>(flag);
  count<<<1, 1>>>();
  *(volatile int *)flag = 1;
  cudaMemcpyFromSymbol(&total, third, sizeof total, (size - 1) * sizeof(int));
  puts(total == 2 * launches + 1 ? "PASS" : "FAIL");
}
