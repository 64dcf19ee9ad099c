/* SPDX-License-Identifier: MIT-0 */
// nvcuda::wmma on logical 32-lane warps. A product is made of shuffles where the matrix cores cannot
// do it.
//
// Each element of a fragment is where NVIDIA's GPUs have it, unless the unit defines
// PORTER_WMMA_ANY_LAYOUT. Then 16 by 16 fragments take the matrix cores' layout, which is faster.
#ifndef PORTER_SUPPORT_WMMA_H
#define PORTER_SUPPORT_WMMA_H

#include "warp.h"

#ifdef PORTER_HAS_KERNELS
#include <type_traits>

#include "bf16.h"
#include "matrix_cores.h"

// Units of both kinds may be linked together, so their fragments are different types.
#ifdef PORTER_WMMA_ANY_LAYOUT
#define PORTER_WMMA_LAYOUT any_layout
#else
#define PORTER_WMMA_LAYOUT nvidia_layout
#endif

namespace nvcuda {
namespace wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32;
}
namespace experimental {
namespace precision {
struct u4;
struct s4;
struct b1;
}  // namespace precision
enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND = 2 };
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
}  // namespace experimental

// Rounds to ten bits of fraction, ties away from zero.
PORTER_WARP_INLINE float __float_to_tf32(float value) {
  using porter_math::bit_cast;
  return value != value ? value : bit_cast<float>((bit_cast<unsigned>(value) + 0x1000) & ~0x1fffu);
}

}  // namespace wmma
}  // namespace nvcuda

namespace porter_wmma {
inline namespace PORTER_WMMA_LAYOUT {

namespace wmma = nvcuda::wmma;
using porter_cores::plus;
using porter_math::Bfloat16;
using porter_math::bit_cast;
using porter_math::Half;

// How an element type is stored, and how one stored value is multiplied into a sum.
template <class StorageType, class SumType, int per_storage = 1>
struct Stored {
  using Storage = StorageType;
  using Sum = SumType;
  using Memory = typename std::conditional<per_storage == 1, Storage, void>::type;
  static constexpr int packed = per_storage;
  static PORTER_WARP_INLINE Storage repeat(const Storage& value) { return value; }
};

PORTER_WARP_INLINE float widen(Half value) { return porter_math::widen(value); }
PORTER_WARP_INLINE float widen(Bfloat16 value) { return porter_math::widen(value); }
template <class T>
PORTER_WARP_INLINE T widen(T value) {
  return value;
}
PORTER_WARP_INLINE void narrow(Half& to, float value) { to = porter_math::narrow<Half>(value); }
template <class T>
PORTER_WARP_INLINE void narrow(T& to, T value) {
  to = value;
}

PORTER_WARP_INLINE float multiply_add(float a, float b, float sum) { return __builtin_fmaf(a, b, sum); }
PORTER_WARP_INLINE double multiply_add(double a, double b, double sum) { return a * b + sum; }
PORTER_WARP_INLINE int multiply_add(int a, int b, int sum) { return plus(a * b, sum); }

template <class T>
struct Element : Stored<T, decltype(+widen(T()))> {
  template <class Sum>
  static PORTER_WARP_INLINE Sum multiply_add(T a, T b, Sum sum) {
    return porter_wmma::multiply_add(+widen(a), +widen(b), sum);
  }
};

template <>
struct Element<wmma::precision::tf32> : Stored<float, float> {
  static PORTER_WARP_INLINE float multiply_add(float a, float b, float sum) {
    return bit_cast<float>(bit_cast<unsigned>(a) & ~0x1fffu) *
               bit_cast<float>(bit_cast<unsigned>(b) & ~0x1fffu) +
           sum;
  }
};

template <class Word>
struct Nibbles : Stored<Word, int, 8> {
  static PORTER_WARP_INLINE Word repeat(Word value) { return (value & 15) * 0x11111111u; }
  static PORTER_WARP_INLINE int multiply_add(unsigned a, unsigned b, int sum) {
#pragma unroll
    for (int shift = 0; shift < 32; shift += 4)
      sum = plus(sum, int((Word(a << shift) >> 28) * (Word(b << shift) >> 28)));
    return sum;
  }
};
template <>
struct Element<wmma::experimental::precision::u4> : Nibbles<unsigned> {};
template <>
struct Element<wmma::experimental::precision::s4> : Nibbles<int> {};
template <>
struct Element<wmma::experimental::precision::b1> : Stored<unsigned, int, 32> {
  static PORTER_WARP_INLINE unsigned repeat(unsigned value) { return 0u - (value & 1); }
};

template <class T>
PORTER_ANYWHERE constexpr porter_cores::Type core_type() {
  using porter_cores::Type;
  return std::is_same<T, Half>::value                    ? Type::f16
         : std::is_same<T, Bfloat16>::value              ? Type::bf16
         : std::is_same<T, wmma::precision::tf32>::value ? Type::tf32
         : std::is_same<T, signed char>::value           ? Type::s8
         : std::is_same<T, unsigned char>::value         ? Type::u8
                                                         : Type::other;
}

template <class Fragment>
struct Operand {
  typename Fragment::storage_element_type x[Fragment::shape::held];

  PORTER_WARP_INLINE Operand(const Fragment& own, unsigned lane) {
    __builtin_memcpy(static_cast<void*>(x), own.x, sizeof x);
    *this = porter_warp::shuffle<porter_warp::Move::index>(*this, lane);
  }
};

// NVIDIA's layout. A matrix is `lines` lines of `length` stored values: the rows of A and of
// the accumulator, the columns of B. It is cut into tiles of eight lines, and the four lanes of a
// quad hold one line of a tile, a run of values each.
template <class Use, int M, int N, int K, class T, class = void>
struct Shape {
  static constexpr bool is_b = std::is_same<Use, wmma::matrix_b>::value;
  static constexpr bool is_sum = std::is_same<Use, wmma::accumulator>::value;
  static constexpr int bytes = sizeof(typename Element<T>::Storage);
  static constexpr int lines = is_b ? N : M, length = is_sum ? N : K / Element<T>::packed;
  static constexpr int run = is_sum ? 2 : bytes < 4 ? 4 / bytes : 1;
  static constexpr int down = lines / 8, across = length / (4 * run), held = lines * length / 32;
  // CUDA gives every half operand 16 elements, some of them repeats.
  static constexpr int stored = !is_sum && std::is_same<T, Half>::value ? 16 : held;
  static_assert(lines % 8 == 0 && length % (4 * run) == 0, "wmma has no such fragment");

  static constexpr PORTER_ANYWHERE int index(int tile_line, int tile_column, int in_run) {
    return (is_b ? tile_line * across + tile_column : tile_column * down + tile_line) * run +
           in_run;
  }
  static constexpr PORTER_ANYWHERE int tile_line(int index) {
    return is_b ? index / run / across : index / run % down;
  }
  static constexpr PORTER_ANYWHERE int tile_column(int index) {
    return is_b ? index / run % across : index / run / down;
  }
  // Where this lane's value is in memory, if lines are contiguous there or if they are not.
  static PORTER_WARP_INLINE size_t offset(int index, unsigned stride, bool contiguous) {
    const size_t line = tile_line(index) * 8 + porter_lane_id() / 4;
    const size_t column = (tile_column(index) * 4 + porter_lane_id() % 4) * run + index % run;
    return contiguous ? line * (stride / Element<T>::packed) + column : column * stride + line;
  }

  // Adds A times B to an accumulator's `sums`.
  template <class A, class B, class Sum, class MultiplyAdd>
  static PORTER_WARP_INLINE void add_product(Sum* sums, const A& a, const B& b,
                                             MultiplyAdd multiply_add) {
    using InA = typename A::shape;
    using InB = typename B::shape;
    constexpr porter_cores::Type type = core_type<typename A::element_type>();
    using OnCores = porter_cores::Product<type, type>;
    if (OnCores::template add<down, across, InA::across>(sums, a.x, b.x)) return;
    const unsigned lane = porter_lane_id();
    constexpr int unrolled = OnCores::exists ? 1 : 4;  // a way that is seldom taken stays short
#pragma unroll unrolled
    for (unsigned part = 0; part < 4; part++) {
      const Operand<A> rows(a, lane / 4 * 4 + part);
      const Operand<B> columns[2] = {{b, lane % 4 * 8 + part}, {b, lane % 4 * 8 + 4 + part}};
#pragma unroll
      for (int i = 0; i < held; i++)
#pragma unroll
        for (int k = 0; k < InA::across * InA::run; k++) {
          const int tile = k / InA::run, in_run = k % InA::run;
          sums[i] = multiply_add(rows.x[InA::index(tile_line(i), tile, in_run)],
                                 columns[i % 2].x[InB::index(tile_column(i), tile, in_run)],
                                 sums[i]);
        }
    }
  }
};

#if defined(PORTER_WMMA_ANY_LAYOUT) && defined(PORTER_HAS_MATRIX_CORES)
template <class Use, int K, class T>
struct Shape<Use, 16, 16, K, T, typename std::enable_if<K >= porter_cores::least_tile_depth>::type> {
  using Tiles = porter_cores::Tiles<K>;
  using Share = typename std::conditional<
      std::is_same<Use, wmma::accumulator>::value, typename Tiles::Sums,
      typename std::conditional<std::is_same<Use, wmma::matrix_a>::value, typename Tiles::A,
                                typename Tiles::B>::type>::type;
  static constexpr int bytes = sizeof(typename Element<T>::Storage);
  static constexpr int held = Share::held, stored = held, run = Share::step == 1 ? held : 1;

  static PORTER_WARP_INLINE size_t offset(int index, unsigned stride, bool contiguous) {
    const size_t line = Share::line(), column = Share::first() + index * Share::step;
    return contiguous ? line * stride + column : column * stride + line;
  }

  template <class A, class B, class Sum, class MultiplyAdd>
  static PORTER_WARP_INLINE void add_product(Sum* sums, const A& a, const B& b,
                                             MultiplyAdd multiply_add) {
    Tiles::template add<core_type<typename A::element_type>()>(sums, a.x, b.x, multiply_add);
  }
};
#endif

template <class Fragment>
PORTER_WARP_INLINE void load(Fragment& to, const void* memory, unsigned stride, bool contiguous) {
  using Layout = typename Fragment::shape;
  const auto* from = static_cast<const typename Fragment::storage_element_type*>(memory);
  porter_warp::sync();
  if (contiguous) {
#pragma unroll
    for (int i = 0; i < Layout::stored; i += Layout::run)
      __builtin_memcpy(static_cast<void*>(to.x + i),
                       from + Layout::offset(i % Layout::held, stride, true),
                       Layout::run * Layout::bytes);
  } else {
#pragma unroll
    for (int i = 0; i < Layout::stored; i++)
      __builtin_memcpy(static_cast<void*>(to.x + i),
                       from + Layout::offset(i % Layout::held, stride, false), Layout::bytes);
  }
  porter_warp::sync();
}

// Sums start from C. Integer ones that saturate add it last, to do so only once.
template <class Sum>
PORTER_WARP_INLINE Sum start(Sum c, bool saturate) {
  return std::is_integral<Sum>::value && saturate ? 0 : c;
}
PORTER_WARP_INLINE int finish(int sum, int c, bool saturate) {
  int total;
  if (!saturate) return sum;
  return __builtin_add_overflow(sum, c, &total) ? (c < 0 ? -0x7fffffff - 1 : 0x7fffffff) : total;
}
template <class Sum>
PORTER_WARP_INLINE Sum finish(Sum sum, Sum, bool) {
  return sum;
}

template <class D, class A, class B, class C, class MultiplyAdd>
PORTER_WARP_INLINE void multiply(D& d, const A& a, const B& b, const C& c, bool saturate,
                                 MultiplyAdd multiply_add) {
  typename Element<typename A::element_type>::Sum sums[C::num_elements];
#pragma unroll
  for (int i = 0; i < C::num_elements; i++) sums[i] = start(widen(c.x[i]), saturate);
  C::shape::add_product(sums, a, b, multiply_add);
#pragma unroll
  for (int i = 0; i < C::num_elements; i++)
    narrow(d.x[i], finish(sums[i], widen(c.x[i]), saturate));
}

}  // namespace PORTER_WMMA_LAYOUT
}  // namespace porter_wmma

namespace nvcuda {
namespace wmma {
inline namespace PORTER_WMMA_LAYOUT {

template <class Use, int M, int N, int K, class T, class Layout = void>
class alignas(8) fragment {
 public:
  using shape = porter_wmma::Shape<Use, M, N, K, T>;
  using element_type = T;
  using storage_element_type = typename porter_wmma::Element<T>::Storage;
  enum {
    num_storage_elements = shape::stored,
    num_elements = shape::stored * porter_wmma::Element<T>::packed
  };
  storage_element_type x[num_storage_elements];
};

template <class Use, int M, int N, int K, class T, class Layout>
PORTER_WARP_INLINE void fill_fragment(fragment<Use, M, N, K, T, Layout>& to,
                                      const typename porter_wmma::Element<T>::Storage& value) {
#pragma unroll
  for (auto& each : to.x) each = porter_wmma::Element<T>::repeat(value);
}

template <class Use, int M, int N, int K, class T, class Layout>
PORTER_WARP_INLINE void load_matrix_sync(fragment<Use, M, N, K, T, Layout>& to,
                                         const typename porter_wmma::Element<T>::Memory* from,
                                         unsigned stride) {
  static_assert(!std::is_void<Layout>::value, "loading an accumulator takes a layout");
  porter_wmma::load(to, from, stride,
                    std::is_same<Use, matrix_a>::value == std::is_same<Layout, row_major>::value);
}

template <int M, int N, int K, class T>
PORTER_WARP_INLINE void load_matrix_sync(fragment<accumulator, M, N, K, T>& to,
                                         const typename porter_wmma::Element<T>::Memory* from,
                                         unsigned stride, layout_t layout) {
  porter_wmma::load(to, from, stride, layout == mem_row_major);
}

template <int M, int N, int K, class T>
PORTER_WARP_INLINE void store_matrix_sync(typename porter_wmma::Element<T>::Memory* to,
                                          const fragment<accumulator, M, N, K, T>& from,
                                          unsigned stride, layout_t layout) {
  using Layout = porter_wmma::Shape<accumulator, M, N, K, T>;
  porter_warp::sync();
#pragma unroll
  for (int i = 0; i < Layout::held; i++)
    __builtin_memcpy(static_cast<void*>(to + Layout::offset(i, stride, layout == mem_row_major)),
                     from.x + i, sizeof(T));
  porter_warp::sync();
}

template <int M, int N, int K, class D, class T, class LayoutA, class LayoutB, class C>
PORTER_WARP_INLINE void mma_sync(fragment<accumulator, M, N, K, D>& d,
                                 const fragment<matrix_a, M, N, K, T, LayoutA>& a,
                                 const fragment<matrix_b, M, N, K, T, LayoutB>& b,
                                 const fragment<accumulator, M, N, K, C>& c,
                                 bool saturate = false) {
  using In = porter_wmma::Element<T>;
  porter_wmma::multiply(d, a, b, c, saturate,
                        [](typename In::Storage x, typename In::Storage y, typename In::Sum sum) {
                          return In::multiply_add(x, y, sum);
                        });
}

PORTER_WARP_INLINE void bmma_sync(
    fragment<accumulator, 8, 8, 128, int>& d,
    const fragment<matrix_a, 8, 8, 128, experimental::precision::b1, row_major>& a,
    const fragment<matrix_b, 8, 8, 128, experimental::precision::b1, col_major>& b,
    const fragment<accumulator, 8, 8, 128, int>& c,
    experimental::bmmaBitOp op = experimental::bmmaBitOpXOR,
    experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC) {
  porter_wmma::multiply(d, a, b, c, false, [op](unsigned x, unsigned y, int sum) {
    const unsigned bits = op == experimental::bmmaBitOpXOR ? x ^ y : x & y;
    return porter_cores::plus(sum, __builtin_popcount(bits));
  });
}

}  // namespace PORTER_WMMA_LAYOUT
}  // namespace wmma
}  // namespace nvcuda

#undef PORTER_WMMA_LAYOUT
#endif  // PORTER_HAS_KERNELS
#endif  // PORTER_SUPPORT_WMMA_H
