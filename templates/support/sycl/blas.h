/* SPDX-License-Identifier: MIT-0 */
// BLAS levels 1 to 3 on oneMKL, with a handle first and scalars by pointer. Matrices are column-major.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_BLAS_H)
#define PORTER_SUPPORT_BLAS_H

#include "blas_handle.h"

// Those of the CUDA release that the ported sources see.
#define PORTER_CUBLAS_MAJOR 13
#define PORTER_CUBLAS_VERSION 130000

namespace porter::blas {

using detail::real_t;
using detail::scalar;

#define PORTER_MKL(name) \
  [](sycl::queue &q, auto... given) { oneapi::mkl::blas::column_major::name(q, given...); }
#define PORTER_ROUTINE(name, parameters, ...) \
  template <class T>                          \
  status name parameters { return detail::call(h, PORTER_MKL(name), __VA_ARGS__); }
PORTER_ROUTINE(axpy, (handle h, int n, const T *alpha, const T *x, int incx, T *y, int incy), n,
               scalar{alpha}, x, incx, y, incy)
PORTER_ROUTINE(copy, (handle h, int n, const T *x, int incx, T *y, int incy), n, x, incx, y, incy)
PORTER_ROUTINE(scal, (handle h, int n, const T *alpha, T *x, int incx), n, scalar{alpha}, x, incx)
PORTER_ROUTINE(swap, (handle h, int n, T *x, int incx, T *y, int incy), n, x, incx, y, incy)
PORTER_ROUTINE(rot, (handle h, int n, T *x, int incx, T *y, int incy, const real_t<T> *c,
               const real_t<T> *s), n, x, incx, y, incy, scalar{c}, scalar{s})
PORTER_ROUTINE(gemv, (handle h, operation op, int m, int n, const T *alpha, const T *a, int lda,
               const T *x, int incx, const T *beta, T *y, int incy), op, m, n, scalar{alpha}, a,
               lda, x, incx, scalar{beta}, y, incy)
PORTER_ROUTINE(gbmv, (handle h, operation op, int m, int n, int kl, int ku, const T *alpha,
               const T *a, int lda, const T *x, int incx, const T *beta, T *y, int incy), op, m, n,
               kl, ku, scalar{alpha}, a, lda, x, incx, scalar{beta}, y, incy)
PORTER_ROUTINE(ger, (handle h, int m, int n, const T *alpha, const T *x, int incx, const T *y,
               int incy, T *a, int lda), m, n, scalar{alpha}, x, incx, y, incy, a, lda)
PORTER_ROUTINE(gerc, (handle h, int m, int n, const T *alpha, const T *x, int incx, const T *y,
               int incy, T *a, int lda), m, n, scalar{alpha}, x, incx, y, incy, a, lda)
PORTER_ROUTINE(geru, (handle h, int m, int n, const T *alpha, const T *x, int incx, const T *y,
               int incy, T *a, int lda), m, n, scalar{alpha}, x, incx, y, incy, a, lda)
PORTER_ROUTINE(symv, (handle h, fill part, int n, const T *alpha, const T *a, int lda, const T *x,
               int incx, const T *beta, T *y, int incy), part, n, scalar{alpha}, a, lda, x, incx,
               scalar{beta}, y, incy)
PORTER_ROUTINE(hemv, (handle h, fill part, int n, const T *alpha, const T *a, int lda, const T *x,
               int incx, const T *beta, T *y, int incy), part, n, scalar{alpha}, a, lda, x, incx,
               scalar{beta}, y, incy)
PORTER_ROUTINE(sbmv, (handle h, fill part, int n, int k, const T *alpha, const T *a, int lda,
               const T *x, int incx, const T *beta, T *y, int incy), part, n, k, scalar{alpha}, a,
               lda, x, incx, scalar{beta}, y, incy)
PORTER_ROUTINE(hbmv, (handle h, fill part, int n, int k, const T *alpha, const T *a, int lda,
               const T *x, int incx, const T *beta, T *y, int incy), part, n, k, scalar{alpha}, a,
               lda, x, incx, scalar{beta}, y, incy)
PORTER_ROUTINE(spmv, (handle h, fill part, int n, const T *alpha, const T *a, const T *x, int incx,
               const T *beta, T *y, int incy), part, n, scalar{alpha}, a, x, incx, scalar{beta}, y,
               incy)
PORTER_ROUTINE(hpmv, (handle h, fill part, int n, const T *alpha, const T *a, const T *x, int incx,
               const T *beta, T *y, int incy), part, n, scalar{alpha}, a, x, incx, scalar{beta}, y,
               incy)
PORTER_ROUTINE(syr, (handle h, fill part, int n, const T *alpha, const T *x, int incx, T *a,
               int lda), part, n, scalar{alpha}, x, incx, a, lda)
PORTER_ROUTINE(her, (handle h, fill part, int n, const real_t<T> *alpha, const T *x, int incx, T *a,
               int lda), part, n, scalar{alpha}, x, incx, a, lda)
PORTER_ROUTINE(syr2, (handle h, fill part, int n, const T *alpha, const T *x, int incx, const T *y,
               int incy, T *a, int lda), part, n, scalar{alpha}, x, incx, y, incy, a, lda)
PORTER_ROUTINE(her2, (handle h, fill part, int n, const T *alpha, const T *x, int incx, const T *y,
               int incy, T *a, int lda), part, n, scalar{alpha}, x, incx, y, incy, a, lda)
PORTER_ROUTINE(spr, (handle h, fill part, int n, const T *alpha, const T *x, int incx, T *a), part,
               n, scalar{alpha}, x, incx, a)
PORTER_ROUTINE(hpr, (handle h, fill part, int n, const real_t<T> *alpha, const T *x, int incx,
               T *a), part, n, scalar{alpha}, x, incx, a)
PORTER_ROUTINE(spr2, (handle h, fill part, int n, const T *alpha, const T *x, int incx, const T *y,
               int incy, T *a), part, n, scalar{alpha}, x, incx, y, incy, a)
PORTER_ROUTINE(hpr2, (handle h, fill part, int n, const T *alpha, const T *x, int incx, const T *y,
               int incy, T *a), part, n, scalar{alpha}, x, incx, y, incy, a)
PORTER_ROUTINE(trmv, (handle h, fill part, operation op, diagonal diag, int n, const T *a, int lda,
               T *x, int incx), part, op, diag, n, a, lda, x, incx)
PORTER_ROUTINE(trsv, (handle h, fill part, operation op, diagonal diag, int n, const T *a, int lda,
               T *x, int incx), part, op, diag, n, a, lda, x, incx)
PORTER_ROUTINE(tbmv, (handle h, fill part, operation op, diagonal diag, int n, int k, const T *a,
               int lda, T *x, int incx), part, op, diag, n, k, a, lda, x, incx)
PORTER_ROUTINE(tbsv, (handle h, fill part, operation op, diagonal diag, int n, int k, const T *a,
               int lda, T *x, int incx), part, op, diag, n, k, a, lda, x, incx)
PORTER_ROUTINE(tpmv, (handle h, fill part, operation op, diagonal diag, int n, const T *a, T *x,
               int incx), part, op, diag, n, a, x, incx)
PORTER_ROUTINE(tpsv, (handle h, fill part, operation op, diagonal diag, int n, const T *a, T *x,
               int incx), part, op, diag, n, a, x, incx)
PORTER_ROUTINE(gemm, (handle h, operation op, operation op_b, int m, int n, int k, const T *alpha,
               const T *a, int lda, const T *b, int ldb, const T *beta, T *c, int ldc), op, op_b, m,
               n, k, scalar{alpha}, a, lda, b, ldb, scalar{beta}, c, ldc)
PORTER_ROUTINE(symm, (handle h, side from, fill part, int m, int n, const T *alpha, const T *a,
               int lda, const T *b, int ldb, const T *beta, T *c, int ldc), from, part, m, n,
               scalar{alpha}, a, lda, b, ldb, scalar{beta}, c, ldc)
PORTER_ROUTINE(hemm, (handle h, side from, fill part, int m, int n, const T *alpha, const T *a,
               int lda, const T *b, int ldb, const T *beta, T *c, int ldc), from, part, m, n,
               scalar{alpha}, a, lda, b, ldb, scalar{beta}, c, ldc)
PORTER_ROUTINE(syrk, (handle h, fill part, operation op, int n, int k, const T *alpha, const T *a,
               int lda, const T *beta, T *c, int ldc), part, op, n, k, scalar{alpha}, a, lda,
               scalar{beta}, c, ldc)
PORTER_ROUTINE(herk, (handle h, fill part, operation op, int n, int k, const real_t<T> *alpha,
               const T *a, int lda, const real_t<T> *beta, T *c, int ldc), part, op, n, k,
               scalar{alpha}, a, lda, scalar{beta}, c, ldc)
PORTER_ROUTINE(syr2k, (handle h, fill part, operation op, int n, int k, const T *alpha, const T *a,
               int lda, const T *b, int ldb, const T *beta, T *c, int ldc), part, op, n, k,
               scalar{alpha}, a, lda, b, ldb, scalar{beta}, c, ldc)
PORTER_ROUTINE(her2k, (handle h, fill part, operation op, int n, int k, const T *alpha, const T *a,
               int lda, const T *b, int ldb, const real_t<T> *beta, T *c, int ldc), part, op, n, k,
               scalar{alpha}, a, lda, b, ldb, scalar{beta}, c, ldc)
PORTER_ROUTINE(trsm, (handle h, side from, fill part, operation op, diagonal diag, int m, int n,
               const T *alpha, const T *a, int lda, T *b, int ldb), from, part, op, diag, m, n,
               scalar{alpha}, a, lda, b, ldb)
PORTER_ROUTINE(dgmm, (handle h, side from, int m, int n, const T *a, int lda, const T *x, int incx,
               T *c, int ldc), from, m, n, a, lda, x, incx, c, ldc)
#undef PORTER_ROUTINE

template <class T>
status scal_real(handle h, int n, const real_t<T> *alpha, T *x, int incx) {
  return detail::attempt(h, [&](sycl::queue &q) {
    PORTER_MKL(scal)(q, n, detail::value_of(h, alpha), detail::native(x), incx);
  });
}

#define PORTER_PRODUCT(name)                                                             \
  template <class T>                                                                     \
  status name(handle h, int n, const T *x, int incx, const T *y, int incy, T *result) {  \
    return detail::reduce(h, n <= 0, result, [&](sycl::queue &q, auto *to) {             \
      PORTER_MKL(name)(q, n, detail::native(x), incx, detail::native(y), incy, to);      \
    });                                                                                  \
  }
PORTER_PRODUCT(dot)
PORTER_PRODUCT(dotc)
PORTER_PRODUCT(dotu)
#undef PORTER_PRODUCT

#define PORTER_MEASURE(name, Result, ...)                                                 \
  template <class T>                                                                      \
  status name(handle h, int n, const T *x, int incx, Result *result) {                    \
    return detail::reduce(h, n <= 0 || incx <= 0, result, [&](sycl::queue &q, auto *to) { \
      PORTER_MKL(name)(q, n, detail::native(x), incx, __VA_ARGS__);                       \
    });                                                                                   \
  }
PORTER_MEASURE(asum, real_t<T>, to)
PORTER_MEASURE(nrm2, real_t<T>, to)
PORTER_MEASURE(iamax, int, to, oneapi::mkl::index_base::one)
PORTER_MEASURE(iamin, int, to, oneapi::mkl::index_base::one)
#undef PORTER_MEASURE

// C = alpha op(A) + beta op(B)
template <class T>
status geam(handle h, operation op, operation op_b, int m, int n, const T *alpha, const T *a,
            int lda, const T *beta, const T *b, int ldb, T *c, int ldc) {
  // A matrix whose factor is zero is not read: it may be null, or hold NaN.
  const auto is_unread = [&](const T *factor, const T *matrix) {
    const bool is_known = h && (h->pointers == on_host || !porter::detail::is_recording(queue(h->in)));
    if (!matrix || !is_known) return !matrix;
    const T value = detail::value_of(h, factor);
    return *detail::native(&value) == detail::native_t<T>();
  };
  const bool lacks_a = is_unread(alpha, a), lacks_b = is_unread(beta, b);
  if (lacks_a && lacks_b)
    return !h ? not_initialized
              : set_2d_async(c, ldc * sizeof(T), 0, m * sizeof(T), n, h->in) ? execution_failed : success;
  if (lacks_a) return geam<T>(h, op_b, op, m, n, beta, b, ldb, alpha, nullptr, lda, c, ldc);
  if (lacks_b) return detail::call(h, PORTER_MKL(omatadd), op, op, m, n, scalar{alpha}, a, lda,
                                   scalar{beta}, a, lda, c, ldc);
  return detail::call(h, PORTER_MKL(omatadd), op, op_b, m, n, scalar{alpha}, a, lda, scalar{beta},
                      b, ldb, c, ldc);
}

// The product goes to C, which may be B.
template <class T>
status trmm(handle h, side from, fill part, operation op, diagonal diag, int m, int n,
            const T *alpha, const T *a, int lda, const T *b, int ldb, T *c, int ldc) {
  if (h && b != c)
    if (const status outcome = copy_matrix_async(m, n, sizeof(T), b, ldb, c, ldc, h->in))
      return outcome;
  return detail::call(h, PORTER_MKL(trmm), from, part, op, diag, m, n, scalar{alpha}, a, lda, c, ldc);
}

template <class T>
status gemm_strided(handle h, operation op, operation op_b, int m, int n, int k, const T *alpha,
                    const T *a, int lda, long long stride_a, const T *b, int ldb,
                    long long stride_b, const T *beta, T *c, int ldc, long long stride_c,
                    int count) {
  return detail::call(h, PORTER_MKL(gemm_batch), op, op_b, m, n, k, scalar{alpha}, a, lda, stride_a,
                      b, ldb, stride_b, scalar{beta}, c, ldc, stride_c, count);
}

}  // namespace porter::blas

#endif
