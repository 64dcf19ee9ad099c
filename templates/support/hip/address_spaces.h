/* SPDX-License-Identifier: MIT-0 */
// CUDA's questions about where a pointer points.
#ifndef PORTER_SUPPORT_ADDRESS_SPACES_H
#define PORTER_SUPPORT_ADDRESS_SPACES_H
#ifdef __HIP__
#include <hip/hip_runtime.h>

#ifdef __HIP_DEVICE_COMPILE__
#define PORTER_ASK(builtin, p) builtin((const __attribute__((address_space(0))) void*)p)
#else
#define PORTER_ASK(builtin, p) !p  // the host pass only parses these functions
#endif

__device__ inline unsigned porter_isShared(const void* p) {
  return PORTER_ASK(__builtin_amdgcn_is_shared, p);
}
__device__ inline unsigned porter_isLocal(const void* p) {
  return PORTER_ASK(__builtin_amdgcn_is_private, p);
}
__device__ inline unsigned porter_isGlobal(const void* p) {
  return !porter_isShared(p) && !porter_isLocal(p);
}
#undef PORTER_ASK

// Global and constant addresses are generic ones already.
__device__ inline size_t porter_cvta_from_generic(const void* p) { return size_t(p); }
__device__ inline void* porter_cvta_to_generic(size_t address) { return (void*)address; }

// A shared address is an offset into LDS, and fits 32 bits as it does in CUDA.
__device__ inline size_t porter_cvta_generic_to_shared(const void* p) {
  return size_t((const __attribute__((address_space(3))) void*)p);
}
__device__ inline void* porter_cvta_shared_to_generic(size_t address) {
  return (void*)(__attribute__((address_space(3))) void*)address;
}

#endif
#endif
