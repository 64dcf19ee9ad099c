version: 1
library: Device intrinsics
nvcc_only: true

same:
  [__double_as_longlong, __longlong_as_double, __double2float_rn, __double2float_rz,
   __double2float_ru, __double2float_rd, __int2double_rn, __uint2double_rn, __ll2double_rn,
   __ll2double_rz, __ll2double_ru, __ll2double_rd, __ull2double_rn, __ull2double_rz,
   __ull2double_ru, __ull2double_rd, __double2hiint, __double2loint, __hiloint2double,
   __int_as_float, __float_as_int, __uint_as_float, __float_as_uint, __int2float_rn,
   __int2float_rz, __int2float_ru, __int2float_rd, __uint2float_rn, __uint2float_rz,
   __uint2float_ru, __uint2float_rd, __ll2float_rn, __ll2float_rz, __ll2float_ru, __ll2float_rd,
   __ull2float_rn, __ull2float_rz, __ull2float_ru, __ull2float_rd, __mulhi, __umulhi, __mul64hi,
   __umul64hi, __mul24, __sad, __usad, __rhadd, __uhadd, __urhadd, __clz, __clzll, __brev,
   __brevll, __byte_perm, __fns, __funnelshift_l, __funnelshift_lc, __funnelshift_r,
   __funnelshift_rc, __fdividef, fdividef, __sinf, __cosf, __tanf, __sincosf, __expf,
   __exp10f, __logf, __log2f, __log10f, __powf, rhypot, rhypotf, norm3d, norm3df, norm4d,
   norm4df, rnorm3d, rnorm3df, rnorm4d, rnorm4df, normf, rnorm, rnormf, cyl_bessel_i0,
   cyl_bessel_i0f, cyl_bessel_i1, cyl_bessel_i1f]

rename:
  __trap: __builtin_trap
  __brkpt: __builtin_debugtrap
  __assume: __builtin_assume
  __tanhf: tanhf
  __nv_bswap16: __builtin_bswap16
  __nv_bswap32: __builtin_bswap32
  __nv_bswap64: __builtin_bswap64
  syncthreads_count: __syncthreads_count
  syncthreads_and: __syncthreads_and
  syncthreads_or: __syncthreads_or

groups:
  - include: porter_support/clocks.h
    rename: {clock64: porter_clock64}
  - include: porter_support/intrinsics.h
    same: [__ldg, __hadd]
  - include: porter_support/extra_math.h
    same:
      [rsqrt, rsqrtf, rcbrt, rcbrtf, sinpi, sinpif, cospi, cospif, sincospi, sincospif, erfinv,
       erfinvf, erfcinv, erfcinvf, erfcx, erfcxf, normcdf, normcdff, normcdfinv, normcdfinvf,
       sincos, exp10]
  - include: porter_support/address_spaces.h
    rename:
      __isShared: porter_isShared
      __isLocal: porter_isLocal
      __cvta_generic_to_global: porter_cvta_from_generic
      __cvta_generic_to_shared: porter_cvta_generic_to_shared
      __cvta_generic_to_constant: porter_cvta_from_generic
      __cvta_global_to_generic: porter_cvta_to_generic
      __cvta_shared_to_generic: porter_cvta_shared_to_generic
      __cvta_constant_to_generic: porter_cvta_to_generic
  - include: porter_support/address_spaces.h
    fidelity: approximate
    why: AMD GPUs keep constants in global memory, so this is true for a __constant__ variable too.
    advice: Check that no pointer to a constant reaches this test.
    rename:
      __isGlobal: porter_isGlobal

patterns:
  - match: clock()
    in: [device, both]
    to: porter_clock()
    include: porter_support/clocks.h
  # CUDA's saturate.
  - {match: lrint($x), in: [device, both], to: porter_saturate<long>(rint($x)), include: porter_support/arithmetic.h}
  - {match: lrintf($x), in: [device, both], to: porter_saturate<long>(rintf($x)), include: porter_support/arithmetic.h}
  - {match: lround($x), in: [device, both], to: porter_saturate<long>(round($x)), include: porter_support/arithmetic.h}
  - {match: lroundf($x), in: [device, both], to: porter_saturate<long>(roundf($x)), include: porter_support/arithmetic.h}
  - {match: llrint($x), in: [device, both], to: porter_saturate<long long>(rint($x)), include: porter_support/arithmetic.h}
  - {match: llrintf($x), in: [device, both], to: porter_saturate<long long>(rintf($x)), include: porter_support/arithmetic.h}
  - {match: llround($x), in: [device, both], to: porter_saturate<long long>(round($x)), include: porter_support/arithmetic.h}
  - {match: llroundf($x), in: [device, both], to: porter_saturate<long long>(roundf($x)), include: porter_support/arithmetic.h}

unsupported:
  - names:
      [__isConstant, __isGridConstant, __cvta_generic_to_local, __cvta_generic_to_grid_constant,
       __cvta_local_to_generic, __cvta_grid_constant_to_generic]
    why: AMD GPUs do not keep these address spaces apart as NVIDIA's do.
    advice: Use the generic pointer as it is.
  - names: [__barrier_sync, __barrier_sync_count]
    why: An AMD block has one barrier, and all of its threads take part.
    advice: Use __syncthreads, or give the groups of threads a block each.
  - names: [__pipeline_arrive_on, __mbarrier_t, __mbarrier_token_t]
    patterns: ['__mbarrier_\w+']
    headers: [cuda_awbarrier.h, cuda_awbarrier_primitives.h]
    why: AMD GPUs have no arrive-and-wait barrier in shared memory.
    advice: Use __syncthreads where the threads wait.
  - names: [__prof_trigger, __pm0, __pm1, __pm2, __pm3]
    why: These reach NVIDIA's performance counters.
    advice: Remove the call, and collect counters with rocprofv3.
  - patterns: ['__nv_fp128_\w+']
    why: AMD's device library has no quadruple precision.
    advice: Use pairs of doubles, or compute this on the host.
  - names: [fdivide, dadd, dsub, dmul, double2int, double2uint, double2ll, double2ull, ll2double,
            ull2double, int2double, uint2double, float2double]
    why: HIP lacks these undocumented forms, which take their rounding mode as an argument.
    advice: Call the intrinsic that has the mode in its name, such as __dadd_rn.
