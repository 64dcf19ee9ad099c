# The SYCL that the passes in porter/rewrite/sycl write. Each form is its text, then the headers that
# it needs.
version: 1
library: CUDA language

language:
  item_form: ['porter::this_item()', porter_support/item.h]
  whole_index_form: ['porter::to_dim3($item.$query())', porter_support/dim3.h]
  # A built-in variable, the query for one of its dimensions, and that for all three.
  index_queries:
    - threadIdx get_local_id get_local_id
    - blockIdx get_group get_group().get_group_id
    - blockDim get_local_range get_local_range
    - gridDim get_group_range get_group_range
  index_idioms:
    - blockIdx * blockDim + threadIdx -> get_global_id
    - blockDim * blockIdx + threadIdx -> get_global_id
    - threadIdx + blockIdx * blockDim -> get_global_id
    - threadIdx + blockDim * blockIdx -> get_global_id
    - gridDim * blockDim -> get_global_range
    - blockDim * gridDim -> get_global_range

  queue_form: ['porter::queue($stream)', porter_support/launch.h]
  range_form: ['porter::nd_range($groups, $size)', porter_support/launch.h]
  kernel_head_form: ['[$captures](sycl::nd_item<3>)']
  warp_attribute_form: ['[[sycl::reqd_sub_group_size(32)]]', porter_support/sub_groups.h]
  parallel_for_form: ['$target.parallel_for(']
  submit_form: ['$queue.submit([&](porter::handler &$handler) {']
  accessor_form: ['porter::dynamic_local_accessor $name($bytes, $handler);', porter_support/local_memory.h]
  publish_form: ['$name.publish();']
  argument_form: ['porter::argument<$kernel, $position>($value)', porter_support/launch.h]
  launcher_form: ['porter::launcher$size($call, $configuration)', porter_support/launcher.h]
  chosen_launcher_form:
    - 'porter::one_of<decltype(+$pointer), $kernels>::template launcher<$size>($pointer, $configuration)'
    - porter_support/launcher.h
  registered_kernel_form: ['(porter::launchable<$kernel$size>())', porter_support/launchable.h]
  registered_launcher_form: ['porter::launcher_of($pointer, $configuration)', porter_support/launchable.h]
  launch_with_array_form: ['porter::launch_kernel<$kernel$size>', porter_support/launcher.h]
  cooperative_launch_form: ['porter::launch_cooperative<$kernel$size>', porter_support/cooperative.h]
  held_kernel_form: ['(porter::node_kernel<$kernel$size>())', porter_support/graph_nodes.h]
  launch_with_configuration_form: ['porter::launch_as$size($call, $configuration', porter_support/launch_config.h]
  function_argument_form: ['[](auto &&...$pack) -> decltype(auto) { return $function(decltype($pack)($pack)...); }']
  own_branch_macro: PORTER_OWN_BRANCHES

  # `$value` stands for text that stays where it is.
  indirect_form: ['porter::indirect($value)', porter_support/dispatch.h]
  device_function_form: ['PORTER_DEVICE_FUNCTION($name)', porter_support/dispatch.h]
  either_function_form: ['PORTER_FUNCTION($name)', porter_support/dispatch.h]
  known_functions_form: ['PORTER_KNOWN_FUNCTIONS($names);', porter_support/dispatch.h]
  virtual_form: ['PORTER_VIRTUAL($object, $call)', porter_support/virtuals.h]
  root_class_form: ['PORTER_ROOT_CLASS($name)', porter_support/virtuals.h]
  derived_class_form: ['PORTER_DERIVED_CLASS($name)', porter_support/virtuals.h]
  known_classes_form: ['PORTER_KNOWN_CLASSES($names);', porter_support/virtuals.h]
  new_form: ['new (porter::heap)', porter_support/heap.h]
  delete_form: ['porter::heap_delete($value)', porter_support/heap.h]
  delete_array_form: ['porter::heap_delete_array($value)', porter_support/heap.h]

  local_form: ['porter::local_memory<$arguments>($tag)', porter_support/local_memory.h]
  dynamic_local_form: ['porter::dynamic_local_memory<$type>()', porter_support/local_memory.h]
  alignment_form: ['porter::alignment<$value>()']
  global_form: ['porter::device_global<$type>', porter_support/globals.h]
  initializer_form: ['porter::initializer']
  managed_form: ['porter::managed<$address>']
  external_form: [SYCL_EXTERNAL]
  private_form: ['__attribute__((internal_linkage))']
  file_tag_form: ['__attribute__((abi_tag("$tag")))']
  any_form: ['porter::any($value)', porter_support/live.h]
  if_live_form: ['porter::if_live($live, [&] { return $value; })', porter_support/live.h]
  live_target_form: ['porter::only_if($live, $value)', porter_support/live.h]
  live_parameter_form: ['porter::caller $name', porter_support/live.h]
  live_argument_form: ['porter::caller{$live}', porter_support/live.h]
  live_received_form: ['$name.is_live']
  # A barrier that takes a vote, and the vote, in which a work-item that has left must not count.
  live_votes:
    - __syncthreads_count $live && ($value)
    - __syncthreads_or $live && ($value)
    - __syncthreads_and !$live || ($value)

  math_form: ['sycl::$name', sycl/sycl.hpp]
  printf_form: ['porter::kernel::printf', porter_support/print.h]
  # `$kind` is the last word of the support function's name. CUDA aligns each allocation to 256 bytes.
  allocation_form: ['sycl::aligned_alloc_$kind<$type>(256, $count, porter::default_queue())']
  untyped_allocation_form: ['($type *)sycl::aligned_alloc_$kind(256, $bytes, porter::default_queue())']
