/* SPDX-License-Identifier: MIT-0 */
// How HIP spells what the headers that are shared with other targets need.
#ifndef PORTER_SUPPORT_TARGET_H
#define PORTER_SUPPORT_TARGET_H
#ifdef __HIP__
#include <hip/hip_runtime.h>

#define PORTER_HAS_KERNELS
#define PORTER_ON_DEVICE __device__
#define PORTER_ANYWHERE __host__ __device__
#define PORTER_INLINE __host__ __device__ inline __attribute__((always_inline))

// First in a block: each operation in it is rounded on its own, as it is written.
#define PORTER_UNFUSED _Pragma("clang fp contract(off) reassociate(off)")

#if defined(__gfx906__) || defined(__gfx908__) || defined(__gfx90a__) || defined(__gfx942__) || \
    defined(__gfx950__) || defined(__gfx1030__)
#define PORTER_SIGNED_DOT4(a, b, c) __builtin_amdgcn_sdot4(a, b, c, false)
#elif defined(__GFX11__) || defined(__GFX12__)
#define PORTER_SIGNED_DOT4(a, b, c) __builtin_amdgcn_sudot4(true, a, true, b, c, false)
#endif
#ifdef PORTER_SIGNED_DOT4
#define PORTER_UNSIGNED_DOT4(a, b, c) __builtin_amdgcn_udot4(a, b, c, false)
#endif

// Where the GPU's fp8 is CUDA's. The low byte of the first two is a float, rounded to nearest even.
#if defined(__gfx950__) || defined(__gfx1200__) || defined(__gfx1201__)
#define PORTER_TO_E4M3(x) __builtin_amdgcn_cvt_pk_fp8_f32(x, x, 0, false)
#define PORTER_TO_E5M2(x) __builtin_amdgcn_cvt_pk_bf8_f32(x, x, 0, false)
#define PORTER_FROM_E4M3(bits) __builtin_amdgcn_cvt_f32_fp8(bits, 0)
#define PORTER_CLAMP(x, low, high) __builtin_amdgcn_fmed3f(x, low, high)
#endif

#endif
#endif
