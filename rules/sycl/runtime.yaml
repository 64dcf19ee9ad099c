version: 1
library: CUDA runtime
headers: {cuda_runtime.h: sycl/sycl.hpp, cuda.h: sycl/sycl.hpp}
groups:
  - include: porter_support/launch.h
    rename:
      dim3: porter::dim3
      cudaError_t: porter::error
      cudaSuccess: porter::success
      cudaGetLastError: porter::last_error
      cudaDeviceSynchronize: porter::synchronize
      cudaMalloc: porter::malloc_shared
      cudaMallocManaged: porter::malloc_shared
      cudaFree: porter::free
      cudaMemcpy: porter::memcpy
      cudaMemset: porter::memset
      cudaMemcpyHostToDevice: porter::host_to_device
      cudaMemcpyDeviceToHost: porter::device_to_host
