/* SPDX-License-Identifier: MIT-0 */
// CUDA's conversions from floating point to integers. They saturate, where a plain cast is
// undefined for NaN and for values out of range.
#ifndef PORTER_SUPPORT_CONVERT_H
#define PORTER_SUPPORT_CONVERT_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS
#include "bit_cast.h"

namespace porter_math {

// NaN gives 0, or only the top bit when either type has 64 bits.
template <class Int, class Float>
PORTER_INLINE Int saturate(Float whole) {
  const Int top = Int(1ull << (8 * sizeof(Int) - 1));
  const Int lowest = top < Int(1) ? top : Int(0), highest = Int(~lowest);
  if (whole != whole) return sizeof(Int) == 8 || sizeof(Float) == 8 ? top : Int(0);
  return whole <= Float(lowest) ? lowest : whole >= Float(highest) ? highest : Int(whole);
}

}  // namespace porter_math

// Defines name_rn, name_rz, name_ru and name_rd, which round `widen` of a `From`.
#define PORTER_TO_INTEGER(Int, name, From, widen)          \
  PORTER_TO_INTEGER_BY(Int, name##_rn, From, widen, rint)  \
  PORTER_TO_INTEGER_BY(Int, name##_rz, From, widen, trunc) \
  PORTER_TO_INTEGER_BY(Int, name##_ru, From, widen, ceil)  \
  PORTER_TO_INTEGER_BY(Int, name##_rd, From, widen, floor)
#define PORTER_TO_INTEGER_BY(Int, name, From, widen, rounding)                     \
  PORTER_INLINE Int name(From x) {                                                 \
    return porter_math::saturate<Int>(__builtin_elementwise_##rounding(widen(x))); \
  }
#define PORTER_TO_INTEGERS(prefix, From, widen)          \
  PORTER_TO_INTEGER(int, prefix##int, From, widen)       \
  PORTER_TO_INTEGER(unsigned, prefix##uint, From, widen) \
  PORTER_TO_INTEGER(long long, prefix##ll, From, widen)  \
  PORTER_TO_INTEGER(unsigned long long, prefix##ull, From, widen)

PORTER_TO_INTEGERS(porter_float2, float, float)
PORTER_TO_INTEGERS(porter_double2, double, double)

#endif
#endif
