version: 1
library: Warp operations

language:
  # Cooperative groups and wmma keep their names. A kernel that reaches one of these needs warps.
  warp_words: [tiled_partition, coalesced_threads, this_thread, load_matrix_sync, store_matrix_sync]
  tile_makers: [tiled_partition]
  tile_groups: [thread_block_tile, __static_size_multi_warp_tile_base]
  tile_waits: [sync, shfl, any, all, reduce, inclusive_scan, exclusive_scan, invoke_one_broadcast,
               reduce_store_async, reduce_update_async, inclusive_scan_update, exclusive_scan_update,
               wait]

findings:
  sycl-wide-tile:
    title: A tile is wider than a sub-group
    severity: review
    why: >-
      SYCL has no barrier for part of a work-group, so the tile's barriers, shuffles and reductions
      use that of the whole group.
    advice: Measure it if it is in an inner loop. A call that some tiles may skip is a blocker.
