/* SPDX-License-Identifier: MIT-0 */
// cuda_fp8.h. CUDA's formats are OCP's E4M3 and E5M2, and a GPU with others converts in software.
#ifndef PORTER_SUPPORT_FP8_H
#define PORTER_SUPPORT_FP8_H
#include "bf16.h"

typedef unsigned char porter_fp8_storage_t;
typedef unsigned short porter_fp8x2_storage_t;
typedef unsigned porter_fp8x4_storage_t;
typedef enum porter_saturation_t { PORTER_NOSAT, PORTER_SATFINITE } porter_saturation_t;
typedef enum porter_fp8_interpretation_t { PORTER_E4M3, PORTER_E5M2 } porter_fp8_interpretation_t;

#ifdef PORTER_HAS_KERNELS
#include <type_traits>

namespace porter_fp8 {

using porter_math::Bfloat16;
using porter_math::Bfloat162;
using porter_math::Half;
using porter_math::Half2;
using porter_math::narrow;
using porter_math::widen;
typedef porter_fp8_interpretation_t Format;

// E4M3 has no infinity. In both formats, what follows the largest value is what overflow gives.
template <class Real>
PORTER_INLINE unsigned encode(Real x, porter_saturation_t saturation, Format format) {
  using namespace porter_math;
  const int largest = format == PORTER_E4M3 ? 0x7e : 0x7b;
  if (x != x) return 0x7f;
  int size = format == PORTER_E4M3 ? Minifloat<4, 3>::magnitude(x, Round::rn)
                                   : Minifloat<5, 2>::magnitude(x, Round::rn);
  if (size > largest) size = largest + (saturation == PORTER_NOSAT);
  return (__builtin_signbit(x) ? 0x80 : 0) | size;
}

// The instruction is given only what is in range, so its ways with overflow and NaN do not matter.
PORTER_INLINE unsigned encode(float x, porter_saturation_t saturation, Format format) {
#ifdef PORTER_TO_E4M3
  if (saturation == PORTER_SATFINITE) {
    const float largest = format == PORTER_E4M3 ? 448 : 57344;
    const float held = PORTER_CLAMP(x, -largest, largest);
    const unsigned bits = format == PORTER_E4M3 ? PORTER_TO_E4M3(held) : PORTER_TO_E5M2(held);
    return x != x ? 0x7f : bits & 0xff;
  }
#endif
  return encode<float>(x, saturation, format);
}

// The low byte of `bits`. E5M2 is the top of a half; E4M3 is too, once its bias is corrected.
PORTER_INLINE float decode(unsigned bits, Format format) {
  using porter_math::from_bits;
  if (format == PORTER_E5M2) return widen(from_bits<Half>(bits << 8));
  if ((bits & 0x7f) == 0x7f) return __builtin_nanf("");
#ifdef PORTER_FROM_E4M3
  return PORTER_FROM_E4M3(bits);
#else
  return widen(from_bits<Half>((bits & 0x80) << 8 | (bits & 0x7f) << 7)) * 256;
#endif
}

template <Format format, class T>
PORTER_INLINE unsigned pack(T x) {
  typedef typename std::conditional<std::is_same<T, float>::value || sizeof(T) <= 2, float, double>::type Exact;
  return encode(Exact(x), PORTER_SATFINITE, format);
}
template <Format format, class T, class... Rest>
PORTER_INLINE unsigned pack(T x, T next, Rest... rest) {
  return pack<format>(x) | pack<format>(next, rest...) << 8;
}

template <Format format>
struct One {
  porter_fp8_storage_t __x;

  One() = default;
  template <class T, class = typename std::enable_if<std::is_arithmetic<T>::value>::type>
  explicit PORTER_INLINE One(T x) : __x(pack<format>(x)) {}
  explicit PORTER_INLINE One(Half x) : One(widen(x)) {}
  explicit PORTER_INLINE One(Bfloat16 x) : One(float(x)) {}

  explicit PORTER_INLINE operator float() const { return decode(__x, format); }
  explicit PORTER_INLINE operator double() const { return float(*this); }
  explicit PORTER_INLINE operator Half() const { return narrow<Half>(float(*this)); }
  explicit PORTER_INLINE operator Bfloat16() const { return float(*this); }
  explicit PORTER_INLINE operator bool() const { return __x & 0x7f; }
  template <class Int, class = typename std::enable_if<std::is_integral<Int>::value>::type>
  explicit PORTER_INLINE operator Int() const {
    return porter_math::saturate<Int>(float(*this));
  }
};

template <Format format>
struct Two {
  porter_fp8x2_storage_t __x;

  Two() = default;
  explicit PORTER_INLINE Two(double2 v) : __x(pack<format>(v.x, v.y)) {}
  explicit PORTER_INLINE Two(float2 v) : __x(pack<format>(v.x, v.y)) {}
  explicit PORTER_INLINE Two(Half2 v) : __x(pack<format>(widen<Half>(v.x), widen<Half>(v.y))) {}
  explicit PORTER_INLINE Two(Bfloat162 v) : __x(pack<format>(widen(v.x), widen(v.y))) {}

  explicit PORTER_INLINE operator float2() const {
    return make_float2(decode(__x, format), decode(__x >> 8, format));
  }
  explicit PORTER_INLINE operator Half2() const {
    return Half2(narrow<Half>(decode(__x, format)), narrow<Half>(decode(__x >> 8, format)));
  }
};

template <Format format>
struct Four {
  porter_fp8x4_storage_t __x;

  Four() = default;
  explicit PORTER_INLINE Four(double4 v) : __x(pack<format>(v.x, v.y, v.z, v.w)) {}
  explicit PORTER_INLINE Four(float4 v) : __x(pack<format>(v.x, v.y, v.z, v.w)) {}
  PORTER_INLINE explicit Four(Half2 low, Half2 high)
      : __x(Two<format>(low).__x | unsigned(Two<format>(high).__x) << 16) {}
  PORTER_INLINE explicit Four(Bfloat162 low, Bfloat162 high)
      : __x(Two<format>(low).__x | unsigned(Two<format>(high).__x) << 16) {}

  explicit PORTER_INLINE operator float4() const {
    return make_float4(decode(__x, format), decode(__x >> 8, format), decode(__x >> 16, format),
                       decode(__x >> 24, format));
  }
};

}  // namespace porter_fp8

// Structs and not aliases, because programs declare them ahead.
#define PORTER_FP8_TYPE(name, Base, format) \
  struct name : porter_fp8::Base<format> { using Base::Base; };
PORTER_FP8_TYPE(porter_fp8_e4m3, One, PORTER_E4M3)
PORTER_FP8_TYPE(porter_fp8_e5m2, One, PORTER_E5M2)
PORTER_FP8_TYPE(porter_fp8x2_e4m3, Two, PORTER_E4M3)
PORTER_FP8_TYPE(porter_fp8x2_e5m2, Two, PORTER_E5M2)
PORTER_FP8_TYPE(porter_fp8x4_e4m3, Four, PORTER_E4M3)
PORTER_FP8_TYPE(porter_fp8x4_e5m2, Four, PORTER_E5M2)
#undef PORTER_FP8_TYPE

#define PORTER_TO_FP8(name, T, name2, T2, value)                                  \
  PORTER_INLINE porter_fp8_storage_t porter_cvt_##name##_to_fp8(                  \
      T x, porter_saturation_t saturation, porter_fp8_interpretation_t format) {  \
    return porter_fp8::encode(value, saturation, format);                         \
  }                                                                               \
  PORTER_INLINE porter_fp8x2_storage_t porter_cvt_##name2##_to_fp8x2(             \
      T2 v, porter_saturation_t saturation, porter_fp8_interpretation_t format) { \
    return porter_cvt_##name##_to_fp8(v.x, saturation, format) |                  \
           porter_cvt_##name##_to_fp8(v.y, saturation, format) << 8;              \
  }
PORTER_TO_FP8(double, double, double2, double2, x)
PORTER_TO_FP8(float, float, float2, float2, x)
PORTER_TO_FP8(halfraw, porter_half_raw, halfraw2, porter_half2_raw,
              porter_math::widen<porter_math::Half>(x))
PORTER_TO_FP8(bfloat16raw, porter_bfloat16_raw, bfloat16raw2, porter_bfloat162_raw,
              porter_math::widen<porter_math::Bfloat16>(x))
#undef PORTER_TO_FP8

PORTER_INLINE porter_half_raw porter_cvt_fp8_to_halfraw(porter_fp8_storage_t x,
                                                        porter_fp8_interpretation_t format) {
  return porter_math::narrow<porter_math::Half>(porter_fp8::decode(x, format));
}
PORTER_INLINE porter_half2_raw porter_cvt_fp8x2_to_halfraw2(porter_fp8x2_storage_t x,
                                                            porter_fp8_interpretation_t format) {
  return {porter_cvt_fp8_to_halfraw(x & 0xff, format).x,
          porter_cvt_fp8_to_halfraw(x >> 8, format).x};
}

#endif
#endif
