/* SPDX-License-Identifier: MIT-0 */
// 16 by 16 fragments in the layout of the GPU's own instructions, so that no value changes lanes.
//
// On 64 lanes the instruction is the MFMA of 4 by 4 blocks. It has half the peak rate of the larger
// ones, but only it leaves each warp's operands and sums in that warp's lanes, where they must be
// whenever the two warps part.
#ifndef PORTER_SUPPORT_MATRIX_TILES_H
#define PORTER_SUPPORT_MATRIX_TILES_H
#include "matrix_instructions.h"
#ifdef PORTER_HAS_MATRIX_CORES

namespace porter_cores {

// A lane holds `held` values of one line, which is a row of A or of the sums, or a column of B. It
// starts at `first`, and takes every `step`th.
template <int count, int stride = 1>
struct Share {
  static constexpr int held = count, step = stride;
  static PORTER_WARP_INLINE unsigned line() { return porter_lane_id() % 16; }
  static PORTER_WARP_INLINE unsigned first() {
    return porter_lane_id() / 16 * (step > 1 ? 1 : held);
  }
};
template <int depth>
struct WholeLine : Share<depth> {
  static PORTER_WARP_INLINE unsigned first() { return 0; }
};

#ifdef PORTER_MFMA

constexpr int least_tile_depth = 8;

template <int count>
struct Words {
  unsigned at[count];
};

template <int depth>
struct Tiles {
  typedef WholeLine<depth> A;
  typedef Share<8> Sums;
  // Each 16 lanes hold the 8 columns whose sums they hold.
  struct B : Share<depth / 2> {
    static PORTER_WARP_INLINE unsigned line() {
      return porter_lane_id() / 16 * 8 + porter_lane_id() % 8;
    }
    static PORTER_WARP_INLINE unsigned first() { return porter_lane_id() / 8 % 2 * (depth / 2); }
  };

  template <Type type, class Sum, class Value, class MultiplyAdd>
  static PORTER_WARP_INLINE void add(Sum* sums, const Value* a, const Value* b,
                                     MultiplyAdd multiply_add) {
    // In a block of one warp, the other lanes hold nothing that could be spoilt.
    const unsigned long long lanes = blockDim.x * blockDim.y * blockDim.z == 32 ? 0xffffffff : ~0ull;
    Vector<Sum, 4> low, high;
    Words<depth * sizeof(Value) / 4> row;
    Words<depth * sizeof(Value) / 8> column;
    __builtin_memcpy(&low, sums, sizeof low);
    __builtin_memcpy(&high, sums + 4, sizeof high);
    __builtin_memcpy(&row, static_cast<const void*>(a), sizeof row);
    __builtin_memcpy(&column, static_cast<const void*>(b), sizeof column);
    // With an `else`, the compiler would copy the sums for each branch.
    if (__builtin_expect(!are_active(lanes), false))
      add_alone<Value>(low, high, row, column, multiply_add);
    if (__builtin_expect(are_active(lanes), true))
      add_together<type>(low, high, row.at, column);
    __builtin_memcpy(sums, &low, sizeof low);
    __builtin_memcpy(sums + 4, &high, sizeof high);
  }

  template <Type type, class Sums, int half>
  static PORTER_WARP_INLINE void add_together(Sums& low, Sums& high, const unsigned* row,
                                              const Words<half>& column) {
    typedef Instruction<4, type> Multiply;
    if (constexpr int rest = shortfall(type, type, depth)) {
#pragma unroll
      for (int i = 0; i < 4; i++) low[i] = plus(int(low[i]), rest), high[i] = plus(int(high[i]), rest);
    }
#pragma unroll
    for (int k = 0; k < half; k += Multiply::words) {
      low = Multiply::template run<0>(column.at + k, row + k, low);
      high = Multiply::template run<1>(column.at + k, row + k, high);
      low = Multiply::template run<2>(column.at + k, row + half + k, low);
      high = Multiply::template run<3>(column.at + k, row + half + k, high);
    }
  }

  // Without the other warp. The sums take turns in first place, so that the code stays short.
  template <class Value, class Sums, int half, class MultiplyAdd>
  static PORTER_WARP_INLINE void add_alone(Sums& low, Sums& high, Words<2 * half> row,
                                           const Words<half>& column, MultiplyAdd multiply_add) {
    struct Values {
      Value at[4 / sizeof(Value)];
    };
#pragma unroll 1
    for (unsigned turn = 0; turn < 8; turn++) {
      unsigned words[2 * half];
#pragma unroll
      for (int i = 0; i < 2 * half; i++)
        words[i] = porter_shfl(column.at[i % half], i / half * 8 + turn, 16);
      auto sum = +low[0];
#pragma unroll
      for (int i = 0; i < 2 * half; i++) {
        // Or the row would be widened before the loop, into twice the registers.
        __asm__ volatile("" : "+v"(row.at[i]));
        const Values x = bit_cast<Values>(row.at[i]), y = bit_cast<Values>(words[i]);
#pragma unroll
        for (unsigned k = 0; k < 4 / sizeof(Value); k++) sum = multiply_add(x.at[k], y.at[k], sum);
      }
      const Sums next = {low[1], low[2], low[3], high[0]};
      high = Sums{high[1], high[2], high[3], sum};
      low = next;
    }
  }
};

#else

constexpr int least_tile_depth = 16;  // there is no tf32

template <int depth>
struct Tiles {
#ifdef PORTER_WMMA_GFX11
  typedef WholeLine<depth> A, B;
  typedef Share<8, 2> Sums;
#else
  typedef Share<depth / 2> A, B, Sums;
#endif

  template <Type type, class Sum, class Value, class MultiplyAdd>
  static PORTER_WARP_INLINE void add(Sum* sums, const Value* a, const Value* b, MultiplyAdd) {
    typedef Instruction<16, type> Multiply;
    unsigned row[Multiply::words], column[Multiply::words];
    Vector<Sum, 8> all;
    __builtin_memcpy(row, static_cast<const void*>(a), sizeof row);
    __builtin_memcpy(column, static_cast<const void*>(b), sizeof column);
    __builtin_memcpy(&all, sums, sizeof all);
    all = Multiply::template run<0>(column, row, all);
    __builtin_memcpy(sums, &all, sizeof all);
  }
};

#endif

}  // namespace porter_cores

#endif
#endif
