/* SPDX-License-Identifier: MIT-0 */
// Three 32-bit extents or indices, with the fastest-varying one first.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_DIM3_H)
#define PORTER_DIM3_H

#include "item.h"

namespace porter {

struct dim3 {
  template <class Vector>
  using if_three_unsigned =
      std::enable_if_t<std::is_same_v<decltype(Vector::z), unsigned> && sizeof(Vector) == 12, int>;

  unsigned x, y, z;

  constexpr dim3(unsigned x_ = 1, unsigned y_ = 1, unsigned z_ = 1) : x(x_), y(y_), z(z_) {}
  template <class Vector, if_three_unsigned<Vector> = 0>
  constexpr dim3(Vector from) : x(from.x), y(from.y), z(from.z) {}
  template <class Vector, if_three_unsigned<Vector> = 0>
  constexpr operator Vector() const { return {x, y, z}; }
};

// From a sycl::id<3> or sycl::range<3>.
template <class Index>
dim3 to_dim3(Index index) { return {unsigned(index[2]), unsigned(index[1]), unsigned(index[0])}; }

}  // namespace porter

#endif
