/* SPDX-License-Identifier: MIT-0 */
// libcu++ has span in C++17, and the standard library only in C++20.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_SPAN_H)
#define PORTER_SUPPORT_SPAN_H
#include "cuda_std.h"

#ifdef PORTER_HAS_LIBHIPCXX
#elif defined(__cplusplus) && __cplusplus > 201703L
#include <span>
#elif defined(__cplusplus)
#include <iterator>

namespace cuda {
namespace std {

constexpr size_t dynamic_extent = ~size_t(0);

template <class T, size_t Extent = dynamic_extent>
class span {
  template <class Range>
  using if_fits = enable_if_t<
      is_convertible<remove_pointer_t<decltype(::std::data(declval<Range&>()))> (*)[], T (*)[]>::value,
      decltype(::std::size(declval<Range&>()))>;

 public:
  using element_type = T;
  using value_type = remove_cv_t<T>;
  using size_type = size_t;
  using difference_type = ptrdiff_t;
  using pointer = T*;
  using const_pointer = const T*;
  using reference = T&;
  using const_reference = const T&;
  using iterator = T*;
  using reverse_iterator = ::std::reverse_iterator<T*>;
  static constexpr size_t extent = Extent;

  constexpr span() = default;
  constexpr span(T* first, size_t count) : first_(first), count_(count) {}
  // A template, so that a count of 0 is not taken for a null pointer.
  template <class End, class = enable_if_t<is_convertible<End*, T*>::value>>
  constexpr span(T* first, End* end) : first_(first), count_(end - first) {}
  template <class Range, class = if_fits<Range>>
  constexpr span(Range&& range) : first_(::std::data(range)), count_(::std::size(range)) {}

  constexpr T* data() const { return first_; }
  constexpr size_t size() const { return count_; }
  constexpr size_t size_bytes() const { return count_ * sizeof(T); }
  constexpr bool empty() const { return count_ == 0; }
  constexpr T& operator[](size_t at) const { return first_[at]; }
  constexpr T& front() const { return first_[0]; }
  constexpr T& back() const { return first_[count_ - 1]; }
  constexpr iterator begin() const { return first_; }
  constexpr iterator end() const { return first_ + count_; }
  constexpr reverse_iterator rbegin() const { return reverse_iterator(end()); }
  constexpr reverse_iterator rend() const { return reverse_iterator(begin()); }

  constexpr span<T> first(size_t count) const { return {first_, count}; }
  constexpr span<T> last(size_t count) const { return {end() - count, count}; }
  constexpr span<T> subspan(size_t offset, size_t count = dynamic_extent) const {
    return {first_ + offset, count == dynamic_extent ? count_ - offset : count};
  }
  template <size_t Count>
  constexpr span<T, Count> first() const { return {first_, Count}; }
  template <size_t Count>
  constexpr span<T, Count> last() const { return {end() - Count, Count}; }
  template <size_t Offset, size_t Count = dynamic_extent>
  constexpr auto subspan() const {
    constexpr bool is_known = Count == dynamic_extent && Extent != dynamic_extent;
    return span<T, is_known ? Extent - Offset : Count>(subspan(Offset, Count));
  }

 private:
  T* first_ = nullptr;
  size_t count_ = 0;
};

template <class T, class End>
span(T*, End) -> span<T>;
template <class T, size_t Count>
span(T (&)[Count]) -> span<T, Count>;
template <class Range>
span(Range&& range) -> span<remove_pointer_t<decltype(::std::data(range))>>;

}  // namespace std
}  // namespace cuda
#endif

#endif
