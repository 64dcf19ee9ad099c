/* SPDX-License-Identifier: MIT-0 */
// cuSPARSE's products and triangular solves on oneMKL. Each waits for its stream, and needs no buffer.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_SPARSE_H)
#define PORTER_SUPPORT_SPARSE_H

#include <oneapi/mkl/spblas.hpp>

#include "sparse_types.h"

// That of the CUDA release that the ported sources see.
#define PORTER_CUSPARSE_VERSION 12600

namespace porter::sparse {
namespace detail {

namespace mkl = oneapi::mkl;
using blas::detail::temporary, blas::detail::value_of;

template <class Action>
status attempt(handle h, Action action) {
  const blas::status outcome = blas::detail::attempt(h, action);
  return !outcome                           ? success
         : outcome == blas::not_initialized ? not_initialized
         : outcome == blas::invalid_value   ? invalid_value
         : outcome == blas::not_supported   ? not_supported
                                            : execution_failed;
}

// The rows must be sorted. Where each starts is found by bisection.
template <class Index>
void compress(sycl::queue &q, const Index *row_of, Index count, Index rows, Index *offsets, index_base base) {
  q.parallel_for(size_t(rows) + 1, [=](size_t row) {
    Index low = 0;
    for (Index high = count; low < high;) {
      const Index middle = low + (high - low) / 2;
      if (row_of[middle] < Index(row) + base) low = middle + 1;
      else high = middle;
    }
    offsets[row] = low + base;
  });
}

// oneMKL gets every matrix as compressed rows. Compressed columns are those of the transpose.
template <class T, class Index, class Routine>
void as_rows(sycl::queue &q, const matrix_record &a, operation op, Routine routine) {
  const bool is_turned = a.format == a.compressed_columns, is_listed = a.format == a.coordinates;
  if (is_turned && op == op_c && !std::is_floating_point_v<T>) throw mkl::unimplemented("sparse", "the conjugate of a CSC matrix");
  const auto offsets = temporary<Index>(q, is_listed ? a.rows + 1 : 0, sycl::usm::alloc::device);
  if (is_listed) compress<Index>(q, (const Index *)a.outer, a.count, a.rows, offsets.get(), a.base), q.wait();
  const auto release = [&](mkl::sparse::matrix_handle_t *old) { mkl::sparse::release_matrix_handle(q, old).wait(); };
  mkl::sparse::matrix_handle_t made = nullptr;
  mkl::sparse::init_matrix_handle(&made);
  const std::unique_ptr<mkl::sparse::matrix_handle_t, decltype(release)> kept(&made, release);
  mkl::sparse::set_csr_data(q, made, is_turned ? a.columns : a.rows, is_turned ? a.rows : a.columns, a.count,
                            a.base ? mkl::index_base::one : mkl::index_base::zero,
                            is_listed ? offsets.get() : (Index *)a.outer, (Index *)a.inner, (T *)a.values).wait();
  const bool is_plain = (op == op_n) != is_turned;
  routine(made, is_plain ? mkl::transpose::N : op == op_c ? mkl::transpose::C : mkl::transpose::T, T()).wait_and_throw();
}

// All of the operands must have the type in which the call computes.
template <class Routine>
status with_matrix(handle h, const matrix_record &a, operation op, std::initializer_list<data_type> types, Routine routine) {
  if (a.outer_type != a.inner_type || std::count(types.begin(), types.end(), a.type) != int(types.size())) return not_supported;
  return attempt(h, [&](sycl::queue &q) {
    const auto run = [&](auto zero) {
      const auto on_queue = [&](auto... all) { return routine(q, all...); };
      if (a.inner_type == index_32) as_rows<decltype(zero), std::int32_t>(q, a, op, on_queue);
      else as_rows<decltype(zero), std::int64_t>(q, a, op, on_queue);
    };
    if (a.type == real_f32) run(float());
    else if (a.type == real_f64) run(double());
    else if (a.type == complex_f32) run(std::complex<float>());
    else if (a.type == complex_f64) run(std::complex<double>());
    else throw mkl::unimplemented("sparse", "this type of value");
  });
}

inline bool fits(const matrix_record &a, operation op, std::int64_t in, std::int64_t out) {
  return std::pair(in, out) == (op == op_n ? std::pair(a.columns, a.rows) : std::pair(a.rows, a.columns));
}

}  // namespace detail

// The size is the last argument.
template <class... Given>
status buffer_size(handle h, Given... given) {
  return h ? *std::get<sizeof...(Given) - 1>(std::tuple(given...)) = 1, success : not_initialized;
}
template <class... Given>
status prepare(handle h, Given...) { return h ? success : not_initialized; }

// `Handle` only keeps the kernels out of files that do not call these.
template <class Handle = handle>
status multiply_vector(Handle h, operation op, const void *alpha, const_matrix a, const_vector x, const void *beta,
                       vector y, data_type compute, algorithm, void *) {
  if (!detail::fits(*a, op, x->size, y->size)) return invalid_value;
  return detail::with_matrix(h, *a, op, {x->type, y->type, compute}, [&](sycl::queue &q, auto made, auto how, auto zero) {
    using T = decltype(zero);
    return oneapi::mkl::sparse::gemv(q, how, detail::value_of(h, (const T *)alpha), made, (const T *)x->values,
                                     detail::value_of(h, (const T *)beta), (T *)y->values);
  });
}

template <class Handle = handle>
status multiply_dense(Handle h, operation op, operation op_b, const void *alpha, const_matrix a, const_dense b,
                      const void *beta, dense c, data_type compute, algorithm, void *) {
  namespace mkl = oneapi::mkl;
  const auto [inner, columns] = op_b == op_n ? std::pair(b->rows, b->columns) : std::pair(b->columns, b->rows);
  if (!detail::fits(*a, op, inner, c->rows) || columns != c->columns) return invalid_value;
  return detail::with_matrix(h, *a, op, {b->type, c->type, compute}, [&, k = inner](sycl::queue &q, auto made, auto how, auto zero) {
    using T = decltype(zero);
    // oneMKL wants op(B) stored in the order of C.
    const bool is_across = (b->layout == by_rows) == (op_b == op_n), wants_across = c->layout == by_rows;
    const bool is_copied = is_across != wants_across || (op_b == op_c && !std::is_floating_point_v<T>);
    const std::int64_t n = c->columns, ld = b->ld;
    const auto copy = detail::temporary<T>(q, is_copied ? k * n : 0, sycl::usm::alloc::device);
    if (is_copied)
      q.parallel_for(k * n, [=, from = (const T *)b->values, to = copy.get()](size_t at) {
        const std::int64_t i = wants_across ? at / n : at % k, j = wants_across ? at % n : at / k;
        to[at] = from[is_across ? i * ld + j : j * ld + i];
        if constexpr (!std::is_floating_point_v<T>) to[at] = op_b == op_c ? std::conj(to[at]) : to[at];
      }).wait();
    sycl::event done = mkl::sparse::gemm(q, wants_across ? mkl::layout::row_major : mkl::layout::col_major, how, mkl::transpose::N,
                                         detail::value_of(h, (const T *)alpha), made, is_copied ? copy.get() : (const T *)b->values, n,
                                         !is_copied ? ld : wants_across ? n : k, detail::value_of(h, (const T *)beta), (T *)c->values, c->ld);
    return done.wait_and_throw(), done;
  });
}

template <class Handle = handle>
status solve(Handle h, operation op, const void *alpha, const_matrix a, const_vector x, vector y, data_type compute,
             algorithm, solver) {
  namespace mkl = oneapi::mkl;
  if (a->rows != a->columns || !detail::fits(*a, op, x->size, y->size)) return invalid_value;
  const bool is_upper = (a->part == upper) != (a->format == a->compressed_columns);
  return detail::with_matrix(h, *a, op, {x->type, y->type, compute}, [&](sycl::queue &q, auto made, auto how, auto zero) {
    using T = decltype(zero);
    // The solution may be written over the right side, which oneMKL does not allow.
    const auto given = detail::temporary<T>(q, x->size, sycl::usm::alloc::device);
    q.memcpy(given.get(), x->values, x->size * sizeof(T)).wait();
    sycl::event done = mkl::sparse::trsv(q, is_upper ? mkl::uplo::U : mkl::uplo::L, how, a->diag == unit ? mkl::diag::U : mkl::diag::N,
                                         detail::value_of(h, (const T *)alpha), made, given.get(), (T *)y->values);
    return done.wait_and_throw(), done;
  });
}

template <class Handle = handle>
status compress_rows(Handle h, const int *row_of, int count, int rows, int *offsets, index_base base) {
  return detail::attempt(h, [&](auto &q) { detail::compress(q, row_of, count, rows, offsets, base); });
}
template <class Handle = handle>
status expand_rows(Handle h, const int *offsets, int, int rows, int *row_of, index_base base) {
  return detail::attempt(h, [&](sycl::queue &q) {
    q.parallel_for(size_t(rows), [=](size_t row) {
      for (int at = offsets[row]; at < offsets[row + 1]; ++at) row_of[at - base] = int(row) + base;
    });
  });
}

}  // namespace porter::sparse

#endif
