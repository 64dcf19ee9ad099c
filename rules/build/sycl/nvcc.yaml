# nvcc's command line to that of `icpx -fsycl`.
version: 1
library: Build files
build:
  toolkit:
    name: oneAPI
    to: icpx
    root: CMPLR_ROOT
    whole_program: true
    standard: 17
    device_variable: SYCL_FLAGS
    device_flag: $targets
    # Before and after the other arguments, where nvcc compiled C.
    c_flags: [-x c, -std=gnu17]
    # Unless it is told otherwise, icpx reorders floating-point arithmetic, rounds divisions and roots
    # loosely on a GPU, and leaves device code unoptimised under -g. nvcc does none of these.
    # Split by kernel, a program compiles only what it launches, and not minutes of oneDPL's variants.
    # A grid may have 2^31 threads or more.
    # The last three flags are those of rules/build/hip/nvcc.yaml.
    tolerance_flags: [-fp-model=precise, -foffload-fp32-prec-div, -foffload-fp32-prec-sqrt, -Xarch_device, -O2,
                      -fsycl-device-code-split=per_kernel, -fno-sycl-id-queries-fit-in-int,
                      -fno-strict-aliasing, -fno-strict-return, -Xclang=-no-enable-noundef-analysis]
    headers: {cuda.h: sycl/sycl.hpp, cuda_runtime.h: sycl/sycl.hpp, cuda_runtime_api.h: sycl/sycl.hpp, cublas_v2.h: oneapi/mkl.hpp}
    # Macros that would break what icpx reads before a source, and the header that hides them.
    early_macros: '-D\s*(AS|Cond|Decorated|Dims|Dummy|E|Func|I|Idx|L|N|Name|S|T|U|V|Z)\b'
    early_header: short_macros.h
    make_defaults:
      SYCL_FLAGS: SYCL_FLAGS ?= -fsycl $tolerance
      CMPLR_ROOT: CMPLR_ROOT ?= $(abspath $(dir $(shell command -v icpx))..)
    # In place of the default flags, after --arch. spir64 serves every other device.
    make_for_gpus: SYCL_FLAGS ?= -fsycl -fsycl-targets=$gpus,spir64 $tolerance
    shell_for_gpus: ': "${SYCL_FLAGS:=-fsycl -fsycl-targets=$gpus,spir64 $tolerance}"'
    shell_defaults:
      SYCL_FLAGS: ': "${SYCL_FLAGS:=-fsycl $tolerance}"'
      CMPLR_ROOT: ': "${CMPLR_ROOT:=$(dirname "$(command -v icpx)")/..}"'

  flags:
    # Device code is compiled for the device when the program runs.
    - {names: [-gencode, --generate-code, --gpu-architecture], value: .*, to: ""}
    - {names: [-arch], value: '(sm|compute|lto)_.*|native|all|all-major', to: ""}
    - {names: [-arch], value: '.*\$.*', to: "", ambiguous: true}
    - {names: [-code, --gpu-code], value: '.*(sm_|compute_|lto_|\$).*', to: ""}

    # Device code is always linked across files, when the program is.
    - {names: [-dc, --device-c], to: -c, ambiguous: true}
    - {names: [-rdc, --relocatable-device-code], value: .*, to: ""}
    - names: [-dlink, --device-link]
      to: -c -x c++ /dev/null -x none
      severity: note
      why: icpx links device code with the program, so this step now writes an empty object.
      advice: Remove the step.
    - names: [-lib, --lib]
      ambiguous: true
      advice: Compile with -c, and collect the objects with ar.
    - names: [-fatbin, --fatbin, -cubin, --cubin]
      why: &no_modules A SYCL port does not load kernels from files.
      advice: &link_kernels Link the kernels into the program, and launch them by name.
    - {names: [-ptx, --ptx], ambiguous: true, why: *no_modules, advice: *link_kernels}
    - {names: [-x, --x], value: cu, to: -x c++}

    - names: [-use_fast_math, --use_fast_math, -use-fast-math, --use-fast-math]
      to: ""
      finding: build-flag
      why: icpx's fast arithmetic also reorders sums and changes host code.
      advice: Add -fp-model=fast to SYCL_FLAGS if the results allow it.
    - names: [-ftz, --ftz]
      value: 'true'
      to: ""
      finding: build-flag
      why: Denormal numbers are kept where the device has them.
    - {names: [-ftz, --ftz, -prec-div, --prec-div, -prec-sqrt, --prec-sqrt], value: .*, to: ""}

    - {names: [-default-stream, --default-stream], value: 'legacy|null', to: ""}
    - names: [-default-stream, --default-stream]
      value: .*
      to: ""
      why: All threads share a device's default queue, so their work no longer overlaps.
      advice: Give each thread a stream of its own.
    - {names: [-maxrregcount, --maxrregcount], value: .*, to: "", finding: build-flag}
    - {names: [-res-usage, --resource-usage], to: "", finding: build-flag}
    - {names: [-sanitize, --sanitize], value: .*, to: "", ambiguous: true, finding: build-flag}
    - {names: [-code-ls, --list-gpu-code, -arch-ls, --list-gpu-arch], advice: List devices with sycl-ls.}

  host_flags:
    - names: [-ffast-math, -Ofast, -funsafe-math-optimizations, -ffinite-math-only]
      to: ""
      finding: build-flag
      why: icpx would apply it to the kernels too.

  inventory:
    - files: [setup.py]
      pattern: '\bCUDAExtension(?=\()'
      finding: build-system
      library: PyTorch
      why: porter does not port PyTorch extensions to SYCL.
      advice: Use SyclExtension from PyTorch's XPU build, and take the queue from c10::xpu.
