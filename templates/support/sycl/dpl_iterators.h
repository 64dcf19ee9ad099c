/* SPDX-License-Identifier: MIT-0 */
// Iterators that know they point into device memory, so that an algorithm can tell where to run.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_DPL_ITERATORS_H)
#define PORTER_SUPPORT_DPL_ITERATORS_H
#include <oneapi/dpl/execution>
#include <oneapi/dpl/iterator>

#include "queues.h"

namespace porter_dpl {

namespace dpl = oneapi::dpl;

// An element of device memory, as the host sees it.
template <class T>
class device_reference {
 public:
  using value_type = std::remove_const_t<T>;
  explicit device_reference(T* place) : place(place) {}
  device_reference(const device_reference&) = default;

  operator value_type() const {
    value_type value;
    porter::queue().memcpy(&value, place, sizeof value).wait();
    return value;
  }
  const device_reference& operator=(const value_type& value) const {
    porter::queue().memcpy(place, &value, sizeof value).wait();
    return *this;
  }
  const device_reference& operator=(const device_reference& other) const {
    return *this = value_type(other);
  }
  auto operator&() const;
#define PORTER_UPDATE(op)                                                \
  const device_reference& operator op## = (const value_type& by) const { \
    return *this = value_type(*this) op by;                              \
  }
 PORTER_UPDATE(+)
 PORTER_UPDATE(-) PORTER_UPDATE(*) PORTER_UPDATE(/)
#undef PORTER_UPDATE

     private : T* place;
};

template <class Base>
class device_iterator;

namespace details {

template <class T>
constexpr bool is_on_device = false;
template <class Base>
constexpr bool is_on_device<device_iterator<Base>> = true;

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
  using reference = device_reference<std::remove_pointer_t<Base>>;

  device_iterator() : base() {}
  device_iterator(std::nullptr_t) : base() {}
  explicit device_iterator(Base base) : base(base) {}
  template <class Other, std::enable_if_t<std::is_convertible_v<Other, Base>, int> = 0>
  device_iterator(device_iterator<Other> other) : base(other.get()) {}
  template <class Source, class Other>
  device_iterator(Source source, Other other)
      : base(details::plain(source), details::plain(other)) {}

  Base get() const { return base; }
  reference operator*() const {
    static_assert(std::is_pointer_v<Base>, "porter: the host can read only a plain device pointer");
    return reference(base);
  }
  reference operator[](difference_type at) const { return *(*this + at); }
  device_iterator operator+(difference_type by) const { return device_iterator(base + by); }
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
#undef PORTER_BETWEEN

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
using counting_iterator = dpl::counting_iterator<T>;
template <class T>
counting_iterator<T> make_counting_iterator(T first) { return counting_iterator<T>(first); }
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
template <class T>
auto make_constant_iterator(T value) {
  return dpl::make_transform_iterator(counting_iterator<std::ptrdiff_t>(0),
                                      [value](std::ptrdiff_t) { return value; });
}

template <class F, class Source>
using transform_iterator =
    decltype(porter_dpl::make_transform_iterator(std::declval<Source>(), std::declval<F>()));
template <class Source, class Places>
using permutation_iterator =
    decltype(porter_dpl::make_permutation_iterator(std::declval<Source>(), std::declval<Places>()));

}  // namespace porter_dpl

#endif
