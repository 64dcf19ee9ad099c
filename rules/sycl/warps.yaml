version: 1
library: Warp operations

language:
  # Cooperative groups and wmma keep their names. A kernel that reaches one of these needs warps.
  warp_words: [tiled_partition, coalesced_threads, this_thread, load_matrix_sync, store_matrix_sync]
  tile_makers: [tiled_partition]

findings:
  sycl-wide-tile:
    title: A tile is wider than a sub-group
    severity: review
    why: >-
      SYCL has no barrier for part of a work-group, so the tile's barriers, shuffles and reductions
      use that of the whole group.
    advice: Check that every tile of the block makes the same calls, in the same order.
