version: 1
library: cuFFT
reserved: ['cufft[A-Z]\w*', 'CUFFT_\w+']

headers:
  cudalibxt.h: hipfft/hipfftXt.h
  cufft.h: hipfft/hipfft.h
  cufftXt.h: hipfft/hipfftXt.h

groups:
  - include: porter_support/fft.h
    finding: foreign-status
    rename:
      CUFFT_LICENSE_ERROR: porter_fft_license_error
      CUFFT_MISSING_DEPENDENCY: porter_fft_missing_dependency
      CUFFT_NVJITLINK_FAILURE: porter_fft_nvjitlink_failure
      CUFFT_NVRTC_FAILURE: porter_fft_nvrtc_failure
      CUFFT_NVSHMEM_FAILURE: porter_fft_nvshmem_failure
  - rename: {cufftXtSetGPUs: hipfftXtSetGPUs}
    why: hipFFT's multi-GPU plans are experimental, and may split the data differently.
    advice: Move data only with hipfftXtMemcpy, or check what each GPU holds.

rename:
  CUFFT_ALLOC_FAILED: HIPFFT_ALLOC_FAILED
  CUFFT_C2C: HIPFFT_C2C
  CUFFT_C2R: HIPFFT_C2R
  CUFFT_CB_LD_COMPLEX: HIPFFT_CB_LD_COMPLEX
  CUFFT_CB_LD_COMPLEX_DOUBLE: HIPFFT_CB_LD_COMPLEX_DOUBLE
  CUFFT_CB_LD_REAL: HIPFFT_CB_LD_REAL
  CUFFT_CB_LD_REAL_DOUBLE: HIPFFT_CB_LD_REAL_DOUBLE
  CUFFT_CB_ST_COMPLEX: HIPFFT_CB_ST_COMPLEX
  CUFFT_CB_ST_COMPLEX_DOUBLE: HIPFFT_CB_ST_COMPLEX_DOUBLE
  CUFFT_CB_ST_REAL: HIPFFT_CB_ST_REAL
  CUFFT_CB_ST_REAL_DOUBLE: HIPFFT_CB_ST_REAL_DOUBLE
  CUFFT_CB_UNDEFINED: HIPFFT_CB_UNDEFINED
  CUFFT_COPY_DEVICE_TO_DEVICE: HIPFFT_COPY_DEVICE_TO_DEVICE
  CUFFT_COPY_DEVICE_TO_HOST: HIPFFT_COPY_DEVICE_TO_HOST
  CUFFT_COPY_HOST_TO_DEVICE: HIPFFT_COPY_HOST_TO_DEVICE
  CUFFT_COPY_UNDEFINED: HIPFFT_COPY_UNDEFINED
  CUFFT_D2Z: HIPFFT_D2Z
  CUFFT_EXEC_FAILED: HIPFFT_EXEC_FAILED
  CUFFT_FORMAT_UNDEFINED: HIPFFT_FORMAT_UNDEFINED
  CUFFT_FORWARD: HIPFFT_FORWARD
  CUFFT_INCOMPLETE_PARAMETER_LIST: HIPFFT_INCOMPLETE_PARAMETER_LIST
  CUFFT_INTERNAL_ERROR: HIPFFT_INTERNAL_ERROR
  CUFFT_INVALID_DEVICE: HIPFFT_INVALID_DEVICE
  CUFFT_INVALID_PLAN: HIPFFT_INVALID_PLAN
  CUFFT_INVALID_SIZE: HIPFFT_INVALID_SIZE
  CUFFT_INVALID_TYPE: HIPFFT_INVALID_TYPE
  CUFFT_INVALID_VALUE: HIPFFT_INVALID_VALUE
  CUFFT_INVERSE: HIPFFT_BACKWARD
  CUFFT_NOT_IMPLEMENTED: HIPFFT_NOT_IMPLEMENTED
  CUFFT_NOT_SUPPORTED: HIPFFT_NOT_SUPPORTED
  CUFFT_NO_WORKSPACE: HIPFFT_NO_WORKSPACE
  CUFFT_PARSE_ERROR: HIPFFT_PARSE_ERROR
  CUFFT_R2C: HIPFFT_R2C
  CUFFT_SETUP_FAILED: HIPFFT_SETUP_FAILED
  CUFFT_SUCCESS: HIPFFT_SUCCESS
  CUFFT_UNALIGNED_DATA: HIPFFT_UNALIGNED_DATA
  CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED: HIPFFT_XT_FORMAT_1D_INPUT_SHUFFLED
  CUFFT_XT_FORMAT_INPLACE: HIPFFT_XT_FORMAT_INPLACE
  CUFFT_XT_FORMAT_INPLACE_SHUFFLED: HIPFFT_XT_FORMAT_INPLACE_SHUFFLED
  CUFFT_XT_FORMAT_INPUT: HIPFFT_XT_FORMAT_INPUT
  CUFFT_XT_FORMAT_OUTPUT: HIPFFT_XT_FORMAT_OUTPUT
  CUFFT_Z2D: HIPFFT_Z2D
  CUFFT_Z2Z: HIPFFT_Z2Z
  cudaLibXtDesc: hipLibXtDesc
  cudaLibXtDesc_t: hipLibXtDesc_t
  cudaXtDesc: hipXtDesc
  cudaXtDesc_t: hipXtDesc_t
  cufftCallbackLoadC: hipfftCallbackLoadC
  cufftCallbackLoadD: hipfftCallbackLoadD
  cufftCallbackLoadR: hipfftCallbackLoadR
  cufftCallbackLoadZ: hipfftCallbackLoadZ
  cufftCallbackStoreC: hipfftCallbackStoreC
  cufftCallbackStoreD: hipfftCallbackStoreD
  cufftCallbackStoreR: hipfftCallbackStoreR
  cufftCallbackStoreZ: hipfftCallbackStoreZ
  cufftComplex: hipfftComplex
  cufftCreate: hipfftCreate
  cufftDestroy: hipfftDestroy
  cufftDoubleComplex: hipfftDoubleComplex
  cufftDoubleReal: hipfftDoubleReal
  cufftEstimate1d: hipfftEstimate1d
  cufftEstimate2d: hipfftEstimate2d
  cufftEstimate3d: hipfftEstimate3d
  cufftEstimateMany: hipfftEstimateMany
  cufftExecC2C: hipfftExecC2C
  cufftExecC2R: hipfftExecC2R
  cufftExecD2Z: hipfftExecD2Z
  cufftExecR2C: hipfftExecR2C
  cufftExecZ2D: hipfftExecZ2D
  cufftExecZ2Z: hipfftExecZ2Z
  cufftGetSize: hipfftGetSize
  cufftGetSize1d: hipfftGetSize1d
  cufftGetSize2d: hipfftGetSize2d
  cufftGetSize3d: hipfftGetSize3d
  cufftGetSizeMany: hipfftGetSizeMany
  cufftGetSizeMany64: hipfftGetSizeMany64
  cufftGetVersion: hipfftGetVersion
  cufftHandle: hipfftHandle
  cufftMakePlan1d: hipfftMakePlan1d
  cufftMakePlan2d: hipfftMakePlan2d
  cufftMakePlan3d: hipfftMakePlan3d
  cufftMakePlanMany: hipfftMakePlanMany
  cufftMakePlanMany64: hipfftMakePlanMany64
  cufftPlan1d: hipfftPlan1d
  cufftPlan2d: hipfftPlan2d
  cufftPlan3d: hipfftPlan3d
  cufftPlanMany: hipfftPlanMany
  cufftReal: hipfftReal
  cufftResult: hipfftResult
  cufftResult_t: hipfftResult_t
  cufftSetAutoAllocation: hipfftSetAutoAllocation
  cufftSetStream: hipfftSetStream
  cufftSetWorkArea: hipfftSetWorkArea
  cufftType: hipfftType
  cufftType_t: hipfftType_t
  cufftXtCallbackType: hipfftXtCallbackType
  cufftXtCallbackType_t: hipfftXtCallbackType_t
  cufftXtClearCallback: hipfftXtClearCallback
  cufftXtCopyType: hipfftXtCopyType
  cufftXtCopyType_t: hipfftXtCopyType_t
  cufftXtExec: hipfftXtExec
  cufftXtExecDescriptor: hipfftXtExecDescriptor
  cufftXtExecDescriptorC2C: hipfftXtExecDescriptorC2C
  cufftXtExecDescriptorC2R: hipfftXtExecDescriptorC2R
  cufftXtExecDescriptorD2Z: hipfftXtExecDescriptorD2Z
  cufftXtExecDescriptorR2C: hipfftXtExecDescriptorR2C
  cufftXtExecDescriptorZ2D: hipfftXtExecDescriptorZ2D
  cufftXtExecDescriptorZ2Z: hipfftXtExecDescriptorZ2Z
  cufftXtFree: hipfftXtFree
  cufftXtGetSizeMany: hipfftXtGetSizeMany
  cufftXtMakePlanMany: hipfftXtMakePlanMany
  cufftXtMalloc: hipfftXtMalloc
  cufftXtMemcpy: hipfftXtMemcpy
  cufftXtSetCallback: hipfftXtSetCallback
  cufftXtSetCallbackSharedSize: hipfftXtSetCallbackSharedSize
  cufftXtSubFormat: hipfftXtSubFormat
  cufftXtSubFormat_t: hipfftXtSubFormat_t

unsupported:
  - headers: [cufftw.h]
    why: hipFFT in ROCm 6.4 has no FFTW interface.
    advice: Link the real FFTW, or move the calls to hipfftPlanMany and hipfftExec.
  - names: [CUFFTAPI]
    why: This macro is private to NVIDIA's header.
    advice: Remove it, or test a macro of ROCm's header.
  - names: [CUFFT_VER_BUILD, CUFFT_VER_MAJOR, CUFFT_VER_MINOR, CUFFT_VER_PATCH, cufftGetProperty]
    why: ROCm numbers this library's releases differently, and gives the number in another form.
    advice: Keep the path for the newest version. To print one, use the macros in ROCm's header.
  - names: [
      cufftJITCallbackLoadC, cufftJITCallbackLoadD, cufftJITCallbackLoadR, cufftJITCallbackLoadZ,
      cufftJITCallbackStoreC, cufftJITCallbackStoreD, cufftJITCallbackStoreR,
      cufftJITCallbackStoreZ, cufftXtSetJITCallback]
    why: hipFFT has no callbacks compiled at run time.
    advice: Set a device function with hipfftXtSetCallback.
  - names: [
      CUFFT_QUERY_1D_FACTORS, CUFFT_QUERY_UNDEFINED, CUFFT_WORKAREA_MINIMAL,
      CUFFT_WORKAREA_PERFORMANCE, CUFFT_WORKAREA_USER, CUFFT_XT_FORMAT_DISTRIBUTED_INPUT,
      CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT, LIB_FORMAT_CUFFT, LIB_FORMAT_UNDEFINED,
      MAX_CUDA_DESCRIPTOR_GPUS, cudaLibXtCopyType, cudaXtCopyType_t, cufftXt1dFactors,
      cufftXt1dFactors_t, cufftXtQueryPlan, cufftXtQueryType, cufftXtQueryType_t,
      cufftXtSetWorkArea, cufftXtSetWorkAreaPolicy, cufftXtWorkAreaPolicy, cufftXtWorkAreaPolicy_t,
      libFormat, libFormat_t]
    why: hipFFT lacks this part of the multi-GPU interface.
    advice: Let the plan allocate its work areas and choose its split.
  - names: [CUFFT_PLAN_NULL]
    why: hipFFT's handle is a pointer, not an integer.
    advice: Use a null pointer.
  - names: [
      CUFFT_COMPATIBILITY_DEFAULT, CUFFT_COMPATIBILITY_FFTW_PADDING, MAX_CUFFT_ERROR,
      cufftCompatibility, cufftCompatibility_t, cufftGetPlanPropertyInt64, cufftProperty,
      cufftProperty_t, cufftResetPlanProperty, cufftSetPlanPropertyInt64]
    why: hipFFT has no such setting.
    advice: Remove it. Its layout is always FFTW's padded one.
