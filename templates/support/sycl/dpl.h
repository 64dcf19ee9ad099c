/* SPDX-License-Identifier: MIT-0 */
// Thrust's algorithms, on oneDPL. Without a policy, one runs on the device if any iterator is
// there.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_DPL_H)
#define PORTER_SUPPORT_DPL_H
#include "dpl_algorithms.h"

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
template <class = void, class = void>
struct project1st {
  template <class First, class Second>
  First operator()(const First& first, const Second&) const { return first; }
};
template <class = void, class = void>
struct project2nd {
  template <class First, class Second>
  Second operator()(const First&, const Second& second) const { return second; }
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
template <class T>
constexpr bool is_counting<constant_iterator<T>> = true;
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
PORTER_ADAPTED(PORTER_FORWARD)
#undef PORTER_FORWARD
#undef PORTER_SAME
#undef PORTER_ADAPTED

template <class Policy, class In, class Out>
Out copy(Policy policy, In first, In last, Out out) {
  return details::run(details::on::copy, policy, first, last, out);
}
// Only a copy may go between the host and the device.
template <class In, class Out>
Out copy(In first, In last, Out out) {
  if constexpr (details::is_on_device<In> && !details::is_on_device<Out>) {
    using T = typename std::iterator_traits<In>::value_type;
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
template <class Policy, class In, class Count, class Out>
Out copy_n(Policy policy, In first, Count count, Out out) {
  return porter_dpl::copy(policy, first, first + count, out);
}

// On the device, each element gets its value from a copy of the generator.
template <class Out, class Generator>
void generate(Out first, Out last, Generator generator) {
  if constexpr (details::is_on_device<Out>)
    porter_dpl::tabulate(first, last, [generator](std::ptrdiff_t) { return Generator(generator)(); });
  else
    std::generate(first, last, generator);
}
template <class Policy, class Out, class Generator>
void generate(Policy policy, Out first, Out last, Generator generator) {
  if constexpr (std::is_same_v<Policy, host_policy>) std::generate(first, last, generator);
  else porter_dpl::tabulate(policy, first, last, [generator](std::ptrdiff_t) { return Generator(generator)(); });
}

// It sorts by a hash of each place, so the order is not the one that Thrust gives.
template <class First, class... Rest>
void shuffle(First first, Rest&&... rest) {
  auto all = std::forward_as_tuple(rest...);
  auto& engine = std::get<sizeof...(Rest) - 1>(all);
  const unsigned long long high = engine(), seed = high << 32 ^ engine();
  if constexpr (sizeof...(Rest) == 2) details::run(details::on::shuffle, first, std::get<0>(all), seed);
  else details::run(details::on::shuffle, first, std::get<0>(all), std::get<1>(all), seed);
}

}  // namespace porter_dpl

#endif
