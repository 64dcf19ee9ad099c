/* SPDX-License-Identifier: MIT-0 */
// What wmma and mma.sync ask of a target's matrix cores, with the answer where it has none.
#ifndef PORTER_SUPPORT_MATRIX_TYPES_H
#define PORTER_SUPPORT_MATRIX_TYPES_H
#include "warp.h"
#ifdef PORTER_HAS_KERNELS

namespace porter_cores {

enum class Type { other, f16, bf16, tf32, s8, u8 };

// Integer sums wrap.
PORTER_WARP_INLINE int plus(int a, int b) { return int(unsigned(a) + unsigned(b)); }
PORTER_WARP_INLINE float plus(float a, float b) { return a + b; }

// Adds A times B to `sums`, or returns false. All are in NVIDIA's layout, as tiles of 8 lines:
//   words of A   [depth][down]
//   words of B   [across][depth]
//   sums         [across][down][2]
template <Type of_a, Type of_b, class = void>
struct Product {
  static constexpr bool exists = false;
  template <int down, int across, int depth, class Sum>
  static PORTER_WARP_INLINE bool add(Sum*, const void*, const void*) {
    return false;
  }
};

}  // namespace porter_cores

#endif
#endif
