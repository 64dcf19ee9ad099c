/* SPDX-License-Identifier: MIT-0 */
// cuSOLVER's dense routines on oneMKL. Each waits for its stream, and allocates its own workspace.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_LAPACK_H)
#define PORTER_SUPPORT_LAPACK_H

#include <oneapi/mkl/lapack.hpp>

#include "blas.h"

// That of the CUDA release that the ported sources see.
#define PORTER_CUSOLVER_VERSION 12000

namespace porter::lapack {

// The numbers are CUDA's.
enum status {
  success, not_initialized, alloc_failed, invalid_value, arch_mismatch, mapping_error, execution_failed,
  internal_error, matrix_type_not_supported, not_supported, zero_pivot, invalid_license
};
enum eigen_mode { values_only, with_vectors };

struct context : blas::context {};
using handle = context *;
using jacobi_settings = struct jacobi_record {} *;

template <class Record>
status create(Record **made) { return *made = new Record, success; }
template <class Record>
status destroy(Record *old) { return old ? delete old, success : not_initialized; }
inline status set_stream(handle h, stream in) { return h ? h->in = in, success : not_initialized; }
inline status get_stream(handle h, stream *in) { return h ? *in = h->in, success : not_initialized; }
// A Jacobi method is replaced by one that always converges, and sorts.
inline status ignore_setting(jacobi_settings, double) { return success; }

// The size is the last argument that points to an int.
template <class... Given>
status workspace_size(handle h, Given... given) {
  int *size = nullptr;
  ([&] { if constexpr (std::is_same_v<Given, int *>) size = given; }(), ...);
  return !h ? not_initialized : size ? *size = 1, success : invalid_value;
}

namespace detail {

namespace mkl = oneapi::mkl;
using blas::detail::argument, blas::detail::native, blas::detail::native_t, blas::detail::real_t, blas::detail::temporary;
template <class T>
constexpr bool is_real = std::is_floating_point_v<T>;

// oneMKL throws what LAPACK reports in `info`.
template <class Routine>
status solve(handle h, int *info, Routine routine) {
  int found = 0;
  const blas::status outcome = blas::detail::attempt(h, [&](sycl::queue &q) {
    try {
      routine(q), q.wait_and_throw();
    } catch (const mkl::lapack::computation_error &problem) {
      found = int(problem.info());
    } catch (const mkl::lapack::invalid_argument &problem) {
      found = -std::max(std::abs(int(problem.info())), 1);
    }
    if (info) q.memcpy(info, &found, sizeof found).wait();
  });
  if (!outcome) return found < 0 ? invalid_value : success;
  return outcome == blas::not_initialized ? not_initialized : outcome == blas::invalid_value ? invalid_value
         : outcome == blas::alloc_failed  ? alloc_failed : outcome == blas::not_supported ? not_supported : execution_failed;
}

inline mkl::jobsvd svd_job(signed char letter) {
  const size_t place = std::string_view("ASON").find(std::toupper(letter));
  if (place > 3) throw mkl::invalid_argument("lapack", "gesvd", "the job is not one of A, S, O and N");
  return std::array{mkl::jobsvd::A, mkl::jobsvd::S, mkl::jobsvd::O, mkl::jobsvd::N}[place];
}

}  // namespace detail

#define PORTER_LIST(...) __VA_ARGS__
#define PORTER_LAPACK(name, sizes, ...)                                                              \
  do {                                                                                               \
    const std::int64_t size = mkl::lapack::name##_scratchpad_size<native_t<T>>(q, PORTER_LIST sizes); \
    const auto scratch = temporary<native_t<T>>(q, size, sycl::usm::alloc::device);                  \
    mkl::lapack::name(q, __VA_ARGS__, scratch.get(), size).wait_and_throw();                         \
  } while (false)
#define PORTER_EITHER(real_name, complex_name, ...)                \
  if constexpr (is_real<T>) PORTER_LAPACK(real_name, __VA_ARGS__); \
  else PORTER_LAPACK(complex_name, __VA_ARGS__)
#define PORTER_SOLVE(...) \
  using namespace detail; \
  return solve(h, info, [&](sycl::queue &q) { __VA_ARGS__; })

// oneMKL's pivots have 64 bits. With none, no rows are exchanged.
template <class T>
status getrf(handle h, int m, int n, T *a, int lda, T *, int *pivots, int *info) {
  const int count = std::max(std::min(m, n), 0);
  if (!pivots) {
    PORTER_SOLVE(PORTER_LAPACK(getrfnp, (m, n, lda), m, n, native(a), lda));
  }
  PORTER_SOLVE(
      const auto wide = temporary<std::int64_t>(q, count);
      const auto keep = [&] { q.memcpy(pivots, std::vector<int>(&wide[0], &wide[count]).data(), count * sizeof(int)).wait(); };
      try {
        PORTER_LAPACK(getrf, (m, n, lda), m, n, native(a), lda, wide.get());
      } catch (const mkl::lapack::computation_error &) {  // a singular matrix still has factors
        keep();
        throw;
      }
      keep());
}

template <class T>
status getrs(handle h, blas::operation op, int n, int count, const T *a, int lda, const int *pivots, T *b, int ldb, int *info) {
  PORTER_SOLVE(
      std::vector<int> narrow(std::max(n, 0));
      if (pivots) q.memcpy(narrow.data(), pivots, narrow.size() * sizeof(int)).wait();
      const auto wide = temporary<std::int64_t>(q, narrow.size());
      for (int i = 0; i < n; ++i) wide[i] = pivots ? narrow[i] : i + 1;
      PORTER_LAPACK(getrs, (argument(h, op), n, count, lda, ldb), argument(h, op), n, count, native(a), lda, wide.get(), native(b), ldb));
}

template <class T>
status potrf(handle h, blas::fill part, int n, T *a, int lda, T *, int, int *info) {
  PORTER_SOLVE(PORTER_LAPACK(potrf, (argument(h, part), n, lda), argument(h, part), n, native(a), lda));
}
template <class T>
status potri(handle h, blas::fill part, int n, T *a, int lda, T *, int, int *info) {
  PORTER_SOLVE(PORTER_LAPACK(potri, (argument(h, part), n, lda), argument(h, part), n, native(a), lda));
}
template <class T>
status potrs(handle h, blas::fill part, int n, int count, const T *a, int lda, T *b, int ldb, int *info) {
  PORTER_SOLVE(PORTER_LAPACK(potrs, (argument(h, part), n, count, lda, ldb), argument(h, part), n, count, native(a), lda, native(b), ldb));
}

template <class T>
status geqrf(handle h, int m, int n, T *a, int lda, T *tau, T *, int, int *info) {
  PORTER_SOLVE(PORTER_LAPACK(geqrf, (m, n, lda), m, n, native(a), lda, native(tau)));
}
template <class T>
status orgqr(handle h, int m, int n, int k, T *a, int lda, const T *tau, T *, int, int *info) {
  PORTER_SOLVE(PORTER_EITHER(orgqr, ungqr, (m, n, k, lda), m, n, k, native(a), lda, native(tau)));
}
template <class T>
status ormqr(handle h, blas::side from, blas::operation op, int m, int n, int k, const T *a, int lda, const T *tau,
             T *c, int ldc, T *, int, int *info) {
  PORTER_SOLVE(PORTER_EITHER(ormqr, unmqr, (argument(h, from), argument(h, op), m, n, k, lda, ldc), argument(h, from),
                             argument(h, op), m, n, k, native(a), lda, native(tau), native(c), ldc));
}

template <class T>
status syevd(handle h, eigen_mode mode, blas::fill part, int n, T *a, int lda, detail::real_t<T> *values, T *, int, int *info) {
  const auto job = mode == with_vectors ? oneapi::mkl::job::V : oneapi::mkl::job::N;
  return detail::solve(h, info, [&](sycl::queue &q) {
    using namespace detail;
    PORTER_EITHER(syevd, heevd, (job, argument(h, part), n, lda), job, argument(h, part), n, native(a), lda, values);
  });
}
template <class T>
status syevj(handle h, eigen_mode mode, blas::fill part, int n, T *a, int lda, detail::real_t<T> *values, T *, int,
             int *info, jacobi_settings, int count = 1) {
  for (size_t i = 0; i < size_t(std::max(count, 0)); ++i)
    if (const status outcome = syevd<T>(h, mode, part, n, a + i * lda * n, lda, values + i * n, nullptr, 0, info + i)) return outcome;
  return success;
}

template <class T>
status gesvd(handle h, signed char left, signed char right, int m, int n, T *a, int lda, detail::real_t<T> *values,
             T *u, int ldu, T *vt, int ldvt, T *, int, detail::real_t<T> *, int *info) {
  PORTER_SOLVE(PORTER_LAPACK(gesvd, (svd_job(left), svd_job(right), m, n, lda, ldu, ldvt), svd_job(left), svd_job(right), m, n,
                             native(a), lda, values, native(u), ldu, native(vt), ldvt));
}
#undef PORTER_SOLVE
#undef PORTER_EITHER
#undef PORTER_LAPACK
#undef PORTER_LIST

}  // namespace porter::lapack

#endif
