version: 1
library: Half precision

groups:
  - include: porter_support/fp16.h
    same: [half2]
    rename:
      __half: sycl::half
      __nv_half: sycl::half
      nv_half: sycl::half
      __half2: half2
      __nv_half2: half2
      nv_half2: half2
      __float2half: porter_float2half
      __float2half_rn: porter_float2half
      __half2float: porter_half2float
      __float2half2_rn: porter_float2half2_rn
      __floats2half2_rn: porter_floats2half2_rn
      __low2float: porter_low2float
      __high2float: porter_high2float
      make_half2: porter_halves2half2
      __float22half2_rn: porter_float22half2_rn
      __half22float2: porter_half22float2
      htrunc: porter_htrunc
      hceil: porter_hceil
      hfloor: porter_hfloor
      hrint: porter_hrint
      h2trunc: porter_h2trunc
      h2ceil: porter_h2ceil
      h2floor: porter_h2floor
      h2rint: porter_h2rint
      __half2half2: porter_half2half2
      __lowhigh2highlow: porter_lowhigh2highlow
      __lows2half2: porter_lows2half2
      __highs2half2: porter_highs2half2
      __high2half: porter_high2half
      __low2half: porter_low2half
      __halves2half2: porter_halves2half2
      __low2half2: porter_low2half2
      __high2half2: porter_high2half2
      __half_as_short: porter_half_as_short
      __half_as_ushort: porter_half_as_ushort
      __short_as_half: porter_short_as_half
      __ushort_as_half: porter_ushort_as_half
      __hadd2: porter_hadd2
      __hsub2: porter_hsub2
      __hmul2: porter_hmul2
      __h2div: porter_h2div
      __habs2: porter_habs2
      __hneg2: porter_hneg2
      __habs: porter_habs
      __hsub: porter_hsub
      __hmul: porter_hmul
      __hdiv: porter_hdiv
      __hneg: porter_hneg
      __hisnan: porter_hisnan
      hsqrt: porter_hsqrt
      hrsqrt: porter_hrsqrt
      hrcp: porter_hrcp
      hlog: porter_hlog
      hlog2: porter_hlog2
      hlog10: porter_hlog10
      hexp: porter_hexp
      hexp2: porter_hexp2
      hexp10: porter_hexp10
      hcos: porter_hcos
      hsin: porter_hsin
      h2sqrt: porter_h2sqrt
      h2rsqrt: porter_h2rsqrt
      h2rcp: porter_h2rcp
      h2log: porter_h2log
      h2log2: porter_h2log2
      h2log10: porter_h2log10
      h2exp: porter_h2exp
      h2exp2: porter_h2exp2
      h2exp10: porter_h2exp10
      h2cos: porter_h2cos
      h2sin: porter_h2sin
  - include: porter_support/bf16.h
    rename:
      __nv_bfloat16: porter_bfloat16
      nv_bfloat16: porter_bfloat16
      __nv_bfloat162: porter_bfloat162
      nv_bfloat162: porter_bfloat162
      __float2bfloat16: porter_float2bfloat16
      __bfloat162float: porter_bfloat162float
      __float22bfloat162_rn: porter_float22bfloat162_rn
      __bfloat1622float2: porter_bfloat1622float2
      __bfloat162bfloat162: porter_bfloat162bfloat162
      __lows2bfloat162: porter_lows2bfloat162
      __highs2bfloat162: porter_highs2bfloat162
      __high2bfloat16: porter_high2bfloat16
      __low2bfloat16: porter_low2bfloat16
      __halves2bfloat162: porter_halves2bfloat162
      __low2bfloat162: porter_low2bfloat162
      __high2bfloat162: porter_high2bfloat162
      __bfloat16_as_short: porter_bfloat16_as_short
      __bfloat16_as_ushort: porter_bfloat16_as_ushort
      __short_as_bfloat16: porter_short_as_bfloat16
      __ushort_as_bfloat16: porter_ushort_as_bfloat16
      __float2bfloat16_rn: porter_float2bfloat16
      make_bfloat162: porter_halves2bfloat162

# Under SYCL, the operators and conversions that these switch off are always there.
same: [__CUDA_NO_HALF_OPERATORS__, __CUDA_NO_HALF_CONVERSIONS__, __CUDA_NO_HALF2_OPERATORS__,
       __CUDA_NO_BFLOAT16_CONVERSIONS__]

unsupported:
  - patterns: ['__nv_\w*(?:fp[46]|e8m0)\w*', '__NV_E(?:2M[13]|3M2)']
    headers: [cuda_fp4.h, cuda_fp6.h]
    why: SYCL has no fp4, fp6 or E8M0 type.
    advice: Widen the data to fp8 or half.
