# HIP has CUDA's execution spaces, and clang checks them where nvcc does not.
version: 1
library: CUDA language

repairs:
  # template int cube<int>(int);    ->    template __host__ __device__ int cube<int>(int);
  - name: execution space
    error: "explicit instantiation of .* does not refer to|no function template matches|out-of-line (definition|declaration) of .* does not match|cannot overload"
    action: repeat-spaces
  - name: a kernel's body in the host pass
    error: ""
    in_host_pass: true
    action: device-pass-only
  # In the device pass, a macro may put an intrinsic into a host function, which nvcc then skips.
  - name: an intrinsic in a host function
    error: no matching function for call to
    note: call to __device__ function from __host__ function
    at_known_name: true
    flag: -fgpu-defer-diag
  # __device__ constexpr int side();    ->    __host__ __device__ constexpr int side();
  - name: a plain device function that the host calls
    error: "no matching (function|member function|constructor|conversion)|reference to __device__ function"
    note: "call to (__device__|invalid) function from __host__ function|declared here"
    action: host-too
  - name: a constructor in shared memory
    error: initialization is not supported for __shared__ variables
    action: raw-storage
  - name: printf and clock in namespace std
    error: "reference to __host__ function '(printf|clock)'"
    action: ignore

language:
  both_passes_macro: __HIPCC__
  device_pass_test: defined(__HIP_DEVICE_COMPILE__) || defined(__CUDA_ARCH__)
  raw_storage_form: ['__shared__ porter_raw_storage<$type> $storage; auto &$name = $storage.get();', porter_support/raw_storage.h]
  # They include much of Thrust, and hipCUB does not.
  passing_headers: [cub/]
