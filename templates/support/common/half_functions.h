/* SPDX-License-Identifier: MIT-0 */
// What fp16.h and bf16.h share: the functions that CUDA has for both 16-bit types.
// Each macro takes the scalar type H and the pair type H2.
#ifndef PORTER_SUPPORT_HALF_FUNCTIONS_H
#define PORTER_SUPPORT_HALF_FUNCTIONS_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS
#include "convert.h"
#include "minifloat.h"
#include "overloads.h"
#include "scoped_atomics.h"

namespace porter_math {

// Not casts, which a build may switch off with a macro.
template <class H>
PORTER_INLINE float widen(H x);
template <class H>
PORTER_INLINE H narrow(float x);

template <class H>
PORTER_INLINE H from_bits(int bits) { return bit_cast<H>(static_cast<unsigned short>(bits)); }

template <class H>
PORTER_INLINE bool sign_bit(H x) { return bit_cast<short>(x) < 0; }

template <class H>
PORTER_INLINE H negated(H x) { return from_bits<H>(bit_cast<short>(x) ^ 0x8000); }

template <class H>
PORTER_INLINE bool is_nan(H x) { return widen(x) != widen(x); }

template <class H>
PORTER_INLINE H canonical_nan() { return from_bits<H>(0x7fff); }

// The smaller or the larger value. A NaN loses to a number, and -0 is less than +0.
template <class H>
PORTER_INLINE H extreme(bool larger, H a, H b) {
  float x = widen(a), y = widen(b);
  if (y != y) return x != x ? canonical_nan<H>() : a;
  return (x == y ? sign_bit(a) != larger : larger ? x > y : x < y) ? a : b;
}

template <class H>
PORTER_INLINE H clamp_to_unit(H x) {
  return widen(x) > 1 ? narrow<H>(1) : widen(x) > 0 ? x : narrow<H>(0);
}

template <class Word, class T, class Add>
PORTER_ON_DEVICE inline T add_atomically(T* address, Add add) {
  Word* word = reinterpret_cast<Word*>(address);
  Word old = PORTER_SCOPED(load)(word, __ATOMIC_RELAXED, PORTER_SCOPE_DEVICE);
  while (!PORTER_SCOPED(compare_exchange_strong)(word, &old, bit_cast<Word>(add(bit_cast<T>(old))),
                                               __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                               PORTER_SCOPE_DEVICE)) {
  }
  return bit_cast<T>(old);
}

}  // namespace porter_math

#define PORTER_HALF_BINARY(H, H2, name, suffix, result)                            \
  PORTER_INLINE H porter_h##name##suffix(H a, H b) {                               \
    PORTER_UNFUSED                                                                 \
    using namespace porter_math;                                                   \
    return result;                                                                 \
  }                                                                                \
  PORTER_INLINE H2 porter_h##name##2##suffix(H2 a, H2 b) {                         \
    return H2(porter_h##name##suffix(a.x, b.x), porter_h##name##suffix(a.y, b.y)); \
  }

#define PORTER_HALF_TERNARY(H, H2, suffix, result)                                     \
  PORTER_ON_DEVICE inline H porter_hfma##suffix(H a, H b, H c) {                       \
    using namespace porter_math;                                                       \
    H sum = porter_hfma(a, b, c);                                                      \
    return result;                                                                     \
  }                                                                                    \
  PORTER_ON_DEVICE inline H2 porter_hfma2##suffix(H2 a, H2 b, H2 c) {                  \
    return H2(porter_hfma##suffix(a.x, b.x, c.x), porter_hfma##suffix(a.y, b.y, c.y)); \
  }

// float has over twice the digits, so rounding to it first does not change the result.
#define PORTER_HALF_OPERATION(H, H2, name, op)                          \
  PORTER_HALF_BINARY(H, H2, name, _rn, narrow<H>(widen(a) op widen(b))) \
  PORTER_HALF_BINARY(H, H2, name, _sat, clamp_to_unit(porter_h##name##_rn(a, b)))

#define PORTER_HALF_EXTREME(H, H2, name, larger)           \
  PORTER_HALF_BINARY(H, H2, name, , extreme(larger, a, b)) \
  PORTER_HALF_BINARY(H, H2, name, _nan,                    \
                     is_nan(a) || is_nan(b) ? canonical_nan<H>() : extreme(larger, a, b))

#define PORTER_HALF_TEST(H, H2, name, test)                                             \
  PORTER_INLINE bool porter_h##name(H a, H b) {                                         \
    float x = porter_math::widen(a), y = porter_math::widen(b);                         \
    return test;                                                                        \
  }                                                                                     \
  PORTER_INLINE H2 porter_h##name##2(H2 a, H2 b) {                                      \
    return H2(porter_math::narrow<H>(porter_h##name(a.x, b.x)),                         \
              porter_math::narrow<H>(porter_h##name(a.y, b.y)));                        \
  }                                                                                     \
  PORTER_INLINE unsigned porter_h##name##2_mask(H2 a, H2 b) {                           \
    return porter_h##name(a.x, b.x) * 0xffffu | porter_h##name(a.y, b.y) * 0xffff0000u; \
  }                                                                                     \
  PORTER_INLINE bool porter_hb##name##2(H2 a, H2 b) {                                   \
    return porter_h##name(a.x, b.x) && porter_h##name(a.y, b.y);                        \
  }

// Each comparison is false for NaN, and has an unordered twin that is true for it.
#define PORTER_HALF_COMPARISON(H, H2, name, test) \
  PORTER_HALF_TEST(H, H2, name, test)             \
  PORTER_HALF_TEST(H, H2, name##u, (test) || x != x || y != y)

#define PORTER_HALF_FROM(H, Format, name, From, how, mode)                      \
  PORTER_INLINE H name##_##mode(From x) {                                       \
    return porter_math::from_bits<H>(Format::how(x, porter_math::Round::mode)); \
  }
#define PORTER_HALF_DIRECTED(H, Format, name, From, how) \
  PORTER_HALF_FROM(H, Format, name, From, how, rz)       \
  PORTER_HALF_FROM(H, Format, name, From, how, ru)       \
  PORTER_HALF_FROM(H, Format, name, From, how, rd)
#define PORTER_HALF_INTEGER(H, Format, word, name, Int)                      \
  PORTER_TO_INTEGER(Int, porter_##word##2##name, H, porter_math::widen)      \
  PORTER_HALF_FROM(H, Format, porter_##name##2##word, Int, from_integer, rn) \
  PORTER_HALF_DIRECTED(H, Format, porter_##name##2##word, Int, from_integer)

// `word` is the type's name within CUDA's function names. porter_hfma must be declared already.
#define PORTER_HALF_FUNCTIONS(H, H2, Format, word)                                             \
  PORTER_HALF_OPERATION(H, H2, add, +)                                                         \
  PORTER_HALF_OPERATION(H, H2, sub, -)                                                         \
  PORTER_HALF_OPERATION(H, H2, mul, *)                                                         \
  PORTER_HALF_EXTREME(H, H2, min, false)                                                       \
  PORTER_HALF_EXTREME(H, H2, max, true)                                                        \
  PORTER_HALF_TERNARY(H, H2, _sat, clamp_to_unit(sum))                                         \
  PORTER_HALF_TERNARY(H, H2, _relu, porter_hmax_nan(sum, narrow<H>(0)))                        \
  PORTER_HALF_COMPARISON(H, H2, eq, x == y)                                                    \
  PORTER_HALF_COMPARISON(H, H2, ne, x < y || x > y)                                             \
  PORTER_HALF_COMPARISON(H, H2, lt, x < y)                                                     \
  PORTER_HALF_COMPARISON(H, H2, le, x <= y)                                                    \
  PORTER_HALF_COMPARISON(H, H2, gt, x > y)                                                     \
  PORTER_HALF_COMPARISON(H, H2, ge, x >= y)                                                    \
  PORTER_HALF_DIRECTED(H, Format, porter_float2##word, float, from_real)                       \
  PORTER_HALF_INTEGER(H, Format, word, short, short)                                           \
  PORTER_HALF_INTEGER(H, Format, word, ushort, unsigned short)                                 \
  PORTER_HALF_INTEGER(H, Format, word, int, int)                                               \
  PORTER_HALF_INTEGER(H, Format, word, uint, unsigned)                                         \
  PORTER_HALF_INTEGER(H, Format, word, ll, long long)                                          \
  PORTER_HALF_INTEGER(H, Format, word, ull, unsigned long long)                                \
  PORTER_TO_INTEGER_BY(signed char, porter_##word##2char_rz, H, porter_math::widen, trunc)     \
  PORTER_TO_INTEGER_BY(unsigned char, porter_##word##2uchar_rz, H, porter_math::widen, trunc)  \
  PORTER_INLINE H porter_double2##word(double x) {                                             \
    return porter_math::from_bits<H>(Format::from_real(x, porter_math::Round::rn));            \
  }                                                                                            \
  PORTER_INLINE int porter_hisinf(H h) { return __builtin_isinf_sign(porter_math::widen(h)); } \
  PORTER_INLINE H2 porter_hisnan2(H2 a) { return porter_hneu2(a, a); }                         \
  PORTER_ON_DEVICE inline H porter_htanh(H h) {                                                \
    return porter_math::narrow<H>(tanhf(porter_math::widen(h)));                               \
  }                                                                                            \
  PORTER_ON_DEVICE inline H2 porter_h2tanh(H2 a) {                                             \
    return H2(porter_htanh(a.x), porter_htanh(a.y));                                           \
  }                                                                                            \
  PORTER_ON_DEVICE inline H2 porter_hcmadd(H2 a, H2 b, H2 c) {                                 \
    return H2(porter_hfma(porter_math::negated(a.y), b.y, porter_hfma(a.x, b.x, c.x)),         \
              porter_hfma(a.y, b.x, porter_hfma(a.x, b.y, c.y)));                              \
  }

#define PORTER_HALF_ATOMICS(H, H2, name)                                \
  PORTER_ON_DEVICE PORTER_OVERLOAD(H, name, (H* address, H value)) {    \
    return porter_math::add_atomically<unsigned short>(                 \
        address, [=](H old) { return porter_hadd_rn(old, value); });    \
  }                                                                     \
  PORTER_ON_DEVICE PORTER_OVERLOAD(H2, name, (H2* address, H2 value)) { \
    return porter_math::add_atomically<unsigned>(                       \
        address, [=](H2 old) { return porter_hadd2_rn(old, value); });  \
  }

// Needs rounding.h. Rounding to float first is harmless unless that lands half way between two
// bfloat16 values.
#define PORTER_BF16_FMA(H, H2)                                         \
  PORTER_ON_DEVICE inline H porter_hfma(H a, H b, H c) {               \
    float sum = __builtin_fmaf(a, b, c);                               \
    if ((porter_math::bits(sum) & 0xffff) == 0x8000) {                 \
      float above = porter_fmaf_ru(a, b, c);                           \
      sum = above != sum ? above : porter_fmaf_rd(a, b, c);            \
    }                                                                  \
    return sum;                                                        \
  }                                                                    \
  PORTER_ON_DEVICE inline H2 porter_hfma2(H2 a, H2 b, H2 c) {          \
    return H2(porter_hfma(a.x, b.x, c.x), porter_hfma(a.y, b.y, c.y)); \
  }

// CUDA's raw types hold bits, not numbers: {0x3c00} is 1.
#define PORTER_HALF_RAW(H, H2, Raw, Raw2)                                                      \
  struct alignas(2) Raw {                                                                      \
    unsigned short x;                                                                          \
    Raw() = default;                                                                           \
    PORTER_INLINE constexpr Raw(unsigned short bits) : x(bits) {}                              \
    PORTER_INLINE Raw(const H& value) : x(porter_math::bit_cast<unsigned short>(value)) {}     \
    PORTER_INLINE operator H() const { return porter_math::bit_cast<H>(x); }                   \
  };                                                                                           \
  struct alignas(4) Raw2 {                                                                     \
    unsigned short x, y;                                                                       \
    Raw2() = default;                                                                          \
    PORTER_INLINE constexpr Raw2(unsigned short low, unsigned short high) : x(low), y(high) {} \
    PORTER_INLINE Raw2(const H2& value) : x(Raw(value.x).x), y(Raw(value.y).x) {}              \
    PORTER_INLINE operator H2() const { return porter_math::bit_cast<H2>(*this); }             \
  };

#endif
#endif
