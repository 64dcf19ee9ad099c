/* SPDX-License-Identifier: MIT-0 */
// What translated PTX needs of the device.
#ifndef PORTER_SUPPORT_PTX_MACHINE_H
#define PORTER_SUPPORT_PTX_MACHINE_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS
#include "barriers.h"
#include "clocks.h"
#include "intrinsics.h"
#include "local_memory.h"
#include "scoped_atomics.h"

#define PORTER_PTX PORTER_INLINE

typedef uint64_t __attribute__((vector_size(16))) porter_ptx_b128;

// An empty asm statement's purpose: the optimiser forgets what it knew about the value.
template <class T>
PORTER_PTX T porter_ptx_opaque(T value) {
  const volatile T hidden = value;
  return hidden;
}

PORTER_PTX void* porter_ptx_global(uint64_t address) { return (void*)address; }

PORTER_PTX uint64_t porter_ptx_clock() { return porter_clock64(); }

PORTER_PTX void porter_ptx_trap() { porter_trap(); }
PORTER_PTX void porter_ptx_brkpt() { porter_trap(); }

PORTER_PTX void porter_ptx_barrier() { sycl::group_barrier(porter::this_item().get_group()); }
PORTER_PTX uint32_t porter_ptx_barrier_popc(bool vote) { return porter_syncthreads_count(vote); }
PORTER_PTX bool porter_ptx_barrier_and(bool vote) { return porter_syncthreads_and(vote); }
PORTER_PTX bool porter_ptx_barrier_or(bool vote) { return porter_syncthreads_or(vote); }

namespace porter_ptx_machine {

template <int order, int scope>
PORTER_PTX void fence() { porter_atomic::fence(order, scope); }

PORTER_PTX bool& flag() {
  return porter::local_memory<bool[1024],
                              struct Carry>()[porter::this_item().get_local_linear_id()];
}

// Not __builtin_addc, whose pair of results crashes the vectoriser of Intel's CPU runtime.
PORTER_PTX uint32_t add_with_carry(uint32_t a, uint32_t b, bool in, bool& out) {
  const uint64_t wide = uint64_t(a) + b + in;
  return out = wide >> 32, uint32_t(wide);
}
PORTER_PTX uint32_t subtract_with_borrow(uint32_t a, uint32_t b, bool in, bool& out) {
  const uint64_t wide = uint64_t(a) - b - in;
  return out = wide >> 63, uint32_t(wide);
}

template <class T>
PORTER_PTX T mul_hi64(T a, T b) { return sycl::mul_hi(a, b); }

// Each byte of `picks` is the number of a byte of the two words.
PORTER_PTX uint32_t pick_bytes(uint32_t high, uint32_t low, uint32_t picks) {
  picks |= picks >> 4;
  return porter_byte_perm(low, high, (picks & 0xff) | (picks >> 8 & 0xff00));
}

// Their callers flush subnormals.
PORTER_PTX float exp2_ftz(float x) { return sycl::exp2(x); }
PORTER_PTX float log2_ftz(float x) { return sycl::log2(x); }
PORTER_PTX float sqrt_ftz(float x) { return sycl::sqrt(x); }
PORTER_PTX float rcp_ftz(float x) { return 1 / x; }
template <class T>
PORTER_PTX T inverse_root(T x) { return sycl::rsqrt(x); }

}  // namespace porter_ptx_machine

#endif
#endif
