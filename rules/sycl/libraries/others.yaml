version: 1
library: Not ported to SYCL

unsupported:
  - patterns: ['cusparse[A-Z]\w*', 'CUSPARSE_(?!CHECK|CALL)\w+']
    headers: ['cusparse*.h']
    why: cuSPARSE is not ported.
    advice: Call oneapi::mkl::sparse with the queue that porter::queue() returns. Its gemv, gemm and trsv stand for SpMV, SpMM and SpSV.
  - patterns: ['cusolver[A-Z]\w*', 'CUSOLVER_(?!CHECK|CALL)\w+']
    headers: ['cusolver*.h']
    why: cuSOLVER is not ported.
    advice: Call oneapi::mkl::lapack with the queue that porter::queue() returns. Its pivots have 64 bits, and it throws where cuSOLVER sets devInfo.
