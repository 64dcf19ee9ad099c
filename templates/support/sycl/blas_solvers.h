/* SPDX-License-Identifier: MIT-0 */
// LU and least squares over many small matrices, one to a work-item. oneMKL's batch routines have
// 64-bit pivots and throw for the whole batch, where callers want a status for each matrix.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_BLAS_SOLVERS_H)
#define PORTER_SUPPORT_BLAS_SOLVERS_H

#include "blas_handle.h"

namespace porter::blas {
namespace detail {

template <class T> T conjugate(T x) { return x; }
template <class T> std::complex<T> conjugate(std::complex<T> x) { return {x.real(), -x.imag()}; }
template <class T> auto magnitude(T x) { return sycl::fabs(std::real(x)) + sycl::fabs(std::imag(x)); }
template <class T> void exchange(T &a, T &b) { a = std::exchange(b, a); }

template <class T>
struct matrix {
  T *data;
  int ld;
  T &operator()(int row, int column) const { return data[row + size_t(column) * ld]; }
};
template <class T> matrix(T *, int) -> matrix<T>;

// Pivots count from 1. Returns the first column with no pivot, or 0.
template <class T>
int factorise(matrix<T> a, int n, int *pivots) {
  int singular = 0;
  for (int k = 0; k < n; ++k) {
    int best = k;
    for (int i = k + 1; pivots && i < n; ++i)
      if (magnitude(a(i, k)) > magnitude(a(best, k))) best = i;
    if (pivots) pivots[k] = best + 1;
    if (a(best, k) == T(0)) {
      if (!singular) singular = k + 1;
      continue;
    }
    for (int j = 0; j < n; ++j) detail::exchange(a(k, j), a(best, j));
    for (int i = k + 1; i < n; ++i) a(i, k) /= a(k, k);
    for (int j = k + 1; j < n; ++j)
      for (int i = k + 1; i < n; ++i) a(i, j) -= a(i, k) * a(k, j);
  }
  return singular;
}

// Solves with the upper or lower triangle of `a`, in place.
template <class Matrix, class T>
void substitute(Matrix a, int n, fill part, diagonal diag, T *x) {
  for (int step = 0; step < n; ++step) {
    const int i = part == lower ? step : n - 1 - step;
    for (int j = part == lower ? 0 : i + 1; j < (part == lower ? i : n); ++j) x[i] -= a(i, j) * x[j];
    if (diag == non_unit) x[i] /= a(i, i);
  }
}

template <class T>
void solve(matrix<const T> lu, int n, const int *pivots, operation op, T *x) {
  const auto a = [=](int i, int j) {
    return op == op_n ? lu(i, j) : op == op_t ? lu(j, i) : conjugate(lu(j, i));
  };
  for (int i = 0; pivots && op == op_n && i < n; ++i) detail::exchange(x[i], x[pivots[i] - 1]);
  substitute(a, n, lower, op == op_n ? unit : non_unit, x);
  substitute(a, n, upper, op == op_n ? non_unit : unit, x);
  for (int i = n - 1; pivots && op != op_n && i >= 0; --i) detail::exchange(x[i], x[pivots[i] - 1]);
}

// Householder's QR, stored as LAPACK does. Returns the first zero on R's diagonal, or 0.
template <class T>
int least_squares(matrix<T> a, matrix<T> b, int m, int n, int sides) {
  for (int k = 0; k < n; ++k) {
    decltype(magnitude(T())) scale = 0, squares = 0;
    for (int i = k; i < m; ++i) scale = sycl::fmax(scale, magnitude(a(i, k)));
    if (scale == 0) return k + 1;
    for (int i = k; i < m; ++i) squares += std::real(a(i, k) / scale * conjugate(a(i, k) / scale));
    const T diagonal = -sycl::copysign(scale * sycl::sqrt(squares), std::real(a(k, k)));
    const T tau = conjugate((diagonal - a(k, k)) / diagonal);
    for (int i = k + 1; i < m; ++i) a(i, k) /= a(k, k) - diagonal;
    a(k, k) = diagonal;
    for (int j = k + 1; j < n + sides; ++j) {
      T *const column = j < n ? &a(0, j) : &b(0, j - n);
      T along = column[k];
      for (int i = k + 1; i < m; ++i) along += conjugate(a(i, k)) * column[i];
      column[k] -= tau * along;
      for (int i = k + 1; i < m; ++i) column[i] -= tau * along * a(i, k);
    }
  }
  for (int j = 0; j < sides; ++j) substitute(a, n, upper, non_unit, &b(0, j));
  return 0;
}

template <class Kernel>
status for_each(handle h, bool is_valid, int count, Kernel kernel) {
  if (!is_valid || count < 0) return invalid_value;
  return attempt(h, [&](sycl::queue &q) { if (count) q.parallel_for(size_t(count), kernel); });
}

}  // namespace detail

template <class T>
status getrf_batched(handle h, int n, T *const a[], int lda, int *pivots, int *infos, int count) {
  return detail::for_each(h, n >= 0 && lda >= n, count, [=](size_t i) {
    const detail::matrix lu{detail::native(a[i]), lda};
    const int info = detail::factorise(lu, n, pivots ? pivots + i * n : nullptr);
    if (infos) infos[i] = info;
  });
}

template <class T>
status getrs_batched(handle h, operation op, int n, int sides, const T *const a[], int lda,
                     const int *pivots, T *const b[], int ldb, int *info, int count) {
  *info = n < 0 ? -2 : sides < 0 ? -3 : lda < n ? -5 : ldb < n ? -8 : 0;
  return detail::for_each(h, !*info, count, [=](size_t i) {
    const detail::matrix lu{detail::native(a[i]), lda};
    for (size_t j = 0; j < size_t(sides); ++j)
      detail::solve(lu, n, pivots ? pivots + i * n : nullptr, op, detail::native(b[i]) + j * ldb);
  });
}

template <class T>
status getri_batched(handle h, int n, const T *const a[], int lda, const int *pivots, T *const c[],
                     int ldc, int *infos, int count) {
  return detail::for_each(h, n >= 0 && lda >= n && ldc >= n, count, [=](size_t i) {
    const detail::matrix lu{detail::native(a[i]), lda};
    const detail::matrix inverse{detail::native(c[i]), ldc};
    infos[i] = 0;
    for (int j = n - 1; j >= 0; --j) {
      if (detail::magnitude(lu(j, j)) == 0) infos[i] = j + 1;
      for (int row = 0; row < n; ++row) inverse(row, j) = row == j;
      detail::solve(lu, n, pivots ? pivots + i * n : nullptr, op_n, &inverse(0, j));
    }
  });
}

template <class T>
status gels_batched(handle h, operation op, int m, int n, int sides, T *const a[], int lda,
                    T *const b[], int ldb, int *info, int *infos, int count) {
  *info = m < 0 ? -2 : n < 0 ? -3 : sides < 0 ? -4 : lda < m ? -6 : ldb < m ? -8 : 0;
  if (op != op_n || m < n) return not_supported;
  return detail::for_each(h, !*info, count, [=](size_t i) {
    const detail::matrix system{detail::native(a[i]), lda}, values{detail::native(b[i]), ldb};
    const int outcome = detail::least_squares(system, values, m, n, sides);
    if (infos) infos[i] = outcome;
  });
}

}  // namespace porter::blas

#endif
