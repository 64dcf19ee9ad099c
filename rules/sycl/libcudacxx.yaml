version: 1
library: libcu++

headers:
  cuda/atomic: porter_support/atomic_ref.h

groups:
  - include: porter_support/atomic_ref.h
    rename:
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
