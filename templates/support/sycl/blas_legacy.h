/* SPDX-License-Identifier: MIT-0 */
// The interface of cublas.h: one hidden handle, letters for options, scalars by value, and an error to ask for.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_BLAS_LEGACY_H)
#define PORTER_SUPPORT_BLAS_LEGACY_H

#include <cctype>

#include "blas.h"

namespace porter::blas {
namespace detail {

inline context hidden;
inline thread_local status last_status = success;

// An argument as the routine with a handle takes it. It lasts as long as the call.
template <class Parameter>
struct converted {
  Parameter value;
  converted(Parameter given) : value(given) {}
  operator Parameter() const { return value; }
};
template <class T>
struct converted<const T *> {
  T value{};
  const T *data = &value;
  template <class Given>
  converted(Given given) {
    if constexpr (std::is_convertible_v<Given, const T *>) data = given;
    else value = given;
  }
  operator const T *() const { return data; }
};
#define PORTER_LETTERS(Option, letters)                                                      \
  template <>                                                                                \
  struct converted<Option> {                                                                 \
    size_t place;                                                                            \
    converted(char letter) : place(std::string_view(letters).find(std::toupper(letter))) {}  \
    operator Option() const {                                                                \
      if (place == std::string_view::npos) throw std::invalid_argument("not one of " letters); \
      return Option(place);                                                                  \
    }                                                                                        \
  };
PORTER_LETTERS(operation, "NTC")
PORTER_LETTERS(fill, "LU")
PORTER_LETTERS(diagonal, "NU")
PORTER_LETTERS(side, "LR")
#undef PORTER_LETTERS

template <class... Parameters, class... Given>
void without_handle(status (*routine)(handle, Parameters...), Given... given) {
  try {
    last_status = routine(&hidden, converted<Parameters>(given)...);
  } catch (const std::invalid_argument &) {
    last_status = invalid_value;
  }
}

template <class... Parameters>
constexpr size_t count_of(status (*)(handle, Parameters...)) { return sizeof...(Parameters); }
template <class... Parameters>
auto result_of(status (*)(handle, Parameters...)) {
  return std::remove_pointer_t<std::tuple_element_t<sizeof...(Parameters) - 1, std::tuple<Parameters...>>>{};
}

}  // namespace detail

// The address is taken while the name has one meaning.
#define PORTER_OLD_FORM(name, fewer)                                                        \
  namespace detail {                                                                        \
  template <class T>                                                                        \
  constexpr auto name##_with_handle = &name<T>;                                             \
  }                                                                                         \
  template <class T, class... Given,                                                        \
            class = std::enable_if_t<sizeof...(Given) + fewer == detail::count_of(detail::name##_with_handle<T>)>> \
  auto name(Given... given)
#define PORTER_ROUTINE(name) \
  PORTER_OLD_FORM(name, 0) { detail::without_handle(detail::name##_with_handle<T>, given...); }
#define PORTER_FUNCTION(name)                                                 \
  PORTER_OLD_FORM(name, 1) {                                                  \
    auto result = detail::result_of(detail::name##_with_handle<T>);           \
    detail::without_handle(detail::name##_with_handle<T>, given..., &result); \
    return result;                                                            \
  }
#define PORTER_FOUR(X, a, b, c, d) X(a) X(b) X(c) X(d)
PORTER_FOUR(PORTER_ROUTINE, axpy, copy, scal, scal_real)
PORTER_FOUR(PORTER_ROUTINE, swap, rot, gemv, gbmv)
PORTER_FOUR(PORTER_ROUTINE, ger, gerc, geru, symv)
PORTER_FOUR(PORTER_ROUTINE, hemv, sbmv, hbmv, spmv)
PORTER_FOUR(PORTER_ROUTINE, hpmv, syr, her, syr2)
PORTER_FOUR(PORTER_ROUTINE, her2, spr, hpr, spr2)
PORTER_FOUR(PORTER_ROUTINE, hpr2, trmv, trsv, tbmv)
PORTER_FOUR(PORTER_ROUTINE, tbsv, tpmv, tpsv, gemm)
PORTER_FOUR(PORTER_ROUTINE, symm, hemm, syrk, herk)
PORTER_ROUTINE(syr2k) PORTER_ROUTINE(her2k) PORTER_ROUTINE(trsm)
PORTER_FOUR(PORTER_FUNCTION, asum, nrm2, iamax, iamin)
PORTER_FUNCTION(dot) PORTER_FUNCTION(dotc) PORTER_FUNCTION(dotu)

// It writes over B.
PORTER_OLD_FORM(trmm, 2) {
  const std::tuple all(given...);
  detail::without_handle(detail::trmm_with_handle<T>, given..., std::get<9>(all), std::get<10>(all));
}
#undef PORTER_FOUR
#undef PORTER_FUNCTION
#undef PORTER_ROUTINE
#undef PORTER_OLD_FORM

inline status start() { return success; }
inline status shut_down() { return synchronize() ? execution_failed : success; }
inline status take_last_status() { return std::exchange(detail::last_status, success); }
inline status set_hidden_stream(stream in) { return set_stream(&detail::hidden, in); }
inline status allocate(int count, int size, void **made) {
  if (count <= 0 || size <= 0) return invalid_value;
  return malloc_device(made, size_t(count) * size) ? alloc_failed : success;
}
inline status release(void *old) { return wait_and_free(old) ? internal_error : success; }

}  // namespace porter::blas

#endif
