# The macros that choose between code paths. See "Guards" in docs/rules.md.
version: 1
library: Guards
reserved: ['__CUDA(CC)?_[A-Z0-9_]+', '__NVCC_\w+']

guards:
  __CUDA_ARCH__:
    to: PORTER_CUDA_ARCH
    defined: __HIP_DEVICE_COMPILE__
    value: 900
    newest: 1200
    device_only: true
    include: porter_support/guards.h
    older:
      PORTER_CUDA_ARCH_800: 800
      PORTER_CUDA_ARCH_750: 750
      PORTER_CUDA_ARCH_700: 700
      PORTER_CUDA_ARCH_600: 600
      PORTER_CUDA_ARCH_500: 500
      PORTER_CUDA_ARCH_200: 200

  __CUDACC__: {to: __HIPCC__, value: 1}
  __NVCC__: {to: __HIPCC__, value: 1}
  __CUDA__: {}  # clang, compiling CUDA
  __CUDACC_RTC__: {to: __HIPCC_RTC__}
  __CUDACC_RDC__: {to: __CLANG_RDC__}
  __CUDACC_VER_MAJOR__: {to: PORTER_NVCC_MAJOR, value: 13, include: porter_support/guards.h}
  __CUDACC_VER_MINOR__: {to: PORTER_NVCC_MINOR, value: 0, include: porter_support/guards.h}
  __CUDACC_VER_BUILD__: {to: PORTER_NVCC_BUILD, value: 88, include: porter_support/guards.h}
  __CUDA_API_VER_MAJOR__: {to: PORTER_NVCC_MAJOR, value: 13, include: porter_support/guards.h}
  __CUDA_API_VER_MINOR__: {to: PORTER_NVCC_MINOR, value: 0, include: porter_support/guards.h}
  # clang always allows what these two options of nvcc allow.
  __CUDACC_EXTENDED_LAMBDA__: {to: __HIPCC__, value: 1}
  __CUDACC_RELAXED_CONSTEXPR__: {to: __HIPCC__, value: 1}
  # Undefined in an ordinary build, as they are under HIP.
  __CUDACC_DEBUG__: {}
  __CUDACC_EWP__: {}
  __CUDACC_VER__: {}
  __CUDA_API_VERSION: {}
  __CUDA_API_VERSION_INTERNAL: {}
  __CUDA_ARCH_FEAT_SM90_ALL: {}
  __CUDA_ARCH_SPECIFIC__: {}
  __CUDA_ARCH_FAMILY_SPECIFIC__: {}

  CUDART_VERSION: &toolkit
    {to: PORTER_CUDA_VERSION, defined: HIP_VERSION, value: 13000, include: porter_support/guards.h}
  CUDA_VERSION: *toolkit
  __CUDART_API_VERSION: *toolkit
  CUBLAS_VERSION: {to: PORTER_CUBLAS_VERSION, defined: HIPBLAS_H, value: 130000, include: porter_support/guards.h}
  CUBLAS_VER_MAJOR: {to: PORTER_CUBLAS_MAJOR, defined: HIPBLAS_H, value: 13, include: porter_support/guards.h}
  CUFFT_VERSION: {to: PORTER_CUFFT_VERSION, defined: HIPFFT_H_, value: 12000, include: porter_support/guards.h}
  CUSPARSE_VERSION: {to: PORTER_CUSPARSE_VERSION, defined: HIPSPARSE_H, value: 12600, include: porter_support/guards.h}
  CUSOLVER_VERSION: {to: PORTER_CUSOLVER_VERSION, defined: HIPSOLVER_H, value: 12000, include: porter_support/guards.h}

  # Include guards, which code tests to learn whether a header came before it.
  __CUDA_RUNTIME_H__: {to: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
  __CUDA_RUNTIME_API_H__: &api {to: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H}
  __DRIVER_TYPES_H__: *api
  __cuda_cuda_h__: *api
  __VECTOR_TYPES_H__: {to: HIP_INCLUDE_HIP_HIP_VECTOR_TYPES_H}
  __CUDA_FP16_H__: &half {to: HIP_INCLUDE_HIP_HIP_FP16_H}
  __CUDA_FP16_TYPES_EXIST__: *half
  __CUDA_BF16_H__: &bfloat {to: HIP_INCLUDE_HIP_HIP_BF16_H}
  __CUDA_BF16_TYPES_EXIST__: *bfloat
  __CUDA_FP8_H__: &quarter {to: PORTER_SUPPORT_FP8_H}
  __CUDA_FP8_TYPES_EXIST__: *quarter
  CU_COMPLEX_H_: {to: HIP_INCLUDE_HIP_HIP_COMPLEX_H}
  CUBLAS_API_H_: &blas {to: HIPBLAS_H}
  CUBLAS_V2_H_: *blas
  _CUFFT_H_: {to: HIPFFT_H_}
  CURAND_H_: {to: HIPRAND_H_}
  CURAND_KERNEL_H_: {to: HIPRAND_KERNEL_H_}
  CUSPARSE_H_: {to: HIPSPARSE_H}
  CUSPARSEAPI: {to: HIPSPARSE_EXPORT}
  CUSOLVER_COMMON_H_: {to: HIPSOLVER_H}

platform:
  nvcc: [__CUDACC__, __NVCC__, __CUDA_ARCH__]
  defined: [__HIPCC__, __HIP__, __HIP_PLATFORM_AMD__]
  device_only: [__HIP_DEVICE_COMPILE__, __AMDGCN__, __AMDGPU__]
  undefined: [__HIP_PLATFORM_NVIDIA__, __HIP_PLATFORM_NVCC__]
  # A project's own macros, by their names: USE_HIP, GGML_USE_ROCM, WITH_CUDA.
  switches:
    target:
      - '(?!HIP_|__HIP_[A-OQ-Z]|\w*(NO|NOT|WITHOUT|DISABLED?)_)(\w*_)?(HIP|ROCM)(_(ENABLED|BACKEND|BUILD|SUPPORT))?_*'
      - '(HIP|ROCM)_(ENABLED|BACKEND|BUILD|SUPPORT|FOUND)'
      - __HIP_PLATFORM_HCC__
    nvidia: ['(\w*_)?(CUDA|NVIDIA)(_\w*)?']

language:
  runtime_header: hip/hip_runtime.h
  preincluded: cuda_runtime.h
  # Structs whose HIP name is a macro, each with the header that defines it.
  macro_structs: [cudaDeviceProp hip/hip_runtime_api.h]
  # What stands for the error codes of two of CUDA's APIs.
  merged_statuses: [hipError_t]
  integer_pointers: [CUdeviceptr]
  # CUDA's names that HIP's headers do not use, so that --keep-cuda may define them as macros.
  unused_by_target: ['(cu|CU)\w+', '__\w+_sync', __syncwarp, __activemask, '(__)?nv_\w+', __nanosleep, __trap, '__dp[24]a\w*',
                     '__(ld|st)(ca|cg|cs|cv|lu|wb|wt)', cooperative_groups, nvcuda, cub]
  # A C file that reaches one of the first needs the second before it.
  not_c: [curand.h]
  c_prelude: [porter_support/half_in_c.h]
  target_prefixes: [hip, HIP, roc]
  # A file that uses one of these is compiled as CUDA, whatever its name.
  markers: [__global__, __device__, __shared__, __constant__, __syncthreads, threadIdx, blockIdx, "<<<"]
  # A branch that holds one of these is no fallback.
  giving_up: [error, assert, static_assert, __trap, abort, __builtin_trap, __builtin_unreachable, printf]

# nvcc includes these before every .cu file. HIP's headers do not promise to.
implicit:
  - headers: [string.h, cstring, memory.h]
    names: [bcmp, bcopy, bzero, ffs, ffsl, ffsll, memccpy, memchr, memcmp, memcpy, memmem, memmove, mempcpy, memrchr,
            memset, stpcpy, stpncpy, strcasecmp, strcasestr, strcat, strchr, strcmp, strcoll, strcpy, strcspn, strdup,
            strerror, strerror_r, strlen, strncasecmp, strncat, strncmp, strncpy, strndup, strnlen, strpbrk, strrchr,
            strsep, strsignal, strspn, strstr, strtok, strtok_r, strxfrm]
  - headers: [time.h, ctime, sys/time.h]
    names: [CLOCKS_PER_SEC, clock_gettime, difftime, localtime, strftime, time_t]
  - headers: [limits.h, climits]
    names: [CHAR_BIT, INT_MAX, INT_MIN, LLONG_MAX, LLONG_MIN, LONG_MAX, LONG_MIN, UINT_MAX, ULLONG_MAX, ULONG_MAX]
  - headers: [ctype.h, cctype]
    names: [isalnum, isalpha, isdigit, islower, isspace, isupper, tolower, toupper]
  # CUDA's C++ libraries include these, and ROCm's do not.
  - headers: [cfloat, float.h]
    through: &libraries [cub/*, thrust/*, cooperative_groups*, cuda/*]
    names: [DBL_DIG, DBL_EPSILON, DBL_MANT_DIG, DBL_MAX, DBL_MAX_EXP, DBL_MIN, DBL_MIN_EXP, FLT_DIG, FLT_EPSILON,
            FLT_MANT_DIG, FLT_MAX, FLT_MAX_EXP, FLT_MIN, FLT_MIN_EXP, FLT_RADIX, LDBL_EPSILON, LDBL_MAX, LDBL_MIN]
  - headers: [unistd.h]
    through: *libraries
    names: [_SC_PAGESIZE, getopt, getpid, isatty, lseek, optarg, optind, sleep, sysconf, usleep]
  - headers: [memory]
    through: *libraries
    names: [make_shared, make_unique, shared_ptr, unique_ptr]
  - headers: [chrono]
    through: *libraries
    names: [chrono]
  # `through` is a header that brings the names, or a flag that takes them away.
  - headers: [porter_support/per_thread.h]
    through: [-fgpu-default-stream=per-thread, -DCUDA_API_PER_THREAD_DEFAULT_STREAM*]
    names: [cudaMemcpyFromSymbol, cudaMemcpyFromSymbolAsync, cudaMemcpyToSymbol, cudaMemcpyToSymbolAsync]

unsupported:
  - names: [__CUDA_ARCH_LIST__]
    why: HIP has no macro that lists the architectures of a build.
    advice: Pass the list from the build with -D, or test __gfx942__ and its kin in device code.
  - names: [CUBLAS_VER_MINOR, CUBLAS_VER_PATCH, CUBLAS_VER_BUILD]
    why: hipBLAS numbers its releases differently, so a test of this version would choose by accident.
    advice: Keep the path for the newest cuBLAS, and remove the test.
