# CUB, apart from its warp primitives, which are in cub_warp.yaml.
version: 1
library: CUB
reserved: ['CUB_(?:NS|PTX|DETAIL|NAMESPACE)_\w+']

headers:
  cub/*: hipcub/hipcub.hpp

namespaces:
  cub: hipcub

rename:
  CUB_RUNTIME_FUNCTION: HIPCUB_RUNTIME_FUNCTION
  CubDebug: HipcubDebug

groups:
  - include: porter_support/cub_scan.h
    rename: {cub::DeviceScan: "::porter_cub::DeviceScan"}
  - include: porter_support/cub.h
    rename:
      CubDebugExit: PORTER_CUB_DEBUG_EXIT
      CUB_MAX: PORTER_CUB_MAX
      CUB_MIN: PORTER_CUB_MIN
      CUB_QUOTIENT_CEILING: PORTER_CUB_QUOTIENT_CEILING
      CUB_QUOTIENT_FLOOR: PORTER_CUB_QUOTIENT_FLOOR
      CUB_ROUND_DOWN_NEAREST: PORTER_CUB_ROUND_DOWN_NEAREST
      CUB_ROUND_UP_NEAREST: PORTER_CUB_ROUND_UP_NEAREST
  - include: porter_support/cub.h
    why: The port takes the code written for CUB 2.5, or from ROCm 10 on that for CUB 3.0.
    advice: Check that the program has such code.
    severity: note
    rename:
      CUB_MAJOR_VERSION: PORTER_CUB_MAJOR_VERSION
      CUB_MINOR_VERSION: PORTER_CUB_MINOR_VERSION
      CUB_VERSION: PORTER_CUB_VERSION

same: [
  cub::AliasTemporaries, cub::AlignBytes, cub::ArgIndexInputIterator, cub::ArgMax, cub::ArgMin,
  cub::BAR, cub::BFE, cub::BFEDigitExtractor, cub::BFI, cub::BLOCK_HISTO_ATOMIC,
  cub::BLOCK_HISTO_SORT, cub::BLOCK_LOAD_DIRECT, cub::BLOCK_LOAD_STRIPED, cub::BLOCK_LOAD_TRANSPOSE,
  cub::BLOCK_LOAD_VECTORIZE, cub::BLOCK_REDUCE_RAKING, cub::BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY,
  cub::BLOCK_REDUCE_WARP_REDUCTIONS, cub::BLOCK_SCAN_RAKING, cub::BLOCK_SCAN_RAKING_MEMOIZE,
  cub::BLOCK_SCAN_WARP_SCANS, cub::BLOCK_STORE_DIRECT, cub::BLOCK_STORE_STRIPED,
  cub::BLOCK_STORE_TRANSPOSE, cub::BLOCK_STORE_VECTORIZE, cub::BaseDigitExtractor, cub::BaseTraits,
  cub::BlockAdjacentDifference, cub::BlockDiscontinuity, cub::BlockExchange, cub::BlockHistogram,
  cub::BlockHistogramAlgorithm, cub::BlockLoad, cub::BlockLoadAlgorithm, cub::BlockMergeSort,
  cub::BlockMergeSortStrategy, cub::BlockRadixRank, cub::BlockRadixRankMatch, cub::BlockRadixSort,
  cub::BlockRakingLayout, cub::BlockReduce, cub::BlockReduceAlgorithm, cub::BlockRunLengthDecode,
  cub::BlockScan, cub::BlockScanAlgorithm, cub::BlockShuffle, cub::BlockStore,
  cub::BlockStoreAlgorithm, cub::CTA_SYNC, cub::CacheLoadModifier, cub::CacheModifiedInputIterator,
  cub::CacheModifiedOutputIterator, cub::CacheStoreModifier, cub::CachingDeviceAllocator,
  cub::CastOp, cub::Category, cub::CubVector, cub::Debug, cub::DeviceAdjacentDifference,
  cub::DeviceCopy, cub::DeviceHistogram, cub::DeviceMemcpy, cub::DeviceMergeSort,
  cub::DevicePartition, cub::DeviceRadixSort, cub::DeviceReduce, cub::DeviceRunLengthEncode,
  cub::DeviceSegmentedRadixSort, cub::DeviceSegmentedReduce,
  cub::DeviceSegmentedSort, cub::DeviceSelect, cub::Difference, cub::DivideAndRoundUp,
  cub::Division, cub::DoubleBuffer, cub::Equality, cub::FLOATING_POINT,
  cub::FillAndResetDrainKernel, cub::FpLimits, cub::FutureValue, cub::GRID_MAPPING_DYNAMIC,
  cub::GRID_MAPPING_RAKE, cub::GRID_MAPPING_STRIP_MINE, cub::GridEvenShare,
  cub::GridMappingStrategy, cub::GridQueue, cub::IADD3, cub::Inequality, cub::InequalityWrapper,
  cub::Int2Type, cub::KeyValuePair, cub::LOAD_CA, cub::LOAD_CG, cub::LOAD_CS, cub::LOAD_CV,
  cub::LOAD_DEFAULT, cub::LOAD_LDG, cub::LOAD_VOLATILE, cub::LoadDirectBlocked,
  cub::LoadDirectBlockedVectorized, cub::LoadDirectStriped, cub::Log2, cub::LowerBound,
  cub::MAX_VEC_ELEMENTS, cub::Max, cub::MergePath, cub::MergePathSearch, cub::MidPoint, cub::Min,
  cub::NOT_A_NUMBER, cub::NullType, cub::NumericTraits, cub::PRMT, cub::PowerOfTwo,
  cub::RadixSortTwiddle, cub::ReduceByKeyOp, cub::ReduceBySegmentOp, cub::RowMajorTid, cub::SHL_ADD,
  cub::SHR_ADD, cub::SIGNED_INTEGER, cub::STORE_CG, cub::STORE_CS, cub::STORE_DEFAULT,
  cub::STORE_VOLATILE, cub::STORE_WB, cub::STORE_WT, cub::SerialMerge, cub::ShiftDigitExtractor,
  cub::StableOddEvenSort, cub::StoreDirectBlocked, cub::StoreDirectBlockedVectorized,
  cub::StoreDirectStriped, cub::Sum, cub::Swap, cub::SwizzleScanOp, cub::TexObjInputIterator,
  cub::ThreadLoad, cub::ThreadStore, cub::Traits, cub::UNSIGNED_INTEGER, cub::Uninitialized,
  cub::UnitWord, cub::UpperBound, cub::WARP_EXCHANGE_SHUFFLE, cub::WARP_EXCHANGE_SMEM,
  cub::WARP_LOAD_DIRECT, cub::WARP_LOAD_STRIPED, cub::WARP_LOAD_TRANSPOSE, cub::WARP_LOAD_VECTORIZE,
  cub::WARP_STORE_DIRECT, cub::WARP_STORE_STRIPED, cub::WARP_STORE_TRANSPOSE,
  cub::WARP_STORE_VECTORIZE, cub::WarpExchangeAlgorithm, cub::WarpLoadAlgorithm,
  cub::WarpStoreAlgorithm]

unsupported:
  - names: [cub::DeviceFind, cub::DeviceSegmentedScan, cub::DeviceTopK]
    why: hipCUB in ROCm 7.2 lacks this algorithm.
    advice: Use rocThrust's for_each, transform, merge or sort, or a newer ROCm.
  - names: [
      cub::AgentAdjacentDifferencePolicy, cub::AgentHistogramPolicy, cub::AgentMergeSortPolicy,
      cub::AgentRadixSortDownsweepPolicy, cub::AgentRadixSortExclusiveSumPolicy,
      cub::AgentRadixSortHistogramPolicy, cub::AgentRadixSortOnesweepPolicy,
      cub::AgentRadixSortUpsweepPolicy, cub::AgentReduceByKeyPolicy, cub::AgentReducePolicy,
      cub::AgentRlePolicy, cub::AgentScanByKeyPolicy, cub::AgentScanPolicy,
      cub::AgentSelectIfPolicy, cub::AgentSmallAndMediumSegmentedSortPolicy,
      cub::AgentSubWarpMergeSortPolicy, cub::AgentThreeWayPartitionPolicy,
      cub::AgentUniqueByKeyPolicy, cub::BLEND, cub::BinaryOpHasIdxParam,
      cub::BlockHistogramMemoryPreference, cub::BlockLoadType, cub::BlockRadixRankEmptyCallback,
      cub::BlockRadixRankMatchEarlyCounts, cub::BlockScanRunningPrefixOp, cub::BlockStoreType,
      cub::CTA_SYNC_AND, cub::CTA_SYNC_OR, cub::ChainedPolicy, cub::CopyAlg, cub::CurrentDevice,
      cub::DeviceCount, cub::DeviceCountCachedValue, cub::DeviceCountUncached,
      cub::DeviceRleDispatch, cub::DispatchAdjacentDifference, cub::DispatchHistogram,
      cub::DispatchMergeSort, cub::DispatchRadixSort, cub::DispatchReduce, cub::DispatchReduceByKey,
      cub::DispatchScan, cub::DispatchScanByKey, cub::DispatchSegmentedRadixSort,
      cub::DispatchSegmentedReduce, cub::DispatchSegmentedSort, cub::DispatchSelectIf,
      cub::DispatchThreeWayPartitionIf, cub::DispatchTransformReduce, cub::DispatchUniqueByKey,
      cub::EnableIf, cub::Equals, cub::FFMA_RZ, cub::FMUL_RZ, cub::ForceInclusive, cub::GMEM,
      cub::GetPerDeviceAttributeCache, cub::InternalLoadDirectBlockedVectorized,
      cub::MaxSmOccupancy, cub::MayAlias, cub::MemoryOrder, cub::Mutex, cub::Nominal4BItemsToItems,
      cub::Nominal4BItemsToItemsCombined, cub::Nominal8BItemsToItems, cub::PerDeviceAttributeCache,
      cub::PtxVersion, cub::PtxVersionCacheTag, cub::PtxVersionUncached, cub::RADIX_RANK_BASIC,
      cub::RADIX_RANK_MATCH, cub::RADIX_RANK_MATCH_EARLY_COUNTS_ANY,
      cub::RADIX_RANK_MATCH_EARLY_COUNTS_ATOMIC_OR, cub::RADIX_RANK_MEMOIZE,
      cub::RADIX_SORT_STORE_ALIGNED, cub::RADIX_SORT_STORE_DIRECT, cub::RadixRankAlgorithm,
      cub::RadixSortStoreAlgorithm, cub::ReadOption, cub::ReduceByKeyScanTileState,
      cub::SCAN_TILE_INCLUSIVE, cub::SCAN_TILE_INVALID, cub::SCAN_TILE_OOB, cub::SCAN_TILE_PARTIAL,
      cub::SMEM, cub::ScanTileState, cub::ScanTileStatus, cub::SelectImpl, cub::SmVersion,
      cub::SmVersionCacheTag, cub::SmVersionUncached, cub::SortOrder, cub::SwitchDevice,
      cub::SyncStream, cub::ThreadExit, cub::ThreadLoadVolatilePointer, cub::ThreadReduce,
      cub::ThreadStoreVolatilePtr, cub::ThreadTrap, cub::TilePrefixCallbackOp, cub::UnrolledCopy,
      cub::UnrolledThreadLoad, cub::WARP_MATCH_ANY, cub::WARP_MATCH_ATOMIC_OR,
      cub::WarpMatchAlgorithm, cub::va_printf]
    why: This belongs to CUB's own implementation. hipCUB is a layer over rocPRIM, and has none of it.
    advice: Use the Device and Block algorithms, and tune them through rocPRIM's configurations.
