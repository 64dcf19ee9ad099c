/* SPDX-License-Identifier: MIT-0 */
// Pitched fills that HIP 6 lacks.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_COPIES_H)
#define PORTER_SUPPORT_COPIES_H

#include <hip/hip_runtime_api.h>

// Defines porter_memset_2d_BITS and porter_memset_2d_BITS_async, which fill row by row.
#define PORTER_MEMSET_2D(bits, Value)                                                         \
  static inline hipError_t porter_memset_2d_##bits##_async(                                   \
      void* rows, size_t pitch, Value value, size_t width, size_t height, hipStream_t stream) { \
    hipError_t status = hipSuccess;                                                           \
    for (size_t row = 0; row < height && status == hipSuccess; row++)                         \
      status = hipMemsetD##bits##Async((char*)rows + row * pitch, value, width, stream);      \
    return status;                                                                            \
  }                                                                                           \
  static inline hipError_t porter_memset_2d_##bits(void* rows, size_t pitch, Value value,     \
                                                   size_t width, size_t height) {             \
    hipError_t status = hipSuccess;                                                           \
    for (size_t row = 0; row < height && status == hipSuccess; row++)                         \
      status = hipMemsetD##bits((char*)rows + row * pitch, value, width);                     \
    return status;                                                                            \
  }

PORTER_MEMSET_2D(16, unsigned short)
PORTER_MEMSET_2D(32, unsigned int)

#undef PORTER_MEMSET_2D

#endif
