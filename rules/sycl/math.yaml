version: 1
library: Device math
nvcc_only: true

groups:
  # sycl::native's functions are far less accurate than these fast forms, so the port uses C's.
  - include: math.h
    rename:
      __sinf: sinf
      __cosf: cosf
      __tanf: tanf
      __tanhf: tanhf
      __expf: expf
      __logf: logf
      __log2f: log2f
      __log10f: log10f
      __powf: powf
  - include: porter_support/extra_math.h
    rename:
      rsqrt: porter_rsqrt
      rsqrtf: porter_rsqrtf
      sinpi: porter_sinpi
      sinpif: porter_sinpif
      cospi: porter_cospi
      cospif: porter_cospif
      exp10: porter_exp10
      exp10f: porter_exp10f
      sincos: porter_sincos
      sincosf: porter_sincosf
      sincospi: porter_sincospi
      sincospif: porter_sincospif
      lround: porter_lround
      lroundf: porter_lroundf
      lrint: porter_lrint
      lrintf: porter_lrintf
      llround: porter_llround
      llroundf: porter_llroundf
      llrint: porter_llrint
      llrintf: porter_llrintf
      __exp10f: porter_exp10f
      __sincosf: porter_sincosf
  - include: porter_support/special_math.h
    fidelity: emulated
    why: SYCL lacks this function, so the port computes it from others, in double precision.
    advice: Measure the kernel if this is in its inner loop.
    rename:
      rcbrt: porter_rcbrt
      rcbrtf: porter_rcbrtf
      erfinv: porter_erfinv
      erfinvf: porter_erfinvf
      erfcinv: porter_erfcinv
      erfcinvf: porter_erfcinvf
      erfcx: porter_erfcx
      erfcxf: porter_erfcxf
      normcdf: porter_normcdf
      normcdff: porter_normcdff
      normcdfinv: porter_normcdfinv
      normcdfinvf: porter_normcdfinvf
      cyl_bessel_i0: porter_cyl_bessel_i0
      cyl_bessel_i0f: porter_cyl_bessel_i0f
      cyl_bessel_i1: porter_cyl_bessel_i1
      cyl_bessel_i1f: porter_cyl_bessel_i1f
      rhypot: porter_rhypot
      rhypotf: porter_rhypotf
      norm3d: porter_norm3d
      norm3df: porter_norm3df
      norm4d: porter_norm4d
      norm4df: porter_norm4df
      rnorm3d: porter_rnorm3d
      rnorm3df: porter_rnorm3df
      rnorm4d: porter_rnorm4d
      rnorm4df: porter_rnorm4df
      rnorm: porter_rnorm
      rnormf: porter_rnormf
      normf: porter_normf

# Kernels lack these two functions.
same: [nan, nanf]
calls:
  - {match: nanf(""), to: NAN, include: math.h}
  - {match: nan(""), to: double(NAN), include: math.h}

# In device code, these become sycl::NAME if all arguments are known to have one type that it takes.
language:
  # And with the suffix f.
  real_functions:
    [sqrt, rsqrt, cbrt, exp, exp2, exp10, expm1, log, log2, log10, log1p, pow, hypot, sin, cos, tan,
     sinpi, cospi, asin, acos, atan, atan2, sinh, cosh, tanh, asinh, acosh, atanh, erf, erfc, lgamma,
     tgamma, fabs, floor, ceil, trunc, round, rint, fmod, remainder, fmin, fmax, fdim, fma, copysign,
     nextafter, logb]
  # As __NAMEf.
  fast_functions: [sin, cos, tan, tanh, exp, exp10, log, log2, log10, pow]
  # For float and double these are fNAME.
  number_functions: [min, max, abs]
  integer_functions: [min, max]
  # These are names of variables too, so they are flagged only where device code calls them.
  missing_functions: [j0, j0f, j1, j1f, jn, jnf, y0, y0f, y1, y1f, yn, ynf]

patterns:
  # With sub-groups of 32, Intel's CPU runtime cannot compile C's or SYCL's.
  - match: ['ldexp($x, $n)', 'scalbn($x, $n)', 'scalbln($x, $n)',
            'std::ldexp($x, $n)', 'std::scalbn($x, $n)', 'std::scalbln($x, $n)']
    in: [device, both]
    to: porter_ldexp($x, $n)
    include: porter_support/extra_math.h
  - match: ['ldexpf($x, $n)', 'scalbnf($x, $n)', 'scalblnf($x, $n)']
    in: [device, both]
    to: porter_ldexp<float>($x, $n)
    include: porter_support/extra_math.h
  - {match: 'std::lround($x)', in: [device, both], to: porter_lround($x), include: porter_support/extra_math.h}
  - {match: 'std::llround($x)', in: [device, both], to: porter_llround($x), include: porter_support/extra_math.h}
  - {match: 'std::lrint($x)', in: [device, both], to: porter_lrint($x), include: porter_support/extra_math.h}
  - {match: 'std::llrint($x)', in: [device, both], to: porter_llrint($x), include: porter_support/extra_math.h}
  - match: $function($arguments...)
    names: {function: '@missing_functions'}
    in: [device, both]
    finding: sycl-missing-math
    message: $function cannot be called in a SYCL kernel

findings:
  sycl-missing-math:
    title: A kernel calls a Bessel function
    severity: blocker
    why: SYCL 2020 has no Bessel functions, and icpx refuses C's in a kernel.
    advice: Use sycl::ext::intel::math on Intel's devices, or an approximation of your own.
