version: 1
library: CUB

groups:
  - include: porter_support/cub_warp.h
    rename:
      cub::WarpExchange: "::porter_cub::WarpExchange"
      cub::WarpLoad: "::porter_cub::WarpLoad"
      cub::WarpMergeSort: "::porter_cub::WarpMergeSort"
      cub::WarpReduce: "::porter_cub::WarpReduce"
      cub::WarpScan: "::porter_cub::WarpScan"
      cub::WarpStore: "::porter_cub::WarpStore"
      cub::LaneId: "::porter_cub::LaneId"
      cub::LaneMaskGe: "::porter_cub::LaneMaskGe"
      cub::LaneMaskGt: "::porter_cub::LaneMaskGt"
      cub::LaneMaskLe: "::porter_cub::LaneMaskLe"
      cub::LaneMaskLt: "::porter_cub::LaneMaskLt"
      cub::MatchAny: "::porter_cub::MatchAny"
      cub::ShuffleDown: "::porter_cub::ShuffleDown"
      cub::ShuffleIndex: "::porter_cub::ShuffleIndex"
      cub::ShuffleUp: "::porter_cub::ShuffleUp"
      cub::WarpId: "::porter_cub::WarpId"
      cub::WarpMask: "::porter_cub::WarpMask"
      cub::SHFL_IDX_SYNC: "::porter_cub::SHFL_IDX_SYNC"
      cub::WARP_ALL: "::porter_cub::WARP_ALL"
      cub::WARP_ANY: "::porter_cub::WARP_ANY"
      cub::WARP_BALLOT: "::porter_cub::WARP_BALLOT"
      cub::WARP_SYNC: "::porter_cub::WARP_SYNC"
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

language:
  logical_warp_templates: [WarpReduce, WarpScan]

findings:
  odd-warp:
    title: A logical warp's size is not a power of two
    severity: blocker
    why: >-
      CUB starts such a warp at every 32nd thread. hipCUB starts one at each multiple of its size,
      so in the upper half of a wavefront it would combine the wrong threads.
    advice: Use the next power of two, and give the spare threads the operation's identity.
