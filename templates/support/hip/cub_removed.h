/* SPDX-License-Identifier: MIT-0 */
// The iterators and traits of CUB 2 that newer releases of hipCUB lack.
#if defined(__HIP__) && !defined(PORTER_SUPPORT_CUB_REMOVED_H)
#define PORTER_SUPPORT_CUB_REMOVED_H
#include <cstddef>
#include <rocprim/iterator/constant_iterator.hpp>
#include <rocprim/iterator/counting_iterator.hpp>
#include <rocprim/iterator/discard_iterator.hpp>
#include <rocprim/iterator/transform_iterator.hpp>
#include <type_traits>

namespace porter_cub {

template <class Value, class Offset = std::ptrdiff_t>
using ConstantInputIterator = rocprim::constant_iterator<Value, Offset>;
template <class Value, class Offset = std::ptrdiff_t>
using CountingInputIterator = rocprim::counting_iterator<Value, Offset>;
template <class Value, class Function, class Iterator, class = std::ptrdiff_t>
using TransformInputIterator = rocprim::transform_iterator<Iterator, Function, Value>;
template <class = std::ptrdiff_t>
using DiscardOutputIterator = rocprim::discard_iterator;

template <bool Condition, class Then, class Otherwise>
struct If {
  using Type = typename std::conditional<Condition, Then, Otherwise>::type;
};
template <class T>
struct IsPointer {
  static constexpr bool VALUE = std::is_pointer<T>::value;
};
template <class T>
struct IsVolatile {
  static constexpr bool VALUE = std::is_volatile<T>::value;
};
template <class T>
struct RemoveQualifiers {
  using Type = typename std::remove_cv<T>::type;
};

}  // namespace porter_cub
#endif
