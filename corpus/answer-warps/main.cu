// Warps that count on how NVIDIA's GPUs schedule their threads.
#include <cooperative_groups.h>
#include <cstdio>

constexpr unsigned everyone = 0xffffffff;
constexpr int threads = 64;

#define ADD_FROM(v, t, distance) v[t] += v[t + distance]

#define ACROSS(way, v) __shfl_##way##_sync(everyone, v, 1)

__global__ void halves_trade(int *out) {
  int mine = threadIdx.x, other = -1;
  if (threadIdx.x < 16) {
    mine *= 2;
    other = __shfl_sync(everyone, mine, threadIdx.x + 16);
    other += 100;
  } else {
    const int got = __shfl_sync(everyone, -mine, threadIdx.x % 16);
    other = got;
  }
  out[threadIdx.x] = other;
}

__global__ void sides_vote(int *out) {
  if (out[threadIdx.x] % 3) out[threadIdx.x] = __popc(__ballot_sync(everyone, 1));
  else out[threadIdx.x] = -__popc(__ballot_sync(everyone, 0));
}

__global__ void one_row_sums(int *out, int width) {
  __shared__ volatile int sums[8];
  const int x = threadIdx.x;
  if (threadIdx.y == 0) sums[x] = sums[x + 2] = 0;
  __syncthreads();
  if (threadIdx.y == 2) {
    sums[x] = 10 + x;
#pragma unroll 1
    for (int d = width / 2; d; d /= 2)
      if (x < d) sums[x] = sums[x] + sums[x + d];
  }
  __syncthreads();
  out[threadIdx.y * blockDim.x + x] = sums[0];
}

__global__ void written_out_sum(int *out) {
  __shared__ int sums[threads];
  const int t = threadIdx.x;
  sums[t] = t;
  __syncthreads();
  if (t < 16) {
    ADD_FROM(sums, t, 16);
    if (t < 8) sums[t] += sums[t + 8];
    if (t < 4) sums[t] += sums[t + 4];
    if (t < 2) sums[t] += sums[t + 2];
    if (t < 1) sums[t] += sums[t + 1];
  }
  __syncthreads();
  out[t] = sums[0];
}

__global__ void block_as_cluster(int *out) {
  __shared__ int ranks[threads];
  const auto cluster = cooperative_groups::this_cluster();
  ranks[cluster.thread_rank()] = cluster.thread_rank() + cluster.block_rank();
  cluster.sync();
  out[threadIdx.x] = cluster.map_shared_rank(ranks, 0)[threads - 1 - threadIdx.x] * cluster.num_blocks();
}

__global__ void leader_claims(int *out) {
  __shared__ volatile int claimed[2];
  __shared__ int total[2];
  const int warp = threadIdx.x / 32;
  int sum = 0;
  for (int round = 0; round < 3; round++) {
    if (threadIdx.x % 32 == 31) claimed[warp] = atomicAdd(out + threadIdx.x, 32) - threadIdx.x;
    sum += claimed[warp];
  }
  if (threadIdx.x % 32 == 30) total[warp] = sum + warp;
  const int seen = total[warp];
  __syncthreads();
  out[threadIdx.x] = seen + ACROSS(down, int(ldexpf(threadIdx.x, -warp) * __fma_ru(ldexp(1, warp), 1, 0)));
}

__global__ void barrier_for_long_steps(int *out) {
  __shared__ int sums[threads];
  const int t = threadIdx.x;
  sums[t] = t;
  __syncthreads();
  for (int d = blockDim.x / 2; d; d /= 2) {
    if (t < d) sums[t] += sums[t + d];
    if (d > 32) __syncthreads();
  }
  __syncthreads();
  out[t] = sums[0];
}

__device__ void butterfly(int &a, int &b) { a = b = a + b; }

__device__ void spread_sum(int *row, int lane) {
  for (int gap = 32; gap; gap = gap >> 1) {
    const int at = lane / gap * gap + lane;
    butterfly(row[at], row[at + gap]);
  }
}

__global__ void helper_in_a_warp(int *out) {
  __shared__ int rows[2 * threads];
  const int t = threadIdx.x;
  rows[t] = t, rows[threads + t] = threads + t;
  __syncthreads();
  spread_sum(rows + t / 32 * 64, t % 32);
  __syncthreads();
  out[t] = rows[2 * t];
}

int *values, wrong;

template <class Wanted>
void check(const char *name, int count, Wanted wanted) {
  cudaDeviceSynchronize();
  for (int i = 0; i < count; i++)
    if (values[i] != wanted(i)) wrong++, printf("%s[%d] is %d\n", name, i, values[i]);
  for (int i = 0; i < threads; i++) values[i] = i;
}

int main() {
  cudaMallocManaged(&values, threads * sizeof *values);
  halves_trade<<<1, 32>>>(values);
  check("halves_trade", 32, [](int i) { return i < 16 ? 100 - (i + 16) : 2 * (i - 16); });
  sides_vote<<<1, threads>>>(values);
  check("sides_vote", threads, [](int i) { return i % 3 ? 21 : -21; });
  one_row_sums<<<1, dim3(6, 5)>>>(values, 8);
  check("one_row_sums", 30, [](int) { return 75; });
  block_as_cluster<<<1, threads>>>(values);
  check("block_as_cluster", threads, [](int i) { return threads - 1 - i; });
#ifndef ON_NVIDIA  // These race, and nvcc may reorder their loads. A port gives what their authors meant.
  written_out_sum<<<1, threads>>>(values);
  check("written_out_sum", threads, [](int) { return 496; });
  leader_claims<<<1, threads>>>(values);
  check("leader_claims", threads, [](int i) { return 96 + i / 32 + i + (i % 32 < 31); });
  barrier_for_long_steps<<<1, threads>>>(values);
  check("barrier_for_long_steps", threads, [](int) { return 2016; });
  helper_in_a_warp<<<1, threads>>>(values);
  check("helper_in_a_warp", threads, [](int i) { return i < 32 ? 2016 : 6112; });
#endif
  puts(wrong ? "FAIL" : "PASS");
  return wrong;
}
