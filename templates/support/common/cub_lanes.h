/* SPDX-License-Identifier: MIT-0 */
// CUB's lane utilities, on logical 32-lane warps.
#ifndef PORTER_SUPPORT_CUB_LANES_H
#define PORTER_SUPPORT_CUB_LANES_H
#include "block.h"
#include "warp.h"

#define PORTER_CUB_WARP_THREADS(unused) 32
#define PORTER_CUB_LOG_WARP_THREADS(unused) 5
#define PORTER_CUB_PTX_LOG_WARP_THREADS 5
#define PORTER_CUB_PTX_WARP_THREADS 32

#ifdef PORTER_HAS_KERNELS
namespace porter_cub {

PORTER_WARP_INLINE unsigned LaneId() { return porter_lane_id(); }
PORTER_WARP_INLINE unsigned WarpId() {
  const porter_block::Extent own = porter_block::thread_index(), size = porter_block::block_dim();
  return ((own.z * size.y + own.y) * size.x + own.x) / 32;
}
PORTER_WARP_INLINE unsigned LaneMaskLt() { return porter_warp::lanes_below(); }
PORTER_WARP_INLINE unsigned LaneMaskLe() { return porter_warp::lanes_below() * 2 + 1; }
PORTER_WARP_INLINE unsigned LaneMaskGt() { return ~LaneMaskLe(); }
PORTER_WARP_INLINE unsigned LaneMaskGe() { return ~LaneMaskLt(); }

template <int Threads, int Arch = 0>
PORTER_INLINE unsigned WarpMask(unsigned logical_warp) {
  return ~0u >> (32 - Threads) << (32 % Threads || Threads == 32 ? 0 : logical_warp * Threads);
}

template <int Threads, class T>
PORTER_WARP_INLINE T ShuffleIndex(PORTER_MAYBE_UNSET T value, int lane, unsigned) {
  return porter_warp::shuffle<porter_warp::Move::index>(value, lane, Threads);
}
template <int Threads, class T>
PORTER_WARP_INLINE T ShuffleUp(PORTER_MAYBE_UNSET T value, int by, int first, unsigned) {
  const int lane = porter_lane_id() % Threads;
  return ShuffleIndex<Threads>(value, lane - by >= first % Threads ? lane - by : lane, 0);
}
template <int Threads, class T>
PORTER_WARP_INLINE T ShuffleDown(PORTER_MAYBE_UNSET T value, int by, int last, unsigned) {
  const int lane = porter_lane_id() % Threads;
  return ShuffleIndex<Threads>(value, lane + by <= last % Threads ? lane + by : lane, 0);
}

template <int LabelBits, int ActiveThreads = 32>
PORTER_WARP_INLINE unsigned MatchAny(unsigned label) {
  return porter_warp::peers(label & ~0u >> (32 - LabelBits)) & ~0u >> (32 - ActiveThreads);
}

PORTER_WARP_INLINE int WARP_ANY(int vote, unsigned mask) {
  return porter_any_sync(mask, vote);
}
PORTER_WARP_INLINE int WARP_ALL(int vote, unsigned mask) {
  return porter_all_sync(mask, vote);
}
PORTER_WARP_INLINE int WARP_BALLOT(int vote, unsigned mask) {
  return porter_ballot_sync(mask, vote);
}
PORTER_WARP_INLINE void WARP_SYNC(unsigned) { porter_warp::sync(); }
PORTER_WARP_INLINE unsigned SHFL_IDX_SYNC(unsigned word, int lane, unsigned mask) {
  return ShuffleIndex<32>(word, lane, mask);
}

}  // namespace porter_cub

#endif
#endif
