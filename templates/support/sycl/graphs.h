/* SPDX-License-Identifier: MIT-0 */
// Graphs. What is captured from a queue is recorded by the sycl_ext_oneapi_graph extension. Nodes that
// the program adds are submitted one by one at each launch, in an order that keeps their dependencies.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_GRAPHS_H)
#define PORTER_GRAPHS_H

#include <map>
#include <optional>

#include "queues.h"

namespace porter {

namespace detail {
namespace graphs = sycl::ext::oneapi::experimental;
using work = std::function<error(stream)>;

struct node_record {
  work run;
  std::vector<const node_record *> after;
};

struct graph_record {
  std::optional<graphs::command_graph<graphs::graph_state::modifiable>> recorded;
  std::list<node_record> nodes;
  // What a graph allocates and frees lives as long as it does, or any executable made from it.
  std::vector<std::shared_ptr<void>> memory;
};

struct executable_record {
  std::optional<graphs::command_graph<graphs::graph_state::executable>> recorded;
  std::vector<std::pair<const node_record *, work>> steps;
  std::vector<std::shared_ptr<void>> memory;
};

inline std::map<stream, graph_record *> captures;

inline error finalize(executable_record &made, graph_record &from) {
  std::set<const node_record *> done;
  for (size_t before = size_t(-1); std::exchange(before, done.size()) != done.size();)
    for (const node_record &node : from.nodes) {
      const bool is_ready = std::all_of(node.after.begin(), node.after.end(), [&](auto *each) { return done.count(each); });
      if (is_ready && done.insert(&node).second) made.steps.emplace_back(&node, node.run);
    }
  if (done.size() < from.nodes.size()) return fail(invalid_value);  // a cycle
  made.memory = from.memory;
  return attempt([&] {
    if (from.recorded) made.recorded = from.recorded->finalize();
  });
}
}  // namespace detail

using graph = detail::graph_record *;
using executable_graph = detail::executable_record *;
using graph_node = detail::node_record *;
enum capture_mode { capture_global, capture_thread_local, capture_relaxed };
enum capture_status { capture_none, capture_active };

inline error begin_capture(stream from, capture_mode = capture_global) {
  if (!from || detail::is_recording(*from)) return detail::fail(illegal_state);
  return detail::attempt([=] {
    const std::lock_guard lock(detail::runtime().mutex);
    const graph made = detail::captures[from] = new detail::graph_record;
    made->recorded.emplace(from->get_context(), from->get_device()).begin_recording(*from);
  });
}

inline error end_capture(stream from, graph *made) {
  const std::lock_guard lock(detail::runtime().mutex);
  const auto found = detail::captures.extract(from);
  if (!found) return detail::fail(illegal_state);
  *made = found.mapped();
  auto &freed = detail::runtime().freed_in_capture;
  (*made)->memory = detail::captures.empty() ? std::exchange(freed, {}) : freed;
  return detail::attempt([=] { (*made)->recorded->end_recording(); });
}

inline error is_capturing(stream which, capture_status *status) {
  *status = which && detail::is_recording(*which) ? capture_active : capture_none;
  return success;
}

inline error finalize_graph(executable_graph *made, graph from, unsigned long long /*flags*/ = 0) {
  auto record = std::make_unique<detail::executable_record>();
  const error outcome = from ? detail::finalize(*record, *from) : detail::fail(invalid_value);
  if (!outcome) *made = record.release();
  return outcome;
}

inline error finalize_graph(executable_graph *made, graph from, graph_node *, char *, size_t) {
  return finalize_graph(made, from);
}

inline error launch_graph(executable_graph which, stream in) {
  error outcome = detail::attempt([=] {
    if (which->recorded) queue(in).ext_oneapi_graph(*which->recorded);
  });
  for (const auto &step : which->steps) outcome = outcome ? outcome : step.second(in);
  return outcome;
}

// Any graph can take another's place, so an update succeeds where CUDA may ask for a new executable.
enum update_result { graph_updated, graph_not_updated };
struct update_report {
  update_result result;
  graph_node errorNode, errorFromNode;
};

inline error update_graph(executable_graph which, graph from, graph_node *at_fault, update_result *result) {
  detail::executable_record next;
  error outcome = synchronize();
  outcome = outcome ? outcome : detail::finalize(next, *from);
  if (!outcome) {
    // The program goes on naming the nodes of the first graph.
    for (size_t i = 0; next.steps.size() == which->steps.size() && i < next.steps.size(); ++i)
      next.steps[i].first = which->steps[i].first;
    *which = std::move(next);
  }
  if (at_fault) *at_fault = nullptr;
  if (result) *result = outcome ? graph_not_updated : graph_updated;
  return outcome;
}

inline error update_graph(executable_graph which, graph from, update_report *report) {
  *report = {};
  return update_graph(which, from, nullptr, &report->result);
}

template <class Graph>
error destroy_graph(Graph *old) {
  const error outcome = synchronize();
  delete old;
  return outcome;
}

}  // namespace porter

#endif
