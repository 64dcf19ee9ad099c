version: 1
library: CUB

groups:
  - include: porter_support/cub_lanes.h
    rename:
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

unsupported:
  - names: [cub::SHFL_UP_SYNC, cub::SHFL_DOWN_SYNC]
    why: These take the control word of NVIDIA's shuffle instruction.
    advice: Call __shfl_up_sync or __shfl_down_sync with a width.
