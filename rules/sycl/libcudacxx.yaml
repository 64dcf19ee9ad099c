version: 1
library: libcu++

headers:
  cuda/atomic: porter_support/atomic_ref.h
  cuda/barrier: porter_support/staging.h
  cuda/cmath: porter_support/utilities.h
  cuda/functional: porter_support/utilities.h
  cuda/pipeline: porter_support/staging.h
  cuda/std/atomic: porter_support/atomic_ref.h
  cuda/std/span: sycl/sycl.hpp

groups:
  - include: porter_support/atomic_ref.h
    rename:
      cuda::atomic: "::porter_atomic_value"
      cuda::atomic_ref: "::porter_atomic_ref"
      cuda::atomic_thread_fence: "::porter_atomic_fence"
      cuda::thread_scope: "::sycl::memory_scope"
      cuda::thread_scope_thread: "::sycl::memory_scope::work_item"
      cuda::thread_scope_block: "::sycl::memory_scope::work_group"
      cuda::thread_scope_device: "::sycl::memory_scope::device"
      cuda::thread_scope_system: "::sycl::memory_scope::system"
      cuda::memory_order: "::sycl::memory_order"
      cuda::memory_order_relaxed: "::sycl::memory_order::relaxed"
      cuda::memory_order_consume: "::sycl::memory_order::acquire"
      cuda::memory_order_acquire: "::sycl::memory_order::acquire"
      cuda::memory_order_release: "::sycl::memory_order::release"
      cuda::memory_order_acq_rel: "::sycl::memory_order::acq_rel"
      cuda::memory_order_seq_cst: "::sycl::memory_order::seq_cst"
      cuda::std::atomic: "::porter_atomic_value"
      cuda::std::atomic_ref: "::porter_atomic_ref"
      cuda::std::atomic_thread_fence: "::porter_atomic_fence"
      cuda::std::memory_order: "::sycl::memory_order"
      cuda::std::memory_order_relaxed: "::sycl::memory_order::relaxed"
      cuda::std::memory_order_consume: "::sycl::memory_order::acquire"
      cuda::std::memory_order_acquire: "::sycl::memory_order::acquire"
      cuda::std::memory_order_release: "::sycl::memory_order::release"
      cuda::std::memory_order_acq_rel: "::sycl::memory_order::acq_rel"
      cuda::std::memory_order_seq_cst: "::sycl::memory_order::seq_cst"
  - include: porter_support/utilities.h
    rename:
      cuda::ceil_div: "::porter::ceil_div"
      cuda::maximum: "::porter::maximum"
      cuda::minimum: "::porter::minimum"
      cuda::round_down: "::porter::round_down"
      cuda::round_up: "::porter::round_up"
  - include: porter_support/staging.h
    rename:
      cuda::aligned_size_t: "::porter::aligned_size"
      cuda::make_pipeline: "::porter::make_pipeline"
      cuda::memcpy_async: "::porter::stage_copy"
      cuda::pipeline: "::porter::pipeline"
      cuda::pipeline_consumer_wait_prior: "::porter::pipeline_consumer_wait_prior"
  - include: porter_support/staging.h
    rename:
      cuda::barrier: "::porter::barrier"
      cuda::pipeline_shared_state: "::porter::pipeline_shared_state"
    fidelity: emulated
    severity: review
    why: >-
      The port waits at the work-group's barrier, and its copies do not overlap computation. An
      assertion fails if the count is not the size of the group.
    advice: Check that every thread of the block waits at the same lines.

  - rename: {cuda::std: "::std"}
  - rename: {cuda::std::span: "::sycl::span", cuda::std::dynamic_extent: "::sycl::dynamic_extent"}
  - why: libcu++ has newer features of the standard library, such as bit_cast, in older versions of C++.
    advice: If the compiler rejects one, build with -std=c++20.
    severity: note
    headers:
      cuda/std/algorithm: algorithm
      cuda/std/array: array
      cuda/std/bit: bit
      cuda/std/cassert: cassert
      cuda/std/cfloat: cfloat
      cuda/std/climits: climits
      cuda/std/cmath: cmath
      cuda/std/complex: complex
      cuda/std/concepts: concepts
      cuda/std/cstddef: cstddef
      cuda/std/cstdint: cstdint
      cuda/std/cstring: cstring
      cuda/std/functional: functional
      cuda/std/initializer_list: initializer_list
      cuda/std/iterator: iterator
      cuda/std/limits: limits
      cuda/std/numeric: numeric
      cuda/std/optional: optional
      cuda/std/ratio: ratio
      cuda/std/tuple: tuple
      cuda/std/type_traits: type_traits
      cuda/std/utility: utility
      cuda/std/variant: variant

calls:
  - match: cuda::make_pipeline($group, $state, $producers)
    why: &split SYCL has no barrier for part of a work-group.
    advice: &together Let every thread both produce and consume, and wait with __syncthreads.

members:
  - of: [cuda::barrier]
    names: [arrive_and_drop, try_wait_parity, wait_parity]
    finding: unsupported
    why: *split
    advice: *together

unsupported:
  - names: [cuda::std::barrier, cuda::std::binary_semaphore, cuda::std::counting_semaphore,
            cuda::std::latch]
    why: *split
    advice: *together
  - names: [cuda::std::chrono, cuda::std::inplace_vector, cuda::std::mdspan]
    why: The standard library does not have this in kernels.
    advice: Time kernels with events, and use arrays and pointers.
