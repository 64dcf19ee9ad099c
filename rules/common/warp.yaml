version: 1
library: Warp operations
nvcc_only: true

groups:
  - include: porter_support/warp.h
    rename:
      warpSize: porter_warp_size
      __activemask: porter_activemask
      __syncwarp: porter_syncwarp
      __shfl_sync: porter_shfl_sync
      __shfl_up_sync: porter_shfl_up_sync
      __shfl_down_sync: porter_shfl_down_sync
      __shfl_xor_sync: porter_shfl_xor_sync
      __ballot_sync: porter_ballot_sync
      __any_sync: porter_any_sync
      __all_sync: porter_all_sync
      __uni_sync: porter_uni_sync
      __match_any_sync: porter_match_any_sync
      __match_all_sync: porter_match_all_sync
      __reduce_add_sync: porter_reduce_add_sync
      __reduce_min_sync: porter_reduce_min_sync
      __reduce_max_sync: porter_reduce_max_sync
      __reduce_and_sync: porter_reduce_and_sync
      __reduce_or_sync: porter_reduce_or_sync
      __reduce_xor_sync: porter_reduce_xor_sync
      # From before CUDA 9. HIP has these names too, but they span the whole wavefront.
      __shfl: porter_shfl
      __shfl_up: porter_shfl_up
      __shfl_down: porter_shfl_down
      __shfl_xor: porter_shfl_xor
      __ballot: porter_ballot
      __any: porter_any
      __all: porter_all
