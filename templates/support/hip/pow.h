/* SPDX-License-Identifier: MIT-0 */
// pow as C++ and nvcc have it: a float to the power of an integer is computed in double.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_POW_H)
#define PORTER_SUPPORT_POW_H

#include <hip/hip_runtime.h>
#include <math.h>

#include <type_traits>

template <class Base_, class Exponent_>
__host__ __device__ auto porter_pow(Base_ base_, Exponent_ exponent_) -> decltype(pow(base_, exponent_)) {
  return pow(base_, exponent_);
}

template <class Int_, typename std::enable_if<std::is_integral<Int_>::value, int>::type = 0>
__host__ __device__ double porter_pow(float base_, Int_ exponent_) {
  // A float's square is exact in double.
  return exponent_ == 2 ? double(base_) * base_ : pow(double(base_), double(exponent_));
}

#endif
