/* SPDX-License-Identifier: MIT-0 */
/* 3D copies between devices and in graphs, where either side may be an array. */
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_VOLUME_COPIES_H)
#define PORTER_SUPPORT_VOLUME_COPIES_H
#include "array_copies.h"

typedef struct porter_memcpy_3d_peer_params {
  hipArray_t srcArray;
  struct hipPos srcPos;
  struct hipPitchedPtr srcPtr;
  int srcDevice;
  hipArray_t dstArray;
  struct hipPos dstPos;
  struct hipPitchedPtr dstPtr;
  int dstDevice;
  struct hipExtent extent;
} porter_memcpy_3d_peer_params;

// HIP finds each side's device from its address.
static inline hipMemcpy3DParms porter_peer_copy(const porter_memcpy_3d_peer_params* peer) {
  const hipMemcpy3DParms copy = {peer->srcArray, peer->srcPos, peer->srcPtr, peer->dstArray,
                                 peer->dstPos,   peer->dstPtr, peer->extent, hipMemcpyDefault};
  return copy;
}
static inline hipError_t porter_memcpy_3d_peer(const porter_memcpy_3d_peer_params* peer) {
  if (!peer) return hipErrorInvalidValue;
  const hipMemcpy3DParms copy = porter_peer_copy(peer);
  return porter_memcpy_3d(&copy);
}
static inline hipError_t porter_memcpy_3d_peer_async(const porter_memcpy_3d_peer_params* peer,
                                                     hipStream_t stream) {
  if (!peer) return hipErrorInvalidValue;
  const hipMemcpy3DParms copy = porter_peer_copy(peer);
  return porter_memcpy_3d_async(&copy, stream);
}

static inline hipError_t porter_add_memcpy_node(hipGraphNode_t* made, hipGraph_t graph, const hipGraphNode_t* after,
                                                size_t count, const hipMemcpy3DParms* job) {
  hipMemcpy3DParms plain;
  const hipError_t status = porter_without_arrays(&plain, job);
  return status == hipSuccess ? hipGraphAddMemcpyNode(made, graph, after, count, &plain) : status;
}
static inline hipError_t porter_set_memcpy_node(hipGraphNode_t node, const hipMemcpy3DParms* job) {
  hipMemcpy3DParms plain;
  const hipError_t status = porter_without_arrays(&plain, job);
  return status == hipSuccess ? hipGraphMemcpyNodeSetParams(node, &plain) : status;
}
static inline hipError_t porter_set_exec_memcpy_node(hipGraphExec_t exec, hipGraphNode_t node,
                                                     const hipMemcpy3DParms* job) {
  hipMemcpy3DParms plain;
  const hipError_t status = porter_without_arrays(&plain, job);
  return status == hipSuccess ? hipGraphExecMemcpyNodeSetParams(exec, node, &plain) : status;
}

#endif
