version: 1
library: CUDA runtime
reserved: ['cuda[A-Z]\w*', 'CUDART_\w+', 'CUDA_[RC]_\d\w+', 'make_cuda\w+']

headers:
  builtin_types.h: sycl/sycl.hpp
  channel_descriptor.h: sycl/sycl.hpp
  cuda.h: sycl/sycl.hpp
  cuda_device_runtime_api.h: sycl/sycl.hpp
  cuda_profiler_api.h: sycl/sycl.hpp
  cuda_runtime.h: sycl/sycl.hpp
  cuda_runtime_api.h: sycl/sycl.hpp
  cuda_surface_types.h: sycl/sycl.hpp
  cuda_texture_types.h: sycl/sycl.hpp
  device_launch_parameters.h: sycl/sycl.hpp
  device_types.h: sycl/sycl.hpp
  driver_functions.h: sycl/sycl.hpp
  driver_types.h: sycl/sycl.hpp
  host_config.h: sycl/sycl.hpp
  host_defines.h: sycl/sycl.hpp
  surface_functions.h: sycl/sycl.hpp
  surface_indirect_functions.h: sycl/sycl.hpp
  surface_types.h: sycl/sycl.hpp
  texture_fetch_functions.h: sycl/sycl.hpp
  texture_indirect_functions.h: sycl/sycl.hpp
  texture_types.h: sycl/sycl.hpp

# The pass for launches rewrites these.
same: [cudaLaunchKernel, cudaLaunchKernelEx, cudaLaunchCooperativeKernel]

language:
  allocations: [cudaMalloc, cudaMallocHost, cudaMallocManaged]
  # These free what the program has allocated, so the support header must see each allocation.
  freeing_calls: [cudaDeviceReset, cudaThreadExit, cuCtxDestroy]
  # The first is a blocker in a unit that also has the second.
  clashing_calls: [cudaHostGetDevicePointer cudaHostRegister]
  # What starts and ends a capture, and the patterns of the calls whose ports wait for their stream.
  capture_calls: [cudaStreamBeginCapture cudaStreamEndCapture]
  waiting_calls: ['cusparseSp(MV|MM|SV_solve)', 'cusolverDn(?!Set)[SDCZX][a-z]+', 'cub::Device\w+::\w+']
  error_queries: [cudaGetLastError, cudaPeekAtLastError]
  rewritten: [cudaLaunchKernel -> porter::launch_kernel, cudaLaunchKernelEx -> porter::launch_as,
              cudaLaunchCooperativeKernel -> porter::launch_cooperative,
              CUDART_CB -> nothing, CUDARTAPI -> nothing]
  launch_calls: [cudaLaunchKernel]
  cooperative_launch_calls: [cudaLaunchCooperativeKernel]
  configured_launch_calls: [cudaLaunchKernelEx]
  # Structures whose first field, named here, holds the address of a kernel.
  kernel_holders: [cudaKernelNodeParams func]
  symbol_calls: [cudaMemcpyToSymbol, cudaMemcpyToSymbolAsync, cudaMemcpyFromSymbol,
                 cudaMemcpyFromSymbolAsync, cudaGetSymbolAddress, cudaGetSymbolSize]
  dropped_specifiers: [CUDART_CB, CUDARTAPI]

groups:
  - include: porter_support/dim3.h
    rename: {dim3: porter::dim3}

  - include: porter_support/errors.h
    why: A failed assert in a SYCL kernel ends the program, so no call returns this error.
    advice: If the program expects to go on, have the kernel set a flag in memory instead.
    finding: differs
    rename: {cudaErrorAssert: porter::assertion_failed}

  - include: porter_support/errors.h
    same: [CUDART_CB, CUDARTAPI]
    rename:
      cudaError: porter::error
      cudaError_t: porter::error
      cudaGetErrorName: porter::error_name
      cudaGetErrorString: porter::error_string
      cudaGetLastError: porter::take_last_error
      cudaPeekAtLastError: porter::peek_last_error
      cudaSuccess: porter::success
      cudaErrorApiFailureBase: porter::first_driver_error
      cudaErrorCudartUnloading: porter::unloading
      cudaErrorDeviceUninitialized: porter::invalid_context
      cudaErrorDevicesUnavailable: porter::devices_unavailable
      cudaErrorExternalDevice: porter::external_device
      cudaErrorGraphExecUpdateFailure: porter::graph_update_failed
      cudaErrorIllegalAddress: porter::illegal_address
      cudaErrorIllegalInstruction: porter::illegal_instruction
      cudaErrorIllegalState: porter::illegal_state
      cudaErrorInitializationError: porter::initialization_failed
      cudaErrorInsufficientDriver: porter::insufficient_driver
      cudaErrorInvalidChannelDescriptor: porter::invalid_channels
      cudaErrorInvalidConfiguration: porter::invalid_configuration
      cudaErrorInvalidDevice: porter::invalid_device
      cudaErrorInvalidDeviceFunction: porter::invalid_kernel
      cudaErrorInvalidDevicePointer: porter::invalid_device_pointer
      cudaErrorInvalidFilterSetting: porter::invalid_filter
      cudaErrorInvalidHostPointer: porter::invalid_host_pointer
      cudaErrorInvalidMemcpyDirection: porter::invalid_copy_direction
      cudaErrorInvalidPitchValue: porter::invalid_pitch
      cudaErrorInvalidResourceHandle: porter::invalid_handle
      cudaErrorInvalidSymbol: porter::invalid_symbol
      cudaErrorInvalidTexture: porter::invalid_texture
      cudaErrorInvalidValue: porter::invalid_value
      cudaErrorLaunchFailure: porter::launch_failure
      cudaErrorLaunchOutOfResources: porter::out_of_resources
      cudaErrorLaunchTimeout: porter::launch_timeout
      cudaErrorMemoryAllocation: porter::out_of_memory
      cudaErrorMisalignedAddress: porter::misaligned_address
      cudaErrorNoDevice: porter::no_device
      cudaErrorNoKernelImageForDevice: porter::no_kernel_image
      cudaErrorNotPermitted: porter::not_permitted
      cudaErrorNotReady: porter::not_ready
      cudaErrorNotSupported: porter::not_supported
      cudaErrorPeerAccessAlreadyEnabled: porter::peer_access_already_enabled
      cudaErrorPeerAccessNotEnabled: porter::peer_access_not_enabled
      cudaErrorUnknown: porter::unknown_error
      cudaErrorUnsupportedLimit: porter::unsupported_limit

  - include: porter_support/queues.h
    rename:
      cudaDeviceGetStreamPriorityRange: porter::stream_priority_range
      cudaDeviceReset: porter::reset_device
      cudaDeviceSynchronize: porter::synchronize
      cudaHostFn_t: porter::host_function
      cudaLaunchHostFunc: porter::call_on_host
      cudaStreamAddCallback: porter::add_callback
      cudaStreamCallback_t: porter::stream_callback
      cudaStreamCreate: porter::create_stream
      cudaStreamCreateWithFlags: porter::create_stream
      cudaStreamCreateWithPriority: porter::create_stream
      cudaStreamDefault: porter::stream_blocking
      cudaStreamDestroy: porter::destroy_stream
      cudaStreamLegacy: porter::default_stream
      cudaStreamNonBlocking: porter::stream_non_blocking
      cudaStreamPerThread: PORTER_THREAD_STREAM
      cudaStreamQuery: porter::query_stream
      cudaStreamSynchronize: porter::wait
      cudaStream_t: porter::stream
      cudaThreadExit: porter::reset_device
      cudaThreadSynchronize: porter::synchronize

  - include: porter_support/events.h
    rename:
      cudaEventBlockingSync: porter::event_blocking_sync
      cudaEventCreate: porter::create_event
      cudaEventCreateWithFlags: porter::create_event
      cudaEventDefault: porter::event_default
      cudaEventDestroy: porter::destroy_event
      cudaEventDisableTiming: porter::event_untimed
      cudaEventElapsedTime: porter::elapsed_milliseconds
      cudaEventQuery: porter::query_event
      cudaEventRecord: porter::record_event
      cudaEventRecordDefault: porter::event_default
      cudaEventRecordWithFlags: porter::record_event
      cudaEventSynchronize: porter::wait_for_event
      cudaEventWaitDefault: porter::event_default
      cudaEvent_t: porter::event
      cudaStreamWaitEvent: porter::order_after_event

  - include: porter_support/graphs.h
    rename:
      cudaGraphDestroy: porter::destroy_graph
      cudaGraphExecDestroy: porter::destroy_graph
      cudaGraphExecUpdate: porter::update_graph
      cudaGraphExecUpdateError: porter::graph_not_updated
      cudaGraphExecUpdateResult: porter::update_result
      cudaGraphExecUpdateResultInfo: porter::update_report
      cudaGraphExecUpdateSuccess: porter::graph_updated
      cudaGraphExec_t: porter::executable_graph
      cudaGraphInstantiate: porter::finalize_graph
      cudaGraphInstantiateWithFlags: porter::finalize_graph
      cudaGraphLaunch: porter::launch_graph
      cudaGraphNode_t: porter::graph_node
      cudaGraph_t: porter::graph
      cudaStreamBeginCapture: porter::begin_capture
      cudaStreamCaptureMode: porter::capture_mode
      cudaStreamCaptureModeGlobal: porter::capture_global
      cudaStreamCaptureModeRelaxed: porter::capture_relaxed
      cudaStreamCaptureModeThreadLocal: porter::capture_thread_local
      cudaStreamCaptureStatus: porter::capture_status
      cudaStreamCaptureStatusActive: porter::capture_active
      cudaStreamCaptureStatusNone: porter::capture_none
      cudaStreamEndCapture: porter::end_capture
      cudaStreamIsCapturing: porter::is_capturing

  - include: porter_support/graph_nodes.h
    rename:
      cudaGraphAddChildGraphNode: porter::add_child_node
      cudaGraphAddDependencies: porter::add_dependencies
      cudaGraphAddEmptyNode: porter::add_empty_node
      cudaGraphAddHostNode: porter::add_node
      cudaGraphAddKernelNode: porter::add_node
      cudaGraphAddMemcpyNode: porter::add_node
      cudaGraphAddMemcpyNode1D: porter::add_copy_node
      cudaGraphAddMemsetNode: porter::add_node
      cudaGraphCreate: porter::create_graph
      cudaGraphExecHostNodeSetParams: porter::set_node
      cudaGraphExecKernelNodeSetParams: porter::set_node
      cudaGraphExecMemcpyNodeSetParams: porter::set_node
      cudaGraphExecMemsetNodeSetParams: porter::set_node
      cudaGraphHostNodeSetParams: porter::set_node
      cudaGraphKernelNodeSetParams: porter::set_node
      cudaGraphMemcpyNodeSetParams: porter::set_node
      cudaGraphMemsetNodeSetParams: porter::set_node
      cudaHostNodeParams: porter::host_node
      cudaKernelNodeParams: porter::kernel_node
      cudaMemsetParams: porter::fill_node

  - include: porter_support/pools.h
    rename:
      cudaDeviceGetDefaultMemPool: porter::default_pool
      cudaDeviceGetMemPool: porter::current_pool
      cudaDeviceSetMemPool: porter::select_pool
      cudaMallocFromPoolAsync: porter::malloc_device
      cudaMemAllocationTypePinned: porter::pinned_allocation
      cudaMemHandleTypeNone: porter::not_shared
      cudaMemPoolAttr: porter::pool_setting
      cudaMemPoolAttrReleaseThreshold: porter::release_threshold
      cudaMemPoolCreate: porter::create_pool
      cudaMemPoolDestroy: porter::destroy_pool
      cudaMemPoolGetAttribute: porter::get_pool_setting
      cudaMemPoolProps: porter::pool_properties
      cudaMemPoolReuseAllowInternalDependencies: porter::reuse_by_waiting
      cudaMemPoolReuseAllowOpportunistic: porter::reuse_when_free
      cudaMemPoolReuseFollowEventDependencies: porter::reuse_after_events
      cudaMemPoolSetAttribute: porter::set_pool_setting
      cudaMemPool_t: porter::pool

  - include: porter_support/memory.h
    rename:
      cudaCpuDeviceId: porter::host_device_number
      cudaFree: porter::wait_and_free
      cudaFreeAsync: porter::wait_and_free
      cudaFreeHost: porter::wait_and_free
      cudaHostAlloc: porter::malloc_host
      cudaHostAllocDefault: porter::no_flags
      cudaHostAllocMapped: porter::no_flags
      cudaHostAllocPortable: porter::no_flags
      cudaHostAllocWriteCombined: porter::no_flags
      cudaHostGetDevicePointer: porter::device_pointer_of
      cudaMalloc: porter::malloc_device
      cudaMallocAsync: porter::malloc_device
      cudaMallocHost: porter::malloc_host
      cudaMallocManaged: porter::malloc_shared
      cudaMemAttachGlobal: porter::no_flags
      cudaMemAttachHost: porter::no_flags
      cudaMemLocation: porter::location
      cudaMemLocationTypeDevice: porter::location_device
      cudaMemLocationTypeHost: porter::location_host
      cudaMemPrefetchAsync: porter::prefetch
      cudaMemcpy: porter::copy
      cudaMemcpyAsync: porter::copy_async
      cudaMemcpyDefault: porter::any_direction
      cudaMemcpyDeviceToDevice: porter::device_to_device
      cudaMemcpyDeviceToHost: porter::device_to_host
      cudaMemcpyHostToDevice: porter::host_to_device
      cudaMemcpyHostToHost: porter::host_to_host
      cudaMemcpyKind: porter::copy_kind
      cudaMemoryType: porter::memory_type
      cudaMemoryTypeDevice: porter::memory_device
      cudaMemoryTypeHost: porter::memory_host
      cudaMemoryTypeManaged: porter::memory_shared
      cudaMemoryTypeUnregistered: porter::memory_unregistered
      cudaMemset: porter::set_bytes
      cudaMemsetAsync: porter::set_bytes_async
      cudaPointerAttributes: porter::pointer_attributes
      cudaPointerGetAttributes: porter::describe_pointer

  # The attributes that are not hints, such as those for clusters, have no rule.
  - include: porter_support/launch_config.h
    rename:
      cudaLaunchAttribute: porter::launch_hint
      cudaLaunchAttributeValue: porter::launch_hint_value
      cudaLaunchConfig_t: porter::launch_config
      cudaStreamAttrValue: porter::launch_hint_value

  - include: porter_support/pitched.h
    rename:
      cudaExtent: porter::extent
      cudaMalloc3D: porter::malloc_3d
      cudaMallocPitch: porter::malloc_pitched
      cudaMemcpy2D: porter::copy_2d
      cudaMemcpy2DAsync: porter::copy_2d_async
      cudaMemcpy3DParms: porter::copy_3d_parameters
      cudaMemset2D: porter::set_2d
      cudaMemset2DAsync: porter::set_2d_async
      cudaMemset3D: porter::set_3d
      cudaMemset3DAsync: porter::set_3d_async
      cudaPitchedPtr: porter::pitched_pointer
      cudaPos: porter::position
      make_cudaExtent: porter::make_extent
      make_cudaPitchedPtr: porter::make_pitched_pointer
      make_cudaPos: porter::make_position

  - include: porter_support/texture_objects.h
    rename:
      cudaArray: porter_array
      cudaArray_const_t: porter_const_array_handle
      cudaArray_t: porter_array_handle

  - include: porter_support/globals.h
    rename:
      cudaGetSymbolSize: porter::size_of_global
      cudaMemcpyFromSymbol: porter::copy_from_global
      cudaMemcpyFromSymbolAsync: porter::copy_from_global_async
      cudaMemcpyToSymbol: porter::copy_to_global
      cudaMemcpyToSymbolAsync: porter::copy_to_global_async

calls:
  # Where no one reads the error code, SYCL's own call does, and throws if it fails.
  - match: cudaMemcpy($to, $from, $bytes, $kind)
    result: unused
    to: porter::queue().memcpy($to, $from, $bytes).wait()
    include: porter_support/queues.h
  - match: cudaMemset($to, $value, $bytes)
    result: unused
    to: porter::queue().memset($to, $value, $bytes).wait()
    include: porter_support/queues.h
  - match: cudaMemsetAsync($to, $value, $bytes, $stream)
    result: unused
    to: porter::queue($stream).memset($to, $value, $bytes)
    include: porter_support/queues.h
  - match: cudaStreamSynchronize($stream)
    result: unused
    to: porter::queue($stream).wait()
    include: porter_support/queues.h

  - match: cudaGetSymbolAddress($address, $symbol)
    to: porter::address_of_global<$symbol>($address)
    include: porter_support/globals.h
  - match: cudaMemcpyPeer($to, $to_device, $from, $from_device, $bytes)
    to: porter::copy($to, $from, $bytes)
    include: porter_support/memory.h
  - match: cudaMemcpyPeerAsync($to, $to_device, $from, $from_device, $bytes, $stream...)
    to: porter::copy_async($to, $from, $bytes, porter::device_to_device, $stream...)
    include: porter_support/memory.h
