# What only some releases of ROCm have.
version: 1
library: cuSPARSE

groups:
  - since: '10.0'
    rename:
      CUSPARSE_FORMAT_BSR: HIPSPARSE_FORMAT_BSR
      CUSPARSE_SPMM_BSR_ALG1: HIPSPARSE_SPMM_BSR_ALG1
      CUSPARSE_SPMV_BSR_ALG1: HIPSPARSE_SPMV_BSR_ALG1
      CUSPARSE_SPMV_SELL_ALG1: HIPSPARSE_SPMV_SELL_ALG1
      cusparseCreateBsr: hipsparseCreateBsr
      cusparseCreateConstBsr: hipsparseCreateConstBsr
      cusparseCreateConstSlicedEll: hipsparseCreateConstSlicedEll
      cusparseCreateSlicedEll: hipsparseCreateSlicedEll
