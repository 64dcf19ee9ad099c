// libcu++ in kernels: scoped atomics, a barrier, a staged copy and the standard utilities.
#include <cooperative_groups.h>
#include <cstdio>
#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/cmath>
#include <cuda/functional>
#include <cuda/pipeline>
#include <cuda/std/array>
#include <cuda/std/limits>
#include <cuda/std/utility>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

constexpr int threads = 96, blocks = 2, tiles = 3;

struct Results {
  cuda::atomic<unsigned, cuda::thread_scope_device> visits;
  int largest, remaining, claims, owner;
  float total;
  int reversed[threads], summed[threads];
  float limits[4];
};

__global__ void count(Results* results) {
  const int id = blockIdx.x * blockDim.x + threadIdx.x;
  results->visits++;
  cuda::atomic_ref<int, cuda::thread_scope_device>(results->largest).fetch_max(id % 101);
  cuda::std::atomic_ref<int>(results->remaining).fetch_sub(2, cuda::std::memory_order_relaxed);
  cuda::atomic_ref<float>(results->total).fetch_add(0.5f);
  int nobody = -1;
  if (cuda::atomic_ref<int>(results->owner).compare_exchange_strong(nobody, id))
    cuda::atomic_ref<int>(results->claims) += 1;
}

__global__ void stage(Results* results, const int* input) {
  auto block = cooperative_groups::this_thread_block();
  __shared__ int tile[threads];
  __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 1> state;
  if (threadIdx.x == 0) init(&barrier, threads);
  block.sync();
  cuda::memcpy_async(&tile[threadIdx.x], &input[threadIdx.x], cuda::aligned_size_t<4>(4), barrier);
  barrier.arrive_and_wait();
  results->reversed[threadIdx.x] = tile[threads - 1 - threadIdx.x];
  barrier.arrive_and_wait();

  auto pipeline = cuda::make_pipeline(block, &state);
  int sum = 0;
  for (int i = 0; i < tiles; i++) {
    pipeline.producer_acquire();
    cuda::memcpy_async(block, tile, input + i * threads, sizeof tile - sizeof(int), pipeline);
    pipeline.producer_commit();
    pipeline.consumer_wait();
    sum += tile[(threadIdx.x + 70) % (threads - 1)];
    pipeline.consumer_release();
  }
  results->summed[threadIdx.x] = sum;
}

__global__ void limits(Results* results) {
  using cuda::std::numeric_limits;
  cuda::std::array<float, 2> pair = {numeric_limits<__half>::epsilon(),
                                     numeric_limits<__half>::lowest()};
  cuda::std::swap(pair[0], pair[1]);
  results->limits[0] = pair[0];
  results->limits[1] = pair[1];
  results->limits[2] = numeric_limits<__nv_bfloat16>::max();
  results->limits[3] = cuda::maximum<>{}(cuda::ceil_div(7, 2), 2.5f);
}

int main() {
  Results* results;
  int* input;
  cudaMallocManaged(&results, sizeof(Results));
  cudaMallocManaged(&input, tiles * threads * sizeof(int));
  cudaMemset(results, 0, sizeof(Results));
  cudaDeviceSynchronize();
  results->owner = -1;
  for (int i = 0; i < tiles * threads; i++) input[i] = i;
  count<<<blocks, threads>>>(results);
  stage<<<1, threads>>>(results, input);
  limits<<<1, 1>>>(results);
  bool ok = cudaDeviceSynchronize() == cudaSuccess;

  constexpr int all = blocks * threads;
  ok &= results->visits.load() == all && results->largest == 100 && results->remaining == -2 * all;
  ok &= results->total == all / 2 && results->claims == 1;
  for (int i = 0; i < threads; i++) {
    ok &= results->reversed[i] == threads - 1 - i;
    ok &= results->summed[i] == 3 * ((i + 70) % (threads - 1)) + 3 * threads;
  }
  ok &= results->limits[0] == -65504 && results->limits[1] == 1.0f / 1024;
  ok &= results->limits[2] == 0x1.fep127f && results->limits[3] == 4;
  puts(ok ? "PASS" : "FAIL");
  return !ok;
}
