# The driver API, apart from modules and the launches of their kernels.
version: 1
library: CUDA driver

groups:
  - include: porter_support/driver.h
    rename:
      CUresult: porter::driver::result
      CUDA_SUCCESS: porter::driver::success
      CUDA_ERROR_INVALID_CONTEXT: porter::driver::invalid_context
      CUDA_ERROR_INVALID_DEVICE: porter::driver::invalid_device
      CUDA_ERROR_INVALID_HANDLE: porter::driver::invalid_handle
      CUDA_ERROR_INVALID_VALUE: porter::driver::invalid_value
      CUDA_ERROR_NOT_READY: porter::driver::not_ready
      CUDA_ERROR_NOT_SUPPORTED: porter::driver::not_supported
      CUDA_ERROR_NO_DEVICE: porter::driver::no_device
      CUDA_ERROR_OUT_OF_MEMORY: porter::driver::out_of_memory
      CUDA_ERROR_UNKNOWN: porter::driver::unknown_error
      cuGetErrorName: porter::driver::error_name
      cuGetErrorString: porter::driver::error_string
      cuInit: porter::driver::start
      cuDriverGetVersion: porter::driver::version

      CUdevice: porter::driver::device
      CUdevice_attribute: porter::device_attribute
      cuDeviceGet: porter::driver::find_device
      cuDeviceGetAttribute: porter::driver::read_attribute
      cuDeviceGetCount: porter::driver::device_count
      cuDeviceGetName: porter::driver::device_name
      cuDeviceTotalMem: porter::driver::device_memory
      CU_DEVICE_ATTRIBUTE_CLOCK_RATE: porter::attribute::clock_rate
      CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: porter::attribute::major_version
      CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: porter::attribute::minor_version
      CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK: porter::attribute::usual_local_memory
      CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK: porter::attribute::max_work_group_size
      CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT: porter::attribute::compute_units
      CU_DEVICE_ATTRIBUTE_WARP_SIZE: porter::attribute::sub_group_size

      CUcontext: porter::driver::context
      CUctxCreateParams: porter::driver::context_parameters
      cuCtxCreate: porter::driver::create_context
      cuCtxGetCurrent: porter::driver::current_context
      cuCtxGetDevice: porter::driver::context_device
      cuCtxPopCurrent: porter::driver::pop_context
      cuCtxPushCurrent: porter::driver::push_context
      cuCtxSetCurrent: porter::driver::set_context
      cuCtxSynchronize: porter::driver::synchronize
      cuDevicePrimaryCtxRetain: porter::driver::primary_context
      cuDevicePrimaryCtxRelease: porter::driver::ignore_hint
      CU_CTX_MAP_HOST: porter::no_hint
      CU_CTX_SCHED_AUTO: porter::no_hint
      CU_CTX_SCHED_BLOCKING_SYNC: porter::no_hint
      CU_CTX_SCHED_SPIN: porter::no_hint
      CU_CTX_SCHED_YIELD: porter::no_hint
      CU_FUNC_CACHE_PREFER_EQUAL: porter::no_hint
      CU_FUNC_CACHE_PREFER_L1: porter::no_hint
      CU_FUNC_CACHE_PREFER_NONE: porter::no_hint
      CU_FUNC_CACHE_PREFER_SHARED: porter::no_hint
      CU_LIMIT_MALLOC_HEAP_SIZE: porter::no_hint
      CU_LIMIT_PRINTF_FIFO_SIZE: porter::no_hint
      CU_LIMIT_STACK_SIZE: porter::no_hint

      CUdeviceptr: porter::driver::address
      CU_MEM_ATTACH_GLOBAL: porter::no_flags
      cuMemAlloc: porter::driver::malloc_device
      cuMemAllocHost: porter::driver::malloc_host
      cuMemAllocManaged: porter::driver::malloc_shared
      cuMemFree: porter::driver::free_device
      cuMemFreeHost: porter::driver::free_host
      cuMemGetInfo: porter::driver::memory_info
      cuMemHostAlloc: porter::driver::malloc_host
      cuMemcpy: porter::driver::copy
      cuMemcpyAsync: porter::driver::copy_async
      cuMemcpyDtoD: porter::driver::copy
      cuMemcpyDtoDAsync: porter::driver::copy_async
      cuMemcpyDtoH: porter::driver::copy_to_host
      cuMemcpyDtoHAsync: porter::driver::copy_to_host_async
      cuMemcpyHtoD: porter::driver::copy_to_device
      cuMemcpyHtoDAsync: porter::driver::copy_to_device_async
      cuMemcpyPeer: porter::driver::copy_between
      cuMemsetD8: porter::driver::fill_8
      cuMemsetD16: porter::driver::fill_16
      cuMemsetD32: porter::driver::fill_32
      cuMemsetD8Async: porter::driver::fill_8_async
      cuMemsetD16Async: porter::driver::fill_16_async
      cuMemsetD32Async: porter::driver::fill_32_async
      cuMemsetD2D8: porter::driver::fill_rows_8
      cuMemsetD2D16: porter::driver::fill_rows_16
      cuMemsetD2D32: porter::driver::fill_rows_32

      CUstream: porter::stream
      CU_STREAM_DEFAULT: porter::stream_blocking
      CU_STREAM_NON_BLOCKING: porter::stream_non_blocking
      cuStreamCreate: porter::driver::create_stream
      cuStreamDestroy: porter::driver::destroy_stream
      cuStreamQuery: porter::driver::query_stream
      cuStreamSynchronize: porter::driver::wait
      cuStreamWaitEvent: porter::driver::order_after_event
      CUevent: porter::event
      CU_EVENT_BLOCKING_SYNC: porter::event_blocking_sync
      CU_EVENT_DEFAULT: porter::event_default
      CU_EVENT_DISABLE_TIMING: porter::event_untimed
      cuEventCreate: porter::driver::create_event
      cuEventDestroy: porter::driver::destroy_event
      cuEventElapsedTime: porter::driver::elapsed_milliseconds
      cuCtxDestroy: porter::driver::destroy_context
      cuEventQuery: porter::driver::query_event
      cuEventRecord: porter::driver::record_event
      cuEventSynchronize: porter::driver::wait_for_event

  - include: porter_support/driver.h
    finding: sycl-hint
    rename:
      cuCtxSetCacheConfig: porter::driver::ignore_hint
      cuCtxSetLimit: porter::driver::ignore_hint

members:
  - of: [CUctxCreateParams]
    names: [cigParams, execAffinityParams, numExecAffinityParams]
    finding: unsupported
    why: A context cannot be given a part of a device.
    advice: Partition the device with create_sub_devices.
