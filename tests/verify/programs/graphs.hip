// Stream capture across two streams, and a graph that is built by hand.
#include "check.h"

struct Step {
  int times, plus;
};

__global__ void apply(int* value, Step step) { *value = *value * step.times + step.plus; }

int main() {
  int *value = managed<int>(1), seen = -1;
  hipStream_t first, second;
  hipEvent_t event;
  hipGraph_t graph;
  hipGraphExec_t exec;
  OK(hipStreamCreate(&first));
  OK(hipStreamCreate(&second));
  OK(hipEventCreate(&event));

  OK(hipStreamBeginCapture(first, hipStreamCaptureModeGlobal));
  for (int plus : {1, 2}) apply<<<1, 1, 0, first>>>(value, {10, plus});
  OK(hipEventRecord(event, first));
  OK(hipStreamWaitEvent(second, event, 0));
  OK(hipMemcpyAsync(&seen, value, sizeof seen, hipMemcpyDefault, second));
  OK(hipEventRecord(event, second));
  OK(hipStreamWaitEvent(first, event, 0));
  CHECK(hipStreamSynchronize(first) == hipErrorStreamCaptureUnsupported && hipGetLastError());
  OK(hipStreamEndCapture(first, &graph));
  CHECK(*value == 0 && seen == -1);
  OK(hipGraphInstantiate(&exec, graph, nullptr, nullptr, 0));
  OK(hipGraphDestroy(graph));
  for (int run = 0; run < 2; run++) OK(hipGraphLaunch(exec, second));
  CHECK(seen == 1212);

  // The edge, not the order of adding, says which node runs first.
  Step step = {3, 4};
  void* arguments[] = {&value, &step};
  hipKernelNodeParams kernel = {dim3(1), nullptr, (void*)apply, dim3(1), arguments, 0};
  hipMemsetParams fill = {value, sizeof(int), 1, 0, 5, 1};
  hipGraphNode_t launch, reset;
  OK(hipGraphCreate(&graph, 0));
  OK(hipGraphAddKernelNode(&launch, graph, nullptr, 0, &kernel));
  OK(hipGraphAddMemsetNode(&reset, graph, nullptr, 0, &fill));
  OK(hipGraphAddDependencies(graph, &reset, &launch, 1));
  OK(hipGraphInstantiateWithFlags(&exec, graph, 0));
  step.plus = 0;
  OK(hipGraphLaunch(exec, first));
  CHECK(*value == 19);
  OK(hipGraphExecKernelNodeSetParams(exec, launch, &kernel));
  OK(hipGraphLaunch(exec, first));
  CHECK(*value == 15);
  return pass();
}
