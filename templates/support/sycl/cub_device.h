/* SPDX-License-Identifier: MIT-0 */
// CUB's device-wide algorithms, on oneDPL. They return when the work is done.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_CUB_DEVICE_H)
#define PORTER_SUPPORT_CUB_DEVICE_H
#include <oneapi/dpl/algorithm>
#include <oneapi/dpl/execution>
#include <oneapi/dpl/iterator>
#include <oneapi/dpl/numeric>

#include "cub.h"
#include "queues.h"

namespace porter_cub {
namespace details {

namespace dpl = oneapi::dpl;
template <class Iterator>
using Item = typename std::iterator_traits<Iterator>::value_type;

// CUB works in the type that the operator gives, so bytes and flags are summed as ints.
template <class Op, class First, class In>
using Total = std::decay_t<std::invoke_result_t<Op, First, Item<In>>>;
template <class T, class In>
auto as(In in) {
  if constexpr (std::is_same_v<T, Item<In>>) return in;
  else return dpl::make_transform_iterator(in, [](const Item<In>& item) { return T(item); });
}

// A program first asks how much scratch memory to allocate. oneDPL allocates its own.
template <class Work>
porter::error run(void* scratch, size_t& bytes, porter::stream stream, Work work) {
  if (!scratch) return bytes = 1, porter::success;
  return porter::detail::attempt(
      [&] { work(dpl::execution::make_device_policy(porter::queue(stream))); });
}

template <class Policy, class Out, class T>
void put(Policy& policy, Out out, T value) { dpl::fill_n(policy, out, 1, Item<Out>(value)); }

template <class T>
T extreme(bool highest) {
  return highest ? std::numeric_limits<T>::max() : std::numeric_limits<T>::lowest();
}

}  // namespace details

struct DeviceReduce {
  template <class In, class Out, class Op, class T>
  static porter::error Reduce(void* scratch, size_t& bytes, In in, Out out, size_t count, Op op,
                              T initial, porter::stream stream = nullptr) {
    using Total = details::Total<Op, T, In>;
    return details::run(scratch, bytes, stream, [&](auto policy) {
      details::put(policy, out, details::dpl::reduce(policy, in, in + count, Total(initial), op));
    });
  }

#define PORTER_REDUCE(name, initial)                                                    \
  template <class In, class Out>                                                        \
  static porter::error name(void* scratch, size_t& bytes, In in, Out out, size_t count, \
                            porter::stream stream = nullptr) {                          \
    return Reduce(scratch, bytes, in, out, count, porter_cub::name(), initial, stream); \
  }
  PORTER_REDUCE(Sum, details::Item<Out>())
  PORTER_REDUCE(Min, details::extreme<details::Item<In>>(true))
  PORTER_REDUCE(Max, details::extreme<details::Item<In>>(false))
#undef PORTER_REDUCE
};

struct DeviceScan {
  template <class In, class Out, class Op>
  static porter::error InclusiveScan(void* scratch, size_t& bytes, In in, Out out, Op op,
                                     size_t count, porter::stream stream = nullptr) {
    using Total = details::Total<Op, details::Item<In>, In>;
    return details::run(scratch, bytes, stream, [&](auto policy) {
      const auto items = details::as<Total>(in);
      details::dpl::inclusive_scan(policy, items, items + count, out, op);
    });
  }
  template <class In, class Out, class Op, class T>
  static porter::error ExclusiveScan(void* scratch, size_t& bytes, In in, Out out, Op op, T initial,
                                     size_t count, porter::stream stream = nullptr) {
    using Total = details::Total<Op, T, In>;
    return details::run(scratch, bytes, stream, [&](auto policy) {
      const auto items = details::as<Total>(in);
      details::dpl::exclusive_scan(policy, items, items + count, out, Total(initial), op);
    });
  }
  template <class In, class Out>
  static porter::error InclusiveSum(void* scratch, size_t& bytes, In in, Out out, size_t count,
                                    porter::stream stream = nullptr) {
    return InclusiveScan(scratch, bytes, in, out, Sum(), count, stream);
  }
  template <class In, class Out>
  static porter::error ExclusiveSum(void* scratch, size_t& bytes, In in, Out out, size_t count,
                                    porter::stream stream = nullptr) {
    return ExclusiveScan(scratch, bytes, in, out, Sum(), details::Item<In>(), count, stream);
  }
  template <class Data>
  static porter::error InclusiveSum(void* scratch, size_t& bytes, Data data, size_t count,
                                    porter::stream stream = nullptr) {
    return InclusiveSum(scratch, bytes, data, data, count, stream);
  }
  template <class Data>
  static porter::error ExclusiveSum(void* scratch, size_t& bytes, Data data, size_t count,
                                    porter::stream stream = nullptr) {
    return ExclusiveSum(scratch, bytes, data, data, count, stream);
  }
};

struct DeviceSelect {
  template <class In, class Out, class Count, class Test>
  static porter::error If(void* scratch, size_t& bytes, In in, Out out, Count kept, size_t count,
                          Test test, porter::stream stream = nullptr) {
    return details::run(scratch, bytes, stream, [&](auto policy) {
      details::put(policy, kept, details::dpl::copy_if(policy, in, in + count, out, test) - out);
    });
  }
  template <class In, class Out, class Count>
  static porter::error Unique(void* scratch, size_t& bytes, In in, Out out, Count kept,
                              size_t count, porter::stream stream = nullptr) {
    return details::run(scratch, bytes, stream, [&](auto policy) {
      details::put(policy, kept, details::dpl::unique_copy(policy, in, in + count, out) - out);
    });
  }
};

// A DoubleBuffer is sorted where it is, so its selector stays as it was.
struct DeviceRadixSort {
#define PORTER_SORT(suffix, descending)                                                           \
  template <class Key>                                                                            \
  static porter::error SortKeys##suffix(void* scratch, size_t& bytes, const Key* in, Key* out,    \
                                        size_t count, int begin = 0, int end = 8 * sizeof(Key),   \
                                        porter::stream stream = nullptr) {                        \
    return details::run(scratch, bytes, stream, [&](auto policy) {                                \
      if (in != out) policy.queue().copy(in, out, count);                                         \
      details::dpl::stable_sort(policy, out, out + count, RadixOrder<descending>{begin, end});    \
    });                                                                                           \
  }                                                                                               \
  template <class Key, class Value>                                                               \
  static porter::error SortPairs##suffix(void* scratch, size_t& bytes, const Key* in, Key* out,   \
                                         const Value* values_in, Value* values_out, size_t count, \
                                         int begin = 0, int end = 8 * sizeof(Key),                \
                                         porter::stream stream = nullptr) {                       \
    return details::run(scratch, bytes, stream, [&](auto policy) {                                \
      if (in != out) policy.queue().copy(in, out, count);                                         \
      if (values_in != values_out) policy.queue().copy(values_in, values_out, count);             \
      details::dpl::stable_sort_by_key(policy, out, out + count, values_out,                      \
                                       RadixOrder<descending>{begin, end});                       \
    });                                                                                           \
  }                                                                                               \
  template <class Key, class... Rest>                                                             \
  static porter::error SortKeys##suffix(void* scratch, size_t& bytes, DoubleBuffer<Key>& keys,    \
                                        Rest... rest) {                                           \
    return SortKeys##suffix(scratch, bytes, keys.Current(), keys.Current(), rest...);             \
  }                                                                                               \
  template <class Key, class Value, class... Rest>                                                \
  static porter::error SortPairs##suffix(void* scratch, size_t& bytes, DoubleBuffer<Key>& keys,   \
                                         DoubleBuffer<Value>& values, Rest... rest) {             \
    return SortPairs##suffix(scratch, bytes, keys.Current(), keys.Current(), values.Current(),    \
                             values.Current(), rest...);                                          \
  }
  PORTER_SORT(, false)
  PORTER_SORT(Descending, true)
#undef PORTER_SORT
};

}  // namespace porter_cub

#endif
