version: 1
library: Device intrinsics
nvcc_only: true

headers:
  device_functions.h: sycl/sycl.hpp
  device_double_functions.h: sycl/sycl.hpp
  device_atomic_functions.h: sycl/sycl.hpp
  math_functions.h: sycl/sycl.hpp
  common_functions.h: sycl/sycl.hpp
  sm_??_intrinsics.h: sycl/sycl.hpp
  sm_??_atomic_functions.h: sycl/sycl.hpp
  crt/*_functions.h: sycl/sycl.hpp

rename:
  __assume: __builtin_assume
  __nv_bswap16: __builtin_bswap16
  __nv_bswap32: __builtin_bswap32
  __nv_bswap64: __builtin_bswap64

groups:
  - include: porter_support/clocks.h
    rename: {clock64: porter_clock64}
  - include: porter_support/barriers.h
    rename:
      __threadfence: porter_threadfence
      __threadfence_block: porter_threadfence_block
      __threadfence_system: porter_threadfence_system
      __syncthreads_count: porter_syncthreads_count
      __syncthreads_and: porter_syncthreads_and
      __syncthreads_or: porter_syncthreads_or
      syncthreads_count: porter_syncthreads_count
      syncthreads_and: porter_syncthreads_and
      syncthreads_or: porter_syncthreads_or
  - include: porter_support/address_spaces.h
    rename:
      __cvta_generic_to_global: porter_cvta_from_generic
      __cvta_generic_to_shared: porter_cvta_generic_to_shared
      __cvta_generic_to_constant: porter_cvta_from_generic
      __cvta_global_to_generic: porter_cvta_to_generic
      __cvta_shared_to_generic: porter_cvta_shared_to_generic
      __cvta_constant_to_generic: porter_cvta_to_generic
  - include: porter_support/intrinsics.h
    rename:
      __double2hiint: porter_double2hiint
      __double2loint: porter_double2loint
      __hiloint2double: porter_hiloint2double
      __mulhi: porter_mulhi
      __umulhi: porter_umulhi
      __mul64hi: porter_mul64hi
      __umul64hi: porter_umul64hi
      __mul24: porter_mul24
      __sad: porter_sad
      __usad: porter_usad
      __hadd: porter_hadd
      __rhadd: porter_rhadd
      __uhadd: porter_uhadd
      __urhadd: porter_urhadd
      __clz: porter_clz
      __clzll: porter_clzll
      __brev: porter_brev
      __brevll: porter_brevll
      __byte_perm: porter_byte_perm
      __fns: porter_fns
      __funnelshift_l: porter_funnelshift_l
      __funnelshift_lc: porter_funnelshift_lc
      __funnelshift_r: porter_funnelshift_r
      __funnelshift_rc: porter_funnelshift_rc
      __fdividef: porter_fdividef
      fdividef: porter_fdividef
      __ldg: porter_ldg
      __trap: porter_trap
      __brkpt: porter_trap
  - include: porter_support/rounded_casts.h
    rename:
      __double2float_rn: porter_double2float_rn
      __double2float_rz: porter_double2float_rz
      __double2float_ru: porter_double2float_ru
      __double2float_rd: porter_double2float_rd
      __int2double_rn: porter_int2double_rn
      __uint2double_rn: porter_uint2double_rn
      __ll2double_rn: porter_ll2double_rn
      __ll2double_rz: porter_ll2double_rz
      __ll2double_ru: porter_ll2double_ru
      __ll2double_rd: porter_ll2double_rd
      __ull2double_rn: porter_ull2double_rn
      __ull2double_rz: porter_ull2double_rz
      __ull2double_ru: porter_ull2double_ru
      __ull2double_rd: porter_ull2double_rd
      __int2float_rn: porter_int2float_rn
      __int2float_rz: porter_int2float_rz
      __int2float_ru: porter_int2float_ru
      __int2float_rd: porter_int2float_rd
      __uint2float_rn: porter_uint2float_rn
      __uint2float_rz: porter_uint2float_rz
      __uint2float_ru: porter_uint2float_ru
      __uint2float_rd: porter_uint2float_rd
      __ll2float_rn: porter_ll2float_rn
      __ll2float_rz: porter_ll2float_rz
      __ll2float_ru: porter_ll2float_ru
      __ll2float_rd: porter_ll2float_rd
      __ull2float_rn: porter_ull2float_rn
      __ull2float_rz: porter_ull2float_rz
      __ull2float_ru: porter_ull2float_ru
      __ull2float_rd: porter_ull2float_rd

calls:
  - match: __float_as_int($x)
    where: {x: float}
    to: sycl::bit_cast<int>($x)
    include: sycl/sycl.hpp
  - match: __float_as_int($x)
    to: sycl::bit_cast<int>(float($x))
    include: sycl/sycl.hpp
  - match: __float_as_uint($x)
    where: {x: float}
    to: sycl::bit_cast<unsigned>($x)
    include: sycl/sycl.hpp
  - match: __float_as_uint($x)
    to: sycl::bit_cast<unsigned>(float($x))
    include: sycl/sycl.hpp
  - match: __int_as_float($x)
    where: {x: int}
    to: sycl::bit_cast<float>($x)
    include: sycl/sycl.hpp
  - match: __int_as_float($x)
    to: sycl::bit_cast<float>(int($x))
    include: sycl/sycl.hpp
  - match: __uint_as_float($x)
    where: {x: unsigned int}
    to: sycl::bit_cast<float>($x)
    include: sycl/sycl.hpp
  - match: __uint_as_float($x)
    to: sycl::bit_cast<float>(unsigned($x))
    include: sycl/sycl.hpp
  - match: __double_as_longlong($x)
    where: {x: double}
    to: sycl::bit_cast<long long>($x)
    include: sycl/sycl.hpp
  - match: __double_as_longlong($x)
    to: sycl::bit_cast<long long>(double($x))
    include: sycl/sycl.hpp
  - match: __longlong_as_double($x)
    where: {x: long long}
    to: sycl::bit_cast<double>($x)
    include: sycl/sycl.hpp
  - match: __longlong_as_double($x)
    to: sycl::bit_cast<double>(static_cast<long long>($x))
    include: sycl/sycl.hpp

unsupported:
  - names: [__isShared, __isLocal, __isGlobal, __isConstant, __isGridConstant]
    patterns: ['__cvta_\w+']
    why: SYCL keeps an address space in a pointer's type.
    advice: Use the generic pointer as it is, or sycl::address_space_cast.
  - names: [__barrier_sync, __barrier_sync_count]
    why: A work-group has one barrier, and all of its work-items take part.
    advice: Use sycl::group_barrier, or give the groups of threads a work-group each.
  - names: [__pipeline_arrive_on, __mbarrier_t, __mbarrier_token_t]
    patterns: ['__mbarrier_\w+']
    headers: [cuda_awbarrier.h, cuda_awbarrier_primitives.h]
    why: SYCL has no arrive-and-wait barrier in local memory.
    advice: Use sycl::group_barrier where the threads wait.
  - names: [__prof_trigger, __pm0, __pm1, __pm2, __pm3]
    why: These reach NVIDIA's performance counters.
    advice: Remove the call, and collect counters with the device's profiler.
  - patterns: ['__nv_fp128_\w+']
    why: SYCL kernels have no quadruple precision.
    advice: Use pairs of doubles, or compute this on the host.
  - names: [fdivide, dadd, dsub, dmul, double2int, double2uint, double2ll, double2ull, ll2double,
            ull2double, int2double, uint2double, float2double]
    why: These undocumented forms take their rounding mode as an argument.
    advice: Call the intrinsic that has the mode in its name, such as __dadd_rn, and port again.
