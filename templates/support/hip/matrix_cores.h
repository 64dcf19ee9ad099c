/* SPDX-License-Identifier: MIT-0 */
// Products of fragments in NVIDIA's layout, on matrix cores. The words are moved to the lanes where
// the instruction wants them, and the sums are moved back.
//
// One instruction multiplies 8 rows by 8 columns. Its 16 lines hold those of both warps of a
// wavefront, or of one warp twice. The sums that mix two warps are never read.
#ifndef PORTER_SUPPORT_MATRIX_CORES_H
#define PORTER_SUPPORT_MATRIX_CORES_H
#include "matrix_instructions.h"
#include "matrix_tiles.h"
#ifdef PORTER_HAS_MATRIX_CORES
#include <type_traits>

namespace porter_cores {

template <class T>
PORTER_WARP_INLINE T fetch(T word, unsigned lane) {
  return bit_cast<T>(__builtin_amdgcn_ds_bpermute(int(lane * 4), bit_cast<int>(word)));
}

// `groups` of 16 lanes share a line's words. `column_at` orders the columns so that the sums of
// each of NVIDIA's lanes come out side by side in one lane.
#if defined(PORTER_MFMA)
constexpr int groups = 4;
PORTER_WARP_INLINE unsigned column_at(unsigned line) {
  return (line & 2) * 4 + line / 4 * 2 + line % 2;
}
#elif defined(PORTER_WMMA_GFX12)
constexpr int groups = 2;
PORTER_WARP_INLINE unsigned column_at(unsigned line) { return line / 8 * 4 + line % 4; }
#else
constexpr int groups = 1;
PORTER_WARP_INLINE unsigned column_at(unsigned line) { return line % 2 * 4 + line / 2 % 4; }
#endif

// This lane's share of a line, which NVIDIA keeps in a quad. Zeros fill the last instruction.
template <int depth, int words>
struct Line {
  static constexpr int sources = 4 / groups, size = (depth * sources + words - 1) / words * words;
  unsigned at[size];

  PORTER_WARP_INLINE void gather(const void* fragment, int first, int step, unsigned quad) {
    const unsigned lane = quad * 4 + __lane_id() / 16 % groups * sources;
#pragma unroll
    for (int i = 0; i < size; i++) {
      at[i] = 0;
      if (i >= depth * sources) continue;
      const char* word = static_cast<const char*>(fragment) + 4 * (first + i / sources * step);
      __builtin_memcpy(at + i, word, 4);
      at[i] = fetch(at[i], lane + i % sources);
    }
  }
};

template <Type of_a, Type of_b>
struct Product<of_a, of_b, typename std::enable_if<Instruction<16, of_b, of_a>::words != 0>::type> {
  typedef Instruction<16, of_b, of_a> Multiply;
  static constexpr bool exists = true;

  template <int down, int across, int depth, class Sum>
  static PORTER_WARP_INLINE bool add(Sum* sums, const void* a, const void* b) {
    if (__builtin_expect(!are_active(~0ull), false)) return false;
    const unsigned lane = __lane_id(), home = lane % 4 * (wave_size / 4) + lane / 4;
    Line<depth, Multiply::words> rows[down], columns[across];
#pragma unroll
    for (int m = 0; m < down; m++) rows[m].gather(a, m, down, lane % (wave_size / 4));
#pragma unroll
    for (int n = 0; n < across; n++) columns[n].gather(b, n * depth, 1, column_at(lane % 16));

    Vector<Sum, sums_per_lane> tiles[down * across];
#pragma unroll
    for (int t = 0; t < down * across; t++) {
      tiles[t] = Sum(shortfall(of_a, of_b, rows[0].size * 4 * groups));
#pragma unroll
      for (int k = 0; k < rows[0].size; k += Multiply::words)
        tiles[t] =
            Multiply::template run<0>(columns[t / down].at + k, rows[t % down].at + k, tiles[t]);
    }
#pragma unroll
    for (int i = 0; i < down * across * 2; i++) {
      const Sum first = tiles[i / 2][i % 2], second = tiles[i / 2][2 + i % 2];
      sums[i] = plus(sums[i], fetch(lane & 8 ? second : first, home));
    }
    return true;
  }
};

}  // namespace porter_cores

#endif
#endif
