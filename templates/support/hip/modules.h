/* SPDX-License-Identifier: MIT-0 */
// Driver calls on modules and their functions that HIP 6 lacks or shapes differently.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_MODULES_H)
#define PORTER_SUPPORT_MODULES_H

#include <hip/hip_runtime_api.h>

// A kernel may use all shared memory without asking, so the request is only checked.
static inline hipError_t porter_module_func_set_attribute(hipFunction_t function,
                                                          hipFunction_attribute attribute,
                                                          int value) {
  int device = 0, limit = 0, fixed = 0;
  if (attribute == HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT) return hipSuccess;
  if (attribute != HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES) return hipErrorInvalidValue;
  hipError_t status = hipFuncGetAttribute(&fixed, HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, function);
  if (status == hipSuccess) status = hipGetDevice(&device);
  if (status == hipSuccess)
    status = hipDeviceGetAttribute(&limit, hipDeviceAttributeMaxSharedMemoryPerBlock, device);
  return status == hipSuccess && value > limit - fixed ? hipErrorInvalidValue : status;
}

// A library is a module on the current device, and its kernels are that module's functions.
static inline hipError_t porter_library_get_module(hipModule_t* module, hipModule_t library) {
  if (!module) return hipErrorInvalidValue;
  *module = library;
  return hipSuccess;
}
static inline hipError_t porter_kernel_get_function(hipFunction_t* function, hipFunction_t kernel) {
  if (!function) return hipErrorInvalidValue;
  *function = kernel;
  return hipSuccess;
}

#endif
