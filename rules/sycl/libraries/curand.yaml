version: 1
library: cuRAND

headers:
  curand.h: porter_support/random_status.h
  curand_kernel.h: porter_support/random_device.h

guards:
  CURAND_H_: {to: PORTER_SUPPORT_RANDOM_STATUS_H}
  CURAND_KERNEL_H_: {to: PORTER_SUPPORT_RANDOM_DEVICE_H}

groups:
  - include: porter_support/random_status.h
    rename:
      CURAND_STATUS_ALLOCATION_FAILED: porter::random::allocation_failed
      CURAND_STATUS_ARCH_MISMATCH: porter::random::arch_mismatch
      CURAND_STATUS_DOUBLE_PRECISION_REQUIRED: porter::random::double_precision_required
      CURAND_STATUS_INITIALIZATION_FAILED: porter::random::initialization_failed
      CURAND_STATUS_INTERNAL_ERROR: porter::random::internal_error
      CURAND_STATUS_LAUNCH_FAILURE: porter::random::launch_failure
      CURAND_STATUS_LENGTH_NOT_MULTIPLE: porter::random::length_not_multiple
      CURAND_STATUS_NOT_INITIALIZED: porter::random::not_initialized
      CURAND_STATUS_OUT_OF_RANGE: porter::random::out_of_range
      CURAND_STATUS_PREEXISTING_FAILURE: porter::random::preexisting_failure
      CURAND_STATUS_SUCCESS: porter::random::success
      CURAND_STATUS_TYPE_ERROR: porter::random::type_error
      CURAND_STATUS_VERSION_MISMATCH: porter::random::version_mismatch
      curandStatus: porter::random::status
      curandStatus_t: porter::random::status

  - include: porter_support/random.h
    rename:
      CURAND_ORDERING_PSEUDO_BEST: porter::random::best_order
      CURAND_ORDERING_PSEUDO_DEFAULT: porter::random::default_order
      CURAND_ORDERING_PSEUDO_DYNAMIC: porter::random::dynamic_order
      CURAND_ORDERING_PSEUDO_LEGACY: porter::random::legacy_order
      CURAND_RNG_PSEUDO_DEFAULT: porter::random::default_kind
      CURAND_RNG_PSEUDO_MRG32K3A: porter::random::mrg32k3a
      CURAND_RNG_PSEUDO_PHILOX4_32_10: porter::random::philox
      CURAND_RNG_PSEUDO_XORWOW: porter::random::xorwow
      curandCreateGenerator: porter::random::create
      curandCreateGeneratorHost: porter::random::create_on_host
      curandDestroyGenerator: porter::random::destroy
      curandGenerate: porter::random::generate_bits
      curandGenerateLogNormal: porter::random::generate_log_normal<float>
      curandGenerateLogNormalDouble: porter::random::generate_log_normal<double>
      curandGenerateNormal: porter::random::generate_normal<float>
      curandGenerateNormalDouble: porter::random::generate_normal<double>
      curandGenerateSeeds: porter::random::prepare
      curandGenerateUniform: porter::random::generate_uniform<float>
      curandGenerateUniformDouble: porter::random::generate_uniform<double>
      curandGenerator_t: porter::random::generator
      curandOrdering_t: porter::random::ordering
      curandRngType: porter::random::kind
      curandRngType_t: porter::random::kind
      curandSetGeneratorOffset: porter::random::set_offset
      curandSetGeneratorOrdering: porter::random::set_ordering
      curandSetPseudoRandomGeneratorSeed: porter::random::set_seed
      curandSetStream: porter::random::set_stream

  - include: porter_support/random.h
    finding: random-stream
    rename:
      CURAND_ORDERING_PSEUDO_SEEDED: porter::random::seeded_order
      CURAND_RNG_PSEUDO_MT19937: porter::random::mt19937
      CURAND_RNG_PSEUDO_MTGP32: porter::random::mtgp32
      curandGeneratePoisson: porter::random::generate_poisson

  - include: porter_support/random_device.h
    rename:
      curand: porter::random::bits
      curand4: porter::random::bits4
      curandState: porter::random::xorwow_state
      curandStateMRG32k3a: porter::random::mrg32k3a_state
      curandStateMRG32k3a_t: porter::random::mrg32k3a_state
      curandStatePhilox4_32_10: porter::random::philox_state
      curandStatePhilox4_32_10_t: porter::random::philox_state
      curandStateXORWOW: porter::random::xorwow_state
      curandStateXORWOW_t: porter::random::xorwow_state
      curandState_t: porter::random::xorwow_state
      curand_init: porter::random::init
      curand_log_normal: porter::random::log_normal
      curand_log_normal2: porter::random::log_normal2
      curand_log_normal2_double: porter::random::log_normal2_double
      curand_log_normal4: porter::random::log_normal4
      curand_log_normal4_double: porter::random::log_normal4_double
      curand_log_normal_double: porter::random::log_normal_double
      curand_normal: porter::random::normal
      curand_normal2: porter::random::normal2
      curand_normal2_double: porter::random::normal2_double
      curand_normal4: porter::random::normal4
      curand_normal4_double: porter::random::normal4_double
      curand_normal_double: porter::random::normal_double
      curand_uniform: porter::random::uniform
      curand_uniform2_double: porter::random::uniform2_double
      curand_uniform4: porter::random::uniform4
      curand_uniform4_double: porter::random::uniform4_double
      curand_uniform_double: porter::random::uniform_double
      skipahead: porter::random::skip
      skipahead_sequence: porter::random::skip_sequences
      skipahead_subsequence: porter::random::skip_subsequences

  - include: porter_support/random_device.h
    finding: random-stream
    rename:
      curand_poisson: porter::random::poisson
      curand_poisson4: porter::random::poisson4

unsupported:
  - patterns: ['curand([A-Z_]\w*)?', 'CURAND_(?!CHECK|CALL)\w+']
    headers: ['curand*.h']
    why: Quasirandom sequences, discrete distributions and MTGP32's states are not ported.
    advice: Use oneapi::mkl::rng, which has Sobol sequences, or its device interface in kernels.
