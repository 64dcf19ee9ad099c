version: 1
library: Half precision
reserved: ['__(?:half|bfloat16)2[a-z0-9]+_r[nzud]']

headers:
  cuda_fp16.h: porter_support/fp16.h
  cuda_fp16.hpp: porter_support/fp16.h
  cuda_bf16.h: porter_support/bf16.h
  cuda_bf16.hpp: porter_support/bf16.h
  cuda_fp8.h: porter_support/fp8.h
  cuda_fp8.hpp: porter_support/fp8.h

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
  - include: porter_support/fp16.h
    rename:
      __half_raw: porter_half_raw
      __half2_raw: porter_half2_raw
      __nv_half_raw: porter_half_raw
      __nv_half2_raw: porter_half2_raw
      htanh_approx: porter_htanh
      h2tanh_approx: porter_h2tanh
      __double2half: porter_double2half
      __float2half_rz: porter_float2half_rz
      __float2half_rd: porter_float2half_rd
      __float2half_ru: porter_float2half_ru
      __half2char_rz: porter_half2char_rz
      __half2uchar_rz: porter_half2uchar_rz
      __half2short_rz: porter_half2short_rz
      __half2ushort_rz: porter_half2ushort_rz
      __half2int_rz: porter_half2int_rz
      __half2uint_rz: porter_half2uint_rz
      __half2ll_rz: porter_half2ll_rz
      __half2ull_rz: porter_half2ull_rz
      __half2int_rn: porter_half2int_rn
      __half2int_rd: porter_half2int_rd
      __half2int_ru: porter_half2int_ru
      __int2half_rn: porter_int2half_rn
      __int2half_rz: porter_int2half_rz
      __int2half_rd: porter_int2half_rd
      __int2half_ru: porter_int2half_ru
      __half2short_rn: porter_half2short_rn
      __half2short_rd: porter_half2short_rd
      __half2short_ru: porter_half2short_ru
      __short2half_rn: porter_short2half_rn
      __short2half_rz: porter_short2half_rz
      __short2half_rd: porter_short2half_rd
      __short2half_ru: porter_short2half_ru
      __half2uint_rn: porter_half2uint_rn
      __half2uint_rd: porter_half2uint_rd
      __half2uint_ru: porter_half2uint_ru
      __uint2half_rn: porter_uint2half_rn
      __uint2half_rz: porter_uint2half_rz
      __uint2half_rd: porter_uint2half_rd
      __uint2half_ru: porter_uint2half_ru
      __half2ushort_rn: porter_half2ushort_rn
      __half2ushort_rd: porter_half2ushort_rd
      __half2ushort_ru: porter_half2ushort_ru
      __ushort2half_rn: porter_ushort2half_rn
      __ushort2half_rz: porter_ushort2half_rz
      __ushort2half_rd: porter_ushort2half_rd
      __ushort2half_ru: porter_ushort2half_ru
      __half2ull_rn: porter_half2ull_rn
      __half2ull_rd: porter_half2ull_rd
      __half2ull_ru: porter_half2ull_ru
      __ull2half_rn: porter_ull2half_rn
      __ull2half_rz: porter_ull2half_rz
      __ull2half_rd: porter_ull2half_rd
      __ull2half_ru: porter_ull2half_ru
      __half2ll_rn: porter_half2ll_rn
      __half2ll_rd: porter_half2ll_rd
      __half2ll_ru: porter_half2ll_ru
      __ll2half_rn: porter_ll2half_rn
      __ll2half_rz: porter_ll2half_rz
      __ll2half_rd: porter_ll2half_rd
      __ll2half_ru: porter_ll2half_ru
      __hisinf: porter_hisinf
      __hmax: porter_hmax
      __hmin: porter_hmin
      __hmax2: porter_hmax2
      __hmin2: porter_hmin2
      __heq2: porter_heq2
      __hne2: porter_hne2
      __hle2: porter_hle2
      __hge2: porter_hge2
      __hlt2: porter_hlt2
      __hgt2: porter_hgt2
      __hequ2: porter_hequ2
      __hneu2: porter_hneu2
      __hleu2: porter_hleu2
      __hgeu2: porter_hgeu2
      __hltu2: porter_hltu2
      __hgtu2: porter_hgtu2
      __heq2_mask: porter_heq2_mask
      __hne2_mask: porter_hne2_mask
      __hle2_mask: porter_hle2_mask
      __hge2_mask: porter_hge2_mask
      __hlt2_mask: porter_hlt2_mask
      __hgt2_mask: porter_hgt2_mask
      __hequ2_mask: porter_hequ2_mask
      __hneu2_mask: porter_hneu2_mask
      __hleu2_mask: porter_hleu2_mask
      __hgeu2_mask: porter_hgeu2_mask
      __hltu2_mask: porter_hltu2_mask
      __hgtu2_mask: porter_hgtu2_mask
      __hisnan2: porter_hisnan2
      __hadd2_rn: porter_hadd2_rn
      __hsub2_rn: porter_hsub2_rn
      __hmul2_rn: porter_hmul2_rn
      __hadd2_sat: porter_hadd2_sat
      __hsub2_sat: porter_hsub2_sat
      __hmul2_sat: porter_hmul2_sat
      __hfma2: porter_hfma2
      __hfma2_sat: porter_hfma2_sat
      __hadd_rn: porter_hadd_rn
      __hsub_rn: porter_hsub_rn
      __hmul_rn: porter_hmul_rn
      __hadd_sat: porter_hadd_sat
      __hsub_sat: porter_hsub_sat
      __hmul_sat: porter_hmul_sat
      __hfma: porter_hfma
      __hfma_sat: porter_hfma_sat
      __hbeq2: porter_hbeq2
      __hbne2: porter_hbne2
      __hble2: porter_hble2
      __hbge2: porter_hbge2
      __hblt2: porter_hblt2
      __hbgt2: porter_hbgt2
      __hbequ2: porter_hbequ2
      __hbneu2: porter_hbneu2
      __hbleu2: porter_hbleu2
      __hbgeu2: porter_hbgeu2
      __hbltu2: porter_hbltu2
      __hbgtu2: porter_hbgtu2
      __heq: porter_heq
      __hne: porter_hne
      __hle: porter_hle
      __hge: porter_hge
      __hlt: porter_hlt
      __hgt: porter_hgt
      __hequ: porter_hequ
      __hneu: porter_hneu
      __hleu: porter_hleu
      __hgeu: porter_hgeu
      __hltu: porter_hltu
      __hgtu: porter_hgtu
      __hmax_nan: porter_hmax_nan
      __hmin_nan: porter_hmin_nan
      __hfma_relu: porter_hfma_relu
      __hmax2_nan: porter_hmax2_nan
      __hmin2_nan: porter_hmin2_nan
      __hfma2_relu: porter_hfma2_relu
      __hcmadd: porter_hcmadd
      htanh: porter_htanh
      h2tanh: porter_h2tanh
  - include: porter_support/bf16.h
    rename:
      __nv_bfloat16: __hip_bfloat16
      nv_bfloat16: __hip_bfloat16
      __nv_bfloat162: __hip_bfloat162
      nv_bfloat162: __hip_bfloat162
      __nv_bfloat16_raw: porter_bfloat16_raw
      __nv_bfloat162_raw: porter_bfloat162_raw
      __double2bfloat16: porter_double2bfloat16
      __float2bfloat16_rn: __float2bfloat16
      __float2bfloat16_rz: porter_float2bfloat16_rz
      __float2bfloat16_rd: porter_float2bfloat16_rd
      __float2bfloat16_ru: porter_float2bfloat16_ru
      __float2bfloat162_rn: porter_float2bfloat162_rn
      __floats2bfloat162_rn: porter_floats2bfloat162_rn
      __bfloat162char_rz: porter_bfloat162char_rz
      __bfloat162uchar_rz: porter_bfloat162uchar_rz
      __bfloat162int_rn: porter_bfloat162int_rn
      __bfloat162int_rz: porter_bfloat162int_rz
      __bfloat162int_rd: porter_bfloat162int_rd
      __bfloat162int_ru: porter_bfloat162int_ru
      __int2bfloat16_rn: porter_int2bfloat16_rn
      __int2bfloat16_rz: porter_int2bfloat16_rz
      __int2bfloat16_rd: porter_int2bfloat16_rd
      __int2bfloat16_ru: porter_int2bfloat16_ru
      __bfloat162short_rn: porter_bfloat162short_rn
      __bfloat162short_rz: porter_bfloat162short_rz
      __bfloat162short_rd: porter_bfloat162short_rd
      __bfloat162short_ru: porter_bfloat162short_ru
      __short2bfloat16_rn: porter_short2bfloat16_rn
      __short2bfloat16_rz: porter_short2bfloat16_rz
      __short2bfloat16_rd: porter_short2bfloat16_rd
      __short2bfloat16_ru: porter_short2bfloat16_ru
      __bfloat162uint_rn: porter_bfloat162uint_rn
      __bfloat162uint_rz: porter_bfloat162uint_rz
      __bfloat162uint_rd: porter_bfloat162uint_rd
      __bfloat162uint_ru: porter_bfloat162uint_ru
      __uint2bfloat16_rn: porter_uint2bfloat16_rn
      __uint2bfloat16_rz: porter_uint2bfloat16_rz
      __uint2bfloat16_rd: porter_uint2bfloat16_rd
      __uint2bfloat16_ru: porter_uint2bfloat16_ru
      __bfloat162ushort_rn: porter_bfloat162ushort_rn
      __bfloat162ushort_rz: porter_bfloat162ushort_rz
      __bfloat162ushort_rd: porter_bfloat162ushort_rd
      __bfloat162ushort_ru: porter_bfloat162ushort_ru
      __ushort2bfloat16_rn: porter_ushort2bfloat16_rn
      __ushort2bfloat16_rz: porter_ushort2bfloat16_rz
      __ushort2bfloat16_rd: porter_ushort2bfloat16_rd
      __ushort2bfloat16_ru: porter_ushort2bfloat16_ru
      __bfloat162ull_rn: porter_bfloat162ull_rn
      __bfloat162ull_rz: porter_bfloat162ull_rz
      make_bfloat162: porter_make_bfloat162
      __bfloat162ull_rd: porter_bfloat162ull_rd
      __bfloat162ull_ru: porter_bfloat162ull_ru
      __ull2bfloat16_rn: porter_ull2bfloat16_rn
      __ull2bfloat16_rz: porter_ull2bfloat16_rz
      __ull2bfloat16_rd: porter_ull2bfloat16_rd
      __ull2bfloat16_ru: porter_ull2bfloat16_ru
      __bfloat162ll_rn: porter_bfloat162ll_rn
      __bfloat162ll_rz: porter_bfloat162ll_rz
      __bfloat162ll_rd: porter_bfloat162ll_rd
      __bfloat162ll_ru: porter_bfloat162ll_ru
      __ll2bfloat16_rn: porter_ll2bfloat16_rn
      __ll2bfloat16_rz: porter_ll2bfloat16_rz
      __ll2bfloat16_rd: porter_ll2bfloat16_rd
      __ll2bfloat16_ru: porter_ll2bfloat16_ru
  - include: porter_support/fp8.h
    rename:
      __nv_fp8_storage_t: porter_fp8_storage_t
      __nv_fp8x2_storage_t: porter_fp8x2_storage_t
      __nv_fp8x4_storage_t: porter_fp8x4_storage_t
      __nv_saturation_t: porter_saturation_t
      __NV_NOSAT: PORTER_NOSAT
      __NV_SATFINITE: PORTER_SATFINITE
      __nv_fp8_interpretation_t: porter_fp8_interpretation_t
      __NV_E4M3: PORTER_E4M3
      __NV_E5M2: PORTER_E5M2
  - include: porter_support/fp8.h
    fidelity: emulated
    why: >-
      CUDA's fp8 formats are OCP's and gfx942's are FNUZ, so the port converts in software and
      keeps CUDA's bits.
    advice: Measure the kernel. Do not pass these values to a library that expects FNUZ.
    rename:
      __nv_cvt_double_to_fp8: porter_cvt_double_to_fp8
      __nv_cvt_double2_to_fp8x2: porter_cvt_double2_to_fp8x2
      __nv_cvt_float_to_fp8: porter_cvt_float_to_fp8
      __nv_cvt_float2_to_fp8x2: porter_cvt_float2_to_fp8x2
      __nv_cvt_halfraw_to_fp8: porter_cvt_halfraw_to_fp8
      __nv_cvt_halfraw2_to_fp8x2: porter_cvt_halfraw2_to_fp8x2
      __nv_cvt_bfloat16raw_to_fp8: porter_cvt_bfloat16raw_to_fp8
      __nv_cvt_bfloat16raw2_to_fp8x2: porter_cvt_bfloat16raw2_to_fp8x2
      __nv_cvt_fp8_to_halfraw: porter_cvt_fp8_to_halfraw
      __nv_cvt_fp8x2_to_halfraw2: porter_cvt_fp8x2_to_halfraw2
      __nv_fp8_e5m2: porter_fp8_e5m2
      __nv_fp8x2_e5m2: porter_fp8x2_e5m2
      __nv_fp8x4_e5m2: porter_fp8x4_e5m2
      __nv_fp8_e4m3: porter_fp8_e4m3
      __nv_fp8x2_e4m3: porter_fp8x2_e4m3
      __nv_fp8x4_e4m3: porter_fp8x4_e4m3

unsupported:
  - patterns: ['__nv_\w*(?:fp[46]|e8m0)\w*', '__NV_E(?:2M[13]|3M2)']
    headers: [cuda_fp4.h, cuda_fp6.h]
    why: HIP 6 has no fp4, fp6 or E8M0 type, and gfx942 has no instructions for them.
    advice: Widen the data to fp8 or half, or use ROCm 7's types on gfx950.
