# The macros by which a shared header learns that a library's header came before it. Each is followed
# by the headers that define it. With none, it is a library that has no port: its #include is the blocker.
version: 1
library: Guards
language:
  include_guards:
    - CUBLAS_API_H_ cublas* cusolver*
    - CUBLAS_V2_H_ cublas* cusolver*
    - _CUFFT_H_ cufft*
    - CURAND_H_ curand*
    - CURAND_KERNEL_H_ curand*
    - CUSPARSE_H_ cusparse* cusolver*
    - CUSPARSEAPI cusparse* cusolver*
    - CUSOLVER_COMMON_H_ cusolver*
    - NVJPEGAPI
    - NV_NPPIDEFS_H
