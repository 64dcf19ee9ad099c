/* SPDX-License-Identifier: MIT-0 */
// CUB's device-wide sorts. All are stable. A DoubleBuffer is sorted where it is, so its selector stays as it was.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_CUB_SORT_H)
#define PORTER_SUPPORT_CUB_SORT_H
#include "cub_work.h"

namespace porter_cub {
namespace details {

inline constexpr const char* no_values = nullptr;

template <class Policy, class In, class Out>
void copy_unless_same(Policy policy, In in, Out out, size_t count) {
  if constexpr (std::is_pointer_v<In> && std::is_pointer_v<Out>)
    if (static_cast<const void*>(in) == out) return;
  dpl::copy(policy, in, in + count, out);
}

template <class Policy, class Keys, class KeysOut, class Less>
void sort(Policy policy, Keys keys, KeysOut keys_out, size_t count, Less less) {
  copy_unless_same(policy, plain(keys), plain(keys_out), count);
  dpl::stable_sort(policy, plain(keys_out), plain(keys_out) + count, plain(less));
}
template <class Policy, class Keys, class KeysOut, class In, class Out, class Less>
void sort(Policy policy, Keys keys, KeysOut keys_out, In in, Out out, size_t count, Less less) {
  copy_unless_same(policy, plain(keys), plain(keys_out), count), copy_unless_same(policy, plain(in), plain(out), count);
  dpl::stable_sort_by_key(policy, plain(keys_out), plain(keys_out) + count, plain(out), plain(less));
}

// One sort of all places, by the start of their segment and then by key. What is in no segment is not written.
template <class Policy, class Key, class Value, class Begins, class Ends, class Less>
void sort_segments(Policy policy, const Key* keys, Key* keys_out, const Value* in, Value* out, size_t count,
                   size_t segments, Begins begins, Ends ends, Less less) {
  const auto starts = on::scratch<Place>(policy, count), order = on::scratch<Place>(policy, count);
  Place *const start = starts.get(), *const source = order.get();
  on::for_each_place(policy, count, [=](Place at) { start[at] = ~at, source[at] = at; });
  on::for_each_place(policy, segments, [=, begin = plain(begins), end = plain(ends)](Place segment) {
    for (Place first = begin[segment], at = first, stop = end[segment]; at < stop; at++) start[at] = first;
  });
  dpl::stable_sort(policy, source, source + count, [=](Place a, Place b) {
    return start[a] == start[b] ? less(keys[a], keys[b]) : std::max(start[a], ~start[a]) < std::max(start[b], ~start[b]);
  });
  const auto move = [&](const auto* from, auto* to) {
    const auto moved = on::scratch<std::decay_t<decltype(*to)>>(policy, count);
    on::gather(policy, source, source + count, from, moved.get());
    on::scatter_if(policy, moved.get(), moved.get() + count, places, start, to, [](Place first) { return first >= 0; });
  };
  move(keys, keys_out);
  if (in) move(in, out);
}

}  // namespace details

#define PORTER_IN_PLACE(keys_name, pairs_name)                                                                    \
  template <class Key, class... Rest>                                                                             \
  static porter::error keys_name(void* scratch, size_t& bytes, DoubleBuffer<Key>& keys, Rest... rest) {           \
    return keys_name(scratch, bytes, keys.Current(), keys.Current(), rest...);                                    \
  }                                                                                                               \
  template <class Key, class Value, class... Rest>                                                                \
  static porter::error pairs_name(void* scratch, size_t& bytes, DoubleBuffer<Key>& keys,                          \
                                  DoubleBuffer<Value>& values, Rest... rest) {                                    \
    return pairs_name(scratch, bytes, keys.Current(), keys.Current(), values.Current(), values.Current(), rest...); \
  }
#define PORTER_BITS int begin = 0, int end = 8 * sizeof(Key)

struct DeviceRadixSort {
#define PORTER_SORT(suffix, descending)                                                                                  \
  template <class Key>                                                                                                   \
  PORTER_CUB(SortKeys##suffix, const Key* keys, Key* keys_out, size_t count, PORTER_BITS) {                              \
    PORTER_RUN(details::sort(policy, keys, keys_out, count, RadixOrder<descending>{begin, end}));                        \
  }                                                                                                                      \
  template <class Key, class Value>                                                                                      \
  PORTER_CUB(SortPairs##suffix, const Key* keys, Key* keys_out, const Value* in, Value* out, size_t count, PORTER_BITS) { \
    PORTER_RUN(details::sort(policy, keys, keys_out, in, out, count, RadixOrder<descending>{begin, end}));               \
  }                                                                                                                      \
  PORTER_IN_PLACE(SortKeys##suffix, SortPairs##suffix)
  PORTER_SORT(, false)
  PORTER_SORT(Descending, true)
#undef PORTER_SORT
};

// The arguments after the second name are the parameters that end the list.
#define PORTER_SORT(keys_name, pairs_name, order, ...)                                                              \
  template <class Key, class Begins, class Ends>                                                                    \
  PORTER_CUB(keys_name, const Key* keys, Key* keys_out, size_t count, size_t segments, Begins begins, __VA_ARGS__) { \
    PORTER_RUN(sort_segments(policy, keys, keys_out, no_values, (char*)nullptr, count, segments, begins, ends, order)); \
  }                                                                                                                 \
  template <class Key, class Value, class Begins, class Ends>                                                       \
  PORTER_CUB(pairs_name, const Key* keys, Key* keys_out, const Value* in, Value* out, size_t count, size_t segments, \
             Begins begins, __VA_ARGS__) {                                                                          \
    PORTER_RUN(sort_segments(policy, keys, keys_out, in, out, count, segments, begins, ends, order));               \
  }                                                                                                                 \
  PORTER_IN_PLACE(keys_name, pairs_name)

struct DeviceSegmentedRadixSort {
  PORTER_SORT(SortKeys, SortPairs, (RadixOrder<false>{begin, end}), Ends ends, PORTER_BITS)
  PORTER_SORT(SortKeysDescending, SortPairsDescending, (RadixOrder<true>{begin, end}), Ends ends, PORTER_BITS)
};

struct DeviceSegmentedSort {
  PORTER_SORT(SortKeys, SortPairs, std::less<>(), Ends ends)
  PORTER_SORT(SortKeysDescending, SortPairsDescending, std::greater<>(), Ends ends)
  PORTER_SORT(StableSortKeys, StableSortPairs, std::less<>(), Ends ends)
  PORTER_SORT(StableSortKeysDescending, StableSortPairsDescending, std::greater<>(), Ends ends)
};
#undef PORTER_SORT
#undef PORTER_BITS
#undef PORTER_IN_PLACE

struct DeviceMergeSort {
#define PORTER_SORT(prefix)                                                                           \
  template <class Keys, class Less>                                                                   \
  PORTER_CUB(prefix##SortKeys, Keys keys, size_t count, Less less) {                                  \
    PORTER_RUN(dpl::stable_sort(policy, plain(keys), plain(keys) + count, plain(less)));              \
  }                                                                                                   \
  template <class Keys, class Values, class Less>                                                     \
  PORTER_CUB(prefix##SortPairs, Keys keys, Values values, size_t count, Less less) {                  \
    PORTER_RUN(dpl::stable_sort_by_key(policy, plain(keys), plain(keys) + count, plain(values), plain(less))); \
  }                                                                                                   \
  template <class Keys, class KeysOut, class Less>                                                    \
  PORTER_CUB(prefix##SortKeysCopy, Keys keys, KeysOut keys_out, size_t count, Less less) {            \
    PORTER_RUN(details::sort(policy, keys, keys_out, count, less));                                   \
  }
  PORTER_SORT()
  PORTER_SORT(Stable)
#undef PORTER_SORT
  template <class Keys, class In, class KeysOut, class Out, class Less>
  PORTER_CUB(SortPairsCopy, Keys keys, In in, KeysOut keys_out, Out out, size_t count, Less less) {
    PORTER_RUN(details::sort(policy, keys, keys_out, in, out, count, less));
  }
};

}  // namespace porter_cub

#endif
