/* SPDX-License-Identifier: MIT-0 */
/* Results that NVIDIA's GPUs define and C++ does not. These two change nothing on the host:

     v << porter_count(n)          A count of the whole width or more shifts every bit out.
     porter_saturate<Int>(real)    A value out of range becomes the nearest one that 32 or 64 bits
                                   hold, and a narrower Int gets the low bits of that.

   Names end in _ since a program may have macros such as Real by the time that it includes this. */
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

struct Count_ {
  unsigned bits_;
  template <class Value_>
  PORTER_EXACT bool empties_() const { return PORTER_AS_NVIDIA && bits_ >= 8 * sizeof(Value_); }
};

template <class Value_>
PORTER_EXACT auto operator<<(Value_ value_, Count_ by_) -> decltype(value_ << 0) {
  return by_.empties_<decltype(value_ << 0)>() ? 0 : value_ << by_.bits_;
}
template <class Value_>
PORTER_EXACT auto operator>>(Value_ value_, Count_ by_) -> decltype(value_ >> 0) {
  return by_.empties_<decltype(value_ >> 0)>() ? value_ >> (8 * sizeof(value_ >> 0) - 1) >> 1
                                               : value_ >> by_.bits_;
}
template <class Value_>
PORTER_EXACT Value_ &operator<<=(Value_ &value_, Count_ by_) { return (void)(value_ = value_ << by_), value_; }
template <class Value_>
PORTER_EXACT Value_ &operator>>=(Value_ &value_, Count_ by_) { return (void)(value_ = value_ >> by_), value_; }

// NaN gives 0, or only the top bit where either type has 64 bits.
template <class Int_, class Real_, Int_ top_ = Int_(1ull << (8 * sizeof(Int_) - 1)),
          Int_ lowest_ = (std::is_signed<Int_>::value ? top_ : 0)>
PORTER_EXACT Int_ clamped_(Real_ real_) {
  return real_ != real_                   ? (sizeof(Int_) == 8 || sizeof(Real_) == 8 ? top_ : 0)
         : real_ <= Real_(lowest_)        ? lowest_
         : real_ >= Real_(Int_(~lowest_)) ? Int_(~lowest_)
                                          : Int_(real_);
}

template <class To_, class From_>
using Saturates_ = std::integral_constant<bool, std::is_floating_point<From_>::value &&
    std::is_integral<To_>::value && !std::is_same<To_, bool>::value && sizeof(To_) <= 8>;

template <class To_, class From_>
PORTER_EXACT To_ converted_(From_ value_, std::false_type) { return To_(value_); }
template <class To_, class From_>
PORTER_EXACT To_ converted_(From_ real_, std::true_type) {
  using Word_ = typename std::conditional<std::is_signed<To_>::value, int, unsigned>::type;
  using Wide_ = typename std::conditional<sizeof(To_) == 8, To_, Word_>::type;
  return PORTER_AS_NVIDIA ? To_(clamped_<Wide_>(real_)) : To_(real_);
}

// For a template, where the type that is wanted may be any number, and for `integer += real`.
template <class From_>
struct Saturating_ {
  From_ value_;
  template <class To_>
  PORTER_EXACT operator To_() const { return converted_<To_>(value_, Saturates_<To_, From_>()); }
};

#define PORTER_UPDATE(op_)                                                                         \
  template <class Value_, class From_>                                                             \
  PORTER_EXACT auto operator op_(Value_ value_, Saturating_<From_> by_)                            \
      -> Saturating_<decltype(value_ op_ by_.value_)> { return {value_ op_ by_.value_}; }          \
  template <class Value_, class From_>                                                             \
  PORTER_EXACT Value_ &operator op_##=(Value_ &value_, Saturating_<From_> by_) {                   \
    return (void)(value_ = value_ op_ by_), value_;                                                \
  }
PORTER_UPDATE(+)
PORTER_UPDATE(-)
PORTER_UPDATE(*)
PORTER_UPDATE(/)
#undef PORTER_UPDATE

template <class Bits_, int fraction_, int bias_>
PORTER_EXACT int exponent_(Bits_ size_) {
  return size_ == 0 || size_ > Bits_(2 * bias_ + 1) << fraction_ ? -__INT_MAX__ - 1
         : size_ >> fraction_ == 2 * bias_ + 1                   ? __INT_MAX__
         : size_ >> fraction_ ? int(size_ >> fraction_) - bias_
                              : 64 - __builtin_clzll(size_) - fraction_ - bias_;
}

}  // namespace porter_arithmetic

template <class Int_>
PORTER_EXACT porter_arithmetic::Count_ porter_count(Int_ count_) { return {unsigned(count_)}; }

template <class To_, class From_>
PORTER_EXACT To_ porter_saturate(From_ value_) {
  return porter_arithmetic::converted_<To_>(value_, porter_arithmetic::Saturates_<To_, From_>());
}
template <class From_>
PORTER_EXACT porter_arithmetic::Saturating_<From_> porter_saturating(From_ value_) { return {value_}; }

// CUDA's half and bfloat16 saturate at each integer's own width, and on the host too.
template <class To_, class From_>
PORTER_EXACT To_ porter_saturate_half(From_ value_) { return porter_arithmetic::clamped_<To_>(float(value_)); }

// C leaves the result for 0 and NaN to each library. CUDA's is INT_MIN.
template <class Real_>
PORTER_EXACT int porter_ilogb(Real_ value_) {
  using Long_ = unsigned long long;
  return std::is_same<Real_, float>::value
             ? porter_arithmetic::exponent_<unsigned, 23, 127>(__builtin_bit_cast(unsigned, float(value_)) << 1 >> 1)
             : porter_arithmetic::exponent_<Long_, 52, 1023>(__builtin_bit_cast(Long_, double(value_)) << 1 >> 1);
}

}  // extern "C++"
#endif

#undef PORTER_EXACT
#undef PORTER_AS_NVIDIA
#endif
