/* SPDX-License-Identifier: MIT-0 */
// bfloat16: oneAPI's type, a pair of them, and their functions.
#ifndef PORTER_SUPPORT_BF16_H
#define PORTER_SUPPORT_BF16_H
#include "fp16.h"
#ifdef PORTER_HAS_KERNELS
#include <sycl/ext/oneapi/bfloat16.hpp>

#include "rounding.h"

using porter_bfloat16 = sycl::ext::oneapi::bfloat16;
using porter_bfloat162 = porter_math::Pair<porter_bfloat16>;

namespace porter_math {
using Bfloat16 = porter_bfloat16;
using Bfloat162 = porter_bfloat162;
using Bf16 = Minifloat<8, 7>;
template <>
PORTER_INLINE float widen(Bfloat16 x) { return x; }
template <>
PORTER_INLINE Bfloat16 narrow(float x) { return x; }
}  // namespace porter_math

#if __LIBSYCL_MAJOR_VERSION < 9  // before oneAPI 2026, every limit is 0
template <>
struct std::numeric_limits<porter_bfloat16> : std::numeric_limits<float> {
  static constexpr int digits = 8, digits10 = 2, max_digits10 = 4;
  static porter_bfloat16(min)() { return 0x1p-126f; }
  static porter_bfloat16(max)() { return 0x1.fep127f; }
  static porter_bfloat16 lowest() { return -0x1.fep127f; }
  static porter_bfloat16 epsilon() { return 0x1p-7f; }
  static porter_bfloat16 denorm_min() { return sycl::bit_cast<porter_bfloat16>(uint16_t(1)); }
  static porter_bfloat16 infinity() { return INFINITY; }
  static porter_bfloat16 quiet_NaN() { return NAN; }
};
#endif

PORTER_BF16_FMA(porter_bfloat16, porter_bfloat162)
PORTER_PAIR_FUNCTIONS(porter_bfloat16, porter_bfloat162, bfloat16)
PORTER_HALF_FUNCTIONS(porter_bfloat16, porter_bfloat162, porter_math::Bf16, bfloat16)
PORTER_HALF_ATOMICS(porter_bfloat16, porter_bfloat162, porter_atomic_add)
PORTER_HALF_RAW(porter_bfloat16, porter_bfloat162, porter_bfloat16_raw, porter_bfloat162_raw)

#endif

#endif
