# nvcc's command line to hipcc's.
version: 1
library: Build files
build:
  toolkit:
    name: ROCm
    to: hipcc
    root: ROCM_PATH
    host_flag: -D__HIP_PLATFORM_AMD__
    # hipError_t is [[nodiscard]].
    host_warning_flags: [-Wno-error=unused-result, -Wno-error=unused-value]
    c_flags: [-std=gnu17]  # after the other arguments, where nvcc compiled C
    language_flag: -x hip
    relocatable_flag: -fgpu-rdc
    stop_flags: [-c, -E, -S, -M, -MM, -fsyntax-only, --genco, -dlink, --device-link, -lib, --lib]
    # What compile.sh does, since no flag means it to both of clang's offload drivers.
    helped_flags: [-dlink, --device-link, -lib, --lib, -optf, --options-file, -odir, --output-directory]
    # From this release on hipcc is deprecated, so each command goes through compile.sh, which can do without.
    helped_since: '10.0'
    # What chooses the devices: a variable, and the flag that passes it.
    device_variable: GPU_TARGETS
    device_flag: --offload-arch=$targets
    # What CUDA code counts on and clang would optimise away: data read as another type, a function
    # that ends without its result, and an argument that only some threads have set.
    tolerance_variable: PORTER_FLAGS
    tolerance_flags: [-fno-strict-aliasing, -fno-strict-return, -Xclang=-no-enable-noundef-analysis]
    # What a build looks for, to find the toolkit or a library.
    headers:
      cuda.h: hip/hip_runtime.h
      cuda_runtime.h: hip/hip_runtime.h
      cuda_runtime_api.h: hip/hip_runtime_api.h
      cublas_v2.h: hipblas/hipblas.h
      cudnn.h: miopen/miopen.h
      nccl.h: rccl/rccl.h
    # Objects from clang need its OpenMP runtime, which serves GCC's too.
    openmp_variable: OPENMP_LIBS
    make_defaults:
      PORTER_FLAGS: PORTER_FLAGS ?= $tolerance
      GPU_TARGETS: GPU_TARGETS ?= $(if $(wildcard /dev/kfd /dev/dxg),native,gfx942)
      ROCM_PATH: ROCM_PATH ?= $(firstword $(wildcard /opt/rocm) /usr)
      OPENMP_LIBS: OPENMP_LIBS ?= $(foreach dir,$(shell hipcc -print-resource-dir 2>/dev/null || amdclang++ -print-resource-dir)/../..,-L$(dir) -Xlinker -rpath=$(dir) -lomp)
    # In place of the default for the GPUs, after --arch.
    make_for_gpus: GPU_TARGETS ?= $gpus
    shell_for_gpus: ': "${GPU_TARGETS:=$gpus}"'
    shell_defaults:
      OPENMP_LIBS: 'clang_libs=$(hipcc -print-resource-dir 2>/dev/null || amdclang++ -print-resource-dir)/../..; : "${OPENMP_LIBS:=-L$clang_libs -Xlinker -rpath=$clang_libs -lomp}"'
      PORTER_FLAGS: ': "${PORTER_FLAGS:=$tolerance}"'
      GPU_TARGETS: ': "${GPU_TARGETS:=$([ -e /dev/kfd -o -e /dev/dxg ] && echo native || echo gfx942)}"'
      ROCM_PATH: ': "${ROCM_PATH:=$([ -d /opt/rocm ] && echo /opt/rocm || echo /usr)}"'

  flags:
    # The GPU.
    - names: [-gencode, --generate-code, --gpu-architecture]
      value: .*
      to: --offload-arch=$targets
    - names: [-arch]
      value: '(sm|compute|lto)_.*|native|all|all-major'
      to: --offload-arch=$targets
    - {names: [-arch], value: '.*\$.*', to: --offload-arch=$targets, ambiguous: true}
    - {names: [-code, --gpu-code], value: '.*(sm_|compute_|lto_|\$).*', to: ""}

    # Phases.
    - {names: [-dc, --device-c], to: -fgpu-rdc -c, ambiguous: true}
    - {names: [-rdc, --relocatable-device-code], value: 'true', to: -fgpu-rdc}
    - {names: [-rdc, --relocatable-device-code], value: 'false', to: ""}
    - {names: [-rdc, --relocatable-device-code], value: .*}
    - {names: [-dlink, --device-link, -lib, --lib], ambiguous: true, advice: 'Link the program with hipcc and -fgpu-rdc, or collect the objects with ar.'}
    - {names: [-fatbin, --fatbin, -cubin, --cubin], to: --genco}
    - names: [-ptx, --ptx]
      to: --genco
      ambiguous: true
      why: The output is now a binary code object under the same name, not PTX text.
      advice: hipModuleLoad reads it. Code that embeds, edits or links it as text must change.

    - {names: [-x, --x], value: cu, to: -x hip}
    - {names: [-res-usage, --resource-usage], to: -Rpass-analysis=kernel-resource-usage}

    # Arithmetic. Not -ffast-math, which also changes host code and assumes that no NaN occurs.
    - names: [-use_fast_math, --use_fast_math, -use-fast-math, --use-fast-math]
      to: -fgpu-approx-transcendentals -fgpu-flush-denormals-to-zero -fno-hip-fp32-correctly-rounded-divide-sqrt
    - {names: [-ftz, --ftz], value: 'true', to: -fgpu-flush-denormals-to-zero}
    - {names: [-ftz, --ftz], value: 'false', to: -fno-gpu-flush-denormals-to-zero}
    - {names: [-prec-div, --prec-div, -prec-sqrt, --prec-sqrt], value: 'true', to: -fhip-fp32-correctly-rounded-divide-sqrt}
    # One switch covers both operations, so asking for either alone keeps both exact.
    - {names: [-prec-div, --prec-div, -prec-sqrt, --prec-sqrt], value: 'false', to: ""}
    - {names: [-ftz, --ftz, -prec-div, --prec-div, -prec-sqrt, --prec-sqrt], value: .*}

    - {names: [-default-stream, --default-stream], value: 'legacy|null', to: ""}
    - {names: [-default-stream, --default-stream], value: .*, to: -fgpu-default-stream=$value}

    - names: [-maxrregcount, --maxrregcount]
      value: '(?!0$).*'
      to: ""
      finding: build-flag
      why: hipcc has no limit on registers for a whole file.
      advice: Give __launch_bounds__ to the kernels that needed it.
    - names: [-sanitize, --sanitize]
      value: .*
      to: ""
      ambiguous: true
      finding: build-flag
      advice: Use -fsanitize=address with an xnack+ target.
    - names: [-code-ls, --list-gpu-code, -arch-ls, --list-gpu-arch]
      finding: build-probe
      advice: Take the GPUs from GPU_TARGETS.

  host_flags:
    - names: [-ffast-math, -Ofast, -funsafe-math-optimizations, -ffinite-math-only]
      to: -Xarch_host $value

  macros:
    CUDA_API_PER_THREAD_DEFAULT_STREAM: HIP_API_PER_THREAD_DEFAULT_STREAM
    __CUDA_NO_HALF_OPERATORS__: __HIP_NO_HALF_OPERATORS__
    __CUDA_NO_HALF_CONVERSIONS__: __HIP_NO_HALF_CONVERSIONS__
