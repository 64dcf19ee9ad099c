version: 1
library: cuSOLVER

headers:
  cusolverDn.h: porter_support/lapack.h
  cusolver_common.h: porter_support/lapack.h

guards:
  CUSOLVER_COMMON_H_: {to: PORTER_SUPPORT_LAPACK_H}
  CUSOLVER_VERSION: {to: PORTER_CUSOLVER_VERSION, value: 12000, include: porter_support/lapack.h}

groups:
  - include: porter_support/lapack.h
    rename:
      CUSOLVER_EIG_MODE_NOVECTOR: porter::lapack::values_only
      CUSOLVER_EIG_MODE_VECTOR: porter::lapack::with_vectors
      CUSOLVER_STATUS_ALLOC_FAILED: porter::lapack::alloc_failed
      CUSOLVER_STATUS_ARCH_MISMATCH: porter::lapack::arch_mismatch
      CUSOLVER_STATUS_EXECUTION_FAILED: porter::lapack::execution_failed
      CUSOLVER_STATUS_INTERNAL_ERROR: porter::lapack::internal_error
      CUSOLVER_STATUS_INVALID_LICENSE: porter::lapack::invalid_license
      CUSOLVER_STATUS_INVALID_VALUE: porter::lapack::invalid_value
      CUSOLVER_STATUS_MAPPING_ERROR: porter::lapack::mapping_error
      CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED: porter::lapack::matrix_type_not_supported
      CUSOLVER_STATUS_NOT_INITIALIZED: porter::lapack::not_initialized
      CUSOLVER_STATUS_NOT_SUPPORTED: porter::lapack::not_supported
      CUSOLVER_STATUS_SUCCESS: porter::lapack::success
      CUSOLVER_STATUS_ZERO_PIVOT: porter::lapack::zero_pivot
      cusolverDnCgeqrf: porter::lapack::geqrf<float2>
      cusolverDnCgeqrf_bufferSize: porter::lapack::workspace_size
      cusolverDnCgesvd_bufferSize: porter::lapack::workspace_size
      cusolverDnCgetrf: porter::lapack::getrf<float2>
      cusolverDnCgetrf_bufferSize: porter::lapack::workspace_size
      cusolverDnCgetrs: porter::lapack::getrs<float2>
      cusolverDnCheevd_bufferSize: porter::lapack::workspace_size
      cusolverDnCheevjBatched_bufferSize: porter::lapack::workspace_size
      cusolverDnCheevj_bufferSize: porter::lapack::workspace_size
      cusolverDnCpotrf: porter::lapack::potrf<float2>
      cusolverDnCpotrf_bufferSize: porter::lapack::workspace_size
      cusolverDnCpotri: porter::lapack::potri<float2>
      cusolverDnCpotri_bufferSize: porter::lapack::workspace_size
      cusolverDnCpotrs: porter::lapack::potrs<float2>
      cusolverDnCreate: porter::lapack::create
      cusolverDnCreateSyevjInfo: porter::lapack::create
      cusolverDnCungqr: porter::lapack::orgqr<float2>
      cusolverDnCungqr_bufferSize: porter::lapack::workspace_size
      cusolverDnCunmqr: porter::lapack::ormqr<float2>
      cusolverDnCunmqr_bufferSize: porter::lapack::workspace_size
      cusolverDnDestroy: porter::lapack::destroy
      cusolverDnDestroySyevjInfo: porter::lapack::destroy
      cusolverDnDgeqrf: porter::lapack::geqrf<double>
      cusolverDnDgeqrf_bufferSize: porter::lapack::workspace_size
      cusolverDnDgesvd_bufferSize: porter::lapack::workspace_size
      cusolverDnDgetrf: porter::lapack::getrf<double>
      cusolverDnDgetrf_bufferSize: porter::lapack::workspace_size
      cusolverDnDgetrs: porter::lapack::getrs<double>
      cusolverDnDorgqr: porter::lapack::orgqr<double>
      cusolverDnDorgqr_bufferSize: porter::lapack::workspace_size
      cusolverDnDormqr: porter::lapack::ormqr<double>
      cusolverDnDormqr_bufferSize: porter::lapack::workspace_size
      cusolverDnDpotrf: porter::lapack::potrf<double>
      cusolverDnDpotrf_bufferSize: porter::lapack::workspace_size
      cusolverDnDpotri: porter::lapack::potri<double>
      cusolverDnDpotri_bufferSize: porter::lapack::workspace_size
      cusolverDnDpotrs: porter::lapack::potrs<double>
      cusolverDnDsyevd_bufferSize: porter::lapack::workspace_size
      cusolverDnDsyevjBatched_bufferSize: porter::lapack::workspace_size
      cusolverDnDsyevj_bufferSize: porter::lapack::workspace_size
      cusolverDnGetStream: porter::lapack::get_stream
      cusolverDnHandle_t: porter::lapack::handle
      cusolverDnSetStream: porter::lapack::set_stream
      cusolverDnSgeqrf: porter::lapack::geqrf<float>
      cusolverDnSgeqrf_bufferSize: porter::lapack::workspace_size
      cusolverDnSgesvd_bufferSize: porter::lapack::workspace_size
      cusolverDnSgetrf: porter::lapack::getrf<float>
      cusolverDnSgetrf_bufferSize: porter::lapack::workspace_size
      cusolverDnSgetrs: porter::lapack::getrs<float>
      cusolverDnSorgqr: porter::lapack::orgqr<float>
      cusolverDnSorgqr_bufferSize: porter::lapack::workspace_size
      cusolverDnSormqr: porter::lapack::ormqr<float>
      cusolverDnSormqr_bufferSize: porter::lapack::workspace_size
      cusolverDnSpotrf: porter::lapack::potrf<float>
      cusolverDnSpotrf_bufferSize: porter::lapack::workspace_size
      cusolverDnSpotri: porter::lapack::potri<float>
      cusolverDnSpotri_bufferSize: porter::lapack::workspace_size
      cusolverDnSpotrs: porter::lapack::potrs<float>
      cusolverDnSsyevd_bufferSize: porter::lapack::workspace_size
      cusolverDnSsyevjBatched_bufferSize: porter::lapack::workspace_size
      cusolverDnSsyevj_bufferSize: porter::lapack::workspace_size
      cusolverDnXsyevjSetMaxSweeps: porter::lapack::ignore_setting
      cusolverDnXsyevjSetSortEig: porter::lapack::ignore_setting
      cusolverDnXsyevjSetTolerance: porter::lapack::ignore_setting
      cusolverDnZgeqrf: porter::lapack::geqrf<double2>
      cusolverDnZgeqrf_bufferSize: porter::lapack::workspace_size
      cusolverDnZgesvd_bufferSize: porter::lapack::workspace_size
      cusolverDnZgetrf: porter::lapack::getrf<double2>
      cusolverDnZgetrf_bufferSize: porter::lapack::workspace_size
      cusolverDnZgetrs: porter::lapack::getrs<double2>
      cusolverDnZheevd_bufferSize: porter::lapack::workspace_size
      cusolverDnZheevjBatched_bufferSize: porter::lapack::workspace_size
      cusolverDnZheevj_bufferSize: porter::lapack::workspace_size
      cusolverDnZpotrf: porter::lapack::potrf<double2>
      cusolverDnZpotrf_bufferSize: porter::lapack::workspace_size
      cusolverDnZpotri: porter::lapack::potri<double2>
      cusolverDnZpotri_bufferSize: porter::lapack::workspace_size
      cusolverDnZpotrs: porter::lapack::potrs<double2>
      cusolverDnZungqr: porter::lapack::orgqr<double2>
      cusolverDnZungqr_bufferSize: porter::lapack::workspace_size
      cusolverDnZunmqr: porter::lapack::ormqr<double2>
      cusolverDnZunmqr_bufferSize: porter::lapack::workspace_size
      cusolverEigMode_t: porter::lapack::eigen_mode
      cusolverStatus_t: porter::lapack::status
      syevjInfo_t: porter::lapack::jacobi_settings
  - include: porter_support/lapack.h
    why: A vector is defined only up to its sign or phase, and oneMKL may choose another than cuSOLVER.
    advice: Compare such vectors up to their sign.
    rename:
      cusolverDnCgesvd: porter::lapack::gesvd<float2>
      cusolverDnCheevd: porter::lapack::syevd<float2>
      cusolverDnCheevj: porter::lapack::syevj<float2>
      cusolverDnCheevjBatched: porter::lapack::syevj<float2>
      cusolverDnDgesvd: porter::lapack::gesvd<double>
      cusolverDnDsyevd: porter::lapack::syevd<double>
      cusolverDnDsyevj: porter::lapack::syevj<double>
      cusolverDnDsyevjBatched: porter::lapack::syevj<double>
      cusolverDnSgesvd: porter::lapack::gesvd<float>
      cusolverDnSsyevd: porter::lapack::syevd<float>
      cusolverDnSsyevj: porter::lapack::syevj<float>
      cusolverDnSsyevjBatched: porter::lapack::syevj<float>
      cusolverDnZgesvd: porter::lapack::gesvd<double2>
      cusolverDnZheevd: porter::lapack::syevd<double2>
      cusolverDnZheevj: porter::lapack::syevj<double2>
      cusolverDnZheevjBatched: porter::lapack::syevj<double2>

unsupported:
  - patterns: ['cusolver[A-Z]\w*', 'CUSOLVER_(?!CHECK|CALL)\w+']
    headers: ['cusolver*.h']
    why: porter has no SYCL form of this part of cuSOLVER.
    advice: Call oneapi::mkl::lapack with the queue that porter::queue() returns. Its pivots have 64 bits, and it throws where cuSOLVER sets devInfo.
