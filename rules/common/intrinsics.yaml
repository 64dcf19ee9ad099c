version: 1
library: Device intrinsics
nvcc_only: true
reserved:
  - '__(?:nv|NV)_\w+'
  - '__[a-z0-9]+_r[nzud]'
  - '__v[a-z]+[24]'
  - '__vi[a-z]+3?_[su](?:32|16x2)\w*'
  - '__(?:cvta|pipeline|mbarrier)_\w+'
  - '__(?:i|u|f|d|ll|ill|ull|u128)Atomic[A-Z]\w*'

headers:
  cuda_pipeline.h: porter_support/pipeline.h
  cuda_pipeline_primitives.h: porter_support/pipeline.h

groups:
  - include: porter_support/min_max.h
    same:
      [min, max, umin, umax, llmin, llmax, ullmin, ullmax]
  - include: porter_support/intrinsics.h
    rename:
      __popc: porter_popc
      __popcll: porter_popcll
      __ffs: porter_ffs
      __ffsll: porter_ffsll
      __umul24: porter_umul24
      __saturatef: porter_saturatef
      __nanosleep: porter_nanosleep
  - include: porter_support/convert.h
    rename:
      __double2int_rn: porter_double2int_rn
      __double2int_ru: porter_double2int_ru
      __double2int_rd: porter_double2int_rd
      __double2uint_rn: porter_double2uint_rn
      __double2uint_ru: porter_double2uint_ru
      __double2uint_rd: porter_double2uint_rd
      __double2ll_rn: porter_double2ll_rn
      __double2ll_ru: porter_double2ll_ru
      __double2ll_rd: porter_double2ll_rd
      __double2ull_rn: porter_double2ull_rn
      __double2ull_ru: porter_double2ull_ru
      __double2ull_rd: porter_double2ull_rd
      __float2int_rn: porter_float2int_rn
      __float2int_rz: porter_float2int_rz
      __float2int_ru: porter_float2int_ru
      __float2int_rd: porter_float2int_rd
      __float2uint_rn: porter_float2uint_rn
      __float2uint_rz: porter_float2uint_rz
      __float2uint_ru: porter_float2uint_ru
      __float2uint_rd: porter_float2uint_rd
      __float2ll_rn: porter_float2ll_rn
      __float2ll_rz: porter_float2ll_rz
      __float2ll_ru: porter_float2ll_ru
      __float2ll_rd: porter_float2ll_rd
      __float2ull_rn: porter_float2ull_rn
      __float2ull_rz: porter_float2ull_rz
      __float2ull_ru: porter_float2ull_ru
      __float2ull_rd: porter_float2ull_rd
      __double2int_rz: porter_double2int_rz
      __double2uint_rz: porter_double2uint_rz
      __double2ll_rz: porter_double2ll_rz
      __double2ull_rz: porter_double2ull_rz
  - include: porter_support/rounding.h
    rename:
      __ddiv_rn: porter_ddiv_rn
      __drcp_rn: porter_drcp_rn
      __dsqrt_rn: porter_dsqrt_rn
      __fmaf_ieee_rn: porter_fmaf_rn
      __fma_rn: porter_fma_rn
      __dadd_rn: porter_dadd_rn
      __dsub_rn: porter_dsub_rn
      __dmul_rn: porter_dmul_rn
      __fadd_rn: porter_fadd_rn
      __fsub_rn: porter_fsub_rn
      __fmul_rn: porter_fmul_rn
      __fmaf_rn: porter_fmaf_rn
      __frcp_rn: porter_frcp_rn
      __fsqrt_rn: porter_fsqrt_rn
      __fdiv_rn: porter_fdiv_rn
      __ffma2_rn: porter_ffma2_rn
      __fadd2_rn: porter_fadd2_rn
      __fmul2_rn: porter_fmul2_rn
      __frsqrt_rn: porter_frsqrt_rn
  - include: porter_support/rounding.h
    fidelity: emulated
    why: >-
      The target's arithmetic takes no rounding mode. The port gives the same bits in several
      instructions, unless it is compiled with -ffast-math.
    advice: Measure the kernel if this is in its inner loop.
    rename:
      __ddiv_rz: porter_ddiv_rz
      __ddiv_ru: porter_ddiv_ru
      __ddiv_rd: porter_ddiv_rd
      __drcp_rz: porter_drcp_rz
      __drcp_ru: porter_drcp_ru
      __drcp_rd: porter_drcp_rd
      __dsqrt_rz: porter_dsqrt_rz
      __dsqrt_ru: porter_dsqrt_ru
      __dsqrt_rd: porter_dsqrt_rd
      __fmaf_ieee_rd: porter_fmaf_rd
      __fmaf_ieee_ru: porter_fmaf_ru
      __fmaf_ieee_rz: porter_fmaf_rz
      __fma_rz: porter_fma_rz
      __fma_ru: porter_fma_ru
      __fma_rd: porter_fma_rd
      __dadd_rz: porter_dadd_rz
      __dadd_ru: porter_dadd_ru
      __dadd_rd: porter_dadd_rd
      __dsub_rz: porter_dsub_rz
      __dsub_ru: porter_dsub_ru
      __dsub_rd: porter_dsub_rd
      __dmul_rz: porter_dmul_rz
      __dmul_ru: porter_dmul_ru
      __dmul_rd: porter_dmul_rd
      __fadd_rz: porter_fadd_rz
      __fadd_ru: porter_fadd_ru
      __fadd_rd: porter_fadd_rd
      __fsub_rz: porter_fsub_rz
      __fsub_ru: porter_fsub_ru
      __fsub_rd: porter_fsub_rd
      __fmul_rz: porter_fmul_rz
      __fmul_ru: porter_fmul_ru
      __fmul_rd: porter_fmul_rd
      __fmaf_rz: porter_fmaf_rz
      __fmaf_ru: porter_fmaf_ru
      __fmaf_rd: porter_fmaf_rd
      __frcp_rz: porter_frcp_rz
      __frcp_ru: porter_frcp_ru
      __frcp_rd: porter_frcp_rd
      __fsqrt_rz: porter_fsqrt_rz
      __fsqrt_ru: porter_fsqrt_ru
      __fsqrt_rd: porter_fsqrt_rd
      __fdiv_rz: porter_fdiv_rz
      __fdiv_ru: porter_fdiv_ru
      __fdiv_rd: porter_fdiv_rd
      __ffma2_rz: porter_ffma2_rz
      __ffma2_rd: porter_ffma2_rd
      __ffma2_ru: porter_ffma2_ru
      __fadd2_rz: porter_fadd2_rz
      __fadd2_rd: porter_fadd2_rd
      __fadd2_ru: porter_fadd2_ru
      __fmul2_rz: porter_fmul2_rz
      __fmul2_rd: porter_fmul2_rd
      __fmul2_ru: porter_fmul2_ru
  - include: porter_support/dot.h
    rename:
      __dp4a: porter_dp4a
  - include: porter_support/dot.h
    fidelity: emulated
    why: >-
      The target has no dot product of halves with bytes, so the port multiplies and adds them.
    advice: Measure the kernel if this is in its inner loop.
    rename:
      __dp2a_lo: porter_dp2a_lo
      __dp2a_hi: porter_dp2a_hi
  - include: porter_support/simd.h
    fidelity: emulated
    why: >-
      The target lacks most of these packed instructions, so the port works on each byte or half in
      turn.
    advice: Measure the kernel if this is in its inner loop.
    rename:
      __vabs2: porter_vabs2
      __vabsss2: porter_vabsss2
      __vadd2: porter_vadd2
      __vaddss2: porter_vaddss2
      __vaddus2: porter_vaddus2
      __vavgs2: porter_vavgs2
      __vavgu2: porter_vavgu2
      __vhaddu2: porter_vhaddu2
      __vcmpeq2: porter_vcmpeq2
      __vcmpges2: porter_vcmpges2
      __vcmpgeu2: porter_vcmpgeu2
      __vcmpgts2: porter_vcmpgts2
      __vcmpgtu2: porter_vcmpgtu2
      __vcmples2: porter_vcmples2
      __vcmpleu2: porter_vcmpleu2
      __vcmplts2: porter_vcmplts2
      __vcmpltu2: porter_vcmpltu2
      __vcmpne2: porter_vcmpne2
      __vabsdiffu2: porter_vabsdiffu2
      __vmaxs2: porter_vmaxs2
      __vmaxu2: porter_vmaxu2
      __vmins2: porter_vmins2
      __vminu2: porter_vminu2
      __vseteq2: porter_vseteq2
      __vsetges2: porter_vsetges2
      __vsetgeu2: porter_vsetgeu2
      __vsetgts2: porter_vsetgts2
      __vsetgtu2: porter_vsetgtu2
      __vsetles2: porter_vsetles2
      __vsetleu2: porter_vsetleu2
      __vsetlts2: porter_vsetlts2
      __vsetltu2: porter_vsetltu2
      __vsetne2: porter_vsetne2
      __vsadu2: porter_vsadu2
      __vsub2: porter_vsub2
      __vsubss2: porter_vsubss2
      __vsubus2: porter_vsubus2
      __vneg2: porter_vneg2
      __vnegss2: porter_vnegss2
      __vabsdiffs2: porter_vabsdiffs2
      __vsads2: porter_vsads2
      __vabs4: porter_vabs4
      __vabsss4: porter_vabsss4
      __vadd4: porter_vadd4
      __vaddss4: porter_vaddss4
      __vaddus4: porter_vaddus4
      __vavgs4: porter_vavgs4
      __vavgu4: porter_vavgu4
      __vhaddu4: porter_vhaddu4
      __vcmpeq4: porter_vcmpeq4
      __vcmpges4: porter_vcmpges4
      __vcmpgeu4: porter_vcmpgeu4
      __vcmpgts4: porter_vcmpgts4
      __vcmpgtu4: porter_vcmpgtu4
      __vcmples4: porter_vcmples4
      __vcmpleu4: porter_vcmpleu4
      __vcmplts4: porter_vcmplts4
      __vcmpltu4: porter_vcmpltu4
      __vcmpne4: porter_vcmpne4
      __vabsdiffu4: porter_vabsdiffu4
      __vmaxs4: porter_vmaxs4
      __vmaxu4: porter_vmaxu4
      __vmins4: porter_vmins4
      __vminu4: porter_vminu4
      __vseteq4: porter_vseteq4
      __vsetles4: porter_vsetles4
      __vsetleu4: porter_vsetleu4
      __vsetlts4: porter_vsetlts4
      __vsetltu4: porter_vsetltu4
      __vsetges4: porter_vsetges4
      __vsetgeu4: porter_vsetgeu4
      __vsetgts4: porter_vsetgts4
      __vsetgtu4: porter_vsetgtu4
      __vsetne4: porter_vsetne4
      __vsadu4: porter_vsadu4
      __vsub4: porter_vsub4
      __vsubss4: porter_vsubss4
      __vsubus4: porter_vsubus4
      __vneg4: porter_vneg4
      __vnegss4: porter_vnegss4
      __vabsdiffs4: porter_vabsdiffs4
      __vsads4: porter_vsads4
      __vimax_s16x2_relu: porter_vimax_s16x2_relu
      __vimin_s16x2_relu: porter_vimin_s16x2_relu
      __vimax3_s16x2: porter_vimax3_s16x2
      __vimax3_u16x2: porter_vimax3_u16x2
      __vimin3_s16x2: porter_vimin3_s16x2
      __vimin3_u16x2: porter_vimin3_u16x2
      __vimax3_s16x2_relu: porter_vimax3_s16x2_relu
      __vimin3_s16x2_relu: porter_vimin3_s16x2_relu
      __viaddmax_s16x2: porter_viaddmax_s16x2
      __viaddmax_u16x2: porter_viaddmax_u16x2
      __viaddmin_s16x2: porter_viaddmin_s16x2
      __viaddmin_u16x2: porter_viaddmin_u16x2
      __viaddmax_s16x2_relu: porter_viaddmax_s16x2_relu
      __viaddmin_s16x2_relu: porter_viaddmin_s16x2_relu
      __vibmax_s16x2: porter_vibmax_s16x2
      __vibmax_u16x2: porter_vibmax_u16x2
      __vibmin_s16x2: porter_vibmin_s16x2
      __vibmin_u16x2: porter_vibmin_u16x2
  - include: porter_support/simd.h
    rename:
      __vimax_s32_relu: porter_vimax_s32_relu
      __vimin_s32_relu: porter_vimin_s32_relu
      __vimax3_s32: porter_vimax3_s32
      __vimax3_u32: porter_vimax3_u32
      __vimin3_s32: porter_vimin3_s32
      __vimin3_u32: porter_vimin3_u32
      __vimax3_s32_relu: porter_vimax3_s32_relu
      __vimin3_s32_relu: porter_vimin3_s32_relu
      __viaddmax_s32: porter_viaddmax_s32
      __viaddmax_u32: porter_viaddmax_u32
      __viaddmin_s32: porter_viaddmin_s32
      __viaddmin_u32: porter_viaddmin_u32
      __viaddmax_s32_relu: porter_viaddmax_s32_relu
      __viaddmin_s32_relu: porter_viaddmin_s32_relu
      __vibmax_s32: porter_vibmax_s32
      __vibmax_u32: porter_vibmax_u32
      __vibmin_s32: porter_vibmin_s32
      __vibmin_u32: porter_vibmin_u32
  - include: porter_support/cache_hints.h
    rename:
      __ldcg: porter_ldcg
      __ldca: porter_ldca
      __ldcs: porter_ldcs
      __ldlu: porter_ldlu
      __ldcv: porter_ldcv
      __stwb: porter_stwb
      __stcg: porter_stcg
      __stcs: porter_stcs
      __stwt: porter_stwt
  - include: porter_support/pipeline.h
    fidelity: emulated
    why: >-
      The port copies at once, so the copy does not overlap the work that follows it.
    advice: Measure the kernel if this is in its inner loop.
    rename:
      __pipeline_memcpy_async: porter_pipeline_memcpy_async
  - include: porter_support/pipeline.h
    rename:
      __pipeline_commit: porter_pipeline_commit
      __pipeline_wait_prior: porter_pipeline_wait_prior
