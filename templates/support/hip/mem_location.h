/* SPDX-License-Identifier: MIT-0 */
// CUDA 13 names the target of a prefetch or of advice by a location, HIP 6 by a device number.
// HIP 8's hipMemAdvise takes a location too.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_MEM_LOCATION_H)
#define PORTER_SUPPORT_MEM_LOCATION_H

#include <hip/hip_runtime_api.h>
#include <hip/hip_version.h>
#include <string.h>

#define porter_mem_location_host ((hipMemLocationType)2)
#define porter_mem_location_host_numa ((hipMemLocationType)3)
#define porter_mem_location_host_numa_current ((hipMemLocationType)4)

static inline int porter_location_device(hipMemLocation location) {
  int type;  // copied, for HIP 6's enumeration ends before the host values
  memcpy(&type, &location.type, sizeof type);
  if (type == hipMemLocationTypeDevice) return location.id;
  return type == hipMemLocationTypeInvalid ? hipInvalidDeviceId : hipCpuDeviceId;
}

static inline hipError_t porter_mem_prefetch_to(const void* memory, size_t bytes,
                                                hipMemLocation location, unsigned flags,
                                                hipStream_t stream) {
  if (flags) return hipErrorInvalidValue;
  return hipMemPrefetchAsync(memory, bytes, porter_location_device(location), stream);
}

static inline hipError_t porter_mem_advise_on(const void* memory, size_t bytes,
                                              hipMemoryAdvise advice, int device) {
#if HIP_VERSION >= 70200000
  hipMemLocation location;
  location.type = device == hipCpuDeviceId ? hipMemLocationTypeHost : hipMemLocationTypeDevice;
  location.id = device;
  return hipMemAdvise_v2(memory, bytes, advice, location);
#else
  return hipMemAdvise(memory, bytes, advice, device);
#endif
}

static inline hipError_t porter_mem_advise_at(const void* memory, size_t bytes,
                                              hipMemoryAdvise advice, hipMemLocation location) {
  // CUDA ignores the location of this advice, so a program may leave it unset.
  const int placeless = advice == hipMemAdviseSetReadMostly ||
                        advice == hipMemAdviseUnsetReadMostly ||
                        advice == hipMemAdviseUnsetPreferredLocation;
  return porter_mem_advise_on(memory, bytes, advice,
                              placeless ? 0 : porter_location_device(location));
}

#ifdef __cplusplus
extern "C++" {

inline hipError_t porter_mem_prefetch(const void* memory, size_t bytes, int device,
                                      hipStream_t stream = nullptr) {
  return hipMemPrefetchAsync(memory, bytes, device, stream);
}
static inline hipError_t porter_mem_prefetch(const void* memory, size_t bytes,
                                             hipMemLocation location, unsigned flags,
                                             hipStream_t stream = nullptr) {
  return porter_mem_prefetch_to(memory, bytes, location, flags, stream);
}
static inline hipError_t porter_mem_advise(const void* memory, size_t bytes, hipMemoryAdvise advice,
                                           int device) {
  return porter_mem_advise_on(memory, bytes, advice, device);
}
static inline hipError_t porter_mem_advise(const void* memory, size_t bytes, hipMemoryAdvise advice,
                                           hipMemLocation location) {
  return porter_mem_advise_at(memory, bytes, advice, location);
}

}  // extern "C++"
#else
#define porter_mem_prefetch(memory, bytes, where, ...)                                    \
  _Generic((where), hipMemLocation: porter_mem_prefetch_to, default: hipMemPrefetchAsync)( \
      memory, bytes, where, __VA_ARGS__)
#define porter_mem_advise(memory, bytes, advice, where)                                  \
  _Generic((where), hipMemLocation: porter_mem_advise_at, default: porter_mem_advise_on)( \
      memory, bytes, advice, where)
#endif

#endif
