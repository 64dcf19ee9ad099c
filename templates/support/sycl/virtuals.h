/* SPDX-License-Identifier: MIT-0 */
// Virtual calls. A kernel cannot make one, so an object remembers its class, and the call chooses
// among the classes that its source file lists. The host calls as it always did.
#ifndef PORTER_SUPPORT_VIRTUALS_H
#define PORTER_SUPPORT_VIRTUALS_H
#include <type_traits>

#include "known.h"

namespace porter {
namespace detail {

struct object_kind {
  unsigned long long number = 0;

  object_kind() = default;
  object_kind(const object_kind &) = default;
  object_kind &operator=(const object_kind &) { return *this; }
};

template <class...>
struct classes {};

#ifdef __SYCL_DEVICE_ONLY__
template <class Class>
constexpr unsigned long long name_class() { return number_of(__PRETTY_FUNCTION__); }
template <class Class>
inline constexpr unsigned long long class_number = name_class<Class>();
#endif

// Each class of an object names the kind as it is constructed or copied, so the last is its own.
template <class Class>
class is_a {
  int distance;

  void name() {
#ifdef __SYCL_DEVICE_ONLY__
    ((object_kind *)((char *)this + distance))->number = class_number<Class>;
#endif
  }

 public:
  explicit is_a(object_kind &kind) : distance(int((char *)&kind - (char *)this)) { name(); }
  is_a(const is_a &other) : distance(other.distance) { name(); }
  is_a &operator=(const is_a &) { return *this; }
};

#ifdef __SYCL_DEVICE_ONLY__
template <class Result, class Object, class Call>
Result choose_class(classes<>, Object &object, Call &) { return unknown_callee<Result>(&object); }

template <class Result, class Object, class Call, class First, class... Rest>
Result choose_class(classes<First, Rest...>, Object &object, Call &call) {
  using Actual = std::conditional_t<std::is_const_v<Object>, const First, First>;
  if constexpr (std::is_base_of_v<Object, First> && !std::is_abstract_v<First>)
    if (object.porter_kind.number == class_number<First>) return call((Actual &)object);
  return choose_class<Result>(classes<Rest...>(), object, call);
}

template <class Object, class = void>
inline constexpr bool has_kind = false;
template <class Object>
inline constexpr bool has_kind<Object, std::void_t<decltype(Object::porter_kind)>> = true;

template <class Result, class Object, class Call>
Result as_actual(Object &object, Call call) {
  if constexpr (has_kind<Object>)
    return choose_class<Result>(decltype(porter_known_classes(porter_late<Object>())){}, object, call);
  else return call(object);
}

template <class Object, class Call>
decltype(auto) call_virtual(Object &&object, Call call) { return as_actual<decltype(call(object))>(object, call); }
#endif

}  // namespace detail
}  // namespace porter

#define PORTER_DERIVED_CLASS(Class) public: porter::detail::is_a<Class> porter_is_a{porter_kind};
#define PORTER_ROOT_CLASS(Class) public: porter::detail::object_kind porter_kind; PORTER_DERIVED_CLASS(Class)
#define PORTER_KNOWN_CLASSES(...) \
  template <class T> porter::detail::classes<__VA_ARGS__> porter_known_classes(porter_late<T>)

#ifdef __SYCL_DEVICE_ONLY__
#define PORTER_VIRTUAL(object, ...)                                                \
  porter::detail::call_virtual(object, [&](auto &porter_actual) -> decltype(auto) { \
    return porter_actual.std::template decay_t<decltype(porter_actual)>::__VA_ARGS__; \
  })
#else
#define PORTER_VIRTUAL(object, ...) (object).__VA_ARGS__
#endif

#endif
