# nvcc's command line, as far as every target's compiler reads it alike. The rest is in each target's
# folder, whose entries go first. Flags that clang reads the same way have no entry.
version: 1
library: Build files
build:
  toolkit:
    compiler: nvcc
    compiler_variables: [NVCC, CUDACXX, CUDA_NVCC, CUDA_NVCC_EXECUTABLE]
    folders: '/(?:usr/local|opt|usr/lib)/cuda(?:-[\d.]*(?:\$[({]\w+[)}])?)?'
    variables: [CUDA_HOME, CUDA_PATH, CUDA_ROOT, CUDAROOT, CUDA_INSTALL_PATH, CUDA_TOOLKIT_PATH]
    architecture: '(sm|compute)_\d+\w?'
    stop_flags: [-c, -E, -S, -M, -MM, -fsyntax-only]
    no_link_flags: [-c, -E, -S, -M, -MM, -fsyntax-only, --compile, -dc, --device-c, -dw, --device-w, -dlink,
                    --device-link, -lib, --lib, -ptx, --ptx, -cubin, --cubin, -fatbin, --fatbin, --genco, --version]
    # The variables and options that switch a project's GPU code on. The model of the build has them on.
    switches: '(?i)(?!(.*_)?(NO|WITHOUT|DISABLE)_)(\w+_)??((USE|WITH|ENABLE|BUILD|HAVE|HAS)_?)?(CUDA|GPU|NVCC)(_(ENABLED?|SUPPORT|ON))?'
    helped_flags: [-lib, --lib, -optf, --options-file, -odir, --output-directory]
    # Ends a command that has -Werror, for the new compiler warns of other things.
    lenient_flag: -Wno-error
    make_defaults:
      PORTER_SUPPORT: PORTER_SUPPORT := $(abspath $(dir $(lastword $(MAKEFILE_LIST)))$support)
    shell_defaults:
      PORTER_SUPPORT: PORTER_SUPPORT=$(cd "$(dirname "${BASH_SOURCE:-$0}")/$support" && pwd)
    # Sources see CUDART_VERSION 13000, so the build gets the same answer.
    version: Cuda compilation tools, release 13.0, V13.0.0

  # What the sources need of the build, by the headers that they include.
  needs:
    - {headers: [thrust/*, cub/*], standard: 17}

  flags:
    # Phases.
    - {names: [--compile], to: -c, ambiguous: true}
    - {names: [-dw, --device-w], to: -c, ambiguous: true}
    - {names: [-link, --link], to: "", ambiguous: true}
    - {names: [--preprocess], to: -E, ambiguous: true}
    - names: [-cuda, --cuda, -optix-ir, --optix-ir, -ltoir, --ltoir, -run, --run, -clean, --clean-targets]
      ambiguous: true
    - {names: [-run-args, --run-args, -odir, --output-directory], value: .*}
    - names: [-optf, --options-file]
      value: .*
      why: Only nvcc reads its options files.
      advice: Port the flags in the file, and pass it as @FILE.

    # Other spellings of what every compiler has.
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
    - {names: [-fmad, --fmad], value: 'false', to: -ffp-contract=off}
    - {names: [-fmad, --fmad], value: 'true', to: ""}
    - {names: [-fmad, --fmad], value: .*}
    - {names: [-G], to: -g, ambiguous: true}
    - {names: [--device-debug], to: -g}
    - {names: [-lineinfo, --generate-line-info], to: -gline-tables-only}
    - names: [-Werror, --Werror]
      value: '(all-warnings|cross-execution-space-call|reorder|default-stream-launch|missing-launch-bounds|ext-lambda-captures-this|deprecated-declarations).*'
      to: ""
      finding: build-flag
      why: clang warns of other things than nvcc does.
      advice: Add -Werror once the port builds without warnings.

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
    - names: [-Xptxas, --ptxas-options]
      value: '.*(?:[df]lcm|load-cache)[=, ]+c[gv].*'
      to: ""
      finding: load-cache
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

  # Flags that nvcc passed to the host compiler alone. The port has one compiler for both sides.
  host_flags:
    - names: [-Werror]
      to: ""
      finding: build-flag
      why: clang warns of other things than GCC does, such as unchecked calls.
      advice: Add -Werror once the port builds without warnings.
    - names: [-fno-gnu-unique, -fconcepts, -fno-lifetime-dse, -fopt-info, -fopt-info-vec, -fmax-errors=*]
      to: ""
