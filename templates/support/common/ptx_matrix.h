/* SPDX-License-Identifier: MIT-0 */
// PTX's warp-wide matrix instructions, with NVIDIA's layout of the fragments. A product is made of
// shuffles where the matrix cores cannot do it.
//
// A lane is in group lane / 4, at position lane % 4. In an 8-row tile, a group holds one row, and
// each of its lanes holds one register's worth of it.
#ifndef PORTER_SUPPORT_PTX_MATRIX_H
#define PORTER_SUPPORT_PTX_MATRIX_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS
#include "matrix_cores.h"
#include "ptx_formats.h"
#include "ptx_integer.h"
#include "ptx_memory.h"
#include "warp.h"

PORTER_PTX uint32_t porter_ptx_transpose(uint32_t pair) {
  const int lane = porter_lane_id(), source = lane % 4 * 8 + lane / 8, shift = lane / 4 % 2 * 16;
  const uint32_t low = porter_shfl(pair, source), high = porter_shfl(pair, source + 4);
  return (low >> shift & 0xffff) | high >> shift << 16;
}

namespace porter_ptx_matrix {

// An element of a tile, whose rows' addresses are held by eight lanes.
PORTER_PTX void* element(void* own_row, int tile, unsigned row, unsigned column) {
  const uint32_t address = uint32_t(porter_cvta_generic_to_shared(own_row));
  return porter_ptx_shared(porter_shfl(address, tile * 8 + row) + column * 2);
}

// This lane's pair of elements.
PORTER_PTX void* place(void* row, int tile) {
  return element(row, tile, porter_lane_id() / 4, porter_lane_id() % 4 * 2);
}

// One of its pair in the transposed tile.
PORTER_PTX uint32_t load_transposed(void* row, int tile, int which) {
  const unsigned lane = porter_lane_id();
  return porter_ptx_ld<uint16_t, 1>(element(row, tile, lane % 4 * 2 + which, lane / 4))[0];
}

template <class Tag>
struct Element {
  enum : int { count = 4 / sizeof(porter_ptx_real::Register<Tag>) };
  static PORTER_PTX float at(uint32_t word, int index) {
    const auto elements = porter_ptx_split<porter_ptx_real::Register<Tag>, count>(word);
    return porter_ptx_value<Tag>(elements[index]);
  }
};
template <>
struct Element<double> {
  enum : int { count = 1 };
  static PORTER_PTX double at(double word, int) { return word; }
};

template <class Sign, int bits>
struct Integer;
template <class Sign, int bits>
struct Element<Integer<Sign, bits>> {
  enum : int { count = 32 / bits };
  static PORTER_PTX int at(uint32_t word, int index) {
    return int(porter_ptx_bfe(Sign(word), index * bits, bits));
  }
};

template <class Tag>
PORTER_ANYWHERE constexpr porter_cores::Type core_type() {
  using porter_cores::Type;
  return __is_same(Tag, porter_ptx_f16)         ? Type::f16
         : __is_same(Tag, porter_ptx_bf16)      ? Type::bf16
         : __is_same(Tag, porter_ptx_tf32)      ? Type::tf32
         : __is_same(Tag, Integer<int32_t, 8>)  ? Type::s8
         : __is_same(Tag, Integer<uint32_t, 8>) ? Type::u8
                                                : Type::other;
}

// Adds A times B to `sums`. Sum i is in tile i / 2 of the rows, and in column i % 2 of the lane's.
template <class A, class B, class Sum, int count, class Word, int a_count, int b_count>
PORTER_PTX void accumulate(Sum (&sums)[count], porter_ptx_vector<Word, a_count> a,
                           porter_ptx_vector<Word, b_count> b) {
  const int tiles = count / 2, lane = porter_lane_id();
  static_assert(a_count == tiles * b_count, "the fragments do not fit the shape");
  typedef porter_cores::Product<core_type<A>(), core_type<B>()> OnCores;
  if (OnCores::template add<tiles, 1, b_count>(sums, a.at, b.at)) return;
#pragma unroll
  for (int chunk = 0; chunk < b_count; chunk++)
#pragma unroll 1
    for (int position = 0; position < 4; position++) {
      Word rows[tiles], columns[2];
#pragma unroll
      for (int i = 0; i < tiles; i++)
        rows[i] = porter_shfl(a[chunk * tiles + i], lane / 4 * 4 + position);
#pragma unroll
      for (int i = 0; i < 2; i++)
        columns[i] = porter_shfl(b[chunk], (lane % 4 * 2 + i) * 4 + position);
#pragma unroll
      for (int i = 0; i < count; i++)
#pragma unroll
        for (int k = 0; k < Element<A>::count; k++)
          sums[i] += Element<A>::at(rows[i / 2], k) * Element<B>::at(columns[i % 2], k);
    }
}

}  // namespace porter_ptx_matrix

typedef porter_ptx_matrix::Integer<int32_t, 8> porter_ptx_s8;
typedef porter_ptx_matrix::Integer<uint32_t, 8> porter_ptx_u8;
typedef porter_ptx_matrix::Integer<int32_t, 4> porter_ptx_s4;
typedef porter_ptx_matrix::Integer<uint32_t, 4> porter_ptx_u4;

template <int count, bool transposed>
PORTER_PTX porter_ptx_vector<uint32_t, count> porter_ptx_ldmatrix(void* row) {
  using porter_ptx_matrix::load_transposed;
  porter_ptx_vector<uint32_t, count> tiles;
  porter_syncwarp();
#pragma unroll
  for (int i = 0; i < count; i++)
    tiles.at[i] = transposed ? load_transposed(row, i, 0) | load_transposed(row, i, 1) << 16
                             : porter_ptx_ld<uint32_t, 1>(porter_ptx_matrix::place(row, i))[0];
  porter_syncwarp();
  return tiles;
}

template <bool transposed, int count>
PORTER_PTX void porter_ptx_stmatrix(void* row, porter_ptx_vector<uint32_t, count> tiles) {
  porter_syncwarp();
#pragma unroll
  for (int i = 0; i < count; i++) {
    const uint32_t pair = transposed ? porter_ptx_transpose(tiles[i]) : tiles[i];
    porter_ptx_st(porter_ptx_matrix::place(row, i), porter_ptx_vec(pair));
  }
  porter_syncwarp();
}

// With float or double accumulators.
template <class A, class B, class Left, class Right, class Sum, int count>
PORTER_PTX porter_ptx_vector<Sum, count> porter_ptx_mma(Left a, Right b,
                                                        porter_ptx_vector<Sum, count> c) {
  porter_ptx_matrix::accumulate<A, B>(c.at, a, b);
  return c;
}

// With pairs of halves as accumulators. The sums are rounded once.
template <class A, class B, class Left, class Right>
PORTER_PTX porter_ptx_vector<uint32_t, 2> porter_ptx_mma_half(Left a, Right b,
                                                              porter_ptx_vector<uint32_t, 2> c) {
  float sums[4];
  porter_ptx_vector<uint16_t, 4> halves;
  for (int i = 0; i < 4; i++) sums[i] = porter_ptx_value<porter_ptx_f16x2>(c[i / 2], i % 2);
  porter_ptx_matrix::accumulate<A, B>(sums, a, b);
  for (int i = 0; i < 4; i++) halves.at[i] = porter_ptx_real::written<porter_ptx_f16, 0>(sums[i]);
  return porter_ptx_split<uint32_t, 2>(halves);
}

template <class A, class B, unsigned flags, class Left, class Right, int count>
PORTER_PTX porter_ptx_vector<int32_t, count> porter_ptx_mma_integer(
    Left a, Right b, porter_ptx_vector<int32_t, count> c) {
  int32_t products[count] = {};
  porter_ptx_matrix::accumulate<A, B>(products, a, b);
  for (int i = 0; i < count; i++) {
    const int64_t sum = int64_t(c[i]) + products[i];
    c.at[i] = flags & porter_ptx_satfinite ? porter_ptx_clamp<int32_t>(sum) : int32_t(sum);
  }
  return c;
}

#endif
#endif
