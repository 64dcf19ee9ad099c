version: 1
library: CUDA language
nvcc_only: true

same: [__global__, __device__, __host__, __shared__, __constant__, __managed__, __noinline__,
       __forceinline__, __align__, __launch_bounds__, threadIdx, blockIdx, blockDim, gridDim,
       __syncthreads, __syncthreads_count, __syncthreads_and, __syncthreads_or,
       __threadfence, __threadfence_block, __threadfence_system]

rename:
  __builtin_align__: __align__

groups:
  - rename:
      __grid_constant__: porter_grid_constant
      __inline_hint__: porter_inline_hint
      __nv_pure__: porter_nv_pure
    include: porter_support/attributes.h
  - rename: {__maxnreg__: porter_maxnreg, __local_maxnreg__: porter_maxnreg}
    include: porter_support/attributes.h
    finding: occupancy-hint
    why: The limit counts NVIDIA's registers, so the port ignores it. Results do not change.

calls:
  - match: __launch_bounds__($threads, $blocks)
    to: __launch_bounds__($threads, $blocks)
    finding: occupancy-hint
    why: >-
      CUDA reads the second argument as blocks per multiprocessor, HIP as wavefronts per SIMD unit.
      Results do not change.
  - match: __launch_bounds__($threads, $blocks, $cluster)
    to: __launch_bounds__($threads, $blocks)
    finding: occupancy-hint
    why: >-
      HIP has no limit on blocks per cluster, and reads the second argument as wavefronts per SIMD
      unit. Results do not change.

findings:
  occupancy-hint:
    title: An occupancy hint was tuned for NVIDIA
    severity: note
    why: Register files and wavefronts have other sizes on AMD GPUs.
    advice: Check for spills with -Rpass-analysis=kernel-resource-usage, and tune the hint again.
