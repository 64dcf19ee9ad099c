/* SPDX-License-Identifier: MIT-0 */
// The C++ overloads of cuda_runtime.h that take a kernel or a device variable by name. HIP wants
// its address as a `const void*`, and has fewer default arguments.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_KERNELS_H)
#define PORTER_SUPPORT_KERNELS_H

#include <hip/hip_runtime_api.h>

#ifdef __cplusplus
extern "C++" {

template <class Kernel>
hipError_t porter_func_set_attribute(Kernel* kernel, hipFuncAttribute attribute, int value) {
  return hipFuncSetAttribute((const void*)kernel, attribute, value);
}
template <class Kernel>
hipError_t porter_func_get_attributes(hipFuncAttributes* attributes, Kernel* kernel) {
  return hipFuncGetAttributes(attributes, (const void*)kernel);
}
template <class Kernel>
hipError_t porter_func_set_cache_config(Kernel* kernel, hipFuncCache_t config) {
  return hipFuncSetCacheConfig((const void*)kernel, config);
}
template <class Kernel>
hipError_t porter_func_set_shared_mem_config(Kernel* kernel, hipSharedMemConfig config) {
  return hipFuncSetSharedMemConfig((const void*)kernel, config);
}
template <class Kernel>
hipError_t porter_launch_kernel(Kernel* kernel, dim3 grid, dim3 block, void** arguments,
                                size_t shared_bytes = 0, hipStream_t stream = nullptr) {
  return hipLaunchKernel((const void*)kernel, grid, block, arguments, shared_bytes, stream);
}

template <class Variable>
const void* porter_symbol(const Variable& variable) {
  return (const void*)&variable;
}
inline const void* porter_symbol(const void* address) { return address; }

}  // extern "C++"
#else
#define porter_func_set_attribute hipFuncSetAttribute
#define porter_func_get_attributes hipFuncGetAttributes
#define porter_func_set_cache_config hipFuncSetCacheConfig
#define porter_func_set_shared_mem_config hipFuncSetSharedMemConfig
#define porter_launch_kernel hipLaunchKernel
#define porter_symbol(address) (address)
#endif

#endif
