/* SPDX-License-Identifier: MIT-0 */
// What CUB's device-wide algorithms share. They run on oneDPL, and return when the work is done.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_CUB_WORK_H)
#define PORTER_SUPPORT_CUB_WORK_H
#include "cub.h"
#include "dpl_algorithms.h"

#define PORTER_CUB(name, ...) \
  static porter::error name(void* scratch, size_t& bytes, __VA_ARGS__, porter::stream stream = nullptr)
#define PORTER_RUN(...) \
  using namespace details; \
  return run(scratch, bytes, stream, [&](auto policy) { __VA_ARGS__; })

namespace porter_cub {
namespace details {

namespace dpl = oneapi::dpl;
namespace on = porter_dpl::details::on;
using on::Item;
using porter_dpl::details::plain;
using Place = std::ptrdiff_t;
inline const dpl::counting_iterator<Place> places(0);

// CUB works in the type that the operator gives, so bytes and flags are summed as ints.
template <class Op, class First, class In>
using Total = std::decay_t<std::invoke_result_t<Op, First, Item<In>>>;
template <class T, class In>
auto as(In in) {
  if constexpr (std::is_same_v<T, Item<In>>) return plain(in);
  else return dpl::make_transform_iterator(plain(in), [](const Item<In>& item) { return T(item); });
}

// A program first asks how much scratch memory to allocate. oneDPL allocates its own.
template <class Work>
porter::error run(void* scratch, size_t& bytes, porter::stream stream, Work work) {
  if (!scratch) return bytes = 1, porter::success;
  return porter::detail::attempt([&] { work(dpl::execution::make_device_policy(porter::queue(stream))); });
}

template <class Policy, class Out, class T>
void put(Policy policy, Out out, T value) {
  on::for_each_place(policy, 1, [=, to = plain(out)](Place) { to[0] = value; });
}

// What a result starts as: an output that discards has no type of its own.
template <class Out, class In>
using Result = std::conditional_t<std::is_same_v<Out, dpl::discard_iterator>, Item<In>, Item<Out>>;

template <class T>
T extreme(bool highest) {
  return highest ? std::numeric_limits<T>::max() : std::numeric_limits<T>::lowest();
}

}  // namespace details

template <class T, class = std::ptrdiff_t>
using CountingInputIterator = porter_dpl::counting_iterator<T>;
template <class T, class = std::ptrdiff_t>
using ConstantInputIterator = porter_dpl::constant_iterator<T>;
template <class = std::ptrdiff_t>
using DiscardOutputIterator = oneapi::dpl::discard_iterator;

}  // namespace porter_cub

#endif
