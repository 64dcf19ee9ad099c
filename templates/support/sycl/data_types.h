/* SPDX-License-Identifier: MIT-0 */
// What the math libraries share: element types chosen at run time, and complex numbers.
#ifndef PORTER_SUPPORT_DATA_TYPES_H
#define PORTER_SUPPORT_DATA_TYPES_H

#include <complex>
#include <cstddef>
#include <type_traits>

#include "vectors.h"

namespace porter {

enum data_type {
  real_f32 = 0, real_f64 = 1, real_f16 = 2, real_i8 = 3, complex_f32 = 4, complex_f64 = 5,
  real_i32 = 10, real_bf16 = 14
};

constexpr size_t size_of(data_type type) {
  return type == complex_f64 ? 16 : type == real_f64 || type == complex_f32 ? 8 : type == real_i8 ? 1
         : type == real_f16 || type == real_bf16 ? 2 : 4;
}

namespace detail {

template <class T> struct element { using native = T; using real = T; };
template <> struct element<float2> { using native = std::complex<float>; using real = float; };
template <> struct element<double2> { using native = std::complex<double>; using real = double; };

template <class T> using native_t = typename element<T>::native;
template <class T> using real_t = typename element<T>::real;

template <class T> native_t<T> *native(T *data) { return (native_t<T> *)data; }
template <class T> const native_t<T> *native(const T *data) { return (const native_t<T> *)data; }

}  // namespace detail
}  // namespace porter

#endif
