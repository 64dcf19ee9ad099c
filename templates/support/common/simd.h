/* SPDX-License-Identifier: MIT-0 */
// CUDA's SIMD video intrinsics, which treat a 32-bit word as four bytes or two halves, and the
// dynamic programming intrinsics (__vimax3_s32 and its kin).
#ifndef PORTER_SUPPORT_SIMD_H
#define PORTER_SUPPORT_SIMD_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS
#include "bit_cast.h"

namespace porter_simd {

template <class Lane>
PORTER_INLINE int lane(unsigned word, unsigned index) {
  return Lane(word >> 8 * sizeof(Lane) * index);
}

template <class Lane>
PORTER_INLINE unsigned placed(int value, unsigned index) {
  return (unsigned(value) & ((1u << 8 * sizeof(Lane)) - 1)) << 8 * sizeof(Lane) * index;
}

template <class T>
PORTER_INLINE T least(T a, T b) { return a < b ? a : b; }
template <class T>
PORTER_INLINE T most(T a, T b) { return a > b ? a : b; }

template <class Lane>
PORTER_INLINE int clamped(int value) {
  const int count = 1 << 8 * sizeof(Lane), lowest = Lane(-1) < 0 ? -count / 2 : 0;
  return least(most(value, lowest), lowest + count - 1);
}

}  // namespace porter_simd

// The sum of `term` over the lanes a and b of two words.
#define PORTER_SUM(name, Type, term)                    \
  PORTER_INLINE unsigned name(unsigned x, unsigned y) { \
    using namespace porter_simd;                        \
    typedef Type Lane;                                  \
    unsigned sum = 0;                                   \
    for (unsigned i = 0; i < 4 / sizeof(Lane); i++) {   \
      int a = lane<Lane>(x, i), b = lane<Lane>(y, i);   \
      sum += term;                                      \
    }                                                   \
    return sum;                                         \
  }
#define PORTER_EACH(name, Type, result) PORTER_SUM(name, Type, placed<Lane>(result, i))

#define PORTER_COMPARE(name, Type, op)         \
  PORTER_EACH(porter_vset##name, Type, a op b) \
  PORTER_EACH(porter_vcmp##name, Type, -(a op b))

// What exists for signed (s) and unsigned (u) lanes alike. Averages round halves away from zero.
#define PORTER_BY_SIGN(s, n, Type)                                   \
  PORTER_EACH(porter_vavg##s##n, Type, (a + b + (a + b >= 0)) >> 1)  \
  PORTER_EACH(porter_vmin##s##n, Type, least(a, b))                  \
  PORTER_EACH(porter_vmax##s##n, Type, most(a, b))                   \
  PORTER_EACH(porter_vabsdiff##s##n, Type, most(a, b) - least(a, b)) \
  PORTER_SUM(porter_vsad##s##n, Type, most(a, b) - least(a, b))      \
  PORTER_COMPARE(lt##s##n, Type, <)                                  \
  PORTER_COMPARE(le##s##n, Type, <=)                                 \
  PORTER_COMPARE(gt##s##n, Type, >)                                  \
  PORTER_COMPARE(ge##s##n, Type, >=)

#define PORTER_VIDEO(n, Signed, Unsigned)                                                 \
  PORTER_BY_SIGN(s, n, Signed)                                                            \
  PORTER_BY_SIGN(u, n, Unsigned)                                                          \
  PORTER_COMPARE(eq##n, Unsigned, ==)                                                     \
  PORTER_COMPARE(ne##n, Unsigned, !=)                                                     \
  PORTER_EACH(porter_vadd##n, Unsigned, a + b)                                            \
  PORTER_EACH(porter_vsub##n, Unsigned, a - b)                                            \
  PORTER_EACH(porter_vhaddu##n, Unsigned, (a + b) >> 1)                                   \
  PORTER_EACH(porter_vaddss##n, Signed, clamped<Lane>(a + b))                             \
  PORTER_EACH(porter_vsubss##n, Signed, clamped<Lane>(a - b))                             \
  PORTER_EACH(porter_vaddus##n, Unsigned, clamped<Lane>(a + b))                           \
  PORTER_EACH(porter_vsubus##n, Unsigned, clamped<Lane>(a - b))                           \
  PORTER_INLINE unsigned porter_vneg##n(unsigned x) { return porter_vsub##n(0, x); }      \
  PORTER_INLINE unsigned porter_vnegss##n(unsigned x) { return porter_vsubss##n(0, x); }  \
  PORTER_INLINE unsigned porter_vabs##n(unsigned x) { return porter_vabsdiffs##n(x, 0); } \
  PORTER_INLINE unsigned porter_vabsss##n(unsigned x) {                                   \
    return porter_vmaxs##n(x, porter_vnegss##n(x));                                       \
  }

PORTER_VIDEO(4, signed char, unsigned char)
PORTER_VIDEO(2, short, unsigned short)

// `pick` is the minimum or maximum of two words, and `add` their wrapping sum.
#define PORTER_THREE(which, type, T, pick, add)                                             \
  PORTER_INLINE T porter_vi##which##3_##type(T a, T b, T c) { return pick(pick(a, b), c); } \
  PORTER_INLINE T porter_viadd##which##_##type(T a, T b, T c) { return pick(T(add), c); }

#define PORTER_RELU(which, type, T, pick, most)                                              \
  PORTER_INLINE T porter_vi##which##_##type##_relu(T a, T b) { return most(pick(a, b), 0); } \
  PORTER_INLINE T porter_vi##which##3_##type##_relu(T a, T b, T c) {                         \
    return most(porter_vi##which##3_##type(a, b, c), 0);                                     \
  }                                                                                          \
  PORTER_INLINE T porter_viadd##which##_##type##_relu(T a, T b, T c) {                       \
    return most(porter_viadd##which##_##type(a, b, c), 0);                                   \
  }

#define PORTER_WORD(which, type, T, pick)                                \
  PORTER_THREE(which, type, T, pick, unsigned(a) + unsigned(b))          \
  PORTER_INLINE T porter_vib##which##_##type(T a, T b, bool* is_first) { \
    *is_first = pick(a, b) == a;                                         \
    return pick(a, b);                                                   \
  }

#define PORTER_HALVES(which, type, pick)                                                         \
  PORTER_THREE(which, type, unsigned, pick, porter_vadd2(a, b))                                  \
  PORTER_INLINE unsigned porter_vib##which##_##type(unsigned a, unsigned b, bool* high_is_first, \
                                                    bool* low_is_first) {                        \
    unsigned picked = pick(a, b);                                                                \
    *high_is_first = (picked ^ a) >> 16 == 0, *low_is_first = (picked ^ a) << 16 == 0;           \
    return picked;                                                                               \
  }

#define PORTER_EXTREME(which, pick)                     \
  PORTER_WORD(which, s32, int, pick)                    \
  PORTER_WORD(which, u32, unsigned, pick)               \
  PORTER_HALVES(which, s16x2, porter_v##which##s2)      \
  PORTER_HALVES(which, u16x2, porter_v##which##u2)      \
  PORTER_RELU(which, s32, int, pick, porter_simd::most) \
  PORTER_RELU(which, s16x2, unsigned, porter_v##which##s2, porter_vmaxs2)

PORTER_EXTREME(min, porter_simd::least)
PORTER_EXTREME(max, porter_simd::most)

#undef PORTER_EXTREME
#undef PORTER_HALVES
#undef PORTER_WORD
#undef PORTER_RELU
#undef PORTER_THREE
#undef PORTER_VIDEO
#undef PORTER_BY_SIGN
#undef PORTER_COMPARE
#undef PORTER_EACH
#undef PORTER_SUM

#endif
#endif
