/* SPDX-License-Identifier: MIT-0 */
/* Defined where __CUDACC__ was, although the port's compiler takes host files for device code too. */
#if (defined(__HIP__) || defined(SYCL_LANGUAGE_VERSION)) && !defined(PORTER_HOST_UNIT)
#define PORTER_CUDA_UNIT 1
#endif
