// CUDA's integer dot products, __dp4a and __dp2a.
#ifndef PORTER_SUPPORT_DOT_H
#define PORTER_SUPPORT_DOT_H
#ifdef __HIP__
#include "bit_cast.h"

namespace porter_dot {

// c, plus each lane of `a` times the matching byte of `b`, wrapping.
template <class Lane, class Byte>
PORTER_INLINE unsigned sum(unsigned a, unsigned b, unsigned c) {
  for (unsigned i = 0; i < 4 / sizeof(Lane); i++)
    c += Lane(a >> 8 * sizeof(Lane) * i) * Byte(b >> 8 * i);
  return c;
}

}  // namespace porter_dot

__device__ inline int porter_dp4a(int a, int b, int c) {
#if defined(__gfx906__) || defined(__gfx908__) || defined(__gfx90a__) || defined(__gfx942__) || \
    defined(__gfx950__) || defined(__gfx1030__)
  return __builtin_amdgcn_sdot4(a, b, c, false);
#elif defined(__GFX11__) || defined(__GFX12__)
  return __builtin_amdgcn_sudot4(true, a, true, b, c, false);
#else
  return porter_dot::sum<signed char, signed char>(a, b, c);
#endif
}

__device__ inline unsigned porter_dp4a(unsigned a, unsigned b, unsigned c) {
#if defined(__gfx906__) || defined(__gfx908__) || defined(__gfx90a__) || defined(__gfx942__) || \
    defined(__gfx950__) || defined(__gfx1030__) || defined(__GFX11__) || defined(__GFX12__)
  return __builtin_amdgcn_udot4(a, b, c, false);
#else
  return porter_dot::sum<unsigned char, unsigned char>(a, b, c);
#endif
}

#define PORTER_DP2A(name, shift, T, Half, Byte, Halves, Bytes)                \
  __device__ inline T name(T a, T b, T c) {                                   \
    return porter_dot::sum<Half, Byte>(a, b >> shift, c);                     \
  }                                                                           \
  __device__ inline T name(Halves a, Bytes b, T c) {                          \
    return name(porter_math::bit_cast<T>(a), porter_math::bit_cast<T>(b), c); \
  }
#define PORTER_DOTS(T, Half, Byte, Halves, Bytes)                                    \
  PORTER_DP2A(porter_dp2a_lo, 0, T, Half, Byte, Halves, Bytes)                       \
  PORTER_DP2A(porter_dp2a_hi, 16, T, Half, Byte, Halves, Bytes)                      \
  __device__ inline T porter_dp4a(Bytes a, Bytes b, T c) {                           \
    return porter_dp4a(porter_math::bit_cast<T>(a), porter_math::bit_cast<T>(b), c); \
  }
PORTER_DOTS(int, short, signed char, short2, char4)
PORTER_DOTS(unsigned, unsigned short, unsigned char, ushort2, uchar4)
#undef PORTER_DOTS
#undef PORTER_DP2A

#endif
#endif
