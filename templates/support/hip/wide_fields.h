/* SPDX-License-Identifier: MIT-0 */
/* The 32-byte vectors with CUDA's alignment, so that a record that holds one keeps its layout. */
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_WIDE_FIELDS_H)
#define PORTER_SUPPORT_WIDE_FIELDS_H

#include <hip/hip_vector_types.h>

#ifdef __clang__
/* A GPU needs no more for a load or a store. */
#pragma clang diagnostic ignored "-Walign-mismatch"
#endif

typedef long4 porter_long4 __attribute__((aligned(16)));
typedef ulong4 porter_ulong4 __attribute__((aligned(16)));
typedef longlong4 porter_longlong4 __attribute__((aligned(16)));
typedef ulonglong4 porter_ulonglong4 __attribute__((aligned(16)));
typedef double4 porter_double4 __attribute__((aligned(16)));

#endif
