/* SPDX-License-Identifier: MIT-0 */
// What all translated PTX needs: registers, vectors of them, and the names of modifiers.
#ifndef PORTER_SUPPORT_PTX_H
#define PORTER_SUPPORT_PTX_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS
#include <stdint.h>

#include "bit_cast.h"
#include "ptx_machine.h"

// A guarded load may leave a register unset, which is harmless until the value is used.
#define PORTER_PTX_MAYBE_UNSET __attribute__((maybe_undef))

enum porter_ptx_modifier : unsigned {
  porter_ptx_rn = 1 << 0,
  porter_ptx_rz = 1 << 1,
  porter_ptx_rm = 1 << 2,
  porter_ptx_rp = 1 << 3,
  porter_ptx_rna = 1 << 4,
  porter_ptx_rni = 1 << 5,
  porter_ptx_rzi = 1 << 6,
  porter_ptx_rmi = 1 << 7,
  porter_ptx_rpi = 1 << 8,
  porter_ptx_ftz = 1 << 9,
  porter_ptx_sat = 1 << 10,
  porter_ptx_satfinite = 1 << 11,
  porter_ptx_relu = 1 << 12,
  porter_ptx_nan = 1 << 13,
  porter_ptx_xorsign = 1 << 14,
  porter_ptx_abs = 1 << 15,
  porter_ptx_add = 1 << 16,
  porter_ptx_min = 1 << 17,
  porter_ptx_max = 1 << 18,
};

template <class To, class From>
PORTER_PTX To porter_ptx_as(PORTER_PTX_MAYBE_UNSET From bits) {
  return porter_math::bit_cast<To>(bits);
}

// The value of a 64-bit register, for an output that may be an integer or a pointer.
struct porter_ptx_word {
  uint64_t bits;
  PORTER_PTX explicit porter_ptx_word(PORTER_PTX_MAYBE_UNSET uint64_t value) : bits(value) {}
  template <class T>
  PORTER_PTX operator T() const { return (T)bits; }
};

template <class T, int count>
struct porter_ptx_vector {
  T at[count];
  PORTER_PTX T operator[](int index) const { return at[index]; }
};

template <class T, class... Rest>
PORTER_PTX porter_ptx_vector<T, 1 + sizeof...(Rest)> porter_ptx_vec(
    PORTER_PTX_MAYBE_UNSET T first, PORTER_PTX_MAYBE_UNSET Rest... rest) {
  return {{first, T(rest)...}};
}

template <class Part, int count, class Whole>
PORTER_PTX porter_ptx_vector<Part, count> porter_ptx_split(Whole whole) {
  return porter_ptx_as<porter_ptx_vector<Part, count>>(whole);
}

// The value nearest to `x` in an integer of `bits` bits, with the signedness of `To`.
template <class To, int bits = 8 * sizeof(To), class From>
PORTER_PTX To porter_ptx_clamp(From x) {
  const bool is_signed = To(-1) < To(1);
  const uint64_t highest = ~uint64_t(0) >> (64 - bits + is_signed);
  const int64_t lowest = is_signed ? -int64_t(highest) - 1 : 0;
  if (x < From(1)) return int64_t(x) < lowest ? To(lowest) : To(x);
  return uint64_t(x) > highest ? To(highest) : To(x);
}

// For a statement whose PTX depends on macros: whether two texts differ at most in spaces.
#define PORTER_PTX_TEXT(...) PORTER_PTX_QUOTE(__VA_ARGS__)
#define PORTER_PTX_QUOTE(...) #__VA_ARGS__
PORTER_ANYWHERE constexpr bool porter_ptx_same(const char* a, const char* b) {
  return *a == ' '   ? porter_ptx_same(a + 1, b)
         : *b == ' ' ? porter_ptx_same(a, b + 1)
                     : *a == *b && (!*a || porter_ptx_same(a + 1, b + 1));
}
template <bool known>
struct porter_ptx_constant {
  enum : bool { value = known };
};
#define PORTER_PTX_IS(a, b) bool(porter_ptx_constant<porter_ptx_same(a, b)>::value)

#endif
#endif
