version: 1
library: cuFFT

headers:
  cufft.h: porter_support/fft.h

guards:
  _CUFFT_H_: {to: PORTER_SUPPORT_FFT_H}
  CUFFT_VERSION: {to: PORTER_CUFFT_VERSION, value: 12000, include: porter_support/fft.h}

groups:
  - include: porter_support/fft.h
    rename:
      CUFFT_ALLOC_FAILED: porter::fft::alloc_failed
      CUFFT_C2C: porter::fft::c2c
      CUFFT_C2R: porter::fft::c2r
      CUFFT_D2Z: porter::fft::d2z
      CUFFT_EXEC_FAILED: porter::fft::exec_failed
      CUFFT_FORWARD: porter::fft::forward
      CUFFT_INCOMPLETE_PARAMETER_LIST: porter::fft::incomplete_parameter_list
      CUFFT_INTERNAL_ERROR: porter::fft::internal_error
      CUFFT_INVALID_DEVICE: porter::fft::invalid_device
      CUFFT_INVALID_PLAN: porter::fft::invalid_plan
      CUFFT_INVALID_SIZE: porter::fft::invalid_size
      CUFFT_INVALID_TYPE: porter::fft::invalid_type
      CUFFT_INVALID_VALUE: porter::fft::invalid_value
      CUFFT_INVERSE: porter::fft::inverse
      CUFFT_LICENSE_ERROR: porter::fft::license_error
      CUFFT_MISSING_DEPENDENCY: porter::fft::missing_dependency
      CUFFT_NVJITLINK_FAILURE: porter::fft::link_failure
      CUFFT_NVRTC_FAILURE: porter::fft::compile_failure
      CUFFT_NVSHMEM_FAILURE: porter::fft::communication_failure
      CUFFT_NOT_IMPLEMENTED: porter::fft::not_implemented
      CUFFT_NOT_SUPPORTED: porter::fft::not_supported
      CUFFT_NO_WORKSPACE: porter::fft::no_workspace
      CUFFT_PARSE_ERROR: porter::fft::parse_error
      CUFFT_R2C: porter::fft::r2c
      CUFFT_SETUP_FAILED: porter::fft::setup_failed
      CUFFT_SUCCESS: porter::fft::success
      CUFFT_UNALIGNED_DATA: porter::fft::unaligned_data
      CUFFT_Z2D: porter::fft::z2d
      CUFFT_Z2Z: porter::fft::z2z
      cufftComplex: float2
      cufftCreate: porter::fft::create
      cufftDestroy: porter::fft::destroy
      cufftDoubleComplex: double2
      cufftDoubleReal: porter::fft::real64
      cufftExecC2C: porter::fft::complex<float2>
      cufftExecC2R: porter::fft::to_real<float2>
      cufftExecD2Z: porter::fft::from_real<double2>
      cufftExecR2C: porter::fft::from_real<float2>
      cufftExecZ2D: porter::fft::to_real<double2>
      cufftExecZ2Z: porter::fft::complex<double2>
      cufftGetSize: porter::fft::work_size
      cufftGetVersion: porter::fft::version
      cufftHandle: porter::fft::handle
      cufftMakePlan1d: porter::fft::make_1d
      cufftMakePlan2d: porter::fft::make_2d
      cufftMakePlan3d: porter::fft::make_3d
      cufftMakePlanMany: porter::fft::make_many<int>
      cufftMakePlanMany64: porter::fft::make_many64
      cufftPlan1d: porter::fft::plan_1d
      cufftPlan2d: porter::fft::plan_2d
      cufftPlan3d: porter::fft::plan_3d
      cufftPlanMany: porter::fft::plan_many
      cufftReal: porter::fft::real32
      cufftResult: porter::fft::status
      cufftResult_t: porter::fft::status
      cufftSetAutoAllocation: porter::fft::set_auto_allocation
      cufftSetStream: porter::fft::set_stream
      cufftSetWorkArea: porter::fft::set_work_area
      cufftType: porter::fft::type
      cufftType_t: porter::fft::type

unsupported:
  - patterns: ['cufft[A-Z]\w*', 'CUFFT_(?!CHECK|CALL)\w+']
    headers: ['cufft*.h']
    why: Callbacks, half precision, size estimates and transforms across devices are not ported.
    advice: Use an oneapi::mkl::dft::descriptor, committed to the queue that porter::queue() returns.
