# cuTENSOR 2 on real numbers. The rest is in libraries/nvidia_only.yaml. ROCm 7 has these names,
# but before 10.2 it gives wrong answers for batched modes and for an output with strides.
version: 1
library: cuTENSOR

groups:
  - since: '10.2'
    headers: {cutensor.h: hiptensor/hiptensor.h, cutensor/types.h: hiptensor/hiptensor_types.h}
    rename:
      cutensorHandle_t: hiptensorHandle_t
      cutensorTensorDescriptor_t: hiptensorTensorDescriptor_t
      cutensorOperationDescriptor_t: hiptensorOperationDescriptor_t
      cutensorPlan_t: hiptensorPlan_t
      cutensorPlanPreference_t: hiptensorPlanPreference_t
      cutensorStatus_t: hiptensorStatus_t
      cutensorComputeDescriptor_t: hiptensorComputeDescriptor_t
      cutensorOperator_t: hiptensorOperator_t
      cutensorAlgo_t: hiptensorAlgo_t
      cutensorJitMode_t: hiptensorJitMode_t
      cutensorWorksizePreference_t: hiptensorWorksizePreference_t
      cutensorCreate: hiptensorCreate
      cutensorDestroy: hiptensorDestroy
      cutensorGetErrorString: hiptensorGetErrorString
      cutensorDestroyTensorDescriptor: hiptensorDestroyTensorDescriptor
      cutensorDestroyOperationDescriptor: hiptensorDestroyOperationDescriptor
      cutensorOperationDescriptorGetAttribute: hiptensorOperationDescriptorGetAttribute
      cutensorCreatePlanPreference: hiptensorCreatePlanPreference
      cutensorDestroyPlanPreference: hiptensorDestroyPlanPreference
      cutensorEstimateWorkspaceSize: hiptensorEstimateWorkspaceSize
      cutensorCreatePlan: hiptensorCreatePlan
      cutensorPlanGetAttribute: hiptensorPlanGetAttribute
      cutensorDestroyPlan: hiptensorDestroyPlan
      cutensorHandleResizePlanCache: hiptensorHandleResizePlanCache
      cutensorHandleReadPlanCacheFromFile: hiptensorHandleReadPlanCacheFromFile
      cutensorHandleWritePlanCacheToFile: hiptensorHandleWritePlanCacheToFile
      cutensorContract: hiptensorContract
      cutensorPermute: hiptensorPermute
      cutensorReduce: hiptensorReduce
      cutensorElementwiseBinaryExecute: hiptensorElementwiseBinaryExecute
      cutensorElementwiseTrinaryExecute: hiptensorElementwiseTrinaryExecute
      CUTENSOR_STATUS_SUCCESS: HIPTENSOR_STATUS_SUCCESS
      CUTENSOR_STATUS_NOT_INITIALIZED: HIPTENSOR_STATUS_NOT_INITIALIZED
      CUTENSOR_STATUS_ALLOC_FAILED: HIPTENSOR_STATUS_ALLOC_FAILED
      CUTENSOR_STATUS_INVALID_VALUE: HIPTENSOR_STATUS_INVALID_VALUE
      CUTENSOR_STATUS_ARCH_MISMATCH: HIPTENSOR_STATUS_ARCH_MISMATCH
      CUTENSOR_STATUS_EXECUTION_FAILED: HIPTENSOR_STATUS_EXECUTION_FAILED
      CUTENSOR_STATUS_INTERNAL_ERROR: HIPTENSOR_STATUS_INTERNAL_ERROR
      CUTENSOR_STATUS_NOT_SUPPORTED: HIPTENSOR_STATUS_NOT_SUPPORTED
      CUTENSOR_STATUS_INSUFFICIENT_WORKSPACE: HIPTENSOR_STATUS_INSUFFICIENT_WORKSPACE
      CUTENSOR_STATUS_INSUFFICIENT_DRIVER: HIPTENSOR_STATUS_INSUFFICIENT_DRIVER
      CUTENSOR_STATUS_IO_ERROR: HIPTENSOR_STATUS_IO_ERROR
      CUTENSOR_OP_IDENTITY: HIPTENSOR_OP_IDENTITY
      CUTENSOR_OP_ADD: HIPTENSOR_OP_ADD
      CUTENSOR_OP_MUL: HIPTENSOR_OP_MUL
      CUTENSOR_OP_MAX: HIPTENSOR_OP_MAX
      CUTENSOR_OP_MIN: HIPTENSOR_OP_MIN
      CUTENSOR_OP_SQRT: HIPTENSOR_OP_SQRT
      CUTENSOR_OP_RELU: HIPTENSOR_OP_RELU
      CUTENSOR_OP_RCP: HIPTENSOR_OP_RCP
      CUTENSOR_OP_SIGMOID: HIPTENSOR_OP_SIGMOID
      CUTENSOR_OP_TANH: HIPTENSOR_OP_TANH
      CUTENSOR_OP_EXP: HIPTENSOR_OP_EXP
      CUTENSOR_OP_LOG: HIPTENSOR_OP_LOG
      CUTENSOR_OP_ABS: HIPTENSOR_OP_ABS
      CUTENSOR_OP_NEG: HIPTENSOR_OP_NEG
      CUTENSOR_OP_SIN: HIPTENSOR_OP_SIN
      CUTENSOR_OP_COS: HIPTENSOR_OP_COS
      CUTENSOR_OP_TAN: HIPTENSOR_OP_TAN
      CUTENSOR_OP_SINH: HIPTENSOR_OP_SINH
      CUTENSOR_OP_COSH: HIPTENSOR_OP_COSH
      CUTENSOR_OP_ASIN: HIPTENSOR_OP_ASIN
      CUTENSOR_OP_ACOS: HIPTENSOR_OP_ACOS
      CUTENSOR_OP_ATAN: HIPTENSOR_OP_ATAN
      CUTENSOR_OP_ASINH: HIPTENSOR_OP_ASINH
      CUTENSOR_OP_ACOSH: HIPTENSOR_OP_ACOSH
      CUTENSOR_OP_ATANH: HIPTENSOR_OP_ATANH
      CUTENSOR_OP_CEIL: HIPTENSOR_OP_CEIL
      CUTENSOR_OP_FLOOR: HIPTENSOR_OP_FLOOR
      CUTENSOR_COMPUTE_DESC_32F: HIPTENSOR_COMPUTE_DESC_32F
      CUTENSOR_COMPUTE_DESC_64F: HIPTENSOR_COMPUTE_DESC_64F
      CUTENSOR_ALGO_DEFAULT: HIPTENSOR_ALGO_DEFAULT
      CUTENSOR_ALGO_DEFAULT_PATIENT: HIPTENSOR_ALGO_DEFAULT_PATIENT
      CUTENSOR_JIT_MODE_NONE: HIPTENSOR_JIT_MODE_NONE
      CUTENSOR_WORKSPACE_MIN: HIPTENSOR_WORKSPACE_MIN
      CUTENSOR_WORKSPACE_DEFAULT: HIPTENSOR_WORKSPACE_DEFAULT
      CUTENSOR_WORKSPACE_MAX: HIPTENSOR_WORKSPACE_MAX
      CUTENSOR_PLAN_REQUIRED_WORKSPACE: HIPTENSOR_PLAN_REQUIRED_WORKSPACE
      CUTENSOR_OPERATION_DESCRIPTOR_SCALAR_TYPE: HIPTENSOR_OPERATION_DESCRIPTOR_SCALAR_TYPE
      # cuTENSOR's data types are the runtime's. hipTensor's are its own, with the same values.
      cutensorDataType_t: hipDataType
      CUTENSOR_R_16F: HIP_R_16F
      CUTENSOR_R_16BF: HIP_R_16BF
      CUTENSOR_R_32F: HIP_R_32F
      CUTENSOR_R_64F: HIP_R_64F
  - since: '10.2'
    why: hipTensor has no TF32, so the port computes in full single precision.
    advice: Measure the operation.
    severity: note
    rename:
      CUTENSOR_COMPUTE_DESC_TF32: HIPTENSOR_COMPUTE_DESC_32F
      CUTENSOR_COMPUTE_DESC_3XTF32: HIPTENSOR_COMPUTE_DESC_32F
  - since: '10.2'
    finding: refused-at-run-time
    why: >-
      hipTensor refuses some operations that cuTENSOR takes. One is a contraction with a mode that
      both inputs and the output have.
    advice: Check the status of this call and of those that follow. Run a batch as a loop of contractions.
    rename:
      cutensorCreateContraction: hiptensorCreateContraction
      cutensorCreatePermutation: hiptensorCreatePermutation
      cutensorCreateReduction: hiptensorCreateReduction
      cutensorCreateElementwiseBinary: hiptensorCreateElementwiseBinary
      cutensorCreateElementwiseTrinary: hiptensorCreateElementwiseTrinary

calls:
  - match: cutensorCreateTensorDescriptor($handle, $made, $modes, $extents, $strides, $type, $alignment)
    to: hiptensorCreateTensorDescriptor($handle, $made, $modes, $extents, $strides, (hiptensorDataType_t)($type), $alignment)
    since: '10.2'

language:
  # A compute type, then the data types beside which cuTENSOR's scalars have another type.
  scalar_types:
    - CUTENSOR_COMPUTE_DESC_32F CUTENSOR_R_64F CUDA_R_64F CUDA_C_32F CUDA_C_64F
    - CUTENSOR_COMPUTE_DESC_TF32 CUDA_C_32F
    - CUTENSOR_COMPUTE_DESC_3XTF32 CUDA_C_32F
    - CUTENSOR_COMPUTE_DESC_64F CUDA_C_64F

findings:
  scalar-type:
    title: hipTensor may read the scalars as another type
    severity: blocker
    why: hipTensor reads alpha and beta as the compute type. cuTENSOR reads them as the data's type, if that is double or complex.
    advice: >-
      For such data, pass scalars of the compute type, which is HIPTENSOR_COMPUTE_DESC_C32F or C64F for complex
      numbers. Nothing need change if the two types never meet in one operation.
