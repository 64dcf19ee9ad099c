/* SPDX-License-Identifier: MIT-0 */
// The functions that CUDA adds to C's maths library, for kernels and the host. They convert their
// arguments as C's do, where SYCL's take only the exact type.
#ifndef PORTER_SUPPORT_EXTRA_MATH_H
#define PORTER_SUPPORT_EXTRA_MATH_H
#include "arithmetic.h"
#include "overloads.h"
#include "target.h"
#ifdef PORTER_HAS_KERNELS

namespace porter_math {
using sycl::cos, sycl::exp10, sycl::rsqrt, sycl::sin;

#ifdef __SYCL_DEVICE_ONLY__
using sycl::cospi, sycl::sinpi;
#else
// On the host, SYCL's own do not reduce the argument, so whole and half turns give no exact zeros.
template <class T>
T sinpi(T x) {
  const double turn = ::remainder(x, 2.0);
  return sycl::sinpi(::fabs(turn) > 0.5 ? ::copysign(1.0, turn) - turn : turn);
}
template <class T>
T cospi(T x) { return sycl::sinpi(0.5 - ::fabs(::remainder(x, 2.0))); }
#endif
}  // namespace porter_math

#define PORTER_FROM_SYCL(name)                                                         \
  PORTER_OVERLOAD(float, porter_##name##f, (float x)) { return porter_math::name(x); } \
  PORTER_OVERLOAD(float, porter_##name, (float x)) { return porter_math::name(x); }    \
  PORTER_OVERLOAD(double, porter_##name, (double x)) { return porter_math::name(x); }  \
  template <class Int, std::enable_if_t<std::is_integral_v<Int>, int> = 0>             \
  double porter_##name(Int x) { return porter_math::name(double(x)); }
PORTER_FROM_SYCL(rsqrt)
PORTER_FROM_SYCL(sinpi)
PORTER_FROM_SYCL(cospi)
PORTER_FROM_SYCL(exp10)
#undef PORTER_FROM_SYCL

// icpx refuses C's forms of these in a kernel.
#define PORTER_ROUNDED(Int, name, rounding)                                                           \
  PORTER_OVERLOAD(Int, porter_##name##f, (float x)) { return porter_saturate<Int>(rounding##f(x)); } \
  template <class Number>                                                                             \
  Int porter_##name(Number x) { return porter_saturate<Int>(rounding(x)); }
PORTER_ROUNDED(long, lround, round)
PORTER_ROUNDED(long, lrint, rint)
PORTER_ROUNDED(long long, llround, round)
PORTER_ROUNDED(long long, llrint, rint)
#undef PORTER_ROUNDED

template <class Number, class Real = std::conditional_t<std::is_same_v<Number, float>, float, double>>
Real porter_ldexp(Number x, long power) {
  using Limits = std::numeric_limits<Real>;
  using Bits = std::conditional_t<sizeof(Real) == 4, unsigned, unsigned long long>;
  // The steps down stop short of the subnormals, so only the last product rounds.
  constexpr int up = Limits::max_exponent - 1, least = 1 - up, down = least + Limits::digits;
  const auto two_to = [](long n) { return sycl::bit_cast<Real>(Bits(n + up) << (Limits::digits - 1)); };
  Real scaled = x;
  for (int step = 0; step < 2 && (power > up || power < least); step++) {
    const int by = power > up ? up : down;
    scaled *= two_to(by), power -= by;
  }
  return scaled * two_to(power > up ? up : power < least ? least : power);
}

#define PORTER_BOTH_RESULTS(T, name, ...) \
  PORTER_OVERLOAD(void, name, (T x, T* sine, T* cosine)) { __VA_ARGS__; }
#define PORTER_SINCOS(name, ...)                   \
  PORTER_BOTH_RESULTS(float, name##f, __VA_ARGS__) \
  PORTER_BOTH_RESULTS(float, name, __VA_ARGS__)    \
  PORTER_BOTH_RESULTS(double, name, __VA_ARGS__)
#ifdef __SYCL_DEVICE_ONLY__
PORTER_SINCOS(porter_sincos, decltype(x) other; *sine = sycl::sincos(x, &other); *cosine = other)
#else
PORTER_SINCOS(porter_sincos, *sine = porter_math::sin(x), *cosine = porter_math::cos(x))
#endif
PORTER_SINCOS(porter_sincospi, *sine = porter_math::sinpi(x), *cosine = porter_math::cospi(x))
#undef PORTER_SINCOS
#undef PORTER_BOTH_RESULTS

#endif

#endif
