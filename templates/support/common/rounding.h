/* SPDX-License-Identifier: MIT-0 */
// CUDA's arithmetic with a stated rounding: __fadd_rz, __dmul_ru, __fmaf_rd and their kin.
//
// A directed result is the nearest one, moved a step if it lies on the wrong side of the exact
// value. The _rn forms are never fused into an fma, as plain arithmetic may be.
#ifndef PORTER_SUPPORT_ROUNDING_H
#define PORTER_SUPPORT_ROUNDING_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS
#include "bit_cast.h"
#include "vectors.h"

namespace porter_math {

PORTER_INLINE int bits(float x) { return bit_cast<int>(x); }
PORTER_INLINE long long bits(double x) { return bit_cast<long long>(x); }
PORTER_INLINE float fused(float a, float b, float c) { return __builtin_fmaf(a, b, c); }
PORTER_INLINE double fused(double a, double b, double c) { return __builtin_fma(a, b, c); }

#ifdef PORTER_MAY_LACK_DOUBLES  // its builds ask for exact division and roots
using Wide = float;
#else  // so that no compiler flag can choose the approximate float instruction
using Wide = double;
#endif

template <class T>
PORTER_INLINE T quotient(T a, T b) {
  PORTER_UNFUSED
  return T(decltype(a + Wide())(a) / b);
}
PORTER_INLINE double root(double a) { return __builtin_sqrt(a); }
PORTER_INLINE float root(float a) { return sizeof(Wide) == sizeof a ? __builtin_sqrtf(a) : float(root(double(a))); }

template <class T>
PORTER_INLINE T raise_if(bool too_low, T x) {
  return too_low ? bit_cast<T>(bits(x) + (bits(x) < 0 ? -1 : 1)) : x;
}

// Whether a * b + c < 0. The sign survives even when the value underflows.
template <class T>
PORTER_INLINE bool is_negative(T a, T b, T c) {
  T sum = fused(a, b, c);
  return sum == sum && bits(sum) < 0;
}

// What rounding took from a + b.
template <class T>
PORTER_INLINE T sum_error(T a, T b) {
  PORTER_UNFUSED
  bool ordered = (a < 0 ? -a : a) >= (b < 0 ? -b : b);
  return (ordered ? b : a) - ((a + b) - (ordered ? a : b));
}

template <class T>
PORTER_INLINE T add_up(T a, T b) {
  PORTER_UNFUSED
  return raise_if(sum_error(a, b) > 0, a + b);
}

template <class T>
PORTER_INLINE T mul_up(T a, T b) {
  PORTER_UNFUSED
  return raise_if(is_negative(-a, b, a * b), a * b);
}

template <class T>
PORTER_INLINE T div_up(T a, T b) {
  T q = quotient(a, b);
  return raise_if(b < 0 ? is_negative(q, -b, a) : is_negative(q, b, -a), q);
}

template <class T>
PORTER_INLINE T sqrt_up(T a) {
  T s = root(a);
  return raise_if(is_negative(s, s, -a), s);
}

template <class T>
PORTER_INLINE T sqrt_down(T a) {
  T s = root(a);
  return -raise_if(a > 0 && is_negative(-s, s, a), -s);
}

PORTER_INLINE float power_of_two(float, int power) { return bit_cast<float>((127 + power) << 23); }
PORTER_INLINE double power_of_two(double, int power) { return bit_cast<double>((1023LL + power) << 52); }
// A test of the exponent's bits would become llvm.is.fpclass, which icpx gets wrong for negative subnormals.
PORTER_INLINE float fraction_of(float x, int *exponent) {
  const bool is_small = __builtin_fabsf(x) < 1e-30f;
  const int word = bits(is_small ? x * 16777216.0f : x);
  *exponent = x == 0 ? 0 : (word >> 23 & 0xff) - 126 - 24 * is_small;
  return x == 0 ? x : bit_cast<float>((word & ~0x7f800000) | 126 << 23);
}
PORTER_INLINE double fraction_of(double x, int *exponent) { return __builtin_frexp(x, exponent); }

// Not ldexp, which Intel's CPU runtime cannot compile with sub-groups of 32.
template <class T>
PORTER_INLINE T times_power_of_two(T x, int power) {
  for (int steps = 3; steps > 0; steps--) {
    const int step = power / steps;
    x *= power_of_two(x, step), power -= step;
  }
  return x;
}

#ifndef PORTER_MAY_LACK_DOUBLES
PORTER_INLINE float fma_up(float a, float b, float c) {
  double wide = add_up(double(a) * double(b), double(c));
  return raise_if(float(wide) < wide, float(wide));
}
#endif

template <class T>
PORTER_INLINE T fma_up(T a, T b, T c) {
  PORTER_UNFUSED
  T nearest = fused(a, b, c);
  if (a == 0 || b == 0 || !__builtin_isfinite(a) || !__builtin_isfinite(b) ||
      !__builtin_isfinite(c))
    return nearest;
  if (__builtin_isinf(nearest)) return raise_if(nearest < 0, nearest);

  // Scale to near 1, where nothing overflows or underflows. Of two terms more than `apart` binades
  // from each other, the smaller matters only by its sign, so the gap may be narrowed.
  const int apart = sizeof(T) == 4 ? 60 : 200;
  int ea, eb, ec;
  a = fraction_of(a, &ea), b = fraction_of(b, &eb), c = fraction_of(c, &ec);
  int gap = c == 0 ? 0 : ec - ea - eb, scale = gap > apart ? ec - apart : ea + eb;
  T terms[4] = {fused(a, b, -(a * b)), a * b,
                times_power_of_two(c, gap > apart ? apart : gap < -apart ? -apart : gap),
                -times_power_of_two(nearest, -scale)};

  // Rewrite the terms so that they do not overlap: the last that is not zero then has the sign.
  for (int next = 2; next < 4; next++)
    for (int i = 0; i < next; i++) {
      T error = sum_error(terms[i], terms[next]);
      terms[next] += terms[i], terms[i] = error;
    }
  T leading = 0;
  for (T term : terms) leading = term != 0 ? term : leading;
  return raise_if(leading > 0, nearest);
}

}  // namespace porter_math

#define PORTER_ROUNDED(T, name, parameters, nearest, up, down) \
  PORTER_INLINE T name##_rn parameters {                       \
    PORTER_UNFUSED                                             \
    using namespace porter_math;                               \
    return nearest;                                            \
  }                                                            \
  PORTER_INLINE T name##_ru parameters {                       \
    using namespace porter_math;                               \
    return up;                                                 \
  }                                                            \
  PORTER_INLINE T name##_rd parameters {                       \
    using namespace porter_math;                               \
    return down;                                               \
  }                                                            \
  PORTER_INLINE T name##_rz parameters {                       \
    PORTER_UNFUSED                                             \
    using namespace porter_math;                               \
    T rounded = nearest;                                       \
    return rounded < 0 ? up : rounded > 0 ? down : rounded;    \
  }

#define PORTER_ARITHMETIC(T, p, fma)                                                      \
  PORTER_ROUNDED(T, p##add, (T a, T b), a + b, add_up(a, b), -add_up(-a, -b))             \
  PORTER_ROUNDED(T, p##sub, (T a, T b), a - b, add_up(a, -b), -add_up(-a, b))             \
  PORTER_ROUNDED(T, p##mul, (T a, T b), a * b, mul_up(a, b), -mul_up(-a, b))              \
  PORTER_ROUNDED(T, p##div, (T a, T b), quotient(a, b), div_up(a, b), -div_up(-a, b))     \
  PORTER_ROUNDED(T, p##rcp, (T a), quotient(T(1), a), div_up(T(1), a), -div_up(T(-1), a)) \
  PORTER_ROUNDED(T, p##sqrt, (T a), root(a), sqrt_up(a), sqrt_down(a))                    \
  PORTER_ROUNDED(T, fma, (T a, T b, T c), fused(a, b, c), fma_up(a, b, c), -fma_up(-a, b, -c))

PORTER_ARITHMETIC(float, porter_f, porter_fmaf)
PORTER_ARITHMETIC(double, porter_d, porter_fma)

// One step of Halley's method, on an exact residue, rounds every float from 1/2 to 2 rightly.
PORTER_INLINE float porter_frsqrt_rn(float a) {
  PORTER_UNFUSED
  using namespace porter_math;
  if (unsigned(bits(a)) - 1 >= 0x7f7fffffu) return 1 / root(a);  // not positive, or not finite
  int exponent;
  a = fraction_of(a, &exponent), a *= exponent & 1 ? 2 : 1;
  const float y = 1 / root(a), square = y * y;
  const float residue = fused(-a, fused(y, y, -square), fused(-a, square, 1.0f));
  return fused(y * residue, fused(0.375f, residue, 0.5f), y) * power_of_two(a, -(exponent >> 1));
}

#define PORTER_PAIRED(mode)                                                                   \
  PORTER_INLINE float2 porter_fadd2_##mode(float2 a, float2 b) {                              \
    return make_float2(porter_fadd_##mode(a.x, b.x), porter_fadd_##mode(a.y, b.y));           \
  }                                                                                           \
  PORTER_INLINE float2 porter_fmul2_##mode(float2 a, float2 b) {                              \
    return make_float2(porter_fmul_##mode(a.x, b.x), porter_fmul_##mode(a.y, b.y));           \
  }                                                                                           \
  PORTER_INLINE float2 porter_ffma2_##mode(float2 a, float2 b, float2 c) {                    \
    return make_float2(porter_fmaf_##mode(a.x, b.x, c.x), porter_fmaf_##mode(a.y, b.y, c.y)); \
  }
PORTER_PAIRED(rn)
PORTER_PAIRED(rz)
PORTER_PAIRED(ru)
PORTER_PAIRED(rd)

#undef PORTER_PAIRED
#undef PORTER_ARITHMETIC
#undef PORTER_ROUNDED

#endif
#endif
