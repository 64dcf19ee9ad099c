/* SPDX-License-Identifier: MIT-0 */
// cuda::std as the standard library, whose constexpr functions HIP can call in kernels, and the
// small utilities of namespace cuda.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_CUDA_STD_H)
#define PORTER_SUPPORT_CUDA_STD_H

#ifdef __cplusplus
#include <hip/hip_runtime.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <tuple>
#include <type_traits>
#include <utility>

#include "libhipcxx.h"

#ifndef PORTER_HAS_LIBHIPCXX
struct __half;
struct __hip_bfloat16;

namespace porter_std {

// The standard library would give 0 for every limit of a 16-bit float.
template <class T, int Digits, int MaxExponent>
struct ShortFloatLimits : ::std::numeric_limits<float> {
  static constexpr int digits = Digits, digits10 = (Digits - 1) * 3 / 10;
  static constexpr int max_digits10 = Digits * 3 / 10 + 2;
  static constexpr int min_exponent = 3 - MaxExponent, max_exponent = MaxExponent;
  static constexpr int min_exponent10 = (2 - MaxExponent) * 3 / 10;
  static constexpr int max_exponent10 = MaxExponent * 3 / 10;

  __host__ __device__ static T min() { return from(two_to(2 - MaxExponent)); }
  __host__ __device__ static T max() { return from(largest()); }
  __host__ __device__ static T lowest() { return from(-largest()); }
  __host__ __device__ static T epsilon() { return from(two_to(1 - Digits)); }
  __host__ __device__ static T round_error() { return from(0.5f); }
  __host__ __device__ static T denorm_min() { return from(two_to(3 - MaxExponent - Digits)); }
  __host__ __device__ static T infinity() { return from(__builtin_inff()); }
  __host__ __device__ static T quiet_NaN() { return from(__builtin_nanf("")); }

 private:
  // __half has no constructor from float where conversions are switched off, as PyTorch does.
  __host__ __device__ static T from(float exact) {
    if constexpr (Digits == 11) return __builtin_bit_cast(T, static_cast<_Float16>(exact));
    else return T(exact);
  }
  __host__ __device__ static float two_to(int power) { return __builtin_ldexpf(1, power); }
  __host__ __device__ static float largest() {
    return (2 - two_to(1 - Digits)) * two_to(MaxExponent - 1);
  }
};

template <class Result, class Function>
struct Returning {
  mutable Function function;
  template <class... Arguments>
  __host__ __device__ Result operator()(Arguments&&... arguments) const {
    return function(static_cast<Arguments&&>(arguments)...);
  }
};

}  // namespace porter_std

namespace cuda {
namespace std {

using namespace ::std;

template <class T>
struct numeric_limits : ::std::numeric_limits<T> {};
template <>
struct numeric_limits<__half> : porter_std::ShortFloatLimits<__half, 11, 16> {};
template <>
struct numeric_limits<__hip_bfloat16> : porter_std::ShortFloatLimits<__hip_bfloat16, 8, 128> {};

// A temporary comes back by value: rocThrust's iterators would keep a reference to it.
struct identity {
  template <class T>
  constexpr T operator()(T&& value) const {
    return static_cast<T&&>(value);
  }
};

#if __cplusplus < 202002L
// libcu++ has these before C++20. As an object, swap cannot be ambiguous with std::swap.
template <class T>
using remove_cvref_t = typename remove_cv<typename remove_reference<T>::type>::type;

constexpr struct PorterSwap {
  template <class T>
  __host__ __device__ void operator()(T& a, T& b) const {
    T old = static_cast<T&&>(a);
    a = static_cast<T&&>(b);
    b = static_cast<T&&>(old);
  }
} swap{};

template <class To, class From>
constexpr To bit_cast(const From& from) {
  return __builtin_bit_cast(To, from);
}
#endif

}  // namespace std

template <class T = void>
struct maximum {
  constexpr T operator()(const T& a, const T& b) const { return a < b ? b : a; }
};
template <>
struct maximum<void> {
  template <class A, class B>
  constexpr typename ::std::common_type<A, B>::type operator()(const A& a, const B& b) const {
    return a < b ? b : a;
  }
};
template <class T = void>
struct minimum {
  constexpr T operator()(const T& a, const T& b) const { return a < b ? a : b; }
};
template <>
struct minimum<void> {
  template <class A, class B>
  constexpr typename ::std::common_type<A, B>::type operator()(const A& a, const B& b) const {
    return a < b ? a : b;
  }
};

template <class A, class B, class Common = typename ::std::common_type<A, B>::type>
constexpr Common ceil_div(A a, B b) {
  return Common(a / b + (a % b != 0));
}
template <class A, class B, class Common = typename ::std::common_type<A, B>::type>
constexpr Common round_up(A a, B b) {
  return Common(ceil_div(a, b) * b);
}
template <class A, class B, class Common = typename ::std::common_type<A, B>::type>
constexpr Common round_down(A a, B b) {
  return Common(a / b * b);
}

template <class Result, class Function>
constexpr porter_std::Returning<Result, Function> proclaim_return_type(Function function) {
  return {function};
}

}  // namespace cuda
#endif
#endif

#endif
