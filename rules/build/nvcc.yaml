# nvcc's command line. Flags that hipcc reads the same way have no entry.
version: 1
library: Build files
build:
  toolkit:
    compiler: nvcc
    to: hipcc
    compiler_variables: [NVCC, CUDACXX, CUDA_NVCC, CUDA_NVCC_EXECUTABLE]
    folders: '/(?:usr/local|opt|usr/lib)/cuda(?:-[\d.]*(?:\$[({]\w+[)}])?)?'
    variables: [CUDA_HOME, CUDA_PATH, CUDA_ROOT, CUDAROOT, CUDA_INSTALL_PATH, CUDA_TOOLKIT_PATH]
    host_flag: -D__HIP_PLATFORM_AMD__
    # Sources see CUDART_VERSION 13000, so the build gets the same answer.
    version: Cuda compilation tools, release 13.0, V13.0.0

  # What the sources need of the build, by the headers that they include.
  needs:
    - {headers: [thrust/*, cub/*], standard: 17}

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
    - {names: [--compile], to: -c, ambiguous: true}
    - {names: [-dc, --device-c], to: -fgpu-rdc -c, ambiguous: true}
    - {names: [-dw, --device-w], to: -c, ambiguous: true}
    - {names: [-rdc, --relocatable-device-code], value: 'true', to: -fgpu-rdc}
    - {names: [-rdc, --relocatable-device-code], value: 'false', to: ""}
    - {names: [-rdc, --relocatable-device-code], value: .*}
    - names: [-dlink, --device-link]
      to: -fgpu-rdc --emit-static-lib
      why: hipcc writes the linked device code as a static library, whatever the file's name.
      advice: A linker reads it like the object. If it goes into another archive, use it as that archive.
    - {names: [-lib, --lib], to: --emit-static-lib, ambiguous: true}
    - {names: [-link, --link], to: "", ambiguous: true}
    - {names: [--preprocess], to: -E, ambiguous: true}
    - {names: [-fatbin, --fatbin, -cubin, --cubin], to: --genco}
    - names: [-ptx, --ptx]
      to: --genco
      ambiguous: true
      why: The output is now a binary code object under the same name, not PTX text.
      advice: hipModuleLoad reads it. Code that embeds, edits or links it as text must change.
    - names: [-cuda, --cuda, -optix-ir, --optix-ir, -ltoir, --ltoir, -run, --run, -clean, --clean-targets]
      ambiguous: true
    - {names: [-run-args, --run-args, -odir, --output-directory], value: .*}
    - names: [-optf, --options-file]
      value: .*
      why: hipcc does not read nvcc's options files.
      advice: Port the flags in the file, and pass it as @FILE.

    # Other spellings of what every compiler has.
    - {names: [-x, --x], value: cu, to: -x hip}
    - {names: [--x], value: .*, to: -x $value, ambiguous: true}
    - {names: [-std, --std], value: .*, to: -std=$value, ambiguous: true}
    - {names: [--output-file], value: .*, to: -o $value, ambiguous: true}
    - {names: [--optimize], value: .*, to: -O$value, ambiguous: true}
    - {names: [--shared], to: -shared, ambiguous: true}
    - {names: [--debug], to: -g, ambiguous: true}
    - {names: [--profile], to: -pg, ambiguous: true}
    - {names: [--m64], to: -m64}
    - {names: [-m, --machine], value: \d+, to: -m$value, ambiguous: true}
    - {names: [--disable-warnings], to: -w, ambiguous: true}
    - {names: [-noeh, --no-exceptions], to: -fno-exceptions, ambiguous: true}
    - {names: [--Wreorder], to: -Wreorder}
    - {names: [--Wno-deprecated-declarations], to: -Wno-deprecated-declarations}
    - {names: [-ftemplate-depth, --ftemplate-depth], value: .*, to: -ftemplate-depth=$value, ambiguous: true}
    - names: [-ftemplate-backtrace-limit, --ftemplate-backtrace-limit]
      value: .*
      to: -ftemplate-backtrace-limit=$value
      ambiguous: true
    - {names: [--frandom-seed], value: .*, to: -frandom-seed=$value}
    - {names: [--generate-dependencies], to: -M}
    - {names: [--generate-nonsystem-dependencies], to: -MM}
    - {names: [--generate-dependencies-with-compile], to: -MD}
    - {names: [--generate-nonsystem-dependencies-with-compile], to: -MMD}
    - {names: [--generate-dependency-targets], to: -MP}
    - {names: [--dependency-output], value: .*, to: -MF $value}
    - {names: [--dependency-target-name], value: .*, to: -MT $value}
    - {names: [--relocatable-link], to: -r}
    - {names: [-keep, --keep, --save-temps], to: -save-temps, ambiguous: true}
    - {names: [-res-usage, --resource-usage], to: -Rpass-analysis=kernel-resource-usage}
    - {names: [-V], to: --version, ambiguous: true}

    # nvcc splits these at commas, and lets "=" or a space come before the value.
    - {names: [-I, --include-path], value: .*, each: true, to: -I$value, ambiguous: true}
    - {names: [-L, --library-path], value: .*, each: true, to: -L$value, ambiguous: true}
    - {names: [-l, --library], value: .*, each: true, to: -l$value, ambiguous: true}
    - {names: [-D, --define-macro], value: '[^"''\\]*', each: true, to: -D$value, ambiguous: true}
    - {names: [-U, --undefine-macro], value: .*, each: true, to: -U$value, ambiguous: true}
    - {names: [-isystem, --system-include], value: .*, each: true, to: -isystem $value, ambiguous: true}
    - {names: [-include, --pre-include], value: .*, each: true, to: -include $value, ambiguous: true}
    - {names: [-Xlinker], value: '.*[, ].*', each: true, to: -Xlinker $value, ambiguous: true}
    - {names: [-Xlinker], value: .*, to: -Xlinker $value, ambiguous: true}
    - {names: [--linker-options], value: .*, each: true, to: -Xlinker $value}
    - {names: [-Xcompiler, --compiler-options], value: .*, each: true, host: true, to: $value}

    # Arithmetic. Not -ffast-math, which also changes host code and assumes that no NaN occurs.
    - names: [-use_fast_math, --use_fast_math, -use-fast-math, --use-fast-math]
      to: -fgpu-approx-transcendentals -fgpu-flush-denormals-to-zero -fno-hip-fp32-correctly-rounded-divide-sqrt
    - {names: [-ftz, --ftz], value: 'true', to: -fgpu-flush-denormals-to-zero}
    - {names: [-ftz, --ftz], value: 'false', to: -fno-gpu-flush-denormals-to-zero}
    - {names: [-fmad, --fmad], value: 'false', to: -ffp-contract=off}
    - {names: [-fmad, --fmad], value: 'true', to: ""}
    - {names: [-prec-div, --prec-div, -prec-sqrt, --prec-sqrt], value: 'true', to: -fhip-fp32-correctly-rounded-divide-sqrt}
    # One switch covers both operations, so asking for either alone keeps both exact.
    - {names: [-prec-div, --prec-div, -prec-sqrt, --prec-sqrt], value: 'false', to: ""}
    - {names: [-ftz, --ftz, -fmad, --fmad, -prec-div, --prec-div, -prec-sqrt, --prec-sqrt], value: .*}

    - {names: [-default-stream, --default-stream], value: 'legacy|null', to: ""}
    - {names: [-default-stream, --default-stream], value: .*, to: -fgpu-default-stream=$value}
    - {names: [-G], to: -g, ambiguous: true}
    - {names: [--device-debug], to: -g}
    - {names: [-lineinfo, --generate-line-info], to: -gline-tables-only}

    - names: [-maxrregcount, --maxrregcount]
      value: '(?!0$).*'
      to: ""
      finding: build-flag
      why: hipcc has no limit on registers for a whole file.
      advice: Give __launch_bounds__ to the kernels that needed it.
    - names: [-Werror, --Werror]
      value: '(all-warnings|cross-execution-space-call|reorder|default-stream-launch|missing-launch-bounds|ext-lambda-captures-this|deprecated-declarations).*'
      to: ""
      finding: build-flag
      why: clang warns of other things than nvcc does.
      advice: Add -Werror once the port builds without warnings.
    - names: [-sanitize, --sanitize]
      value: .*
      to: ""
      ambiguous: true
      finding: build-flag
      advice: Use -fsanitize=address with an xnack+ target.

    # What clang does anyway, and what only steers NVIDIA's tools.
    - to: ""
      names: [
        -expt-relaxed-constexpr, --expt-relaxed-constexpr, -extended-lambda, --extended-lambda,
        -expt-extended-lambda, --expt-extended-lambda, -relaxed-constexpr, --relaxed-constexpr,
        -allow-unsupported-compiler, --allow-unsupported-compiler, -objtemp, --objdir-as-tempdir,
        -use-local-env, --use-local-env, -force-cl-env-setup, --force-cl-env-setup,
        -dlto, --dlink-time-opt, -gen-opt-lto, --gen-opt-lto, -nodlink, --no-device-link,
        -nohdinitlist, --no-host-device-initializer-list, -nohdmoveforward, --no-host-device-move-forward,
        -forward-unknown-to-host-compiler, --forward-unknown-to-host-compiler,
        -forward-unknown-to-host-linker, --forward-unknown-to-host-linker,
        -forward-unknown-opts, --forward-unknown-opts, -noprof, --dont-use-profile, --no-align-double,
        -extra-device-vectorization, --extra-device-vectorization,
        -keep-device-functions, --keep-device-functions, -src-in-ptx, --source-in-ptx,
        -Wdefault-stream-launch, --Wdefault-stream-launch, -Wmissing-launch-bounds, --Wmissing-launch-bounds,
        -Wext-lambda-captures-this, --Wext-lambda-captures-this,
        -Wno-deprecated-gpu-targets, --Wno-deprecated-gpu-targets, -ewp, --extensible-whole-program,
        -astoolspatch, --compile-as-tools-patch, -err-no, --display-error-number,
        -no-err-no, --no-display-error-number, -aug-hls, --augment-host-linker-script,
        -reloc-ptx, --relocatable-ptx]
    - to: ""
      ambiguous: true
      names: [-restrict, --restrict, -lto, --lto, -no-compress, --no-compress, -jobserver, --jobserver]
    - to: ""
      value: .*
      names: [
        -ccbin, --compiler-bindir, -arbin, --archiver-binary, -cudart, --cudart, -cudadevrt, --cudadevrt,
        -Xptxas, --ptxas-options, -Xnvlink, --nvlink-options, -Xarchive, --archive-options,
        -Xcudafe, -Xfatbin, -Xcicc, --fatbin-options, --libdevice-directory, -maxrregcount, --maxrregcount,
        -diag-suppress, --diag-suppress, -diag-warn, --diag-warn, -diag-error, --diag-error,
        -opt-info, --optimization-info, -Ofc, --Ofast-compile, -dopt, --dopt, -keep-dir, --keep-dir,
        -split-compile, --split-compile, -split-compile-extended, --split-compile-extended,
        -static-global-template-stub, --static-global-template-stub,
        -device-entity-has-hidden-visibility, --device-entity-has-hidden-visibility,
        -fdevice-time-trace, --fdevice-time-trace, -qpp-config, --qpp-config, -hls, --host-linker-script,
        -brief-diag, --brief-diagnostics, -jtd, --jump-table-density, -compress-mode, --compress-mode,
        -device-stack-protector, --device-stack-protector, --input-drive-prefix,
        --dependency-drive-prefix, --drive-prefix]
    - to: ""
      value: .*
      ambiguous: true
      names: [-t, --threads, -time, --time, -e, --entries, -ldir, -target-dir, --target-directory, -idp, -ddp, -dp]
    - {names: [-fdevice-syntax-only, --fdevice-syntax-only], to: -fsyntax-only}
    - {names: [-dryrun, --dryrun], to: '-###', ambiguous: true}
    - names: [-code-ls, --list-gpu-code, -arch-ls, --list-gpu-arch]
      finding: build-probe
      advice: Take the GPUs from GPU_TARGETS.

  # Flags that nvcc passed to the host compiler alone. hipcc is one compiler for both sides.
  host_flags:
    - names: [-ffast-math, -Ofast, -funsafe-math-optimizations, -ffinite-math-only]
      to: -Xarch_host $value
    - names: [-Werror]
      to: ""
      finding: build-flag
      why: clang warns of other things than GCC does, such as every unchecked HIP call.
      advice: Add -Werror once the port builds without warnings.
    - names: [-fno-gnu-unique, -fconcepts, -fno-lifetime-dse, -fopt-info, -fopt-info-vec, -fmax-errors=*]
      to: ""

  macros:
    CUDA_API_PER_THREAD_DEFAULT_STREAM: HIP_API_PER_THREAD_DEFAULT_STREAM
    __CUDA_NO_HALF_OPERATORS__: __HIP_NO_HALF_OPERATORS__
    __CUDA_NO_HALF_CONVERSIONS__: __HIP_NO_HALF_CONVERSIONS__
