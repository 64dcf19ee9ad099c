// Graphs that are built node by node, memory pools, and peer access with one device.
#include <cstdint>

#include "check.h"

__constant__ int bias = 100;
__global__ void scale(int *v, int by) { v[threadIdx.x] *= by; }
template <int step>
__global__ void rotate(int *v) { v[threadIdx.x] = __shfl_sync(~0u, v[threadIdx.x], threadIdx.x + step) + bias; }
void CUDART_CB count_run(void *runs) { ++*static_cast<int *>(runs); }

int main() {
  int pools, *v, *seen, by = 2, runs = 0;
  cudaDeviceGetAttribute(&pools, cudaDevAttrMemoryPoolsSupported, 0);
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cudaMemPoolProps wanted = {};
  wanted.allocType = cudaMemAllocationTypePinned;
  wanted.location.type = cudaMemLocationTypeDevice;
  cudaMemPool_t pool, usual, current;
  EXPECT(cudaMemPoolCreate(&pool, &wanted), cudaSuccess);
  std::uint64_t threshold = 1ull << 40, stored = 0;
  cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &threshold);
  cudaMemPoolGetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &stored);
  EXPECT(pools && stored == threshold, true);
  cudaDeviceSetMemPool(0, pool);
  EXPECT(cudaMallocFromPoolAsync(&v, 32 * sizeof(int), pool, stream), cudaSuccess);
  cudaMallocHost(&seen, 32 * sizeof(int));

  // The nodes are added against the order in which they must run.
  cudaGraph_t graph, child;
  cudaGraphNode_t filled, scaled, rotated, copied, nested, counted;
  cudaGraphCreate(&graph, 0);
  cudaGraphAddMemcpyNode1D(&copied, graph, nullptr, 0, seen, v, 32 * sizeof(int), cudaMemcpyDeviceToHost);
  void *arguments[] = {&v, &by};
  cudaKernelNodeParams first = {0}, second = {(void *)rotate<1>, dim3(1), dim3(32), 0, arguments, nullptr};
  first.func = reinterpret_cast<void *>(scale);
  first.gridDim = 1, first.blockDim = 1, first.kernelParams = arguments;
  cudaGraphAddKernelNode(&scaled, graph, nullptr, 0, &first);
  by = 5;
  cudaGraphAddKernelNode(&rotated, graph, &scaled, 1, &second);
  const cudaMemsetParams fill = {v, 0, 300, 4, 32, 1};
  cudaGraphAddMemsetNode(&filled, graph, nullptr, 0, &fill);
  const cudaGraphNode_t earlier[] = {filled, rotated}, later[] = {scaled, copied};
  cudaGraphAddDependencies(graph, earlier, later, nullptr, 2);
  cudaGraphCreate(&child, 0);
  const cudaHostNodeParams on_host = {count_run, &runs};
  cudaGraphAddHostNode(&counted, child, nullptr, 0, &on_host);
  cudaGraphAddChildGraphNode(&nested, graph, &copied, 1, child);
  cudaGraphDestroy(child);

  cudaGraphExec_t ready;
  EXPECT(cudaGraphInstantiate(&ready, graph, 0), cudaSuccess);
  const auto last = [&] { return cudaGraphLaunch(ready, stream), cudaStreamSynchronize(stream), seen[31]; };
  EXPECT(last(), 700);
  EXPECT(seen[0], 400);
  cudaGraphExecKernelNodeSetParams(ready, scaled, &first);
  EXPECT(last(), 1600);
  by = 7;
  cudaGraphKernelNodeSetParams(scaled, &first);
  EXPECT(last(), 1600);
  cudaGraphExecUpdateResultInfo report;
  EXPECT(cudaGraphExecUpdate(ready, graph, &report), cudaSuccess);
  EXPECT(last(), 2200);
  EXPECT(runs, 4);
  cudaGraphExecDestroy(ready);
  cudaGraphDestroy(graph);

  cudaFreeAsync(v, stream);
  EXPECT(cudaMemPoolDestroy(pool), cudaSuccess);
  cudaDeviceGetDefaultMemPool(&usual, 0);
  cudaDeviceGetMemPool(&current, 0);
  EXPECT(current == usual, true);
  int is_peer = 1;
  cudaDeviceCanAccessPeer(&is_peer, 0, 0);
  EXPECT(is_peer, 0);
  EXPECT(cudaDeviceEnablePeerAccess(0, 0) != cudaSuccess, true);
  return finish();
}
