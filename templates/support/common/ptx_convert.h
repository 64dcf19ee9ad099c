/* SPDX-License-Identifier: MIT-0 */
// PTX's cvt, where either type is floating.
#ifndef PORTER_SUPPORT_PTX_CONVERT_H
#define PORTER_SUPPORT_PTX_CONVERT_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS
#include "convert.h"
#include "ptx_formats.h"

namespace porter_ptx_real {

template <unsigned flags, class T>
PORTER_PTX T whole(T x) {
  return flags & porter_ptx_rni   ? __builtin_elementwise_rint(x)
         : flags & porter_ptx_rzi ? __builtin_elementwise_trunc(x)
         : flags & porter_ptx_rmi ? __builtin_elementwise_floor(x)
         : flags & porter_ptx_rpi ? __builtin_elementwise_ceil(x)
                                  : x;
}

// In a conversion, .ftz applies only to the side that is f32.
template <class Tag>
PORTER_ANYWHERE constexpr unsigned for_side(unsigned flags) {
  return Lane<Tag>::digits == 24 ? flags : flags & ~unsigned(porter_ptx_ftz);
}

template <class To, class From, unsigned flags>
PORTER_PTX typename Lane<To>::Register converted(Register<From> bits, int lane) {
  const auto x = porter_ptx_real::read<From, for_side<From>(flags)>(bits, lane);
  return written<To, for_side<To>(flags)>(whole<flags>(x));
}

}  // namespace porter_ptx_real

template <class To, class From, unsigned flags>
PORTER_PTX porter_ptx_real::Register<To> porter_ptx_cvt(porter_ptx_real::Register<From> bits) {
  porter_ptx_real::Lanes<To> result;
#pragma unroll
  for (int lane = 0; lane < porter_ptx_real::Format<To>::lanes; lane++)
    result.at[lane] = porter_ptx_real::converted<To, From, flags>(bits, lane);
  return porter_ptx_as<porter_ptx_real::Register<To>>(result);
}

template <class To, unsigned flags>
PORTER_PTX porter_ptx_real::Register<To> porter_ptx_cvt_pair(float high, float low) {
  return porter_ptx_as<porter_ptx_real::Register<To>>(
      porter_ptx_vec(porter_ptx_real::converted<To, float, flags>(low, 0),
                     porter_ptx_real::converted<To, float, flags>(high, 0)));
}

// To nearest, with ties away from zero.
template <unsigned flags>
PORTER_PTX uint32_t porter_ptx_cvt_tf32(float x) {
  const uint32_t bits = (porter_ptx_as<uint32_t>(x) + 0x1000) & ~0x1fffu;
  if (x != x) return 0x7fffe000;
  return flags & porter_ptx_satfinite && bits << 1 == 0xff000000 ? bits - 0x2000 : bits;
}

template <class Int, class From, unsigned flags>
PORTER_PTX Int porter_ptx_to_integer(porter_ptx_real::Register<From> bits) {
  const auto x = porter_ptx_value<From, porter_ptx_real::for_side<From>(flags)>(bits);
  return porter_math::saturate<Int>(porter_ptx_real::whole<flags>(x));
}

template <class To, unsigned flags, class Int>
PORTER_PTX porter_ptx_real::Register<To> porter_ptx_from_integer(Int x) {
  using porter_math::Round;
  const Round mode = porter_ptx_real::rounding(flags);
  const bool negative = x < Int(1) && x;
  const uint64_t size = negative ? 0 - uint64_t(x) : uint64_t(x);
  const int excess = 64 - __builtin_clzll(size | 1) - porter_ptx_real::Lane<To>::digits;
  const uint64_t step = uint64_t(1) << (excess > 0 ? excess : 0), rest = size & (step - 1);
  const bool up = mode == Round::rn ? 2 * rest > step || (2 * rest == step && size & step)
                                    : rest && mode == (negative ? Round::rd : Round::ru);
  const double exact = double(size - rest) + (up ? double(step) : 0);
  return porter_ptx_real::written<To, flags>(negative ? -exact : exact);
}

#endif
#endif
