version: 1
library: wmma

headers:
  mma.h: porter_support/wmma.h

groups:
  - same: [nvcuda::wmma::mma_sync, nvcuda::wmma::bmma_sync]
    fidelity: emulated
    why: >-
      The product is computed with shuffles and ordinary arithmetic, far more slowly than on tensor
      cores. Floating-point sums may round differently, and which matrix element is in which
      fragment.x[i], which CUDA leaves unspecified, may differ.
    advice: For speed, rewrite the kernel with rocWMMA or SYCL's joint_matrix, or call a BLAS.
