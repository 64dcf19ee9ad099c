/* SPDX-License-Identifier: MIT-0 */
// cuRAND's device functions. XORWOW, Philox and MRG32k3a are ours, with cuRAND's numbers and states
// that are plain data. Any other state is hipRAND's.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_RAND_H)
#define PORTER_SUPPORT_RAND_H

#ifdef __cplusplus
#include <stdio.h>

#include <hiprand/hiprand_kernel.h>

#include "random_draws.h"

typedef porter::random::xorwow_state porter_rand_xorwow;
typedef porter::random::philox_state porter_rand_philox;
typedef porter::random::mrg32k3a_state porter_rand_mrg32k3a;

// The first argument of `pick` puts ours first, since hipRAND's templates take any type.
#define PORTER_RAND_CALL(name, ours, theirs)                                                    \
  template <class... All>                                                                       \
  __host__ __device__ auto name##_pick(int, All... all) -> decltype(porter::random::ours(all...)) { \
    return porter::random::ours(all...);                                                        \
  }                                                                                             \
  template <class... All>                                                                       \
  __host__ __device__ auto name##_pick(long, All... all) -> decltype(theirs(all...)) {          \
    return theirs(all...);                                                                      \
  }                                                                                             \
  template <class... All>                                                                       \
  __host__ __device__ auto name(All... all) -> decltype(name##_pick(0, all...)) {               \
    return name##_pick(0, all...);                                                              \
  }

PORTER_RAND_CALL(porter_rand, bits, hiprand)
PORTER_RAND_CALL(porter_rand4, bits4, hiprand4)
PORTER_RAND_CALL(porter_rand_init, init, hiprand_init)
PORTER_RAND_CALL(porter_rand_log_normal, log_normal, hiprand_log_normal)
PORTER_RAND_CALL(porter_rand_log_normal2, log_normal2, hiprand_log_normal2)
PORTER_RAND_CALL(porter_rand_log_normal2_double, log_normal2_double, hiprand_log_normal2_double)
PORTER_RAND_CALL(porter_rand_log_normal4, log_normal4, hiprand_log_normal4)
PORTER_RAND_CALL(porter_rand_log_normal4_double, log_normal4_double, hiprand_log_normal4_double)
PORTER_RAND_CALL(porter_rand_log_normal_double, log_normal_double, hiprand_log_normal_double)
PORTER_RAND_CALL(porter_rand_normal, normal, hiprand_normal)
PORTER_RAND_CALL(porter_rand_normal2, normal2, hiprand_normal2)
PORTER_RAND_CALL(porter_rand_normal2_double, normal2_double, hiprand_normal2_double)
PORTER_RAND_CALL(porter_rand_normal4, normal4, hiprand_normal4)
PORTER_RAND_CALL(porter_rand_normal4_double, normal4_double, hiprand_normal4_double)
PORTER_RAND_CALL(porter_rand_normal_double, normal_double, hiprand_normal_double)
PORTER_RAND_CALL(porter_rand_poisson, poisson, hiprand_poisson)
PORTER_RAND_CALL(porter_rand_poisson4, poisson4, hiprand_poisson4)
PORTER_RAND_CALL(porter_rand_uniform, uniform, hiprand_uniform)
PORTER_RAND_CALL(porter_rand_uniform2_double, uniform2_double, hiprand_uniform2_double)
PORTER_RAND_CALL(porter_rand_uniform4, uniform4, hiprand_uniform4)
PORTER_RAND_CALL(porter_rand_uniform4_double, uniform4_double, hiprand_uniform4_double)
PORTER_RAND_CALL(porter_rand_uniform_double, uniform_double, hiprand_uniform_double)
PORTER_RAND_CALL(porter_skipahead, skip, skipahead)
PORTER_RAND_CALL(porter_skipahead_sequence, skip_sequences, skipahead_sequence)
PORTER_RAND_CALL(porter_skipahead_subsequence, skip_subsequences, skipahead_subsequence)

// hipRAND reads its own tables, with a generator that one of the program's seeds.
template <class State>
__host__ __device__ uint4 porter_rand_discrete4(State* state, hiprandDiscreteDistribution_t table) {
  const uint4 seed = {porter_rand(state), porter_rand(state), 0, 0};
  hiprandStatePhilox4_32_10 engine;
  hiprand_init(seed.x, seed.y, 0, &engine);
  return hiprand_discrete4(&engine, table);
}
template <class State>
__host__ __device__ unsigned porter_rand_discrete(State* state, hiprandDiscreteDistribution_t table) {
  return porter_rand_discrete4(state, table).x;
}

#undef PORTER_RAND_CALL
#endif

#endif
