/* SPDX-License-Identifier: MIT-0 */
/* Two results that NVIDIA's GPUs define and C++ does not. On the host nothing changes.

     v << porter_count(n)          A count of the whole width or more shifts every bit out.
     porter_saturate<Int>(real)    A value out of range becomes the nearest one that 32 or 64 bits
                                   hold, and a narrower Int gets the low bits of that. */
#ifndef PORTER_SUPPORT_ARITHMETIC_H
#define PORTER_SUPPORT_ARITHMETIC_H

#if defined(__HIP_DEVICE_COMPILE__) || defined(__SYCL_DEVICE_ONLY__)
#define PORTER_AS_NVIDIA true
#else
#define PORTER_AS_NVIDIA false
#endif
#if defined(__HIP__) || defined(__CUDACC__)
#define PORTER_EXACT __attribute__((host, device, always_inline)) constexpr
#else
#define PORTER_EXACT constexpr
#endif

#ifdef __cplusplus
extern "C++" {
#include <type_traits>

namespace porter_arithmetic {

struct Count {
  unsigned bits;
  template <class Value>
  PORTER_EXACT bool empties() const { return PORTER_AS_NVIDIA && bits >= 8 * sizeof(Value); }
};

template <class Value>
PORTER_EXACT auto operator<<(Value value, Count by) -> decltype(value << 0) {
  return by.empties<decltype(value << 0)>() ? 0 : value << by.bits;
}
template <class Value>
PORTER_EXACT auto operator>>(Value value, Count by) -> decltype(value >> 0) {
  return by.empties<decltype(value >> 0)>() ? value >> (8 * sizeof(value >> 0) - 1) >> 1
                                            : value >> by.bits;
}
template <class Value>
PORTER_EXACT Value &operator<<=(Value &value, Count by) { return (void)(value = value << by), value; }
template <class Value>
PORTER_EXACT Value &operator>>=(Value &value, Count by) { return (void)(value = value >> by), value; }

// NaN gives 0, or only the top bit where either type has 64 bits.
template <class Int, class Real, Int top = Int(1ull << (8 * sizeof(Int) - 1)),
          Int lowest = (std::is_signed<Int>::value ? top : 0)>
PORTER_EXACT Int clamped(Real real) {
  return real != real                ? (sizeof(Int) == 8 || sizeof(Real) == 8 ? top : 0)
         : real <= Real(lowest)      ? lowest
         : real >= Real(Int(~lowest)) ? Int(~lowest)
                                     : Int(real);
}

template <class To, class From>
using Saturates = std::integral_constant<bool, std::is_floating_point<From>::value &&
    std::is_integral<To>::value && !std::is_same<To, bool>::value && sizeof(To) <= 8>;

template <class To, class From>
PORTER_EXACT To converted(From value, std::false_type) { return To(value); }
template <class To, class From>
PORTER_EXACT To converted(From real, std::true_type) {
  using Word = typename std::conditional<std::is_signed<To>::value, int, unsigned>::type;
  using Wide = typename std::conditional<sizeof(To) == 8, To, Word>::type;
  return PORTER_AS_NVIDIA ? To(clamped<Wide>(real)) : To(real);
}

// For a template, where the type that is wanted may be any number.
template <class From>
struct Saturating {
  From value;
  template <class To>
  PORTER_EXACT operator To() const { return converted<To>(value, Saturates<To, From>()); }
};

}  // namespace porter_arithmetic

template <class Int>
PORTER_EXACT porter_arithmetic::Count porter_count(Int count) { return {unsigned(count)}; }

template <class To, class From>
PORTER_EXACT To porter_saturate(From value) {
  return porter_arithmetic::converted<To>(value, porter_arithmetic::Saturates<To, From>());
}
template <class From>
PORTER_EXACT porter_arithmetic::Saturating<From> porter_saturating(From value) { return {value}; }

}  // extern "C++"
#endif

#undef PORTER_EXACT
#undef PORTER_AS_NVIDIA
#endif
