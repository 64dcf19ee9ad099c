// How long memory and device variables last. It is built with -g, which must leave kernels optimised.
#include <cstdio>
#include "counts.cuh"

__device__ int uses;
__managed__ int budget = 3;

__global__ void spend(int *out) { *out = 100 * uses++ + budget--, visits++; }
__global__ void relay(int *scratch, int *out) { *scratch = 7, *out += *scratch; }

__global__ void odd_lanes(int *out) {
  if (threadIdx.x % 2) out[threadIdx.x / 2] = __shfl_xor_sync(0xaaaaaaaa, threadIdx.x, 2);
}

__global__ void last_thread(unsigned *out) {
  if (blockIdx.x == gridDim.x - 1 && threadIdx.x == 0) *out = blockIdx.x * blockDim.x;
}

int spent() {
  int *out, value;
  cudaMalloc(&out, sizeof value);
  spend<<<1, 1>>>(out);
  cudaMemcpy(&value, out, sizeof value, cudaMemcpyDeviceToHost);
  return value;
}

int main() {
  bool ok = spent() == 3 && spent() == 102 && visits_seen_elsewhere() == 42;
  int *lost;
  cudaPointerAttributes found;
  cudaMalloc(&lost, 1 << 20);
  cudaDeviceReset();
  ok &= cudaPointerGetAttributes(&found, lost) == cudaSuccess && found.type == cudaMemoryTypeUnregistered;
  ok &= spent() == 1 && visits_seen_elsewhere() == 41;  // a managed variable keeps its value

  cudaStream_t stream;
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  int *scratch, *out, *other;
  cudaMallocManaged(&out, sizeof *out);
  *out = 0;
  cudaStreamCreate(&stream);
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  cudaMallocAsync(&scratch, 1 << 26, stream);
  relay<<<1, 1, 0, stream>>>(scratch, out);
  cudaFreeAsync(scratch, stream);
  cudaStreamEndCapture(stream, &graph);
  cudaGraphInstantiate(&executable, graph, 0);
  cudaGraphDestroy(graph);
  cudaMalloc(&other, 1 << 26);
  cudaGraphLaunch(executable, stream);
  cudaGraphLaunch(executable, stream);
  cudaStreamSynchronize(stream);
  ok &= *out == 14 && other != scratch;

  cudaMallocManaged(&out, 16 * sizeof *out);
  odd_lanes<<<1, 32>>>(out);
  last_thread<<<(1 << 21) + 1, 1024>>>((unsigned *)out);
  cudaDeviceSynchronize();
  ok &= unsigned(out[0]) == 1u << 31 && out[1] == 1 && out[14] == 31;
  puts(ok ? "PASS" : "FAIL");
  return !ok;
}
