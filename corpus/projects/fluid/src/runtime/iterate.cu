// Repeats a graph on the device, with no round trip to the host.
#include "fluid/fluid.h"

__device__ int remaining;

__global__ void count_down(cudaGraphConditionalHandle loop) {
  cudaGraphSetConditional(loop, --remaining > 0);
}

void repeat_on_device(cudaGraph_t sweep, int count, cudaStream_t stream) {
  CHECK(cudaMemcpyToSymbol(remaining, &count, sizeof count));
  cudaGraph_t graph;
  cudaGraphConditionalHandle loop;
  CHECK(cudaGraphCreate(&graph, 0));
  CHECK(cudaGraphConditionalHandleCreate(&loop, graph, 1, cudaGraphCondAssignDefault));

  cudaGraphNodeParams node = {cudaGraphNodeTypeConditional};
  node.conditional.handle = loop;
  node.conditional.type = cudaGraphCondTypeWhile;
  node.conditional.size = 1;
  cudaGraphNode_t outer, work, counter;
  CHECK(cudaGraphAddNode(&outer, graph, nullptr, nullptr, 0, &node));

  cudaGraph_t body = node.conditional.phGraph_out[0];
  void* arguments[] = {&loop};
  cudaKernelNodeParams launch = {(void*)count_down, dim3(1), dim3(1), 0, arguments, nullptr};
  CHECK(cudaGraphAddChildGraphNode(&work, body, nullptr, 0, sweep));
  CHECK(cudaGraphAddKernelNode(&counter, body, &work, 1, &launch));

  cudaGraphExec_t executable;
  CHECK(cudaGraphInstantiateWithFlags(&executable, graph, 0));
  CHECK(cudaGraphLaunch(executable, stream));
  CHECK(cudaStreamSynchronize(stream));
  CHECK(cudaGraphExecDestroy(executable));
  CHECK(cudaGraphDestroy(graph));
}
