/* SPDX-License-Identifier: MIT-0 */
// cuda_bf16.h: HIP's bfloat16 types, with the functions that HIP lacks or rounds differently.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_BF16_H)
#define PORTER_SUPPORT_BF16_H
#include "fp16.h"

#ifndef __HIP__
#include "bf16_on_host.h"
#else
#include <hip/hip_bf16.h>

#include "rounding.h"

namespace porter_math {
typedef __hip_bfloat16 Bfloat16;
typedef __hip_bfloat162 Bfloat162;
typedef Minifloat<8, 7> Bf16;
template <>
PORTER_INLINE float widen(__hip_bfloat16 x) { return __bfloat162float(x); }
template <>
PORTER_INLINE __hip_bfloat16 narrow(float x) { return __float2bfloat16(x); }
}  // namespace porter_math

PORTER_BF16_FMA(__hip_bfloat16, __hip_bfloat162)
PORTER_HALF_FUNCTIONS(__hip_bfloat16, __hip_bfloat162, porter_math::Bf16, bfloat16)
PORTER_HALF_ATOMICS(__hip_bfloat16, __hip_bfloat162, atomicAdd)
PORTER_HALF_RAW(__hip_bfloat16, __hip_bfloat162, porter_bfloat16_raw, porter_bfloat162_raw)
PORTER_HALF_OPERATORS(__hip_bfloat16, __hip_bfloat162)

PORTER_INLINE __hip_bfloat162 porter_make_bfloat162(__hip_bfloat16 x, __hip_bfloat16 y) {
  return __hip_bfloat162(x, y);
}
PORTER_INLINE __hip_bfloat162 porter_floats2bfloat162_rn(float x, float y) {
  return __hip_bfloat162(x, y);
}
PORTER_INLINE __hip_bfloat162 porter_float2bfloat162_rn(float x) { return __hip_bfloat162(x, x); }
__device__ inline __hip_bfloat16 __ldg(const __hip_bfloat16* p) PORTER_OVER_HIP { return *p; }
__device__ inline __hip_bfloat162 __ldg(const __hip_bfloat162* p) PORTER_OVER_HIP { return *p; }

#endif
#endif
