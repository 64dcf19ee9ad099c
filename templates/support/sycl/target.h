/* SPDX-License-Identifier: MIT-0 */
// How SYCL spells what the headers that are shared with other targets need.
#ifndef PORTER_SUPPORT_TARGET_H
#define PORTER_SUPPORT_TARGET_H
#if defined(__cplusplus) && __has_include(<sycl/sycl.hpp>)
#include <math.h>
#include <sycl/sycl.hpp>

#define PORTER_HAS_KERNELS
#define PORTER_MAY_LACK_DOUBLES
#define PORTER_ON_DEVICE
#define PORTER_ANYWHERE
#define PORTER_INLINE inline __attribute__((always_inline))

// First in a block: each operation in it is rounded on its own, as it is written.
#define PORTER_UNFUSED _Pragma("clang fp contract(off) reassociate(off) reciprocal(off)")

#endif
#endif
