/* SPDX-License-Identifier: MIT-0 */
// Graphs that are recorded from a queue, on the sycl_ext_oneapi_graph extension.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_GRAPHS_H)
#define PORTER_GRAPHS_H

#include <map>

#include "queues.h"

namespace porter {

namespace detail {
namespace graphs = sycl::ext::oneapi::experimental;
using recorded_graph = graphs::command_graph<graphs::graph_state::modifiable>;
using finalized_graph = graphs::command_graph<graphs::graph_state::executable>;
inline std::map<stream, recorded_graph *> captures;
// What a graph allocates and frees lives as long as it does, or any executable made from it.
inline auto &owned_memory() {
  static auto &by_graph = *new std::map<const void *, std::vector<std::shared_ptr<void>>>;
  return by_graph;
}
}  // namespace detail

using graph = detail::recorded_graph *;
using executable_graph = detail::finalized_graph *;
using graph_node = detail::graphs::node *;
enum capture_mode { capture_global, capture_thread_local, capture_relaxed };
enum capture_status { capture_none, capture_active };

inline error begin_capture(stream from, capture_mode = capture_global) {
  if (!from || detail::is_recording(*from)) return detail::fail(illegal_state);
  return detail::attempt([=] {
    const std::lock_guard lock(detail::runtime().mutex);
    graph made = new detail::recorded_graph(from->get_context(), from->get_device());
    detail::captures[from] = made;
    made->begin_recording(*from);
  });
}

inline error end_capture(stream from, graph *made) {
  const std::lock_guard lock(detail::runtime().mutex);
  const auto found = detail::captures.extract(from);
  if (!found) return detail::fail(illegal_state);
  *made = found.mapped();
  auto &freed = detail::runtime().freed_in_capture;
  detail::owned_memory()[*made] = detail::captures.empty() ? std::exchange(freed, {}) : freed;
  return detail::attempt([=] { (*made)->end_recording(); });
}

inline error is_capturing(stream which, capture_status *status) {
  *status = which && detail::is_recording(*which) ? capture_active : capture_none;
  return success;
}

inline error finalize_graph(executable_graph *made, graph from, unsigned long long /*flags*/ = 0) {
  return detail::attempt([=] {
    *made = new detail::finalized_graph(from->finalize());
    const std::lock_guard lock(detail::runtime().mutex);
    detail::owned_memory()[*made] = detail::owned_memory()[from];
  });
}

inline error finalize_graph(executable_graph *made, graph from, graph_node *, char *, size_t) {
  return finalize_graph(made, from);
}

inline error launch_graph(executable_graph which, stream in) {
  return detail::attempt([=] { queue(in).ext_oneapi_graph(*which); });
}

template <class Graph>
error destroy_graph(Graph *old) {
  const error outcome = synchronize();
  const std::lock_guard lock(detail::runtime().mutex);
  detail::owned_memory().erase(old);
  delete old;
  return outcome;
}

}  // namespace porter

#endif
