# What one thread, or the host, does with NVSHMEM. The rest is in libraries/nvidia_only.yaml.
version: 1
library: NVSHMEM

groups:
  - since: '7.14'
    why: rocSHMEM is a static library with device code, and MPI starts its processes.
    advice: Compile and link with -fgpu-rdc, and run the program with mpiexec.
    headers: {nvshmem.h: rocshmem/rocshmem.hpp, nvshmemx.h: rocshmem/rocshmem.hpp}
  - since: '7.14'
    rename:
      nvshmem_init: rocshmem::rocshmem_init
      nvshmem_finalize: rocshmem::rocshmem_finalize
      nvshmem_malloc: rocshmem::rocshmem_malloc
      nvshmem_free: rocshmem::rocshmem_free
      nvshmem_my_pe: rocshmem::rocshmem_my_pe
      nvshmem_n_pes: rocshmem::rocshmem_n_pes
      nvshmem_ptr: rocshmem::rocshmem_ptr
      nvshmem_fence: rocshmem::rocshmem_fence
      nvshmem_quiet: rocshmem::rocshmem_quiet
      nvshmem_barrier_all: rocshmem::rocshmem_barrier_all
      nvshmem_sync_all: rocshmem::rocshmem_sync_all
      nvshmem_team_t: rocshmem::rocshmem_team_t
      nvshmem_team_my_pe: rocshmem::rocshmem_team_my_pe
      nvshmem_team_n_pes: rocshmem::rocshmem_team_n_pes
      nvshmem_putmem: rocshmem::rocshmem_putmem
      nvshmem_putmem_nbi: rocshmem::rocshmem_putmem_nbi
      nvshmem_getmem: rocshmem::rocshmem_getmem
      nvshmem_getmem_nbi: rocshmem::rocshmem_getmem_nbi
      nvshmem_putmem_signal: rocshmem::rocshmem_putmem_signal
      nvshmem_putmem_signal_nbi: rocshmem::rocshmem_putmem_signal_nbi
      nvshmem_signal_fetch: rocshmem::rocshmem_signal_fetch
      nvshmemx_barrier_all_on_stream: rocshmem::rocshmem_barrier_all_on_stream
      nvshmemx_putmem_on_stream: rocshmem::rocshmem_putmem_on_stream
      nvshmemx_getmem_on_stream: rocshmem::rocshmem_getmem_on_stream
      nvshmemx_putmem_signal_on_stream: rocshmem::rocshmem_putmem_signal_on_stream
      nvshmemx_signal_wait_until_on_stream: rocshmem::rocshmem_signal_wait_until_on_stream
      NVSHMEM_TEAM_WORLD: rocshmem::ROCSHMEM_TEAM_WORLD
      NVSHMEM_SIGNAL_SET: rocshmem::ROCSHMEM_SIGNAL_SET
      NVSHMEM_SIGNAL_ADD: rocshmem::ROCSHMEM_SIGNAL_ADD
      NVSHMEM_CMP_EQ: rocshmem::ROCSHMEM_CMP_EQ
      NVSHMEM_CMP_NE: rocshmem::ROCSHMEM_CMP_NE
      NVSHMEM_CMP_GT: rocshmem::ROCSHMEM_CMP_GT
      NVSHMEM_CMP_GE: rocshmem::ROCSHMEM_CMP_GE
      NVSHMEM_CMP_LT: rocshmem::ROCSHMEM_CMP_LT
      NVSHMEM_CMP_LE: rocshmem::ROCSHMEM_CMP_LE
      # rocSHMEM has these only for C's own types.
      nvshmem_char_p: rocshmem::rocshmem_char_p
      nvshmem_char_g: rocshmem::rocshmem_char_g
      nvshmem_char_put: rocshmem::rocshmem_char_put
      nvshmem_char_get: rocshmem::rocshmem_char_get
      nvshmem_char_put_nbi: rocshmem::rocshmem_char_put_nbi
      nvshmem_char_get_nbi: rocshmem::rocshmem_char_get_nbi
      nvshmem_char_put_signal: rocshmem::rocshmem_char_put_signal
      nvshmem_char_put_signal_nbi: rocshmem::rocshmem_char_put_signal_nbi
      nvshmem_int_p: rocshmem::rocshmem_int_p
      nvshmem_int_g: rocshmem::rocshmem_int_g
      nvshmem_int_put: rocshmem::rocshmem_int_put
      nvshmem_int_get: rocshmem::rocshmem_int_get
      nvshmem_int_put_nbi: rocshmem::rocshmem_int_put_nbi
      nvshmem_int_get_nbi: rocshmem::rocshmem_int_get_nbi
      nvshmem_int_put_signal: rocshmem::rocshmem_int_put_signal
      nvshmem_int_put_signal_nbi: rocshmem::rocshmem_int_put_signal_nbi
      nvshmem_int_wait_until: rocshmem::rocshmem_int_wait_until
      nvshmem_int_test: rocshmem::rocshmem_int_test
      nvshmem_uint_p: rocshmem::rocshmem_uint_p
      nvshmem_uint_g: rocshmem::rocshmem_uint_g
      nvshmem_uint_put: rocshmem::rocshmem_uint_put
      nvshmem_uint_get: rocshmem::rocshmem_uint_get
      nvshmem_uint_put_nbi: rocshmem::rocshmem_uint_put_nbi
      nvshmem_uint_get_nbi: rocshmem::rocshmem_uint_get_nbi
      nvshmem_uint_put_signal: rocshmem::rocshmem_uint_put_signal
      nvshmem_uint_put_signal_nbi: rocshmem::rocshmem_uint_put_signal_nbi
      nvshmem_uint_wait_until: rocshmem::rocshmem_uint_wait_until
      nvshmem_uint_test: rocshmem::rocshmem_uint_test
      nvshmem_long_p: rocshmem::rocshmem_long_p
      nvshmem_long_g: rocshmem::rocshmem_long_g
      nvshmem_long_put: rocshmem::rocshmem_long_put
      nvshmem_long_get: rocshmem::rocshmem_long_get
      nvshmem_long_put_nbi: rocshmem::rocshmem_long_put_nbi
      nvshmem_long_get_nbi: rocshmem::rocshmem_long_get_nbi
      nvshmem_long_put_signal: rocshmem::rocshmem_long_put_signal
      nvshmem_long_put_signal_nbi: rocshmem::rocshmem_long_put_signal_nbi
      nvshmem_long_wait_until: rocshmem::rocshmem_long_wait_until
      nvshmem_long_test: rocshmem::rocshmem_long_test
      nvshmem_ulong_p: rocshmem::rocshmem_ulong_p
      nvshmem_ulong_g: rocshmem::rocshmem_ulong_g
      nvshmem_ulong_put: rocshmem::rocshmem_ulong_put
      nvshmem_ulong_get: rocshmem::rocshmem_ulong_get
      nvshmem_ulong_put_nbi: rocshmem::rocshmem_ulong_put_nbi
      nvshmem_ulong_get_nbi: rocshmem::rocshmem_ulong_get_nbi
      nvshmem_ulong_put_signal: rocshmem::rocshmem_ulong_put_signal
      nvshmem_ulong_put_signal_nbi: rocshmem::rocshmem_ulong_put_signal_nbi
      nvshmem_ulong_wait_until: rocshmem::rocshmem_ulong_wait_until
      nvshmem_ulong_test: rocshmem::rocshmem_ulong_test
      nvshmem_longlong_p: rocshmem::rocshmem_longlong_p
      nvshmem_longlong_g: rocshmem::rocshmem_longlong_g
      nvshmem_longlong_put: rocshmem::rocshmem_longlong_put
      nvshmem_longlong_get: rocshmem::rocshmem_longlong_get
      nvshmem_longlong_put_nbi: rocshmem::rocshmem_longlong_put_nbi
      nvshmem_longlong_get_nbi: rocshmem::rocshmem_longlong_get_nbi
      nvshmem_longlong_put_signal: rocshmem::rocshmem_longlong_put_signal
      nvshmem_longlong_put_signal_nbi: rocshmem::rocshmem_longlong_put_signal_nbi
      nvshmem_longlong_wait_until: rocshmem::rocshmem_longlong_wait_until
      nvshmem_longlong_test: rocshmem::rocshmem_longlong_test
      nvshmem_ulonglong_p: rocshmem::rocshmem_ulonglong_p
      nvshmem_ulonglong_g: rocshmem::rocshmem_ulonglong_g
      nvshmem_ulonglong_put: rocshmem::rocshmem_ulonglong_put
      nvshmem_ulonglong_get: rocshmem::rocshmem_ulonglong_get
      nvshmem_ulonglong_put_nbi: rocshmem::rocshmem_ulonglong_put_nbi
      nvshmem_ulonglong_get_nbi: rocshmem::rocshmem_ulonglong_get_nbi
      nvshmem_ulonglong_put_signal: rocshmem::rocshmem_ulonglong_put_signal
      nvshmem_ulonglong_put_signal_nbi: rocshmem::rocshmem_ulonglong_put_signal_nbi
      nvshmem_ulonglong_wait_until: rocshmem::rocshmem_ulonglong_wait_until
      nvshmem_ulonglong_test: rocshmem::rocshmem_ulonglong_test
      nvshmem_int64_p: rocshmem::rocshmem_long_p
      nvshmem_int64_g: rocshmem::rocshmem_long_g
      nvshmem_int64_put: rocshmem::rocshmem_long_put
      nvshmem_int64_get: rocshmem::rocshmem_long_get
      nvshmem_int64_put_nbi: rocshmem::rocshmem_long_put_nbi
      nvshmem_int64_get_nbi: rocshmem::rocshmem_long_get_nbi
      nvshmem_int64_put_signal: rocshmem::rocshmem_long_put_signal
      nvshmem_int64_put_signal_nbi: rocshmem::rocshmem_long_put_signal_nbi
      nvshmem_int64_wait_until: rocshmem::rocshmem_long_wait_until
      nvshmem_int64_test: rocshmem::rocshmem_long_test
      nvshmem_uint64_p: rocshmem::rocshmem_ulong_p
      nvshmem_uint64_g: rocshmem::rocshmem_ulong_g
      nvshmem_uint64_put: rocshmem::rocshmem_ulong_put
      nvshmem_uint64_get: rocshmem::rocshmem_ulong_get
      nvshmem_uint64_put_nbi: rocshmem::rocshmem_ulong_put_nbi
      nvshmem_uint64_get_nbi: rocshmem::rocshmem_ulong_get_nbi
      nvshmem_uint64_put_signal: rocshmem::rocshmem_ulong_put_signal
      nvshmem_uint64_put_signal_nbi: rocshmem::rocshmem_ulong_put_signal_nbi
      nvshmem_uint64_wait_until: rocshmem::rocshmem_ulong_wait_until
      nvshmem_uint64_test: rocshmem::rocshmem_ulong_test
      nvshmem_float_p: rocshmem::rocshmem_float_p
      nvshmem_float_g: rocshmem::rocshmem_float_g
      nvshmem_float_put: rocshmem::rocshmem_float_put
      nvshmem_float_get: rocshmem::rocshmem_float_get
      nvshmem_float_put_nbi: rocshmem::rocshmem_float_put_nbi
      nvshmem_float_get_nbi: rocshmem::rocshmem_float_get_nbi
      nvshmem_float_put_signal: rocshmem::rocshmem_float_put_signal
      nvshmem_float_put_signal_nbi: rocshmem::rocshmem_float_put_signal_nbi
      nvshmem_double_p: rocshmem::rocshmem_double_p
      nvshmem_double_g: rocshmem::rocshmem_double_g
      nvshmem_double_put: rocshmem::rocshmem_double_put
      nvshmem_double_get: rocshmem::rocshmem_double_get
      nvshmem_double_put_nbi: rocshmem::rocshmem_double_put_nbi
      nvshmem_double_get_nbi: rocshmem::rocshmem_double_get_nbi
      nvshmem_double_put_signal: rocshmem::rocshmem_double_put_signal
      nvshmem_double_put_signal_nbi: rocshmem::rocshmem_double_put_signal_nbi
      # Between nodes, rocSHMEM has only atomics of 64 bits.
      nvshmem_long_atomic_fetch: rocshmem::rocshmem_long_atomic_fetch
      nvshmem_long_atomic_set: rocshmem::rocshmem_long_atomic_set
      nvshmem_long_atomic_swap: rocshmem::rocshmem_long_atomic_swap
      nvshmem_long_atomic_compare_swap: rocshmem::rocshmem_long_atomic_compare_swap
      nvshmem_long_atomic_inc: rocshmem::rocshmem_long_atomic_inc
      nvshmem_long_atomic_add: rocshmem::rocshmem_long_atomic_add
      nvshmem_long_atomic_fetch_inc: rocshmem::rocshmem_long_atomic_fetch_inc
      nvshmem_long_atomic_fetch_add: rocshmem::rocshmem_long_atomic_fetch_add
      nvshmem_ulong_atomic_fetch: rocshmem::rocshmem_ulong_atomic_fetch
      nvshmem_ulong_atomic_set: rocshmem::rocshmem_ulong_atomic_set
      nvshmem_ulong_atomic_swap: rocshmem::rocshmem_ulong_atomic_swap
      nvshmem_ulong_atomic_compare_swap: rocshmem::rocshmem_ulong_atomic_compare_swap
      nvshmem_ulong_atomic_inc: rocshmem::rocshmem_ulong_atomic_inc
      nvshmem_ulong_atomic_add: rocshmem::rocshmem_ulong_atomic_add
      nvshmem_ulong_atomic_fetch_inc: rocshmem::rocshmem_ulong_atomic_fetch_inc
      nvshmem_ulong_atomic_fetch_add: rocshmem::rocshmem_ulong_atomic_fetch_add
      nvshmem_ulonglong_atomic_fetch: rocshmem::rocshmem_ulonglong_atomic_fetch
      nvshmem_ulonglong_atomic_set: rocshmem::rocshmem_ulonglong_atomic_set
      nvshmem_ulonglong_atomic_swap: rocshmem::rocshmem_ulonglong_atomic_swap
      nvshmem_ulonglong_atomic_compare_swap: rocshmem::rocshmem_ulonglong_atomic_compare_swap
      nvshmem_ulonglong_atomic_inc: rocshmem::rocshmem_ulonglong_atomic_inc
      nvshmem_ulonglong_atomic_add: rocshmem::rocshmem_ulonglong_atomic_add
      nvshmem_ulonglong_atomic_fetch_inc: rocshmem::rocshmem_ulonglong_atomic_fetch_inc
      nvshmem_ulonglong_atomic_fetch_add: rocshmem::rocshmem_ulonglong_atomic_fetch_add
      nvshmem_uint64_atomic_fetch: rocshmem::rocshmem_uint64_atomic_fetch
      nvshmem_uint64_atomic_set: rocshmem::rocshmem_uint64_atomic_set
      nvshmem_uint64_atomic_swap: rocshmem::rocshmem_uint64_atomic_swap
      nvshmem_uint64_atomic_compare_swap: rocshmem::rocshmem_uint64_atomic_compare_swap
      nvshmem_uint64_atomic_inc: rocshmem::rocshmem_uint64_atomic_inc
      nvshmem_uint64_atomic_add: rocshmem::rocshmem_uint64_atomic_add
      nvshmem_uint64_atomic_fetch_inc: rocshmem::rocshmem_uint64_atomic_fetch_inc
      nvshmem_uint64_atomic_fetch_add: rocshmem::rocshmem_uint64_atomic_fetch_add

calls:
  - match: nvshmem_signal_wait_until($signal, $comparison, $value)
    result: unused
    to: rocshmem::rocshmem_ulong_wait_until($signal, $comparison, $value)
    since: '7.14'

language:
  early_starts: [nvshmem_init]
  device_choices: [cudaSetDevice]
  differing_in_c: [nvshmem_init nvshmem, nvshmem_malloc nvshmem, nvshmem_my_pe nvshmem]

findings:
  late-device:
    title: The device must be chosen before rocSHMEM starts
    severity: blocker
    why: NVSHMEM takes the device that is chosen after it starts. rocSHMEM keeps the one that it started on.
    advice: Call hipSetDevice just before, with the rank on the node that MPI gives.
