/* SPDX-License-Identifier: MIT-0 */
// nvcc runs no constructor for a __shared__ variable, and clang refuses a type that has one.
#ifndef PORTER_SUPPORT_RAW_STORAGE_H
#define PORTER_SUPPORT_RAW_STORAGE_H
#ifdef __HIP__
#include <hip/hip_runtime.h>

template <class T>
struct porter_raw_storage {
  __device__ T& get() { return *__builtin_launder(reinterpret_cast<T*>(bytes)); }
  alignas(T) unsigned char bytes[sizeof(T)];
};

#endif
#endif
