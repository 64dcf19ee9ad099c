/* SPDX-License-Identifier: MIT-0 */
// A heap for kernels: malloc, free, new and delete. On the host they are the ordinary ones.
#ifndef PORTER_SUPPORT_HEAP_H
#define PORTER_SUPPORT_HEAP_H
#include <cstdlib>
#include <new>

#include "virtuals.h"

#ifdef SYCL_LANGUAGE_VERSION
#include "devices.h"
#include "globals.h"

namespace porter::detail {

// A block is a power of two of these, and the first is its header.
struct alignas(16) heap_unit {
  unsigned order, next_free;
};

// Freed blocks wait in a list for their size. A list's head has a count of its changes in the
// upper half, so that a thread which was overtaken notices.
struct alignas(16) heap_state {
  unsigned long long used, capacity, heads[32];
  heap_unit *units() { return (heap_unit *)(this + 1); }
};

inline SYCL_EXTERNAL device_global<heap_state *> device_heap;

// Four times the limit, since sizes are rounded up and one size does not serve another.
inline void make_heap(sycl::queue &target) {
  static auto &heaps = *new std::unordered_map<sycl::device, heap_state *>;
  heap_state *&made = heaps[target.get_device()];
  const heap_state empty = {1, std::min<size_t>(4 * limits[heap_limit] / sizeof(heap_unit), UINT32_MAX), {}};
  target.wait();
  if (made) sycl::free(made, target);
  made = (heap_state *)sycl::aligned_alloc_device(256, sizeof empty + empty.capacity * sizeof(heap_unit), target);
  if (!made) throw sycl::exception(sycl::errc::memory_allocation, "the device has no room for its heap");
  target.memcpy(made, &empty, sizeof empty);
  target.memcpy(device_heap, &made).wait_and_throw();
}

inline const bool heap_is_wanted = [] {
  const std::lock_guard lock(runtime().mutex);
  runtime().initializers.push_back(resize_heap = make_heap);
  return true;
}();

template <class T>
auto on_heap(T &value) {
  return sycl::atomic_ref<T, sycl::memory_order::acq_rel, sycl::memory_scope::device>(value);
}

inline void *take_block(size_t bytes) {
  heap_state &heap = *device_heap.get();
  if (bytes / sizeof(heap_unit) >= heap.capacity / 2) return nullptr;
  unsigned order = 1;
  while ((sizeof(heap_unit) << order) < bytes + sizeof(heap_unit)) order++;
  unsigned long long head = on_heap(heap.heads[order]).load();
  while (const unsigned first = unsigned(head)) {
    const unsigned long long rest = ((head >> 32) + 1) << 32 | on_heap(heap.units()[first].next_free).load();
    if (on_heap(heap.heads[order]).compare_exchange_strong(head, rest)) return heap.units() + first + 1;
  }
  for (unsigned long long used = on_heap(heap.used).load(); used + (1ull << order) <= heap.capacity;)
    if (on_heap(heap.used).compare_exchange_strong(used, used + (1ull << order))) {
      heap.units()[used].order = order;
      return heap.units() + used + 1;
    }
  return nullptr;
}

inline void return_block(const volatile void *memory) {
  heap_state &heap = *device_heap.get();
  heap_unit *block = (heap_unit *)memory - 1;
  const auto list = on_heap(heap.heads[block->order]);
  unsigned long long head = list.load();
  do on_heap(block->next_free).store(unsigned(head));
  while (!list.compare_exchange_strong(head, ((head >> 32) + 1) << 32 | (block - heap.units())));
}

}  // namespace porter::detail
#endif

namespace porter {

enum heap_tag { heap };

#ifdef __SYCL_DEVICE_ONLY__
inline void *heap_malloc(size_t bytes) { return detail::take_block(bytes); }
inline void heap_free(void *memory) {
  if (memory) detail::return_block(memory);
}

template <class T>
void heap_delete(T *object) {
  if (!object) return;
  if constexpr (std::has_virtual_destructor_v<T>)
    detail::as_actual<void>(*object, [](auto &actual) {
      using Class = std::decay_t<decltype(actual)>;
      actual.Class::~Class();
      detail::return_block(&actual);
    });
  else {
    if constexpr (std::is_class_v<T>) object->~T();
    detail::return_block(object);
  }
}

// The compiler keeps the count just before an array whose elements have a destructor.
template <class T>
void heap_delete_array(T *first) {
  if (!first) return;
  if constexpr (std::is_trivially_destructible_v<T>) detail::return_block(first);
  else {
    for (size_t left = ((const size_t *)first)[-1]; left--;) first[left].T::~T();
    detail::return_block((const char *)first - std::max(sizeof(size_t), alignof(T)));
  }
}
#else
inline void *heap_malloc(size_t bytes) { return std::malloc(bytes); }
inline void heap_free(void *memory) { std::free(memory); }
template <class T>
void heap_delete(T *object) { delete object; }
template <class T>
void heap_delete_array(T *first) { delete[] first; }
#endif

}  // namespace porter

// As in CUDA, a kernel's `new` gives null when the heap is full.
#ifdef __SYCL_DEVICE_ONLY__
inline void *operator new(size_t bytes, porter::heap_tag) noexcept { return porter::heap_malloc(bytes); }
inline void *operator new[](size_t bytes, porter::heap_tag) noexcept { return porter::heap_malloc(bytes); }
#else
inline void *operator new(size_t bytes, porter::heap_tag) { return operator new(bytes); }
inline void *operator new[](size_t bytes, porter::heap_tag) { return operator new[](bytes); }
#endif

#endif
