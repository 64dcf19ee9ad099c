version: 1
library: Atomics
nvcc_only: true

groups:
  - include: porter_support/atomics.h
    rename:
      atomicAdd: porter_atomic_add
      atomicSub: porter_atomic_sub
      atomicExch: porter_atomic_exchange
      atomicMin: porter_atomic_min
      atomicMax: porter_atomic_max
      atomicInc: porter_atomic_inc
      atomicDec: porter_atomic_dec
      atomicAnd: porter_atomic_and
      atomicOr: porter_atomic_or
      atomicXor: porter_atomic_xor
      atomicCAS: porter_atomic_cas
      atomicAdd_block: porter_atomic_add_block
      atomicSub_block: porter_atomic_sub_block
      atomicExch_block: porter_atomic_exchange_block
      atomicMin_block: porter_atomic_min_block
      atomicMax_block: porter_atomic_max_block
      atomicInc_block: porter_atomic_inc_block
      atomicDec_block: porter_atomic_dec_block
      atomicAnd_block: porter_atomic_and_block
      atomicOr_block: porter_atomic_or_block
      atomicXor_block: porter_atomic_xor_block
      atomicCAS_block: porter_atomic_cas_block
      atomicAdd_system: porter_atomic_add_system
      atomicSub_system: porter_atomic_sub_system
      atomicExch_system: porter_atomic_exchange_system
      atomicMin_system: porter_atomic_min_system
      atomicMax_system: porter_atomic_max_system
      atomicInc_system: porter_atomic_inc_system
      atomicDec_system: porter_atomic_dec_system
      atomicAnd_system: porter_atomic_and_system
      atomicOr_system: porter_atomic_or_system
      atomicXor_system: porter_atomic_xor_system
      atomicCAS_system: porter_atomic_cas_system
  - include: porter_support/scoped_atomics.h
    rename:
      __nv_atomic_fetch_add: porter_atomic::fetch_add
      __nv_atomic_fetch_sub: porter_atomic::fetch_sub
      __nv_atomic_fetch_and: porter_atomic::fetch_and
      __nv_atomic_fetch_or: porter_atomic::fetch_or
      __nv_atomic_fetch_xor: porter_atomic::fetch_xor
      __nv_atomic_fetch_min: porter_atomic::fetch_min
      __nv_atomic_fetch_max: porter_atomic::fetch_max
      __nv_atomic_add: porter_atomic::fetch_add
      __nv_atomic_sub: porter_atomic::fetch_sub
      __nv_atomic_and: porter_atomic::fetch_and
      __nv_atomic_or: porter_atomic::fetch_or
      __nv_atomic_xor: porter_atomic::fetch_xor
      __nv_atomic_min: porter_atomic::fetch_min
      __nv_atomic_max: porter_atomic::fetch_max
      __nv_atomic_load_n: porter_atomic::load
      __nv_atomic_store_n: porter_atomic::store
      __nv_atomic_exchange_n: porter_atomic::exchange
      __nv_atomic_thread_fence: porter_atomic::fence
      __NV_ATOMIC_RELAXED: __ATOMIC_RELAXED
      __NV_ATOMIC_CONSUME: __ATOMIC_CONSUME
      __NV_ATOMIC_ACQUIRE: __ATOMIC_ACQUIRE
      __NV_ATOMIC_RELEASE: __ATOMIC_RELEASE
      __NV_ATOMIC_ACQ_REL: __ATOMIC_ACQ_REL
      __NV_ATOMIC_SEQ_CST: __ATOMIC_SEQ_CST
      __NV_THREAD_SCOPE_THREAD: PORTER_SCOPE_THREAD
      __NV_THREAD_SCOPE_BLOCK: PORTER_SCOPE_BLOCK
      __NV_THREAD_SCOPE_CLUSTER: PORTER_SCOPE_DEVICE
      __NV_THREAD_SCOPE_DEVICE: PORTER_SCOPE_DEVICE
      __NV_THREAD_SCOPE_SYSTEM: PORTER_SCOPE_SYSTEM

unsupported:
  - names: [__nv_atomic_load, __nv_atomic_store, __nv_atomic_exchange, __nv_atomic_compare_exchange,
            __nv_atomic_compare_exchange_n]
    why: sycl::atomic_ref takes other arguments.
    advice: Use its load, store, exchange or compare_exchange_strong.
