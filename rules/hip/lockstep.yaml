version: 1
library: Warp operations

language:
  device_code_marks: [__device__, __global__]
  shared_qualifiers: [__shared__]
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

findings:
  warp-synchronous:
    title: Threads share volatile memory with no barrier
    severity: review
    why: >-
      This counts on the threads of a warp running in step. A wavefront does, but neither CUDA nor
      HIP promises that threads which have branched apart join again before the next access.
    advice: Call __syncwarp between each write and the reads of it, or use a shuffle.
  spin-wait:
    title: A thread waits for another in a loop
    severity: review
    why: >-
      The threads of a wavefront do not make progress one without another, and on a 64-lane GPU
      that takes in two neighbouring warps. A loop that waits for one of them, or for a lock that
      one of them holds, never ends. Waiting for another block is as safe as it was.
    advice: >-
      Do the work inside the loop: while (!done) if (try_lock()) { work(); unlock(); done = true; }
      Where whole warps take locks, pass the code from taking to releasing, with no __syncthreads
      in it, to porter_one_warp_at_a_time([&] { ... }) from porter_support/warp.h.
  divergent-meeting:
    title: Threads meet at two different calls
    severity: review
    why: >-
      NVIDIA GPUs since Volta let threads in different branches wait for each other. A wavefront
      runs one branch and then the other, so each side goes on without the other's values.
    advice: Move the call out of the branches, so that all of the threads make the same one.
