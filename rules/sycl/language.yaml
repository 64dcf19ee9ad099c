version: 1
library: CUDA language
nvcc_only: true

# The passes in porter/targets/sycl rewrite these.
same: [__global__, __device__, __host__, __shared__, __constant__, __managed__, __noinline__,
       __forceinline__, __launch_bounds__, __maxnreg__, __local_maxnreg__, __grid_constant__,
       __inline_hint__, __nv_pure__, threadIdx, blockIdx, blockDim, gridDim]

language:
  # For `porter explain`.
  rewritten:
    - threadIdx -> item.get_local_id(), in which x is dimension 2
    - blockIdx -> item.get_group(), in which x is dimension 2
    - blockDim -> item.get_local_range(), in which x is dimension 2
    - gridDim -> item.get_group_range(), in which x is dimension 2
    - __global__ -> a plain function, which a parallel_for calls
    - __device__ -> a plain function, or a porter::device_global
    - __constant__ -> a constant, or a porter::device_global
    - __managed__ -> a function that returns a reference to shared memory
    - __shared__ -> porter::local_memory(), or porter::dynamic_local_memory() if it is extern
    - __forceinline__ -> inline
    - __noinline__ -> __attribute__((noinline))
    - __host__ -> nothing
    - __launch_bounds__ -> nothing
    - __maxnreg__ -> nothing
    - __local_maxnreg__ -> nothing
    - __grid_constant__ -> nothing
    - __inline_hint__ -> nothing
    - __nv_pure__ -> nothing
  dropped_specifiers: [__grid_constant__, __inline_hint__, __nv_pure__]
  dropped_attributes: [__launch_bounds__, __maxnreg__, __local_maxnreg__]
  # With the names whose rules include porter_support/warp.h, these call for sub-groups of 32.
  # Code that leaves out a barrier within a warp makes its variables volatile.
  warp_words: [warpSize, volatile, asm, __asm, __asm__]
  barriers: [__syncthreads, __syncthreads_count, __syncthreads_and, __syncthreads_or]
  # CUDA has these of C's functions in device code too.
  host_only: [clock, alloca]
  heap_words: [malloc, calloc, realloc, free, new, delete]

calls:
  - match: __syncthreads()
    to: sycl::group_barrier(porter::this_item().get_group())
    include: porter_support/item.h
  - match: __align__($bytes)
    to: __attribute__((aligned($bytes)))
  - match: __builtin_align__($bytes)
    to: __attribute__((aligned($bytes)))

unsupported:
  - names: [__cluster_dims__, __block_size__, __threadfence_cluster, __isClusterShared, __isCtaShared]
    why: SYCL has no clusters of work-groups.
    advice: Merge the cluster into one work-group, or exchange data through global memory.

findings:
  sycl-launch:
    title: A launch that cannot be taken apart
    severity: blocker
    why: A parallel_for must surround the kernel's name and configuration, and a macro splits them here.
    advice: Write the kernel's name and its <<<...>>> in one place, and port again.
  sycl-nested-launch:
    title: A kernel launches another
    severity: blocker
    why: SYCL has no dynamic parallelism.
    advice: Have the first kernel write a list of work, and launch the second from the host.
  sycl-function-pointer:
    title: A function is called through a pointer
    severity: blocker
    why: A SYCL kernel must know every function that it calls when it is compiled.
    advice: Pass a function object or a template argument, or choose with a switch on the host.
  sycl-virtual:
    title: A virtual function in device code
    severity: blocker
    why: SYCL kernels cannot make virtual calls.
    advice: Use a template, a std::variant or a switch on a tag.
  sycl-recursion:
    title: Recursion in device code
    severity: blocker
    why: SYCL kernels cannot recurse.
    advice: Use a loop with an array for a stack, or make the depth a template parameter.
  sycl-device-heap:
    title: A kernel allocates memory
    severity: blocker
    why: SYCL kernels have no heap.
    advice: Allocate a pool on the host, and hand out its parts with an atomic counter.
  sycl-host-function:
    title: A C function that SYCL kernels cannot call
    severity: blocker
    why: A SYCL 2020 kernel has no clock to read, and no stack that can grow.
    advice: Time the kernel with events from the host. In place of alloca, use an array of fixed size.
  sycl-declaration:
    title: A device variable that is not ported
    severity: blocker
    why: SYCL needs such a variable declared in another way, and porter rewrites only plain declarations.
    advice: >-
      Declare it with a name, outside macros, and at namespace scope unless it is __shared__. Set
      pointers to other device variables in a kernel. Then port again.
  sycl-early-return:
    title: Some work-items may return before a barrier
    severity: review
    why: >-
      CUDA's barrier does not wait for threads that have returned. In SYCL every work-item of a
      group must reach it, or the kernel may hang or compute wrong answers.
    advice: If a group's items can differ here, let all reach the barriers and put the work under an if.
  sycl-c-source:
    title: A C file uses CUDA
    severity: blocker
    why: SYCL is a C++ library, so the ported calls do not compile as C.
    advice: Compile this file as C++, with extern "C" on the functions that C files call.
  compile-error:
    title: icpx rejects the port
    severity: blocker
    why: >-
      No finding announced this error. Either the build passes flags that `porter verify` could not
      read, or porter missed something.
    advice: Pass missing flags with -I, -D or --flag. Otherwise fix the line in the port.
  run-failed:
    title: The ported program fails
    severity: blocker
    why: It compiles, but does not link, does not finish, or ends with an error.
    advice: Give it its arguments after `--`, read its output, and look at the findings to review.
