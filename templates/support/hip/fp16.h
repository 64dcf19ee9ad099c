/* SPDX-License-Identifier: MIT-0 */
// cuda_fp16.h: HIP's __half and __half2, with the functions that HIP lacks or rounds differently.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_FP16_H)
#define PORTER_SUPPORT_FP16_H

// PyTorch's builds, among others, set CUDA's names for these switches.
#if defined(__CUDA_NO_HALF_OPERATORS__) && !defined(__HIP_NO_HALF_OPERATORS__)
#define __HIP_NO_HALF_OPERATORS__ 1
#endif

#include <hip/hip_runtime.h>
// This one needs the one above.
#include <hip/hip_fp16.h>

#ifdef __HIP__
#include "half_functions.h"

namespace porter_math {
typedef __half Half;
typedef __half2 Half2;
typedef Minifloat<5, 10> Fp16;
template <>
PORTER_INLINE float widen(__half x) { return __half2float(x); }
template <>
PORTER_INLINE __half narrow(float x) { return __float2half(x); }
}  // namespace porter_math

__device__ inline __half porter_hfma(__half a, __half b, __half c) { return __hfma(a, b, c); }
__device__ inline __half2 porter_hfma2(__half2 a, __half2 b, __half2 c) { return __hfma2(a, b, c); }

#define PORTER_HALF_OPERATOR(T, op, function) \
  PORTER_INLINE bool operator op(const T& a, const T& b) PORTER_OVER_HIP { return function(a, b); }

// HIP's own are wrong for NaN, or for pairs whose halves compare differently.
#define PORTER_HALF_OPERATORS(H, H2)          \
  PORTER_HALF_OPERATOR(H, <=, porter_hle)     \
  PORTER_HALF_OPERATOR(H, >=, porter_hge)     \
  PORTER_HALF_OPERATOR(H2, !=, porter_hbneu2) \
  PORTER_HALF_OPERATOR(H2, <, porter_hblt2)   \
  PORTER_HALF_OPERATOR(H2, <=, porter_hble2)  \
  PORTER_HALF_OPERATOR(H2, >, porter_hbgt2)   \
  PORTER_HALF_OPERATOR(H2, >=, porter_hbge2)

PORTER_HALF_FUNCTIONS(__half, __half2, porter_math::Fp16, half)
PORTER_HALF_ATOMICS(__half, __half2, atomicAdd)
PORTER_HALF_RAW(__half, __half2, porter_half_raw, porter_half2_raw)
#ifndef __HIP_NO_HALF_OPERATORS__
PORTER_HALF_OPERATORS(__half, __half2)
#endif

#endif
#endif
