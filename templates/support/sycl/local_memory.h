/* SPDX-License-Identifier: MIT-0 */
// Local memory that any device function can reach, on the sycl_ext_oneapi_work_group_static
// extension.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_LOCAL_MEMORY_H)
#define PORTER_LOCAL_MEMORY_H

#include <sycl/sycl.hpp>
// A header may include this one after the program has made T a macro.
#pragma push_macro("T")
#undef T
#include <sycl/ext/oneapi/work_group_static.hpp>
#pragma pop_macro("T")

namespace porter {

namespace detail {

using sycl::ext::oneapi::experimental::work_group_static;

template <size_t bytes, size_t alignment>
struct alignas(alignment) raw_bytes {
  unsigned char data[bytes];
};

// CUDA code often reads arrays of scalars as 16-byte vectors.
template <class Value, class Tag, size_t alignment>
inline work_group_static<raw_bytes<
    sizeof(Value), std::max({alignment, alignof(Value), size_t(sizeof(Value) < 16 ? 1 : 16)})>>
    local_variable;

inline work_group_static<void *> dynamic_local_start;

}  // namespace detail

// What alignas means by a type, and by a number.
template <class Value>
constexpr size_t alignment() { return alignof(Value); }
template <size_t bytes>
constexpr size_t alignment() { return bytes; }

// One uninitialized Value per work-group for each Tag.
template <class Value, class Tag, size_t alignment = 1>
Value &local_memory() {
  return *reinterpret_cast<Value *>(&detail::local_variable<Value, Tag, alignment>);
}

// For macros, where a tag's name would repeat: each `[] {}` has a type of its own.
template <class Value, size_t alignment = 1, class Tag>
Value &local_memory(Tag) { return local_memory<Value, Tag, alignment>(); }

// Local memory whose size is chosen at the launch.
class dynamic_local_accessor {
 public:
  dynamic_local_accessor(size_t bytes, sycl::handler &handler)
      : chunks(std::max<size_t>((bytes + 15) / 16, 1), handler) {}

  // Every work-item stores the same pointer before it reads it, so no barrier is needed.
  void publish() const { detail::dynamic_local_start = &chunks[0]; }

 private:
  sycl::local_accessor<detail::raw_bytes<16, 16>> chunks;
};

// The memory that the running kernel has published.
template <class Element>
Element *dynamic_local_memory() { return static_cast<Element *>(*&detail::dynamic_local_start); }

}  // namespace porter

#endif
