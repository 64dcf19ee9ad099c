/* SPDX-License-Identifier: MIT-0 */
// Correct rounding to the small floating-point formats: half, bfloat16 and fp8.
#ifndef PORTER_SUPPORT_MINIFLOAT_H
#define PORTER_SUPPORT_MINIFLOAT_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS
#include "bit_cast.h"

namespace porter_math {

enum class Round { rn, rz, ru, rd };

// The format with E bits of exponent and M of mantissa.
template <int E, int M>
struct Minifloat {
  enum : int { bias = (1 << (E - 1)) - 1, sign = 1 << (E + M), infinity = ((1 << E) - 1) << M };

  // The bits of digits * 2^exponent, as if the exponent's field had no upper limit.
  static PORTER_INLINE int magnitude(bool negative, unsigned long long digits, int exponent,
                                     Round mode) {
    if (!digits) return 0;
    int zeros = __builtin_clzll(digits), field = exponent + 63 - zeros + bias;
    int dropped = 63 - M + (field < 1 ? 1 - field : 0);
    digits <<= zeros;
    int kept = dropped < 64 ? int(digits >> dropped) : 0;
    const unsigned long long tie = 1ull << 63, rest = dropped <= 64 ? digits << (64 - dropped) : 1;
    bool up = mode == Round::rn ? rest > tie || (rest == tie && kept % 2)
                                : rest && mode == (negative ? Round::rd : Round::ru);
    return (field < 1 ? 0 : (field - 1) << M) + kept + up;
  }

  static PORTER_INLINE int magnitude(double x, Round mode) {
    const unsigned long long bits = bit_cast<unsigned long long>(x), one = 1ull << 52;
    int field = bits >> 52 & 0x7ff;
    return magnitude(x < 0, bits % one + (field ? one : 0), (field ? field : 1) - 1075, mode);
  }

  static PORTER_INLINE int magnitude(float x, Round mode) {
    const unsigned bits = bit_cast<unsigned>(x), one = 1u << 23;
    int field = bits >> 23 & 0xff;
    return magnitude(bits >> 31, bits % one + (field ? one : 0), (field ? field : 1) - 150, mode);
  }

  // Past the largest value comes infinity, unless the rounding is toward zero.
  static PORTER_INLINE int finished(bool negative, int size, Round mode) {
    bool overflows = mode == Round::rn || mode == (negative ? Round::rd : Round::ru);
    return (negative ? sign : 0) | (size < infinity ? size : infinity - !overflows);
  }

  template <class Real>
  static PORTER_INLINE int from_real(Real x, Round mode) {
    if (x != x) return sign - 1;
    if (__builtin_isinf(x)) mode = Round::rn;
    return finished(__builtin_signbit(x), magnitude(x, mode), mode);
  }

  template <class Int>
  static PORTER_INLINE int from_integer(Int x, Round mode) {
    bool negative = x < Int(1) && x;
    unsigned long long digits = x;
    return finished(negative, magnitude(negative, negative ? -digits : digits, 0, mode), mode);
  }
};

}  // namespace porter_math

#endif
#endif
