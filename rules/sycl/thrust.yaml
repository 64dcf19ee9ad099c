version: 1
library: Thrust

headers:
  thrust/complex.h: porter_support/dpl_complex.h
  thrust/random.h: porter_support/dpl_random.h
  thrust/random/*: porter_support/dpl_random.h
  thrust/*: porter_support/dpl.h

namespaces:
  thrust: porter_dpl

language:
  library_folders: [thrust/, cub/]
  # The algorithms of these headers submit work, which a kernel cannot.
  host_headers: [porter_support/dpl.h, porter_support/cub_device.h,
                 porter_support/cub_select.h, porter_support/cub_sort.h]

groups:
  - include: porter_support/dpl.h
    rename:
      thrust::host_vector: "::std::vector"
      thrust::tuple: "::std::tuple"
      thrust::make_tuple: "::std::make_tuple"
      thrust::tie: "::std::tie"
      thrust::get: "::std::get"
      thrust::tuple_size: "::std::tuple_size"
      thrust::tuple_element: "::std::tuple_element"
      thrust::pair: "::std::pair"
      thrust::make_pair: "::std::make_pair"
      thrust::swap: "::std::swap"
      thrust::distance: "::std::distance"
      thrust::advance: "::std::advance"
      thrust::plus: "::std::plus"
      thrust::minus: "::std::minus"
      thrust::multiplies: "::std::multiplies"
      thrust::divides: "::std::divides"
      thrust::modulus: "::std::modulus"
      thrust::negate: "::std::negate"
      thrust::equal_to: "::std::equal_to"
      thrust::not_equal_to: "::std::not_equal_to"
      thrust::less: "::std::less"
      thrust::less_equal: "::std::less_equal"
      thrust::greater: "::std::greater"
      thrust::greater_equal: "::std::greater_equal"
      thrust::logical_and: "::std::logical_and"
      thrust::logical_or: "::std::logical_or"
      thrust::logical_not: "::std::logical_not"
      thrust::bit_and: "::std::bit_and"
      thrust::bit_or: "::std::bit_or"
      thrust::bit_xor: "::std::bit_xor"
      thrust::iterator_traits: "::std::iterator_traits"
      thrust::min: "::std::min"
      thrust::max: "::std::max"
    same:
      [thrust::device_vector, thrust::device_ptr, thrust::device_reference,
       thrust::device_pointer_cast, thrust::raw_pointer_cast, thrust::counting_iterator,
       thrust::transform_iterator, thrust::permutation_iterator, thrust::make_counting_iterator,
       thrust::make_constant_iterator, thrust::make_discard_iterator,
       thrust::make_permutation_iterator, thrust::make_transform_iterator,
       thrust::make_zip_iterator, thrust::device, thrust::host, thrust::cuda, thrust::cuda::par,
       thrust::cuda::par_nosync, thrust::maximum, thrust::minimum, thrust::identity,
       thrust::square, thrust::unary_function, thrust::binary_function, thrust::project1st,
       thrust::project2nd, thrust::zip_iterator, thrust::constant_iterator, thrust::discard_iterator,
       thrust::iterator_difference, thrust::iterator_value,
       thrust::reverse_iterator, thrust::make_reverse_iterator, thrust::raw_reference_cast,
       thrust::device_malloc, thrust::device_free]
  - include: porter_support/dpl_random.h
    same:
      [thrust::random, thrust::default_random_engine, thrust::minstd_rand, thrust::minstd_rand0,
       thrust::uniform_int_distribution, thrust::uniform_real_distribution, thrust::normal_distribution,
       thrust::random::default_random_engine, thrust::random::minstd_rand, thrust::random::minstd_rand0,
       thrust::random::uniform_int_distribution, thrust::random::uniform_real_distribution,
       thrust::random::normal_distribution]
  - include: porter_support/dpl_complex.h
    same:
      [thrust::complex, thrust::abs, thrust::arg, thrust::conj, thrust::norm, thrust::polar, thrust::exp,
       thrust::log, thrust::log10, thrust::sqrt, thrust::pow, thrust::sin, thrust::cos, thrust::tan,
       thrust::sinh, thrust::cosh, thrust::tanh]
  - include: porter_support/dpl.h
    why: The port shuffles by another method, so a seed gives another order than Thrust's.
    finding: random-stream
    same: [thrust::shuffle]
  - include: porter_support/dpl.h
    why: The port calls oneDPL, through a header that tells from the iterators where to run.
    advice: Have oneDPL's headers on the include path, as oneAPI's compiler does.
    severity: note
    same:
      [thrust::adjacent_difference, thrust::all_of, thrust::any_of, thrust::copy, thrust::copy_if,
       thrust::copy_n, thrust::count, thrust::count_if, thrust::equal, thrust::exclusive_scan,
       thrust::exclusive_scan_by_key, thrust::fill, thrust::fill_n, thrust::find, thrust::find_if,
       thrust::find_if_not, thrust::for_each, thrust::for_each_n, thrust::gather,
       thrust::generate, thrust::inclusive_scan, thrust::inclusive_scan_by_key,
       thrust::inner_product, thrust::is_sorted, thrust::max_element, thrust::merge,
       thrust::min_element, thrust::minmax_element, thrust::mismatch, thrust::none_of,
       thrust::partition, thrust::reduce, thrust::reduce_by_key, thrust::remove,
       thrust::remove_copy, thrust::remove_copy_if, thrust::remove_if, thrust::replace,
       thrust::replace_if, thrust::reverse, thrust::reverse_copy, thrust::scatter,
       thrust::sequence, thrust::set_difference, thrust::set_intersection, thrust::set_union,
       thrust::sort, thrust::sort_by_key, thrust::stable_partition, thrust::stable_sort,
       thrust::stable_sort_by_key, thrust::swap_ranges, thrust::tabulate, thrust::transform,
       thrust::transform_reduce, thrust::unique, thrust::unique_copy, thrust::binary_search,
       thrust::equal_range, thrust::lower_bound, thrust::upper_bound, thrust::gather_if,
       thrust::scatter_if, thrust::transform_if, thrust::transform_inclusive_scan,
       thrust::transform_exclusive_scan, thrust::unique_by_key, thrust::unique_by_key_copy,
       thrust::partition_copy, thrust::stable_partition_copy, thrust::is_partitioned,
       thrust::is_sorted_until, thrust::replace_copy, thrust::set_symmetric_difference]

unsupported:
  # The names are for programs that open the namespace.
  - patterns: ['thrust::\w+', 'thrust::(cuda|random)::\w+']
    names:
      [thrust::seq, thrust::universal_vector, thrust::placeholders, thrust::merge_by_key,
       thrust::shuffle_copy, thrust::ranlux24, thrust::ranlux48, thrust::taus88]
    why: This part of Thrust is not ported.
    advice: Use oneDPL, with a policy from oneapi::dpl::execution::make_device_policy(porter::queue()).
