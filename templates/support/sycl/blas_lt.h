/* SPDX-License-Identifier: MIT-0 */
// cuBLASLt's plain products, D = alpha op(A) op(B) + beta C, of column-major matrices or batches of them.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_BLAS_LT_H)
#define PORTER_SUPPORT_BLAS_LT_H

#include "blas_mixed.h"

namespace porter::blas::lt {

// As in CUDA, a cuBLAS handle may be cast to this. Nothing of it is used.
using handle = struct unused *;
inline status create(handle *made) {
  static char any;
  return *made = reinterpret_cast<handle>(&any), success;
}
inline status destroy(handle old) { return old ? success : not_initialized; }

enum epilogue { no_epilogue = 1 };
enum product_attribute { transpose_a, transpose_b, product_epilogue };
enum layout_attribute { batch_count, batch_stride };
enum preference_attribute { most_workspace };

struct product_record {
  compute_type compute;
  data_type factor;
  operation op = op_n, op_b = op_n;
  epilogue ending = no_epilogue;
};
struct layout_record {
  data_type type;
  std::uint64_t rows, columns;
  std::int64_t ld, stride = 0;
  int count = 1;
};
struct preference_record {
  std::uint64_t workspace = 0;
};
using product = product_record *;
using layout = layout_record *;
using preference = preference_record *;

inline status create_product(product *made, compute_type compute, data_type factor) {
  return *made = new product_record{compute, factor}, success;
}
inline status create_layout(layout *made, data_type type, std::uint64_t rows, std::uint64_t columns, std::int64_t ld) {
  return *made = new layout_record{type, rows, columns, ld}, success;
}
inline status create_preference(preference *made) { return *made = new preference_record, success; }
template <class Record>
status release(Record *old) { return delete old, success; }

template <class T>
status store(T &field, const void *value, size_t bytes) {
  return value && bytes == sizeof field ? std::memcpy(&field, value, bytes), success : invalid_value;
}
inline status set(product it, product_attribute which, const void *value, size_t bytes) {
  if (which == product_epilogue) return store(it->ending, value, bytes);
  return store(which == transpose_a ? it->op : it->op_b, value, bytes);
}
inline status set(layout it, layout_attribute which, const void *value, size_t bytes) {
  return which == batch_count ? store(it->count, value, bytes) : store(it->stride, value, bytes);
}
inline status set(preference it, preference_attribute, const void *value, size_t bytes) {
  return store(it->workspace, value, bytes);
}

// oneMKL chooses its own, so there is one.
struct algorithm {
  std::uint64_t data[8];
};
struct suggestion {
  algorithm algo;
  size_t workspaceSize;
  status state;
  float wavesCount;
};
inline status suggest(handle, product, layout, layout, layout, layout, preference, int wanted, suggestion *found, int *count) {
  if (wanted < 1) return invalid_value;
  return *found = {{}, 0, success, 1}, *count = 1, success;
}

template <class Compute = compute_type>
status multiply(handle h, product p, const void *alpha, const void *a, layout la, const void *b, layout lb,
                const void *beta, const void *c, layout lc, void *d, layout ld, const algorithm *, void *, size_t, stream in) {
  if (!h) return not_initialized;
  const auto [k, m] = p->op == op_n ? std::pair(la->columns, la->rows) : std::pair(la->rows, la->columns);
  const auto [k_b, n] = p->op_b == op_n ? std::pair(lb->rows, lb->columns) : std::pair(lb->columns, lb->rows);
  if (k != k_b || m != ld->rows || n != ld->columns || la->count != ld->count || lb->count != ld->count) return invalid_value;
  const bool is_complex = p->factor == complex_f32 || p->factor == complex_f64;
  if (p->ending != no_epilogue || (c && lc->type != ld->type)) return not_supported;
  if (!is_complex && p->factor != detail::factor_type(p->compute)) return not_supported;
  const size_t size = size_of(ld->type);
  for (int i = 0; c && c != d && i < ld->count; ++i)
    if (const status outcome = copy_matrix_async(m, n, size, (const char *)c + i * lc->stride * size, lc->ld,
                                                 (char *)d + i * ld->stride * size, ld->ld, in))
      return outcome;
  context on_stream{in};
  return gemm_strided_ex(&on_stream, p->op, p->op_b, m, n, k, alpha, a, la->type, la->ld, la->stride, b, lb->type, lb->ld,
                         lb->stride, beta, d, ld->type, ld->ld, ld->stride, ld->count, Compute(p->compute), default_algorithm);
}

}  // namespace porter::blas::lt

#endif
