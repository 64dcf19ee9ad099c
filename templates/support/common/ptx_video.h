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

// Saturate, then either combine with `c` or merge into it.
template <class T, unsigned flags>
PORTER_PTX uint32_t porter_ptx_video(int64_t value, const char* selector, T c = 0) {
  const int bits = !*selector ? 32 : *selector == 'b' ? 8 : 16;
  if (flags & porter_ptx_sat)
    value = bits == 8    ? porter_ptx_clamp<T, 8>(value)
            : bits == 16 ? porter_ptx_clamp<T, 16>(value)
                         : porter_ptx_clamp<T>(value);
  if (flags & porter_ptx_add) value += c;
  if (flags & porter_ptx_min) value = value < c ? value : c;
  if (flags & porter_ptx_max) value = value > c ? value : c;
  if (!*selector) return uint32_t(value);
  return porter_ptx_bfi<uint32_t>(uint32_t(value), c, bits * (selector[1] - '0'), bits);
}

// The sum is signed if A or B is.
template <class A, class B, bool saturate>
PORTER_PTX uint32_t porter_ptx_vmad(int64_t a, int64_t b, uint32_t c, int plus, int shift) {
  const bool is_signed = porter_ptx_integer::is_signed<A>() || porter_ptx_integer::is_signed<B>();
  const int64_t lowest = is_signed ? INT32_MIN : 0, highest = lowest + int64_t(UINT32_MAX);
  const int64_t addend = is_signed ? int64_t(int32_t(c)) : int64_t(c);
  // The sum may need 65 bits, so it is made in two parts.
  const int64_t low = a * (b & 0xffff) + addend + plus, top = a * (b >> 16) + (low >> 16);
  const int64_t high = saturate ? porter_ptx_clamp<int64_t, 40>(top) : top;
  const int64_t value = int64_t(uint64_t(high) << 16 | (low & 0xffff)) >> shift;
  return uint32_t(!saturate ? value : value < lowest ? lowest : value > highest ? highest : value);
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
