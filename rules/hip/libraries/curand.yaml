version: 1
library: cuRAND
reserved: ['curand[A-Z_]\w*', 'CURAND_\w+']

headers:
  curand.h: hiprand/hiprand.h
  # It includes hiprand_kernel.h after <stdio.h>, which that needs under GCC.
  curand_*.h: porter_support/rand.h
  curand_mtgp32_host.h: hiprand/hiprand_mtgp32_host.h
  curand_mtgp32dc_p_11213.h: rocrand/rocrand_mtgp32_11213.h

language:
  renumbered: [curandRngType, curandRngType_t]
  differing_in_c: [curandCreateGenerator random-stream, curandCreateGeneratorHost random-stream]

calls:
  - match: curandGetScrambleConstants32($constants)
    to: hiprandGetScrambleConstants32((const unsigned int**)$constants)
  - match: curandGetScrambleConstants64($constants)
    to: hiprandGetScrambleConstants64((const unsigned long long**)$constants)

groups:
  - include: porter_support/generators.h
    rename:
      curandCreateGenerator: porter_rand_create
      curandCreateGeneratorHost: porter_rand_create_on_host
      curandDestroyGenerator: porter_rand_destroy
      curandGenerate: porter_rand_generate
      curandGenerateLogNormal: porter_rand_generate_log_normal
      curandGenerateLogNormalDouble: porter_rand_generate_log_normal_double
      curandGenerateLongLong: porter_rand_generate_long_long
      curandGenerateNormal: porter_rand_generate_normal
      curandGenerateNormalDouble: porter_rand_generate_normal_double
      curandGenerateSeeds: porter_rand_prepare
      curandGenerateUniform: porter_rand_generate_uniform
      curandGenerateUniformDouble: porter_rand_generate_uniform_double
      curandSetGeneratorOffset: porter_rand_set_offset
      curandSetGeneratorOrdering: porter_rand_set_ordering
      curandSetPseudoRandomGeneratorSeed: porter_rand_set_seed
      curandSetQuasiRandomGeneratorDimensions: porter_rand_set_dimensions
      curandSetStream: porter_rand_set_stream
  - finding: random-stream
    include: porter_support/generators.h
    rename: {curandGeneratePoisson: porter_rand_generate_poisson}
  - finding: random-stream
    rename:
      CURAND_ORDERING_PSEUDO_SEEDED: HIPRAND_ORDERING_PSEUDO_SEEDED
      CURAND_RNG_PSEUDO_MT19937: HIPRAND_RNG_PSEUDO_MT19937
      CURAND_RNG_PSEUDO_MTGP32: HIPRAND_RNG_PSEUDO_MTGP32
      CURAND_RNG_QUASI_SCRAMBLED_SOBOL32: HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32
      CURAND_RNG_QUASI_SCRAMBLED_SOBOL64: HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64
      curandMakeMTGP32KernelState: hiprandMakeMTGP32KernelState
  - finding: random-stream
    include: porter_support/rand.h
    rename:
      curand_discrete: porter_rand_discrete
      curand_discrete4: porter_rand_discrete4
      curand_poisson: porter_rand_poisson
      curand_poisson4: porter_rand_poisson4
  - include: porter_support/rand.h
    rename:
      curand: porter_rand
      curand4: porter_rand4
      curandState: porter_rand_xorwow
      curandStateMRG32k3a: porter_rand_mrg32k3a
      curandStateMRG32k3a_t: porter_rand_mrg32k3a
      curandStatePhilox4_32_10: porter_rand_philox
      curandStatePhilox4_32_10_t: porter_rand_philox
      curandStateXORWOW: porter_rand_xorwow
      curandStateXORWOW_t: porter_rand_xorwow
      curandState_t: porter_rand_xorwow
      curand_init: porter_rand_init
      curand_log_normal: porter_rand_log_normal
      curand_log_normal2: porter_rand_log_normal2
      curand_log_normal2_double: porter_rand_log_normal2_double
      curand_log_normal4: porter_rand_log_normal4
      curand_log_normal4_double: porter_rand_log_normal4_double
      curand_log_normal_double: porter_rand_log_normal_double
      curand_normal: porter_rand_normal
      curand_normal2: porter_rand_normal2
      curand_normal2_double: porter_rand_normal2_double
      curand_normal4: porter_rand_normal4
      curand_normal4_double: porter_rand_normal4_double
      curand_normal_double: porter_rand_normal_double
      curand_uniform: porter_rand_uniform
      curand_uniform2_double: porter_rand_uniform2_double
      curand_uniform4: porter_rand_uniform4
      curand_uniform4_double: porter_rand_uniform4_double
      curand_uniform_double: porter_rand_uniform_double
      skipahead: porter_skipahead
      skipahead_sequence: porter_skipahead_sequence
      skipahead_subsequence: porter_skipahead_subsequence
  - include: rocrand/rocrand_mtgp32_11213.h
    same: [mtgp32dc_params_fast_11213]

members:
  - of: [curandState, curandState_t, curandStateXORWOW, curandStateXORWOW_t]
    names: [boxmuller_flag, boxmuller_flag_double, boxmuller_extra, boxmuller_extra_double]
    finding: missing-field
    why: The port's generator states have other fields.
    advice: Seed the state with curand_init, and copy it whole.

same: [mtgp32_kernel_params_t, mtgp32_params_fast_t]

rename:
  CURAND_DIRECTION_VECTORS_32_JOEKUO6: HIPRAND_DIRECTION_VECTORS_32_JOEKUO6
  CURAND_DIRECTION_VECTORS_64_JOEKUO6: HIPRAND_DIRECTION_VECTORS_64_JOEKUO6
  CURAND_ORDERING_PSEUDO_BEST: HIPRAND_ORDERING_PSEUDO_BEST
  CURAND_ORDERING_PSEUDO_DEFAULT: HIPRAND_ORDERING_PSEUDO_DEFAULT
  CURAND_ORDERING_PSEUDO_DYNAMIC: HIPRAND_ORDERING_PSEUDO_DYNAMIC
  CURAND_ORDERING_PSEUDO_LEGACY: HIPRAND_ORDERING_PSEUDO_LEGACY
  CURAND_ORDERING_QUASI_DEFAULT: HIPRAND_ORDERING_QUASI_DEFAULT
  CURAND_RNG_PSEUDO_DEFAULT: HIPRAND_RNG_PSEUDO_DEFAULT
  CURAND_RNG_PSEUDO_MRG32K3A: HIPRAND_RNG_PSEUDO_MRG32K3A
  CURAND_RNG_PSEUDO_PHILOX4_32_10: HIPRAND_RNG_PSEUDO_PHILOX4_32_10
  CURAND_RNG_PSEUDO_XORWOW: HIPRAND_RNG_PSEUDO_XORWOW
  CURAND_RNG_QUASI_DEFAULT: HIPRAND_RNG_QUASI_DEFAULT
  CURAND_RNG_QUASI_SOBOL32: HIPRAND_RNG_QUASI_SOBOL32
  CURAND_RNG_QUASI_SOBOL64: HIPRAND_RNG_QUASI_SOBOL64
  CURAND_RNG_TEST: HIPRAND_RNG_TEST
  CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6: HIPRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6
  CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6: HIPRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6
  CURAND_STATUS_ALLOCATION_FAILED: HIPRAND_STATUS_ALLOCATION_FAILED
  CURAND_STATUS_ARCH_MISMATCH: HIPRAND_STATUS_ARCH_MISMATCH
  CURAND_STATUS_DOUBLE_PRECISION_REQUIRED: HIPRAND_STATUS_DOUBLE_PRECISION_REQUIRED
  CURAND_STATUS_INITIALIZATION_FAILED: HIPRAND_STATUS_INITIALIZATION_FAILED
  CURAND_STATUS_INTERNAL_ERROR: HIPRAND_STATUS_INTERNAL_ERROR
  CURAND_STATUS_LAUNCH_FAILURE: HIPRAND_STATUS_LAUNCH_FAILURE
  CURAND_STATUS_LENGTH_NOT_MULTIPLE: HIPRAND_STATUS_LENGTH_NOT_MULTIPLE
  CURAND_STATUS_NOT_INITIALIZED: HIPRAND_STATUS_NOT_INITIALIZED
  CURAND_STATUS_OUT_OF_RANGE: HIPRAND_STATUS_OUT_OF_RANGE
  CURAND_STATUS_PREEXISTING_FAILURE: HIPRAND_STATUS_PREEXISTING_FAILURE
  CURAND_STATUS_SUCCESS: HIPRAND_STATUS_SUCCESS
  CURAND_STATUS_TYPE_ERROR: HIPRAND_STATUS_TYPE_ERROR
  CURAND_STATUS_VERSION_MISMATCH: HIPRAND_STATUS_VERSION_MISMATCH
  curandCreatePoissonDistribution: hiprandCreatePoissonDistribution
  curandDestroyDistribution: hiprandDestroyDistribution
  curandDirectionVectorSet: hiprandDirectionVectorSet
  curandDirectionVectorSet_t: hiprandDirectionVectorSet_t
  curandDirectionVectors32_t: hiprandDirectionVectors32_t
  curandDirectionVectors64_t: hiprandDirectionVectors64_t
  curandDiscreteDistribution_st: hiprandDiscreteDistribution_st
  curandDiscreteDistribution_t: hiprandDiscreteDistribution_t
  curandGenerator_st: hiprandGenerator_st
  curandGenerator_t: hiprandGenerator_t
  curandGetDirectionVectors32: hiprandGetDirectionVectors32
  curandGetDirectionVectors64: hiprandGetDirectionVectors64
  curandGetScrambleConstants32: hiprandGetScrambleConstants32
  curandGetScrambleConstants64: hiprandGetScrambleConstants64
  curandGetVersion: hiprandGetVersion
  curandMakeMTGP32Constants: hiprandMakeMTGP32Constants
  curandOrdering: hiprandOrdering
  curandOrdering_t: hiprandOrdering_t
  curandRngType: hiprandRngType
  curandRngType_t: hiprandRngType_t
  curandStateMtgp32: hiprandStateMtgp32
  curandStateMtgp32_t: hiprandStateMtgp32_t
  curandStateScrambledSobol32: hiprandStateScrambledSobol32
  curandStateScrambledSobol32_t: hiprandStateScrambledSobol32_t
  curandStateScrambledSobol64: hiprandStateScrambledSobol64
  curandStateScrambledSobol64_t: hiprandStateScrambledSobol64_t
  curandStateSobol32: hiprandStateSobol32
  curandStateSobol32_t: hiprandStateSobol32_t
  curandStateSobol64: hiprandStateSobol64
  curandStateSobol64_t: hiprandStateSobol64_t
  curandStatus: hiprandStatus
  curandStatus_t: hiprandStatus_t

unsupported:
  - names: [
      CURANDAPI, CURANDDISCRETE_H_, CURAND_DISCRETE_H_, CURAND_GLOBALS_H, CURAND_LOGNORMAL_H_,
      CURAND_MRG32K3A_MATRICES_DEVICE_QUALIFIERS, CURAND_MRG32K3A_MATRICES_HOST_QUALIFIERS,
      CURAND_MRG32K3A_MATRICES_H_, CURAND_MTGP32DC_P_11213_H, CURAND_MTGP32_H, CURAND_MTGP32_HOST_H,
      CURAND_MTGP32_KERNEL_H, CURAND_NORMAL_H_, CURAND_NORMAL_STATIC_H, CURAND_PHILOX4X32_X__H_,
      CURAND_POISSON_H_, CURAND_STD, CURAND_UNIFORM_H_,
      CURAND_XORWOW_PRECALCULATED_DEVICE_QUALIFIERS, CURAND_XORWOW_PRECALCULATED_HOST_QUALIFIERS,
      CURAND_XORWOW_PRECALCULATED_H_]
    why: This macro is private to NVIDIA's header.
    advice: Remove it, or test a macro of ROCm's header.
  - names: [
      CURAND_VERSION, CURAND_VER_BUILD, CURAND_VER_MAJOR, CURAND_VER_MINOR, CURAND_VER_PATCH,
      curandGetProperty]
    why: ROCm numbers this library's releases differently, and gives the number in another form.
    advice: Keep the path for the newest version. To print one, use the macros in ROCm's header.
  - names: [curandGenerateBinomial, curandGenerateBinomialMethod]
    why: hipRAND has no binomial distribution.
    advice: Sum Bernoulli draws made from hiprand_uniform.
  - names: [
      CURAND_2PI, CURAND_2PI_DOUBLE, CURAND_2POW32, CURAND_2POW32_DOUBLE, CURAND_2POW32_INV,
      CURAND_2POW32_INV_2PI, CURAND_2POW32_INV_DOUBLE, CURAND_2POW53_INV_2PI_DOUBLE,
      CURAND_2POW53_INV_DOUBLE, CURAND_PI_DOUBLE, CURAND_SQRT2, CURAND_SQRT2_DOUBLE]
    why: This constant is private to cuRAND's header.
    advice: Define it yourself.
  - names: [
      CURAND_3RD, CURAND_BINARY_SEARCH, CURAND_CHOOSE_BEST, CURAND_DEFINITION, CURAND_DEVICE_API,
      CURAND_DISCRETE_GAUSS, CURAND_FAST_REJECTION, CURAND_HITR, CURAND_ITR, CURAND_KNUTH,
      CURAND_M1, CURAND_M2, CURAND_POISSON, CURAND_REJECTION, curandGeneratePoissonMethod,
      curandMethod, curandMethod_t]
    why: hipRAND chooses its own method for the Poisson distribution.
    advice: Call hiprandGeneratePoisson.
  - names: [
      CURAND_NUM_MTGP32_PARAMS, curandDistributionM2Shift_st, curandDistributionM2Shift_t,
      curandDistributionShift_st, curandDistributionShift_t, curandDistribution_st,
      curandDistribution_t, curandHistogramM2K_st, curandHistogramM2K_t, curandHistogramM2V_st,
      curandHistogramM2V_t, curandHistogramM2_st, curandHistogramM2_t,
      curandMakeMTGP32ConstantsImpl, curandStateTest, curandStateTest_t, curand_M2_double,
      curand_M2_double4, curand_MRG32k3a, curand_MRGmatMul3x3, curand_MRGmatPow3x3,
      curand_MRGmatVecMul3x3, curand_MRGmod, curand_MRGmodMul, curand_Philox4x32_10,
      curand__discrete, curand__discrete4, curand_binary_search_double, curand_box_muller,
      curand_box_muller2_double, curand_box_muller4, curand_box_muller4_double,
      curand_box_muller_double, curand_box_muller_mrg, curand_box_muller_mrg_double,
      curand_mtgp32_single, curand_mtgp32_single_specific, curand_mtgp32_specific,
      curand_poisson_from_normal, curand_poisson_from_normal4, curand_poisson_gammainc,
      curand_poisson_gammainc4, curand_poisson_knuth, curand_poisson_knuth4, mtgp32_init_by_array,
      mtgp32_init_by_str, mtgp32_init_state, mtgp32_kernel_params, mtgp32_params_fast]
    why: This is internal to cuRAND's generators and distributions.
    advice: >-
      Use the documented calls: hiprand_init, hiprand, hiprand_uniform, hiprand_normal and their
      kin.
