/* SPDX-License-Identifier: MIT-0 */
// CUDA's overloads of min and max. They take mixed types, and a NaN loses to a number.
#ifndef PORTER_SUPPORT_MIN_MAX_H
#define PORTER_SUPPORT_MIN_MAX_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS

#include "overloads.h"

#define PORTER_PICK(R, name, A, B, result)                        \
  PORTER_ANYWHERE PORTER_OVERLOAD(R, name, (A first, B second)) { \
    R a = first, b = second;                                      \
    return result;                                                \
  }
#define PORTER_INTEGERS(prefix, R, A, B)           \
  PORTER_PICK(R, prefix##min, A, B, a < b ? a : b) \
  PORTER_PICK(R, prefix##max, A, B, a > b ? a : b)
#define PORTER_SIGNS(T)                                 \
  PORTER_INTEGERS(, unsigned T, unsigned T, unsigned T) \
  PORTER_INTEGERS(, unsigned T, T, unsigned T)          \
  PORTER_INTEGERS(, unsigned T, unsigned T, T)
#define PORTER_FLOATS(R, A, B, f)                    \
  PORTER_PICK(R, min, A, B, __builtin_fmin##f(a, b)) \
  PORTER_PICK(R, max, A, B, __builtin_fmax##f(a, b))

PORTER_SIGNS(int)
PORTER_SIGNS(long)
PORTER_SIGNS(long long)
PORTER_INTEGERS(, int, int, int)
PORTER_INTEGERS(, long, long, long)
PORTER_INTEGERS(, long long, long long, long long)
PORTER_FLOATS(float, float, float, f)
PORTER_FLOATS(double, double, double, )
PORTER_FLOATS(double, float, double, )
PORTER_FLOATS(double, double, float, )
PORTER_INTEGERS(u, unsigned, unsigned, unsigned)
PORTER_INTEGERS(ll, long long, long long, long long)
PORTER_INTEGERS(ull, unsigned long long, unsigned long long, unsigned long long)

#ifdef __HIP__
// HIP has a template, which would keep a type that CUDA makes an int.
#define PORTER_PROMOTED(name)                                                              \
  template <class Small, decltype(Small() % 2) = 0, char (*)[sizeof(Small) < 4 ? 1 : -1] = nullptr> \
  PORTER_ANYWHERE PORTER_OVERLOAD(int, name, (Small a, Small b)) { return (name)(+a, +b); }
PORTER_PROMOTED(min)
PORTER_PROMOTED(max)
#undef PORTER_PROMOTED
#endif

#undef PORTER_FLOATS
#undef PORTER_SIGNS
#undef PORTER_INTEGERS
#undef PORTER_PICK

#endif
#endif
