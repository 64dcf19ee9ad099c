/* SPDX-License-Identifier: MIT-0 */
// hipRAND's generators with states that are plain data, as cuRAND's are. hipRAND's own have
// constructors, so they cannot be __device__ or __shared__ variables.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_RAND_H)
#define PORTER_SUPPORT_RAND_H

#ifdef __cplusplus
#include <stdio.h>

#include <hiprand/hiprand_kernel.h>

template <class Argument>
__host__ __device__ Argument porter_rand_unwrap(Argument argument) {
  return argument;
}

#define PORTER_RAND_STATE(Name, Engine)                                \
  struct Name {                                                        \
    alignas(Engine) unsigned char bytes[sizeof(Engine)];               \
  };                                                                   \
  __host__ __device__ inline Engine* porter_rand_unwrap(Name* state) { \
    return reinterpret_cast<Engine*>(state);                           \
  }

PORTER_RAND_STATE(porter_rand_xorwow, hiprandState)
PORTER_RAND_STATE(porter_rand_philox, hiprandStatePhilox4_32_10)
PORTER_RAND_STATE(porter_rand_mrg32k3a, hiprandStateMRG32k3a)

#define PORTER_RAND_CALL(ours, theirs)                        \
  template <class... Arguments>                               \
  __host__ __device__ auto ours(Arguments... arguments)       \
      -> decltype(theirs(porter_rand_unwrap(arguments)...)) { \
    return theirs(porter_rand_unwrap(arguments)...);          \
  }

PORTER_RAND_CALL(porter_rand, hiprand)
PORTER_RAND_CALL(porter_rand4, hiprand4)
PORTER_RAND_CALL(porter_rand_discrete, hiprand_discrete)
PORTER_RAND_CALL(porter_rand_discrete4, hiprand_discrete4)
PORTER_RAND_CALL(porter_rand_init, hiprand_init)
PORTER_RAND_CALL(porter_rand_log_normal, hiprand_log_normal)
PORTER_RAND_CALL(porter_rand_log_normal2, hiprand_log_normal2)
PORTER_RAND_CALL(porter_rand_log_normal2_double, hiprand_log_normal2_double)
PORTER_RAND_CALL(porter_rand_log_normal4, hiprand_log_normal4)
PORTER_RAND_CALL(porter_rand_log_normal4_double, hiprand_log_normal4_double)
PORTER_RAND_CALL(porter_rand_log_normal_double, hiprand_log_normal_double)
PORTER_RAND_CALL(porter_rand_normal, hiprand_normal)
PORTER_RAND_CALL(porter_rand_normal2, hiprand_normal2)
PORTER_RAND_CALL(porter_rand_normal2_double, hiprand_normal2_double)
PORTER_RAND_CALL(porter_rand_normal4, hiprand_normal4)
PORTER_RAND_CALL(porter_rand_normal4_double, hiprand_normal4_double)
PORTER_RAND_CALL(porter_rand_normal_double, hiprand_normal_double)
PORTER_RAND_CALL(porter_rand_poisson, hiprand_poisson)
PORTER_RAND_CALL(porter_rand_poisson4, hiprand_poisson4)
PORTER_RAND_CALL(porter_rand_uniform, hiprand_uniform)
PORTER_RAND_CALL(porter_rand_uniform2_double, hiprand_uniform2_double)
PORTER_RAND_CALL(porter_rand_uniform4, hiprand_uniform4)
PORTER_RAND_CALL(porter_rand_uniform4_double, hiprand_uniform4_double)
PORTER_RAND_CALL(porter_rand_uniform_double, hiprand_uniform_double)
PORTER_RAND_CALL(porter_skipahead, skipahead)
PORTER_RAND_CALL(porter_skipahead_sequence, skipahead_sequence)
PORTER_RAND_CALL(porter_skipahead_subsequence, skipahead_subsequence)

#undef PORTER_RAND_STATE
#undef PORTER_RAND_CALL
#endif

#endif
