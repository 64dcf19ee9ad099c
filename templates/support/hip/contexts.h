/* SPDX-License-Identifier: MIT-0 */
// Driver contexts, as a device and the memory that they own. HIP's own calls are deprecated, and neither
// creating nor popping one of them changes the current device.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_CONTEXTS_H)
#define PORTER_SUPPORT_CONTEXTS_H

#include <hip/hip_runtime_api.h>
#include <string.h>

#include "context_memory.h"

// CUDA 13's extra argument to cuCtxCreate. Execution affinity and CIG are refused.
typedef struct porter_ctx_params {
  void* execAffinityParams;
  int numExecAffinityParams;
  void* cigParams;
} porter_ctx_params;

enum { porter_ctx_max_depth = 64 };

// The contexts to return to. It is weak, so that every file of a program shares it.
struct porter_ctx_history {
  int depth;
  hipCtx_t current, earlier[porter_ctx_max_depth];
};
__attribute__((weak)) __thread struct porter_ctx_history porter_ctx_stack;
__attribute__((weak)) intptr_t porter_ctx_created;

// A handle is its device's number and, unless it is the primary context, a number of its own.
enum { porter_ctx_max_devices = 1024 };
static inline hipCtx_t porter_ctx_of(int device) { return (hipCtx_t)(intptr_t)(device + 1); }
static inline int porter_ctx_device(hipCtx_t context) {
  return (int)((intptr_t)context % porter_ctx_max_devices) - 1;
}

static inline hipCtx_t porter_ctx_in_use(int device) {
  const hipCtx_t chosen = porter_ctx_stack.current;
  return porter_ctx_device(chosen) == device ? chosen : porter_ctx_of(device);
}

static inline hipError_t porter_ctx_get_current(hipCtx_t* context) {
  int device = 0;
  const hipError_t status = context ? hipGetDevice(&device) : hipErrorInvalidValue;
  if (status != hipSuccess) return status;
  *context = porter_ctx_in_use(device);
  return status;
}

static inline hipError_t porter_ctx_set_current(hipCtx_t context) {
  const hipError_t status = context ? hipSetDevice(porter_ctx_device(context)) : hipSuccess;
  if (status == hipSuccess) porter_ctx_stack.current = context;
  return status;
}

static inline hipError_t porter_ctx_push(hipCtx_t context) {
  hipCtx_t previous = NULL;
  if (!context) return hipErrorInvalidContext;
  hipError_t status = porter_ctx_get_current(&previous);
  if (status == hipSuccess) status = porter_ctx_set_current(context);
  if (status != hipSuccess) return status;
  // A program may push without ever popping: the oldest entries then make room.
  if (porter_ctx_stack.depth == porter_ctx_max_depth)
    memmove(porter_ctx_stack.earlier, porter_ctx_stack.earlier + 1,
            --porter_ctx_stack.depth * sizeof previous);
  porter_ctx_stack.earlier[porter_ctx_stack.depth++] = previous;
  return hipSuccess;
}

static inline hipError_t porter_ctx_pop(hipCtx_t* context) {
  const hipError_t status = context ? porter_ctx_get_current(context) : hipSuccess;
  if (status != hipSuccess || porter_ctx_stack.depth == 0) return status;
  return porter_ctx_set_current(porter_ctx_stack.earlier[--porter_ctx_stack.depth]);
}

// Runs `call` with `device` current, and returns its status.
#define PORTER_RETURN_ON_DEVICE(device, call)                      \
  hipError_t status = porter_ctx_push(porter_ctx_of(device));      \
  if (status != hipSuccess) return status;                         \
  status = call;                                                   \
  const hipError_t restored = porter_ctx_pop(NULL);                \
  return status == hipSuccess ? restored : status

static inline hipError_t porter_ctx_create(hipCtx_t* context, unsigned flags, hipDevice_t device) {
  const intptr_t number = __atomic_add_fetch(&porter_ctx_created, 1, __ATOMIC_RELAXED);
  const hipCtx_t made = (hipCtx_t)(number * porter_ctx_max_devices + device + 1);
  hipError_t status = context ? porter_ctx_push(made) : hipErrorInvalidValue;
  if (status == hipSuccess && flags) status = hipSetDeviceFlags(flags);
  if (status == hipSuccess) *context = made;
  return status;
}

static inline hipError_t porter_ctx_create_with(hipCtx_t* context, const porter_ctx_params* params,
                                                unsigned flags, hipDevice_t device) {
  if (params && (params->numExecAffinityParams || params->cigParams)) return hipErrorNotSupported;
  return porter_ctx_create(context, flags, device);
}

static inline hipError_t porter_ctx_destroy(hipCtx_t context) {
  hipCtx_t current = NULL;
  const hipError_t status = context ? porter_ctx_get_current(&current) : hipErrorInvalidValue;
  if (status != hipSuccess) return status;
  porter_ctx_lock(), porter_ctx_sweep(context), porter_ctx_unlock();
  return current == context ? porter_ctx_pop(NULL) : status;
}

// After an allocation, which a created context then owns.
static inline hipError_t porter_ctx_own(hipError_t status, hipDeviceptr_t* memory) {
  hipCtx_t owner = NULL;
  if (status == hipSuccess) status = porter_ctx_get_current(&owner);
  if (status == hipSuccess && (intptr_t)owner >= porter_ctx_max_devices) porter_ctx_give(owner, *memory);
  return status;
}

static inline hipError_t porter_mem_alloc(hipDeviceptr_t* memory, size_t bytes) {
  return porter_ctx_own(hipMalloc(memory, bytes), memory);
}

static inline hipError_t porter_mem_alloc_managed(hipDeviceptr_t* memory, size_t bytes, unsigned flags) {
  return porter_ctx_own(hipMallocManaged(memory, bytes, flags), memory);
}

static inline hipError_t porter_mem_alloc_pitch(hipDeviceptr_t* memory, size_t* pitch, size_t width,
                                                size_t height, unsigned element_bytes) {
  return porter_ctx_own(hipMemAllocPitch(memory, pitch, width, height, element_bytes), memory);
}

static inline hipError_t porter_ctx_get_device(hipDevice_t* device, hipCtx_t context) {
  if (!context || !device) return hipGetDevice(device);
  *device = porter_ctx_device(context);
  return hipSuccess;
}

static inline hipError_t porter_ctx_synchronize(hipCtx_t context) {
  if (!context) return hipDeviceSynchronize();
  PORTER_RETURN_ON_DEVICE(porter_ctx_device(context), hipDeviceSynchronize());
}

static inline hipError_t porter_ctx_enable_peer_access(hipCtx_t peer, unsigned flags) {
  return hipDeviceEnablePeerAccess(porter_ctx_device(peer), flags);
}
static inline hipError_t porter_ctx_disable_peer_access(hipCtx_t peer) {
  return hipDeviceDisablePeerAccess(porter_ctx_device(peer));
}

static inline hipError_t porter_stream_get_ctx(hipStream_t stream, hipCtx_t* context) {
  hipDevice_t device = 0;
  const hipError_t status = context ? hipStreamGetDevice(stream, &device) : hipErrorInvalidValue;
  if (status != hipSuccess) return status;
  *context = porter_ctx_in_use(device);
  return status;
}

static inline hipError_t porter_primary_ctx_release(hipDevice_t device) {
  hipDevice_t checked;
  return hipDeviceGet(&checked, device);
}
static inline hipError_t porter_primary_ctx_retain(hipCtx_t* context, hipDevice_t device) {
  const hipError_t status = context ? hipDeviceGet(&device, device) : hipErrorInvalidValue;
  if (status == hipSuccess) *context = porter_ctx_of(device);
  return status;
}
static inline hipError_t porter_primary_ctx_reset(hipDevice_t device) {
  PORTER_RETURN_ON_DEVICE(device, hipDeviceReset());
}
static inline hipError_t porter_primary_ctx_set_flags(hipDevice_t device, unsigned flags) {
  PORTER_RETURN_ON_DEVICE(device, hipSetDeviceFlags(flags));
}
static inline hipError_t porter_primary_ctx_get_state(hipDevice_t device, unsigned* flags,
                                                      int* active) {
  if (!active) return hipErrorInvalidValue;
  *active = 1;  // HIP sets up every device when it starts
  PORTER_RETURN_ON_DEVICE(device, hipGetDeviceFlags(flags));
}

#undef PORTER_RETURN_ON_DEVICE

// For the two graph calls that need a context of HIP's own.
static inline hipCtx_t porter_ctx_native(hipCtx_t context) {
  hipCtx_t native = NULL;
  if (porter_ctx_push(context) != hipSuccess) return NULL;
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
  const hipError_t status = hipCtxGetCurrent(&native);
#pragma GCC diagnostic pop
  return porter_ctx_pop(NULL) == hipSuccess && status == hipSuccess ? native : NULL;
}

#endif
