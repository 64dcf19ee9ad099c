version: 1
library: CUB

groups:
  - include: porter_support/cub_warp.h
    rename:
      cub::LoadDirectWarpStriped: "::porter_cub::LoadDirectWarpStriped"
      cub::StoreDirectWarpStriped: "::porter_cub::StoreDirectWarpStriped"
      cub::WarpExchange: "::porter_cub::WarpExchange"
      cub::WarpLoad: "::porter_cub::WarpLoad"
      cub::WarpMergeSort: "::porter_cub::WarpMergeSort"
      cub::WarpReduce: "::porter_cub::WarpReduce"
      cub::WarpScan: "::porter_cub::WarpScan"
      cub::WarpStore: "::porter_cub::WarpStore"

  # The same items in the same threads, whatever the block's size: hipCUB's warp forms need
  # whole wavefronts.
  - rename:
      cub::BLOCK_LOAD_WARP_TRANSPOSE: BLOCK_LOAD_TRANSPOSE
      cub::BLOCK_STORE_WARP_TRANSPOSE: BLOCK_STORE_TRANSPOSE
      # These two are chosen to save shared memory, of which the direct forms use none.
      cub::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED: BLOCK_LOAD_DIRECT
      cub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED: BLOCK_STORE_DIRECT

patterns:
  - match: $exchange.$method($arguments...)
    names: {method: [BlockedToWarpStriped, WarpStripedToBlocked]}
    where: {exchange: cub::BlockExchange}
    finding: differs
    severity: blocker
    why: >-
      hipCUB stripes items across a whole wavefront, which may have 64 lanes. The block's size must
      be a multiple of that, and code that indexes warp-striped items itself gets other ones.
    advice: Use a blocked or striped arrangement, which does not depend on the warp's size.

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
