/* SPDX-License-Identifier: MIT-0 */
// hipBLASLt, with what cublasLt.h brings in beside it.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_BLASLT_H)
#define PORTER_SUPPORT_BLASLT_H

#include "blas.h"

#include <hipblaslt/hipblaslt.h>
#include <string.h>

// For an attribute that only steers cuBLASLt's choice of kernel.
static inline hipblasStatus_t porter_blaslt_hint(const void* descriptor, const void* value,
                                                 size_t bytes) {
  return descriptor && value && bytes ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INVALID_VALUE;
}

// hipBLASLt keeps the scale type that the descriptor was created with, which is nearly always float.
static inline hipblasStatus_t porter_blaslt_set_scale_type(hipblasLtMatmulDesc_t descriptor,
                                                           const void* value, size_t bytes) {
  int32_t type;
  if (!descriptor || !value || bytes != sizeof type) return HIPBLAS_STATUS_INVALID_VALUE;
  memcpy(&type, value, sizeof type);
  return type == HIP_R_32F ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_SUPPORTED;
}

#endif
