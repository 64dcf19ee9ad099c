/* SPDX-License-Identifier: MIT-0 */
// Conversions to float and double with a stated rounding: __int2float_rz, __double2float_ru and
// kin.
#ifndef PORTER_SUPPORT_ROUNDED_CASTS_H
#define PORTER_SUPPORT_ROUNDED_CASTS_H
#include "bit_cast.h"
#ifdef PORTER_HAS_KERNELS

namespace porter_math {

template <class To, sycl::rounding_mode mode, class From>
PORTER_INLINE To rounded_cast(From x) {
  if constexpr (mode == sycl::rounding_mode::rte) {
    return To(x);
  } else if constexpr (std::is_floating_point_v<From>) {
    return sycl::vec<From, 1>(x).template convert<To, mode>()[0];
  } else {  // Intel's CPU runtime ignores the mode when it converts an integer
    const bool negative = std::is_signed_v<From> && static_cast<long long>(x) < 0;
    const unsigned long long size = negative ? 0ull - x : x;
    const int excess = 64 - int(sycl::clz(size)) - std::numeric_limits<To>::digits;
    const unsigned long long step = 1ull << (excess > 0 ? excess : 0);
    const bool away = mode == (negative ? sycl::rounding_mode::rtn : sycl::rounding_mode::rtp);
    const To rounded = To(size / step + (away && size % step)) * To(step);
    return negative ? -rounded : rounded;
  }
}

}  // namespace porter_math

#define PORTER_CAST(To, name, From, mode)                               \
  PORTER_INLINE To name(From x) {                                       \
    return porter_math::rounded_cast<To, sycl::rounding_mode::mode>(x); \
  }
#define PORTER_CASTS(To, word, From)                    \
  PORTER_CAST(To, porter_##word##2##To##_rn, From, rte) \
  PORTER_CAST(To, porter_##word##2##To##_rz, From, rtz) \
  PORTER_CAST(To, porter_##word##2##To##_ru, From, rtp) \
  PORTER_CAST(To, porter_##word##2##To##_rd, From, rtn)
PORTER_CASTS(float, double, double)
PORTER_CASTS(float, int, int)
PORTER_CASTS(float, uint, unsigned)
PORTER_CASTS(float, ll, long long)
PORTER_CASTS(float, ull, unsigned long long)
PORTER_CASTS(double, ll, long long)
PORTER_CASTS(double, ull, unsigned long long)
PORTER_CAST(double, porter_int2double_rn, int, rte)
PORTER_CAST(double, porter_uint2double_rn, unsigned, rte)
#undef PORTER_CASTS
#undef PORTER_CAST

#endif

#endif
