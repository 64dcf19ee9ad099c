/* SPDX-License-Identifier: MIT-0 */
// A vector in device memory. It converts to and from std::vector.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_DPL_VECTOR_H)
#define PORTER_SUPPORT_DPL_VECTOR_H
#include "dpl_iterators.h"

namespace porter_dpl {

// Between the host and the device, either way. One side must be a plain device pointer.
template <class In, class Out>
void transfer(In first, In last, Out out) {
  using T = typename std::iterator_traits<
      std::conditional_t<details::is_on_device<In>, In, Out>>::value_type;
  std::vector<unsigned char> bytes((std::distance(first, last)) * sizeof(T));
  T* const staged = reinterpret_cast<T*>(bytes.data());
  if (bytes.empty()) return;
  if constexpr (details::is_on_device<In>) {
    porter::queue().memcpy(staged, first.get(), bytes.size()).wait();
    std::copy_n(staged, last - first, out);
  } else {
    std::copy(first, last, staged);
    porter::queue().memcpy(out.get(), staged, bytes.size()).wait();
  }
}

template <class T>
class device_vector {
 public:
  using value_type = T;
  using size_type = size_t;
  using iterator = device_ptr<T>;
  using const_iterator = device_ptr<const T>;

  device_vector() = default;
  explicit device_vector(size_t count, const T& value = T()) { resize(count, value); }
  template <class In, class = typename std::iterator_traits<In>::value_type>
  device_vector(In first, In last) { assign(first, last); }
  template <class Other, class Allocator>
  device_vector(const std::vector<Other, Allocator>& other) { assign(other.begin(), other.end()); }
  device_vector(std::initializer_list<T> items) { assign(items.begin(), items.end()); }
  device_vector(const device_vector& other) { assign(other.begin(), other.end()); }
  device_vector(device_vector&& other) noexcept { swap(other); }
  device_vector& operator=(device_vector other) { return swap(other), *this; }

  operator std::vector<T>() const {
    std::vector<T> copy(count);
    porter_dpl::transfer(begin(), end(), copy.begin());
    return copy;
  }

  size_t size() const { return count; }
  size_t capacity() const { return room; }
  bool empty() const { return !count; }
  const_iterator cbegin() const { return begin(); }
  const_iterator cend() const { return end(); }
#define PORTER_ACCESS(Iterator, qualifier)                                \
  Iterator data() qualifier { return Iterator(memory.get()); }            \
  Iterator begin() qualifier { return data(); }                           \
  Iterator end() qualifier { return data() + count; }                     \
  auto operator[](size_t at) qualifier { return data()[at]; }             \
  auto front() qualifier { return data()[0]; }                            \
  auto back() qualifier { return data()[count - 1]; }
  PORTER_ACCESS(iterator, )
  PORTER_ACCESS(const_iterator, const)
#undef PORTER_ACCESS

  void swap(device_vector& other) noexcept {
    std::swap(memory, other.memory), std::swap(count, other.count), std::swap(room, other.room);
  }
  void clear() { count = 0; }
  void shrink_to_fit() { *this = device_vector(*this); }
  void push_back(const T& value) { resize(count + 1, value); }
  void pop_back() { count--; }

  void reserve(size_t wanted) {
    if (wanted <= room) return;
    Memory larger(sycl::malloc_device<T>(wanted, porter::default_queue()));
    if (!larger) throw std::bad_alloc();
    if (count) porter::queue().copy(memory.get(), larger.get(), count);
    memory = std::move(larger), room = wanted;
  }
  void resize(size_t wanted, const T& value = T()) {
    if (wanted > room) reserve(std::max(wanted, 2 * room));
    if (wanted > count) porter::queue().fill(memory.get() + count, value, wanted - count).wait();
    count = wanted;
  }
  void assign(size_t wanted, const T& value) { clear(), resize(wanted, value); }
  template <class In, class = typename std::iterator_traits<In>::value_type>
  void assign(In first, In last) {
    clear(), reserve(std::distance(first, last));
    count = std::distance(first, last);
    if constexpr (!details::is_on_device<In>) {
      porter_dpl::transfer(first, last, begin());
    } else if (count) {
      porter::queue()
          .parallel_for(count,
                        [from = first.get(), to = memory.get()](size_t i) { to[i] = from[i]; })
          .wait();
    }
  }
  iterator erase(iterator first, iterator last) {
    const device_vector rest(last, end());
    if (!rest.empty()) porter::queue().copy(rest.memory.get(), first.get(), rest.size());
    count -= last - first;
    return first;
  }

 private:
  struct Free {
    void operator()(T* old) const {
      porter::synchronize(), sycl::free(old, porter::default_queue());
    }
  };
  using Memory = std::unique_ptr<T, Free>;

  Memory memory;
  size_t count = 0, room = 0;
};

}  // namespace porter_dpl

#endif
