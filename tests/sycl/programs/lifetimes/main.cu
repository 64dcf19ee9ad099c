// How long device variables and a graph's memory last.
#include <cstdio>
#include "counts.cuh"

__device__ int uses;
__managed__ int budget = 3;

__global__ void spend(int *out) { *out = 100 * uses++ + budget--, visits++; }
__global__ void relay(int *scratch, int *out) { *scratch = 7, *out += *scratch; }

int spent() {
  int *out, value;
  cudaMalloc(&out, sizeof value);
  spend<<<1, 1>>>(out);
  cudaMemcpy(&value, out, sizeof value, cudaMemcpyDeviceToHost);
  return value;
}

int main() {
  bool ok = spent() == 3 && spent() == 102 && visits_seen_elsewhere() == 42;
  cudaDeviceReset();
  ok &= spent() == 3 && visits_seen_elsewhere() == 41;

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
  puts(ok ? "PASS" : "FAIL");
  return !ok;
}
