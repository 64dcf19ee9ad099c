# What only some releases of ROCm have.
version: 1
library: cuSOLVER

groups:
  - since: '10.0'
    rename:
      cusolverDnXgeev: hipsolverDnXgeev
      cusolverDnXgeev_bufferSize: hipsolverDnXgeev_bufferSize
      cusolverDnXsyevBatched: hipsolverDnXsyevBatched
      cusolverDnXsyevBatched_bufferSize: hipsolverDnXsyevBatched_bufferSize
      cusolverDnXsyevd: hipsolverDnXsyevd
      cusolverDnXsyevd_bufferSize: hipsolverDnXsyevd_bufferSize
      cusolverDnXsytrs: hipsolverDnXsytrs
      cusolverDnXsytrs_bufferSize: hipsolverDnXsytrs_bufferSize
