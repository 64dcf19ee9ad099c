/* SPDX-License-Identifier: MIT-0 */
// Pointers to device functions. A kernel cannot call through one, so it holds a number, by which
// the call chooses among the functions that its source file lists.
#ifndef PORTER_SUPPORT_DISPATCH_H
#define PORTER_SUPPORT_DISPATCH_H
#include "known.h"

#ifdef SYCL_LANGUAGE_VERSION
namespace porter {
namespace detail {

template <auto function>
constexpr unsigned long long name_function() { return number_of(__PRETTY_FUNCTION__); }
template <auto function>
inline constexpr unsigned long long function_number = name_function<function>();

template <auto...>
struct functions {};

#ifdef __SYCL_DEVICE_ONLY__
template <class Result, class... Parameters>
struct indirect_call {
  Result (*pointer)(Parameters...);

  Result operator()(Parameters... arguments) const {
    return choose(decltype(porter_known_functions(porter_late<Result(Parameters...)>())){}, arguments...);
  }
  template <auto first, auto... rest>
  Result choose(functions<first, rest...>, Parameters &...arguments) const {
    if constexpr (std::is_convertible_v<decltype(first), decltype(pointer)>)
      if ((unsigned long long)pointer == function_number<first>) return first(static_cast<Parameters &&>(arguments)...);
    return choose(functions<rest...>(), arguments...);
  }
  Result choose(functions<>, Parameters &...) const { return unknown_callee<Result>((void *)pointer); }
};
#endif

}  // namespace detail

#ifdef __SYCL_DEVICE_ONLY__
template <class Result, class... Parameters>
detail::indirect_call<Result, Parameters...> indirect(Result (*pointer)(Parameters...)) { return {pointer}; }
#endif

}  // namespace porter

// With the test around it, the cast counts as a constant.
#define PORTER_NUMBER_AS_POINTER(f) (decltype(&f))porter::detail::function_number<&f>
#define PORTER_DEVICE_FUNCTION(f) \
  (__builtin_constant_p(PORTER_NUMBER_AS_POINTER(f)) ? PORTER_NUMBER_AS_POINTER(f) : PORTER_NUMBER_AS_POINTER(f))
#define PORTER_KNOWN_FUNCTIONS(...) \
  template <class T> porter::detail::functions<__VA_ARGS__> porter_known_functions(porter_late<T>)
#endif

#ifdef __SYCL_DEVICE_ONLY__
#define PORTER_FUNCTION(f) PORTER_DEVICE_FUNCTION(f)
#else
#define PORTER_FUNCTION(f) (&f)
namespace porter {
template <class Pointer>
Pointer indirect(Pointer pointer) { return pointer; }
}
#endif

#endif
