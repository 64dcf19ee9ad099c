version: 1
library: cuSOLVER
reserved: ['cusolver[A-Z]\w*', 'CUSOLVER(?:DN|RF)?_\w+']

headers:
  cusolverDn.h: porter_support/solver.h
  cusolverRf.h: porter_support/solver.h
  cusolverSp.h: porter_support/solver.h
  cusolverSp_LOWLEVEL_PREVIEW.h: porter_support/solver.h
  cusolver_common.h: porter_support/solver.h

language:
  renumbered: [cusolverEigMode_t, cusolverEigRange_t, cusolverEigType_t]

groups:
  - finding: refused-at-run-time
    severity: blocker
    why: hipSOLVER declares it, and returns HIPSOLVER_STATUS_NOT_SUPPORTED.
    advice: Refactor one matrix at a time, with the default settings.
    rename:
      cusolverRfBatchAnalyze: hipsolverRfBatchAnalyze
      cusolverRfBatchRefactor: hipsolverRfBatchRefactor
      cusolverRfBatchResetValues: hipsolverRfBatchResetValues
      cusolverRfBatchSetupHost: hipsolverRfBatchSetupHost
      cusolverRfBatchSolve: hipsolverRfBatchSolve
      cusolverRfBatchZeroPivot: hipsolverRfBatchZeroPivot
      cusolverRfSetAlgs: hipsolverRfSetAlgs
      cusolverRfSetMatrixFormat: hipsolverRfSetMatrixFormat
      cusolverRfSetNumericProperties: hipsolverRfSetNumericProperties
      cusolverRfSetResetValuesFastMode: hipsolverRfSetResetValuesFastMode
  - why: hipSOLVER makes the matrix dense, and ignores the reordering and the tolerance.
    advice: Check that the dense matrix fits in memory.
    rename:
      cusolverSpDcsrlsvqr: hipsolverSpDcsrlsvqr
      cusolverSpScsrlsvqr: hipsolverSpScsrlsvqr
  - why: hipSOLVER's sparse Cholesky solver needs SuiteSparse at run time, and factorises on the host.
    advice: Install CHOLMOD, and measure the solve.
    rename:
      cusolverSpDcsrlsvchol: hipsolverSpDcsrlsvchol
      cusolverSpDcsrlsvcholHost: hipsolverSpDcsrlsvcholHost
      cusolverSpScsrlsvchol: hipsolverSpScsrlsvchol
      cusolverSpScsrlsvcholHost: hipsolverSpScsrlsvcholHost

rename:
  CUSOLVERDN_GETRF: HIPSOLVERDN_GETRF
  CUSOLVERDN_H_: HIPSOLVER_DENSE_H
  CUSOLVERRF_FACTORIZATION_ALG0: HIPSOLVERRF_FACTORIZATION_ALG0
  CUSOLVERRF_FACTORIZATION_ALG1: HIPSOLVERRF_FACTORIZATION_ALG1
  CUSOLVERRF_FACTORIZATION_ALG2: HIPSOLVERRF_FACTORIZATION_ALG2
  CUSOLVERRF_MATRIX_FORMAT_CSC: HIPSOLVERRF_MATRIX_FORMAT_CSC
  CUSOLVERRF_MATRIX_FORMAT_CSR: HIPSOLVERRF_MATRIX_FORMAT_CSR
  CUSOLVERRF_NUMERIC_BOOST_NOT_USED: HIPSOLVERRF_NUMERIC_BOOST_NOT_USED
  CUSOLVERRF_NUMERIC_BOOST_USED: HIPSOLVERRF_NUMERIC_BOOST_USED
  CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF: HIPSOLVERRF_RESET_VALUES_FAST_MODE_OFF
  CUSOLVERRF_RESET_VALUES_FAST_MODE_ON: HIPSOLVERRF_RESET_VALUES_FAST_MODE_ON
  CUSOLVERRF_TRIANGULAR_SOLVE_ALG1: HIPSOLVERRF_TRIANGULAR_SOLVE_ALG1
  CUSOLVERRF_TRIANGULAR_SOLVE_ALG2: HIPSOLVERRF_TRIANGULAR_SOLVE_ALG2
  CUSOLVERRF_TRIANGULAR_SOLVE_ALG3: HIPSOLVERRF_TRIANGULAR_SOLVE_ALG3
  CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L: HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_L
  CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U: HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_U
  CUSOLVERRF_UNIT_DIAGONAL_STORED_L: HIPSOLVERRF_UNIT_DIAGONAL_STORED_L
  CUSOLVERRF_UNIT_DIAGONAL_STORED_U: HIPSOLVERRF_UNIT_DIAGONAL_STORED_U
  CUSOLVER_ALG_0: HIPSOLVER_ALG_0
  CUSOLVER_ALG_1: HIPSOLVER_ALG_1
  CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS: HIPSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS
  CUSOLVER_DETERMINISTIC_RESULTS: HIPSOLVER_DETERMINISTIC_RESULTS
  CUSOLVER_EIG_MODE_NOVECTOR: HIPSOLVER_EIG_MODE_NOVECTOR
  CUSOLVER_EIG_MODE_VECTOR: HIPSOLVER_EIG_MODE_VECTOR
  CUSOLVER_EIG_RANGE_ALL: HIPSOLVER_EIG_RANGE_ALL
  CUSOLVER_EIG_RANGE_I: HIPSOLVER_EIG_RANGE_I
  CUSOLVER_EIG_RANGE_V: HIPSOLVER_EIG_RANGE_V
  CUSOLVER_EIG_TYPE_1: HIPSOLVER_EIG_TYPE_1
  CUSOLVER_EIG_TYPE_2: HIPSOLVER_EIG_TYPE_2
  CUSOLVER_EIG_TYPE_3: HIPSOLVER_EIG_TYPE_3
  CUSOLVER_STATUS_ALLOC_FAILED: HIPSOLVER_STATUS_ALLOC_FAILED
  CUSOLVER_STATUS_ARCH_MISMATCH: HIPSOLVER_STATUS_ARCH_MISMATCH
  CUSOLVER_STATUS_EXECUTION_FAILED: HIPSOLVER_STATUS_EXECUTION_FAILED
  CUSOLVER_STATUS_INTERNAL_ERROR: HIPSOLVER_STATUS_INTERNAL_ERROR
  CUSOLVER_STATUS_INVALID_LICENSE: HIPSOLVER_STATUS_UNKNOWN
  CUSOLVER_STATUS_INVALID_VALUE: HIPSOLVER_STATUS_INVALID_VALUE
  CUSOLVER_STATUS_MAPPING_ERROR: HIPSOLVER_STATUS_MAPPING_ERROR
  CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED: HIPSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED
  CUSOLVER_STATUS_NOT_INITIALIZED: HIPSOLVER_STATUS_NOT_INITIALIZED
  CUSOLVER_STATUS_NOT_SUPPORTED: HIPSOLVER_STATUS_NOT_SUPPORTED
  CUSOLVER_STATUS_SUCCESS: HIPSOLVER_STATUS_SUCCESS
  CUSOLVER_STATUS_ZERO_PIVOT: HIPSOLVER_STATUS_ZERO_PIVOT
  cusolverAlgMode_t: hipsolverAlgMode_t
  cusolverDeterministicMode_t: hipsolverDeterministicMode_t
  cusolverDnCCgels: hipsolverDnCCgels
  cusolverDnCCgels_bufferSize: hipsolverDnCCgels_bufferSize
  cusolverDnCCgesv: hipsolverDnCCgesv
  cusolverDnCCgesv_bufferSize: hipsolverDnCCgesv_bufferSize
  cusolverDnCgebrd: hipsolverDnCgebrd
  cusolverDnCgebrd_bufferSize: hipsolverDnCgebrd_bufferSize
  cusolverDnCgeqrf: hipsolverDnCgeqrf
  cusolverDnCgeqrf_bufferSize: hipsolverDnCgeqrf_bufferSize
  cusolverDnCgesvd: hipsolverDnCgesvd
  cusolverDnCgesvd_bufferSize: hipsolverDnCgesvd_bufferSize
  cusolverDnCgesvdaStridedBatched: hipsolverDnCgesvdaStridedBatched
  cusolverDnCgesvdaStridedBatched_bufferSize: hipsolverDnCgesvdaStridedBatched_bufferSize
  cusolverDnCgesvdj: hipsolverDnCgesvdj
  cusolverDnCgesvdjBatched: hipsolverDnCgesvdjBatched
  cusolverDnCgesvdjBatched_bufferSize: hipsolverDnCgesvdjBatched_bufferSize
  cusolverDnCgesvdj_bufferSize: hipsolverDnCgesvdj_bufferSize
  cusolverDnCgetrf: hipsolverDnCgetrf
  cusolverDnCgetrf_bufferSize: hipsolverDnCgetrf_bufferSize
  cusolverDnCgetrs: hipsolverDnCgetrs
  cusolverDnCheevd: hipsolverDnCheevd
  cusolverDnCheevd_bufferSize: hipsolverDnCheevd_bufferSize
  cusolverDnCheevdx: hipsolverDnCheevdx
  cusolverDnCheevdx_bufferSize: hipsolverDnCheevdx_bufferSize
  cusolverDnCheevj: hipsolverDnCheevj
  cusolverDnCheevjBatched: hipsolverDnCheevjBatched
  cusolverDnCheevjBatched_bufferSize: hipsolverDnCheevjBatched_bufferSize
  cusolverDnCheevj_bufferSize: hipsolverDnCheevj_bufferSize
  cusolverDnChegvd: hipsolverDnChegvd
  cusolverDnChegvd_bufferSize: hipsolverDnChegvd_bufferSize
  cusolverDnChegvdx: hipsolverDnChegvdx
  cusolverDnChegvdx_bufferSize: hipsolverDnChegvdx_bufferSize
  cusolverDnChegvj: hipsolverDnChegvj
  cusolverDnChegvj_bufferSize: hipsolverDnChegvj_bufferSize
  cusolverDnChetrd: hipsolverDnChetrd
  cusolverDnChetrd_bufferSize: hipsolverDnChetrd_bufferSize
  cusolverDnCpotrf: hipsolverDnCpotrf
  cusolverDnCpotrfBatched: hipsolverDnCpotrfBatched
  cusolverDnCpotrf_bufferSize: hipsolverDnCpotrf_bufferSize
  cusolverDnCpotri: hipsolverDnCpotri
  cusolverDnCpotri_bufferSize: hipsolverDnCpotri_bufferSize
  cusolverDnCpotrs: hipsolverDnCpotrs
  cusolverDnCpotrsBatched: hipsolverDnCpotrsBatched
  cusolverDnCreate: hipsolverDnCreate
  cusolverDnCreateGesvdjInfo: hipsolverDnCreateGesvdjInfo
  cusolverDnCreateParams: hipsolverDnCreateParams
  cusolverDnCreateSyevjInfo: hipsolverDnCreateSyevjInfo
  cusolverDnCsytrf: hipsolverDnCsytrf
  cusolverDnCsytrf_bufferSize: hipsolverDnCsytrf_bufferSize
  cusolverDnCungbr: hipsolverDnCungbr
  cusolverDnCungbr_bufferSize: hipsolverDnCungbr_bufferSize
  cusolverDnCungqr: hipsolverDnCungqr
  cusolverDnCungqr_bufferSize: hipsolverDnCungqr_bufferSize
  cusolverDnCungtr: hipsolverDnCungtr
  cusolverDnCungtr_bufferSize: hipsolverDnCungtr_bufferSize
  cusolverDnCunmqr: hipsolverDnCunmqr
  cusolverDnCunmqr_bufferSize: hipsolverDnCunmqr_bufferSize
  cusolverDnCunmtr: hipsolverDnCunmtr
  cusolverDnCunmtr_bufferSize: hipsolverDnCunmtr_bufferSize
  cusolverDnDDgels: hipsolverDnDDgels
  cusolverDnDDgels_bufferSize: hipsolverDnDDgels_bufferSize
  cusolverDnDDgesv: hipsolverDnDDgesv
  cusolverDnDDgesv_bufferSize: hipsolverDnDDgesv_bufferSize
  cusolverDnDestroy: hipsolverDnDestroy
  cusolverDnDestroyGesvdjInfo: hipsolverDnDestroyGesvdjInfo
  cusolverDnDestroyParams: hipsolverDnDestroyParams
  cusolverDnDestroySyevjInfo: hipsolverDnDestroySyevjInfo
  cusolverDnDgebrd: hipsolverDnDgebrd
  cusolverDnDgebrd_bufferSize: hipsolverDnDgebrd_bufferSize
  cusolverDnDgeqrf: hipsolverDnDgeqrf
  cusolverDnDgeqrf_bufferSize: hipsolverDnDgeqrf_bufferSize
  cusolverDnDgesvd: hipsolverDnDgesvd
  cusolverDnDgesvd_bufferSize: hipsolverDnDgesvd_bufferSize
  cusolverDnDgesvdaStridedBatched: hipsolverDnDgesvdaStridedBatched
  cusolverDnDgesvdaStridedBatched_bufferSize: hipsolverDnDgesvdaStridedBatched_bufferSize
  cusolverDnDgesvdj: hipsolverDnDgesvdj
  cusolverDnDgesvdjBatched: hipsolverDnDgesvdjBatched
  cusolverDnDgesvdjBatched_bufferSize: hipsolverDnDgesvdjBatched_bufferSize
  cusolverDnDgesvdj_bufferSize: hipsolverDnDgesvdj_bufferSize
  cusolverDnDgetrf: hipsolverDnDgetrf
  cusolverDnDgetrf_bufferSize: hipsolverDnDgetrf_bufferSize
  cusolverDnDgetrs: hipsolverDnDgetrs
  cusolverDnDorgbr: hipsolverDnDorgbr
  cusolverDnDorgbr_bufferSize: hipsolverDnDorgbr_bufferSize
  cusolverDnDorgqr: hipsolverDnDorgqr
  cusolverDnDorgqr_bufferSize: hipsolverDnDorgqr_bufferSize
  cusolverDnDorgtr: hipsolverDnDorgtr
  cusolverDnDorgtr_bufferSize: hipsolverDnDorgtr_bufferSize
  cusolverDnDormqr: hipsolverDnDormqr
  cusolverDnDormqr_bufferSize: hipsolverDnDormqr_bufferSize
  cusolverDnDormtr: hipsolverDnDormtr
  cusolverDnDormtr_bufferSize: hipsolverDnDormtr_bufferSize
  cusolverDnDpotrf: hipsolverDnDpotrf
  cusolverDnDpotrfBatched: hipsolverDnDpotrfBatched
  cusolverDnDpotrf_bufferSize: hipsolverDnDpotrf_bufferSize
  cusolverDnDpotri: hipsolverDnDpotri
  cusolverDnDpotri_bufferSize: hipsolverDnDpotri_bufferSize
  cusolverDnDpotrs: hipsolverDnDpotrs
  cusolverDnDpotrsBatched: hipsolverDnDpotrsBatched
  cusolverDnDsyevd: hipsolverDnDsyevd
  cusolverDnDsyevd_bufferSize: hipsolverDnDsyevd_bufferSize
  cusolverDnDsyevdx: hipsolverDnDsyevdx
  cusolverDnDsyevdx_bufferSize: hipsolverDnDsyevdx_bufferSize
  cusolverDnDsyevj: hipsolverDnDsyevj
  cusolverDnDsyevjBatched: hipsolverDnDsyevjBatched
  cusolverDnDsyevjBatched_bufferSize: hipsolverDnDsyevjBatched_bufferSize
  cusolverDnDsyevj_bufferSize: hipsolverDnDsyevj_bufferSize
  cusolverDnDsygvd: hipsolverDnDsygvd
  cusolverDnDsygvd_bufferSize: hipsolverDnDsygvd_bufferSize
  cusolverDnDsygvdx: hipsolverDnDsygvdx
  cusolverDnDsygvdx_bufferSize: hipsolverDnDsygvdx_bufferSize
  cusolverDnDsygvj: hipsolverDnDsygvj
  cusolverDnDsygvj_bufferSize: hipsolverDnDsygvj_bufferSize
  cusolverDnDsytrd: hipsolverDnDsytrd
  cusolverDnDsytrd_bufferSize: hipsolverDnDsytrd_bufferSize
  cusolverDnDsytrf: hipsolverDnDsytrf
  cusolverDnDsytrf_bufferSize: hipsolverDnDsytrf_bufferSize
  cusolverDnFunction_t: hipsolverDnFunction_t
  cusolverDnGetDeterministicMode: hipsolverDnGetDeterministicMode
  cusolverDnGetStream: hipsolverDnGetStream
  cusolverDnHandle_t: hipsolverDnHandle_t
  cusolverDnParams_t: hipsolverDnParams_t
  cusolverDnSSgels: hipsolverDnSSgels
  cusolverDnSSgels_bufferSize: hipsolverDnSSgels_bufferSize
  cusolverDnSSgesv: hipsolverDnSSgesv
  cusolverDnSSgesv_bufferSize: hipsolverDnSSgesv_bufferSize
  cusolverDnSetAdvOptions: hipsolverDnSetAdvOptions
  cusolverDnSetDeterministicMode: hipsolverDnSetDeterministicMode
  cusolverDnSetStream: hipsolverDnSetStream
  cusolverDnSgebrd: hipsolverDnSgebrd
  cusolverDnSgebrd_bufferSize: hipsolverDnSgebrd_bufferSize
  cusolverDnSgeqrf: hipsolverDnSgeqrf
  cusolverDnSgeqrf_bufferSize: hipsolverDnSgeqrf_bufferSize
  cusolverDnSgesvd: hipsolverDnSgesvd
  cusolverDnSgesvd_bufferSize: hipsolverDnSgesvd_bufferSize
  cusolverDnSgesvdaStridedBatched: hipsolverDnSgesvdaStridedBatched
  cusolverDnSgesvdaStridedBatched_bufferSize: hipsolverDnSgesvdaStridedBatched_bufferSize
  cusolverDnSgesvdj: hipsolverDnSgesvdj
  cusolverDnSgesvdjBatched: hipsolverDnSgesvdjBatched
  cusolverDnSgesvdjBatched_bufferSize: hipsolverDnSgesvdjBatched_bufferSize
  cusolverDnSgesvdj_bufferSize: hipsolverDnSgesvdj_bufferSize
  cusolverDnSgetrf: hipsolverDnSgetrf
  cusolverDnSgetrf_bufferSize: hipsolverDnSgetrf_bufferSize
  cusolverDnSgetrs: hipsolverDnSgetrs
  cusolverDnSorgbr: hipsolverDnSorgbr
  cusolverDnSorgbr_bufferSize: hipsolverDnSorgbr_bufferSize
  cusolverDnSorgqr: hipsolverDnSorgqr
  cusolverDnSorgqr_bufferSize: hipsolverDnSorgqr_bufferSize
  cusolverDnSorgtr: hipsolverDnSorgtr
  cusolverDnSorgtr_bufferSize: hipsolverDnSorgtr_bufferSize
  cusolverDnSormqr: hipsolverDnSormqr
  cusolverDnSormqr_bufferSize: hipsolverDnSormqr_bufferSize
  cusolverDnSormtr: hipsolverDnSormtr
  cusolverDnSormtr_bufferSize: hipsolverDnSormtr_bufferSize
  cusolverDnSpotrf: hipsolverDnSpotrf
  cusolverDnSpotrfBatched: hipsolverDnSpotrfBatched
  cusolverDnSpotrf_bufferSize: hipsolverDnSpotrf_bufferSize
  cusolverDnSpotri: hipsolverDnSpotri
  cusolverDnSpotri_bufferSize: hipsolverDnSpotri_bufferSize
  cusolverDnSpotrs: hipsolverDnSpotrs
  cusolverDnSpotrsBatched: hipsolverDnSpotrsBatched
  cusolverDnSsyevd: hipsolverDnSsyevd
  cusolverDnSsyevd_bufferSize: hipsolverDnSsyevd_bufferSize
  cusolverDnSsyevdx: hipsolverDnSsyevdx
  cusolverDnSsyevdx_bufferSize: hipsolverDnSsyevdx_bufferSize
  cusolverDnSsyevj: hipsolverDnSsyevj
  cusolverDnSsyevjBatched: hipsolverDnSsyevjBatched
  cusolverDnSsyevjBatched_bufferSize: hipsolverDnSsyevjBatched_bufferSize
  cusolverDnSsyevj_bufferSize: hipsolverDnSsyevj_bufferSize
  cusolverDnSsygvd: hipsolverDnSsygvd
  cusolverDnSsygvd_bufferSize: hipsolverDnSsygvd_bufferSize
  cusolverDnSsygvdx: hipsolverDnSsygvdx
  cusolverDnSsygvdx_bufferSize: hipsolverDnSsygvdx_bufferSize
  cusolverDnSsygvj: hipsolverDnSsygvj
  cusolverDnSsygvj_bufferSize: hipsolverDnSsygvj_bufferSize
  cusolverDnSsytrd: hipsolverDnSsytrd
  cusolverDnSsytrd_bufferSize: hipsolverDnSsytrd_bufferSize
  cusolverDnSsytrf: hipsolverDnSsytrf
  cusolverDnSsytrf_bufferSize: hipsolverDnSsytrf_bufferSize
  cusolverDnXgeqrf: hipsolverDnXgeqrf
  cusolverDnXgeqrf_bufferSize: hipsolverDnXgeqrf_bufferSize
  cusolverDnXgesvdjGetResidual: hipsolverDnXgesvdjGetResidual
  cusolverDnXgesvdjGetSweeps: hipsolverDnXgesvdjGetSweeps
  cusolverDnXgesvdjSetMaxSweeps: hipsolverDnXgesvdjSetMaxSweeps
  cusolverDnXgesvdjSetSortEig: hipsolverDnXgesvdjSetSortEig
  cusolverDnXgesvdjSetTolerance: hipsolverDnXgesvdjSetTolerance
  cusolverDnXgetrf: hipsolverDnXgetrf
  cusolverDnXgetrf_bufferSize: hipsolverDnXgetrf_bufferSize
  cusolverDnXgetrs: hipsolverDnXgetrs
  cusolverDnXpotrf: hipsolverDnXpotrf
  cusolverDnXpotrf_bufferSize: hipsolverDnXpotrf_bufferSize
  cusolverDnXpotrs: hipsolverDnXpotrs
  cusolverDnXsyevjGetResidual: hipsolverDnXsyevjGetResidual
  cusolverDnXsyevjGetSweeps: hipsolverDnXsyevjGetSweeps
  cusolverDnXsyevjSetMaxSweeps: hipsolverDnXsyevjSetMaxSweeps
  cusolverDnXsyevjSetSortEig: hipsolverDnXsyevjSetSortEig
  cusolverDnXsyevjSetTolerance: hipsolverDnXsyevjSetTolerance
  cusolverDnZZgels: hipsolverDnZZgels
  cusolverDnZZgels_bufferSize: hipsolverDnZZgels_bufferSize
  cusolverDnZZgesv: hipsolverDnZZgesv
  cusolverDnZZgesv_bufferSize: hipsolverDnZZgesv_bufferSize
  cusolverDnZgebrd: hipsolverDnZgebrd
  cusolverDnZgebrd_bufferSize: hipsolverDnZgebrd_bufferSize
  cusolverDnZgeqrf: hipsolverDnZgeqrf
  cusolverDnZgeqrf_bufferSize: hipsolverDnZgeqrf_bufferSize
  cusolverDnZgesvd: hipsolverDnZgesvd
  cusolverDnZgesvd_bufferSize: hipsolverDnZgesvd_bufferSize
  cusolverDnZgesvdaStridedBatched: hipsolverDnZgesvdaStridedBatched
  cusolverDnZgesvdaStridedBatched_bufferSize: hipsolverDnZgesvdaStridedBatched_bufferSize
  cusolverDnZgesvdj: hipsolverDnZgesvdj
  cusolverDnZgesvdjBatched: hipsolverDnZgesvdjBatched
  cusolverDnZgesvdjBatched_bufferSize: hipsolverDnZgesvdjBatched_bufferSize
  cusolverDnZgesvdj_bufferSize: hipsolverDnZgesvdj_bufferSize
  cusolverDnZgetrf: hipsolverDnZgetrf
  cusolverDnZgetrf_bufferSize: hipsolverDnZgetrf_bufferSize
  cusolverDnZgetrs: hipsolverDnZgetrs
  cusolverDnZheevd: hipsolverDnZheevd
  cusolverDnZheevd_bufferSize: hipsolverDnZheevd_bufferSize
  cusolverDnZheevdx: hipsolverDnZheevdx
  cusolverDnZheevdx_bufferSize: hipsolverDnZheevdx_bufferSize
  cusolverDnZheevj: hipsolverDnZheevj
  cusolverDnZheevjBatched: hipsolverDnZheevjBatched
  cusolverDnZheevjBatched_bufferSize: hipsolverDnZheevjBatched_bufferSize
  cusolverDnZheevj_bufferSize: hipsolverDnZheevj_bufferSize
  cusolverDnZhegvd: hipsolverDnZhegvd
  cusolverDnZhegvd_bufferSize: hipsolverDnZhegvd_bufferSize
  cusolverDnZhegvdx: hipsolverDnZhegvdx
  cusolverDnZhegvdx_bufferSize: hipsolverDnZhegvdx_bufferSize
  cusolverDnZhegvj: hipsolverDnZhegvj
  cusolverDnZhegvj_bufferSize: hipsolverDnZhegvj_bufferSize
  cusolverDnZhetrd: hipsolverDnZhetrd
  cusolverDnZhetrd_bufferSize: hipsolverDnZhetrd_bufferSize
  cusolverDnZpotrf: hipsolverDnZpotrf
  cusolverDnZpotrfBatched: hipsolverDnZpotrfBatched
  cusolverDnZpotrf_bufferSize: hipsolverDnZpotrf_bufferSize
  cusolverDnZpotri: hipsolverDnZpotri
  cusolverDnZpotri_bufferSize: hipsolverDnZpotri_bufferSize
  cusolverDnZpotrs: hipsolverDnZpotrs
  cusolverDnZpotrsBatched: hipsolverDnZpotrsBatched
  cusolverDnZsytrf: hipsolverDnZsytrf
  cusolverDnZsytrf_bufferSize: hipsolverDnZsytrf_bufferSize
  cusolverDnZungbr: hipsolverDnZungbr
  cusolverDnZungbr_bufferSize: hipsolverDnZungbr_bufferSize
  cusolverDnZungqr: hipsolverDnZungqr
  cusolverDnZungqr_bufferSize: hipsolverDnZungqr_bufferSize
  cusolverDnZungtr: hipsolverDnZungtr
  cusolverDnZungtr_bufferSize: hipsolverDnZungtr_bufferSize
  cusolverDnZunmqr: hipsolverDnZunmqr
  cusolverDnZunmqr_bufferSize: hipsolverDnZunmqr_bufferSize
  cusolverDnZunmtr: hipsolverDnZunmtr
  cusolverDnZunmtr_bufferSize: hipsolverDnZunmtr_bufferSize
  cusolverEigMode_t: hipsolverEigMode_t
  cusolverEigRange_t: hipsolverEigRange_t
  cusolverEigType_t: hipsolverEigType_t
  cusolverRfAccessBundledFactorsDevice: hipsolverRfAccessBundledFactorsDevice
  cusolverRfAnalyze: hipsolverRfAnalyze
  cusolverRfCreate: hipsolverRfCreate
  cusolverRfDestroy: hipsolverRfDestroy
  cusolverRfExtractBundledFactorsHost: hipsolverRfExtractBundledFactorsHost
  cusolverRfExtractSplitFactorsHost: hipsolverRfExtractSplitFactorsHost
  cusolverRfFactorization_t: hipsolverRfFactorization_t
  cusolverRfGetAlgs: hipsolverRfGet_Algs
  cusolverRfGetMatrixFormat: hipsolverRfGetMatrixFormat
  cusolverRfGetNumericBoostReport: hipsolverRfGetNumericBoostReport
  cusolverRfGetNumericProperties: hipsolverRfGetNumericProperties
  cusolverRfGetResetValuesFastMode: hipsolverRfGetResetValuesFastMode
  cusolverRfHandle_t: hipsolverRfHandle_t
  cusolverRfMatrixFormat_t: hipsolverRfMatrixFormat_t
  cusolverRfNumericBoostReport_t: hipsolverRfNumericBoostReport_t
  cusolverRfRefactor: hipsolverRfRefactor
  cusolverRfResetValues: hipsolverRfResetValues
  cusolverRfResetValuesFastMode_t: hipsolverRfResetValuesFastMode_t
  cusolverRfSetupDevice: hipsolverRfSetupDevice
  cusolverRfSetupHost: hipsolverRfSetupHost
  cusolverRfSolve: hipsolverRfSolve
  cusolverRfTriangularSolve_t: hipsolverRfTriangularSolve_t
  cusolverRfUnitDiagonal_t: hipsolverRfUnitDiagonal_t
  cusolverSpCreate: hipsolverSpCreate
  cusolverSpDestroy: hipsolverSpDestroy
  cusolverSpHandle_t: hipsolverSpHandle_t
  cusolverSpSetStream: hipsolverSpSetStream
  cusolverStatus_t: hipsolverStatus_t
  cusolver_int_t: int
  gesvdjInfo_t: hipsolverGesvdjInfo_t
  syevjInfo_t: hipsolverSyevjInfo_t

unsupported:
  - headers: [cusolverMg.h]
    why: hipSOLVER has no multi-GPU solvers.
    advice: Solve on one GPU, or use SLATE or MAGMA.
  - names: [
      CUSOLVERAPI, CUSOLVERMG_CPP_VERSION, CUSOLVERMG_DEPRECATED, CUSOLVERMG_H_, CUSOLVERRF_H_,
      CUSOLVERSP_H_, CUSOLVERSP_LOWLEVEL_PREVIEW_H_, CUSOLVER_CPP_VERSION, CUSOLVER_DEPRECATED,
      CUSOLVER_DEPRECATED_, CUSOLVER_DEPRECATED_ENUM]
    why: This macro is private to NVIDIA's header.
    advice: Remove it, or test a macro of ROCm's header.
  - names: [
      csrcholInfo, csrcholInfoHost, csrluInfoHost, csrqrInfo, csrqrInfoHost, cusolverDnContext,
      cusolverDnIRSInfos, cusolverDnIRSParams, cusolverDnParams, cusolverMgContext,
      cusolverRfCommon, cusolverSpContext, gesvdjInfo, syevjInfo]
    why: ROCm's handle is not a pointer to a structure of this name.
    advice: Include the header and use the typedef of the handle.
  - names: [
      cusolverDnLoggerCallback_t, cusolverDnLoggerForceDisable, cusolverDnLoggerOpenFile,
      cusolverDnLoggerSetCallback, cusolverDnLoggerSetFile, cusolverDnLoggerSetLevel,
      cusolverDnLoggerSetMask]
    why: The ROCm library has no logging calls.
    advice: >-
      Turn on its logging with its environment variables, such as ROCBLAS_LAYER or
      HIPBLASLT_LOG_LEVEL.
  - names: [
      CUSOLVER_FP32_EMULATED_BF16X9_MATH, CUSOLVER_FP32_FP64_EMULATED_MATH,
      CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH, cusolverDnGetEmulationSpecialValuesSupport,
      cusolverDnGetEmulationStrategy, cusolverDnGetFixedPointEmulationMantissaBitOffset,
      cusolverDnGetFixedPointEmulationMantissaControl,
      cusolverDnGetFixedPointEmulationMaxMantissaBitCount,
      cusolverDnSetEmulationSpecialValuesSupport, cusolverDnSetEmulationStrategy,
      cusolverDnSetFixedPointEmulationMantissaBitOffset,
      cusolverDnSetFixedPointEmulationMantissaControl,
      cusolverDnSetFixedPointEmulationMaxMantissaBitCount]
    why: This controls NVIDIA's emulation of high precision on tensor cores.
    advice: Remove it. AMD Instinct GPUs compute these types natively.
  - names: [
      CUSOLVER_VER_BUILD, CUSOLVER_VER_MAJOR, CUSOLVER_VER_MINOR, CUSOLVER_VER_PATCH,
      cusolverGetProperty, cusolverGetVersion]
    why: ROCm numbers this library's releases differently, and gives the number in another form.
    advice: Keep the path for the newest version. To print one, use the macros in ROCm's header.
  - names: [
      CUDALIBMG_GRID_MAPPING_COL_MAJOR, CUDALIBMG_GRID_MAPPING_ROW_MAJOR, cudaLibMgGrid_t,
      cudaLibMgMatrixDesc_t, cusolverMgCreate, cusolverMgCreateDeviceGrid,
      cusolverMgCreateMatrixDesc, cusolverMgDestroy, cusolverMgDestroyGrid,
      cusolverMgDestroyMatrixDesc, cusolverMgDeviceSelect, cusolverMgGetrf,
      cusolverMgGetrf_bufferSize, cusolverMgGetrs, cusolverMgGetrs_bufferSize,
      cusolverMgGridMapping_t, cusolverMgHandle_t, cusolverMgPotrf, cusolverMgPotrf_bufferSize,
      cusolverMgPotri, cusolverMgPotri_bufferSize, cusolverMgPotrs, cusolverMgPotrs_bufferSize,
      cusolverMgSyevd, cusolverMgSyevd_bufferSize]
    why: hipSOLVER has no multi-GPU solvers.
    advice: Solve on one GPU, or use SLATE or MAGMA.
  - names: [
      CUSOLVER_C_16BF, CUSOLVER_C_16F, CUSOLVER_C_32F, CUSOLVER_C_64F, CUSOLVER_C_8I, CUSOLVER_C_8U,
      CUSOLVER_C_AP, CUSOLVER_C_TF32, CUSOLVER_IRS_REFINE_CLASSICAL,
      CUSOLVER_IRS_REFINE_CLASSICAL_GMRES, CUSOLVER_IRS_REFINE_GMRES,
      CUSOLVER_IRS_REFINE_GMRES_GMRES, CUSOLVER_IRS_REFINE_GMRES_NOPCOND, CUSOLVER_IRS_REFINE_NONE,
      CUSOLVER_IRS_REFINE_NOT_SET, CUSOLVER_PREC_DD, CUSOLVER_PREC_SHT, CUSOLVER_PREC_SS,
      CUSOLVER_R_16BF, CUSOLVER_R_16F, CUSOLVER_R_32F, CUSOLVER_R_64F, CUSOLVER_R_8I, CUSOLVER_R_8U,
      CUSOLVER_R_AP, CUSOLVER_R_TF32, CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED,
      CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED, CUSOLVER_STATUS_IRS_INTERNAL_ERROR,
      CUSOLVER_STATUS_IRS_MATRIX_SINGULAR, CUSOLVER_STATUS_IRS_NOT_SUPPORTED,
      CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES, CUSOLVER_STATUS_IRS_OUT_OF_RANGE,
      CUSOLVER_STATUS_IRS_PARAMS_INVALID, CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER,
      CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC, CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE,
      CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED, cusolverDnCEgels, cusolverDnCEgels_bufferSize,
      cusolverDnCEgesv, cusolverDnCEgesv_bufferSize, cusolverDnCKgels, cusolverDnCKgels_bufferSize,
      cusolverDnCKgesv, cusolverDnCKgesv_bufferSize, cusolverDnCYgels, cusolverDnCYgels_bufferSize,
      cusolverDnCYgesv, cusolverDnCYgesv_bufferSize, cusolverDnDBgels, cusolverDnDBgels_bufferSize,
      cusolverDnDBgesv, cusolverDnDBgesv_bufferSize, cusolverDnDHgels, cusolverDnDHgels_bufferSize,
      cusolverDnDHgesv, cusolverDnDHgesv_bufferSize, cusolverDnDSgels, cusolverDnDSgels_bufferSize,
      cusolverDnDSgesv, cusolverDnDSgesv_bufferSize, cusolverDnDXgels, cusolverDnDXgels_bufferSize,
      cusolverDnDXgesv, cusolverDnDXgesv_bufferSize, cusolverDnIRSInfosCreate,
      cusolverDnIRSInfosDestroy, cusolverDnIRSInfosGetMaxIters, cusolverDnIRSInfosGetNiters,
      cusolverDnIRSInfosGetOuterNiters, cusolverDnIRSInfosGetResidualHistory,
      cusolverDnIRSInfosRequestResidual, cusolverDnIRSInfos_t, cusolverDnIRSParamsCreate,
      cusolverDnIRSParamsDestroy, cusolverDnIRSParamsDisableFallback,
      cusolverDnIRSParamsEnableFallback, cusolverDnIRSParamsGetMaxIters,
      cusolverDnIRSParamsSetMaxIters, cusolverDnIRSParamsSetMaxItersInner,
      cusolverDnIRSParamsSetRefinementSolver, cusolverDnIRSParamsSetSolverLowestPrecision,
      cusolverDnIRSParamsSetSolverMainPrecision, cusolverDnIRSParamsSetSolverPrecisions,
      cusolverDnIRSParamsSetTol, cusolverDnIRSParamsSetTolInner, cusolverDnIRSParams_t,
      cusolverDnIRSXgels, cusolverDnIRSXgels_bufferSize, cusolverDnIRSXgesv,
      cusolverDnIRSXgesv_bufferSize, cusolverDnSBgels, cusolverDnSBgels_bufferSize,
      cusolverDnSBgesv, cusolverDnSBgesv_bufferSize, cusolverDnSHgels, cusolverDnSHgels_bufferSize,
      cusolverDnSHgesv, cusolverDnSHgesv_bufferSize, cusolverDnSXgels, cusolverDnSXgels_bufferSize,
      cusolverDnSXgesv, cusolverDnSXgesv_bufferSize, cusolverDnZCgels, cusolverDnZCgels_bufferSize,
      cusolverDnZCgesv, cusolverDnZCgesv_bufferSize, cusolverDnZEgels, cusolverDnZEgels_bufferSize,
      cusolverDnZEgesv, cusolverDnZEgesv_bufferSize, cusolverDnZKgels, cusolverDnZKgels_bufferSize,
      cusolverDnZKgesv, cusolverDnZKgesv_bufferSize, cusolverDnZYgels, cusolverDnZYgels_bufferSize,
      cusolverDnZYgesv, cusolverDnZYgesv_bufferSize, cusolverIRSRefinement_t, cusolverPrecType_t]
    why: hipSOLVER has no iterative refinement in mixed precision.
    advice: Call the routine for one precision, such as hipsolverDnDDgesv.
  - names: [
      csrcholInfoHost_t, csrcholInfo_t, csrluInfoHost_t, csrqrInfoHost_t, csrqrInfo_t,
      cusolverSpCcsrcholBufferInfo, cusolverSpCcsrcholBufferInfoHost, cusolverSpCcsrcholDiag,
      cusolverSpCcsrcholFactor, cusolverSpCcsrcholFactorHost, cusolverSpCcsrcholSolve,
      cusolverSpCcsrcholSolveHost, cusolverSpCcsrcholZeroPivot, cusolverSpCcsrcholZeroPivotHost,
      cusolverSpCcsreigsHost, cusolverSpCcsreigvsi, cusolverSpCcsreigvsiHost,
      cusolverSpCcsrlsqvqrHost, cusolverSpCcsrlsvchol, cusolverSpCcsrlsvcholHost,
      cusolverSpCcsrlsvluHost, cusolverSpCcsrlsvqr, cusolverSpCcsrlsvqrHost,
      cusolverSpCcsrluBufferInfoHost, cusolverSpCcsrluExtractHost, cusolverSpCcsrluFactorHost,
      cusolverSpCcsrluSolveHost, cusolverSpCcsrluZeroPivotHost, cusolverSpCcsrqrBufferInfo,
      cusolverSpCcsrqrBufferInfoBatched, cusolverSpCcsrqrBufferInfoHost, cusolverSpCcsrqrFactor,
      cusolverSpCcsrqrFactorHost, cusolverSpCcsrqrSetup, cusolverSpCcsrqrSetupHost,
      cusolverSpCcsrqrSolve, cusolverSpCcsrqrSolveHost, cusolverSpCcsrqrZeroPivot,
      cusolverSpCcsrqrZeroPivotHost, cusolverSpCcsrqrsvBatched, cusolverSpCcsrzfdHost,
      cusolverSpCreateCsrcholInfo, cusolverSpCreateCsrcholInfoHost, cusolverSpCreateCsrluInfoHost,
      cusolverSpCreateCsrqrInfo, cusolverSpCreateCsrqrInfoHost, cusolverSpDcsrcholBufferInfo,
      cusolverSpDcsrcholBufferInfoHost, cusolverSpDcsrcholDiag, cusolverSpDcsrcholFactor,
      cusolverSpDcsrcholFactorHost, cusolverSpDcsrcholSolve, cusolverSpDcsrcholSolveHost,
      cusolverSpDcsrcholZeroPivot, cusolverSpDcsrcholZeroPivotHost, cusolverSpDcsreigsHost,
      cusolverSpDcsreigvsi, cusolverSpDcsreigvsiHost, cusolverSpDcsrlsqvqrHost,
      cusolverSpDcsrlsvluHost, cusolverSpDcsrlsvqrHost, cusolverSpDcsrluBufferInfoHost,
      cusolverSpDcsrluExtractHost, cusolverSpDcsrluFactorHost, cusolverSpDcsrluSolveHost,
      cusolverSpDcsrluZeroPivotHost, cusolverSpDcsrqrBufferInfo, cusolverSpDcsrqrBufferInfoBatched,
      cusolverSpDcsrqrBufferInfoHost, cusolverSpDcsrqrFactor, cusolverSpDcsrqrFactorHost,
      cusolverSpDcsrqrSetup, cusolverSpDcsrqrSetupHost, cusolverSpDcsrqrSolve,
      cusolverSpDcsrqrSolveHost, cusolverSpDcsrqrZeroPivot, cusolverSpDcsrqrZeroPivotHost,
      cusolverSpDcsrqrsvBatched, cusolverSpDcsrzfdHost, cusolverSpDestroyCsrcholInfo,
      cusolverSpDestroyCsrcholInfoHost, cusolverSpDestroyCsrluInfoHost, cusolverSpDestroyCsrqrInfo,
      cusolverSpDestroyCsrqrInfoHost, cusolverSpGetStream, cusolverSpScsrcholBufferInfo,
      cusolverSpScsrcholBufferInfoHost, cusolverSpScsrcholDiag, cusolverSpScsrcholFactor,
      cusolverSpScsrcholFactorHost, cusolverSpScsrcholSolve, cusolverSpScsrcholSolveHost,
      cusolverSpScsrcholZeroPivot, cusolverSpScsrcholZeroPivotHost, cusolverSpScsreigsHost,
      cusolverSpScsreigvsi, cusolverSpScsreigvsiHost, cusolverSpScsrlsqvqrHost,
      cusolverSpScsrlsvluHost, cusolverSpScsrlsvqrHost, cusolverSpScsrluBufferInfoHost,
      cusolverSpScsrluExtractHost, cusolverSpScsrluFactorHost, cusolverSpScsrluSolveHost,
      cusolverSpScsrluZeroPivotHost, cusolverSpScsrqrBufferInfo, cusolverSpScsrqrBufferInfoBatched,
      cusolverSpScsrqrBufferInfoHost, cusolverSpScsrqrFactor, cusolverSpScsrqrFactorHost,
      cusolverSpScsrqrSetup, cusolverSpScsrqrSetupHost, cusolverSpScsrqrSolve,
      cusolverSpScsrqrSolveHost, cusolverSpScsrqrZeroPivot, cusolverSpScsrqrZeroPivotHost,
      cusolverSpScsrqrsvBatched, cusolverSpScsrzfdHost, cusolverSpXcsrcholAnalysis,
      cusolverSpXcsrcholAnalysisHost, cusolverSpXcsrissymHost, cusolverSpXcsrluAnalysisHost,
      cusolverSpXcsrluNnzHost, cusolverSpXcsrmetisndHost, cusolverSpXcsrpermHost,
      cusolverSpXcsrperm_bufferSizeHost, cusolverSpXcsrqrAnalysis, cusolverSpXcsrqrAnalysisBatched,
      cusolverSpXcsrqrAnalysisHost, cusolverSpXcsrsymamdHost, cusolverSpXcsrsymmdqHost,
      cusolverSpXcsrsymrcmHost, cusolverSpZcsrcholBufferInfo, cusolverSpZcsrcholBufferInfoHost,
      cusolverSpZcsrcholDiag, cusolverSpZcsrcholFactor, cusolverSpZcsrcholFactorHost,
      cusolverSpZcsrcholSolve, cusolverSpZcsrcholSolveHost, cusolverSpZcsrcholZeroPivot,
      cusolverSpZcsrcholZeroPivotHost, cusolverSpZcsreigsHost, cusolverSpZcsreigvsi,
      cusolverSpZcsreigvsiHost, cusolverSpZcsrlsqvqrHost, cusolverSpZcsrlsvchol,
      cusolverSpZcsrlsvcholHost, cusolverSpZcsrlsvluHost, cusolverSpZcsrlsvqr,
      cusolverSpZcsrlsvqrHost, cusolverSpZcsrluBufferInfoHost, cusolverSpZcsrluExtractHost,
      cusolverSpZcsrluFactorHost, cusolverSpZcsrluSolveHost, cusolverSpZcsrluZeroPivotHost,
      cusolverSpZcsrqrBufferInfo, cusolverSpZcsrqrBufferInfoBatched, cusolverSpZcsrqrBufferInfoHost,
      cusolverSpZcsrqrFactor, cusolverSpZcsrqrFactorHost, cusolverSpZcsrqrSetup,
      cusolverSpZcsrqrSetupHost, cusolverSpZcsrqrSolve, cusolverSpZcsrqrSolveHost,
      cusolverSpZcsrqrZeroPivot, cusolverSpZcsrqrZeroPivotHost, cusolverSpZcsrqrsvBatched,
      cusolverSpZcsrzfdHost]
    why: hipSOLVER's sparse part has only the Cholesky and QR solvers.
    advice: Use SuiteSparse or METIS on the host, or the iterative solvers of rocALUTION.
  - names: [
      cusolverDnXgesvd, cusolverDnXgesvd_bufferSize, cusolverDnXgesvdp,
      cusolverDnXgesvdp_bufferSize, cusolverDnXgesvdr, cusolverDnXgesvdr_bufferSize,
      cusolverDnXhetrf, cusolverDnXhetrf_bufferSize, cusolverDnXhetrs, cusolverDnXhetrs_bufferSize,
      cusolverDnXlarft, cusolverDnXlarft_bufferSize, cusolverDnXpolar, cusolverDnXpolar_bufferSize,
      cusolverDnXstedc, cusolverDnXstedc_bufferSize, cusolverDnXsyevdx,
      cusolverDnXsyevdx_bufferSize, cusolverDnXsygvStridedBatched,
      cusolverDnXsygvStridedBatched_bufferSize, cusolverDnXsygvd, cusolverDnXsygvd_bufferSize,
      cusolverDnXsygvdx, cusolverDnXsygvdx_bufferSize, cusolverDnXsytrf,
      cusolverDnXsytrf_bufferSize, cusolverDnXtrtri, cusolverDnXtrtri_bufferSize]
    why: hipSOLVER has the 64-bit generic form only of getrf, getrs, geqrf, potrf and potrs.
    advice: Call the routine for the type, such as hipsolverDnDsyevd, or rocSOLVER.
  - names: [
      CUSOLVERDN_GEEV, CUSOLVERDN_GEQRF, CUSOLVERDN_GESVD, CUSOLVERDN_POTRF, CUSOLVERDN_SYEVBATCHED,
      CUSOLVERDN_SYEVD, CUSOLVER_ALG_2, CUSOLVER_DEFAULT_MATH, CUSOLVER_EIG_COMP_I,
      CUSOLVER_EIG_COMP_N, CUSOLVER_EIG_COMP_V, CUSOLVER_FRO_NORM, CUSOLVER_INF_NORM,
      CUSOLVER_MAX_NORM, CUSOLVER_ONE_NORM, CUSOLVER_STATUS_INVALID_WORKSPACE, cusolverDirectMode_t,
      cusolverDnClaswp, cusolverDnClauum, cusolverDnClauum_bufferSize, cusolverDnCsytri,
      cusolverDnCsytri_bufferSize, cusolverDnDlaswp, cusolverDnDlauum, cusolverDnDlauum_bufferSize,
      cusolverDnDsytri, cusolverDnDsytri_bufferSize, cusolverDnGetMathMode, cusolverDnSetMathMode,
      cusolverDnSlaswp, cusolverDnSlauum, cusolverDnSlauum_bufferSize, cusolverDnSsytri,
      cusolverDnSsytri_bufferSize, cusolverDnZlaswp, cusolverDnZlauum, cusolverDnZlauum_bufferSize,
      cusolverDnZsytri, cusolverDnZsytri_bufferSize, cusolverEigComp_t, cusolverMathMode_t,
      cusolverNorm_t, cusolverStorevMode_t]
    why: hipSOLVER has no such routine, option or status.
    advice: Look for the LAPACK routine in rocSOLVER, and leave options at their defaults.
