/* SPDX-License-Identifier: MIT-0 */
/* Generators that fill arrays. hipRAND's give other numbers than cuRAND's, so XORWOW, MRG32k3a and
   Philox are ours. Other kinds are hipRAND's, as are all of them in C. */
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_GENERATORS_H)
#define PORTER_SUPPORT_GENERATORS_H

#include <hiprand/hiprand.h>

#ifndef __cplusplus
#define porter_rand_create hiprandCreateGenerator
#define porter_rand_create_on_host hiprandCreateGeneratorHost
#define porter_rand_destroy hiprandDestroyGenerator
#define porter_rand_prepare hiprandGenerateSeeds
#define porter_rand_set_stream hiprandSetStream
#define porter_rand_set_seed hiprandSetPseudoRandomGeneratorSeed
#define porter_rand_set_offset hiprandSetGeneratorOffset
#define porter_rand_set_ordering hiprandSetGeneratorOrdering
#define porter_rand_set_dimensions hiprandSetQuasiRandomGeneratorDimensions
#define porter_rand_generate hiprandGenerate
#define porter_rand_generate_long_long hiprandGenerateLongLong
#define porter_rand_generate_poisson hiprandGeneratePoisson
#define porter_rand_generate_uniform hiprandGenerateUniform
#define porter_rand_generate_uniform_double hiprandGenerateUniformDouble
#define porter_rand_generate_normal hiprandGenerateNormal
#define porter_rand_generate_normal_double hiprandGenerateNormalDouble
#define porter_rand_generate_log_normal hiprandGenerateLogNormal
#define porter_rand_generate_log_normal_double hiprandGenerateLogNormalDouble
#else
extern "C++" {
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <vector>

#include "random_arrays.h"

namespace porter_generators {

using namespace porter::random::arrays;

struct generator {
  position at;
  slot* slots;  // pinned, since a file that is not compiled as HIP can only use them from the host
  bool on_host;
  hipStream_t stream;
};

// The handle of one of ours is its address plus 1.
inline generator* ours(hiprandGenerator_t handle) {
  return uintptr_t(handle) % 2 ? reinterpret_cast<generator*>(uintptr_t(handle) - 1) : nullptr;
}

inline hiprandStatus_t create(hiprandGenerator_t* made, hiprandRngType_t type, bool on_host) {
  engine kind = engine::xorwow;
  if (type == HIPRAND_RNG_PSEUDO_MRG32K3A) kind = engine::mrg32k3a;
  else if (type == HIPRAND_RNG_PSEUDO_PHILOX4_32_10) kind = engine::philox;
  else if (type != HIPRAND_RNG_PSEUDO_DEFAULT && type != HIPRAND_RNG_PSEUDO_XORWOW)
    return on_host ? hiprandCreateGeneratorHost(made, type) : hiprandCreateGenerator(made, type);
  void* slots = on_host ? malloc(slot_bytes(kind)) : nullptr;
  if (on_host ? !slots : hipHostMalloc(&slots, slot_bytes(kind), hipHostMallocDefault) != hipSuccess)
    return HIPRAND_STATUS_ALLOCATION_FAILED;
  memset(slots, 0, slot_bytes(kind));
  const generator* own = new generator{{kind, false, 0, 0, 0, 1}, static_cast<slot*>(slots), on_host, nullptr};
  *made = reinterpret_cast<hiprandGenerator_t>(uintptr_t(own) + 1);
  return HIPRAND_STATUS_SUCCESS;
}

#ifdef __HIP__
inline namespace with_kernels {

template <class Job_>
__global__ void run_job(Job_ job) {
  const size_t thread = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (thread < job.threads) job(thread);
}

struct in_a_kernel {
  hipStream_t stream;
  hipError_t& outcome;
  template <class Job_>
  void operator()(Job_ job) const {
    void* arguments[] = {&job};
    outcome = hipLaunchKernel((const void*)run_job<Job_>, unsigned((job.threads + 63) / 64), 64, arguments, 0, stream);
  }
};

template <class T_, class Draw_>
bool fill_device(generator& own, T_* out, size_t n, Draw_ draw, hipError_t& outcome) {
  return fill(own.at, own.slots, out, n, draw, in_a_kernel{own.stream, outcome});
}
#else
inline namespace without_kernels {

template <class T_, class Draw_>
bool fill_device(generator& own, T_* out, size_t n, Draw_ draw, hipError_t& outcome) {
  std::vector<T_> values(n);
  if ((outcome = hipStreamSynchronize(own.stream)) != hipSuccess) return true;
  if (!fill(own.at, own.slots, values.data(), n, draw, in_a_loop())) return false;
  outcome = hipMemcpyWithStream(out, values.data(), n * sizeof(T_), hipMemcpyDefault, own.stream);
  return true;
}
#endif

template <class T_, class Draw_>
hiprandStatus_t generate(generator& own, T_* out, size_t n, Draw_ draw) {
  hipError_t outcome = hipSuccess;
  if (!(own.on_host ? fill(own.at, own.slots, out, n, draw, in_a_loop()) : fill_device(own, out, n, draw, outcome)))
    return HIPRAND_STATUS_LENGTH_NOT_MULTIPLE;
  return outcome == hipSuccess ? HIPRAND_STATUS_SUCCESS : HIPRAND_STATUS_LAUNCH_FAILURE;
}

}  // inline namespace

inline hiprandStatus_t destroy(generator* own) {
  if (own->on_host) free(own->slots);
  else if (hipHostFree(own->slots) != hipSuccess) return HIPRAND_STATUS_PREEXISTING_FAILURE;
  return delete own, HIPRAND_STATUS_SUCCESS;
}

}  // namespace porter_generators

inline hiprandStatus_t porter_rand_create(hiprandGenerator_t* made, hiprandRngType_t type) {
  return porter_generators::create(made, type, false);
}
inline hiprandStatus_t porter_rand_create_on_host(hiprandGenerator_t* made, hiprandRngType_t type) {
  return porter_generators::create(made, type, true);
}

// `ours_` is an expression of `own`. Each is a template, so a program has only the kernels that it uses.
#define PORTER_CALL(name, parameters, theirs_, ours_)       \
  template <class Own_ = porter_generators::generator>      \
  static hiprandStatus_t porter_rand_##name parameters {    \
    Own_* const own = porter_generators::ours(g);           \
    return own ? (ours_) : theirs_;                         \
  }
#define PORTER_NORMALS(name, Name, Real_, grows)                                               \
  PORTER_CALL(name, (hiprandGenerator_t g, Real_ * out, size_t n, Real_ mean, Real_ deviation), \
              hiprand##Name(g, out, n, mean, deviation),                                       \
              PORTER_GENERATE(normals<Real_, grows>{mean, deviation}))
#define PORTER_GENERATE(...) porter_generators::generate(*own, out, n, porter_generators::__VA_ARGS__)
#define PORTER_CHANGE(change) (own->at.change, HIPRAND_STATUS_SUCCESS)

PORTER_CALL(destroy, (hiprandGenerator_t g), hiprandDestroyGenerator(g), porter_generators::destroy(own))
PORTER_CALL(prepare, (hiprandGenerator_t g), hiprandGenerateSeeds(g), PORTER_CHANGE(restart()))
PORTER_CALL(set_stream, (hiprandGenerator_t g, hipStream_t stream), hiprandSetStream(g, stream),
            (own->stream = stream, HIPRAND_STATUS_SUCCESS))
PORTER_CALL(set_seed, (hiprandGenerator_t g, unsigned long long seed),
            hiprandSetPseudoRandomGeneratorSeed(g, seed), PORTER_CHANGE(set_seed(seed)))
PORTER_CALL(set_offset, (hiprandGenerator_t g, unsigned long long offset),
            hiprandSetGeneratorOffset(g, offset), PORTER_CHANGE(move_to(offset)))
PORTER_CALL(set_ordering, (hiprandGenerator_t g, hiprandOrdering_t order), hiprandSetGeneratorOrdering(g, order),
            PORTER_CHANGE(set_legacy(order == HIPRAND_ORDERING_PSEUDO_LEGACY)))
PORTER_CALL(set_dimensions, (hiprandGenerator_t g, unsigned count),
            hiprandSetQuasiRandomGeneratorDimensions(g, count), HIPRAND_STATUS_TYPE_ERROR)
PORTER_CALL(generate, (hiprandGenerator_t g, unsigned* out, size_t n), hiprandGenerate(g, out, n),
            PORTER_GENERATE(raw_bits()))
PORTER_CALL(generate_long_long, (hiprandGenerator_t g, unsigned long long* out, size_t n),
            hiprandGenerateLongLong(g, out, n), HIPRAND_STATUS_TYPE_ERROR)
PORTER_CALL(generate_poisson, (hiprandGenerator_t g, unsigned* out, size_t n, double mean),
            hiprandGeneratePoisson(g, out, n, mean),
            mean > 0 ? PORTER_GENERATE(poissons{mean}) : HIPRAND_STATUS_OUT_OF_RANGE)
PORTER_CALL(generate_uniform, (hiprandGenerator_t g, float* out, size_t n), hiprandGenerateUniform(g, out, n),
            PORTER_GENERATE(uniforms()))
PORTER_CALL(generate_uniform_double, (hiprandGenerator_t g, double* out, size_t n),
            hiprandGenerateUniformDouble(g, out, n), PORTER_GENERATE(uniforms()))
PORTER_NORMALS(generate_normal, GenerateNormal, float, false)
PORTER_NORMALS(generate_normal_double, GenerateNormalDouble, double, false)
PORTER_NORMALS(generate_log_normal, GenerateLogNormal, float, true)
PORTER_NORMALS(generate_log_normal_double, GenerateLogNormalDouble, double, true)

#undef PORTER_CHANGE
#undef PORTER_GENERATE
#undef PORTER_NORMALS
#undef PORTER_CALL

}  // extern "C++"
#endif

#endif
