/* SPDX-License-Identifier: MIT-0 */
// threadIdx or blockIdx as a whole. In CUDA it is a uint3; HIP's converts only to dim3.
#ifndef PORTER_SUPPORT_THREAD_INDEX_H
#define PORTER_SUPPORT_THREAD_INDEX_H
#ifdef __HIP__
#include <hip/hip_runtime.h>

struct porter_index : uint3 {
  __device__ explicit porter_index(dim3 index) : uint3(index.x, index.y, index.z) {}
  __device__ operator dim3() const { return dim3(x, y, z); }
};

#endif
#endif
