/* SPDX-License-Identifier: MIT-0 */
// Small intrinsics that HIP lacks, or declares with another type or another result.
#ifndef PORTER_SUPPORT_INTRINSICS_H
#define PORTER_SUPPORT_INTRINSICS_H
#ifdef __HIP__
#include <hip/hip_runtime.h>

#include "overloads.h"

// HIP's counts are unsigned and its __umul24 is signed, which changes the expressions around them.
__device__ inline int porter_popc(unsigned x) { return __builtin_popcount(x); }
__device__ inline int porter_popcll(unsigned long long x) { return __builtin_popcountll(x); }
__device__ inline unsigned porter_umul24(unsigned a, unsigned b) { return __umul24(a, b); }

// HIP has two overloads of each, so a call with a uint64_t or a size_t is ambiguous.
__device__ inline int porter_ffs(int x) { return __ffs(x); }
__device__ inline int porter_ffsll(long long x) { return __ffsll(x); }

// The one type for which HIP has no __ldg.
__device__ inline ushort4 __ldg(const ushort4* from) PORTER_OVER_HIP { return *from; }

// HIP declares its functions of halves in the unnamed namespace. For a program's code in there, they
// would hide these namesakes, whose built-in arguments lead no lookup back to the global namespace.
namespace {
using ::__hadd;
using ::__ldg;
}  // namespace

// NaN gives 0.
__device__ inline float porter_saturatef(float x) { return x > 1 ? 1.0f : x > 0 ? x : 0.0f; }

// CUDA promises a pause of at most about twice the time asked for, and at most a millisecond.
__device__ inline void porter_nanosleep(unsigned nanoseconds) {
  const unsigned step = 64, longest = 1000000;  // two units of s_sleep are 128 cycles
  for (unsigned left = nanoseconds < longest ? nanoseconds : longest; left >= step; left -= step)
    __builtin_amdgcn_s_sleep(2);
}

#endif
#endif
