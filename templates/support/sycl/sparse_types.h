/* SPDX-License-Identifier: MIT-0 */
// cuSPARSE's handle, and its descriptions of matrices and vectors. They only remember what they are given.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_SPARSE_TYPES_H)
#define PORTER_SUPPORT_SPARSE_TYPES_H

#include "blas_handle.h"

namespace porter::sparse {

// The numbers are CUDA's.
enum status {
  success, not_initialized, alloc_failed, invalid_value, arch_mismatch, mapping_error, execution_failed,
  internal_error, matrix_type_not_supported, zero_pivot, not_supported, insufficient_resources
};
enum operation { op_n, op_t, op_c };
enum fill { lower, upper };
enum diagonal { non_unit, unit };
enum pointer_mode { on_host, on_device };
enum index_base { from_zero, from_one };
enum index_type { index_32 = 2, index_64 };
enum order { by_columns = 1, by_rows };
enum matrix_type { general };
enum attribute { fill_attribute, diagonal_attribute };
enum algorithm { default_algorithm };  // oneMKL chooses its own

inline const char *status_name(status code) {
  return code == success         ? "success"
         : code == invalid_value ? "an argument is not valid"
         : code == not_supported ? "oneMKL does not support this"
                                 : "the sparse call failed";
}

struct context : blas::context {};
struct matrix_record {
  enum { compressed_rows, compressed_columns, coordinates } format;
  std::int64_t rows, columns, count;
  void *outer, *inner, *values;  // the offsets or the rows; the other indices; the values
  index_type outer_type, inner_type;
  index_base base;
  data_type type;
  fill part = lower;
  diagonal diag = non_unit;
};
struct dense_record {
  std::int64_t rows, columns, ld;
  void *values;
  data_type type;
  order layout;
};
struct vector_record {
  std::int64_t size;
  void *values;
  data_type type;
};
struct properties_record {
  index_base base = from_zero;
};
struct solver_record {};

using handle = context *;
using matrix = matrix_record *;
using const_matrix = const matrix_record *;
using dense = dense_record *;
using const_dense = const dense_record *;
using vector = vector_record *;
using const_vector = const vector_record *;
using properties = properties_record *;
using solver = solver_record *;

template <class Record>
status create(Record **made) { return *made = new Record, success; }
template <class Record>
status destroy(Record *old) { return delete old, success; }

inline status set_stream(handle h, stream in) { return h ? h->in = in, success : not_initialized; }
inline status get_stream(handle h, stream *in) { return h ? *in = h->in, success : not_initialized; }
inline status set_pointer_mode(handle h, pointer_mode mode) {
  return h ? h->pointers = blas::pointer_mode(mode), success : not_initialized;
}

inline status set_matrix_type(properties, matrix_type) { return success; }
inline status set_index_base(properties it, index_base base) { return it->base = base, success; }
inline index_base index_base_of(properties it) { return it->base; }

#define PORTER_COMPRESSED(name, format)                                                                              \
  template <class Record>                                                                                            \
  status name(Record **made, std::int64_t rows, std::int64_t columns, std::int64_t count, const void *offsets,        \
              const void *indices, const void *values, index_type offset_type, index_type inner_type, index_base base, \
              data_type type) {                                                                                      \
    if (rows < 0 || columns < 0 || count < 0) return invalid_value;                                                  \
    *made = new matrix_record{matrix_record::format, rows, columns, count, const_cast<void *>(offsets),              \
                              const_cast<void *>(indices), const_cast<void *>(values), offset_type, inner_type, base, type}; \
    return success;                                                                                                  \
  }
PORTER_COMPRESSED(create_csr, compressed_rows)
PORTER_COMPRESSED(create_csc, compressed_columns)
PORTER_COMPRESSED(create_coordinates, coordinates)
#undef PORTER_COMPRESSED

template <class Record>
status create_coo(Record **made, std::int64_t rows, std::int64_t columns, std::int64_t count, const void *row_of,
                  const void *column_of, const void *values, index_type indices, index_base base, data_type type) {
  return create_coordinates(made, rows, columns, count, row_of, column_of, values, indices, indices, base, type);
}
template <class Record>
status create_dense(Record **made, std::int64_t rows, std::int64_t columns, std::int64_t ld, const void *values,
                    data_type type, order layout) {
  if (rows < 0 || columns < 0 || ld < (layout == by_columns ? rows : columns)) return invalid_value;
  return *made = new dense_record{rows, columns, ld, const_cast<void *>(values), type, layout}, success;
}
template <class Record>
status create_vector(Record **made, std::int64_t size, const void *values, data_type type) {
  return size < 0 ? invalid_value : (*made = new vector_record{size, const_cast<void *>(values), type}, success);
}

template <class Record>
status set_values(Record *it, void *values) { return it->values = values, success; }
template <class Record>
status get_values(Record *it, void **values) { return *values = it->values, success; }
inline status set_pointers(matrix it, void *outer, void *inner, void *values) {
  return it->outer = outer, it->inner = inner, it->values = values, success;
}
inline status get_size(const_matrix it, std::int64_t *rows, std::int64_t *columns, std::int64_t *count) {
  return *rows = it->rows, *columns = it->columns, *count = it->count, success;
}
inline status set_attribute(matrix it, attribute which, const void *value, size_t bytes) {
  if (bytes != sizeof(int)) return invalid_value;
  return std::memcpy(which == fill_attribute ? (void *)&it->part : &it->diag, value, bytes), success;
}

}  // namespace porter::sparse

#endif
