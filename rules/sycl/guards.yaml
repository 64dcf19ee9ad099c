# The macros that choose between code paths. See "Guards" in docs/rules.md.
version: 1
library: Guards
reserved: ['__CUDA(CC)?_[A-Z0-9_]+', '__NVCC_\w+']

guards:
  __CUDA_ARCH__:
    to: PORTER_CUDA_ARCH
    defined: __SYCL_DEVICE_ONLY__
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

  __CUDACC__: &compiler {to: SYCL_LANGUAGE_VERSION, value: 1}
  __NVCC__: *compiler
  __CUDACC_EXTENDED_LAMBDA__: *compiler
  __CUDACC_RELAXED_CONSTEXPR__: *compiler
  __CUDACC_VER_MAJOR__: &major {to: PORTER_NVCC_MAJOR, value: 13, include: porter_support/guards.h}
  __CUDACC_VER_MINOR__: &minor {to: PORTER_NVCC_MINOR, value: 0, include: porter_support/guards.h}
  __CUDACC_VER_BUILD__: {to: PORTER_NVCC_BUILD, value: 88, include: porter_support/guards.h}
  __CUDA_API_VER_MAJOR__: *major
  __CUDA_API_VER_MINOR__: *minor
  # Undefined in an ordinary build, as they are under SYCL.
  __CUDA__: {}
  __CUDACC_RTC__: {}
  __CUDACC_RDC__: {}
  __CUDACC_DEBUG__: {}
  __CUDACC_EWP__: {}
  __CUDACC_VER__: {}
  __CUDA_API_VERSION: {}
  __CUDA_API_VERSION_INTERNAL: {}
  __CUDA_ARCH_FEAT_SM90_ALL: {}
  __CUDA_ARCH_SPECIFIC__: {}
  __CUDA_ARCH_FAMILY_SPECIFIC__: {}

  CUDART_VERSION: &toolkit
    {to: PORTER_CUDA_VERSION, defined: SYCL_LANGUAGE_VERSION, value: 13000, include: porter_support/guards.h}
  CUDA_VERSION: *toolkit
  __CUDART_API_VERSION: *toolkit

  # Include guards, which code tests to learn whether a header came before it.
  __CUDA_RUNTIME_H__: &header {to: SYCL_LANGUAGE_VERSION}
  __CUDA_RUNTIME_API_H__: *header
  __DRIVER_TYPES_H__: *header
  __VECTOR_TYPES_H__: *header
  __cuda_cuda_h__: *header
  __CUDA_FP16_H__: &half {to: PORTER_SUPPORT_FP16_H}
  __CUDA_FP16_TYPES_EXIST__: *half
  __CUDA_BF16_H__: &bfloat {to: PORTER_SUPPORT_BF16_H}
  __CUDA_BF16_TYPES_EXIST__: *bfloat
  __CUDA_FP8_H__: &quarter {to: PORTER_SUPPORT_FP8_H}
  __CUDA_FP8_TYPES_EXIST__: *quarter
  CU_COMPLEX_H_: {to: PORTER_SUPPORT_COMPLEX_H}

platform:
  nvcc: [__CUDACC__, __NVCC__, __CUDA_ARCH__]
  defined: [SYCL_LANGUAGE_VERSION]
  device_only: [__SYCL_DEVICE_ONLY__]
  undefined: []
  # A project's own macros, by their names: USE_SYCL, WITH_CUDA.
  switches:
    target:
      - '(?!_*SYCL_|\w*(NO|NOT|WITHOUT|DISABLED?)_)(\w*_)?SYCL(_(ENABLED|BACKEND|BUILD|SUPPORT))?_*'
    nvidia: ['(\w*_)?(CUDA|NVIDIA)(_\w*)?']

language:
  runtime_header: sycl/sycl.hpp
  target_globals: []
  # They make macros of words that SYCL's headers use, such as None.
  macro_headers: [X11/, GL/glx]
  preincluded: cuda_runtime.h
  target_prefixes: [sycl/, CL/sycl]
  # A file that uses one of these is compiled as CUDA, whatever its name.
  markers: [__global__, __device__, __shared__, __constant__, __syncthreads, threadIdx, blockIdx, "<<<"]
  # A branch that holds one of these is no fallback.
  giving_up: [error, assert, static_assert, __trap, abort, __builtin_trap, __builtin_unreachable, printf]

# nvcc includes these before every .cu file. SYCL's header does not promise to.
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
