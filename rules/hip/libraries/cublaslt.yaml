version: 1
library: cuBLASLt
reserved: ['cublasLt[A-Z]\w*', 'CUBLASLT_\w+']

headers:
  cublasLt.h: porter_support/blaslt.h

language:
  renumbered: [cublasLtMatmulDescAttributes_t, cublasLtMatrixLayoutAttribute_t]

calls:
  - match: cublasLtMatmulDescSetAttribute($descriptor, CUBLASLT_MATMUL_DESC_SCALE_TYPE, $value, $bytes)
    to: porter_blaslt_set_scale_type($descriptor, $value, $bytes)
    include: porter_support/blaslt.h
    why: hipBLASLt fixes the scale type when the descriptor is created. The port accepts only float here.
    advice: Check that the descriptor was created with HIP_R_32F as its scale type.
  - &hint
    match: cublasLtMatmulPreferenceSetAttribute($descriptor, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, $value, $bytes)
    to: porter_blaslt_hint($descriptor, $value, $bytes)
    include: porter_support/blaslt.h
    severity: note
    why: hipBLASLt has no such hint for its choice of kernel, so the port ignores it.
    advice: Measure the product.
  - match: cublasLtMatmulPreferenceSetAttribute($descriptor, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES, $value, $bytes)
    <<: *hint
  - match: cublasLtMatmulPreferenceSetAttribute($descriptor, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, $value, $bytes)
    <<: *hint
  - match: cublasLtMatmulPreferenceSetAttribute($descriptor, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES, $value, $bytes)
    <<: *hint
  - match: cublasLtMatmulPreferenceSetAttribute($descriptor, CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT, $value, $bytes)
    <<: *hint
  - match: cublasLtMatmulDescSetAttribute($descriptor, CUBLASLT_MATMUL_DESC_FAST_ACCUM, $value, $bytes)
    <<: *hint
  - match: cublasLtMatmulDescSetAttribute($descriptor, CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET, $value, $bytes)
    <<: *hint

groups:
  - rename: {cublasLtMatmul: hipblasLtMatmul}
    why: >-
      hipBLASLt needs a handle from hipblasLtCreate, not a hipBLAS one, and has kernels for fewer
      combinations of types, layouts and epilogues.
    advice: Check that the heuristic query returns an algorithm for each product.

rename:
  CUBLASLT_EPILOGUE_BGRADA: HIPBLASLT_EPILOGUE_BGRADA
  CUBLASLT_EPILOGUE_BGRADB: HIPBLASLT_EPILOGUE_BGRADB
  CUBLASLT_EPILOGUE_BIAS: HIPBLASLT_EPILOGUE_BIAS
  CUBLASLT_EPILOGUE_DEFAULT: HIPBLASLT_EPILOGUE_DEFAULT
  CUBLASLT_EPILOGUE_DGELU: HIPBLASLT_EPILOGUE_DGELU
  CUBLASLT_EPILOGUE_DGELU_BGRAD: HIPBLASLT_EPILOGUE_DGELU_BGRAD
  CUBLASLT_EPILOGUE_GELU: HIPBLASLT_EPILOGUE_GELU
  CUBLASLT_EPILOGUE_GELU_AUX: HIPBLASLT_EPILOGUE_GELU_AUX
  CUBLASLT_EPILOGUE_GELU_AUX_BIAS: HIPBLASLT_EPILOGUE_GELU_AUX_BIAS
  CUBLASLT_EPILOGUE_GELU_BIAS: HIPBLASLT_EPILOGUE_GELU_BIAS
  CUBLASLT_EPILOGUE_RELU: HIPBLASLT_EPILOGUE_RELU
  CUBLASLT_EPILOGUE_RELU_AUX: HIPBLASLT_EPILOGUE_RELU_AUX
  CUBLASLT_EPILOGUE_RELU_AUX_BIAS: HIPBLASLT_EPILOGUE_RELU_AUX_BIAS
  CUBLASLT_EPILOGUE_RELU_BIAS: HIPBLASLT_EPILOGUE_RELU_BIAS
  CUBLASLT_MATMUL_DESC_AMAX_D_POINTER: HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER
  CUBLASLT_MATMUL_DESC_A_SCALE_MODE: HIPBLASLT_MATMUL_DESC_A_SCALE_MODE
  CUBLASLT_MATMUL_DESC_A_SCALE_POINTER: HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER
  CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE: HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE
  CUBLASLT_MATMUL_DESC_BIAS_POINTER: HIPBLASLT_MATMUL_DESC_BIAS_POINTER
  CUBLASLT_MATMUL_DESC_B_SCALE_MODE: HIPBLASLT_MATMUL_DESC_B_SCALE_MODE
  CUBLASLT_MATMUL_DESC_B_SCALE_POINTER: HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER
  CUBLASLT_MATMUL_DESC_C_SCALE_POINTER: HIPBLASLT_MATMUL_DESC_C_SCALE_POINTER
  CUBLASLT_MATMUL_DESC_D_SCALE_POINTER: HIPBLASLT_MATMUL_DESC_D_SCALE_POINTER
  CUBLASLT_MATMUL_DESC_EPILOGUE: HIPBLASLT_MATMUL_DESC_EPILOGUE
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER
  CUBLASLT_MATMUL_DESC_POINTER_MODE: HIPBLASLT_MATMUL_DESC_POINTER_MODE
  CUBLASLT_MATMUL_DESC_TRANSA: HIPBLASLT_MATMUL_DESC_TRANSA
  CUBLASLT_MATMUL_DESC_TRANSB: HIPBLASLT_MATMUL_DESC_TRANSB
  CUBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F: HIPBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F
  CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F: HIPBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F
  CUBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F: HIPBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F
  CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F: HIPBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F
  CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3: HIPBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3
  CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0: HIPBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0
  CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES: HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES
  CUBLASLT_MATMUL_PREF_SEARCH_MODE: HIPBLASLT_MATMUL_PREF_SEARCH_MODE
  CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT: HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT
  CUBLASLT_MATRIX_LAYOUT_COLS: HIPBLASLT_MATRIX_LAYOUT_COLS
  CUBLASLT_MATRIX_LAYOUT_LD: HIPBLASLT_MATRIX_LAYOUT_LD
  CUBLASLT_MATRIX_LAYOUT_ORDER: HIPBLASLT_MATRIX_LAYOUT_ORDER
  CUBLASLT_MATRIX_LAYOUT_ROWS: HIPBLASLT_MATRIX_LAYOUT_ROWS
  CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET: HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET
  CUBLASLT_MATRIX_LAYOUT_TYPE: HIPBLASLT_MATRIX_LAYOUT_TYPE
  CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE: HIPBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE
  CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE: HIPBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE
  CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA: HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSA
  CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB: HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSB
  CUBLASLT_ORDER_COL: HIPBLASLT_ORDER_COL
  CUBLASLT_ORDER_ROW: HIPBLASLT_ORDER_ROW
  CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST: HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST
  CUBLASLT_POINTER_MODE_DEVICE: HIPBLASLT_POINTER_MODE_DEVICE
  CUBLASLT_POINTER_MODE_HOST: HIPBLASLT_POINTER_MODE_HOST
  cublasLtCreate: hipblasLtCreate
  cublasLtDestroy: hipblasLtDestroy
  cublasLtEpilogue_t: hipblasLtEpilogue_t
  cublasLtGetStatusName: hipblasStatusToString
  cublasLtGetStatusString: hipblasStatusToString
  cublasLtHandle_t: hipblasLtHandle_t
  cublasLtMatmulAlgoGetHeuristic: hipblasLtMatmulAlgoGetHeuristic
  cublasLtMatmulAlgo_t: hipblasLtMatmulAlgo_t
  cublasLtMatmulDescAttributes_t: hipblasLtMatmulDescAttributes_t
  cublasLtMatmulDescCreate: hipblasLtMatmulDescCreate
  cublasLtMatmulDescDestroy: hipblasLtMatmulDescDestroy
  cublasLtMatmulDescGetAttribute: hipblasLtMatmulDescGetAttribute
  cublasLtMatmulDescOpaque_t: hipblasLtMatmulDescOpaque_t
  cublasLtMatmulDescSetAttribute: hipblasLtMatmulDescSetAttribute
  cublasLtMatmulDesc_t: hipblasLtMatmulDesc_t
  cublasLtMatmulHeuristicResult_t: hipblasLtMatmulHeuristicResult_t
  cublasLtMatmulMatrixScale_t: hipblasLtMatmulMatrixScale_t
  cublasLtMatmulPreferenceAttributes_t: hipblasLtMatmulPreferenceAttributes_t
  cublasLtMatmulPreferenceCreate: hipblasLtMatmulPreferenceCreate
  cublasLtMatmulPreferenceDestroy: hipblasLtMatmulPreferenceDestroy
  cublasLtMatmulPreferenceGetAttribute: hipblasLtMatmulPreferenceGetAttribute
  cublasLtMatmulPreferenceOpaque_t: hipblasLtMatmulPreferenceOpaque_t
  cublasLtMatmulPreferenceSetAttribute: hipblasLtMatmulPreferenceSetAttribute
  cublasLtMatmulPreference_t: hipblasLtMatmulPreference_t
  cublasLtMatrixLayoutAttribute_t: hipblasLtMatrixLayoutAttribute_t
  cublasLtMatrixLayoutCreate: hipblasLtMatrixLayoutCreate
  cublasLtMatrixLayoutDestroy: hipblasLtMatrixLayoutDestroy
  cublasLtMatrixLayoutGetAttribute: hipblasLtMatrixLayoutGetAttribute
  cublasLtMatrixLayoutOpaque_t: hipblasLtMatrixLayoutOpaque_t
  cublasLtMatrixLayoutSetAttribute: hipblasLtMatrixLayoutSetAttribute
  cublasLtMatrixLayout_t: hipblasLtMatrixLayout_t
  cublasLtMatrixTransform: hipblasLtMatrixTransform
  cublasLtMatrixTransformDescAttributes_t: hipblasLtMatrixTransformDescAttributes_t
  cublasLtMatrixTransformDescCreate: hipblasLtMatrixTransformDescCreate
  cublasLtMatrixTransformDescDestroy: hipblasLtMatrixTransformDescDestroy
  cublasLtMatrixTransformDescGetAttribute: hipblasLtMatrixTransformDescGetAttribute
  cublasLtMatrixTransformDescOpaque_t: hipblasLtMatrixTransformDescOpaque_t
  cublasLtMatrixTransformDescSetAttribute: hipblasLtMatrixTransformDescSetAttribute
  cublasLtMatrixTransformDesc_t: hipblasLtMatrixTransformDesc_t
  cublasLtOrder_t: hipblasLtOrder_t
  cublasLtPointerMode_t: hipblasLtPointerMode_t

unsupported:
  - names: [cublasLtContext]
    why: ROCm's handle is not a pointer to a structure of this name.
    advice: Include the header and use the typedef of the handle.
  - names: [
      cublasLtLoggerCallback_t, cublasLtLoggerForceDisable, cublasLtLoggerOpenFile,
      cublasLtLoggerSetCallback, cublasLtLoggerSetFile, cublasLtLoggerSetLevel,
      cublasLtLoggerSetMask]
    why: The ROCm library has no logging calls.
    advice: >-
      Turn on its logging with its environment variables, such as ROCBLAS_LAYER or
      HIPBLASLT_LOG_LEVEL.
  - names: [
      CUBLASLT_ALGO_CAP_FLOATING_POINT_EMULATION_SUPPORT,
      CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_COUNT_POINTER,
      CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_OFFSET,
      CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_CONTROL,
      CUBLASLT_EMULATION_DESC_FIXEDPOINT_MAX_MANTISSA_BIT_COUNT,
      CUBLASLT_EMULATION_DESC_SPECIAL_VALUES_SUPPORT, CUBLASLT_EMULATION_DESC_STRATEGY,
      CUBLASLT_MATMUL_DESC_EMULATION_DESCRIPTOR, cublasLtEmulationDescAttributes_t,
      cublasLtEmulationDescCreate, cublasLtEmulationDescDestroy, cublasLtEmulationDescGetAttribute,
      cublasLtEmulationDescInit, cublasLtEmulationDescInit_internal, cublasLtEmulationDescOpaque_t,
      cublasLtEmulationDescSetAttribute, cublasLtEmulationDesc_t]
    why: This controls NVIDIA's emulation of high precision on tensor cores.
    advice: Remove it. AMD Instinct GPUs compute these types natively.
  - names: [cublasLtGetCudartVersion, cublasLtGetProperty, cublasLtGetVersion]
    why: ROCm numbers this library's releases differently, and gives the number in another form.
    advice: Keep the path for the newest version. To print one, use the macros in ROCm's header.
  - patterns: ['CUBLASLT_(?:MATMUL_(?:TILE|STAGES|INNER_SHAPE)|CLUSTER_SHAPE)_\w+', 'CUBLASLT_(?:ALGO_CAP|ALGO_CONFIG|NUMERICAL_IMPL|REDUCTION_SCHEME|SEARCH|POINTER_MODE_MASK)_\w+']
    finding: blaslt-algorithm
  - names: [
      CUBLASLT_MATMUL_DESC_FAST_ACCUM, CUBLASLT_MATMUL_PREF_A_EQUALS_B,
      CUBLASLT_MATMUL_PREF_GROUPED_AVERAGE_REDUCTION_DIM,
      CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_COLS,
      CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_ROWS, CUBLASLT_MATMUL_PREF_IMPL_MASK,
      CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES,
      CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES,
      CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES, CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK,
      cublasLtClusterShape_t, cublasLtDisableCpuInstructionsSetMask,
      cublasLtHeuristicsCacheGetCapacity, cublasLtHeuristicsCacheSetCapacity,
      cublasLtMatmulAlgoCapAttributes_t, cublasLtMatmulAlgoCapGetAttribute, cublasLtMatmulAlgoCheck,
      cublasLtMatmulAlgoCheckForStream, cublasLtMatmulAlgoConfigAttributes_t,
      cublasLtMatmulAlgoConfigGetAttribute, cublasLtMatmulAlgoConfigSetAttribute,
      cublasLtMatmulAlgoGetHeuristicForStream, cublasLtMatmulAlgoGetIds, cublasLtMatmulAlgoInit,
      cublasLtMatmulInnerShape_t, cublasLtMatmulSearch_t, cublasLtMatmulStages_t,
      cublasLtMatmulTile_t, cublasLtNumericalImplFlags_t, cublasLtPointerModeMask_t,
      cublasLtReductionScheme_t]
    finding: blaslt-algorithm
  - names: [
      cublasLtGroupedMatrixLayoutInit, cublasLtGroupedMatrixLayoutInit_internal,
      cublasLtMatmulDescInit, cublasLtMatmulDescInit_internal, cublasLtMatmulPreferenceInit,
      cublasLtMatmulPreferenceInit_internal, cublasLtMatrixLayoutInit,
      cublasLtMatrixLayoutInit_internal, cublasLtMatrixTransformDescInit,
      cublasLtMatrixTransformDescInit_internal]
    why: hipBLASLt has no descriptors in memory of your own.
    advice: Use the matching Create and Destroy calls.
  - names: [CUBLASLT_ORDER_COL32, CUBLASLT_ORDER_COL32_2R_4R4, CUBLASLT_ORDER_COL4_4R2_8C]
    why: These layouts are for NVIDIA's integer tensor cores.
    advice: Keep the matrices in HIPBLASLT_ORDER_COL, and drop the transform.
  - names: [
      CUBLASLT_BATCH_MODE_GROUPED, CUBLASLT_GROUPED_MATRIX_LAYOUT_COLS_ARRAY,
      CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY,
      CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY_INTEGER_WIDTH,
      CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_ARRAY,
      CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_COLS_ARRAY_INTEGER_WIDTH, CUBLASLT_INTEGER_WIDTH_32,
      CUBLASLT_INTEGER_WIDTH_64, cublasLtGroupedMatrixLayoutCreate, cublasLtIntegerWidth_t]
    why: hipBLASLt batches only by stride here.
    advice: Use a strided batch, or hipblaslt_ext::GroupedGemm.
  - names: [
      CUBLASLT_BATCH_INVARIANCE_ALIGN_16B, CUBLASLT_BATCH_INVARIANCE_ALIGN_2B,
      CUBLASLT_BATCH_INVARIANCE_ALIGN_4B, CUBLASLT_BATCH_INVARIANCE_ALIGN_8B,
      CUBLASLT_BATCH_INVARIANCE_AUTO, CUBLASLT_BATCH_INVARIANCE_DISABLED,
      CUBLASLT_BATCH_INVARIANCE_UNSET, CUBLASLT_MATMUL_DESC_ALPHA_BATCH_STRIDE,
      CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE, CUBLASLT_MATMUL_DESC_BATCH_INVARIANCE_FLAGS,
      CUBLASLT_MATMUL_DESC_BETA_BATCH_STRIDE, CUBLASLT_MATMUL_DESC_COMPUTE_TYPE,
      CUBLASLT_MATMUL_DESC_C_SCALE_MODE, CUBLASLT_MATMUL_DESC_D_OUT_SCALE_MODE,
      CUBLASLT_MATMUL_DESC_D_OUT_SCALE_POINTER, CUBLASLT_MATMUL_DESC_D_SCALE_MODE,
      CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER, CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE,
      CUBLASLT_MATMUL_DESC_FILL_MODE, CUBLASLT_MATMUL_DESC_SCALE_TYPE, CUBLASLT_MATMUL_DESC_TRANSC,
      CUBLASLT_MATMUL_MATRIX_SCALE_END, CUBLASLT_MATMUL_MATRIX_SCALE_PER_BATCH_SCALAR_32F,
      CUBLASLT_MATMUL_MATRIX_SCALE_RESERVED, CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_MN_K4_UE8M0,
      CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE5M3, CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_MN_K4_UE8M0,
      CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET, CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO,
      CUBLASLT_POINTER_MODE_DEVICE_VECTOR, cublasLtMatmulBatchInvarianceFlags_t]
    why: hipBLASLt has no such attribute, mode or epilogue.
    advice: Do that step in a kernel of your own, before or after the product.

findings:
  blaslt-algorithm:
    title: The program tunes cuBLASLt's kernels
    severity: blocker
    why: Tiles, stages and algorithm numbers describe NVIDIA's kernels.
    advice: Ask hipblasLtMatmulAlgoGetHeuristic for several algorithms, and time them.
