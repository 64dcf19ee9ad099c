version: 1
library: Atomics
nvcc_only: true

same:
  [atomicSub, atomicExch, atomicMin, atomicMax, atomicInc, atomicDec, atomicSub_system,
   atomicExch_system, atomicMin_system, atomicMax_system, atomicCAS_system]

groups:
  - include: porter_support/atomics.h
    same:
      [atomicAdd, atomicAnd, atomicOr, atomicXor, atomicCAS, atomicAdd_block, atomicSub_block,
       atomicExch_block, atomicMin_block, atomicMax_block, atomicInc_block, atomicDec_block,
       atomicAnd_block, atomicOr_block, atomicXor_block, atomicCAS_block, atomicAdd_system,
       atomicInc_system, atomicDec_system, atomicAnd_system, atomicOr_system, atomicXor_system]
  - include: porter_support/scoped_atomics.h
    rename:
      __nv_atomic_fetch_add: porter_scoped_fetch_add
      __nv_atomic_fetch_sub: porter_scoped_fetch_sub
      __nv_atomic_fetch_and: porter_scoped_fetch_and
      __nv_atomic_fetch_or: porter_scoped_fetch_or
      __nv_atomic_fetch_xor: porter_scoped_fetch_xor
      __nv_atomic_fetch_min: porter_scoped_fetch_min
      __nv_atomic_fetch_max: porter_scoped_fetch_max
      __nv_atomic_add: porter_scoped_fetch_add
      __nv_atomic_sub: porter_scoped_fetch_sub
      __nv_atomic_and: porter_scoped_fetch_and
      __nv_atomic_or: porter_scoped_fetch_or
      __nv_atomic_xor: porter_scoped_fetch_xor
      __nv_atomic_min: porter_scoped_fetch_min
      __nv_atomic_max: porter_scoped_fetch_max

rename:
  __nv_atomic_load_n: __hip_atomic_load
  __nv_atomic_store_n: __hip_atomic_store
  __nv_atomic_exchange_n: __hip_atomic_exchange
  __NV_ATOMIC_RELAXED: __ATOMIC_RELAXED
  __NV_ATOMIC_CONSUME: __ATOMIC_CONSUME
  __NV_ATOMIC_ACQUIRE: __ATOMIC_ACQUIRE
  __NV_ATOMIC_RELEASE: __ATOMIC_RELEASE
  __NV_ATOMIC_ACQ_REL: __ATOMIC_ACQ_REL
  __NV_ATOMIC_SEQ_CST: __ATOMIC_SEQ_CST
  __NV_THREAD_SCOPE_THREAD: __HIP_MEMORY_SCOPE_SINGLETHREAD
  __NV_THREAD_SCOPE_BLOCK: __HIP_MEMORY_SCOPE_WORKGROUP
  __NV_THREAD_SCOPE_CLUSTER: __HIP_MEMORY_SCOPE_AGENT
  __NV_THREAD_SCOPE_DEVICE: __HIP_MEMORY_SCOPE_AGENT
  __NV_THREAD_SCOPE_SYSTEM: __HIP_MEMORY_SCOPE_SYSTEM

# The scope is optional in CUDA.
calls:
  - match: __nv_atomic_load_n($address, $order)
    to: __hip_atomic_load($address, $order, __HIP_MEMORY_SCOPE_SYSTEM)
  - match: __nv_atomic_store_n($address, $value, $order)
    to: __hip_atomic_store($address, $value, $order, __HIP_MEMORY_SCOPE_SYSTEM)
  - match: __nv_atomic_exchange_n($address, $value, $order)
    to: __hip_atomic_exchange($address, $value, $order, __HIP_MEMORY_SCOPE_SYSTEM)

unsupported:
  - names: [__nv_atomic_load, __nv_atomic_store, __nv_atomic_exchange, __nv_atomic_compare_exchange,
            __nv_atomic_compare_exchange_n, __nv_atomic_thread_fence]
    why: HIP's built-in takes other arguments.
    advice: Use __hip_atomic_load, __hip_atomic_compare_exchange_strong, __threadfence or their kin.
