/* SPDX-License-Identifier: MIT-0 */
// PTX's integer and bit instructions, which are defined for every operand where C++'s are not.
#ifndef PORTER_SUPPORT_PTX_INTEGER_H
#define PORTER_SUPPORT_PTX_INTEGER_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS
#include "ptx.h"

namespace porter_ptx_integer {

template <class T>
PORTER_ANYWHERE constexpr unsigned width() { return 8 * sizeof(T); }
template <class T>
PORTER_ANYWHERE constexpr bool is_signed() { return T(-1) < T(1); }

PORTER_PTX uint64_t low_bits(unsigned count) {
  return count < 64 ? (uint64_t(1) << count) - 1 : ~uint64_t(0);
}

}  // namespace porter_ptx_integer

template <class T>
PORTER_PTX T porter_ptx_mul_hi(T a, T b) {
  using namespace porter_ptx_integer;
  // Extension to twice the width gives the right bits for both signs.
  return sizeof(T) == 8 ? porter_ptx_machine::mul_hi64(a, b)
                        : T(uint64_t(a) * uint64_t(b) >> width<T>() % 64);
}

// The 48-bit product of the low 24 bits.
template <class T>
PORTER_PTX int64_t porter_ptx_mul24(T a, T b) {
  return int64_t(T(uint32_t(a) << 8) >> 8) * (T(uint32_t(b) << 8) >> 8);
}

template <class T>
PORTER_PTX T porter_ptx_least(T a, T b) { return a < b ? a : b; }
template <class T>
PORTER_PTX T porter_ptx_greatest(T a, T b) { return a > b ? a : b; }
template <class T>
PORTER_PTX T porter_ptx_distance(T a, T b) {
  return T(a < b ? uint64_t(b) - uint64_t(a) : uint64_t(a) - uint64_t(b));
}

// PTX leaves the value of a division by zero open, but the program goes on.
template <class T>
PORTER_PTX T porter_ptx_div(T a, T b) {
  if (porter_ptx_integer::is_signed<T>() && b == T(-1)) return T(0 - uint64_t(a));
  return b ? T(a / b) : T(-1);
}
template <class T>
PORTER_PTX T porter_ptx_rem(T a, T b) {
  return T(uint64_t(a) - uint64_t(porter_ptx_div(a, b)) * uint64_t(b));
}

// add, min or max on each 16-bit half.
template <class Half, unsigned flags>
PORTER_PTX uint32_t porter_ptx_halves(uint32_t a, uint32_t b) {
  uint32_t result = 0;
  for (int shift = 0; shift < 32; shift += 16) {
    const int x = Half(a >> shift), y = Half(b >> shift);
    const int value = flags & porter_ptx_add ? x + y : (x < y) == !(flags & porter_ptx_max) ? x : y;
    result |= uint32_t(uint16_t(flags & porter_ptx_relu && value < 0 ? 0 : value)) << shift;
  }
  return result;
}

template <class T>
PORTER_PTX T porter_ptx_shl(T a, uint32_t count) {
  return count < porter_ptx_integer::width<T>() ? T(a << count) : T(0);
}
template <class T>
PORTER_PTX T porter_ptx_shr(T a, uint32_t count) {
  const unsigned last = porter_ptx_integer::width<T>() - 1;
  return count <= last ? T(a >> count) : T(a >> last >> 1);
}

// What the .clamp and .wrap modes make of a bit count.
PORTER_PTX uint32_t porter_ptx_count_clamp(uint32_t count) { return count < 32 ? count : 32; }
PORTER_PTX uint32_t porter_ptx_count_wrap(uint32_t count) { return count & 31; }

PORTER_PTX uint32_t porter_ptx_shf_l(uint32_t low, uint32_t high, uint32_t count) {
  return count == 32 ? low : count ? high << count | low >> (32 - count) : high;
}
PORTER_PTX uint32_t porter_ptx_shf_r(uint32_t low, uint32_t high, uint32_t count) {
  return count == 32 ? high : count ? high << (32 - count) | low >> count : low;
}

PORTER_PTX uint32_t porter_ptx_popc(uint64_t a) { return __builtin_popcountll(a); }
PORTER_PTX uint32_t porter_ptx_clz(uint32_t a) { return a ? __builtin_clz(a) : 32; }
PORTER_PTX uint32_t porter_ptx_clz(uint64_t a) { return a ? __builtin_clzll(a) : 64; }
PORTER_PTX uint32_t porter_ptx_brev(uint32_t a) { return __builtin_bitreverse32(a); }
PORTER_PTX uint64_t porter_ptx_brev(uint64_t a) { return __builtin_bitreverse64(a); }

template <bool as_shift, class T>
PORTER_PTX uint32_t porter_ptx_bfind(T a) {
  const uint64_t bits = a < T(1) && a ? ~uint64_t(a) : uint64_t(a);
  if (!bits) return 0xffffffffu;
  const uint32_t position = 63 - porter_ptx_clz(bits);
  return as_shift ? porter_ptx_integer::width<T>() - 1 - position : position;
}

PORTER_PTX uint32_t porter_ptx_fns(uint32_t mask, uint32_t base, int32_t offset) {
  const int step = offset < 0 ? -1 : 1;
  if (offset == 0) return base < 32 && mask >> base & 1 ? base : 0xffffffffu;
  for (uint32_t position = base; position < 32; position += step)
    if (mask >> position & 1 && (offset -= step) == 0) return position;
  return 0xffffffffu;
}

template <class T>
PORTER_PTX T porter_ptx_bfe(T a, uint32_t position, uint32_t length) {
  using namespace porter_ptx_integer;
  const T field = porter_ptx_shr(a, position & 255);
  if ((length &= 255) >= width<T>()) return field;
  const T mask = T(low_bits(length));
  return is_signed<T>() && length && field >> (length - 1) & 1 ? field | ~mask : field & mask;
}

template <class T>
PORTER_PTX T porter_ptx_bfi(T field, T into, uint32_t position, uint32_t length) {
  const T mask = porter_ptx_shl(T(porter_ptx_integer::low_bits(length & 255)), position & 255);
  return (into & ~mask) | (porter_ptx_shl(field, position & 255) & mask);
}

template <uint32_t table>
PORTER_PTX uint32_t porter_ptx_lop3(uint32_t a, uint32_t b, uint32_t c) {
  uint32_t result = 0;
#pragma unroll
  for (int row = 0; row < 8; row++)
    if (table >> row & 1) result |= (row & 4 ? a : ~a) & (row & 2 ? b : ~b) & (row & 1 ? c : ~c);
  return result;
}

PORTER_PTX uint32_t porter_ptx_prmt(uint32_t low, uint32_t high, uint32_t nibbles) {
  const uint32_t spread =
      (nibbles & 15) | (nibbles & 0xf0) << 4 | (nibbles & 0xf00) << 8 | (nibbles & 0xf000) << 12;
  const uint32_t bytes = porter_ptx_machine::pick_bytes(high, low, spread & 0x07070707);
  const uint32_t signs = (bytes >> 7 & 0x01010101) * 255, wanted = (spread >> 3 & 0x01010101) * 255;
  return (bytes & ~wanted) | (signs & wanted);
}

// c, plus each lane of `a` times the matching byte of `b`. The signs are those of A and B.
template <int lanes, class A, class B>
PORTER_PTX uint32_t porter_ptx_dot(A a, B b, uint32_t c) {
  const int bits = 32 / lanes;
  for (int i = 0; i < lanes; i++)
    c += uint32_t(porter_ptx_bfe(a, bits * i, bits)) * uint32_t(porter_ptx_bfe(b, 8 * i, 8));
  return c;
}

template <class Sign, int bits>
PORTER_PTX uint32_t porter_ptx_pack_saturated(int32_t high, int32_t low, uint32_t above = 0) {
  const uint32_t mask = (1u << bits) - 1;
  return porter_ptx_shl(above, 2 * bits) | (porter_ptx_clamp<Sign, bits>(high) & mask) << bits |
         (porter_ptx_clamp<Sign, bits>(low) & mask);
}

#endif
#endif
