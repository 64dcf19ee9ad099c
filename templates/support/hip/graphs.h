/* SPDX-License-Identifier: MIT-0 */
// Graph node parameters with CUDA's fields in CUDA's order. HIP 6 sorts its fields by name, so a
// braced initialiser would fill the wrong ones.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_GRAPHS_H)
#define PORTER_SUPPORT_GRAPHS_H

#include <hip/hip_runtime_api.h>

typedef struct porter_kernel_params {
  void* func;
  dim3 gridDim, blockDim;
  unsigned sharedMemBytes;
  void **kernelParams, **extra;
} porter_kernel_params;

typedef struct porter_module_kernel_params {
  hipFunction_t func;
  unsigned gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes;
  void **kernelParams, **extra;
  hipFunction_t kern;
  hipCtx_t ctx;
} porter_module_kernel_params;

typedef struct porter_memset_params {
  void* dst;
  size_t pitch;
  unsigned value, elementSize;
  size_t width, height;
} porter_memset_params;

typedef struct porter_graph_update_info {
  hipGraphExecUpdateResult result;
  hipGraphNode_t errorNode, errorFromNode;
} porter_graph_update_info;

// Each of these lists one structure's fields as COPY(ours, HIP's).
#define PORTER_KERNEL_FIELDS(COPY)                                                        \
  COPY(func, func) COPY(gridDim, gridDim) COPY(blockDim, blockDim) COPY(extra, extra)     \
  COPY(sharedMemBytes, sharedMemBytes) COPY(kernelParams, kernelParams)
#define PORTER_MODULE_KERNEL_FIELDS(COPY)                                                 \
  COPY(gridDimX, gridDim.x) COPY(gridDimY, gridDim.y) COPY(gridDimZ, gridDim.z)           \
  COPY(blockDimX, blockDim.x) COPY(blockDimY, blockDim.y) COPY(blockDimZ, blockDim.z)     \
  COPY(sharedMemBytes, sharedMemBytes) COPY(kernelParams, kernelParams) COPY(extra, extra)
#define PORTER_MEMSET_FIELDS(COPY)                                                        \
  COPY(dst, dst) COPY(pitch, pitch) COPY(value, value) COPY(elementSize, elementSize)     \
  COPY(width, width) COPY(height, height)
#define PORTER_TO_HIP(ours, theirs) to->theirs = from->ours;
#define PORTER_FROM_HIP(ours, theirs) to->ours = from->theirs;

static inline void porter_kernel_to_hip(hipKernelNodeParams* to, const porter_kernel_params* from) {
  PORTER_KERNEL_FIELDS(PORTER_TO_HIP)
}
static inline void porter_kernel_from_hip(porter_kernel_params* to,
                                          const hipKernelNodeParams* from) {
  PORTER_KERNEL_FIELDS(PORTER_FROM_HIP)
}
static inline void porter_module_kernel_to_hip(hipKernelNodeParams* to,
                                               const porter_module_kernel_params* from) {
  PORTER_MODULE_KERNEL_FIELDS(PORTER_TO_HIP)
  to->func = from->func ? from->func : from->kern;
}
static inline void porter_module_kernel_from_hip(porter_module_kernel_params* to,
                                                 const hipKernelNodeParams* from) {
  PORTER_MODULE_KERNEL_FIELDS(PORTER_FROM_HIP)
  to->func = to->kern = (hipFunction_t)from->func;
  to->ctx = NULL;
}
static inline void porter_memset_to_hip(hipMemsetParams* to, const porter_memset_params* from) {
  PORTER_MEMSET_FIELDS(PORTER_TO_HIP)
}
static inline void porter_memset_from_hip(porter_memset_params* to, const hipMemsetParams* from) {
  PORTER_MEMSET_FIELDS(PORTER_FROM_HIP)
}

// Defines porter_add_KIND_node and porter_KIND_node_get, _set and _exec_set.
#define PORTER_NODE_CALLS(kind, Kind, HipParams)                                                \
  static inline hipError_t porter_add_##kind##_node(hipGraphNode_t* node, hipGraph_t graph,     \
                                                    const hipGraphNode_t* after, size_t count,  \
                                                    const porter_##kind##_params* params) {     \
    HipParams own;                                                                              \
    if (!params) return hipErrorInvalidValue;                                                   \
    porter_##kind##_to_hip(&own, params);                                                       \
    return hipGraphAdd##Kind##Node(node, graph, after, count, &own);                            \
  }                                                                                             \
  static inline hipError_t porter_##kind##_node_get(hipGraphNode_t node,                        \
                                                    porter_##kind##_params* params) {           \
    HipParams own;                                                                              \
    if (!params) return hipErrorInvalidValue;                                                   \
    const hipError_t status = hipGraph##Kind##NodeGetParams(node, &own);                        \
    if (status == hipSuccess) porter_##kind##_from_hip(params, &own);                           \
    return status;                                                                              \
  }                                                                                             \
  static inline hipError_t porter_##kind##_node_set(hipGraphNode_t node,                        \
                                                    const porter_##kind##_params* params) {     \
    HipParams own;                                                                              \
    if (!params) return hipErrorInvalidValue;                                                   \
    porter_##kind##_to_hip(&own, params);                                                       \
    return hipGraph##Kind##NodeSetParams(node, &own);                                           \
  }                                                                                             \
  static inline hipError_t porter_##kind##_node_exec_set(                                       \
      hipGraphExec_t exec, hipGraphNode_t node, const porter_##kind##_params* params) {         \
    HipParams own;                                                                              \
    if (!params) return hipErrorInvalidValue;                                                   \
    porter_##kind##_to_hip(&own, params);                                                       \
    return hipGraphExec##Kind##NodeSetParams(exec, node, &own);                                 \
  }

PORTER_NODE_CALLS(kernel, Kernel, hipKernelNodeParams)
PORTER_NODE_CALLS(module_kernel, Kernel, hipKernelNodeParams)
PORTER_NODE_CALLS(memset, Memset, hipMemsetParams)

#undef PORTER_NODE_CALLS
#undef PORTER_KERNEL_FIELDS
#undef PORTER_MODULE_KERNEL_FIELDS
#undef PORTER_MEMSET_FIELDS
#undef PORTER_TO_HIP
#undef PORTER_FROM_HIP

static inline hipError_t porter_graph_exec_update(hipGraphExec_t exec, hipGraph_t graph,
                                                  porter_graph_update_info* info) {
  porter_graph_update_info unread;
  if (!info) info = &unread;
  info->errorNode = info->errorFromNode = NULL;
  return hipGraphExecUpdate(exec, graph, &info->errorNode, &info->result);
}

#ifdef __cplusplus
extern "C++" {

template <class T>
hipError_t porter_user_object_create(hipUserObject_t* made, T* object, unsigned references,
                                     unsigned flags) {
  const hipHostFn_t destroy = [](void* erased) { delete static_cast<T*>(erased); };
  return hipUserObjectCreate(made, object, destroy, references, flags);
}

}  // extern "C++"
#endif

#endif
