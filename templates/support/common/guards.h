/* SPDX-License-Identifier: MIT-0 */
/* Stand-ins for the macros by which CUDA code chooses its paths. Each is defined where the
   original was, with its value for CUDA 13.0 and compute capability 9.0. */
#ifndef PORTER_GUARDS_H
#define PORTER_GUARDS_H

#if defined(__HIP_DEVICE_COMPILE__) || defined(__SYCL_DEVICE_ONLY__)
#define PORTER_CUDA_ARCH 900
/* For conditionals whose newest path could not be ported. */
#define PORTER_CUDA_ARCH_800 800
#define PORTER_CUDA_ARCH_750 750
#define PORTER_CUDA_ARCH_700 700
#define PORTER_CUDA_ARCH_600 600
#define PORTER_CUDA_ARCH_500 500
#define PORTER_CUDA_ARCH_200 200
#endif

#if defined(__HIP__) || defined(SYCL_LANGUAGE_VERSION)
#define PORTER_NVCC_MAJOR 13
#define PORTER_NVCC_MINOR 0
#define PORTER_NVCC_BUILD 88
#endif

#ifdef SYCL_LANGUAGE_VERSION
#define PORTER_CUDA_VERSION 13000
#else
/* In an #if, these are 0 until the library's header has been included, as the originals are. */
#define PORTER_CUDA_VERSION (HIP_VERSION_MAJOR ? 13000 : 0)
#define PORTER_CUBLAS_VERSION (hipblasVersionMajor ? 130000 : 0)
#define PORTER_CUBLAS_MAJOR (hipblasVersionMajor ? 13 : 0)
#define PORTER_CUFFT_VERSION (hipfftVersionMajor ? 12000 : 0)
#define PORTER_CUSPARSE_VERSION (hipsparseVersionMajor ? 12600 : 0)
#define PORTER_CUSOLVER_VERSION (hipsolverVersionMajor ? 12000 : 0)
#endif

#endif
