// Kernels that a graph launches before any stream has.
#include <cstdio>

__constant__ int step = 3;
__device__ int count = 10;

__global__ void add() { count += step; }
__global__ void fetch(int *out) {
  extern __shared__ int copy[];
  *copy = count;
  *out = *copy;
}

int main() {
  int *out, evaluated = 0;
  cudaStream_t stream;
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  cudaMallocManaged(&out, sizeof *out);
  cudaStreamCreate(&stream);
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  add<<<1, 1, 0, stream>>>();
  fetch<<<1, 1, sizeof(int), stream>>>(out + evaluated++);
  cudaStreamEndCapture(stream, &graph);
  cudaGraphInstantiate(&executable, graph, 0);
  for (int round = 0; round < 2; round++) cudaGraphLaunch(executable, stream);
  cudaStreamSynchronize(stream);
  puts(*out == 16 && evaluated == 1 ? "PASS" : "FAIL");
}
