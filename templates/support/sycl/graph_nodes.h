/* SPDX-License-Identifier: MIT-0 */
// The nodes of a graph that is built by hand. Each keeps a copy of what it was given.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_GRAPH_NODES_H)
#define PORTER_GRAPH_NODES_H

#include "array_copies.h"
#include "graphs.h"
#include "launcher.h"

namespace porter {

struct kernel_node {
  void *func;  // from node_kernel
  dim3 gridDim, blockDim;
  unsigned sharedMemBytes;
  void **kernelParams, **extra;
};

struct fill_node {
  void *dst;
  size_t pitch;
  unsigned value, elementSize;
  size_t width, height;
};

struct host_node {
  host_function fn;
  void *userData;
};

namespace detail {

template <auto kernel, int sub_group_size>
work bind_kernel(const kernel_node &node) {
  work bound;
  const auto keep = [&](auto... arguments) {
    bound = [=, node = node](stream in) {
      const auto call = [](auto... values) { kernel(values...); };
      return attempt([&] { launcher<sub_group_size>(call, node.gridDim, node.blockDim, node.sharedMemBytes, in)(arguments...); });
    };
  };
  if (node.kernelParams || !positions_of(kernel).size()) unpack(keep, kernel, node.kernelParams, positions_of(kernel));
  return bound;
}

// Each is empty if CUDA would refuse the node.
inline work work_of(const kernel_node &node) {
  if (!node.func || !nd_range(node.gridDim, node.blockDim).get_global_range().size()) return {};
  return reinterpret_cast<work (*)(const kernel_node &)>(node.func)(node);
}

inline work work_of(const fill_node &node) {
  if (node.elementSize != 1 && node.elementSize != 2 && node.elementSize != 4) return {};
  return [node](stream in) {
    return attempt([&] {
      for (size_t y = 0; y < node.height; ++y) {
        void *row = static_cast<char *>(node.dst) + y * node.pitch;
        if (node.elementSize == 4) queue(in).fill(row, node.value, node.width);
        else if (node.elementSize == 2) queue(in).fill(row, (unsigned short)node.value, node.width);
        else queue(in).memset(row, int(node.value), node.width);
      }
    });
  };
}

inline work work_of(const host_node &node) {
  return [node](stream in) { return call_on_host(in, node.fn, node.userData); };
}

inline work work_of(const copy_3d_parameters &job) {
  return [job](stream in) { return porter_memcpy_3d_async(&job, in); };
}

inline error add(graph_node *made, graph to, const graph_node *after, size_t count, work run) {
  if (!made || !to || !run || (count && !after)) return fail(invalid_value);
  *made = &to->nodes.emplace_back(node_record{std::move(run), {after, after + count}});
  return success;
}

inline error replace(work &old, work next) { return next ? old = std::move(next), success : fail(invalid_value); }

}  // namespace detail

// A device cannot call through a pointer, so this stands for the kernel's address.
template <auto kernel, int sub_group_size = 0>
void *node_kernel() { return reinterpret_cast<void *>(&detail::bind_kernel<kernel, sub_group_size>); }

inline error create_graph(graph *made, unsigned /*flags*/) { return *made = new detail::graph_record, success; }

template <class Node>
error add_node(graph_node *made, graph to, const graph_node *after, size_t count, const Node *node) {
  return detail::add(made, to, after, count, detail::work_of(*node));
}

inline error add_empty_node(graph_node *made, graph to, const graph_node *after, size_t count) {
  return detail::add(made, to, after, count, [](stream) { return success; });
}

inline error add_copy_node(graph_node *made, graph to, const graph_node *after, size_t count, void *target,
                           const void *source, size_t bytes, copy_kind kind) {
  return detail::add(made, to, after, count, [=](stream in) { return copy_async(target, source, bytes, kind, in); });
}

inline error add_child_node(graph_node *made, graph to, const graph_node *after, size_t count, graph child) {
  const auto copy = std::make_shared<detail::executable_record>();
  if (const error outcome = detail::finalize(*copy, *child)) return outcome;
  return detail::add(made, to, after, count, [copy](stream in) { return launch_graph(copy.get(), in); });
}

inline error add_dependencies(graph, const graph_node *earlier, const graph_node *later, size_t count) {
  for (size_t i = 0; i < count; ++i) later[i]->after.push_back(earlier[i]);
  return success;
}

inline error add_dependencies(graph in, const graph_node *earlier, const graph_node *later, std::nullptr_t, size_t count) {
  return add_dependencies(in, earlier, later, count);
}

template <class Node>
error set_node(graph_node which, const Node *node) { return detail::replace(which->run, detail::work_of(*node)); }

template <class Node>
error set_node(executable_graph in, graph_node which, const Node *node) {
  for (auto &step : in->steps)
    if (step.first == which) return detail::replace(step.second, detail::work_of(*node));
  return detail::fail(invalid_value);
}

}  // namespace porter

#endif
