/* SPDX-License-Identifier: MIT-0 */
/* Complex sizes and quotients. HIP's square their operands, which overflows where CUDA's do not. */
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_COMPLEX_H)
#define PORTER_SUPPORT_COMPLEX_H

#include <hip/hip_complex.h>
#include <math.h>

#include "complex_range.h"

PORTER_COMPLEX_RANGE(__host__ __device__ static inline, float, f, make_hipFloatComplex)
PORTER_COMPLEX_RANGE(__host__ __device__ static inline, double, , make_hipDoubleComplex)

#endif
