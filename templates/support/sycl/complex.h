/* SPDX-License-Identifier: MIT-0 */
/* Complex numbers as float2 and double2, with the real part in x, as programs index them. */
#ifndef PORTER_SUPPORT_COMPLEX_H
#define PORTER_SUPPORT_COMPLEX_H
#include <math.h>

#include "vectors.h"

#define PORTER_COMPLEX(T, f)                                                                 \
  static inline T porter_creal##f(T##2 a) { return a.x; }                                    \
  static inline T porter_cimag##f(T##2 a) { return a.y; }                                    \
  static inline T porter_cabs##f(T##2 a) { return hypot##f(a.x, a.y); }                      \
  static inline T##2 porter_conj##f(T##2 a) { return make_##T##2(a.x, -a.y); }               \
  static inline T##2 porter_cadd##f(T##2 a, T##2 b) {                                        \
    return make_##T##2(a.x + b.x, a.y + b.y);                                                \
  }                                                                                          \
  static inline T##2 porter_csub##f(T##2 a, T##2 b) {                                        \
    return make_##T##2(a.x - b.x, a.y - b.y);                                                \
  }                                                                                          \
  static inline T##2 porter_cmul##f(T##2 a, T##2 b) {                                        \
    return make_##T##2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);                        \
  }                                                                                          \
  static inline T##2 porter_cfma##f(T##2 a, T##2 b, T##2 c) {                                \
    return porter_cadd##f(porter_cmul##f(a, b), c);                                          \
  }                                                                                          \
  /* Smith's method: dividing by the larger part first keeps squares from overflowing. */    \
  static inline T##2 porter_cdiv##f(T##2 a, T##2 b) {                                        \
    if (fabs##f(b.x) < fabs##f(b.y)) a = make_##T##2(a.y, -a.x), b = make_##T##2(b.y, -b.x); \
    const T ratio = b.y / b.x, size = b.x + b.y * ratio;                                     \
    return make_##T##2((a.x + a.y * ratio) / size, (a.y - a.x * ratio) / size);              \
  }
PORTER_COMPLEX(float, f)
PORTER_COMPLEX(double, )
#undef PORTER_COMPLEX

static inline double2 porter_complex_to_double(float2 a) { return make_double2(a.x, a.y); }
static inline float2 porter_complex_to_float(double2 a) {
  return make_float2((float)a.x, (float)a.y);
}

#endif
