/* SPDX-License-Identifier: MIT-0 */
// PTX's floating-point formats. One that C++ lacks is a tag, and its register holds its bits.
#ifndef PORTER_SUPPORT_PTX_FORMATS_H
#define PORTER_SUPPORT_PTX_FORMATS_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS
#include "minifloat.h"
#include "ptx.h"
#include "rounding.h"

struct porter_ptx_f16;
struct porter_ptx_bf16;
struct porter_ptx_tf32;
struct porter_ptx_e4m3;
struct porter_ptx_e5m2;
struct porter_ptx_f16x2;
struct porter_ptx_bf16x2;
struct porter_ptx_e4m3x2;
struct porter_ptx_e5m2x2;
struct porter_ptx_f32x2;

namespace porter_ptx_real {

using porter_math::Minifloat;
using porter_math::Round;

PORTER_ANYWHERE constexpr Round rounding(unsigned flags) {
  return flags & porter_ptx_rz   ? Round::rz
         : flags & porter_ptx_rm ? Round::rd
         : flags & porter_ptx_rp ? Round::ru
                                 : Round::rn;
}

template <class R, class V, int precision, class Self>
struct Scalar {
  typedef R Register;
  typedef V Value;  // holds any number of the format exactly
  typedef Self Lane;
  enum : int { lanes = 1, digits = precision };
};

// Each has value(register), rounded(number, mode), and its least normal and greatest numbers.
template <class Tag>
struct Format;

template <>
struct Format<double> : Scalar<double, double, 53, Format<double>> {
  static PORTER_PTX double least() { return __DBL_MIN__; }
  static PORTER_PTX double greatest() { return __DBL_MAX__; }
  static PORTER_PTX double value(double x) { return x; }
  static PORTER_PTX double rounded(double x, Round) { return x; }
};

template <>
struct Format<float> : Scalar<float, float, 24, Format<float>> {
  static PORTER_PTX float least() { return __FLT_MIN__; }
  static PORTER_PTX float greatest() { return __FLT_MAX__; }
  static PORTER_PTX float value(float x) { return x; }
  static PORTER_PTX float rounded(float x, Round) { return x; }
  static PORTER_PTX float rounded(double x, Round mode) {
    const float nearest = float(x);
    if (mode == Round::rn) return nearest;
    if (mode == Round::ru || (mode == Round::rz && x < 0))
      return porter_math::raise_if(nearest < x, nearest);
    return -porter_math::raise_if(nearest > x, -nearest);
  }
};

template <>
struct Format<porter_ptx_f16> : Scalar<uint16_t, float, 11, Format<porter_ptx_f16>> {
  static PORTER_PTX float least() { return 1.0f / 16384; }
  static PORTER_PTX float greatest() { return 65504; }
  static PORTER_PTX float value(uint16_t bits) { return float(porter_ptx_as<_Float16>(bits)); }
  static PORTER_PTX uint16_t rounded(double x, Round mode) {
    return uint16_t(Minifloat<5, 10>::from_real(x, mode));
  }
  static PORTER_PTX uint16_t rounded(float x, Round mode) {
    return mode == Round::rn ? porter_ptx_as<uint16_t>(_Float16(x)) : uint16_t(Minifloat<5, 10>::from_real(x, mode));
  }
};

template <>
struct Format<porter_ptx_bf16> : Scalar<uint16_t, float, 8, Format<porter_ptx_bf16>> {
  static PORTER_PTX float least() { return __FLT_MIN__; }
  static PORTER_PTX float greatest() { return value(0x7f7f); }
  static PORTER_PTX float value(uint16_t bits) {
    return porter_ptx_as<float>(uint32_t(bits) << 16);
  }
  static PORTER_PTX uint16_t rounded(double x, Round mode) {
    return uint16_t(Minifloat<8, 7>::from_real(x, mode));
  }
  static PORTER_PTX uint16_t rounded(float x, Round mode) {
    if (mode != Round::rn) return uint16_t(Minifloat<8, 7>::from_real(x, mode));
    const uint32_t bits = porter_ptx_as<uint32_t>(x);
    return uint16_t(x != x ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16);
  }
};

template <>
struct Format<porter_ptx_tf32> : Scalar<uint32_t, float, 11, Format<porter_ptx_tf32>> {
  static PORTER_PTX float least() { return __FLT_MIN__; }
  static PORTER_PTX float greatest() { return value(0x7f7fe000); }
  static PORTER_PTX float value(uint32_t bits) { return porter_ptx_as<float>(bits & ~0x1fffu); }
  template <class Real>
  static PORTER_PTX uint32_t rounded(Real x, Round mode) {
    return uint32_t(Minifloat<8, 10>::from_real(x, mode)) << 13;
  }
};

// PTX converts to the 8-bit formats only with .satfinite, so `rounded` meets no overflow.
template <>
struct Format<porter_ptx_e5m2> : Scalar<uint8_t, float, 3, Format<porter_ptx_e5m2>> {
  static PORTER_PTX float least() { return 1.0f / 16384; }
  static PORTER_PTX float greatest() { return 57344; }
  static PORTER_PTX float value(uint8_t bits) { return Format<porter_ptx_f16>::value(bits << 8); }
  template <class Real>
  static PORTER_PTX uint8_t rounded(Real x, Round mode) {
    return uint8_t(Minifloat<5, 2>::from_real(x, mode));
  }
};

template <>
struct Format<porter_ptx_e4m3> : Scalar<uint8_t, float, 4, Format<porter_ptx_e4m3>> {
  static PORTER_PTX float least() { return 1.0f / 64; }
  static PORTER_PTX float greatest() { return 448; }
  static PORTER_PTX float value(uint8_t bits) {
    if ((bits & 127) == 127) return __builtin_nanf("");
    return 256 * Format<porter_ptx_f16>::value((bits & 128) << 8 | (bits & 127) << 7);
  }
  template <class Real>
  static PORTER_PTX uint8_t rounded(Real x, Round mode) {
    if (x != x) return 127;
    return uint8_t((__builtin_signbit(x) ? 128 : 0) | Minifloat<4, 3>::magnitude(x, mode));
  }
};

template <class Tag, class R>
struct Pair {
  typedef R Register;
  typedef Format<Tag> Lane;
  enum : int { lanes = 2 };
};
template <> struct Format<porter_ptx_f16x2> : Pair<porter_ptx_f16, uint32_t> {};
template <> struct Format<porter_ptx_bf16x2> : Pair<porter_ptx_bf16, uint32_t> {};
template <> struct Format<porter_ptx_e4m3x2> : Pair<porter_ptx_e4m3, uint16_t> {};
template <> struct Format<porter_ptx_e5m2x2> : Pair<porter_ptx_e5m2, uint16_t> {};
template <> struct Format<porter_ptx_f32x2> : Pair<float, uint64_t> {};

template <class Tag>
using Register = typename Format<Tag>::Register;
template <class Tag>
using Lane = typename Format<Tag>::Lane;
template <class Tag>
using Value = typename Lane<Tag>::Value;
template <class Tag>
using Lanes = porter_ptx_vector<typename Lane<Tag>::Register, Format<Tag>::lanes>;

template <class Tag, class T>
PORTER_PTX T flushed(T x) {
  return __builtin_elementwise_abs(x) < Lane<Tag>::least() ? T(__builtin_copysign(0.0, x)) : x;
}

template <class Tag, unsigned flags>
PORTER_PTX Value<Tag> read(Register<Tag> bits, int lane = 0) {
  const Value<Tag> x = Lane<Tag>::value(porter_ptx_as<Lanes<Tag>>(bits)[lane]);
  return flags & porter_ptx_ftz ? flushed<Tag>(x) : x;
}

// One lane of a result: limited, rounded and flushed as the modifiers say.
template <class Tag, unsigned flags, class T>
PORTER_PTX typename Lane<Tag>::Register written(T x) {
  const T greatest = T(Lane<Tag>::greatest());
  if (flags & porter_ptx_sat) x = x > 1 ? T(1) : x > 0 ? x : T(0);
  if (flags & porter_ptx_relu) x = x <= 0 ? T(0) : x;
  if (flags & porter_ptx_satfinite) x = x > greatest ? greatest : x < -greatest ? -greatest : x;
  const auto bits = Lane<Tag>::rounded(x, rounding(flags));
  if (!(flags & porter_ptx_ftz)) return bits;
  return Lane<Tag>::rounded(flushed<Tag>(Lane<Tag>::value(bits)), Round::rn);
}

template <class Tag, unsigned flags, class Operation, class... Registers>
PORTER_PTX Register<Tag> each_lane(Operation operation, Registers... operands) {
  Lanes<Tag> result;
#pragma unroll
  for (int lane = 0; lane < Format<Tag>::lanes; lane++)
    result.at[lane] = porter_ptx_real::written<Tag, flags>(
        operation(porter_ptx_real::read<Tag, flags>(operands, lane)...));
  return porter_ptx_as<Register<Tag>>(result);
}

}  // namespace porter_ptx_real

template <class Tag, unsigned flags = 0>
PORTER_PTX porter_ptx_real::Value<Tag> porter_ptx_value(porter_ptx_real::Register<Tag> bits,
                                                        int lane = 0) {
  return porter_ptx_real::read<Tag, flags>(bits, lane);
}

#endif
#endif
