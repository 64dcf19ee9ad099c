version: 1
library: CUB

headers:
  cub/*: porter_support/cub.h

namespaces:
  cub: porter_cub

language:
  missing_methods: [ScatterToStripedFlagged]

patterns:
  - match: $collective.$method($arguments...)
    names: {method: '@missing_methods'}
    finding: sycl-library-form
    message: $method is not ported

groups:
  - include: porter_support/cub.h
    rename:
      CUB_MAX: PORTER_CUB_MAX
      CUB_MIN: PORTER_CUB_MIN
      CubDebugExit: PORTER_CUB_DEBUG_EXIT
    same:
      [cub::Sum, cub::Difference, cub::Equality, cub::Inequality, cub::Max, cub::Min, cub::ArgMax,
       cub::ArgMin, cub::KeyValuePair, cub::NullType, cub::DoubleBuffer, cub::DivideAndRoundUp,
       cub::BlockReduceAlgorithm, cub::BlockScanAlgorithm, cub::BlockLoadAlgorithm,
       cub::BlockStoreAlgorithm, cub::WarpLoadAlgorithm, cub::WarpStoreAlgorithm,
       cub::BLOCK_LOAD_DIRECT, cub::BLOCK_LOAD_STRIPED, cub::BLOCK_LOAD_TRANSPOSE,
       cub::BLOCK_LOAD_VECTORIZE, cub::BLOCK_REDUCE_RAKING,
       cub::BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, cub::BLOCK_REDUCE_WARP_REDUCTIONS,
       cub::BLOCK_SCAN_RAKING, cub::BLOCK_SCAN_RAKING_MEMOIZE, cub::BLOCK_SCAN_WARP_SCANS,
       cub::BLOCK_STORE_DIRECT, cub::BLOCK_STORE_STRIPED, cub::BLOCK_STORE_TRANSPOSE,
       cub::BLOCK_STORE_VECTORIZE, cub::WARP_LOAD_DIRECT, cub::WARP_LOAD_STRIPED,
       cub::WARP_LOAD_TRANSPOSE, cub::WARP_LOAD_VECTORIZE, cub::WARP_STORE_DIRECT,
       cub::WARP_STORE_STRIPED, cub::WARP_STORE_TRANSPOSE, cub::WARP_STORE_VECTORIZE,
       cub::BLOCK_LOAD_WARP_TRANSPOSE, cub::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED,
       cub::BLOCK_STORE_WARP_TRANSPOSE, cub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED]
  - include: porter_support/cub_items.h
    same:
      [cub::LoadDirectBlocked, cub::LoadDirectBlockedVectorized, cub::LoadDirectStriped,
       cub::LoadDirectWarpStriped, cub::StoreDirectBlocked, cub::StoreDirectBlockedVectorized,
       cub::StoreDirectStriped, cub::StoreDirectWarpStriped]
  - include: porter_support/cub_block.h
    same:
      [cub::BlockReduce, cub::BlockScan, cub::BlockLoad, cub::BlockStore, cub::BlockExchange,
       cub::BlockMergeSort, cub::BlockRadixSort, cub::BlockAdjacentDifference,
       cub::BlockDiscontinuity]
  - include: porter_support/cub_warp.h
    same:
      [cub::WarpReduce, cub::WarpScan, cub::WarpLoad, cub::WarpStore, cub::WarpExchange,
       cub::WarpMergeSort]
  - include: porter_support/cub_work.h
    same: [cub::ConstantInputIterator, cub::CountingInputIterator, cub::DiscardOutputIterator]
  - include: porter_support/cub_device.h
    why: &waits The port calls oneDPL, which waits for the result, so this cannot be captured into a graph.
    advice: &headers Have oneDPL's headers on the include path, as oneAPI's compiler does.
    severity: note
    same:
      [cub::DeviceReduce, cub::DeviceReduce::Reduce, cub::DeviceReduce::Sum, cub::DeviceReduce::Min,
       cub::DeviceReduce::Max, cub::DeviceReduce::ArgMin, cub::DeviceReduce::ArgMax,
       cub::DeviceReduce::ReduceByKey, cub::DeviceReduce::TransformReduce,
       cub::DeviceSegmentedReduce, cub::DeviceSegmentedReduce::Reduce,
       cub::DeviceSegmentedReduce::Sum, cub::DeviceSegmentedReduce::Min,
       cub::DeviceSegmentedReduce::Max, cub::DeviceSegmentedReduce::ArgMin,
       cub::DeviceSegmentedReduce::ArgMax, cub::DeviceScan, cub::DeviceScan::InclusiveSum,
       cub::DeviceScan::InclusiveScan, cub::DeviceScan::InclusiveScanInit,
       cub::DeviceScan::ExclusiveSum, cub::DeviceScan::ExclusiveScan,
       cub::DeviceScan::InclusiveSumByKey, cub::DeviceScan::InclusiveScanByKey,
       cub::DeviceScan::ExclusiveSumByKey, cub::DeviceScan::ExclusiveScanByKey,
       cub::DeviceHistogram, cub::DeviceHistogram::HistogramEven,
       cub::DeviceHistogram::HistogramRange]
  - include: porter_support/cub_select.h
    why: *waits
    advice: *headers
    severity: note
    same:
      [cub::DeviceSelect, cub::DeviceSelect::If, cub::DeviceSelect::Flagged,
       cub::DeviceSelect::FlaggedIf, cub::DeviceSelect::Unique, cub::DeviceSelect::UniqueByKey,
       cub::DevicePartition, cub::DevicePartition::If, cub::DevicePartition::Flagged,
       cub::DeviceRunLengthEncode, cub::DeviceRunLengthEncode::Encode,
       cub::DeviceRunLengthEncode::NonTrivialRuns]
  - include: porter_support/cub_sort.h
    why: *waits
    advice: *headers
    severity: note
    same:
      [cub::DeviceRadixSort, cub::DeviceRadixSort::SortKeys,
       cub::DeviceRadixSort::SortKeysDescending, cub::DeviceRadixSort::SortPairs,
       cub::DeviceRadixSort::SortPairsDescending, cub::DeviceSegmentedRadixSort,
       cub::DeviceSegmentedRadixSort::SortKeys, cub::DeviceSegmentedRadixSort::SortKeysDescending,
       cub::DeviceSegmentedRadixSort::SortPairs, cub::DeviceSegmentedRadixSort::SortPairsDescending,
       cub::DeviceSegmentedSort, cub::DeviceSegmentedSort::SortKeys,
       cub::DeviceSegmentedSort::SortKeysDescending, cub::DeviceSegmentedSort::SortPairs,
       cub::DeviceSegmentedSort::SortPairsDescending, cub::DeviceSegmentedSort::StableSortKeys,
       cub::DeviceSegmentedSort::StableSortKeysDescending,
       cub::DeviceSegmentedSort::StableSortPairs,
       cub::DeviceSegmentedSort::StableSortPairsDescending, cub::DeviceMergeSort,
       cub::DeviceMergeSort::SortKeys, cub::DeviceMergeSort::SortKeysCopy,
       cub::DeviceMergeSort::SortPairs, cub::DeviceMergeSort::SortPairsCopy,
       cub::DeviceMergeSort::StableSortKeys, cub::DeviceMergeSort::StableSortKeysCopy,
       cub::DeviceMergeSort::StableSortPairs]

unsupported:
  # The names are for programs that open the namespace.
  - patterns: ['cub::\w+', 'cub::Device(?!Adjacent|Copy|Memcpy|Spmv)\w+::\w+', 'CubDebug|CUB_(?:NS|PTX|DETAIL|NAMESPACE|RUNTIME|ROUND|QUOTIENT)_\w+']
    names:
      [cub::ArgIndexInputIterator, cub::BlockHistogram, cub::BlockHistogramAlgorithm,
       cub::BlockMergeSortStrategy, cub::BlockRadixRank, cub::BlockRadixRankMatch,
       cub::BlockRakingLayout, cub::BlockRunLengthDecode, cub::BlockShuffle,
       cub::CacheLoadModifier, cub::CacheModifiedInputIterator, cub::CacheModifiedOutputIterator,
       cub::CacheStoreModifier, cub::CachingDeviceAllocator, cub::DeviceAdjacentDifference,
       cub::DeviceCopy, cub::DeviceMemcpy, cub::DeviceSpmv, cub::GridBarrier, cub::GridEvenShare,
       cub::GridMappingStrategy, cub::GridQueue, cub::TexObjInputIterator, cub::TexRefInputIterator,
       cub::ThreadLoad, cub::ThreadStore, cub::TransformInputIterator]
    why: This part of CUB is not ported.
    advice: Use SYCL's group algorithms within a kernel, and oneDPL over a whole array.
