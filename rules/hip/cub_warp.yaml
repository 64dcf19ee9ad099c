version: 1
library: CUB

groups:
  - include: porter_support/cub_warp.h
    rename:
      cub::WarpExchange: PorterWarpExchange
      cub::WarpLoad: PorterWarpLoad
      cub::WarpMergeSort: PorterWarpMergeSort
      cub::WarpReduce: PorterWarpReduce
      cub::WarpScan: PorterWarpScan
      cub::WarpStore: PorterWarpStore
      cub::LaneId: PorterLaneId
      cub::LaneMaskGe: PorterLaneMaskGe
      cub::LaneMaskGt: PorterLaneMaskGt
      cub::LaneMaskLe: PorterLaneMaskLe
      cub::LaneMaskLt: PorterLaneMaskLt
      cub::MatchAny: PorterMatchAny
      cub::ShuffleDown: PorterShuffleDown
      cub::ShuffleIndex: PorterShuffleIndex
      cub::ShuffleUp: PorterShuffleUp
      cub::WarpId: PorterWarpId
      cub::WarpMask: PorterWarpMask
      cub::SHFL_IDX_SYNC: PORTER_SHFL_IDX_SYNC
      cub::WARP_ALL: PORTER_WARP_ALL
      cub::WARP_ANY: PORTER_WARP_ANY
      cub::WARP_BALLOT: PORTER_WARP_BALLOT
      cub::WARP_SYNC: PORTER_WARP_SYNC
      CUB_LOG_WARP_THREADS: PORTER_CUB_LOG_WARP_THREADS
      CUB_PTX_LOG_WARP_THREADS: PORTER_CUB_PTX_LOG_WARP_THREADS
      CUB_PTX_WARP_THREADS: PORTER_CUB_PTX_WARP_THREADS
      CUB_WARP_THREADS: PORTER_CUB_WARP_THREADS

  - same:
      - cub::LoadDirectWarpStriped
      - cub::StoreDirectWarpStriped
      - cub::BLOCK_LOAD_WARP_TRANSPOSE
      - cub::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED
      - cub::BLOCK_STORE_WARP_TRANSPOSE
      - cub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED
      - BlockedToWarpStriped
      - WarpStripedToBlocked
    why: >-
      hipCUB stripes items across a whole wavefront, which may have 64 lanes. The block's size must
      be a multiple of that, and code that indexes warp-striped items itself gets other ones.
    advice: Use a blocked or striped arrangement, which does not depend on the warp's size.

unsupported:
  - names: [cub::SHFL_UP_SYNC, cub::SHFL_DOWN_SYNC]
    why: These take the control word of NVIDIA's shuffle instruction.
    advice: Call __shfl_up_sync or __shfl_down_sync with a width.
