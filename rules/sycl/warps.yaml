version: 1
library: Warp operations

language:
  # Cooperative groups and wmma keep their names. A kernel that reaches one of these needs warps.
  warp_words: [tiled_partition, coalesced_threads, this_thread, load_matrix_sync, store_matrix_sync]
