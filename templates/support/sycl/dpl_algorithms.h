/* SPDX-License-Identifier: MIT-0 */
// The algorithms with Thrust's arguments and answers, after a policy of oneDPL's.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_DPL_ALGORITHMS_H)
#define PORTER_SUPPORT_DPL_ALGORITHMS_H
#include <oneapi/dpl/algorithm>
#include <oneapi/dpl/functional>
#include <oneapi/dpl/numeric>

#include "dpl_vector.h"

namespace porter_dpl::details::on {

template <class Iterator>
using Item = typename std::iterator_traits<Iterator>::value_type;
#define PORTER_ALGORITHM(name, ...) inline constexpr auto name = [](auto policy, __VA_ARGS__)
#define PORTER_AS(name, theirs) \
  PORTER_ALGORITHM(name, auto... all) { return dpl::theirs(policy, all...); };

// Thrust's sorts of numbers are stable, and programs count on it.
PORTER_AS(sort, stable_sort)
PORTER_AS(sort_by_key, stable_sort_by_key)
PORTER_AS(reduce_by_key, reduce_by_segment)

template <class Policy>
constexpr bool is_on_host = std::is_same_v<Policy, dpl::execution::sequenced_policy>;

// Memory that an algorithm needs for a moment, where its policy runs.
template <class T, class Policy>
auto scratch(Policy, std::ptrdiff_t count) {
  if constexpr (is_on_host<Policy>) {
    return std::make_unique<T[]>(count);
  } else {
    const auto release = [](T* old) { device_free(device_ptr<T>(old)); };
    return std::unique_ptr<T[], decltype(release)>(device_malloc<T>(count).get(), release);
  }
}

template <class Policy, class Work>
void for_each_place(Policy policy, std::ptrdiff_t count, Work work) {
  dpl::for_each_n(policy, counting_iterator<std::ptrdiff_t>(0), count, work);
}

// Thrust lets these write over their input, and oneDPL's go on reading it.
template <class Policy, class Out, class Work>
Out apart(Policy policy, Out out, std::ptrdiff_t count, Work work) {
  if constexpr (!is_on_host<Policy> && std::is_pointer_v<Out>) {
    device_vector<Item<Out>> aside;
    aside.reserve(count), work(aside.data().get());
    if (count) policy.queue().copy(aside.data().get(), out, count).wait();
    return out + count;
  } else if constexpr (is_on_host<Policy> && !std::is_same_v<Out, dpl::discard_iterator>) {
    std::vector<Item<Out>> aside(count);
    work(aside.begin());
    return std::copy(aside.begin(), aside.end(), out);
  } else {
    return work(out);
  }
}
#define PORTER_BY_KEY(kind)                                                                      \
  PORTER_ALGORITHM(kind##_scan_by_key, auto first, auto last, auto in, auto out, auto... rest) { \
    return apart(policy, out, last - first, [&](auto to) {                                       \
      return dpl::kind##_scan_by_segment(policy, first, last, in, to, rest...);                  \
    });                                                                                          \
  };
PORTER_BY_KEY(inclusive)
PORTER_BY_KEY(exclusive)
#undef PORTER_BY_KEY
PORTER_ALGORITHM(adjacent_difference, auto first, auto last, auto out, auto... op) {
  return apart(policy, out, last - first,
               [&](auto to) { return dpl::adjacent_difference(policy, first, last, to, op...); });
};

// Thrust multiplies and adds in the type of the first value, and oneDPL in that of the items.
PORTER_ALGORITHM(inner_product, auto first, auto last, auto other, auto initial, auto... ops) {
  using Total = decltype(initial);
  if constexpr (sizeof...(ops)) return dpl::transform_reduce(policy, first, last, other, initial, ops...);
  else return dpl::transform_reduce(policy, first, last, other, initial, std::plus<Total>(), std::multiplies<Total>());
};

PORTER_ALGORITHM(transform_reduce, auto first, auto last, auto change, auto initial, auto op) {
  return dpl::transform_reduce(policy, first, last, initial, op, change);
};
PORTER_ALGORITHM(exclusive_scan, auto first, auto last, auto out, auto... rest) {
  if constexpr (sizeof...(rest)) return dpl::exclusive_scan(policy, first, last, out, rest...);
  else return dpl::exclusive_scan(policy, first, last, out, Item<decltype(first)>());
};
PORTER_ALGORITHM(copy_if, auto first, auto last, auto third, auto fourth, auto... test) {
  if constexpr (!sizeof...(test)) {
    return dpl::copy_if(policy, first, last, third, fourth);
  } else {  // the third is a stencil
    const auto in = dpl::make_zip_iterator(first, third);
    const auto out = dpl::make_zip_iterator(fourth, dpl::discard_iterator());
    const auto passes = [=](auto pair) { return (bool(test(std::get<1>(pair))), ...); };
    return fourth + (dpl::copy_if(policy, in, in + (last - first), out, passes) - out);
  }
};
PORTER_ALGORITHM(tabulate, auto first, auto last, auto function) {
  const counting_iterator<std::ptrdiff_t> zero(0);
  dpl::transform(policy, zero, zero + (last - first), first, function);
};
PORTER_ALGORITHM(sequence, auto first, auto last, auto... start_and_step) {
  const auto fill = [&](auto start, auto step, auto...) {
    tabulate(policy, first, last,
             [=](std::ptrdiff_t i) { return start + step * decltype(step)(i); });
  };
  if constexpr (sizeof...(start_and_step)) fill(start_and_step..., Item<decltype(first)>(1));
  else fill(Item<decltype(first)>(), Item<decltype(first)>(1));
};
// Of equal maxima Thrust gives the first, and C++ the last.
PORTER_ALGORITHM(minmax_element, auto... all) {
  return std::pair(dpl::min_element(policy, all...), dpl::max_element(policy, all...));
};
PORTER_ALGORITHM(gather, auto places, auto last, auto in, auto out) {
  return dpl::transform(policy, places, last, out, [=](auto at) { return in[at]; });
};
PORTER_ALGORITHM(scatter, auto first, auto last, auto places, auto out) {
  for_each_place(policy, last - first, [=](std::ptrdiff_t i) { out[places[i]] = first[i]; });
};
PORTER_ALGORITHM(transform_inclusive_scan, auto first, auto last, auto out, auto change, auto op) {
  return dpl::transform_inclusive_scan(policy, first, last, out, op, change);
};
PORTER_ALGORITHM(transform_exclusive_scan, auto first, auto last, auto out, auto change, auto initial, auto op) {
  return dpl::transform_exclusive_scan(policy, first, last, out, initial, op, change);
};
PORTER_ALGORITHM(shuffle, auto first, auto last, unsigned long long seed) {
  const auto keys = scratch<unsigned long long>(policy, last - first);
  tabulate(policy, keys.get(), keys.get() + (last - first), [=](unsigned long long key) {
    for (int round = 0; round < 4; round++) key = (key + seed) * 0x9e3779b97f4a7c15, key ^= key >> 29;
    return key;
  });
  dpl::stable_sort_by_key(policy, keys.get(), keys.get() + (last - first), first);
};

// A test's argument is an item of the stencil, if there is one.
template <class... Test, class Value>
bool passes(const Value& value, const Test&... test) {
  if constexpr (sizeof...(Test)) return (bool(test(value)), ...);
  else return bool(value);
}
PORTER_ALGORITHM(gather_if, auto places, auto last, auto stencil, auto in, auto out, auto... test) {
  for_each_place(policy, last - places, [=](std::ptrdiff_t i) {
    if (passes(stencil[i], test...)) out[i] = in[places[i]];
  });
  return out + (last - places);
};
PORTER_ALGORITHM(scatter_if, auto first, auto last, auto places, auto stencil, auto out, auto... test) {
  for_each_place(policy, last - first, [=](std::ptrdiff_t i) {
    if (passes(stencil[i], test...)) out[places[i]] = first[i];
  });
};

// Calls the one of `forms` that takes as many arguments as it is given.
template <class... Forms>
struct Overloads : Forms... {
  using Forms::operator()...;
};
template <class... Forms>
Overloads(Forms...) -> Overloads<Forms...>;
#define PORTER_FORM(...) [](auto policy, auto first, auto last, __VA_ARGS__)

inline constexpr Overloads transform_if{
    PORTER_FORM(auto out, auto change, auto test) {
      for_each_place(policy, last - first, [=](std::ptrdiff_t i) { if (test(first[i])) out[i] = change(first[i]); });
      return out + (last - first);
    },
    PORTER_FORM(auto stencil, auto out, auto change, auto test) {
      for_each_place(policy, last - first, [=](std::ptrdiff_t i) { if (test(stencil[i])) out[i] = change(first[i]); });
      return out + (last - first);
    },
    PORTER_FORM(auto other, auto stencil, auto out, auto change, auto test) {
      for_each_place(policy, last - first,
                     [=](std::ptrdiff_t i) { if (test(stencil[i])) out[i] = change(first[i], other[i]); });
      return out + (last - first);
    }};
inline constexpr Overloads replace_if{
    PORTER_FORM(auto test, auto value) { dpl::replace_if(policy, first, last, test, value); },
    PORTER_FORM(auto stencil, auto test, auto value) {
      for_each_place(policy, last - first, [=](std::ptrdiff_t i) { if (test(stencil[i])) first[i] = value; });
    }};
inline constexpr Overloads remove_copy_if{
    PORTER_FORM(auto out, auto test) { return dpl::remove_copy_if(policy, first, last, out, test); },
    PORTER_FORM(auto stencil, auto out, auto test) {
      return copy_if(policy, first, last, stencil, out, [=](const auto& mark) { return !test(mark); });
    }};
inline constexpr Overloads partition_copy{
    PORTER_FORM(auto kept, auto others, auto test) {
      return std::pair(copy_if(policy, first, last, kept, test), remove_copy_if(policy, first, last, others, test));
    },
    PORTER_FORM(auto stencil, auto kept, auto others, auto test) {
      return std::pair(copy_if(policy, first, last, stencil, kept, test),
                       remove_copy_if(policy, first, last, stencil, others, test));
    }};
inline constexpr auto stable_partition_copy = partition_copy;

// The items move, and the stencil must not, so its verdicts go along with them.
#define PORTER_WITH_STENCIL(name, theirs)                                                      \
  inline constexpr Overloads name{                                                             \
      PORTER_FORM(auto test) { return dpl::theirs(policy, first, last, test); },               \
      PORTER_FORM(auto stencil, auto test) {                                                   \
        const auto verdicts = scratch<bool>(policy, last - first);                             \
        dpl::transform(policy, stencil, stencil + (last - first), verdicts.get(), test);       \
        const auto both = dpl::make_zip_iterator(first, verdicts.get());                       \
        const auto verdict = [](const auto& pair) -> bool { return std::get<1>(pair); };       \
        return first + (dpl::theirs(policy, both, both + (last - first), verdict) - both);     \
      }};
PORTER_WITH_STENCIL(remove_if, remove_if)
PORTER_WITH_STENCIL(stable_partition, stable_partition)
PORTER_WITH_STENCIL(partition, stable_partition)
#undef PORTER_WITH_STENCIL

// The first of two items that go together stands for both.
template <class... Test>
auto by_key(Test... test) {
  return [=](const auto& a, const auto& b) {
    if constexpr (sizeof...(Test)) return (bool(test(std::get<0>(a), std::get<0>(b))), ...);
    else return std::get<0>(a) == std::get<0>(b);
  };
}
PORTER_ALGORITHM(unique_by_key, auto first, auto last, auto values, auto... test) {
  const auto both = dpl::make_zip_iterator(first, values);
  const auto count = dpl::unique(policy, both, both + (last - first), by_key(test...)) - both;
  return std::pair(first + count, values + count);
};
PORTER_ALGORITHM(unique_by_key_copy, auto first, auto last, auto values, auto keys_out, auto values_out, auto... test) {
  const auto both = dpl::make_zip_iterator(first, values);
  const auto out = dpl::make_zip_iterator(keys_out, values_out);
  const auto count = dpl::unique_copy(policy, both, both + (last - first), out, by_key(test...)) - out;
  return std::pair(keys_out + count, values_out + count);
};

enum class Search { lower, upper, is_there };
template <Search kind, class In, class Value, class Less = std::less<>>
std::ptrdiff_t search(In first, std::ptrdiff_t count, const Value& value, Less less = {}) {
  std::ptrdiff_t low = 0;
  for (std::ptrdiff_t high = count; low < high;) {
    const std::ptrdiff_t middle = low + (high - low) / 2;
    bool is_before;
    if constexpr (kind == Search::upper) is_before = !less(value, first[middle]);
    else is_before = less(first[middle], value);
    if (is_before) low = middle + 1;
    else high = middle;
  }
  if constexpr (kind == Search::is_there) return low < count && !less(value, first[low]);
  else return low;
}
// For one value, or for each of a range.
template <Search kind>
inline constexpr auto searches = [](auto policy, auto first, auto last, auto wanted, auto... rest) {
  const std::ptrdiff_t count = last - first;
  if constexpr (sizeof...(rest) < 2) {
    const auto one = [=](std::ptrdiff_t) { return search<kind>(first, count, wanted, rest...); };
    const counting_iterator<std::ptrdiff_t> zero(0);
    const std::ptrdiff_t found = dpl::transform_reduce(policy, zero, zero + 1, std::ptrdiff_t(), std::plus<>(), one);
    if constexpr (kind == Search::is_there) return bool(found);
    else return first + found;
  } else {
    return [&](auto end, auto out, auto... less) {
      return dpl::transform(policy, wanted, end, out,
                            [=](const auto& value) { return search<kind>(first, count, value, less...); });
    }(rest...);
  }
};
inline constexpr auto lower_bound = searches<Search::lower>;
inline constexpr auto upper_bound = searches<Search::upper>;
inline constexpr auto binary_search = searches<Search::is_there>;
PORTER_ALGORITHM(equal_range, auto... all) { return std::pair(lower_bound(policy, all...), upper_bound(policy, all...)); };
#undef PORTER_FORM

#define PORTER_ADAPTED(X)                                                                                      \
  X(adjacent_difference) X(binary_search) X(copy_if) X(equal_range) X(exclusive_scan) X(exclusive_scan_by_key) \
  X(gather) X(gather_if) X(inclusive_scan_by_key) X(inner_product) X(lower_bound) X(minmax_element)            \
  X(partition) X(partition_copy) X(reduce_by_key) X(remove_copy_if) X(remove_if) X(replace_if) X(scatter)      \
  X(scatter_if) X(sequence) X(sort) X(sort_by_key) X(stable_partition) X(stable_partition_copy) X(tabulate)    \
  X(transform_exclusive_scan) X(transform_if) X(transform_inclusive_scan) X(transform_reduce)                  \
  X(unique_by_key) X(unique_by_key_copy) X(upper_bound)
#define PORTER_SAME(X)                                                                                         \
  X(all_of) X(any_of) X(count) X(count_if) X(equal) X(fill) X(fill_n) X(find) X(find_if) X(find_if_not)        \
  X(for_each) X(for_each_n) X(inclusive_scan) X(is_partitioned) X(is_sorted) X(is_sorted_until) X(max_element) \
  X(merge) X(min_element) X(mismatch) X(none_of) X(reduce) X(remove) X(remove_copy) X(replace) X(replace_copy) \
  X(reverse) X(reverse_copy) X(set_difference) X(set_intersection) X(set_symmetric_difference) X(set_union)    \
  X(stable_sort) X(stable_sort_by_key) X(swap_ranges) X(transform) X(unique) X(unique_copy)
#define PORTER_AS_IT_IS(name) PORTER_AS(name, name)
PORTER_SAME(PORTER_AS_IT_IS)
PORTER_AS_IT_IS(copy)
#undef PORTER_AS_IT_IS
#undef PORTER_AS
#undef PORTER_ALGORITHM

}  // namespace porter_dpl::details::on

#endif
