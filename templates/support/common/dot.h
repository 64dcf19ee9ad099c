/* SPDX-License-Identifier: MIT-0 */
// CUDA's integer dot products, __dp4a and __dp2a.
#ifndef PORTER_SUPPORT_DOT_H
#define PORTER_SUPPORT_DOT_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS
#include "bit_cast.h"
#include "vectors.h"

namespace porter_dot {

// c, plus each lane of `a` times the matching byte of `b`, wrapping.
template <class Lane, class Byte>
PORTER_INLINE unsigned sum(unsigned a, unsigned b, unsigned c) {
  for (unsigned i = 0; i < 4 / sizeof(Lane); i++)
    c += Lane(a >> 8 * sizeof(Lane) * i) * Byte(b >> 8 * i);
  return c;
}

}  // namespace porter_dot

PORTER_ON_DEVICE inline int porter_dp4a(int a, int b, int c) {
#ifdef PORTER_SIGNED_DOT4
  return PORTER_SIGNED_DOT4(a, b, c);
#else
  return porter_dot::sum<signed char, signed char>(a, b, c);
#endif
}

PORTER_ON_DEVICE inline unsigned porter_dp4a(unsigned a, unsigned b, unsigned c) {
#ifdef PORTER_UNSIGNED_DOT4
  return PORTER_UNSIGNED_DOT4(a, b, c);
#else
  return porter_dot::sum<unsigned char, unsigned char>(a, b, c);
#endif
}

#define PORTER_DP2A(name, shift, T, Half, Byte, Halves, Bytes)                \
  PORTER_ON_DEVICE inline T name(T a, T b, T c) {                             \
    return porter_dot::sum<Half, Byte>(a, b >> shift, c);                     \
  }                                                                           \
  PORTER_ON_DEVICE inline T name(Halves a, Bytes b, T c) {                    \
    return name(porter_math::bit_cast<T>(a), porter_math::bit_cast<T>(b), c); \
  }
#define PORTER_DOTS(T, Half, Byte, Halves, Bytes)                                    \
  PORTER_DP2A(porter_dp2a_lo, 0, T, Half, Byte, Halves, Bytes)                       \
  PORTER_DP2A(porter_dp2a_hi, 16, T, Half, Byte, Halves, Bytes)                      \
  PORTER_ON_DEVICE inline T porter_dp4a(Bytes a, Bytes b, T c) {                     \
    return porter_dp4a(porter_math::bit_cast<T>(a), porter_math::bit_cast<T>(b), c); \
  }
PORTER_DOTS(int, short, signed char, short2, char4)
PORTER_DOTS(unsigned, unsigned short, unsigned char, ushort2, uchar4)
#undef PORTER_DOTS
#undef PORTER_DP2A

#endif
#endif
