# The GPUs that --arch may name, for each target.
#
#   shared_kib  the most shared memory that a block can have
#   has         what a rule's `unless` may ask for:
#                 doubles   double-precision arithmetic
#                 graphics  OpenGL, with which the runtime can share buffers
#                 ocp-fp8   fp8 instructions and libraries with CUDA's formats
#   compile_as  the compiler's names for it, if they differ
version: 1

targets:
  hip:
    usual: gfx942
    gpus:
      - {names: [gfx906, gfx908, gfx90a, gfx942], shared_kib: 64, has: [doubles]}
      - {names: [gfx950], shared_kib: 160, has: [doubles, ocp-fp8]}
      - names: [gfx1030, gfx1100, gfx1101, gfx1102, gfx1103, gfx1150, gfx1151]
        shared_kib: 64
        has: [doubles, graphics]
      - {names: [gfx1200, gfx1201], shared_kib: 64, has: [doubles, graphics, ocp-fp8]}
  sycl:
    gpus:
      - {names: [dg2], compile_as: [intel_gpu_acm_g10, intel_gpu_acm_g11, intel_gpu_acm_g12]}
      - {names: [pvc], compile_as: [intel_gpu_pvc], has: [doubles]}
      - {names: [bmg], compile_as: [intel_gpu_bmg_g21], has: [doubles]}
