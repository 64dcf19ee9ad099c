/* SPDX-License-Identifier: MIT-0 */
// PTX's video instructions. A selector is the text after an operand's dot, such as "b2" or "h10".
#ifndef PORTER_SUPPORT_PTX_VIDEO_H
#define PORTER_SUPPORT_PTX_VIDEO_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS
#include "ptx_integer.h"

template <class T>
PORTER_PTX int64_t porter_ptx_part(T word, const char* selector) {
  if (!*selector) return word;
  const int bits = *selector == 'b' ? 8 : 16;
  return porter_ptx_bfe(word, bits * (selector[1] - '0'), bits);
}

#define PORTER_PTX_OPERATION(name, result)                                   \
  struct porter_ptx_##name {                                                 \
    template <class T>                                                       \
    PORTER_PTX T operator()(T a, T b) const { return result; }               \
  };
PORTER_PTX_OPERATION(vadd, a + b)
PORTER_PTX_OPERATION(vsub, a - b)
PORTER_PTX_OPERATION(vavrg, (a + b + (a + b >= 0)) >> 1)
PORTER_PTX_OPERATION(vabsdiff, a < b ? b - a : a - b)
PORTER_PTX_OPERATION(vmin, a < b ? a : b)
PORTER_PTX_OPERATION(vmax, a > b ? a : b)
PORTER_PTX_OPERATION(veq, a == b)
PORTER_PTX_OPERATION(vne, a != b)
PORTER_PTX_OPERATION(vlt, a < b)
PORTER_PTX_OPERATION(vle, a <= b)
PORTER_PTX_OPERATION(vgt, a > b)
PORTER_PTX_OPERATION(vge, a >= b)
#undef PORTER_PTX_OPERATION

template <class Operation, int lanes, class D, class A, class B, unsigned flags>
PORTER_PTX uint32_t porter_ptx_simd(const char* mask, uint32_t a, const char* a_selector,
                                    uint32_t b, const char* b_selector, uint32_t c) {
  const int bits = 32 / lanes;
#pragma unroll
  for (int lane = 0; lane < lanes; lane++) {
    const int from_a = *a_selector ? a_selector[lanes - lane] - '0' : lane;
    const int from_b = *b_selector ? b_selector[lanes - lane] - '0' : lanes + lane;
    const int x = porter_ptx_bfe(A(from_a < lanes ? a : b), from_a % lanes * bits, bits);
    const int y = porter_ptx_bfe(B(from_b < lanes ? a : b), from_b % lanes * bits, bits);
    int value = Operation()(x, y);
    if (flags & porter_ptx_sat) value = porter_ptx_clamp<D, bits>(value);
    bool selected = !*mask;
    for (const char* digit = mask; *digit; digit++) selected |= *digit == '0' + lane;
    if (selected)
      c = flags & porter_ptx_add ? c + value
                                 : porter_ptx_bfi<uint32_t>(value, c, lane * bits, bits);
  }
  return c;
}

#endif
#endif
