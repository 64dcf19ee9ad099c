version: 1
library: cuSPARSE
reserved: ['cusparse[A-Z]\w*', 'CUSPARSE_\w+']

headers:
  cusparse.h: hipsparse/hipsparse.h
  cusparse_v2.h: hipsparse/hipsparse.h

calls:
  # hipSPARSE has one more parameter, but uses the buffer that the analysis was given.
  - match: cusparseSpSM_solve($handle, $op_a, $op_b, $alpha, $a, $b, $c, $type, $algorithm, $descriptor)
    to: hipsparseSpSM_solve($handle, $op_a, $op_b, $alpha, $a, $b, $c, $type, $algorithm, $descriptor, NULL)
  - match: cusparseSpVV_bufferSize($handle, $op, $x, $y, $result, $type, $bytes)
    to: hipsparseSpVV_bufferSize($handle, $op, $x, $y, (void*)$result, $type, $bytes)

same: [
  bsric02Info, bsric02Info_t, bsrilu02Info, bsrilu02Info_t, bsrsm2Info, bsrsm2Info_t, bsrsv2Info,
  bsrsv2Info_t, csrgemm2Info, csrgemm2Info_t, csric02Info, csric02Info_t, csrilu02Info,
  csrilu02Info_t, csrsm2Info, csrsm2Info_t, csrsv2Info, csrsv2Info_t, csru2csrInfo, csru2csrInfo_t,
  pruneInfo, pruneInfo_t]

rename:
  CUSPARSE_ACTION_NUMERIC: HIPSPARSE_ACTION_NUMERIC
  CUSPARSE_ACTION_SYMBOLIC: HIPSPARSE_ACTION_SYMBOLIC
  CUSPARSE_COOMM_ALG1: HIPSPARSE_COOMM_ALG1
  CUSPARSE_COOMM_ALG2: HIPSPARSE_COOMM_ALG2
  CUSPARSE_COOMM_ALG3: HIPSPARSE_COOMM_ALG3
  CUSPARSE_COOMV_ALG: HIPSPARSE_COOMV_ALG
  CUSPARSE_CSR2CSC_ALG1: HIPSPARSE_CSR2CSC_ALG1
  CUSPARSE_CSR2CSC_ALG2: HIPSPARSE_CSR2CSC_ALG2
  CUSPARSE_CSR2CSC_ALG_DEFAULT: HIPSPARSE_CSR2CSC_ALG_DEFAULT
  CUSPARSE_CSRMM_ALG1: HIPSPARSE_CSRMM_ALG1
  CUSPARSE_CSRMV_ALG1: HIPSPARSE_CSRMV_ALG1
  CUSPARSE_CSRMV_ALG2: HIPSPARSE_CSRMV_ALG2
  CUSPARSE_DENSETOSPARSE_ALG_DEFAULT: HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT
  CUSPARSE_DIAG_TYPE_NON_UNIT: HIPSPARSE_DIAG_TYPE_NON_UNIT
  CUSPARSE_DIAG_TYPE_UNIT: HIPSPARSE_DIAG_TYPE_UNIT
  CUSPARSE_DIRECTION_COLUMN: HIPSPARSE_DIRECTION_COLUMN
  CUSPARSE_DIRECTION_ROW: HIPSPARSE_DIRECTION_ROW
  CUSPARSE_FILL_MODE_LOWER: HIPSPARSE_FILL_MODE_LOWER
  CUSPARSE_FILL_MODE_UPPER: HIPSPARSE_FILL_MODE_UPPER
  CUSPARSE_FORMAT_BLOCKED_ELL: HIPSPARSE_FORMAT_BLOCKED_ELL
  CUSPARSE_FORMAT_COO: HIPSPARSE_FORMAT_COO
  CUSPARSE_FORMAT_COO_AOS: HIPSPARSE_FORMAT_COO_AOS
  CUSPARSE_FORMAT_CSC: HIPSPARSE_FORMAT_CSC
  CUSPARSE_FORMAT_CSR: HIPSPARSE_FORMAT_CSR
  CUSPARSE_INDEX_16U: HIPSPARSE_INDEX_16U
  CUSPARSE_INDEX_32I: HIPSPARSE_INDEX_32I
  CUSPARSE_INDEX_64I: HIPSPARSE_INDEX_64I
  CUSPARSE_INDEX_BASE_ONE: HIPSPARSE_INDEX_BASE_ONE
  CUSPARSE_INDEX_BASE_ZERO: HIPSPARSE_INDEX_BASE_ZERO
  CUSPARSE_MATRIX_TYPE_GENERAL: HIPSPARSE_MATRIX_TYPE_GENERAL
  CUSPARSE_MATRIX_TYPE_HERMITIAN: HIPSPARSE_MATRIX_TYPE_HERMITIAN
  CUSPARSE_MATRIX_TYPE_SYMMETRIC: HIPSPARSE_MATRIX_TYPE_SYMMETRIC
  CUSPARSE_MATRIX_TYPE_TRIANGULAR: HIPSPARSE_MATRIX_TYPE_TRIANGULAR
  CUSPARSE_MM_ALG_DEFAULT: HIPSPARSE_MM_ALG_DEFAULT
  CUSPARSE_MV_ALG_DEFAULT: HIPSPARSE_MV_ALG_DEFAULT
  CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE: HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE
  CUSPARSE_OPERATION_NON_TRANSPOSE: HIPSPARSE_OPERATION_NON_TRANSPOSE
  CUSPARSE_OPERATION_TRANSPOSE: HIPSPARSE_OPERATION_TRANSPOSE
  CUSPARSE_ORDER_COL: HIPSPARSE_ORDER_COL
  CUSPARSE_ORDER_ROW: HIPSPARSE_ORDER_ROW
  CUSPARSE_POINTER_MODE_DEVICE: HIPSPARSE_POINTER_MODE_DEVICE
  CUSPARSE_POINTER_MODE_HOST: HIPSPARSE_POINTER_MODE_HOST
  CUSPARSE_SDDMM_ALG_DEFAULT: HIPSPARSE_SDDMM_ALG_DEFAULT
  CUSPARSE_SOLVE_POLICY_NO_LEVEL: HIPSPARSE_SOLVE_POLICY_NO_LEVEL
  CUSPARSE_SOLVE_POLICY_USE_LEVEL: HIPSPARSE_SOLVE_POLICY_USE_LEVEL
  CUSPARSE_SPARSETODENSE_ALG_DEFAULT: HIPSPARSE_SPARSETODENSE_ALG_DEFAULT
  CUSPARSE_SPGEMM_ALG1: HIPSPARSE_SPGEMM_ALG1
  CUSPARSE_SPGEMM_ALG2: HIPSPARSE_SPGEMM_ALG2
  CUSPARSE_SPGEMM_ALG3: HIPSPARSE_SPGEMM_ALG3
  CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC: HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC
  CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC: HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC
  CUSPARSE_SPGEMM_DEFAULT: HIPSPARSE_SPGEMM_DEFAULT
  CUSPARSE_SPMAT_DIAG_TYPE: HIPSPARSE_SPMAT_DIAG_TYPE
  CUSPARSE_SPMAT_FILL_MODE: HIPSPARSE_SPMAT_FILL_MODE
  CUSPARSE_SPMM_ALG_DEFAULT: HIPSPARSE_SPMM_ALG_DEFAULT
  CUSPARSE_SPMM_BLOCKED_ELL_ALG1: HIPSPARSE_SPMM_BLOCKED_ELL_ALG1
  CUSPARSE_SPMM_COO_ALG1: HIPSPARSE_SPMM_COO_ALG1
  CUSPARSE_SPMM_COO_ALG2: HIPSPARSE_SPMM_COO_ALG2
  CUSPARSE_SPMM_COO_ALG3: HIPSPARSE_SPMM_COO_ALG3
  CUSPARSE_SPMM_COO_ALG4: HIPSPARSE_SPMM_COO_ALG4
  CUSPARSE_SPMM_CSR_ALG1: HIPSPARSE_SPMM_CSR_ALG1
  CUSPARSE_SPMM_CSR_ALG2: HIPSPARSE_SPMM_CSR_ALG2
  CUSPARSE_SPMM_CSR_ALG3: HIPSPARSE_SPMM_CSR_ALG3
  CUSPARSE_SPMV_ALG_DEFAULT: HIPSPARSE_SPMV_ALG_DEFAULT
  CUSPARSE_SPMV_COO_ALG1: HIPSPARSE_SPMV_COO_ALG1
  CUSPARSE_SPMV_COO_ALG2: HIPSPARSE_SPMV_COO_ALG2
  CUSPARSE_SPMV_CSR_ALG1: HIPSPARSE_SPMV_CSR_ALG1
  CUSPARSE_SPMV_CSR_ALG2: HIPSPARSE_SPMV_CSR_ALG2
  CUSPARSE_SPSM_ALG_DEFAULT: HIPSPARSE_SPSM_ALG_DEFAULT
  CUSPARSE_SPSV_ALG_DEFAULT: HIPSPARSE_SPSV_ALG_DEFAULT
  CUSPARSE_STATUS_ALLOC_FAILED: HIPSPARSE_STATUS_ALLOC_FAILED
  CUSPARSE_STATUS_ARCH_MISMATCH: HIPSPARSE_STATUS_ARCH_MISMATCH
  CUSPARSE_STATUS_EXECUTION_FAILED: HIPSPARSE_STATUS_EXECUTION_FAILED
  CUSPARSE_STATUS_INSUFFICIENT_RESOURCES: HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES
  CUSPARSE_STATUS_INTERNAL_ERROR: HIPSPARSE_STATUS_INTERNAL_ERROR
  CUSPARSE_STATUS_INVALID_VALUE: HIPSPARSE_STATUS_INVALID_VALUE
  CUSPARSE_STATUS_MAPPING_ERROR: HIPSPARSE_STATUS_MAPPING_ERROR
  CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED
  CUSPARSE_STATUS_NOT_INITIALIZED: HIPSPARSE_STATUS_NOT_INITIALIZED
  CUSPARSE_STATUS_NOT_SUPPORTED: HIPSPARSE_STATUS_NOT_SUPPORTED
  CUSPARSE_STATUS_SUCCESS: HIPSPARSE_STATUS_SUCCESS
  CUSPARSE_STATUS_ZERO_PIVOT: HIPSPARSE_STATUS_ZERO_PIVOT
  cusparseAction_t: hipsparseAction_t
  cusparseAxpby: hipsparseAxpby
  cusparseBlockedEllGet: hipsparseBlockedEllGet
  cusparseCaxpyi: hipsparseCaxpyi
  cusparseCbsr2csr: hipsparseCbsr2csr
  cusparseCbsric02: hipsparseCbsric02
  cusparseCbsric02_analysis: hipsparseCbsric02_analysis
  cusparseCbsric02_bufferSize: hipsparseCbsric02_bufferSize
  cusparseCbsrilu02: hipsparseCbsrilu02
  cusparseCbsrilu02_analysis: hipsparseCbsrilu02_analysis
  cusparseCbsrilu02_bufferSize: hipsparseCbsrilu02_bufferSize
  cusparseCbsrilu02_numericBoost: hipsparseCbsrilu02_numericBoost
  cusparseCbsrmm: hipsparseCbsrmm
  cusparseCbsrmv: hipsparseCbsrmv
  cusparseCbsrsm2_analysis: hipsparseCbsrsm2_analysis
  cusparseCbsrsm2_bufferSize: hipsparseCbsrsm2_bufferSize
  cusparseCbsrsm2_solve: hipsparseCbsrsm2_solve
  cusparseCbsrsv2_analysis: hipsparseCbsrsv2_analysis
  cusparseCbsrsv2_bufferSize: hipsparseCbsrsv2_bufferSize
  cusparseCbsrsv2_bufferSizeExt: hipsparseCbsrsv2_bufferSizeExt
  cusparseCbsrsv2_solve: hipsparseCbsrsv2_solve
  cusparseCbsrxmv: hipsparseCbsrxmv
  cusparseCcsc2dense: hipsparseCcsc2dense
  cusparseCcsr2bsr: hipsparseCcsr2bsr
  cusparseCcsr2csr_compress: hipsparseCcsr2csr_compress
  cusparseCcsr2csru: hipsparseCcsr2csru
  cusparseCcsr2dense: hipsparseCcsr2dense
  cusparseCcsr2gebsr: hipsparseCcsr2gebsr
  cusparseCcsr2gebsr_bufferSizeExt: hipsparseCcsr2gebsr_bufferSize
  cusparseCcsrcolor: hipsparseCcsrcolor
  cusparseCcsrgeam2: hipsparseCcsrgeam2
  cusparseCcsrgeam2_bufferSizeExt: hipsparseCcsrgeam2_bufferSizeExt
  cusparseCcsrgemm2: hipsparseCcsrgemm2
  cusparseCcsrgemm2_bufferSizeExt: hipsparseCcsrgemm2_bufferSizeExt
  cusparseCcsric02: hipsparseCcsric02
  cusparseCcsric02_analysis: hipsparseCcsric02_analysis
  cusparseCcsric02_bufferSize: hipsparseCcsric02_bufferSize
  cusparseCcsric02_bufferSizeExt: hipsparseCcsric02_bufferSizeExt
  cusparseCcsrilu02: hipsparseCcsrilu02
  cusparseCcsrilu02_analysis: hipsparseCcsrilu02_analysis
  cusparseCcsrilu02_bufferSize: hipsparseCcsrilu02_bufferSize
  cusparseCcsrilu02_bufferSizeExt: hipsparseCcsrilu02_bufferSizeExt
  cusparseCcsrilu02_numericBoost: hipsparseCcsrilu02_numericBoost
  cusparseCcsrsm2_analysis: hipsparseCcsrsm2_analysis
  cusparseCcsrsm2_bufferSizeExt: hipsparseCcsrsm2_bufferSizeExt
  cusparseCcsrsm2_solve: hipsparseCcsrsm2_solve
  cusparseCcsrsv2_analysis: hipsparseCcsrsv2_analysis
  cusparseCcsrsv2_bufferSize: hipsparseCcsrsv2_bufferSize
  cusparseCcsrsv2_bufferSizeExt: hipsparseCcsrsv2_bufferSizeExt
  cusparseCcsrsv2_solve: hipsparseCcsrsv2_solve
  cusparseCcsru2csr: hipsparseCcsru2csr
  cusparseCcsru2csr_bufferSizeExt: hipsparseCcsru2csr_bufferSizeExt
  cusparseCdense2csc: hipsparseCdense2csc
  cusparseCdense2csr: hipsparseCdense2csr
  cusparseCgebsr2csr: hipsparseCgebsr2csr
  cusparseCgebsr2gebsc: hipsparseCgebsr2gebsc
  cusparseCgebsr2gebsc_bufferSizeExt: hipsparseCgebsr2gebsc_bufferSize
  cusparseCgebsr2gebsr: hipsparseCgebsr2gebsr
  cusparseCgebsr2gebsr_bufferSize: hipsparseCgebsr2gebsr_bufferSize
  cusparseCgemmi: hipsparseCgemmi
  cusparseCgemvi: hipsparseCgemvi
  cusparseCgemvi_bufferSize: hipsparseCgemvi_bufferSize
  cusparseCgpsvInterleavedBatch: hipsparseCgpsvInterleavedBatch
  cusparseCgpsvInterleavedBatch_bufferSizeExt: hipsparseCgpsvInterleavedBatch_bufferSizeExt
  cusparseCgthr: hipsparseCgthr
  cusparseCgthrz: hipsparseCgthrz
  cusparseCgtsv2: hipsparseCgtsv2
  cusparseCgtsv2StridedBatch: hipsparseCgtsv2StridedBatch
  cusparseCgtsv2StridedBatch_bufferSizeExt: hipsparseCgtsv2StridedBatch_bufferSizeExt
  cusparseCgtsv2_bufferSizeExt: hipsparseCgtsv2_bufferSizeExt
  cusparseCgtsv2_nopivot: hipsparseCgtsv2_nopivot
  cusparseCgtsv2_nopivot_bufferSizeExt: hipsparseCgtsv2_nopivot_bufferSizeExt
  cusparseCgtsvInterleavedBatch: hipsparseCgtsvInterleavedBatch
  cusparseCgtsvInterleavedBatch_bufferSizeExt: hipsparseCgtsvInterleavedBatch_bufferSizeExt
  cusparseCnnz: hipsparseCnnz
  cusparseCnnz_compress: hipsparseCnnz_compress
  cusparseColorInfo_t: hipsparseColorInfo_t
  cusparseConstBlockedEllGet: hipsparseConstBlockedEllGet
  cusparseConstCooGet: hipsparseConstCooGet
  cusparseConstCscGet: hipsparseConstCscGet
  cusparseConstCsrGet: hipsparseConstCsrGet
  cusparseConstDnMatDescr_t: hipsparseConstDnMatDescr_t
  cusparseConstDnMatGet: hipsparseConstDnMatGet
  cusparseConstDnMatGetValues: hipsparseConstDnMatGetValues
  cusparseConstDnVecDescr_t: hipsparseConstDnVecDescr_t
  cusparseConstDnVecGet: hipsparseConstDnVecGet
  cusparseConstDnVecGetValues: hipsparseConstDnVecGetValues
  cusparseConstSpMatDescr_t: hipsparseConstSpMatDescr_t
  cusparseConstSpMatGetValues: hipsparseConstSpMatGetValues
  cusparseConstSpVecDescr_t: hipsparseConstSpVecDescr_t
  cusparseConstSpVecGet: hipsparseConstSpVecGet
  cusparseConstSpVecGetValues: hipsparseConstSpVecGetValues
  cusparseCooAoSGet: hipsparseCooAoSGet
  cusparseCooGet: hipsparseCooGet
  cusparseCooSetPointers: hipsparseCooSetPointers
  cusparseCooSetStridedBatch: hipsparseCooSetStridedBatch
  cusparseCopyMatDescr: hipsparseCopyMatDescr
  cusparseCreate: hipsparseCreate
  cusparseCreateBlockedEll: hipsparseCreateBlockedEll
  cusparseCreateBsric02Info: hipsparseCreateBsric02Info
  cusparseCreateBsrilu02Info: hipsparseCreateBsrilu02Info
  cusparseCreateBsrsm2Info: hipsparseCreateBsrsm2Info
  cusparseCreateBsrsv2Info: hipsparseCreateBsrsv2Info
  cusparseCreateColorInfo: hipsparseCreateColorInfo
  cusparseCreateConstBlockedEll: hipsparseCreateConstBlockedEll
  cusparseCreateConstCoo: hipsparseCreateConstCoo
  cusparseCreateConstCsc: hipsparseCreateConstCsc
  cusparseCreateConstCsr: hipsparseCreateConstCsr
  cusparseCreateConstDnMat: hipsparseCreateConstDnMat
  cusparseCreateConstDnVec: hipsparseCreateConstDnVec
  cusparseCreateConstSpVec: hipsparseCreateConstSpVec
  cusparseCreateCoo: hipsparseCreateCoo
  cusparseCreateCooAoS: hipsparseCreateCooAoS
  cusparseCreateCsc: hipsparseCreateCsc
  cusparseCreateCsr: hipsparseCreateCsr
  cusparseCreateCsrgemm2Info: hipsparseCreateCsrgemm2Info
  cusparseCreateCsric02Info: hipsparseCreateCsric02Info
  cusparseCreateCsrilu02Info: hipsparseCreateCsrilu02Info
  cusparseCreateCsrsm2Info: hipsparseCreateCsrsm2Info
  cusparseCreateCsrsv2Info: hipsparseCreateCsrsv2Info
  cusparseCreateCsru2csrInfo: hipsparseCreateCsru2csrInfo
  cusparseCreateDnMat: hipsparseCreateDnMat
  cusparseCreateDnVec: hipsparseCreateDnVec
  cusparseCreateIdentityPermutation: hipsparseCreateIdentityPermutation
  cusparseCreateMatDescr: hipsparseCreateMatDescr
  cusparseCreatePruneInfo: hipsparseCreatePruneInfo
  cusparseCreateSpVec: hipsparseCreateSpVec
  cusparseCscGet: hipsparseCscGet
  cusparseCscSetPointers: hipsparseCscSetPointers
  cusparseCsctr: hipsparseCsctr
  cusparseCsr2CscAlg_t: hipsparseCsr2CscAlg_t
  cusparseCsr2cscEx2: hipsparseCsr2cscEx2
  cusparseCsr2cscEx2_bufferSize: hipsparseCsr2cscEx2_bufferSize
  cusparseCsrGet: hipsparseCsrGet
  cusparseCsrSetPointers: hipsparseCsrSetPointers
  cusparseCsrSetStridedBatch: hipsparseCsrSetStridedBatch
  cusparseDaxpyi: hipsparseDaxpyi
  cusparseDbsr2csr: hipsparseDbsr2csr
  cusparseDbsric02: hipsparseDbsric02
  cusparseDbsric02_analysis: hipsparseDbsric02_analysis
  cusparseDbsric02_bufferSize: hipsparseDbsric02_bufferSize
  cusparseDbsrilu02: hipsparseDbsrilu02
  cusparseDbsrilu02_analysis: hipsparseDbsrilu02_analysis
  cusparseDbsrilu02_bufferSize: hipsparseDbsrilu02_bufferSize
  cusparseDbsrilu02_numericBoost: hipsparseDbsrilu02_numericBoost
  cusparseDbsrmm: hipsparseDbsrmm
  cusparseDbsrmv: hipsparseDbsrmv
  cusparseDbsrsm2_analysis: hipsparseDbsrsm2_analysis
  cusparseDbsrsm2_bufferSize: hipsparseDbsrsm2_bufferSize
  cusparseDbsrsm2_solve: hipsparseDbsrsm2_solve
  cusparseDbsrsv2_analysis: hipsparseDbsrsv2_analysis
  cusparseDbsrsv2_bufferSize: hipsparseDbsrsv2_bufferSize
  cusparseDbsrsv2_bufferSizeExt: hipsparseDbsrsv2_bufferSizeExt
  cusparseDbsrsv2_solve: hipsparseDbsrsv2_solve
  cusparseDbsrxmv: hipsparseDbsrxmv
  cusparseDcsc2dense: hipsparseDcsc2dense
  cusparseDcsr2bsr: hipsparseDcsr2bsr
  cusparseDcsr2csr_compress: hipsparseDcsr2csr_compress
  cusparseDcsr2csru: hipsparseDcsr2csru
  cusparseDcsr2dense: hipsparseDcsr2dense
  cusparseDcsr2gebsr: hipsparseDcsr2gebsr
  cusparseDcsr2gebsr_bufferSizeExt: hipsparseDcsr2gebsr_bufferSize
  cusparseDcsrcolor: hipsparseDcsrcolor
  cusparseDcsrgeam2: hipsparseDcsrgeam2
  cusparseDcsrgeam2_bufferSizeExt: hipsparseDcsrgeam2_bufferSizeExt
  cusparseDcsrgemm2: hipsparseDcsrgemm2
  cusparseDcsrgemm2_bufferSizeExt: hipsparseDcsrgemm2_bufferSizeExt
  cusparseDcsric02: hipsparseDcsric02
  cusparseDcsric02_analysis: hipsparseDcsric02_analysis
  cusparseDcsric02_bufferSize: hipsparseDcsric02_bufferSize
  cusparseDcsric02_bufferSizeExt: hipsparseDcsric02_bufferSizeExt
  cusparseDcsrilu02: hipsparseDcsrilu02
  cusparseDcsrilu02_analysis: hipsparseDcsrilu02_analysis
  cusparseDcsrilu02_bufferSize: hipsparseDcsrilu02_bufferSize
  cusparseDcsrilu02_bufferSizeExt: hipsparseDcsrilu02_bufferSizeExt
  cusparseDcsrilu02_numericBoost: hipsparseDcsrilu02_numericBoost
  cusparseDcsrsm2_analysis: hipsparseDcsrsm2_analysis
  cusparseDcsrsm2_bufferSizeExt: hipsparseDcsrsm2_bufferSizeExt
  cusparseDcsrsm2_solve: hipsparseDcsrsm2_solve
  cusparseDcsrsv2_analysis: hipsparseDcsrsv2_analysis
  cusparseDcsrsv2_bufferSize: hipsparseDcsrsv2_bufferSize
  cusparseDcsrsv2_bufferSizeExt: hipsparseDcsrsv2_bufferSizeExt
  cusparseDcsrsv2_solve: hipsparseDcsrsv2_solve
  cusparseDcsru2csr: hipsparseDcsru2csr
  cusparseDcsru2csr_bufferSizeExt: hipsparseDcsru2csr_bufferSizeExt
  cusparseDdense2csc: hipsparseDdense2csc
  cusparseDdense2csr: hipsparseDdense2csr
  cusparseDenseToSparseAlg_t: hipsparseDenseToSparseAlg_t
  cusparseDenseToSparse_analysis: hipsparseDenseToSparse_analysis
  cusparseDenseToSparse_bufferSize: hipsparseDenseToSparse_bufferSize
  cusparseDenseToSparse_convert: hipsparseDenseToSparse_convert
  cusparseDestroy: hipsparseDestroy
  cusparseDestroyBsric02Info: hipsparseDestroyBsric02Info
  cusparseDestroyBsrilu02Info: hipsparseDestroyBsrilu02Info
  cusparseDestroyBsrsm2Info: hipsparseDestroyBsrsm2Info
  cusparseDestroyBsrsv2Info: hipsparseDestroyBsrsv2Info
  cusparseDestroyColorInfo: hipsparseDestroyColorInfo
  cusparseDestroyCsrgemm2Info: hipsparseDestroyCsrgemm2Info
  cusparseDestroyCsric02Info: hipsparseDestroyCsric02Info
  cusparseDestroyCsrilu02Info: hipsparseDestroyCsrilu02Info
  cusparseDestroyCsrsm2Info: hipsparseDestroyCsrsm2Info
  cusparseDestroyCsrsv2Info: hipsparseDestroyCsrsv2Info
  cusparseDestroyCsru2csrInfo: hipsparseDestroyCsru2csrInfo
  cusparseDestroyDnMat: hipsparseDestroyDnMat
  cusparseDestroyDnVec: hipsparseDestroyDnVec
  cusparseDestroyMatDescr: hipsparseDestroyMatDescr
  cusparseDestroyPruneInfo: hipsparseDestroyPruneInfo
  cusparseDestroySpMat: hipsparseDestroySpMat
  cusparseDestroySpVec: hipsparseDestroySpVec
  cusparseDgebsr2csr: hipsparseDgebsr2csr
  cusparseDgebsr2gebsc: hipsparseDgebsr2gebsc
  cusparseDgebsr2gebsc_bufferSizeExt: hipsparseDgebsr2gebsc_bufferSize
  cusparseDgebsr2gebsr: hipsparseDgebsr2gebsr
  cusparseDgebsr2gebsr_bufferSize: hipsparseDgebsr2gebsr_bufferSize
  cusparseDgemmi: hipsparseDgemmi
  cusparseDgemvi: hipsparseDgemvi
  cusparseDgemvi_bufferSize: hipsparseDgemvi_bufferSize
  cusparseDgpsvInterleavedBatch: hipsparseDgpsvInterleavedBatch
  cusparseDgpsvInterleavedBatch_bufferSizeExt: hipsparseDgpsvInterleavedBatch_bufferSizeExt
  cusparseDgthr: hipsparseDgthr
  cusparseDgthrz: hipsparseDgthrz
  cusparseDgtsv2: hipsparseDgtsv2
  cusparseDgtsv2StridedBatch: hipsparseDgtsv2StridedBatch
  cusparseDgtsv2StridedBatch_bufferSizeExt: hipsparseDgtsv2StridedBatch_bufferSizeExt
  cusparseDgtsv2_bufferSizeExt: hipsparseDgtsv2_bufferSizeExt
  cusparseDgtsv2_nopivot: hipsparseDgtsv2_nopivot
  cusparseDgtsv2_nopivot_bufferSizeExt: hipsparseDgtsv2_nopivot_bufferSizeExt
  cusparseDgtsvInterleavedBatch: hipsparseDgtsvInterleavedBatch
  cusparseDgtsvInterleavedBatch_bufferSizeExt: hipsparseDgtsvInterleavedBatch_bufferSizeExt
  cusparseDiagType_t: hipsparseDiagType_t
  cusparseDirection_t: hipsparseDirection_t
  cusparseDnMatDescr_t: hipsparseDnMatDescr_t
  cusparseDnMatGet: hipsparseDnMatGet
  cusparseDnMatGetStridedBatch: hipsparseDnMatGetStridedBatch
  cusparseDnMatGetValues: hipsparseDnMatGetValues
  cusparseDnMatSetStridedBatch: hipsparseDnMatSetStridedBatch
  cusparseDnMatSetValues: hipsparseDnMatSetValues
  cusparseDnVecDescr_t: hipsparseDnVecDescr_t
  cusparseDnVecGet: hipsparseDnVecGet
  cusparseDnVecGetValues: hipsparseDnVecGetValues
  cusparseDnVecSetValues: hipsparseDnVecSetValues
  cusparseDnnz: hipsparseDnnz
  cusparseDnnz_compress: hipsparseDnnz_compress
  cusparseDpruneCsr2csr: hipsparseDpruneCsr2csr
  cusparseDpruneCsr2csrByPercentage: hipsparseDpruneCsr2csrByPercentage
  cusparseDpruneCsr2csrByPercentage_bufferSizeExt: hipsparseDpruneCsr2csrByPercentage_bufferSizeExt
  cusparseDpruneCsr2csrNnz: hipsparseDpruneCsr2csrNnz
  cusparseDpruneCsr2csrNnzByPercentage: hipsparseDpruneCsr2csrNnzByPercentage
  cusparseDpruneCsr2csr_bufferSizeExt: hipsparseDpruneCsr2csr_bufferSizeExt
  cusparseDpruneDense2csr: hipsparseDpruneDense2csr
  cusparseDpruneDense2csrByPercentage: hipsparseDpruneDense2csrByPercentage
  cusparseDpruneDense2csrByPercentage_bufferSizeExt: hipsparseDpruneDense2csrByPercentage_bufferSizeExt
  cusparseDpruneDense2csrNnz: hipsparseDpruneDense2csrNnz
  cusparseDpruneDense2csrNnzByPercentage: hipsparseDpruneDense2csrNnzByPercentage
  cusparseDpruneDense2csr_bufferSizeExt: hipsparseDpruneDense2csr_bufferSizeExt
  cusparseDroti: hipsparseDroti
  cusparseDsctr: hipsparseDsctr
  cusparseFillMode_t: hipsparseFillMode_t
  cusparseFormat_t: hipsparseFormat_t
  cusparseGather: hipsparseGather
  cusparseGetErrorName: hipsparseGetErrorName
  cusparseGetErrorString: hipsparseGetErrorString
  cusparseGetMatDiagType: hipsparseGetMatDiagType
  cusparseGetMatFillMode: hipsparseGetMatFillMode
  cusparseGetMatIndexBase: hipsparseGetMatIndexBase
  cusparseGetMatType: hipsparseGetMatType
  cusparseGetPointerMode: hipsparseGetPointerMode
  cusparseGetStream: hipsparseGetStream
  cusparseGetVersion: hipsparseGetVersion
  cusparseHandle_t: hipsparseHandle_t
  cusparseIndexBase_t: hipsparseIndexBase_t
  cusparseIndexType_t: hipsparseIndexType_t
  cusparseMatDescr_t: hipsparseMatDescr_t
  cusparseMatrixType_t: hipsparseMatrixType_t
  cusparseOperation_t: hipsparseOperation_t
  cusparseOrder_t: hipsparseOrder_t
  cusparsePointerMode_t: hipsparsePointerMode_t
  cusparseRot: hipsparseRot
  cusparseSDDMM: hipsparseSDDMM
  cusparseSDDMMAlg_t: hipsparseSDDMMAlg_t
  cusparseSDDMM_bufferSize: hipsparseSDDMM_bufferSize
  cusparseSDDMM_preprocess: hipsparseSDDMM_preprocess
  cusparseSaxpyi: hipsparseSaxpyi
  cusparseSbsr2csr: hipsparseSbsr2csr
  cusparseSbsric02: hipsparseSbsric02
  cusparseSbsric02_analysis: hipsparseSbsric02_analysis
  cusparseSbsric02_bufferSize: hipsparseSbsric02_bufferSize
  cusparseSbsrilu02: hipsparseSbsrilu02
  cusparseSbsrilu02_analysis: hipsparseSbsrilu02_analysis
  cusparseSbsrilu02_bufferSize: hipsparseSbsrilu02_bufferSize
  cusparseSbsrilu02_numericBoost: hipsparseSbsrilu02_numericBoost
  cusparseSbsrmm: hipsparseSbsrmm
  cusparseSbsrmv: hipsparseSbsrmv
  cusparseSbsrsm2_analysis: hipsparseSbsrsm2_analysis
  cusparseSbsrsm2_bufferSize: hipsparseSbsrsm2_bufferSize
  cusparseSbsrsm2_solve: hipsparseSbsrsm2_solve
  cusparseSbsrsv2_analysis: hipsparseSbsrsv2_analysis
  cusparseSbsrsv2_bufferSize: hipsparseSbsrsv2_bufferSize
  cusparseSbsrsv2_bufferSizeExt: hipsparseSbsrsv2_bufferSizeExt
  cusparseSbsrsv2_solve: hipsparseSbsrsv2_solve
  cusparseSbsrxmv: hipsparseSbsrxmv
  cusparseScatter: hipsparseScatter
  cusparseScsc2dense: hipsparseScsc2dense
  cusparseScsr2bsr: hipsparseScsr2bsr
  cusparseScsr2csr_compress: hipsparseScsr2csr_compress
  cusparseScsr2csru: hipsparseScsr2csru
  cusparseScsr2dense: hipsparseScsr2dense
  cusparseScsr2gebsr: hipsparseScsr2gebsr
  cusparseScsr2gebsr_bufferSizeExt: hipsparseScsr2gebsr_bufferSize
  cusparseScsrcolor: hipsparseScsrcolor
  cusparseScsrgeam2: hipsparseScsrgeam2
  cusparseScsrgeam2_bufferSizeExt: hipsparseScsrgeam2_bufferSizeExt
  cusparseScsrgemm2: hipsparseScsrgemm2
  cusparseScsrgemm2_bufferSizeExt: hipsparseScsrgemm2_bufferSizeExt
  cusparseScsric02: hipsparseScsric02
  cusparseScsric02_analysis: hipsparseScsric02_analysis
  cusparseScsric02_bufferSize: hipsparseScsric02_bufferSize
  cusparseScsric02_bufferSizeExt: hipsparseScsric02_bufferSizeExt
  cusparseScsrilu02: hipsparseScsrilu02
  cusparseScsrilu02_analysis: hipsparseScsrilu02_analysis
  cusparseScsrilu02_bufferSize: hipsparseScsrilu02_bufferSize
  cusparseScsrilu02_bufferSizeExt: hipsparseScsrilu02_bufferSizeExt
  cusparseScsrilu02_numericBoost: hipsparseScsrilu02_numericBoost
  cusparseScsrsm2_analysis: hipsparseScsrsm2_analysis
  cusparseScsrsm2_bufferSizeExt: hipsparseScsrsm2_bufferSizeExt
  cusparseScsrsm2_solve: hipsparseScsrsm2_solve
  cusparseScsrsv2_analysis: hipsparseScsrsv2_analysis
  cusparseScsrsv2_bufferSize: hipsparseScsrsv2_bufferSize
  cusparseScsrsv2_bufferSizeExt: hipsparseScsrsv2_bufferSizeExt
  cusparseScsrsv2_solve: hipsparseScsrsv2_solve
  cusparseScsru2csr: hipsparseScsru2csr
  cusparseScsru2csr_bufferSizeExt: hipsparseScsru2csr_bufferSizeExt
  cusparseSdense2csc: hipsparseSdense2csc
  cusparseSdense2csr: hipsparseSdense2csr
  cusparseSetMatDiagType: hipsparseSetMatDiagType
  cusparseSetMatFillMode: hipsparseSetMatFillMode
  cusparseSetMatIndexBase: hipsparseSetMatIndexBase
  cusparseSetMatType: hipsparseSetMatType
  cusparseSetPointerMode: hipsparseSetPointerMode
  cusparseSetStream: hipsparseSetStream
  cusparseSgebsr2csr: hipsparseSgebsr2csr
  cusparseSgebsr2gebsc: hipsparseSgebsr2gebsc
  cusparseSgebsr2gebsc_bufferSizeExt: hipsparseSgebsr2gebsc_bufferSize
  cusparseSgebsr2gebsr: hipsparseSgebsr2gebsr
  cusparseSgebsr2gebsr_bufferSize: hipsparseSgebsr2gebsr_bufferSize
  cusparseSgemmi: hipsparseSgemmi
  cusparseSgemvi: hipsparseSgemvi
  cusparseSgemvi_bufferSize: hipsparseSgemvi_bufferSize
  cusparseSgpsvInterleavedBatch: hipsparseSgpsvInterleavedBatch
  cusparseSgpsvInterleavedBatch_bufferSizeExt: hipsparseSgpsvInterleavedBatch_bufferSizeExt
  cusparseSgthr: hipsparseSgthr
  cusparseSgthrz: hipsparseSgthrz
  cusparseSgtsv2: hipsparseSgtsv2
  cusparseSgtsv2StridedBatch: hipsparseSgtsv2StridedBatch
  cusparseSgtsv2StridedBatch_bufferSizeExt: hipsparseSgtsv2StridedBatch_bufferSizeExt
  cusparseSgtsv2_bufferSizeExt: hipsparseSgtsv2_bufferSizeExt
  cusparseSgtsv2_nopivot: hipsparseSgtsv2_nopivot
  cusparseSgtsv2_nopivot_bufferSizeExt: hipsparseSgtsv2_nopivot_bufferSizeExt
  cusparseSgtsvInterleavedBatch: hipsparseSgtsvInterleavedBatch
  cusparseSgtsvInterleavedBatch_bufferSizeExt: hipsparseSgtsvInterleavedBatch_bufferSizeExt
  cusparseSnnz: hipsparseSnnz
  cusparseSnnz_compress: hipsparseSnnz_compress
  cusparseSolvePolicy_t: hipsparseSolvePolicy_t
  cusparseSpGEMMAlg_t: hipsparseSpGEMMAlg_t
  cusparseSpGEMMDescr: hipsparseSpGEMMDescr
  cusparseSpGEMMDescr_t: hipsparseSpGEMMDescr_t
  cusparseSpGEMM_compute: hipsparseSpGEMM_compute
  cusparseSpGEMM_copy: hipsparseSpGEMM_copy
  cusparseSpGEMM_createDescr: hipsparseSpGEMM_createDescr
  cusparseSpGEMM_destroyDescr: hipsparseSpGEMM_destroyDescr
  cusparseSpGEMM_workEstimation: hipsparseSpGEMM_workEstimation
  cusparseSpGEMMreuse_compute: hipsparseSpGEMMreuse_compute
  cusparseSpGEMMreuse_copy: hipsparseSpGEMMreuse_copy
  cusparseSpGEMMreuse_nnz: hipsparseSpGEMMreuse_nnz
  cusparseSpGEMMreuse_workEstimation: hipsparseSpGEMMreuse_workEstimation
  cusparseSpMM: hipsparseSpMM
  cusparseSpMMAlg_t: hipsparseSpMMAlg_t
  cusparseSpMM_bufferSize: hipsparseSpMM_bufferSize
  cusparseSpMM_preprocess: hipsparseSpMM_preprocess
  cusparseSpMV: hipsparseSpMV
  cusparseSpMVAlg_t: hipsparseSpMVAlg_t
  cusparseSpMV_bufferSize: hipsparseSpMV_bufferSize
  cusparseSpMV_preprocess: hipsparseSpMV_preprocess
  cusparseSpMatAttribute_t: hipsparseSpMatAttribute_t
  cusparseSpMatDescr_t: hipsparseSpMatDescr_t
  cusparseSpMatGetAttribute: hipsparseSpMatGetAttribute
  cusparseSpMatGetFormat: hipsparseSpMatGetFormat
  cusparseSpMatGetIndexBase: hipsparseSpMatGetIndexBase
  cusparseSpMatGetSize: hipsparseSpMatGetSize
  cusparseSpMatGetStridedBatch: hipsparseSpMatGetStridedBatch
  cusparseSpMatGetValues: hipsparseSpMatGetValues
  cusparseSpMatSetAttribute: hipsparseSpMatSetAttribute
  cusparseSpMatSetStridedBatch: hipsparseSpMatSetStridedBatch
  cusparseSpMatSetValues: hipsparseSpMatSetValues
  cusparseSpSMAlg_t: hipsparseSpSMAlg_t
  cusparseSpSMDescr: hipsparseSpSMDescr
  cusparseSpSMDescr_t: hipsparseSpSMDescr_t
  cusparseSpSM_analysis: hipsparseSpSM_analysis
  cusparseSpSM_bufferSize: hipsparseSpSM_bufferSize
  cusparseSpSM_createDescr: hipsparseSpSM_createDescr
  cusparseSpSM_destroyDescr: hipsparseSpSM_destroyDescr
  cusparseSpSVAlg_t: hipsparseSpSVAlg_t
  cusparseSpSVDescr: hipsparseSpSVDescr
  cusparseSpSVDescr_t: hipsparseSpSVDescr_t
  cusparseSpSV_analysis: hipsparseSpSV_analysis
  cusparseSpSV_bufferSize: hipsparseSpSV_bufferSize
  cusparseSpSV_createDescr: hipsparseSpSV_createDescr
  cusparseSpSV_destroyDescr: hipsparseSpSV_destroyDescr
  cusparseSpSV_solve: hipsparseSpSV_solve
  cusparseSpVV: hipsparseSpVV
  cusparseSpVV_bufferSize: hipsparseSpVV_bufferSize
  cusparseSpVecDescr_t: hipsparseSpVecDescr_t
  cusparseSpVecGet: hipsparseSpVecGet
  cusparseSpVecGetIndexBase: hipsparseSpVecGetIndexBase
  cusparseSpVecGetValues: hipsparseSpVecGetValues
  cusparseSpVecSetValues: hipsparseSpVecSetValues
  cusparseSparseToDense: hipsparseSparseToDense
  cusparseSparseToDenseAlg_t: hipsparseSparseToDenseAlg_t
  cusparseSparseToDense_bufferSize: hipsparseSparseToDense_bufferSize
  cusparseSpruneCsr2csr: hipsparseSpruneCsr2csr
  cusparseSpruneCsr2csrByPercentage: hipsparseSpruneCsr2csrByPercentage
  cusparseSpruneCsr2csrByPercentage_bufferSizeExt: hipsparseSpruneCsr2csrByPercentage_bufferSizeExt
  cusparseSpruneCsr2csrNnz: hipsparseSpruneCsr2csrNnz
  cusparseSpruneCsr2csrNnzByPercentage: hipsparseSpruneCsr2csrNnzByPercentage
  cusparseSpruneCsr2csr_bufferSizeExt: hipsparseSpruneCsr2csr_bufferSizeExt
  cusparseSpruneDense2csr: hipsparseSpruneDense2csr
  cusparseSpruneDense2csrByPercentage: hipsparseSpruneDense2csrByPercentage
  cusparseSpruneDense2csrByPercentage_bufferSizeExt: hipsparseSpruneDense2csrByPercentage_bufferSizeExt
  cusparseSpruneDense2csrNnz: hipsparseSpruneDense2csrNnz
  cusparseSpruneDense2csrNnzByPercentage: hipsparseSpruneDense2csrNnzByPercentage
  cusparseSpruneDense2csr_bufferSizeExt: hipsparseSpruneDense2csr_bufferSizeExt
  cusparseSroti: hipsparseSroti
  cusparseSsctr: hipsparseSsctr
  cusparseStatus_t: hipsparseStatus_t
  cusparseXbsric02_zeroPivot: hipsparseXbsric02_zeroPivot
  cusparseXbsrilu02_zeroPivot: hipsparseXbsrilu02_zeroPivot
  cusparseXbsrsm2_zeroPivot: hipsparseXbsrsm2_zeroPivot
  cusparseXbsrsv2_zeroPivot: hipsparseXbsrsv2_zeroPivot
  cusparseXcoo2csr: hipsparseXcoo2csr
  cusparseXcoosortByColumn: hipsparseXcoosortByColumn
  cusparseXcoosortByRow: hipsparseXcoosortByRow
  cusparseXcoosort_bufferSizeExt: hipsparseXcoosort_bufferSizeExt
  cusparseXcscsort: hipsparseXcscsort
  cusparseXcscsort_bufferSizeExt: hipsparseXcscsort_bufferSizeExt
  cusparseXcsr2bsrNnz: hipsparseXcsr2bsrNnz
  cusparseXcsr2coo: hipsparseXcsr2coo
  cusparseXcsr2gebsrNnz: hipsparseXcsr2gebsrNnz
  cusparseXcsrgeam2Nnz: hipsparseXcsrgeam2Nnz
  cusparseXcsrgemm2Nnz: hipsparseXcsrgemm2Nnz
  cusparseXcsric02_zeroPivot: hipsparseXcsric02_zeroPivot
  cusparseXcsrilu02_zeroPivot: hipsparseXcsrilu02_zeroPivot
  cusparseXcsrsm2_zeroPivot: hipsparseXcsrsm2_zeroPivot
  cusparseXcsrsort: hipsparseXcsrsort
  cusparseXcsrsort_bufferSizeExt: hipsparseXcsrsort_bufferSizeExt
  cusparseXcsrsv2_zeroPivot: hipsparseXcsrsv2_zeroPivot
  cusparseXgebsr2gebsrNnz: hipsparseXgebsr2gebsrNnz
  cusparseZaxpyi: hipsparseZaxpyi
  cusparseZbsr2csr: hipsparseZbsr2csr
  cusparseZbsric02: hipsparseZbsric02
  cusparseZbsric02_analysis: hipsparseZbsric02_analysis
  cusparseZbsric02_bufferSize: hipsparseZbsric02_bufferSize
  cusparseZbsrilu02: hipsparseZbsrilu02
  cusparseZbsrilu02_analysis: hipsparseZbsrilu02_analysis
  cusparseZbsrilu02_bufferSize: hipsparseZbsrilu02_bufferSize
  cusparseZbsrilu02_numericBoost: hipsparseZbsrilu02_numericBoost
  cusparseZbsrmm: hipsparseZbsrmm
  cusparseZbsrmv: hipsparseZbsrmv
  cusparseZbsrsm2_analysis: hipsparseZbsrsm2_analysis
  cusparseZbsrsm2_bufferSize: hipsparseZbsrsm2_bufferSize
  cusparseZbsrsm2_solve: hipsparseZbsrsm2_solve
  cusparseZbsrsv2_analysis: hipsparseZbsrsv2_analysis
  cusparseZbsrsv2_bufferSize: hipsparseZbsrsv2_bufferSize
  cusparseZbsrsv2_bufferSizeExt: hipsparseZbsrsv2_bufferSizeExt
  cusparseZbsrsv2_solve: hipsparseZbsrsv2_solve
  cusparseZbsrxmv: hipsparseZbsrxmv
  cusparseZcsc2dense: hipsparseZcsc2dense
  cusparseZcsr2bsr: hipsparseZcsr2bsr
  cusparseZcsr2csr_compress: hipsparseZcsr2csr_compress
  cusparseZcsr2csru: hipsparseZcsr2csru
  cusparseZcsr2dense: hipsparseZcsr2dense
  cusparseZcsr2gebsr: hipsparseZcsr2gebsr
  cusparseZcsr2gebsr_bufferSizeExt: hipsparseZcsr2gebsr_bufferSize
  cusparseZcsrcolor: hipsparseZcsrcolor
  cusparseZcsrgeam2: hipsparseZcsrgeam2
  cusparseZcsrgeam2_bufferSizeExt: hipsparseZcsrgeam2_bufferSizeExt
  cusparseZcsrgemm2: hipsparseZcsrgemm2
  cusparseZcsrgemm2_bufferSizeExt: hipsparseZcsrgemm2_bufferSizeExt
  cusparseZcsric02: hipsparseZcsric02
  cusparseZcsric02_analysis: hipsparseZcsric02_analysis
  cusparseZcsric02_bufferSize: hipsparseZcsric02_bufferSize
  cusparseZcsric02_bufferSizeExt: hipsparseZcsric02_bufferSizeExt
  cusparseZcsrilu02: hipsparseZcsrilu02
  cusparseZcsrilu02_analysis: hipsparseZcsrilu02_analysis
  cusparseZcsrilu02_bufferSize: hipsparseZcsrilu02_bufferSize
  cusparseZcsrilu02_bufferSizeExt: hipsparseZcsrilu02_bufferSizeExt
  cusparseZcsrilu02_numericBoost: hipsparseZcsrilu02_numericBoost
  cusparseZcsrsm2_analysis: hipsparseZcsrsm2_analysis
  cusparseZcsrsm2_bufferSizeExt: hipsparseZcsrsm2_bufferSizeExt
  cusparseZcsrsm2_solve: hipsparseZcsrsm2_solve
  cusparseZcsrsv2_analysis: hipsparseZcsrsv2_analysis
  cusparseZcsrsv2_bufferSize: hipsparseZcsrsv2_bufferSize
  cusparseZcsrsv2_bufferSizeExt: hipsparseZcsrsv2_bufferSizeExt
  cusparseZcsrsv2_solve: hipsparseZcsrsv2_solve
  cusparseZcsru2csr: hipsparseZcsru2csr
  cusparseZcsru2csr_bufferSizeExt: hipsparseZcsru2csr_bufferSizeExt
  cusparseZdense2csc: hipsparseZdense2csc
  cusparseZdense2csr: hipsparseZdense2csr
  cusparseZgebsr2csr: hipsparseZgebsr2csr
  cusparseZgebsr2gebsc: hipsparseZgebsr2gebsc
  cusparseZgebsr2gebsc_bufferSizeExt: hipsparseZgebsr2gebsc_bufferSize
  cusparseZgebsr2gebsr: hipsparseZgebsr2gebsr
  cusparseZgebsr2gebsr_bufferSize: hipsparseZgebsr2gebsr_bufferSize
  cusparseZgemmi: hipsparseZgemmi
  cusparseZgemvi: hipsparseZgemvi
  cusparseZgemvi_bufferSize: hipsparseZgemvi_bufferSize
  cusparseZgpsvInterleavedBatch: hipsparseZgpsvInterleavedBatch
  cusparseZgpsvInterleavedBatch_bufferSizeExt: hipsparseZgpsvInterleavedBatch_bufferSizeExt
  cusparseZgthr: hipsparseZgthr
  cusparseZgthrz: hipsparseZgthrz
  cusparseZgtsv2: hipsparseZgtsv2
  cusparseZgtsv2StridedBatch: hipsparseZgtsv2StridedBatch
  cusparseZgtsv2StridedBatch_bufferSizeExt: hipsparseZgtsv2StridedBatch_bufferSizeExt
  cusparseZgtsv2_bufferSizeExt: hipsparseZgtsv2_bufferSizeExt
  cusparseZgtsv2_nopivot: hipsparseZgtsv2_nopivot
  cusparseZgtsv2_nopivot_bufferSizeExt: hipsparseZgtsv2_nopivot_bufferSizeExt
  cusparseZgtsvInterleavedBatch: hipsparseZgtsvInterleavedBatch
  cusparseZgtsvInterleavedBatch_bufferSizeExt: hipsparseZgtsvInterleavedBatch_bufferSizeExt
  cusparseZnnz: hipsparseZnnz
  cusparseZnnz_compress: hipsparseZnnz_compress
  cusparseZsctr: hipsparseZsctr

unsupported:
  - names: [cusparseSpSM_solve]
    why: The ROCm call takes other arguments, and porter rewrites only a direct call.
    advice: Call it directly, and port again.
  - names: [
      CUSPARSE_CPP_VERSION, CUSPARSE_DEPRECATED, CUSPARSE_DEPRECATED_ENUM,
      CUSPARSE_DEPRECATED_ENUM_REPLACE_WITH, CUSPARSE_DEPRECATED_REPLACE_WITH,
      CUSPARSE_DEPRECATED_TYPE, CUSPARSE_DEPRECATED_TYPE_MSVC]
    why: This macro is private to NVIDIA's header.
    advice: Remove it, or test a macro of ROCm's header.
  - names: [
      cusparseColorInfo, cusparseContext, cusparseDnMatDescr, cusparseDnVecDescr, cusparseMatDescr,
      cusparseSpGEAMDescr, cusparseSpMMOpPlan, cusparseSpMatDescr, cusparseSpVecDescr]
    why: ROCm's handle is not a pointer to a structure of this name.
    advice: Include the header and use the typedef of the handle.
  - names: [
      cusparseLoggerCallback_t, cusparseLoggerForceDisable, cusparseLoggerOpenFile,
      cusparseLoggerSetCallback, cusparseLoggerSetFile, cusparseLoggerSetLevel,
      cusparseLoggerSetMask]
    why: The ROCm library has no logging calls.
    advice: >-
      Turn on its logging with its environment variables, such as ROCBLAS_LAYER or
      HIPBLASLT_LOG_LEVEL.
  - names: [
      CUSPARSE_VER_BUILD, CUSPARSE_VER_MAJOR, CUSPARSE_VER_MINOR, CUSPARSE_VER_PATCH,
      cusparseGetProperty]
    why: ROCm numbers this library's releases differently, and gives the number in another form.
    advice: Keep the path for the newest version. To print one, use the macros in ROCm's header.
  - names: [
      cusparseCcsr2gebsr_bufferSize, cusparseCgebsr2gebsc_bufferSize, cusparseDcsr2gebsr_bufferSize,
      cusparseDgebsr2gebsc_bufferSize, cusparseScsr2gebsr_bufferSize,
      cusparseSgebsr2gebsc_bufferSize, cusparseZcsr2gebsr_bufferSize,
      cusparseZgebsr2gebsc_bufferSize]
    why: hipSPARSE returns this size through a size_t, not an int.
    advice: Call the _bufferSizeExt form, and port again.
  - names: [
      cusparseCbsric02_bufferSizeExt, cusparseCbsrilu02_bufferSizeExt,
      cusparseCbsrsm2_bufferSizeExt, cusparseCgebsr2gebsr_bufferSizeExt,
      cusparseDbsric02_bufferSizeExt, cusparseDbsrilu02_bufferSizeExt,
      cusparseDbsrsm2_bufferSizeExt, cusparseDgebsr2gebsr_bufferSizeExt,
      cusparseSbsric02_bufferSizeExt, cusparseSbsrilu02_bufferSizeExt,
      cusparseSbsrsm2_bufferSizeExt, cusparseSgebsr2gebsr_bufferSizeExt,
      cusparseZbsric02_bufferSizeExt, cusparseZbsrilu02_bufferSizeExt,
      cusparseZbsrsm2_bufferSizeExt, cusparseZgebsr2gebsr_bufferSizeExt]
    why: hipSPARSE has only the form that returns an int.
    advice: Call the _bufferSize form.
  - names: [
      cusparseHpruneCsr2csr, cusparseHpruneCsr2csrByPercentage,
      cusparseHpruneCsr2csrByPercentage_bufferSizeExt, cusparseHpruneCsr2csrNnz,
      cusparseHpruneCsr2csrNnzByPercentage, cusparseHpruneCsr2csr_bufferSizeExt,
      cusparseHpruneDense2csr, cusparseHpruneDense2csrByPercentage,
      cusparseHpruneDense2csrByPercentage_bufferSizeExt, cusparseHpruneDense2csrNnz,
      cusparseHpruneDense2csrNnzByPercentage, cusparseHpruneDense2csr_bufferSizeExt]
    why: hipSPARSE prunes only float and double matrices.
    advice: Convert the values to float.
  - names: [CUSPARSE_FORMAT_SLICED_ELLPACK, cusparseBsrSetStridedBatch]
    why: hipSPARSE's generic interface lacks this format in ROCm 6.4.
    advice: Use CSR, or the bsrmv and bsrmm routines.
  - names: [
      CUSPARSE_SPGEAM_ALG1, CUSPARSE_SPGEAM_ALG_DEFAULT, cusparseSpGEAM, cusparseSpGEAMAlg_t,
      cusparseSpGEAMDescr_t, cusparseSpGEAM_bufferSize, cusparseSpGEAM_createDescr,
      cusparseSpGEAM_destroyDescr, cusparseSpGEAM_nnz]
    why: hipSPARSE has no generic sum.
    advice: Use the csrgeam2 routines.
  - names: [
      CUSPARSE_SPSM_UPDATE_DIAGONAL, CUSPARSE_SPSM_UPDATE_GENERAL, CUSPARSE_SPSV_UPDATE_DIAGONAL,
      CUSPARSE_SPSV_UPDATE_GENERAL, cusparseSpSMUpdate_t, cusparseSpSM_updateMatrix,
      cusparseSpSVUpdate_t, cusparseSpSV_updateMatrix]
    why: hipSPARSE cannot update an analysed matrix.
    advice: Run the analysis again.
  - names: [
      CUSPARSE_ALG_MERGE_PATH, CUSPARSE_SPMM_OP_ALG_DEFAULT, cusparseAlgMode_t,
      cusparseConstrainedGeMM, cusparseConstrainedGeMM_bufferSize, cusparseCsrmvEx,
      cusparseCsrmvEx_bufferSize, cusparseSpMMOp, cusparseSpMMOpAlg_t, cusparseSpMMOpPlan_t,
      cusparseSpMMOp_createPlan, cusparseSpMMOp_destroyPlan]
    why: hipSPARSE lacks this product.
    advice: Use hipsparseSpMV, hipsparseSpMM or hipsparseSDDMM.
  - names: [
      CUSPARSE_COLOR_ALG0, CUSPARSE_COLOR_ALG1, CUSPARSE_GENERAL, CUSPARSE_HERMITIAN,
      CUSPARSE_SPMAT_STORAGE, CUSPARSE_SPMAT_SYMMETRY_TYPE, CUSPARSE_SPSV_ALG1, CUSPARSE_SPSV_ALG2,
      CUSPARSE_STORE_FULL, CUSPARSE_STORE_LOWER, CUSPARSE_STORE_UPPER, CUSPARSE_SYMMETRIC,
      cusparseColorAlg_t, cusparseGetColorAlgs, cusparseSetColorAlgs, cusparseSpGEMM_estimateMemory,
      cusparseSpGEMM_getNumProducts, cusparseSpMatStorage_t, cusparseSymmetryType_t,
      cusparseXgebsr2csr]
    why: hipSPARSE has no such routine or option.
    advice: Use its default algorithm, with the matrix stored in full as CSR.
