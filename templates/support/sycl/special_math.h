/* SPDX-License-Identifier: MIT-0 */
// The special functions and norms that CUDA has and SYCL lacks, all computed in double precision.
#ifndef PORTER_SUPPORT_SPECIAL_MATH_H
#define PORTER_SUPPORT_SPECIAL_MATH_H
#include "overloads.h"
#include "target.h"
#ifdef PORTER_HAS_KERNELS

namespace porter_special {

constexpr double root_pi = 1.7724538509055160273, root2 = 1.4142135623730950488;

// exp(x * x), without the error that rounding the square would bring.
inline double exp_square(double x) {
  PORTER_UNFUSED
  const double square = x * x;
  return square > 710 ? HUGE_VAL : sycl::exp(square) * (1 + sycl::fma(x, x, -square));
}

inline double erfc_scaled(double x) {
  if (!(x > 25)) return exp_square(x) * sycl::erfc(x);
  double sum = 1, term = 1;  // the asymptotic series
  for (int n = 1; n < 12; n++) sum += term *= (1 - 2 * n) / (2 * x * x);
  return sum / (x * root_pi);
}

// Both are Newton's method, on functions that are concave there, so that it cannot stray.
inline double small_erf_inverse(double y) {
  double x = y * (root_pi / 2);
  for (int step = 0; step < 5; step++) x -= (sycl::erf(x) - y) * (root_pi / 2) * sycl::exp(x * x);
  return x;
}
inline double small_erfc_inverse(double y) {
  if (!(y > 0)) return y == 0 ? HUGE_VAL : NAN;
  const double goal = sycl::log(y);
  double x = sycl::sqrt(-goal);
  for (int step = 0; step < 6; step++) {
    const double scaled = erfc_scaled(x);
    x += (sycl::log(scaled) - sycl::fma(x, x, goal)) * scaled * (root_pi / 2);
  }
  return x;
}

inline double erf_inverse(double y) {
  const double size = sycl::fabs(y);
  return sycl::copysign(size > 0.5 ? small_erfc_inverse(1 - size) : small_erf_inverse(size), y);
}
inline double erfc_inverse(double y) {
  return y < 0.5 ? small_erfc_inverse(y) : erf_inverse(1 - y);
}

// The modified Bessel function of order 0 or 1: its power series, or far out its asymptotic one.
inline double bessel_i(int order, double x) {
  const double size = sycl::fabs(x);
  double sum = 1, term = 1;
  if (size < 25) {
    for (int n = 1; n < 60; n++) sum += term *= x * x / (4 * n * (n + order));
    return order ? sum * x / 2 : sum;
  }
  for (int n = 1; n < 25; n++)
    sum += term *= ((2 * n - 1) * (2 * n - 1) - 4 * order) / (8 * n * size);
  const double root = sycl::exp(size / 2);
  sum = size > 720 ? HUGE_VAL : root * (sum / (root_pi * sycl::sqrt(2 * size))) * root;
  return order ? sycl::copysign(sum, x) : sum;
}

inline double length(double a, double b, double c = 0, double d = 0) {
  return sycl::hypot(sycl::hypot(a, b), sycl::hypot(c, d));
}
template <class T>
double length_of(int count, const T* parts) {
  double total = 0;
  for (int i = 0; i < count; i++) total = sycl::hypot(total, double(parts[i]));
  return total;
}

}  // namespace porter_special

#define PORTER_SPECIAL(name, value)                                                     \
  PORTER_OVERLOAD(double, porter_##name, (double x)) {                                  \
    using namespace porter_special;                                                     \
    return value;                                                                       \
  }                                                                                     \
  PORTER_OVERLOAD(float, porter_##name, (float x)) { return porter_##name(double(x)); } \
  PORTER_OVERLOAD(float, porter_##name##f, (float x)) { return porter_##name(x); }
PORTER_SPECIAL(rcbrt, 1 / sycl::cbrt(x))
PORTER_SPECIAL(erfinv, erf_inverse(x))
PORTER_SPECIAL(erfcinv, erfc_inverse(x))
PORTER_SPECIAL(erfcx, erfc_scaled(x))
PORTER_SPECIAL(normcdf, sycl::erfc(-x / root2) / 2)
PORTER_SPECIAL(normcdfinv, 0 - root2 * erfc_inverse(2 * x))
PORTER_SPECIAL(cyl_bessel_i0, bessel_i(0, x))
PORTER_SPECIAL(cyl_bessel_i1, bessel_i(1, x))
#undef PORTER_SPECIAL

#define PORTER_NORM(T, name, parameters, value)                                   \
  PORTER_OVERLOAD(T, porter_##name, parameters) { return porter_special::value; } \
  PORTER_OVERLOAD(T, porter_r##name, parameters) { return 1 / porter_special::value; }
#define PORTER_NORMS(T, f)                                                      \
  PORTER_NORM(T, norm3d##f, (T a, T b, T c), length(a, b, c))                   \
  PORTER_NORM(T, norm4d##f, (T a, T b, T c, T d), length(a, b, c, d))           \
  PORTER_NORM(T, norm##f, (int count, const T* parts), length_of(count, parts)) \
  PORTER_OVERLOAD(T, porter_rhypot##f, (T a, T b)) { return 1 / porter_special::length(a, b); }
PORTER_NORMS(float, f)
PORTER_NORMS(double, )
#undef PORTER_NORMS
#undef PORTER_NORM

#endif

#endif
