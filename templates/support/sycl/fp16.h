/* SPDX-License-Identifier: MIT-0 */
// Half precision: sycl::half, a pair of them, and their functions.
#ifndef PORTER_SUPPORT_FP16_H
#define PORTER_SUPPORT_FP16_H
#include "half_pairs.h"
#ifdef PORTER_HAS_KERNELS

using half = sycl::half;
using half2 = porter_math::Pair<half>;

namespace porter_math {
using Half = half;
using Half2 = half2;
using Fp16 = Minifloat<5, 10>;
template <>
PORTER_INLINE float widen(half x) { return x; }
template <>
PORTER_INLINE half narrow(float x) { return x; }
}  // namespace porter_math

inline half porter_hfma(half a, half b, half c) { return sycl::fma(a, b, c); }
inline half2 porter_hfma2(half2 a, half2 b, half2 c) {
  return {sycl::fma(a.x, b.x, c.x), sycl::fma(a.y, b.y, c.y)};
}

PORTER_PAIR_FUNCTIONS(half, half2, half)
PORTER_HALF_FUNCTIONS(half, half2, porter_math::Fp16, half)
PORTER_HALF_ATOMICS(half, half2, porter_atomic_add)
PORTER_HALF_RAW(half, half2, porter_half_raw, porter_half2_raw)

#endif

#endif
