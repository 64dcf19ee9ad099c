/* SPDX-License-Identifier: MIT-0 */
// What the collective algorithms that stand in for CUB's share: operators, options and small types.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_CUB_H)
#define PORTER_SUPPORT_CUB_H
#include <math.h>
#include <sycl/sycl.hpp>

// Programs count on CUB's header to declare this.
using half = sycl::half;

#define PORTER_CUB_MAX(a, b) ((a) < (b) ? (b) : (a))
#define PORTER_CUB_MIN(a, b) ((b) < (a) ? (b) : (a))
#define PORTER_CUB_DEBUG_EXIT(call)                                             \
  if (const int porter_code = (call)) {                                         \
    std::fprintf(stderr, "%s:%d: error %d\n", __FILE__, __LINE__, porter_code); \
    std::exit(1);                                                               \
  }

namespace porter_cub {

using Sum = std::plus<>;
using Difference = std::minus<>;
using Equality = std::equal_to<>;
using Inequality = std::not_equal_to<>;

template <class Key_, class Value_>
struct KeyValuePair {
  using Key = Key_;
  using Value = Value_;
  Key key;
  Value value;

  KeyValuePair() = default;
  constexpr KeyValuePair(const Key& key, const Value& value) : key(key), value(value) {}
};

struct Max {
  template <class A, class B>
  constexpr std::common_type_t<A, B> operator()(const A& a, const B& b) const {
    return a < b ? b : a;
  }
};
struct Min {
  template <class A, class B>
  constexpr std::common_type_t<A, B> operator()(const A& a, const B& b) const {
    return b < a ? b : a;
  }
};

// Of equal values, the one with the smaller key wins.
template <class Better>
struct Best {
  template <class Pair>
  constexpr Pair operator()(const Pair& a, const Pair& b) const {
    return Better()(b.value, a.value) || (a.value == b.value && b.key < a.key) ? b : a;
  }
};
using ArgMax = Best<std::greater<>>;
using ArgMin = Best<std::less<>>;

struct NullType {};

template <class T>
struct DoubleBuffer {
  T* d_buffers[2];
  int selector = 0;

  DoubleBuffer(T* current = nullptr, T* alternate = nullptr) : d_buffers{current, alternate} {}
  T* Current() { return d_buffers[selector]; }
  T* Alternate() { return d_buffers[selector ^ 1]; }
};

template <class N, class D>
constexpr N DivideAndRoundUp(N n, D d) { return n / d + (n % d != 0); }

// Only the striped choices change a result. The others tuned NVIDIA's hardware.
enum BlockReduceAlgorithm {
  BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, BLOCK_REDUCE_RAKING, BLOCK_REDUCE_WARP_REDUCTIONS
};
enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };
#define PORTER_TRANSFERS(Block, Warp, VERB)                                                       \
  enum Block {                                                                                    \
    BLOCK_##VERB##_DIRECT, BLOCK_##VERB##_STRIPED, BLOCK_##VERB##_VECTORIZE,                      \
    BLOCK_##VERB##_TRANSPOSE, BLOCK_##VERB##_WARP_TRANSPOSE,                                      \
    BLOCK_##VERB##_WARP_TRANSPOSE_TIMESLICED                                                      \
  };                                                                                              \
  enum Warp {                                                                                     \
    WARP_##VERB##_DIRECT, WARP_##VERB##_STRIPED, WARP_##VERB##_VECTORIZE, WARP_##VERB##_TRANSPOSE \
  };
PORTER_TRANSFERS(BlockLoadAlgorithm, WarpLoadAlgorithm, LOAD)
PORTER_TRANSFERS(BlockStoreAlgorithm, WarpStoreAlgorithm, STORE)
#undef PORTER_TRANSFERS

// What a radix sort compares: a key's bits from `begin` up to `end`, in the order of its values.
template <bool descending>
struct RadixOrder {
  int begin, end;

  template <class Key>
  unsigned long long digits(Key key) const {
    constexpr unsigned long long top = 1ull << (8 * sizeof key - 1);
    unsigned long long bits = 0;
    __builtin_memcpy(&bits, &key, sizeof key);
    if constexpr (!std::is_integral_v<Key>) bits = bits > top ? ~bits : bits | top;  // -0 is +0
    else if constexpr (std::is_signed_v<Key>) bits ^= top;
    return end > begin ? bits << (64 - end) >> (64 - end + begin) : 0;
  }
  template <class Key>
  bool operator()(const Key& a, const Key& b) const {
    return descending ? digits(b) < digits(a) : digits(a) < digits(b);
  }
};

}  // namespace porter_cub

#endif
