version: 1
library: Warp operations

# What shows that threads count on each other's progress.
language:
  per_thread_indices: [threadIdx]
  block_barriers: [__syncthreads, __syncthreads_and, __syncthreads_count, __syncthreads_or]
  group_barriers: [sync]
  warp_collectives:
    - __syncwarp
    - __shfl_sync
    - __shfl_up_sync
    - __shfl_down_sync
    - __shfl_xor_sync
    - __ballot_sync
    - __any_sync
    - __all_sync
    - __uni_sync
    - __match_any_sync
    - __match_all_sync
    - __reduce_add_sync
    - __reduce_min_sync
    - __reduce_max_sync
    - __reduce_and_sync
    - __reduce_or_sync
    - __reduce_xor_sync
  fences: [__threadfence_block, __threadfence, __threadfence_system]
  lock_calls:
    - atomicCAS
    - atomicCAS_block
    - atomicCAS_system
    - atomicExch
    - atomicExch_block
    - atomicExch_system
    - atomicOr
  counter_calls: [atomicAdd, atomicAdd_block, atomicAdd_system]
  pauses: [__nanosleep]
  warp_wait_form: ['porter_syncwarp()', porter_support/warp.h]
