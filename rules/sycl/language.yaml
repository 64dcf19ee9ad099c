version: 1
library: CUDA language
nvcc_only: true

# The passes in porter/rewrite/sycl rewrite these.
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
  respelled_specifiers: [__forceinline__ inline, __noinline__ __attribute__((noinline))]
  warp_header: porter_support/warp.h
  # With the names whose rules include that header, these call for sub-groups of 32.
  # Code that leaves out a barrier within a warp makes its variables volatile, or uses a fence.
  warp_words: [warpSize, volatile, __threadfence_block, __threadfence, __threadfence_system, asm, __asm, __asm__]
  # PTX whose text is in sight calls for them only if it matches this regular expression.
  warp_assembly:
    - '\b(shfl|vote|match|redux|activemask|elect|w?mma|(ld|st|mov)matrix|bar|barrier|membar|fence|volatile|WARP_SZ)\b|%(lane|n?warp)'
  barriers: [__syncthreads, __syncthreads_count, __syncthreads_and, __syncthreads_or]
  copyable_trait: is_device_copyable
  block_collectives: [BlockReduce, BlockScan, BlockExchange, BlockRadixSort, BlockMergeSort,
                      BlockLoad, BlockStore, BlockDiscontinuity, BlockAdjacentDifference]
  # A thread_group may be a block.
  block_groups: [thread_group, thread_block, this_thread_block, cluster_group, this_cluster]
  grid_groups: [grid_group, this_grid]
  block_objects: [barrier]
  group_waits: [sync, synchronize, barrier_arrive, wait, arrive_and_wait]
  varying_words: [
    threadIdx, thread_rank, thread_index, meta_group_rank,
    LaneId, WarpId, RowMajorTid, LaneMaskLt, LaneMaskLe, LaneMaskGt, LaneMaskGe, __activemask,
    atomicAdd, atomicSub, atomicInc, atomicDec, atomicCAS, atomicExch, atomicMin, atomicMax,
    atomicAnd, atomicOr, atomicXor, atomicAdd_block, atomicAdd_system, fetch_add, fetch_sub]
  varying_classes: [atomic, atomic_ref, coalesced_group, WarpReduce, WarpScan, WarpLoad, WarpExchange]
  # Regular expressions for PTX that waits for the block, that ends a thread, and whose result is a thread's own.
  leaving_assembly: ['\bexit\s*;']
  barrier_assembly: ['\bbar(rier)?(\.cta)?\.(sync|red)\b']
  varying_assembly: ['%(tid|laneid|warpid|lanemask)', '\b(atom|activemask|elect)\.']
  # CUDA has these of C's functions in device code too.
  host_only: [alloca, __builtin_alloca]
  heap_words: [calloc, realloc]

calls:
  - match: __syncthreads()
    to: sycl::group_barrier(porter::this_item().get_group())
    include: porter_support/item.h
  - match: __align__($bytes)
    to: __attribute__((aligned($bytes)))
  - match: __builtin_align__($bytes)
    to: __attribute__((aligned($bytes)))

patterns:
  - match: clock()
    in: [device, both]
    to: porter_clock()
    include: porter_support/clocks.h
  # After a call, it makes Intel's CPU runtime take the kernel's sub-groups apart.
  - match: __builtin_unreachable()
    in: device
    to: void()
  - match: malloc($bytes)
    in: [device, both]
    to: porter::heap_malloc($bytes)
    include: porter_support/heap.h
  - match: free($pointer)
    in: [device, both]
    to: porter::heap_free($pointer)
    include: porter_support/heap.h
  - match: $function($arguments...)
    names: {function: '@heap_words'}
    in: device
    finding: sycl-device-heap
    message: $function is used in device code
  - match: $function($arguments...)
    names: {function: '@host_only'}
    in: [device, both]
    finding: sycl-host-function
    message: $function is called in device code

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
    why: >-
      A SYCL kernel must know every function that it calls when it is compiled. The port chooses
      among them only if they are plain functions that one source file can name.
    advice: Pass a function object or a template argument, or choose with a switch on the host.
  sycl-virtual:
    title: A virtual call in device code
    severity: blocker
    why: >-
      SYCL kernels cannot make virtual calls. The port chooses among the classes only if one source
      file can name them all, and their methods are public and do not lead back to themselves.
    advice: Use a template, a std::variant or a switch on a tag.
  sycl-recursion:
    title: Recursion in device code
    severity: blocker
    why: SYCL kernels cannot recurse.
    advice: Use a loop with an array for a stack, or make the depth a template parameter.
  sycl-device-heap:
    title: A kernel allocates memory in a way that is not ported
    severity: blocker
    why: SYCL kernels have no heap. The port has one for malloc, free, and a plain new or delete.
    advice: Write it in one of those forms, outside a macro, or construct in memory from malloc.
  sycl-host-function:
    title: A C function that SYCL kernels cannot call
    severity: blocker
    why: A SYCL 2020 kernel has no stack that can grow.
    advice: Use an array of fixed size.
  sycl-printf:
    title: A kernel's printf has a width that varies
    severity: blocker
    why: A SYCL device's printf does not know `*`, and prints the wrong arguments.
    advice: Write the width or the precision in the format.
  sycl-declaration:
    title: A device variable that is not ported
    severity: blocker
    why: SYCL needs such a variable declared in another way, and porter rewrites only plain declarations.
    advice: >-
      Declare it with a name, outside macros, and at namespace scope unless it is __shared__. Set
      pointers to other device variables in a kernel. Then port again.
  sycl-early-return:
    title: Some work-items may return before a barrier, or skip it
    severity: blocker
    why: >-
      CUDA's barrier does not wait for threads that have returned. In SYCL every work-item of a
      group must reach it, or the kernel may hang or compute wrong answers.
    advice: >-
      Let all reach the barriers, and put the work under an if. Nothing need change if the sizes
      make every item of a group take the same way here.
  sycl-divergent-barrier:
    title: A barrier is in a loop that depends on the thread
    severity: blocker
    why: >-
      CUDA code gets away with this when the other threads end without another barrier. In SYCL
      every work-item of a group must reach it.
    advice: If a group's items can differ here, make the loop the same for all and test inside it.
  sycl-grid-barrier:
    title: A cooperative launch, or a barrier for the whole grid
    severity: blocker
    why: Intel's GPUs can run a grid's work-groups at the same time. A CPU, and so a port for any device, cannot.
    advice: Name your GPUs with --arch. Or split the kernel at the barrier, and launch its parts in turn.
  sycl-own-branch:
    title: The code's own SYCL branch stays off
    severity: note
    why: It was written for another SYCL build, whose types may not be the port's. The other branch needs no porting.
    advice: To take it, define PORTER_OWN_BRANCHES.
  sycl-argument:
    title: A kernel argument is not trivially copyable
    severity: blocker
    why: CUDA copies any argument's bytes. SYCL refuses a type that has a copy constructor or a destructor.
    advice: >-
      Pass a plain struct or a pointer, or default those members. If copying the bytes is right,
      specialize sycl::is_device_copyable for the type.
  sycl-variable-type:
    title: A device variable's type has a constructor or a destructor
    severity: blocker
    why: In C++17, a device_global holds only a type that is trivial to construct and to destroy.
    advice: Give the type `T() = default;` and no first values for its members, or build as C++20.
  sycl-library-form:
    title: A form of a library call that is not ported
    severity: blocker
    why: The port has this function or class, but not this way of using it.
    advice: >-
      In a kernel, write the loop or call a group algorithm. In place of flags, zip them
      with the values. Allocate host memory that kernels use with sycl::malloc_host.
  sycl-captured-wait:
    title: A library call that cannot be captured
    severity: blocker
    why: The port of this call waits for its stream, and SYCL throws if a graph is being captured from it.
    advice: End the capture before the call and start another after it, or run the work without a graph.
  sycl-c-source:
    title: A C file uses CUDA
    severity: blocker
    why: SYCL is a C++ library, so the ported calls do not compile as C.
    advice: >-
      Compile the C file as C++, with extern "C" on the functions that C files call. In a header, you can
      put the part that uses CUDA under #ifdef __cplusplus.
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
