/* SPDX-License-Identifier: MIT-0 */
// What fp16.h and bf16.h build on a scalar type H: its pair H2, and the functions that are SYCL's
// own arithmetic under another name. `word` is the type's name within the functions' names.
#ifndef PORTER_SUPPORT_HALF_PAIRS_H
#define PORTER_SUPPORT_HALF_PAIRS_H
#include "half_functions.h"
#include "vectors.h"
#ifdef PORTER_HAS_KERNELS

namespace porter_math {

// As in CUDA, a pair has members x and y, and a comparison must hold for both.
template <class H>
struct __attribute__((aligned(4), may_alias)) Pair {
  H x, y;

  Pair() = default;
  constexpr Pair(const H& x, const H& y) : x(x), y(y) {}

#define PORTER_ARITHMETIC(op)                                                                \
  friend Pair operator op(const Pair& a, const Pair& b) { return {a.x op b.x, a.y op b.y}; } \
  friend Pair& operator op##=(Pair& a, const Pair& b) { return a = a op b; }
  PORTER_ARITHMETIC(+) PORTER_ARITHMETIC(-) PORTER_ARITHMETIC(*) PORTER_ARITHMETIC(/)
#undef PORTER_ARITHMETIC
#define PORTER_COMPARISON(op) \
  friend bool operator op(const Pair& a, const Pair& b) { return a.x op b.x && a.y op b.y; }
  PORTER_COMPARISON(==) PORTER_COMPARISON(!=) PORTER_COMPARISON(<) PORTER_COMPARISON(<=)
  PORTER_COMPARISON(>) PORTER_COMPARISON(>=)
#undef PORTER_COMPARISON
  friend Pair operator+(const Pair& a) { return a; }
  friend Pair operator-(const Pair& a) { return {-a.x, -a.y}; }
  friend Pair& operator++(Pair& a) { return a += Pair(1.0f, 1.0f); }
  friend Pair& operator--(Pair& a) { return a -= Pair(1.0f, 1.0f); }
  friend Pair operator++(Pair& a, int) { return {a.x++, a.y++}; }
  friend Pair operator--(Pair& a, int) { return {a.x--, a.y--}; }
};

}  // namespace porter_math

#define PORTER_PAIR_UNARY(H, H2, name, name2, result) \
  PORTER_OVERLOAD(H, name, (H h)) {                   \
    const float x = h;                                \
    return result;                                    \
  }                                                   \
  PORTER_OVERLOAD(H2, name2, (H2 a)) { return {name(a.x), name(a.y)}; }
#define PORTER_PAIR_MATH(H, H2, name) \
  PORTER_PAIR_UNARY(H, H2, porter_h##name, porter_h2##name, sycl::name(x))
#define PORTER_PAIR_BINARY(H, H2, name, name2, op)        \
  PORTER_OVERLOAD(H, name, (H a, H b)) { return a op b; } \
  PORTER_OVERLOAD(H2, name2, (H2 a, H2 b)) { return a op b; }
#define PORTER_PAIR_SIDE(H, H2, word, side, part)                                     \
  PORTER_OVERLOAD(float, porter_##side##2float, (H2 a)) { return a.part; }            \
  PORTER_OVERLOAD(H, porter_##side##2##word, (H2 a)) { return a.part; }               \
  PORTER_OVERLOAD(H2, porter_##side##2##word##2, (H2 a)) { return {a.part, a.part}; } \
  PORTER_OVERLOAD(H2, porter_##side##s2##word##2, (H2 a, H2 b)) { return {a.part, b.part}; }
#define PORTER_PAIR_BITS(H, word, name, Int)                                                \
  PORTER_OVERLOAD(Int, porter_##word##_as_##name, (H h)) { return sycl::bit_cast<Int>(h); } \
  PORTER_OVERLOAD(H, porter_##name##_as_##word, (Int bits)) { return sycl::bit_cast<H>(bits); }

#define PORTER_PAIR_FUNCTIONS(H, H2, word)                                                    \
  PORTER_OVERLOAD(H, porter_float2##word, (float x)) { return x; }                            \
  PORTER_OVERLOAD(float, porter_##word##2float, (H h)) { return h; }                          \
  PORTER_OVERLOAD(H2, porter_float2##word##2_rn, (float x)) { return {x, x}; }                \
  PORTER_OVERLOAD(H2, porter_floats2##word##2_rn, (float x, float y)) { return {x, y}; }      \
  PORTER_OVERLOAD(H2, porter_float22##word##2_rn, (float2 v)) { return {v.x, v.y}; }          \
  PORTER_OVERLOAD(float2, porter_##word##22float2, (H2 a)) { return {a.x, a.y}; }             \
  PORTER_OVERLOAD(H2, porter_##word##2##word##2, (H h)) { return {h, h}; }                    \
  PORTER_OVERLOAD(H2, porter_halves2##word##2, (H x, H y)) { return {x, y}; }                 \
  PORTER_OVERLOAD(H2, porter_lowhigh2highlow, (H2 a)) { return {a.y, a.x}; }                  \
  PORTER_OVERLOAD(bool, porter_hisnan, (H h)) { return sycl::isnan(float(h)); }               \
  PORTER_PAIR_SIDE(H, H2, word, low, x)                                                       \
  PORTER_PAIR_SIDE(H, H2, word, high, y)                                                      \
  PORTER_PAIR_BITS(H, word, short, short)                                                     \
  PORTER_PAIR_BITS(H, word, ushort, unsigned short)                                           \
  PORTER_PAIR_BINARY(H, H2, porter_hadd, porter_hadd2, +)                                     \
  PORTER_PAIR_BINARY(H, H2, porter_hsub, porter_hsub2, -)                                     \
  PORTER_PAIR_BINARY(H, H2, porter_hmul, porter_hmul2, *)                                     \
  PORTER_PAIR_BINARY(H, H2, porter_hdiv, porter_h2div, /)                                     \
  PORTER_PAIR_UNARY(H, H2, porter_hneg, porter_hneg2, -x)                                     \
  PORTER_PAIR_UNARY(H, H2, porter_habs, porter_habs2, sycl::fabs(x))                          \
  PORTER_PAIR_UNARY(H, H2, porter_hrcp, porter_h2rcp, 1 / x)                                  \
  PORTER_PAIR_MATH(H, H2, trunc) PORTER_PAIR_MATH(H, H2, ceil) PORTER_PAIR_MATH(H, H2, floor) \
  PORTER_PAIR_MATH(H, H2, rint) PORTER_PAIR_MATH(H, H2, sqrt) PORTER_PAIR_MATH(H, H2, rsqrt)  \
  PORTER_PAIR_MATH(H, H2, log) PORTER_PAIR_MATH(H, H2, log2) PORTER_PAIR_MATH(H, H2, log10)   \
  PORTER_PAIR_MATH(H, H2, exp) PORTER_PAIR_MATH(H, H2, exp2) PORTER_PAIR_MATH(H, H2, exp10)   \
  PORTER_PAIR_MATH(H, H2, sin) PORTER_PAIR_MATH(H, H2, cos)

#endif

#endif
