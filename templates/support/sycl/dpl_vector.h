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
  using difference_type = std::ptrdiff_t;
  using pointer = device_ptr<T>;
  using const_pointer = device_ptr<const T>;
  using reference = device_reference<T>;
  using const_reference = device_reference<const T>;
  using iterator = pointer;
  using const_iterator = const_pointer;
  using reverse_iterator = porter_dpl::reverse_iterator<iterator>;
  using const_reverse_iterator = porter_dpl::reverse_iterator<const_iterator>;

  device_vector() = default;
  explicit device_vector(size_t count, const T& value = T()) { resize(count, value); }
  template <class In, class = typename std::iterator_traits<In>::value_type>
  device_vector(In first, In last) { assign(first, last); }
  template <class Other, class Allocator>
  device_vector(const std::vector<Other, Allocator>& other) { assign(other.begin(), other.end()); }
  device_vector(std::initializer_list<T> items) { assign(items.begin(), items.end()); }
  device_vector(const device_vector& other) { assign(other.begin(), other.end()); }
  template <class Other>
  device_vector(const device_vector<Other>& other) { assign(other.begin(), other.end()); }
  device_vector(device_vector&& other) noexcept { swap(other); }
  device_vector& operator=(device_vector other) { return swap(other), *this; }

  template <class Other>
  operator std::vector<Other>() const {
    std::vector<Other> copy(count);
    porter_dpl::transfer(begin(), end(), copy.begin());
    return copy;
  }
#define PORTER_COMPARE(op)                                                                         \
  friend bool operator op(const device_vector& a, const device_vector& b) { return a.items() op b.items(); } \
  friend bool operator op(const device_vector& a, const std::vector<T>& b) { return a.items() op b; }        \
  friend bool operator op(const std::vector<T>& a, const device_vector& b) { return a op b.items(); }
  PORTER_COMPARE(==) PORTER_COMPARE(!=)
#undef PORTER_COMPARE

  size_t size() const { return count; }
  size_t capacity() const { return room; }
  size_t max_size() const { return PTRDIFF_MAX / sizeof(T); }
  bool empty() const { return !count; }
  const_iterator cbegin() const { return begin(); }
  const_iterator cend() const { return end(); }
  auto crbegin() const { return rbegin(); }
  auto crend() const { return rend(); }
#define PORTER_ACCESS(Iterator, qualifier)                                \
  Iterator data() qualifier { return Iterator(memory.get()); }            \
  Iterator begin() qualifier { return data(); }                           \
  Iterator end() qualifier { return data() + count; }                     \
  auto rbegin() qualifier { return porter_dpl::make_reverse_iterator(end()); } \
  auto rend() qualifier { return porter_dpl::make_reverse_iterator(begin()); } \
  auto operator[](size_t at) qualifier { return data()[at]; }             \
  auto front() qualifier { return data()[0]; }                            \
  auto back() qualifier { return data()[count - 1]; }
  PORTER_ACCESS(iterator, )
  PORTER_ACCESS(const_iterator, const)
#undef PORTER_ACCESS

  void swap(device_vector& other) noexcept {
    std::swap(memory, other.memory), std::swap(count, other.count), std::swap(room, other.room);
  }
  friend void swap(device_vector& one, device_vector& other) noexcept { one.swap(other); }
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
  iterator erase(iterator at) { return erase(at, at + 1); }

  iterator insert(iterator at, const T& value) { return splice(at, device_vector(1, value)); }
  iterator insert(iterator at, size_t copies, const T& value) { return splice(at, device_vector(copies, value)); }
  template <class In, class = typename std::iterator_traits<In>::value_type>
  iterator insert(iterator at, In first, In last) { return splice(at, device_vector(first, last)); }

 private:
  std::vector<T> items() const { return *this; }
  iterator splice(iterator at, const device_vector& added) {
    const size_t before = at - begin();
    const device_vector rest(at, end());
    if (count + added.count > room) reserve(std::max(count + added.count, 2 * room));
    count = before;
    for (const device_vector* part : {&added, &rest}) {
      if (part->count) porter::queue().copy(part->memory.get(), memory.get() + count, part->count).wait();
      count += part->count;
    }
    return begin() + before;
  }

  struct Free {
    void operator()(T* old) const {
      porter::synchronize(), sycl::free(old, porter::default_queue());
    }
  };
  using Memory = std::unique_ptr<T, Free>;

  Memory memory;
  size_t count = 0, room = 0;
};

template <class T>
device_ptr<T> device_malloc(size_t count) {
  T* const start = sycl::malloc_device<T>(count, porter::default_queue());
  if (count && !start) throw std::bad_alloc();
  return device_ptr<T>(start);
}
template <class T>
void device_free(device_ptr<T> old) { porter::synchronize(), sycl::free(old.get(), porter::default_queue()); }

}  // namespace porter_dpl

#endif
