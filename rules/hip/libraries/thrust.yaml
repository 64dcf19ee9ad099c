version: 1
library: Thrust

headers:
  thrust/addressof.h: thrust/addressof.h
  thrust/adjacent_difference.h: thrust/adjacent_difference.h
  thrust/advance.h: thrust/advance.h
  thrust/allocate_unique.h: thrust/allocate_unique.h
  thrust/binary_search.h: thrust/binary_search.h
  thrust/complex.h: thrust/complex.h
  thrust/copy.h: thrust/copy.h
  thrust/count.h: thrust/count.h
  thrust/device_allocator.h: thrust/device_allocator.h
  thrust/device_delete.h: thrust/device_delete.h
  thrust/device_free.h: thrust/device_free.h
  thrust/device_make_unique.h: thrust/device_make_unique.h
  thrust/device_malloc.h: thrust/device_malloc.h
  thrust/device_malloc_allocator.h: thrust/device_malloc_allocator.h
  thrust/device_new.h: thrust/device_new.h
  thrust/device_new_allocator.h: thrust/device_new_allocator.h
  thrust/device_ptr.h: thrust/device_ptr.h
  thrust/device_reference.h: thrust/device_reference.h
  thrust/device_vector.h: thrust/device_vector.h
  thrust/distance.h: thrust/distance.h
  thrust/equal.h: thrust/equal.h
  thrust/execution_policy.h: thrust/execution_policy.h
  thrust/extrema.h: thrust/extrema.h
  thrust/fill.h: thrust/fill.h
  thrust/find.h: thrust/find.h
  thrust/for_each.h: thrust/for_each.h
  thrust/functional.h: thrust/functional.h
  thrust/gather.h: thrust/gather.h
  thrust/generate.h: thrust/generate.h
  thrust/host_vector.h: thrust/host_vector.h
  thrust/inner_product.h: thrust/inner_product.h
  thrust/iterator/constant_iterator.h: thrust/iterator/constant_iterator.h
  thrust/iterator/counting_iterator.h: thrust/iterator/counting_iterator.h
  thrust/iterator/discard_iterator.h: thrust/iterator/discard_iterator.h
  thrust/iterator/iterator_adaptor.h: thrust/iterator/iterator_adaptor.h
  thrust/iterator/iterator_categories.h: thrust/iterator/iterator_categories.h
  thrust/iterator/iterator_facade.h: thrust/iterator/iterator_facade.h
  thrust/iterator/iterator_traits.h: thrust/iterator/iterator_traits.h
  thrust/iterator/permutation_iterator.h: thrust/iterator/permutation_iterator.h
  thrust/iterator/retag.h: thrust/iterator/retag.h
  thrust/iterator/reverse_iterator.h: thrust/iterator/reverse_iterator.h
  thrust/iterator/transform_input_output_iterator.h: thrust/iterator/transform_input_output_iterator.h
  thrust/iterator/transform_iterator.h: thrust/iterator/transform_iterator.h
  thrust/iterator/transform_output_iterator.h: thrust/iterator/transform_output_iterator.h
  thrust/iterator/zip_iterator.h: thrust/iterator/zip_iterator.h
  thrust/limits.h: thrust/limits.h
  thrust/logical.h: thrust/logical.h
  thrust/memory.h: thrust/memory.h
  thrust/merge.h: thrust/merge.h
  thrust/mismatch.h: thrust/mismatch.h
  thrust/optional.h: thrust/optional.h
  thrust/pair.h: thrust/pair.h
  thrust/partition.h: thrust/partition.h
  thrust/per_device_resource.h: thrust/per_device_resource.h
  thrust/random.h: thrust/random.h
  thrust/random/discard_block_engine.h: thrust/random/discard_block_engine.h
  thrust/random/linear_congruential_engine.h: thrust/random/linear_congruential_engine.h
  thrust/random/linear_feedback_shift_engine.h: thrust/random/linear_feedback_shift_engine.h
  thrust/random/normal_distribution.h: thrust/random/normal_distribution.h
  thrust/random/subtract_with_carry_engine.h: thrust/random/subtract_with_carry_engine.h
  thrust/random/uniform_int_distribution.h: thrust/random/uniform_int_distribution.h
  thrust/random/uniform_real_distribution.h: thrust/random/uniform_real_distribution.h
  thrust/random/xor_combine_engine.h: thrust/random/xor_combine_engine.h
  thrust/reduce.h: thrust/reduce.h
  thrust/remove.h: thrust/remove.h
  thrust/replace.h: thrust/replace.h
  thrust/reverse.h: thrust/reverse.h
  thrust/scan.h: thrust/scan.h
  thrust/scatter.h: thrust/scatter.h
  thrust/sequence.h: thrust/sequence.h
  thrust/set_operations.h: thrust/set_operations.h
  thrust/shuffle.h: thrust/shuffle.h
  thrust/sort.h: thrust/sort.h
  thrust/swap.h: thrust/swap.h
  thrust/system/cuda/config.h: thrust/system/hip/config.h
  thrust/system/cuda/detail/execution_policy.h: thrust/system/hip/execution_policy.h
  thrust/system/cuda/detail/par.h: thrust/system/hip/execution_policy.h
  thrust/system/cuda/error.h: thrust/system/hip/error.h
  thrust/system/cuda/execution_policy.h: thrust/system/hip/execution_policy.h
  thrust/system/cuda/future.h: thrust/system/hip/future.h
  thrust/system/cuda/memory.h: thrust/system/hip/memory.h
  thrust/system/cuda/memory_resource.h: thrust/system/hip/memory_resource.h
  thrust/system/cuda/pointer.h: thrust/system/hip/pointer.h
  thrust/system/cuda/vector.h: thrust/system/hip/vector.h
  thrust/system_error.h: thrust/system_error.h
  thrust/tabulate.h: thrust/tabulate.h
  thrust/transform.h: thrust/transform.h
  thrust/transform_reduce.h: thrust/transform_reduce.h
  thrust/transform_scan.h: thrust/transform_scan.h
  thrust/tuple.h: thrust/tuple.h
  thrust/uninitialized_copy.h: thrust/uninitialized_copy.h
  thrust/uninitialized_fill.h: thrust/uninitialized_fill.h
  thrust/unique.h: thrust/unique.h
  thrust/universal_allocator.h: thrust/universal_allocator.h
  thrust/universal_ptr.h: thrust/universal_ptr.h
  thrust/universal_vector.h: thrust/universal_vector.h
  thrust/version.h: thrust/version.h
  thrust/zip_function.h: thrust/zip_function.h

rename:
  THRUST_DEVICE_SYSTEM_CUDA: THRUST_DEVICE_SYSTEM_HIP
  # As they are spelled after `using namespace thrust`.
  cuda::par: ::thrust::hip::par
  cuda::par_nosync: ::thrust::hip::par_nosync
  thrust::cuda_category: hip_category
  thrust::system::cuda_category: hip_category

namespaces:
  thrust::cuda: hip
  thrust::cuda_cub: hip_rocprim
  thrust::system::cuda: hip

# rocThrust keeps Thrust's headers and names.
same: [
  thrust::addressof, thrust::bidirectional_device_iterator_tag,
  thrust::bidirectional_host_iterator_tag, thrust::binary_function, thrust::bit_and, thrust::bit_or,
  thrust::bit_xor, thrust::complex, thrust::constant_iterator, thrust::copy, thrust::copy_n,
  thrust::counting_iterator, thrust::default_random_engine, thrust::device,
  thrust::device_allocator, thrust::device_execution_policy, thrust::device_malloc,
  thrust::device_malloc_allocator, thrust::device_memory_resource, thrust::device_new_allocator,
  thrust::device_ptr, thrust::device_ptr_memory_resource, thrust::device_reference,
  thrust::device_vector, thrust::discard_block_engine, thrust::discard_iterator, thrust::divides,
  thrust::equal_to, thrust::error_category, thrust::error_code, thrust::error_condition,
  thrust::forward_device_iterator_tag, thrust::forward_host_iterator_tag, thrust::generic_category,
  thrust::get, thrust::get_temporary_buffer, thrust::greater, thrust::greater_equal, thrust::host,
  thrust::host_execution_policy, thrust::host_memory_resource, thrust::host_vector,
  thrust::identity, thrust::input_device_iterator_tag, thrust::input_host_iterator_tag,
  thrust::is_error_code_enum, thrust::is_error_condition_enum, thrust::iterator_adaptor,
  thrust::iterator_core_access, thrust::iterator_difference, thrust::iterator_difference_t,
  thrust::iterator_facade, thrust::iterator_pointer, thrust::iterator_pointer_t,
  thrust::iterator_reference, thrust::iterator_reference_t, thrust::iterator_system,
  thrust::iterator_system_t, thrust::iterator_traits, thrust::iterator_traversal,
  thrust::iterator_value, thrust::iterator_value_t, thrust::less, thrust::less_equal,
  thrust::linear_congruential_engine, thrust::linear_feedback_shift_engine, thrust::logical_and,
  thrust::logical_not, thrust::logical_or, thrust::make_constant_iterator,
  thrust::make_counting_iterator, thrust::make_discard_iterator, thrust::make_error_code,
  thrust::make_error_condition, thrust::make_pair, thrust::make_permutation_iterator,
  thrust::make_reverse_iterator, thrust::make_transform_input_output_iterator,
  thrust::make_transform_iterator, thrust::make_transform_output_iterator, thrust::make_tuple,
  thrust::make_zip_function, thrust::make_zip_iterator, thrust::maximum, thrust::minimum,
  thrust::minstd_rand, thrust::minstd_rand0, thrust::minus, thrust::modulus, thrust::multiplies,
  thrust::negate, thrust::normal_distribution, thrust::not_equal_to,
  thrust::output_device_iterator_tag, thrust::output_host_iterator_tag, thrust::pair,
  thrust::permutation_iterator, thrust::plus, thrust::project1st, thrust::project2nd,
  thrust::random_access_device_iterator_tag, thrust::random_access_host_iterator_tag,
  thrust::ranlux24, thrust::ranlux24_base, thrust::ranlux48, thrust::ranlux48_base,
  thrust::raw_pointer_cast, thrust::raw_reference_cast, thrust::return_temporary_buffer,
  thrust::reverse_iterator, thrust::seq, thrust::square, thrust::subtract_with_carry_engine,
  thrust::swap, thrust::system_category, thrust::system_error, thrust::taus88, thrust::tie,
  thrust::transform_input_output_iterator, thrust::transform_iterator,
  thrust::transform_output_iterator, thrust::tuple, thrust::tuple_element, thrust::tuple_size,
  thrust::unary_function, thrust::uniform_int_distribution, thrust::uniform_real_distribution,
  thrust::universal_allocator, thrust::universal_host_pinned_memory_resource,
  thrust::universal_memory_resource, thrust::universal_ptr, thrust::universal_vector,
  thrust::xor_combine_engine, thrust::zip_function, thrust::zip_iterator]

# NVIDIA's headers include one another in ways that rocThrust's do not, and programs count on it.
groups:
  - {include: thrust/count.h, same: [thrust::count, thrust::count_if]}
  - {include: thrust/extrema.h, same: [thrust::max_element, thrust::min_element, thrust::minmax_element]}
  - {include: thrust/fill.h, same: [thrust::fill, thrust::fill_n]}
  - {include: thrust/gather.h, same: [thrust::gather]}
  - {include: thrust/reduce.h, same: [thrust::reduce, thrust::reduce_by_key]}
  - {include: thrust/scan.h, same: [thrust::exclusive_scan, thrust::inclusive_scan]}
  - {include: thrust/scatter.h, same: [thrust::scatter]}
  - {include: thrust/sequence.h, same: [thrust::sequence]}
  - {include: thrust/sort.h, same: [thrust::sort, thrust::sort_by_key, thrust::stable_sort, thrust::stable_sort_by_key]}
  - {include: thrust/transform_reduce.h, same: [thrust::transform_reduce]}
  - {include: thrust/unique.h, same: [thrust::unique]}

unsupported:
  - headers: [thrust/system/cuda/detail/*, thrust/system/cuda/experimental/*]
    why: This header is internal to Thrust's CUDA back end, or was removed from it.
    advice: Include thrust/execution_policy.h. For pinned vectors, write an allocator over hipHostMalloc.
  - headers: [
      thrust/iterator/offset_iterator.h, thrust/iterator/shuffle_iterator.h,
      thrust/iterator/strided_iterator.h, thrust/type_traits/unwrap_contiguous_iterator.h]
    names: [
      thrust::iterator_traversal_t, thrust::make_shuffle_iterator, thrust::make_strided_iterator,
      thrust::offset_iterator, thrust::reduce_into, thrust::shuffle_iterator,
      thrust::strided_iterator, thrust::transform_n,
      thrust::universal_host_pinned_allocator]
    why: rocThrust in ROCm 7.2 does not have it.
    advice: Build it from transform, counting and permutation iterators, or use a newer ROCm.
