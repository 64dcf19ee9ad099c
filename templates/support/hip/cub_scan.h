/* SPDX-License-Identifier: MIT-0 */
// CUB scans in the type that the operator gives for the first value and an item. hipCUB scans in
// the first value's, so a plain 0 would make a sum of reals, or of 64-bit numbers, an int.
#if defined(__HIP__) && !defined(PORTER_SUPPORT_CUB_SCAN_H)
#define PORTER_SUPPORT_CUB_SCAN_H

#include <hipcub/hipcub.hpp>
#include <iterator>
#include <type_traits>

namespace porter_cub {
namespace details {

template <class Iterator>
using Item = typename std::iterator_traits<Iterator>::value_type;

template <class In, class Op, class First, class = void>
struct Total {
  using type = First;
};
template <class In, class Op, class First>
struct Total<In, Op, First, std::enable_if_t<std::is_arithmetic<First>::value>> {
  using type = std::decay_t<decltype(std::declval<Op&>()(First(), std::declval<Item<In>>()))>;
};

}  // namespace details

struct DeviceScan : hipcub::DeviceScan {
  template <class In, class Out, class Op, class First, class Count,
            class = typename std::iterator_traits<Out>::iterator_category>
  static hipError_t ExclusiveScan(void* scratch, size_t& bytes, In in, Out out, Op op, First first,
                                  Count count, hipStream_t stream = nullptr) {
    const typename details::Total<In, Op, First>::type total = first;
    return hipcub::DeviceScan::ExclusiveScan(scratch, bytes, in, out, op, total, count, stream);
  }

  template <class Data, class Op, class First, class Count>
  static hipError_t ExclusiveScan(void* scratch, size_t& bytes, Data data, Op op, First first,
                                  Count count, hipStream_t stream = nullptr) {
    return ExclusiveScan(scratch, bytes, data, data, op, first, count, stream);
  }

  template <class Keys, class In, class Out, class Op, class First, class... Rest>
  static hipError_t ExclusiveScanByKey(void* scratch, size_t& bytes, Keys keys, In in, Out out,
                                       Op op, First first, Rest... rest) {
    const typename details::Total<In, Op, First>::type total = first;
    return hipcub::DeviceScan::ExclusiveScanByKey(scratch, bytes, keys, in, out, op, total, rest...);
  }
};

}  // namespace porter_cub

#endif
