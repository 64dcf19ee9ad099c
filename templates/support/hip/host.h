/* SPDX-License-Identifier: MIT-0 */
// Small parts of CUDA's host API that HIP lacks, or has but refuses at run time.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_HOST_H)
#define PORTER_SUPPORT_HOST_H

#include <hip/hip_runtime_api.h>

// HIP's functions and callbacks use the default calling convention everywhere.
#define PORTER_API_CALL

// CUDA's flag enumerations, whose members are macros in HIP.
typedef unsigned int porter_flags;

enum { porter_carveout_default = -1, porter_carveout_max_l1 = 0, porter_carveout_max_shared = 100 };

#define porter_init_device_flags_are_valid 1u
#define porter_limit_sync_depth ((enum hipLimit_t)3)
#define porter_limit_pending_launches ((enum hipLimit_t)4)
#define porter_limit_l2_fetch_granularity ((enum hipLimit_t)5)
#define porter_limit_persisting_l2_size ((enum hipLimit_t)6)

// HIP's own profiler calls return hipErrorNotSupported, which would stop a checked program.
static inline hipError_t porter_profiler_start(void) { return hipSuccess; }
static inline hipError_t porter_profiler_stop(void) { return hipSuccess; }

static inline hipError_t porter_reset_persisting_l2(void) { return hipSuccess; }

// The other limits size what AMD GPUs do not have: setting one does nothing, and it reads as 0.
static inline int porter_limit_exists(int limit) {
  return limit == hipLimitStackSize || limit == hipLimitMallocHeapSize;
}
static inline hipError_t porter_device_set_limit(int limit, size_t value) {
  return porter_limit_exists(limit) ? hipDeviceSetLimit((enum hipLimit_t)limit, value) : hipSuccess;
}
static inline hipError_t porter_device_get_limit(size_t* value, int limit) {
  if (porter_limit_exists(limit)) return hipDeviceGetLimit(value, (enum hipLimit_t)limit);
  if (!value) return hipErrorInvalidValue;
  *value = 0;
  return hipSuccess;
}

// The answer to a query for a feature that HIP has no way to use.
static inline hipError_t porter_feature_absent(int* value, int device) {
  const hipError_t status = hipDeviceGetAttribute(value, hipDeviceAttributeIntegrated, device);
  if (status == hipSuccess) *value = 0;
  return status;
}

static inline hipError_t porter_init_device(int device, unsigned device_flags, unsigned flags) {
  int current = 0;
  hipError_t status = hipGetDevice(&current);
  if (status == hipSuccess) status = hipSetDevice(device);
  if (status != hipSuccess) return status;
  if (flags & porter_init_device_flags_are_valid) status = hipSetDeviceFlags(device_flags);
  const hipError_t restored = hipSetDevice(current);
  return status == hipSuccess ? restored : status;
}

#endif
