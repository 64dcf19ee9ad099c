/* SPDX-License-Identifier: MIT-0 */
// Launch, stream and kernel-node attributes, and the launches that take them. Cooperative launch is
// honoured, and clusters are refused. The rest only tune NVIDIA's scheduler or cache.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_LAUNCH_CONFIG_H)
#define PORTER_SUPPORT_LAUNCH_CONFIG_H

#include <hip/hip_runtime_api.h>
#include <string.h>

typedef enum porter_attribute_id {
  porter_attribute_ignore = 0,
  porter_attribute_access_policy_window = 1,
  porter_attribute_cooperative = 2,
  porter_attribute_synchronization_policy = 3,
  porter_attribute_cluster_dimension = 4,
  porter_attribute_cluster_scheduling = 5,
  porter_attribute_programmatic_serialization = 6,
  porter_attribute_priority = 8,
  porter_attribute_mem_sync_domain_map = 9,
  porter_attribute_mem_sync_domain = 10,
  porter_attribute_shared_carveout = 14
} porter_attribute_id;

typedef enum porter_sync_policy {
  porter_sync_policy_auto = 1,
  porter_sync_policy_spin,
  porter_sync_policy_yield,
  porter_sync_policy_blocking
} porter_sync_policy;

typedef enum porter_cluster_policy {
  porter_cluster_policy_default,
  porter_cluster_policy_spread,
  porter_cluster_policy_balance
} porter_cluster_policy;

typedef enum porter_sync_domain {
  porter_sync_domain_default,
  porter_sync_domain_remote
} porter_sync_domain;

typedef struct porter_sync_domain_map {
  unsigned char default_, remote;
} porter_sync_domain_map;

typedef struct porter_access_policy_window {
  void* base_ptr;
  size_t num_bytes;
  float hitRatio;
  hipAccessProperty hitProp, missProp;
} porter_access_policy_window;

typedef union porter_attribute_value {
  char pad[64];
  porter_access_policy_window accessPolicyWindow;
  int cooperative;
  porter_sync_policy syncPolicy;
  struct {
    unsigned x, y, z;
  } clusterDim;
  porter_cluster_policy clusterSchedulingPolicyPreference;
  int programmaticStreamSerializationAllowed;
  int priority;
  porter_sync_domain_map memSyncDomainMap;
  porter_sync_domain memSyncDomain;
  unsigned sharedMemCarveout;
} porter_attribute_value;

typedef struct porter_launch_attribute {
  porter_attribute_id id;
  union {
    porter_attribute_value val;    // the runtime's name for it
    porter_attribute_value value;  // the driver's
  };
} porter_launch_attribute;

typedef struct porter_launch_config {
  dim3 gridDim, blockDim;
  size_t dynamicSmemBytes;
  hipStream_t stream;
  porter_launch_attribute* attrs;
  unsigned numAttrs;
} porter_launch_config;

typedef struct porter_module_launch_config {
  unsigned gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes;
  hipStream_t hStream;
  porter_launch_attribute* attrs;
  unsigned numAttrs;
} porter_module_launch_config;

static inline int porter_is_cluster(porter_attribute_id id, const porter_attribute_value* value) {
  return id == porter_attribute_cluster_dimension &&
         (value->clusterDim.x > 1 || value->clusterDim.y > 1 || value->clusterDim.z > 1);
}

static inline hipError_t porter_read_attributes(const porter_launch_attribute* attributes,
                                                unsigned count, int* cooperative) {
  *cooperative = 0;
  for (unsigned i = 0; i < count; i++) {
    const porter_launch_attribute* one = &attributes[i];
    if (porter_is_cluster(one->id, &one->val)) return hipErrorNotSupported;
    if (one->id == porter_attribute_cooperative) *cooperative = one->val.cooperative;
  }
  return hipSuccess;
}

static inline hipError_t porter_launch_with_config(const porter_launch_config* c,
                                                   const void* kernel, void** arguments) {
  int cooperative;
  if (!c) return hipErrorInvalidValue;
  const hipError_t status = porter_read_attributes(c->attrs, c->numAttrs, &cooperative);
  if (status != hipSuccess) return status;
  if (cooperative)
    return hipLaunchCooperativeKernel(kernel, c->gridDim, c->blockDim, arguments,
                                      (unsigned)c->dynamicSmemBytes, c->stream);
  return hipLaunchKernel(kernel, c->gridDim, c->blockDim, arguments, c->dynamicSmemBytes, c->stream);
}

static inline hipError_t porter_module_launch_with_config(const porter_module_launch_config* c,
                                                          hipFunction_t kernel, void** arguments,
                                                          void** extra) {
  int cooperative;
  if (!c) return hipErrorInvalidValue;
  const hipError_t status = porter_read_attributes(c->attrs, c->numAttrs, &cooperative);
  if (status != hipSuccess) return status;
  if (!cooperative)
    return hipModuleLaunchKernel(kernel, c->gridDimX, c->gridDimY, c->gridDimZ, c->blockDimX,
                                 c->blockDimY, c->blockDimZ, c->sharedMemBytes, c->hStream,
                                 arguments, extra);
  if (extra) return hipErrorNotSupported;
  return hipModuleLaunchCooperativeKernel(kernel, c->gridDimX, c->gridDimY, c->gridDimZ,
                                          c->blockDimX, c->blockDimY, c->blockDimZ,
                                          c->sharedMemBytes, c->hStream, arguments);
}

static inline hipError_t porter_stream_set_attribute(hipStream_t stream, porter_attribute_id id,
                                                     const porter_attribute_value* value) {
  (void)stream, (void)id;
  return value ? hipSuccess : hipErrorInvalidValue;
}

static inline hipError_t porter_stream_get_attribute(hipStream_t stream, porter_attribute_id id,
                                                     porter_attribute_value* value) {
  if (!value) return hipErrorInvalidValue;
  memset(value, 0, sizeof *value);
  if (id == porter_attribute_synchronization_policy) value->syncPolicy = porter_sync_policy_auto;
  return id == porter_attribute_priority ? hipStreamGetPriority(stream, &value->priority)
                                         : hipSuccess;
}

static inline hipError_t porter_kernel_node_set_attribute(hipGraphNode_t node,
                                                          porter_attribute_id id,
                                                          const porter_attribute_value* value) {
  hipKernelNodeAttrValue own;
  if (!value) return hipErrorInvalidValue;
  if (porter_is_cluster(id, value)) return hipErrorNotSupported;
  if (id != porter_attribute_cooperative) return hipSuccess;
  memset(&own, 0, sizeof own);
  own.cooperative = value->cooperative;
  return hipGraphKernelNodeSetAttribute(node, hipKernelNodeAttributeCooperative, &own);
}

static inline hipError_t porter_kernel_node_get_attribute(hipGraphNode_t node,
                                                          porter_attribute_id id,
                                                          porter_attribute_value* value) {
  hipKernelNodeAttrValue own;
  if (!value) return hipErrorInvalidValue;
  memset(value, 0, sizeof *value);
  if (id != porter_attribute_cooperative) return hipSuccess;
  const hipError_t status =
      hipGraphKernelNodeGetAttribute(node, hipKernelNodeAttributeCooperative, &own);
  if (status == hipSuccess) value->cooperative = own.cooperative;
  return status;
}

#ifdef __HIP__
// A kernel starts only when the one before it has ended, so there is nothing to signal or wait for.
__attribute__((device)) inline void porter_launches_never_overlap() {}
#endif

#ifdef __cplusplus
extern "C++" {

// The arguments are converted to the kernel's parameter types, as in a <<<>>> launch.
template <class... Parameters, class... Arguments>
hipError_t porter_launch_kernel_ex(const porter_launch_config* config,
                                   void (*kernel)(Parameters...), Arguments&&... arguments) {
  return [=](Parameters... converted) {
    void* addresses[] = {(void*)__builtin_addressof(converted)..., nullptr};
    return porter_launch_with_config(config, (const void*)kernel, addresses);
  }(static_cast<Arguments&&>(arguments)...);
}

}  // extern "C++"
#endif

#endif
