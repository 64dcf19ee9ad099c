version: 1
library: Half precision

same:
  [__float2half, __float2half_rn, __half2float, __float2half2_rn, __floats2half2_rn, __low2float,
   __high2float, make_half2, __float22half2_rn, __half22float2, htrunc, hceil, hfloor, hrint,
   h2trunc, h2ceil, h2floor, h2rint, __half2half2, __lowhigh2highlow, __lows2half2, __highs2half2,
   __high2half, __low2half, __halves2half2, __low2half2, __high2half2, __half_as_short,
   __half_as_ushort, __short_as_half, __ushort_as_half, __hadd2, __hsub2, __hmul2, __h2div,
   __habs2, __hneg2, __habs, __hsub, __hmul, __hdiv, __hneg, __hisnan, hsqrt, hrsqrt, hrcp, hlog,
   hlog2, hlog10, hexp, hexp2, hexp10, hcos, hsin, h2sqrt, h2rsqrt, h2rcp, h2log, h2log2, h2log10,
   h2exp, h2exp2, h2exp10, h2cos, h2sin, __half, __half2, half2, __float2bfloat16,
   __bfloat162float, __float22bfloat162_rn, __bfloat1622float2, __bfloat162bfloat162,
   __lows2bfloat162, __highs2bfloat162, __high2bfloat16, __low2bfloat16, __halves2bfloat162,
   __low2bfloat162, __high2bfloat162, __bfloat16_as_short, __bfloat16_as_ushort,
   __short_as_bfloat16, __ushort_as_bfloat16]

rename:
  __nv_half: __half
  __nv_half2: __half2
  nv_half: __half
  nv_half2: __half2
  __CUDA_NO_HALF_OPERATORS__: __HIP_NO_HALF_OPERATORS__
  __CUDA_NO_HALF_CONVERSIONS__: __HIP_NO_HALF_CONVERSIONS__

groups:
  - include: porter_support/bf16.h
    rename:
      __nv_bfloat16: __hip_bfloat16
      nv_bfloat16: __hip_bfloat16
      __nv_bfloat162: __hip_bfloat162
      nv_bfloat162: __hip_bfloat162
      __float2bfloat16_rn: __float2bfloat16
      make_bfloat162: porter_make_bfloat162

unsupported:
  - patterns: ['__nv_\w*(?:fp[46]|e8m0)\w*', '__NV_E(?:2M[13]|3M2)']
    headers: [cuda_fp4.h, cuda_fp6.h]
    why: HIP 6 has no fp4, fp6 or E8M0 type, and gfx942 has no instructions for them.
    advice: Widen the data to fp8 or half, or use ROCm 7's types on gfx950.
