/* SPDX-License-Identifier: MIT-0 */
// pow as C++ and nvcc have it: a float to the power of an integer is computed in double.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_POW_H)
#define PORTER_SUPPORT_POW_H

#include <hip/hip_runtime.h>
#include <math.h>

#include <type_traits>

template <class Base, class Exponent>
__host__ __device__ auto porter_pow(Base base, Exponent exponent) -> decltype(pow(base, exponent)) {
  return pow(base, exponent);
}

template <class Int, typename std::enable_if<std::is_integral<Int>::value, int>::type = 0>
__host__ __device__ double porter_pow(float base, Int exponent) {
  // A float's square is exact in double.
  return exponent == 2 ? double(base) * base : pow(double(base), double(exponent));
}

#endif
