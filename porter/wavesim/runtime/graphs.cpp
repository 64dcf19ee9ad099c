// Graphs: work that is kept, and done at each launch in an order that its edges allow.
#include <deque>
#include <set>

#include "api.h"

using namespace wavesim;

struct hipGraphNode {
  hipGraphNodeType type;
  Work work;
  std::vector<hipGraphNode_t> after;
};

struct ihipGraph {
  std::deque<hipGraphNode> nodes;
};

// A copy of a graph's work, which later changes to the graph do not reach.
struct hipGraphExec {
  std::vector<std::pair<hipGraphNode_t, Work>> steps;

  hipError_t run() const {
    for (auto& step : steps) TRY(step.second());
    return hipSuccess;
  }
};

hipGraphNode_t wavesim::add_node(hipGraph_t graph, hipGraphNodeType type, Work work,
                                 std::vector<hipGraphNode_t> after) {
  return &graph->nodes.emplace_back(hipGraphNode{type, work, after});
}

namespace {

hipError_t flatten(hipGraph_t graph, hipGraphExec* out) {
  VALID(graph);
  std::set<hipGraphNode_t> done;
  auto is_done = [&](hipGraphNode_t node) { return done.contains(node); };
  out->steps.clear();
  while (done.size() < graph->nodes.size()) {
    size_t before = done.size();
    for (hipGraphNode& node : graph->nodes)
      if (std::ranges::all_of(node.after, is_done) && done.insert(&node).second)
        out->steps.emplace_back(&node, node.work);
    VALID(done.size() > before);  // no cycle
  }
  return hipSuccess;
}

hipError_t replace_step(hipGraphExec_t exec, hipGraphNode_t node, Work work) {
  VALID(exec);
  for (auto& step : exec->steps)
    if (step.first == node) return give(&step.second, work);
  return fail(hipErrorInvalidValue);
}

hipError_t fill_rows(const hipMemsetParams& what) {
  for (size_t y = 0; y < what.height; y++) {
    void* row = static_cast<char*>(what.dst) + y * what.pitch;
    TRY(what.elementSize == 4   ? hipMemsetD32(row, what.value, what.width)
        : what.elementSize == 2 ? hipMemsetD16(row, what.value, what.width)
                                : hipMemsetD8(row, what.value, what.width));
  }
  return hipSuccess;
}

}  // namespace

#define NEW_NODE hipGraphNode_t *out, hipGraph_t graph, const hipGraphNode_t *after, size_t count
#define ADD(type, ...) \
  VALID(graph);        \
  return give(out, add_node(graph, hipGraphNodeType##type, __VA_ARGS__, {after, after + count}))

extern "C" {

hipError_t hipGraphCreate(hipGraph_t* out, unsigned) { return give(out, new ihipGraph); }
hipError_t hipGraphDestroy(hipGraph_t graph) {
  VALID(graph);
  return delete graph, hipSuccess;
}
hipError_t hipGraphClone(hipGraph_t* out, hipGraph_t graph) {
  VALID(graph);
  TRY(give(out, new ihipGraph(*graph)));
  std::map<hipGraphNode_t, hipGraphNode_t> twins;
  for (size_t i = 0; i < graph->nodes.size(); i++) twins[&graph->nodes[i]] = &(*out)->nodes[i];
  for (hipGraphNode& node : (*out)->nodes)
    for (hipGraphNode_t& earlier : node.after) earlier = twins[earlier];
  return hipSuccess;
}

hipError_t hipGraphAddEmptyNode(NEW_NODE) { ADD(Empty, [] { return hipSuccess; }); }
hipError_t hipGraphAddKernelNode(NEW_NODE, const hipKernelNodeParams* what) {
  Work work;
  TRY(prepare_launch(*what, false, &work));
  ADD(Kernel, work);
}
hipError_t hipGraphAddMemcpyNode(NEW_NODE, const hipMemcpy3DParms* what) {
  ADD(Memcpy, [copy = *what] { return hipMemcpy3D(&copy); });
}
hipError_t hipGraphAddMemcpyNode1D(NEW_NODE, void* to, const void* from, size_t size,
                                   hipMemcpyKind kind) {
  ADD(Memcpy, [=] { return hipMemcpy(to, from, size, kind); });
}
hipError_t hipGraphAddMemsetNode(NEW_NODE, const hipMemsetParams* what) {
  ADD(Memset, [copy = *what] { return fill_rows(copy); });
}
hipError_t hipGraphAddHostNode(NEW_NODE, const hipHostNodeParams* what) {
  ADD(Host, [copy = *what] { return copy.fn(copy.userData), hipSuccess; });
}
hipError_t hipGraphAddChildGraphNode(NEW_NODE, hipGraph_t child) {
  hipGraphExec copy;
  TRY(flatten(child, &copy));
  ADD(Graph, [copy] { return copy.run(); });
}
hipError_t hipGraphAddEventRecordNode(NEW_NODE, hipEvent_t event) {
  ADD(EventRecord, [=] { return hipEventRecord(event, nullptr); });
}
hipError_t hipGraphAddEventWaitNode(NEW_NODE, hipEvent_t event) {
  ADD(WaitEvent, [=] { return hipEventQuery(event); });
}
hipError_t hipGraphAddDependencies(hipGraph_t, const hipGraphNode_t* from, const hipGraphNode_t* to,
                                   size_t count) {
  for (size_t i = 0; i < count; i++) to[i]->after.push_back(from[i]);
  return hipSuccess;
}

hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* count) {
  VALID(graph && count);
  for (size_t i = 0; nodes && i < *count; i++)
    nodes[i] = i < graph->nodes.size() ? &graph->nodes[i] : nullptr;
  return give(count, nodes ? std::min(*count, graph->nodes.size()) : graph->nodes.size());
}
hipError_t hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType* out) {
  VALID(node);
  return give(out, node->type);
}
hipError_t hipGraphKernelNodeSetParams(hipGraphNode_t node, const hipKernelNodeParams* what) {
  VALID(node && what);
  return prepare_launch(*what, false, &node->work);
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* out, hipGraph_t graph, unsigned long long) {
  TRY(give(out, new hipGraphExec));
  return flatten(graph, *out);
}
hipError_t hipGraphInstantiate(hipGraphExec_t* out, hipGraph_t graph, hipGraphNode_t*, char*,
                               size_t) {
  return hipGraphInstantiateWithFlags(out, graph, 0);
}
hipError_t hipGraphExecDestroy(hipGraphExec_t exec) {
  VALID(exec);
  return delete exec, hipSuccess;
}
hipError_t hipGraphUpload(hipGraphExec_t, hipStream_t) { return hipSuccess; }
hipError_t hipGraphLaunch(hipGraphExec_t exec, hipStream_t stream) {
  VALID(exec);
  if (!is_capturing(stream)) return exec->run();
  return submit(stream, hipGraphNodeTypeGraph, [copy = *exec] { return copy.run(); });
}

hipError_t hipGraphExecKernelNodeSetParams(hipGraphExec_t exec, hipGraphNode_t node,
                                           const hipKernelNodeParams* what) {
  Work work;
  TRY(prepare_launch(*what, false, &work));
  return replace_step(exec, node, work);
}
hipError_t hipGraphExecUpdate(hipGraphExec_t exec, hipGraph_t graph, hipGraphNode_t*,
                              hipGraphExecUpdateResult* result) {
  VALID(exec && result);
  hipGraphExec fresh;
  TRY(flatten(graph, &fresh));
  *result = hipGraphExecUpdateErrorTopologyChanged;
  REQUIRE(fresh.steps.size() == exec->steps.size(), hipErrorGraphExecUpdateFailure);
  for (size_t i = 0; i < fresh.steps.size(); i++) exec->steps[i].second = fresh.steps[i].second;
  return give(result, hipGraphExecUpdateSuccess);
}

}  // extern "C"
