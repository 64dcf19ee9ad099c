version: 1
library: wmma

headers:
  mma.h: porter_support/wmma.h

groups:
  - same: [nvcuda::wmma::mma_sync]
    fidelity: emulated
    why: >-
      HIP uses matrix cores where the GPU has the type, and SYCL uses shuffles, which are far slower.
      So does HIP for double and 4-bit types, and while the other warp of a 64-lane wavefront is
      elsewhere. Floating-point sums may round differently.
    advice: &route For full speed, rewrite the kernel with rocWMMA or SYCL's joint_matrix, or call a BLAS.
  - same: [nvcuda::wmma::bmma_sync]
    fidelity: emulated
    why: The product is computed with shuffles and ordinary arithmetic, far more slowly than on tensor cores.
    advice: *route
