/* SPDX-License-Identifier: MIT-0 */
// What translated PTX needs of the hardware.
#ifndef PORTER_SUPPORT_PTX_MACHINE_H
#define PORTER_SUPPORT_PTX_MACHINE_H
#ifdef __HIP__
#include <stdint.h>

#include "clocks.h"
#include "scoped_atomics.h"

#define PORTER_PTX __device__ inline __attribute__((always_inline))

__extension__ typedef unsigned __int128 porter_ptx_b128;

// An empty asm statement's purpose: the optimiser forgets what it knew about the value.
template <class T>
PORTER_PTX T porter_ptx_opaque(T value) {
#ifdef __HIP_DEVICE_COMPILE__
  __asm__ volatile("" : "+v"(value) : : "memory");
#endif
  return value;
}

PORTER_PTX void* porter_ptx_global(uint64_t address) {
  return (void*)(__attribute__((address_space(1))) void*)address;
}

PORTER_PTX uint32_t porter_ptx_smid() { return __smid(); }
PORTER_PTX uint64_t porter_ptx_clock() { return porter_clock64(); }
PORTER_PTX uint64_t porter_ptx_nanoseconds() { return porter_nanoseconds(); }

// A macro that is chosen by __CUDA_ARCH__ may put a trap in a host function too.
__host__ PORTER_PTX void porter_ptx_trap() { __builtin_trap(); }
PORTER_PTX void porter_ptx_brkpt() { __builtin_debugtrap(); }

PORTER_PTX void porter_ptx_barrier() { __syncthreads(); }
PORTER_PTX uint32_t porter_ptx_barrier_popc(bool vote) { return __syncthreads_count(vote); }
PORTER_PTX bool porter_ptx_barrier_and(bool vote) { return __syncthreads_and(vote); }
PORTER_PTX bool porter_ptx_barrier_or(bool vote) { return __syncthreads_or(vote); }

namespace porter_ptx_machine {

// The builtin takes neither its order nor its scope from a template's arguments.
#define PORTER_PTX_FENCE(wanted)                                                                   \
  if (order == wanted && scope == PORTER_SCOPE_BLOCK) __builtin_amdgcn_fence(wanted, "workgroup"); \
  if (order == wanted && scope == PORTER_SCOPE_DEVICE) __builtin_amdgcn_fence(wanted, "agent");    \
  if (order == wanted && scope == PORTER_SCOPE_SYSTEM) __builtin_amdgcn_fence(wanted, "");
template <int order, int scope>
PORTER_PTX void fence() {
  PORTER_PTX_FENCE(__ATOMIC_ACQUIRE)
  PORTER_PTX_FENCE(__ATOMIC_RELEASE)
  PORTER_PTX_FENCE(__ATOMIC_ACQ_REL)
  PORTER_PTX_FENCE(__ATOMIC_SEQ_CST)
}
#undef PORTER_PTX_FENCE

// A type of its own tells the compiler that no store of the program's can change the flag.
struct Cell {
  bool carry;
};

static PORTER_PTX bool& flag() {
  __shared__ Cell cells[1024];
  return cells[threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z)].carry;
}

template <class T>
PORTER_PTX T mul_hi64(T a, T b) { return T(porter_ptx_b128(a) * porter_ptx_b128(b) >> 64); }

// Each byte of `picks` is the number of a byte of the two words.
PORTER_PTX uint32_t pick_bytes(uint32_t high, uint32_t low, uint32_t picks) {
  return __builtin_amdgcn_perm(high, low, picks);
}

PORTER_PTX float exp2_ftz(float x) { return __builtin_amdgcn_exp2f(x); }
PORTER_PTX float log2_ftz(float x) { return __builtin_amdgcn_logf(x); }
PORTER_PTX float sqrt_ftz(float x) { return __builtin_amdgcn_sqrtf(x); }
PORTER_PTX float rcp_ftz(float x) { return __builtin_amdgcn_rcpf(x); }
PORTER_PTX float inverse_root(float x) { return ::rsqrtf(x); }
PORTER_PTX double inverse_root(double x) { return ::rsqrt(x); }

PORTER_PTX uint32_t add_with_carry(uint32_t a, uint32_t b, bool in, bool& out) {
  unsigned carry;
  const uint32_t result = __builtin_addc(a, b, in, &carry);
  return out = carry, result;
}
PORTER_PTX uint32_t subtract_with_borrow(uint32_t a, uint32_t b, bool in, bool& out) {
  unsigned borrow;
  const uint32_t result = __builtin_subc(a, b, in, &borrow);
  return out = borrow, result;
}

}  // namespace porter_ptx_machine

#endif
#endif
