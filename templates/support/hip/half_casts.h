/* SPDX-License-Identifier: MIT-0 */
// CUDA casts between half and bfloat16. For HIP's types that is ambiguous, so porter_cast goes
// through float, which holds every value of both. For all other types it is static_cast.
#ifndef PORTER_SUPPORT_HALF_CASTS_H
#define PORTER_SUPPORT_HALF_CASTS_H
#include "bf16.h"

#ifdef __HIP__
#include <type_traits>

namespace porter_math {
template <class To, class From> struct Via { typedef void type; };
template <> struct Via<__half, __hip_bfloat16> { typedef float type; };
template <> struct Via<__hip_bfloat16, __half> { typedef float type; };
}  // namespace porter_math

template <class To, class From,
          class Via = typename porter_math::Via<To, typename std::decay<From>::type>::type>
__host__ __device__ constexpr To porter_cast(From&& value) {
  typedef typename std::conditional<std::is_void<Via>::value, From&&, Via>::type Step;
  return static_cast<To>(static_cast<Step>(value));
}

#endif
#endif
