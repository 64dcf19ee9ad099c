/* SPDX-License-Identifier: MIT-0 */
// The functions that CUDA adds to C's maths library: on the host, where HIP has none of them, and
// overloaded for float.
#ifndef PORTER_SUPPORT_EXTRA_MATH_H
#define PORTER_SUPPORT_EXTRA_MATH_H
#ifdef __HIP__
#include <hip/hip_runtime.h>

#include "overloads.h"

#ifndef __HIPCC_RTC__  // which has no host
namespace porter_host {

typedef long double Wide;
constexpr Wide pi = 3.14159265358979323846264338327950288L;
constexpr Wide root2 = 1.41421356237309504880168872420969808L;

// The argument is reduced exactly, so that whole and half turns give exact zeros.
inline Wide sin_pi(Wide x) {
  Wide turn = remainderl(x, 2), near_zero = fabsl(turn) > 0.5L ? copysignl(1, turn) - turn : turn;
  return near_zero == 0 ? copysignl(0, x) : sinl(pi * near_zero);
}
inline Wide cos_pi(Wide x) { return sinl(pi * (0.5L - fabsl(remainderl(x, 2)))); }

// The x > 0 at which the rising function f reaches y, by bisection of its logarithm.
template <class F>
inline Wide solve(F f, Wide y) {
  Wide low = 4.95e-324L, high = 30;
  for (int step = 0; step < 76; step++) {
    Wide middle = sqrtl(low * high);
    (f(middle) < y ? low : high) = middle;
  }
  return high;
}

inline Wide erfc_inverse(Wide y);
inline Wide erf_inverse(Wide y) {
  if (y == 0 || y != y) return y;
  Wide size = fabsl(y);
  return copysignl(size > 0.5L ? erfc_inverse(1 - size) : solve(erfl, size), y);
}
inline Wide erfc_inverse(Wide y) {
  if (!(y > 0)) return y == 0 ? HUGE_VALL : NAN;
  return y >= 0.5L ? erf_inverse(1 - y) : solve([](Wide x) { return -erfcl(x); }, -y);
}

inline Wide erfc_scaled(Wide x) {
  if (!(x > 25)) return expl(x * x) * erfcl(x);
  Wide sum = 1, term = 1;  // the asymptotic series
  for (int n = 1; n < 12; n++) sum += term *= (1 - 2 * n) / (2 * x * x);
  return sum / (x * sqrtl(pi));
}

}  // namespace porter_host
#endif

#define PORTER_FLOAT_OVERLOAD(name) \
  __host__ __device__ inline float(name)(float x) PORTER_OVER_HIP { return name##f(x); }
#ifdef __HIPCC_RTC__
#define PORTER_EXTRA(name, value) PORTER_FLOAT_OVERLOAD(name)
#else
#define PORTER_EXTRA(name, value)                                                              \
  __host__ inline double(name)(double argument) PORTER_OVER_HIP {                              \
    using namespace porter_host;                                                               \
    Wide x = argument;                                                                         \
    return double(value);                                                                      \
  }                                                                                            \
  __host__ inline float(name##f)(float x) PORTER_OVER_HIP { return float((name)(double(x))); } \
  PORTER_FLOAT_OVERLOAD(name)
#endif

PORTER_EXTRA(rsqrt, 1 / sqrtl(x))
PORTER_EXTRA(rcbrt, 1 / cbrtl(x))
PORTER_EXTRA(sinpi, sin_pi(x))
PORTER_EXTRA(cospi, cos_pi(x))
PORTER_EXTRA(erfinv, erf_inverse(x))
PORTER_EXTRA(erfcinv, erfc_inverse(x))
PORTER_EXTRA(erfcx, erfc_scaled(x))
PORTER_EXTRA(normcdf, erfcl(-x / root2) / 2)
PORTER_EXTRA(normcdfinv, 0 - root2 * erfc_inverse(2 * x))
PORTER_FLOAT_OVERLOAD(exp10)
#undef PORTER_EXTRA
#undef PORTER_FLOAT_OVERLOAD

#ifndef __HIPCC_RTC__
__host__ inline void(sincospi)(double x, double* sine, double* cosine) PORTER_OVER_HIP {
  *sine = sinpi(x), *cosine = cospi(x);
}
__host__ inline void(sincospif)(float x, float* sine, float* cosine) PORTER_OVER_HIP {
  *sine = sinpif(x), *cosine = cospif(x);
}
#endif
__host__ __device__ inline void(sincospi)(float x, float* sine, float* cosine) PORTER_OVER_HIP {
  sincospif(x, sine, cosine);
}
__host__ __device__ inline void(sincos)(float x, float* sine, float* cosine) PORTER_OVER_HIP {
  sincosf(x, sine, cosine);
}

#endif
#endif
