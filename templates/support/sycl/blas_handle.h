/* SPDX-License-Identifier: MIT-0 */
// A BLAS handle, and how a call through it reaches oneMKL: status codes in place of exceptions,
// and scalars and results that are on the host or on the device, as the pointer mode says.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_BLAS_HANDLE_H)
#define PORTER_SUPPORT_BLAS_HANDLE_H

#include <memory>
#include <oneapi/mkl/blas.hpp>

#include "data_types.h"
#include "in_order.h"
#include "pitched.h"

namespace porter::blas {

// The numbers are CUDA's.
enum status {
  success = 0, not_initialized = 1, alloc_failed = 3, invalid_value = 7, arch_mismatch = 8,
  mapping_error = 11, execution_failed = 13, internal_error = 14, not_supported = 15,
  license_error = 16
};
enum operation { op_n, op_t, op_c };
enum fill { lower, upper };
enum diagonal { non_unit, unit };
enum side { left, right };
enum pointer_mode { on_host, on_device };
enum atomics_mode { atomics_not_allowed, atomics_allowed };
enum math_mode {
  default_math, tensor_math, pedantic_math, tf32_math, no_reduced_precision_reduction = 16
};

struct context {
  stream in = nullptr;
  pointer_mode pointers = on_host;
  math_mode math = default_math;
  atomics_mode atomics = atomics_not_allowed;
};
using handle = context *;

inline const char *status_name(status code) {
  switch (code) {
    case success: return "success";
    case not_initialized: return "the handle was not created";
    case alloc_failed: return "out of memory";
    case invalid_value: return "an argument is not valid";
    case not_supported: return "oneMKL does not support this";
    default: return "the BLAS call failed";
  }
}

inline status create(handle *made) { return *made = new context, success; }
inline status destroy(handle h) {
  if (!h) return not_initialized;
  delete h;
  return synchronize() ? execution_failed : success;
}

#define PORTER_SETTING(name, Type, member)                                     \
  inline status set_##name(handle h, Type value) {                             \
    return h ? (h->member = value, success) : not_initialized;                 \
  }                                                                            \
  inline status get_##name(handle h, Type *value) {                            \
    return h ? (*value = h->member, success) : not_initialized;                \
  }
PORTER_SETTING(stream, stream, in)
PORTER_SETTING(pointer_mode, pointer_mode, pointers)
PORTER_SETTING(math_mode, math_mode, math)
PORTER_SETTING(atomics_mode, atomics_mode, atomics)
#undef PORTER_SETTING

inline status set_workspace(handle h, void *, size_t) { return h ? success : not_initialized; }

inline status copy_matrix_async(int rows, int columns, int size, const void *from, int from_ld,
                                void *to, int to_ld, stream in) {
  if (rows < 0 || columns < 0 || size <= 0 || from_ld <= 0 || to_ld <= 0) return invalid_value;
  if (!rows || !columns) return success;
  const size_t bytes = size;
  return copy_2d_async(to, to_ld * bytes, from, from_ld * bytes, rows * bytes, columns,
                       any_direction, in) ? mapping_error : success;
}
inline status copy_matrix(int rows, int columns, int size, const void *from, int from_ld, void *to,
                          int to_ld) {
  const status outcome = copy_matrix_async(rows, columns, size, from, from_ld, to, to_ld, nullptr);
  return !outcome && porter::wait(default_stream) ? mapping_error : outcome;
}
inline status copy_vector_async(int n, int size, const void *from, int from_step, void *to,
                                int to_step, stream in) {
  return copy_matrix_async(1, n, size, from, from_step, to, to_step, in);
}
inline status copy_vector(int n, int size, const void *from, int from_step, void *to, int to_step) {
  return copy_matrix(1, n, size, from, from_step, to, to_step);
}

namespace detail {

namespace mkl = oneapi::mkl;
using porter::detail::native;
using porter::detail::native_t;
using porter::detail::real_t;

template <class Action>
status attempt(handle h, Action action) {
  if (!h) return not_initialized;
  try {
    sycl::queue &q = queue(h->in);
    porter::detail::in_order(q, [&] { action(q); });
    return success;
  } catch (const std::exception &problem) {
    std::fprintf(stderr, "SYCL: %s\n", problem.what());
    if (dynamic_cast<const mkl::invalid_argument *>(&problem)) return invalid_value;
    if (dynamic_cast<const std::bad_alloc *>(&problem)) return alloc_failed;
    return dynamic_cast<const mkl::unimplemented *>(&problem) ? not_supported : execution_failed;
  }
}

// Memory that lasts until the queue has finished with it.
template <class T>
auto temporary(sycl::queue &q, size_t count, sycl::usm::alloc kind = sycl::usm::alloc::host) {
  const auto release = [&q](T *memory) { q.wait(), sycl::free(memory, q); };
  T *const memory = sycl::malloc<T>(std::max<size_t>(count, 1), q, kind);
  if (!memory) throw std::bad_alloc();
  return std::unique_ptr<T[], decltype(release)>(memory, release);
}

template <class T>
T value_of(handle h, const T *scalar) {
  if (h->pointers == on_host) return *scalar;
  T value;
  queue(h->in).memcpy(&value, scalar, sizeof value).wait();
  return value;
}

template <class T> struct scalar { const T *at; };
template <class T> scalar(const T *) -> scalar<T>;

// An argument as oneMKL takes it. A host scalar is read now, as its owner may then change it.
template <class T>
mkl::value_or_pointer<native_t<T>> argument(handle h, scalar<T> given) {
  if (h->pointers == on_host) return *native(given.at);
  return native(given.at);
}
template <class T> auto argument(handle, T *data) { return native(data); }
inline std::int64_t argument(handle, std::int64_t number) { return number; }
inline mkl::uplo argument(handle, fill part) { return part == upper ? mkl::uplo::U : mkl::uplo::L; }
inline mkl::diag argument(handle, diagonal kind) { return kind == unit ? mkl::diag::U : mkl::diag::N; }
inline mkl::side argument(handle, side from) { return from == left ? mkl::side::L : mkl::side::R; }
inline mkl::transpose argument(handle, operation op) {
  return op == op_n ? mkl::transpose::N : op == op_t ? mkl::transpose::T : mkl::transpose::C;
}

template <class Routine, class... Arguments>
status call(handle h, Routine routine, Arguments... given) {
  return attempt(h, [&](sycl::queue &q) { routine(q, argument(h, given)...); });
}

// Runs what writes one result. On the host, that is there when the call returns.
template <class T, class Action>
status reduce(handle h, bool is_empty, T *result, Action action) {
  return attempt(h, [&](sycl::queue &q) {
    const auto write = [&](T *to) {
      if (is_empty) q.memset(to, 0, sizeof *to);
      else action(q, native(to));
    };
    if (h->pointers == on_device) return write(result);
    const auto slot = temporary<T>(q, 1);
    write(slot.get());
    q.wait_and_throw();
    *result = slot[0];
  });
}

}  // namespace detail
}  // namespace porter::blas

#endif
