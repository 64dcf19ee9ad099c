version: 1
library: cuSPARSE

headers:
  cusparse.h: porter_support/sparse.h
  cusparse_v2.h: porter_support/sparse.h

guards:
  CUSPARSE_H_: &header {to: PORTER_SUPPORT_SPARSE_H}
  CUSPARSEAPI: *header
  CUSPARSE_VERSION: {to: PORTER_CUSPARSE_VERSION, value: 12600, include: porter_support/sparse.h}

groups:
  - include: porter_support/sparse.h
    rename:
      CUSPARSE_DIAG_TYPE_NON_UNIT: porter::sparse::non_unit
      CUSPARSE_DIAG_TYPE_UNIT: porter::sparse::unit
      CUSPARSE_FILL_MODE_LOWER: porter::sparse::lower
      CUSPARSE_FILL_MODE_UPPER: porter::sparse::upper
      CUSPARSE_INDEX_32I: porter::sparse::index_32
      CUSPARSE_INDEX_64I: porter::sparse::index_64
      CUSPARSE_INDEX_BASE_ONE: porter::sparse::from_one
      CUSPARSE_INDEX_BASE_ZERO: porter::sparse::from_zero
      CUSPARSE_MATRIX_TYPE_GENERAL: porter::sparse::general
      CUSPARSE_MV_ALG_DEFAULT: porter::sparse::default_algorithm
      CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE: porter::sparse::op_c
      CUSPARSE_OPERATION_NON_TRANSPOSE: porter::sparse::op_n
      CUSPARSE_OPERATION_TRANSPOSE: porter::sparse::op_t
      CUSPARSE_ORDER_COL: porter::sparse::by_columns
      CUSPARSE_ORDER_ROW: porter::sparse::by_rows
      CUSPARSE_POINTER_MODE_DEVICE: porter::sparse::on_device
      CUSPARSE_POINTER_MODE_HOST: porter::sparse::on_host
      CUSPARSE_SPMAT_DIAG_TYPE: porter::sparse::diagonal_attribute
      CUSPARSE_SPMAT_FILL_MODE: porter::sparse::fill_attribute
      CUSPARSE_SPMM_ALG_DEFAULT: porter::sparse::default_algorithm
      CUSPARSE_SPMM_COO_ALG1: porter::sparse::default_algorithm
      CUSPARSE_SPMM_COO_ALG2: porter::sparse::default_algorithm
      CUSPARSE_SPMM_COO_ALG3: porter::sparse::default_algorithm
      CUSPARSE_SPMM_COO_ALG4: porter::sparse::default_algorithm
      CUSPARSE_SPMM_CSR_ALG1: porter::sparse::default_algorithm
      CUSPARSE_SPMM_CSR_ALG2: porter::sparse::default_algorithm
      CUSPARSE_SPMM_CSR_ALG3: porter::sparse::default_algorithm
      CUSPARSE_SPMV_ALG_DEFAULT: porter::sparse::default_algorithm
      CUSPARSE_SPMV_COO_ALG1: porter::sparse::default_algorithm
      CUSPARSE_SPMV_COO_ALG2: porter::sparse::default_algorithm
      CUSPARSE_SPMV_CSR_ALG1: porter::sparse::default_algorithm
      CUSPARSE_SPMV_CSR_ALG2: porter::sparse::default_algorithm
      CUSPARSE_SPSV_ALG_DEFAULT: porter::sparse::default_algorithm
      CUSPARSE_STATUS_ALLOC_FAILED: porter::sparse::alloc_failed
      CUSPARSE_STATUS_ARCH_MISMATCH: porter::sparse::arch_mismatch
      CUSPARSE_STATUS_EXECUTION_FAILED: porter::sparse::execution_failed
      CUSPARSE_STATUS_INSUFFICIENT_RESOURCES: porter::sparse::insufficient_resources
      CUSPARSE_STATUS_INTERNAL_ERROR: porter::sparse::internal_error
      CUSPARSE_STATUS_INVALID_VALUE: porter::sparse::invalid_value
      CUSPARSE_STATUS_MAPPING_ERROR: porter::sparse::mapping_error
      CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: porter::sparse::matrix_type_not_supported
      CUSPARSE_STATUS_NOT_INITIALIZED: porter::sparse::not_initialized
      CUSPARSE_STATUS_NOT_SUPPORTED: porter::sparse::not_supported
      CUSPARSE_STATUS_SUCCESS: porter::sparse::success
      CUSPARSE_STATUS_ZERO_PIVOT: porter::sparse::zero_pivot
      cusparseConstDnMatDescr_t: porter::sparse::const_dense
      cusparseConstDnVecDescr_t: porter::sparse::const_vector
      cusparseConstSpMatDescr_t: porter::sparse::const_matrix
      cusparseCooSetPointers: porter::sparse::set_pointers
      cusparseCreate: porter::sparse::create
      cusparseCreateConstCoo: porter::sparse::create_coo
      cusparseCreateConstCsc: porter::sparse::create_csc
      cusparseCreateConstCsr: porter::sparse::create_csr
      cusparseCreateConstDnMat: porter::sparse::create_dense
      cusparseCreateConstDnVec: porter::sparse::create_vector
      cusparseCreateCoo: porter::sparse::create_coo
      cusparseCreateCsc: porter::sparse::create_csc
      cusparseCreateCsr: porter::sparse::create_csr
      cusparseCreateDnMat: porter::sparse::create_dense
      cusparseCreateDnVec: porter::sparse::create_vector
      cusparseCreateMatDescr: porter::sparse::create
      cusparseCscSetPointers: porter::sparse::set_pointers
      cusparseCsrSetPointers: porter::sparse::set_pointers
      cusparseDestroy: porter::sparse::destroy
      cusparseDestroyDnMat: porter::sparse::destroy
      cusparseDestroyDnVec: porter::sparse::destroy
      cusparseDestroyMatDescr: porter::sparse::destroy
      cusparseDestroySpMat: porter::sparse::destroy
      cusparseDiagType_t: porter::sparse::diagonal
      cusparseDnMatDescr_t: porter::sparse::dense
      cusparseDnMatGetValues: porter::sparse::get_values
      cusparseDnMatSetValues: porter::sparse::set_values
      cusparseDnVecDescr_t: porter::sparse::vector
      cusparseDnVecGetValues: porter::sparse::get_values
      cusparseDnVecSetValues: porter::sparse::set_values
      cusparseFillMode_t: porter::sparse::fill
      cusparseGetErrorName: porter::sparse::status_name
      cusparseGetErrorString: porter::sparse::status_name
      cusparseGetMatIndexBase: porter::sparse::index_base_of
      cusparseGetStream: porter::sparse::get_stream
      cusparseHandle_t: porter::sparse::handle
      cusparseIndexBase_t: porter::sparse::index_base
      cusparseIndexType_t: porter::sparse::index_type
      cusparseMatDescr_t: porter::sparse::properties
      cusparseOperation_t: porter::sparse::operation
      cusparseOrder_t: porter::sparse::order
      cusparsePointerMode_t: porter::sparse::pointer_mode
      cusparseSetMatIndexBase: porter::sparse::set_index_base
      cusparseSetMatType: porter::sparse::set_matrix_type
      cusparseSetPointerMode: porter::sparse::set_pointer_mode
      cusparseSetStream: porter::sparse::set_stream
      cusparseSpMMAlg_t: porter::sparse::algorithm
      cusparseSpMM_bufferSize: porter::sparse::buffer_size
      cusparseSpMM_preprocess: porter::sparse::prepare
      cusparseSpMVAlg_t: porter::sparse::algorithm
      cusparseSpMV_bufferSize: porter::sparse::buffer_size
      cusparseSpMV_preprocess: porter::sparse::prepare
      cusparseSpMatDescr_t: porter::sparse::matrix
      cusparseSpMatGetSize: porter::sparse::get_size
      cusparseSpMatGetValues: porter::sparse::get_values
      cusparseSpMatSetAttribute: porter::sparse::set_attribute
      cusparseSpMatSetValues: porter::sparse::set_values
      cusparseSpSVAlg_t: porter::sparse::algorithm
      cusparseSpSVDescr_t: porter::sparse::solver
      cusparseSpSV_analysis: porter::sparse::prepare
      cusparseSpSV_bufferSize: porter::sparse::buffer_size
      cusparseSpSV_createDescr: porter::sparse::create
      cusparseSpSV_destroyDescr: porter::sparse::destroy
      cusparseStatus_t: porter::sparse::status
      cusparseXcoo2csr: porter::sparse::compress_rows
      cusparseXcsr2coo: porter::sparse::expand_rows
  - include: porter_support/sparse.h
    why: The port describes the matrix to oneMKL at each call and waits, so it cannot be captured into a graph.
    advice: In an inner loop, keep an optimised oneapi::mkl::sparse handle of your own.
    rename:
      cusparseSpMM: porter::sparse::multiply_dense
      cusparseSpMV: porter::sparse::multiply_vector
      cusparseSpSV_solve: porter::sparse::solve

patterns:
  - match:
      - cusparseCreateDnVec($made, $size, $values, $type)
      - cusparseCreateConstDnVec($made, $size, $values, $type)
      - cusparseCreateDnMat($made, $rows, $columns, $ld, $values, $type, $order)
      - cusparseCreateConstDnMat($made, $rows, $columns, $ld, $values, $type, $order)
    names: {type: [CUDA_R_16F, CUDA_C_16F, CUDA_R_16BF, CUDA_C_16BF, CUDA_R_8I, CUDA_R_32I]}
    why: oneMKL's sparse products take only float, double and their complex forms.
    advice: Convert the operands to float.

unsupported:
  - patterns: ['cusparse[A-Z]\w*', 'CUSPARSE_(?!CHECK|CALL)\w+']
    headers: ['cusparse*.h']
    why: porter has no SYCL form of this part of cuSPARSE.
    advice: Call oneapi::mkl::sparse with the queue that porter::queue() returns.
