# The port keeps namespace cuda, and its support headers fill it.
version: 1
library: libcu++
reserved: ['cuda::[a-z_]+']
reserved_headers: [cuda/std/*, cuda/__*]

headers:
  cuda/atomic: porter_support/cuda_atomic.h
  cuda/barrier: porter_support/cuda_barrier.h
  cuda/cmath: porter_support/cuda_std.h
  cuda/functional: porter_support/cuda_std.h
  cuda/pipeline: porter_support/cuda_barrier.h
  cuda/std/atomic: porter_support/cuda_atomic.h
  cuda/std/span: porter_support/span.h
  cuda/type_traits: porter_support/cuda_std.h

groups:
  - include: porter_support/cuda_std.h
    finding: standard-library
    headers:
      cuda/std/algorithm: algorithm
      cuda/std/array: array
      cuda/std/bit: bit
      cuda/std/bitset: bitset
      cuda/std/cassert: cassert
      cuda/std/cfloat: cfloat
      cuda/std/climits: climits
      cuda/std/cmath: cmath
      cuda/std/complex: complex
      cuda/std/concepts: concepts
      cuda/std/cstddef: cstddef
      cuda/std/cstdint: cstdint
      cuda/std/cstdlib: cstdlib
      cuda/std/cstring: cstring
      cuda/std/functional: functional
      cuda/std/initializer_list: initializer_list
      cuda/std/iterator: iterator
      cuda/std/limits: limits
      cuda/std/memory: memory
      cuda/std/numbers: numbers
      cuda/std/numeric: numeric
      cuda/std/optional: optional
      cuda/std/ranges: ranges
      cuda/std/ratio: ratio
      cuda/std/string_view: string_view
      cuda/std/tuple: tuple
      cuda/std/type_traits: type_traits
      cuda/std/utility: utility
      cuda/std/variant: variant
  - include: porter_support/cuda_std.h
    same: [cuda::ceil_div, cuda::maximum, cuda::minimum, cuda::proclaim_return_type, cuda::round_down,
           cuda::round_up, cuda::std]
  - include: porter_support/span.h
    same: [cuda::std::dynamic_extent, cuda::std::span]
  - include: porter_support/cuda_atomic.h
    same: [cuda::atomic, cuda::atomic_ref, cuda::atomic_thread_fence, cuda::memory_order,
           cuda::memory_order_acq_rel, cuda::memory_order_acquire, cuda::memory_order_consume,
           cuda::memory_order_relaxed, cuda::memory_order_release, cuda::memory_order_seq_cst,
           cuda::std::atomic, cuda::std::atomic_ref, cuda::thread_scope, cuda::thread_scope_block,
           cuda::thread_scope_device, cuda::thread_scope_system, cuda::thread_scope_thread]
  - include: porter_support/cuda_barrier.h
    same: [cuda::aligned_size_t, cuda::pipeline, cuda::pipeline_consumer_wait_prior,
           cuda::pipeline_producer_commit, cuda::pipeline_shared_state, cuda::make_pipeline]
  - include: porter_support/cuda_barrier.h
    same: [cuda::memcpy_async]
    fidelity: emulated
    why: AMD GPUs have no asynchronous copy to shared memory, so the copy does not overlap computation.
    advice: Measure the kernel. Fewer stages may be faster.
  - include: porter_support/cuda_barrier.h
    same: [cuda::barrier]
    fidelity: emulated
    severity: review
    why: >-
      The barrier spins on a counter, which is slower than the hardware's. It takes no completion function.
    advice: Use __syncthreads where the whole block waits.

calls:
  - match: cuda::make_pipeline($group, $state, $producers)
    finding: split-pipeline

unsupported:
  - names: [cuda::pipeline_role]
    finding: split-pipeline
  - headers: [cuda/latch, cuda/semaphore, cuda/std/barrier, cuda/std/latch, cuda/std/semaphore]
    names: [cuda::binary_semaphore, cuda::counting_semaphore, cuda::latch, cuda::std::barrier,
            cuda::std::binary_semaphore, cuda::std::counting_semaphore, cuda::std::latch]
    why: Lanes of a wavefront run in lockstep, so one that waits for another never ends.
    advice: Use atomics that do not block, __syncthreads, or separate launches.
  - headers: [cuda/ptx, cuda/work_stealing, cuda/discard_memory, cuda/annotated_ptr, cuda/warp]
    names: [cuda::access_property, cuda::annotated_ptr, cuda::apply_access_property,
            cuda::associate_access_property, cuda::device, cuda::discard_memory,
            cuda::for_each_canceled_block, cuda::ptx]
    why: This exposes instructions of NVIDIA's GPUs.
    advice: Use plain pointers, loads and stores, and the warp intrinsics that porter ports.
  - headers: [cuda/bit, cuda/iterator, cuda/mdspan, cuda/memory, cuda/memory_resource, cuda/numeric,
              cuda/stream_ref, cuda/utility, cuda/version, cuda/experimental/*, cuda/std/chrono,
              cuda/std/ctime, cuda/std/expected, cuda/std/inplace_vector, cuda/std/linalg,
              cuda/std/mdspan, cuda/std/version, nv/target]
    names: [cuda::constant_iterator, cuda::counting_iterator, cuda::discard_iterator,
            cuda::experimental, cuda::mr, cuda::std::chrono, cuda::std::inplace_vector,
            cuda::std::mdspan, cuda::stream_ref, cuda::transform_iterator, cuda::zip_iterator,
            NV_DISPATCH_TARGET, NV_IF_ELSE_TARGET, NV_IF_TARGET]
    why: porter does not supply this part of libcu++.
    advice: Build against libhipcxx, AMD's port of the library, or use Thrust's iterators.

findings:
  standard-library:
    title: cuda::std becomes the standard library
    severity: note
    why: >-
      A kernel can call what is constexpr in the C++ version in use. libcu++ also has newer
      features, such as bit_cast, in older versions.
    advice: If the compiler rejects one, build with -std=c++20, or against libhipcxx.
  split-pipeline:
    title: A pipeline has separate producers and consumers
    severity: blocker
    why: Producers and consumers that share a wavefront would wait for each other for ever.
    advice: Let every thread both produce and consume.
