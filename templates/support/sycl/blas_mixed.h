/* SPDX-License-Identifier: MIT-0 */
// Products over arrays of matrices, and those whose element types are chosen at run time.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_BLAS_MIXED_H)
#define PORTER_SUPPORT_BLAS_MIXED_H

#include "blas.h"

namespace porter::blas {

enum compute_type {
  compute_f16 = 64, compute_f16_pedantic, compute_f32 = 68, compute_f32_pedantic, compute_f64,
  compute_f64_pedantic, compute_i32, compute_i32_pedantic, compute_f32_fast_f16,
  compute_f32_fast_bf16, compute_f32_fast_tf32
};
enum algorithm : int { default_algorithm = -1, tensor_algorithm = 99 };  // oneMKL chooses its own

namespace detail {

// Matrices at equal distances, or an array of pointers on the device.
struct matrices {
  const void *data;
  data_type type;
  int ld;
  long long stride = 0;
};

struct product {
  operation op, op_b;
  int m, n, k;
  const void *alpha, *beta;
  matrices a, b, c;
  int count;
  bool by_pointers;
};

// `Given` is the type of the caller's factors, and `Factor` the one that oneMKL takes.
template <class In, class Out, class Given, class Factor = Given>
status multiply(handle h, const product &p) {
  return attempt(h, [&](sycl::queue &q) {
    if (p.count < 0) throw mkl::invalid_argument("blas", "gemm", "negative batch size");
    if (!p.count) return;
    const mkl::transpose op = argument(h, p.op), op_b = argument(h, p.op_b);
    const Factor alpha = value_of(h, (const Given *)p.alpha);
    const Factor beta = value_of(h, (const Given *)p.beta);
    if (!p.by_pointers) {
      const In *const a = (const In *)p.a.data, *const b = (const In *)p.b.data;
      if (p.count == 1)
        return PORTER_MKL(gemm)(q, op, op_b, p.m, p.n, p.k, alpha, a, p.a.ld, b, p.b.ld, beta,
                                (Out *)p.c.data, p.c.ld);
      return PORTER_MKL(gemm_batch)(q, op, op_b, p.m, p.n, p.k, alpha, a, p.a.ld, p.a.stride, b,
                                    p.b.ld, p.b.stride, beta, (Out *)p.c.data, p.c.ld, p.c.stride,
                                    p.count);
    }
    struct group {
      mkl::transpose op, op_b;
      std::int64_t m, n, k, lda, ldb, ldc, count;
      Factor alpha, beta;
    };
    const auto kept = temporary<group>(q, 1);
    const group &g = kept[0] = {op, op_b, p.m, p.n, p.k, p.a.ld, p.b.ld, p.c.ld, p.count, alpha, beta};
    PORTER_MKL(gemm_batch)(q, &g.op, &g.op_b, &g.m, &g.n, &g.k, &g.alpha, (const In **)p.a.data,
                           &g.lda, (const In **)p.b.data, &g.ldb, &g.beta, (Out **)p.c.data, &g.ldc,
                           1, &g.count);
  });
}

// oneMKL has no product of halves, summed as floats, into halves: round a float result.
template <class Half>
status multiply_through_float(handle h, const product &p) {
  if (p.m <= 0 || p.n <= 0 || p.count <= 0) return std::min({p.m, p.n, p.count}) ? invalid_value : success;
  status outcome = success;
  const status own = attempt(h, [&](sycl::queue &q) {
    const size_t m = p.m, size = m * p.n;
    const auto sums = temporary<float>(q, size * p.count, sycl::usm::alloc::device);
    const auto pointers = temporary<float *>(q, p.count);
    for (int i = 0; i < p.count; ++i) pointers[i] = &sums[i * size];
    const float alpha = value_of(h, (const float *)p.alpha), zero = 0;
    const float beta = value_of(h, (const float *)p.beta);
    product wide = p;
    wide.alpha = &alpha, wide.beta = &zero;
    wide.c = {p.by_pointers ? (void *)pointers.get() : sums.get(), real_f32, p.m, (long long)size};
    context host_factors{h->in};
    if ((outcome = multiply<Half, float, float>(&host_factors, wide))) return;
    q.parallel_for(size * p.count, [=, c = p.c, indirect = p.by_pointers, sum = sums.get()](size_t i) {
      Half *const matrix = indirect ? ((Half **)c.data)[i / size] : (Half *)c.data + i / size * c.stride;
      Half &to = matrix[i % size / m * c.ld + i % m];
      to = beta == 0 ? sum[i] : sum[i] + beta * float(to);
    });
  });
  return own ? own : outcome;
}

inline data_type factor_type(data_type compute) { return compute; }
inline data_type factor_type(compute_type compute) {
  switch (compute) {
    case compute_f16: case compute_f16_pedantic: return real_f16;
    case compute_i32: case compute_i32_pedantic: return real_i32;
    case compute_f64: case compute_f64_pedantic: return real_f64;
    default: return real_f32;
  }
}

// `Half` only keeps the kernels out of files that do not call this.
template <class Compute, class Half = sycl::half>
status multiply_any(handle h, const product &p, Compute compute) {
  using C = std::complex<float>;
  using Z = std::complex<double>;
  const auto is = [&](data_type in, data_type out, data_type factor) {
    return p.a.type == in && p.b.type == in && p.c.type == out && factor_type(compute) == factor;
  };
  const auto is_complex = [&](data_type all, data_type part) {
    return is(all, all, all) || is(all, all, part);
  };
  if (is(real_f32, real_f32, real_f32)) return multiply<float, float, float>(h, p);
  if (is(real_f64, real_f64, real_f64)) return multiply<double, double, double>(h, p);
  if (is_complex(complex_f32, real_f32)) return multiply<C, C, C>(h, p);
  if (is_complex(complex_f64, real_f64)) return multiply<Z, Z, Z>(h, p);
  if (is(real_f16, real_f16, real_f16)) return multiply<Half, Half, Half>(h, p);
  if (is(real_f16, real_f16, real_f32)) return multiply_through_float<Half>(h, p);
  if (is(real_f16, real_f32, real_f32)) return multiply<Half, float, float>(h, p);
  if (is(real_bf16, real_bf16, real_f32)) return multiply<mkl::bfloat16, mkl::bfloat16, float>(h, p);
  if (is(real_bf16, real_f32, real_f32)) return multiply<mkl::bfloat16, float, float>(h, p);
  if (is(real_i8, real_f32, real_f32)) return multiply<std::int8_t, float, float>(h, p);
  if (is(real_i8, real_i32, real_i32)) return multiply<std::int8_t, int, int, float>(h, p);
  return not_supported;
}

// Sums in float, which oneMKL does not promise for the 16-bit types.
template <class T>
status dot_through_float(handle h, int n, const T *x, int incx, const T *y, int incy, T *result) {
  return reduce(h, n <= 0, result, [&](sycl::queue &q, T *to) {
    const auto sum = temporary<float>(q, 1, sycl::usm::alloc::device);
    const auto at = [n](long long i, int step) { return (step < 0 ? i + 1 - n : i) * step; };
    const sycl::property::reduction::initialize_to_identity from_zero;
    q.parallel_for(sycl::range<1>(n), sycl::reduction(sum.get(), sycl::plus<float>(), from_zero),
                   [=](sycl::id<1> i, auto &total) {
                     total += float(x[at(i[0], incx)]) * float(y[at(i[0], incy)]);
                   });
    q.single_task([to, from = sum.get()] { *to = *from; });
  });
}

}  // namespace detail

template <class T>
status gemm_batched(handle h, operation op, operation op_b, int m, int n, int k, const T *alpha,
                    const T *const a[], int lda, const T *const b[], int ldb, const T *beta,
                    T *const c[], int ldc, int count) {
  using N = detail::native_t<T>;
  return detail::multiply<N, N, N>(
      h, {op, op_b, m, n, k, alpha, beta, {a, {}, lda}, {b, {}, ldb}, {c, {}, ldc}, count, true});
}

template <class Compute>
status gemm_strided_ex(handle h, operation op, operation op_b, int m, int n, int k,
                       const void *alpha, const void *a, data_type a_type, int lda,
                       long long stride_a, const void *b, data_type b_type, int ldb,
                       long long stride_b, const void *beta, void *c, data_type c_type, int ldc,
                       long long stride_c, int count, Compute compute, algorithm) {
  return detail::multiply_any(h, {op, op_b, m, n, k, alpha, beta, {a, a_type, lda, stride_a},
      {b, b_type, ldb, stride_b}, {c, c_type, ldc, stride_c}, count, false}, compute);
}

template <class Compute>
status gemm_batched_ex(handle h, operation op, operation op_b, int m, int n, int k,
                       const void *alpha, const void *const a[], data_type a_type, int lda,
                       const void *const b[], data_type b_type, int ldb, const void *beta,
                       void *const c[], data_type c_type, int ldc, int count, Compute compute,
                       algorithm) {
  return detail::multiply_any(h, {op, op_b, m, n, k, alpha, beta, {a, a_type, lda},
      {b, b_type, ldb}, {c, c_type, ldc}, count, true}, compute);
}

template <class Compute>
status gemm_ex(handle h, operation op, operation op_b, int m, int n, int k, const void *alpha,
               const void *a, data_type a_type, int lda, const void *b, data_type b_type, int ldb,
               const void *beta, void *c, data_type c_type, int ldc, Compute compute, algorithm how) {
  return gemm_strided_ex(h, op, op_b, m, n, k, alpha, a, a_type, lda, 0, b, b_type, ldb, 0, beta, c,
                         c_type, ldc, 0, 1, compute, how);
}

template <class Compute = data_type>
status sgemm_ex(handle h, operation op, operation op_b, int m, int n, int k, const float *alpha,
                const void *a, data_type a_type, int lda, const void *b, data_type b_type, int ldb,
                const float *beta, void *c, data_type c_type, int ldc) {
  return gemm_ex(h, op, op_b, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, c, c_type, ldc,
                 Compute(real_f32), default_algorithm);
}

template <class Half = sycl::half, class Bfloat = oneapi::mkl::bfloat16>
status dot_ex(handle h, int n, const void *x, data_type x_type, int incx, const void *y,
              data_type y_type, int incy, void *result, data_type type, data_type /*compute*/) {
  const auto with = [&](auto *to, auto routine) {
    return routine(h, n, decltype(to)(x), incx, decltype(to)(y), incy, to);
  };
  if (x_type != type || y_type != type) return not_supported;
  switch (type) {
    case real_f16: return with((Half *)result, detail::dot_through_float<Half>);
    case real_bf16: return with((Bfloat *)result, detail::dot_through_float<Bfloat>);
    case real_f32: return with((float *)result, dot<float>);
    case real_f64: return with((double *)result, dot<double>);
    case complex_f32: return with((float2 *)result, dotu<float2>);
    case complex_f64: return with((double2 *)result, dotu<double2>);
    default: return not_supported;
  }
}

}  // namespace porter::blas

#endif
