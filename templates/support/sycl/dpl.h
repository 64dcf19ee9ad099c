/* SPDX-License-Identifier: MIT-0 */
// Thrust's algorithms, on oneDPL. Without a policy, one runs on the device if any iterator is
// there.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_DPL_H)
#define PORTER_SUPPORT_DPL_H
#include <oneapi/dpl/algorithm>
#include <oneapi/dpl/functional>
#include <oneapi/dpl/numeric>

#include "dpl_vector.h"

namespace porter_dpl {

struct device_policy {
  porter::stream stream = nullptr;
  device_policy on(porter::stream other) const { return {other}; }
};
struct host_policy {};
inline constexpr device_policy device{};
inline constexpr host_policy host{};
namespace cuda {
inline constexpr device_policy par{}, par_nosync{};
}

using dpl::maximum;
using dpl::minimum;
template <class T = void>
struct identity {
  template <class U>
  std::conditional_t<std::is_void_v<T>, U, T> operator()(const U& x) const { return x; }
};
template <class T>
struct square {
  T operator()(const T& x) const { return x * x; }
};
template <class Argument, class Result>
struct unary_function {
  using argument_type = Argument;
  using result_type = Result;
};
template <class First, class Second, class Result>
struct binary_function {
  using first_argument_type = First;
  using second_argument_type = Second;
  using result_type = Result;
};

// The algorithms with Thrust's arguments, after a policy of oneDPL's.
namespace details::on {

template <class Iterator>
using Item = typename std::iterator_traits<Iterator>::value_type;
#define PORTER_ALGORITHM(name, ...) inline constexpr auto name = [](auto policy, __VA_ARGS__)
#define PORTER_AS(name, theirs) \
  PORTER_ALGORITHM(name, auto... all) { return dpl::theirs(policy, all...); };

// Thrust's sorts of numbers are stable, and programs count on it.
PORTER_AS(sort, stable_sort)
PORTER_AS(sort_by_key, stable_sort_by_key)
PORTER_AS(reduce_by_key, reduce_by_segment)

// Thrust lets these write over their input, and oneDPL's go on reading it.
template <class Policy, class Out, class Work>
Out apart(Policy policy, Out out, std::ptrdiff_t count, Work work) {
  constexpr bool is_on_host = std::is_same_v<Policy, dpl::execution::sequenced_policy>;
  if constexpr (!is_on_host && std::is_pointer_v<Out>) {
    device_vector<Item<Out>> aside;
    aside.reserve(count), work(aside.data().get());
    if (count) policy.queue().copy(aside.data().get(), out, count).wait();
    return out + count;
  } else if constexpr (is_on_host && !std::is_same_v<Out, dpl::discard_iterator>) {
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
  const counting_iterator<std::ptrdiff_t> zero(0);
  dpl::for_each(policy, zero, zero + (last - first),
                [=](std::ptrdiff_t i) { out[places[i]] = first[i]; });
};

#define PORTER_SAME(X)                                                                            \
  X(all_of) X(any_of) X(count) X(count_if) X(equal) X(fill)      \
  X(fill_n) X(find) X(find_if) X(find_if_not) X(for_each) X(for_each_n) X(inclusive_scan)         \
  X(is_sorted) X(max_element) X(merge) X(min_element) X(mismatch) X(none_of)    \
  X(partition) X(reduce) X(remove) X(remove_copy) X(remove_copy_if) X(remove_if) X(replace)       \
  X(replace_if) X(reverse) X(reverse_copy) X(set_difference) X(set_intersection) X(set_union)     \
  X(stable_partition) X(stable_sort) X(stable_sort_by_key) X(swap_ranges) X(transform) X(unique)  \
  X(unique_copy)
#define PORTER_AS_IT_IS(name) PORTER_AS(name, name)
PORTER_SAME(PORTER_AS_IT_IS)
PORTER_AS_IT_IS(copy)
#undef PORTER_AS_IT_IS
#undef PORTER_AS
#undef PORTER_ALGORITHM

}  // namespace details::on

namespace details {

// An iterator that comes back is marked as the argument that it came from was.
template <class... Arguments, class Result>
auto restored(Result result) {
  if constexpr ((std::is_same_v<Arguments, device_iterator<Result>> || ...))
    return device_iterator<Result>(result);
  else return result;
}
template <class... Arguments, class First, class Second>
auto restored(std::pair<First, Second> result) {
  return std::pair(restored<Arguments...>(result.first), restored<Arguments...>(result.second));
}

template <class Algorithm, class Policy, class... Arguments>
auto run_with(Algorithm algorithm, Policy policy, Arguments... all) {
  if constexpr (std::is_void_v<decltype(algorithm(policy, plain(all)...))>)
    algorithm(policy, plain(all)...);
  else return restored<Arguments...>(algorithm(policy, plain(all)...));
}

template <class T>
constexpr bool is_counting = false;
template <class T>
constexpr bool is_counting<counting_iterator<T>> = true;
template <class Source, class F>
constexpr bool is_counting<dpl::transform_iterator<Source, F>> = is_counting<Source>;
template <class T, class = void>
constexpr bool is_in_host_memory = false;
template <class T>
constexpr bool is_in_host_memory<T, std::void_t<typename std::iterator_traits<T>::reference>> =
    !is_on_device<T> && !is_counting<T> && !std::is_same_v<T, dpl::discard_iterator>;

// Iterators that only count can run anywhere, and Thrust then chose the device.
template <class Algorithm, class First, class... Rest>
auto run(Algorithm algorithm, First first, Rest... rest) {
  if constexpr (std::is_same_v<First, device_policy>)
    return run_with(algorithm, dpl::execution::make_device_policy(porter::queue(first.stream)),
                    rest...);
  else if constexpr (std::is_same_v<First, host_policy>)
    return run_with(algorithm, dpl::execution::seq, rest...);
  else if constexpr ((is_on_device<First> || ... || is_on_device<Rest>) ||
                     (is_counting<First> && !(is_in_host_memory<Rest> || ...)))
    return run(algorithm, device, first, rest...);
  else
    return run(algorithm, host, first, rest...);
}

}  // namespace details

#define PORTER_FORWARD(name)     \
  template <class... Arguments>  \
  auto name(Arguments... all) { return details::run(details::on::name, all...); }
PORTER_SAME(PORTER_FORWARD)
PORTER_FORWARD(adjacent_difference)
PORTER_FORWARD(copy_if) PORTER_FORWARD(exclusive_scan) PORTER_FORWARD(exclusive_scan_by_key)
PORTER_FORWARD(minmax_element) PORTER_FORWARD(gather) PORTER_FORWARD(inclusive_scan_by_key) PORTER_FORWARD(inner_product)
PORTER_FORWARD(reduce_by_key) PORTER_FORWARD(scatter) PORTER_FORWARD(sequence) PORTER_FORWARD(sort)
PORTER_FORWARD(sort_by_key) PORTER_FORWARD(tabulate) PORTER_FORWARD(transform_reduce)
#undef PORTER_FORWARD
#undef PORTER_SAME

template <class Policy, class In, class Out>
Out copy(Policy policy, In first, In last, Out out) {
  return details::run(details::on::copy, policy, first, last, out);
}
// Only a copy may go between the host and the device.
template <class In, class Out>
Out copy(In first, In last, Out out) {
  if constexpr (details::is_on_device<In> && !details::is_on_device<Out>) {
    using T = typename In::value_type;
    const std::vector<T> staged = device_vector<T>(first, last);
    return std::copy(staged.begin(), staged.end(), out);
  } else if constexpr (details::is_in_host_memory<In> && details::is_on_device<Out>) {
    porter_dpl::transfer(first, last, out);
    return out + std::distance(first, last);
  } else {
    return details::run(details::on::copy, first, last, out);
  }
}
template <class In, class Count, class Out>
Out copy_n(In first, Count count, Out out) {
  return porter_dpl::copy(first, std::next(first, count), out);
}

// On the device, each element gets its value from a copy of the generator.
template <class Out, class Generator>
void generate(Out first, Out last, Generator generator) {
  if constexpr (details::is_on_device<Out>)
    porter_dpl::tabulate(first, last, [generator](std::ptrdiff_t) { return Generator(generator)(); });
  else
    std::generate(first, last, generator);
}

}  // namespace porter_dpl

#endif
