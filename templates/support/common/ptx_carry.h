/* SPDX-License-Identifier: MIT-0 */
// PTX's carry flag, and the arithmetic that uses it.
//
// The flag is state of a thread that outlives a statement, a macro and an inlined function, so it
// has a cell in shared memory. Once a chain is inlined, the compiler keeps the flag in a register.
// As on NVIDIA's hardware, a subtraction leaves the flag set when it did not borrow.
#ifndef PORTER_SUPPORT_PTX_CARRY_H
#define PORTER_SUPPORT_PTX_CARRY_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS
#include "ptx_integer.h"

namespace porter_ptx_carry {

using porter_ptx_machine::flag;

static PORTER_PTX uint32_t sum(uint32_t a, uint32_t b, bool carry) {
  return porter_ptx_machine::add_with_carry(a, b, carry, flag());
}
static PORTER_PTX uint64_t sum(uint64_t a, uint64_t b, bool carry) {
  const uint32_t low = sum(uint32_t(a), uint32_t(b), carry);
  return uint64_t(sum(uint32_t(a >> 32), uint32_t(b >> 32), flag())) << 32 | low;
}

static PORTER_PTX uint32_t difference(uint32_t a, uint32_t b, bool borrow) {
  bool out;
  const uint32_t result = porter_ptx_machine::subtract_with_borrow(a, b, borrow, out);
  flag() = !out;
  return result;
}
static PORTER_PTX uint64_t difference(uint64_t a, uint64_t b, bool borrow) {
  const uint32_t low = difference(uint32_t(a), uint32_t(b), borrow);
  return uint64_t(difference(uint32_t(a >> 32), uint32_t(b >> 32), !flag())) << 32 | low;
}

}  // namespace porter_ptx_carry

#define PORTER_PTX_CARRY(name, result)                   \
  template <class T>                                     \
  static PORTER_PTX T porter_ptx_##name(T a, T b) {      \
    return result;                                       \
  }
PORTER_PTX_CARRY(add_cc, porter_ptx_carry::sum(a, b, false))
PORTER_PTX_CARRY(addc_cc, porter_ptx_carry::sum(a, b, porter_ptx_carry::flag()))
PORTER_PTX_CARRY(addc, a + b + porter_ptx_carry::flag())
PORTER_PTX_CARRY(sub_cc, porter_ptx_carry::difference(a, b, false))
PORTER_PTX_CARRY(subc_cc, porter_ptx_carry::difference(a, b, !porter_ptx_carry::flag()))
PORTER_PTX_CARRY(subc, a - b - !porter_ptx_carry::flag())
#undef PORTER_PTX_CARRY

#endif
#endif
