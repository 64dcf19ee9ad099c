/* SPDX-License-Identifier: MIT-0 */
// Iterators that know they point into device memory, so that an algorithm can tell where to run.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_DPL_ITERATORS_H)
#define PORTER_SUPPORT_DPL_ITERATORS_H
#include <oneapi/dpl/execution>
#include <oneapi/dpl/iterator>

#include "queues.h"

template <class Base>
struct sycl::is_device_copyable<std::reverse_iterator<Base>> : sycl::is_device_copyable<Base> {};

namespace porter_dpl {

namespace dpl = oneapi::dpl;

// An element of device memory. The host copies it, and a kernel reaches it directly.
template <class T>
class device_reference {
 public:
  using value_type = std::remove_const_t<T>;
  explicit device_reference(T* place) : place(place) {}
  device_reference(const device_reference&) = default;

  operator value_type() const {
#ifdef __SYCL_DEVICE_ONLY__
    return *place;
#else
    alignas(T) unsigned char bytes[sizeof(T)];
    porter::queue().memcpy(bytes, place, sizeof bytes).wait();
    return *std::launder(reinterpret_cast<value_type*>(bytes));
#endif
  }
  const device_reference& operator=(const value_type& value) const {
#ifdef __SYCL_DEVICE_ONLY__
    *place = value;
#else
    porter::queue().memcpy(place, &value, sizeof value).wait();
#endif
    return *this;
  }
  const device_reference& operator=(const device_reference& other) const {
    return *this = value_type(other);
  }
  auto operator&() const;
#define PORTER_UPDATE(op)                                            \
  const device_reference& operator op(const value_type& by) const { \
    value_type value = *this;                                        \
    return value op by, *this = value;                               \
  }
  PORTER_UPDATE(+=) PORTER_UPDATE(-=) PORTER_UPDATE(*=) PORTER_UPDATE(/=) PORTER_UPDATE(%=)
  PORTER_UPDATE(&=) PORTER_UPDATE(|=) PORTER_UPDATE(^=) PORTER_UPDATE(<<=) PORTER_UPDATE(>>=)
#undef PORTER_UPDATE
#define PORTER_STEP(op)                         \
  const device_reference& operator op() const { \
    value_type value = *this;                   \
    return *this = op value;                    \
  }                                             \
  value_type operator op(int) const {           \
    const value_type before = *this;            \
    return op *this, before;                    \
  }
  PORTER_STEP(++) PORTER_STEP(--)
#undef PORTER_STEP
  friend void swap(device_reference one, device_reference other) {
    const value_type first = one;
    one = other, other = first;
  }

 private:
  T* place;
};

template <class Base>
class device_iterator;
template <class T>
struct constant_iterator;

namespace details {

template <class T>
constexpr bool is_on_device = false;
template <class Base>
constexpr bool is_on_device<device_iterator<Base>> = true;

template <class Base>
using Element = std::remove_reference_t<typename std::iterator_traits<Base>::reference>;
template <class Base>
constexpr bool is_direct = std::is_pointer_v<Base>;
template <class Base>
constexpr bool is_direct<std::reverse_iterator<Base>> = is_direct<Base>;

// A class has an operator() if the name is ambiguous beside another.
struct Callable { void operator()(); };
template <class T>
struct BesideCallable : T, Callable {};
template <class T, class = void>
struct HasCallOperator : std::true_type {};
template <class T>
struct HasCallOperator<T, std::void_t<decltype(&BesideCallable<T>::operator())>> : std::false_type {
};

// oneDPL has faster ways for these.
template <class F>
constexpr bool is_standard = false;
template <template <class> class F, class T>
constexpr bool is_standard<F<T>> =
    std::is_same_v<F<T>, std::plus<T>> || std::is_same_v<F<T>, std::less<T>> ||
    std::is_same_v<F<T>, std::greater<T>>;

// oneDPL calls a function object as const, and Thrust did not.
template <class F>
struct Mutable {
  F function;
  Mutable() = default;
  Mutable(F function) : function(function) {}
  template <class... Arguments>
  auto operator()(Arguments&&... all) const
      -> std::decay_t<std::invoke_result_t<F&, Arguments...>> {
    F copy = function;
    return copy(std::forward<Arguments>(all)...);
  }
};

// An argument as oneDPL takes it.
template <class T>
auto plain(T argument) {
  if constexpr (is_on_device<T>) return argument.get();
  else if constexpr (!std::is_class_v<T> || std::is_final_v<T> || is_standard<T>) return argument;
  else if constexpr (HasCallOperator<T>::value) return Mutable<T>{argument};
  else return argument;
}
template <class T>
auto plain(constant_iterator<T> constants) { return constants + 0; }
template <class T>
auto plain(device_reference<T> element) { return std::remove_const_t<T>(element); }

template <class... Sources, class Made>
auto marked_like(Made made) {
  if constexpr ((is_on_device<Sources> || ...)) return device_iterator<Made>(made);
  else return made;
}

}  // namespace details

template <class Base>
class device_iterator {
 public:
  using iterator_category = std::random_access_iterator_tag;
  using value_type = typename std::iterator_traits<Base>::value_type;
  using difference_type = std::ptrdiff_t;
  using pointer = device_iterator;
  using reference = device_reference<details::Element<Base>>;

  device_iterator() : base() {}
  device_iterator(std::nullptr_t) : base() {}
  explicit device_iterator(Base base) : base(base) {}
  template <class Other, std::enable_if_t<std::is_convertible_v<Other, Base>, int> = 0>
  device_iterator(device_iterator<Other> other) : base(other.get()) {}
  template <class Source, class Other>
  device_iterator(Source source, Other other)
      : base(details::plain(source), details::plain(other)) {}
  template <class... Sources>
  device_iterator(std::tuple<Sources...> sources)
      : base(std::apply([](Sources... each) { return Base(details::plain(each)...); }, sources)) {}
  explicit operator bool() const { return base; }

  Base get() const { return base; }
  reference operator*() const {
    static_assert(std::is_lvalue_reference_v<decltype(*base)> && details::is_direct<Base>,
                  "porter: one element can be reached only through a plain or a reversed device pointer");
    return reference(&*base);
  }
  reference operator[](difference_type at) const { return *(*this + at); }
  device_iterator operator+(difference_type by) const { return device_iterator(base + by); }
  friend device_iterator operator+(difference_type by, device_iterator from) { return from + by; }
  device_iterator operator-(difference_type by) const { return device_iterator(base - by); }
  device_iterator& operator+=(difference_type by) { return *this = *this + by; }
  device_iterator& operator-=(difference_type by) { return *this = *this - by; }
  device_iterator& operator++() { return *this += 1; }
  device_iterator& operator--() { return *this -= 1; }
  device_iterator operator++(int) { return std::exchange(*this, *this + 1); }
  device_iterator operator--(int) { return std::exchange(*this, *this - 1); }
#define PORTER_BETWEEN(op) \
  template <class Other>   \
  auto operator op(device_iterator<Other> other) const { return base op other.get(); }
  PORTER_BETWEEN(-) PORTER_BETWEEN(==) PORTER_BETWEEN(!=) PORTER_BETWEEN(<) PORTER_BETWEEN(>)
  PORTER_BETWEEN(<=) PORTER_BETWEEN(>=)
#undef PORTER_BETWEEN
  bool operator==(std::nullptr_t) const { return !base; }
  bool operator!=(std::nullptr_t) const { return base; }

 private:
  Base base;
};

template <class T>
using device_ptr = device_iterator<T*>;
template <class T>
auto device_reference<T>::operator&() const { return device_ptr<T>(place); }

template <class T>
device_ptr<T> device_pointer_cast(T* pointer) { return device_ptr<T>(pointer); }
template <class Pointer>
auto raw_pointer_cast(Pointer pointer) { return details::plain(pointer); }

template <class T>
T& raw_reference_cast(device_reference<T> element) { return *(&element).get(); }

template <class Iterator>
struct iterator_difference { using type = typename std::iterator_traits<Iterator>::difference_type; };
template <class Iterator>
struct iterator_value { using type = typename std::iterator_traits<Iterator>::value_type; };

template <class T>
using counting_iterator = dpl::counting_iterator<T>;
template <class T>
counting_iterator<T> make_counting_iterator(T first) { return counting_iterator<T>(first); }
template <class = void>
using discard_iterator = dpl::discard_iterator;
inline dpl::discard_iterator make_discard_iterator() { return {}; }

template <class Source, class F>
auto make_transform_iterator(Source source, F function) {
  return details::marked_like<Source>(
      dpl::make_transform_iterator(details::plain(source), details::plain(function)));
}
template <class Source, class Places>
auto make_permutation_iterator(Source source, Places places) {
  return details::marked_like<Source, Places>(
      dpl::make_permutation_iterator(details::plain(source), details::plain(places)));
}
template <class... Sources>
auto make_zip_iterator(Sources... sources) {
  return details::marked_like<Sources...>(dpl::make_zip_iterator(details::plain(sources)...));
}
template <class... Sources>
auto make_zip_iterator(std::tuple<Sources...> sources) {
  return std::apply([](Sources... each) { return porter_dpl::make_zip_iterator(each...); },
                    sources);
}
template <class Source>
auto make_reverse_iterator(Source source) {
  return details::marked_like<Source>(std::make_reverse_iterator(details::plain(source)));
}

namespace details {
template <class T>
struct Constant {
  T value;
  T operator()(std::ptrdiff_t) const { return value; }
};
template <class T>
using Constants = dpl::transform_iterator<counting_iterator<std::ptrdiff_t>, Constant<T>>;
}  // namespace details

template <class T>
struct constant_iterator : details::Constants<T> {
  constant_iterator(details::Constants<T> moved) : details::Constants<T>(moved) {}
  explicit constant_iterator(T value = T(), std::ptrdiff_t at = 0)
      : details::Constants<T>(counting_iterator<std::ptrdiff_t>(at), {value}) {}
};
template <class T>
constant_iterator<T> make_constant_iterator(T value, std::ptrdiff_t at = 0) {
  return constant_iterator<T>(value, at);
}

template <class Sources>
using zip_iterator = decltype(porter_dpl::make_zip_iterator(std::declval<Sources>()));
template <class Source>
using reverse_iterator = decltype(porter_dpl::make_reverse_iterator(std::declval<Source>()));
template <class F, class Source>
using transform_iterator =
    decltype(porter_dpl::make_transform_iterator(std::declval<Source>(), std::declval<F>()));
template <class Source, class Places>
using permutation_iterator =
    decltype(porter_dpl::make_permutation_iterator(std::declval<Source>(), std::declval<Places>()));

}  // namespace porter_dpl

#endif
