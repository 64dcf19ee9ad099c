/* SPDX-License-Identifier: MIT-0 */
// hipBLAS with cuBLAS's types, and the calls that it refuses in some of cuBLAS's forms.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_BLAS_H)
#define PORTER_SUPPORT_BLAS_H

// Without these, hipBLAS 2 (ROCm 6) takes complex, half and data types of its own.
#ifndef HIPBLAS_V2
#define HIPBLAS_V2
#endif
#ifndef HIPBLAS_USE_HIP_HALF
#define HIPBLAS_USE_HIP_HALF
#endif

#include <hip/hip_runtime.h>
#include <hipblas/hipblas.h>

// rocBLAS has neither reduced-precision nor pedantic modes. Its default computes in full precision,
// which every mode of cuBLAS allows.
static inline hipblasStatus_t porter_blas_set_math_mode(hipblasHandle_t handle, int mode) {
  (void)mode;
  return hipblasSetMathMode(handle, HIPBLAS_DEFAULT_MATH);
}

static inline hipblasComputeType_t porter_blas_plain(hipblasComputeType_t compute) {
  switch (compute) {
    case HIPBLAS_COMPUTE_16F_PEDANTIC: return HIPBLAS_COMPUTE_16F;
    case HIPBLAS_COMPUTE_32F_PEDANTIC:
    case HIPBLAS_COMPUTE_32F_FAST_16F:
    case HIPBLAS_COMPUTE_32F_FAST_16BF:
    case HIPBLAS_COMPUTE_32F_FAST_TF32: return HIPBLAS_COMPUTE_32F;
    case HIPBLAS_COMPUTE_64F_PEDANTIC: return HIPBLAS_COMPUTE_64F;
    case HIPBLAS_COMPUTE_32I_PEDANTIC: return HIPBLAS_COMPUTE_32I;
    default: return compute;
  }
}

// rocBLAS allocates its own workspace.
static inline hipblasStatus_t porter_blas_set_workspace(hipblasHandle_t handle, void* workspace,
                                                        size_t bytes) {
  (void)workspace, (void)bytes;
  return handle ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_INITIALIZED;
}

#ifdef __cplusplus
// In C++, cuBLAS also takes the compute type as a data type, as it did before CUDA 11.
struct porter_blas_compute {
  hipblasComputeType_t type;
  porter_blas_compute(hipblasComputeType_t compute) : type(compute) {}
  porter_blas_compute(hipDataType data)
      : type(data == HIP_R_16F                        ? HIPBLAS_COMPUTE_16F
             : data == HIP_R_64F || data == HIP_C_64F ? HIPBLAS_COMPUTE_64F
             : data == HIP_R_32I                      ? HIPBLAS_COMPUTE_32I
                                                      : HIPBLAS_COMPUTE_32F) {}
  operator hipblasComputeType_t() const { return type; }
};
#else
typedef hipblasComputeType_t porter_blas_compute;
#endif

// Defines the three mixed-precision products for one width of integer.
#define PORTER_GEMM_EX(suffix, Int)                                                               \
  static inline hipblasStatus_t porter_gemm_ex##suffix(                                           \
      hipblasHandle_t handle, hipblasOperation_t op_a, hipblasOperation_t op_b, Int m, Int n,     \
      Int k, const void* alpha, const void* a, hipDataType a_type, Int lda, const void* b,        \
      hipDataType b_type, Int ldb, const void* beta, void* c, hipDataType c_type, Int ldc,        \
      porter_blas_compute compute, int algorithm) {                                               \
    (void)algorithm;                                                                              \
    return hipblasGemmEx##suffix(handle, op_a, op_b, m, n, k, alpha, a, a_type, lda, b, b_type,   \
                                 ldb, beta, c, c_type, ldc, porter_blas_plain(compute),           \
                                 HIPBLAS_GEMM_DEFAULT);                                           \
  }                                                                                               \
  static inline hipblasStatus_t porter_gemm_batched_ex##suffix(                                   \
      hipblasHandle_t handle, hipblasOperation_t op_a, hipblasOperation_t op_b, Int m, Int n,     \
      Int k, const void* alpha, const void* const* a, hipDataType a_type, Int lda,                \
      const void* const* b, hipDataType b_type, Int ldb, const void* beta, void* const* c,        \
      hipDataType c_type, Int ldc, Int count, porter_blas_compute compute, int algorithm) {       \
    (void)algorithm;                                                                              \
    return hipblasGemmBatchedEx##suffix(handle, op_a, op_b, m, n, k, alpha, (const void**)a,      \
                                        a_type, lda, (const void**)b, b_type, ldb, beta,          \
                                        (void**)c, c_type, ldc, count,                            \
                                        porter_blas_plain(compute), HIPBLAS_GEMM_DEFAULT);        \
  }                                                                                               \
  static inline hipblasStatus_t porter_gemm_strided_batched_ex##suffix(                           \
      hipblasHandle_t handle, hipblasOperation_t op_a, hipblasOperation_t op_b, Int m, Int n,     \
      Int k, const void* alpha, const void* a, hipDataType a_type, Int lda, long long a_stride,   \
      const void* b, hipDataType b_type, Int ldb, long long b_stride, const void* beta, void* c,  \
      hipDataType c_type, Int ldc, long long c_stride, Int count, porter_blas_compute compute,    \
      int algorithm) {                                                                            \
    (void)algorithm;                                                                              \
    return hipblasGemmStridedBatchedEx##suffix(                                                   \
        handle, op_a, op_b, m, n, k, alpha, a, a_type, lda, a_stride, b, b_type, ldb, b_stride,   \
        beta, c, c_type, ldc, c_stride, count, porter_blas_plain(compute), HIPBLAS_GEMM_DEFAULT); \
  }

PORTER_GEMM_EX(, int)
PORTER_GEMM_EX(_64, int64_t)

#undef PORTER_GEMM_EX

#endif
