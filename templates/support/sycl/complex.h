/* SPDX-License-Identifier: MIT-0 */
/* Complex numbers as float2 and double2, with the real part in x, as programs index them. */
#ifndef PORTER_SUPPORT_COMPLEX_H
#define PORTER_SUPPORT_COMPLEX_H
#include <math.h>

#include "complex_range.h"
#include "vectors.h"

#define PORTER_COMPLEX(T, f)                                                                 \
  static inline T porter_creal##f(T##2 a) { return a.x; }                                    \
  static inline T porter_cimag##f(T##2 a) { return a.y; }                                    \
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
  PORTER_COMPLEX_RANGE(static inline, T, f, make_##T##2)
PORTER_COMPLEX(float, f)
PORTER_COMPLEX(double, )
#undef PORTER_COMPLEX

static inline double2 porter_complex_to_double(float2 a) { return make_double2(a.x, a.y); }
static inline float2 porter_complex_to_float(double2 a) {
  return make_float2((float)a.x, (float)a.y);
}

#endif
