# What else ties a repository to NVIDIA. `files` are shell patterns for a file's name or the end of
# its path. Without a `pattern`, the file itself is the finding. A `why` or `advice` that
# leaves a target out gives it the finding's own.
version: 1
library: Build files
build:
  inventory:
    - files: ['*.ptx', '*.cubin', '*.fatbin', '*.sass', '*.nvvm', '*.ltoir', '*.optixir']
      finding: nvidia-binary
      library: Compiled code

    - files: [BUILD, WORKSPACE, '*.bazel', '*.bzl', .bazelrc]
      pattern: '\b(cuda_library|cuda_binary|cuda_objects|rules_cuda|local_config_cuda|if_cuda)\b'
      finding: build-system
      library: Bazel
      advice:
        hip: >-
          Bazel has no HIP rules of its own. Compile each .cu file in a genrule that calls
          `hipcc -c -fPIC --offload-arch=gfx942`, put the objects in a cc_library, and link -lamdhip64.
        sycl: Compile each ported file in a genrule that calls `icpx -fsycl -c -fPIC`, and link with `icpx -fsycl`.
    - files: [meson.build]
      pattern: '''cuda''|unstable-cuda|\bnvcc\b'
      finding: build-system
      library: Meson
      advice:
        hip: >-
          Drop the cuda language, compile each .cu file in a generator() that calls
          `hipcc -c -fPIC --offload-arch=gfx942`, and use dependency('hip', method: 'cmake',
          modules: ['hip::host']).
        sycl: Drop the cuda language, list the renamed files, set CXX=icpx, and add -fsycl to cpp_args and link_args.
    - files: ['*.vcxproj', '*.vcproj', '*.props']
      pattern: '\bCudaCompile\b|CUDA \d+\.\d+\.props'
      finding: build-system
      severity: review
      library: Visual Studio
      advice:
        hip: >-
          Install AMD's HIP SDK for Windows and choose its platform toolset. Remove the CUDA build
          customization, turn the CudaCompile items into ClCompile items, and link amdhip64.lib.
        sycl: Choose oneAPI's DPC++ platform toolset, and turn the CudaCompile items into ClCompile items.
    - files: [configure.ac, configure.in, '*.m4', SConstruct, SConscript, '*.pro', '*.pri', xmake.lua, build.rs, '*.bat', '*.ps1']
      pattern: '\bnvcc\b|\bcudart\b|\.cuda\(true\)'
      finding: build-system
      severity: review
    - files: [CMakePresets.json]
      pattern: \bCMAKE_CUDA_\w+
      finding: build-system
      severity: review
      advice:
        hip: Set CMAKE_HIP_ARCHITECTURES in the preset, and remove its CUDA settings.
        sycl: Remove the preset's CUDA settings.
    - files: &setup [setup.py]
      pattern: '/nvcc\b|(?<=\[["''])nvcc(?=["''],)|(?<=["''])nvcc(?= -)|(?<=bin["''], ["''])nvcc\b'
      finding: build-probe
      severity: blocker
      library: nvcc
      why:
        hip: The script runs nvcc itself, so it stops on an AMD machine unless it skips that step.
      advice:
        hip: Call hipcc, or skip the step when torch.version.hip is set.

    - files: &scripts [Makefile*, makefile, GNUmakefile, '*.mk', '*.sh', '*.bash', '*.sbatch', '*.slurm', CMakeLists.txt, '*.cmake', '*.py']
      pattern: '\bnvidia-smi\b|\b__nvcc_device_query\b'
      finding: nvidia-tool
      advice:
        hip: Use amd-smi for the GPU's state, and amdgpu-arch for its architecture.
        sycl: List devices with sycl-ls, and read an Intel GPU's state with xpu-smi.
    - files: *scripts
      pattern: '(?<![\w.-])(ncu|nsys|nvprof|nv-nsight-cu-cli)(?= +(-|profile|stats|\./|\$))'
      finding: nvidia-tool
      advice:
        hip: Trace with rocprofv3 or rocprof-sys, and profile kernels with rocprof-compute.
        sycl: Profile with VTune or unitrace.
    - files: *scripts
      pattern: '(?i)\bcompileiq\b|--apply-controls\b'
      finding: nvidia-tool
      advice:
        hip: Its tuning files steer ptxas only. Leave them out, and tune the kernels again for AMD.
        sycl: Its tuning files steer ptxas only. Leave them out.
    - files: *scripts
      pattern: '(?<![\w.-])(cuobjdump|nvdisasm|ptxas|nvlink|fatbinary|nvprune|bin2c)(?= +[-$])'
      finding: nvidia-tool
      advice:
        hip: Use `llvm-objdump --offloading` and `hipcc -save-temps` to see or extract device code.
        sycl: Use `icpx -fsycl -fsycl-device-only` to see device code.
    - files: *scripts
      pattern: '\b(compute-sanitizer|cuda-memcheck|cuda-gdb)\b(?= )'
      finding: nvidia-tool
      advice:
        hip: Debug with rocgdb, and check memory with -fsanitize=address on an xnack+ target.
        sycl: Debug with gdb-oneapi, and check memory with `-Xarch_device -fsanitize=address`.
    - files: *scripts
      pattern: '\bcuda-checkpoint\b'
      finding: nvidia-tool
      advice:
        hip: Use CRIU with its amdgpu plugin.
    - files: *scripts
      pattern: '\bNVBLAS_CONFIG_FILE\b|\blibnvblas\b'
      finding: nvidia-tool
      advice:
        hip: ROCm has no drop-in BLAS. Call hipBLAS directly.
        sycl: Call oneMKL's BLAS directly.
    - files: *scripts
      pattern: '\b(nvfortran|pgfortran|pgf90|nvc\+\+|pgc\+\+)(?!\w)'
      finding: build-unported
      why: NVIDIA's HPC compilers generate code only for its own GPUs.
      advice:
        hip: Use amdflang or amdclang++ with OpenMP offload, or --hipstdpar for standard algorithms.
        sycl: Use ifx or icpx with OpenMP offload, or -fsycl-pstl-offload for standard algorithms.
    - files: [Makefile*, makefile, GNUmakefile, make.*, '*.mk', '*.sh', CMakeLists.txt, '*.cmake']
      pattern: '(?i)(/cuda(-[\d.]+)?|\bcuda\w*(home|path|root|dir)[)}]?)/+(samples|extras|nvvm)\b'
      finding: nvidia-dependency
      why: Only NVIDIA's toolkit has this folder.
      advice: Copy what the build takes from it into the project, and port that too.
    - files: *scripts
      pattern: '--cuda-gpu-arch=|-fopenmp-targets=nvptx|--offload-arch=sm_'
      finding: build-unported
      why: clang is told to compile for an NVIDIA GPU.
      advice:
        hip: Use -x hip and --offload-arch=gfx942, and drop --cuda-path.
        sycl: Compile the ported files with `icpx -fsycl`.
    - files: *scripts
      pattern: '\b(module +(load|add)|ml) +[^\n#]{0,200}\b(?i:cuda|nvhpc)'
      finding: nvidia-dependency
      advice:
        hip: Load your site's ROCm module.
        sycl: Load your site's oneAPI module.

    - files: ['*.cuf', '*.CUF']
      finding: other-language
      severity: blocker
      library: CUDA Fortran
      why: &fortran_why Only NVIDIA's compiler reads CUDA Fortran.
      advice: &fortran_advice
        hip: Use OpenMP offload with amdflang, or write the kernels in HIP and call them through hipfort.
        sycl: Use OpenMP offload with ifx.
    - files: ['*.f', '*.F', '*.f90', '*.F90', '*.f95', '*.F95', '*.f03', '*.F03', '*.f08', '*.F08']
      pattern: '(?im)^\s*(use\s+(cudafor|cublas|cufft|cusparse|curand)\b|!\$cuf\b|attributes\s*\((global|device)\))'
      finding: other-language
      severity: blocker
      library: CUDA Fortran
      why: *fortran_why
      advice: *fortran_advice
    - files: ['*.mojo', '*.🔥']
      pattern: 'llvm\.nvvm\.|\binlined_assembly\b|\bis_nvidia_gpu\b|\bWARP_SIZE\b'
      finding: other-language
      library: Mojo
      why:
        hip: Mojo runs on AMD GPUs, but NVVM intrinsics and PTX do not, and WARP_SIZE is 64 there.
      advice:
        hip: Give these places an is_amd_gpu() branch, and check code that assumes 32 lanes.
    - files: ['*.jl']
      pattern: '(?m)^\s*(using|import)\s+CUDA\b'
      finding: other-language
      library: Julia
      advice:
        hip: Use AMDGPU.jl, or KernelAbstractions.jl for both vendors.
        sycl: Use oneAPI.jl, or KernelAbstractions.jl for every vendor.

    - files: &python ['*.py', '*.pyx', '*.ipynb']
      pattern: '\binline_asm_elementwise\b|\bextra\.cuda\b|\bgluon\.(language\.)?nvidia\b'
      each: true
      finding: other-language
      severity: blocker
      library: Triton
      why:
        hip: Inline PTX and NVIDIA's own builtins do not compile on Triton's AMD backend.
      advice: Use plain triton.language operations, or triton.language.extra.libdevice.
    - files: *python
      pattern: '\bimport\s+pallas\b|\bjax\.experimental\.pallas\b'
      finding: other-language
      library: Pallas
      why:
        hip: On AMD, Pallas runs only through its Triton backend.
      advice:
        hip: Install JAX's ROCm plugin, and choose the Triton backend.
    - files: *python
      pattern: '\bmosaic[._]gpu\b'
      each: true
      finding: other-language
      severity: blocker
      library: Pallas
      why: Mosaic GPU generates code only for NVIDIA's GPUs.
      advice: Write the kernel for Pallas's Triton backend.
    - files: *python
      imports: [cupy, cupyx]
      finding: other-language
      library: CuPy
      advice:
        hip: Install CuPy's ROCm build, cupy-rocm-7-0. Array code runs unchanged.
        sycl: dpnp has a similar array interface on SYCL devices. Raw kernels must be rewritten.
    - files: *python
      pattern: '\bnumba\.cuda\b|\bfrom\s+numba\s+import\s[^\n#]{0,200}\bcuda\b|@cuda\.jit\b'
      each: true
      finding: other-language
      severity: blocker
      library: Numba
      advice:
        hip: Use numba-hip, which is experimental and can stand in for numba.cuda.
        sycl: Use dpnp, or write the kernels in SYCL and call them through dpctl.
    - files: *python
      pattern: '\b(import|from)\s+(pycuda|skcuda)\b|\bSourceModule(?=\()'
      each: true
      finding: other-language
      severity: blocker
      library: PyCUDA
      advice:
        hip: PyCUDA has no ROCm build. Compile and launch kernels with HIP Python or CuPy's RawKernel.
        sycl: Use dpctl or PyOpenCL.
    - files: *python
      pattern: '\b(from|import)\s+cuda\.(bindings|core|cudart|cuda|nvrtc)\b|\bfrom\s+cuda\s+import\s+(cuda|cudart|nvrtc|bindings|core)\b'
      finding: other-language
      library: cuda-python
      advice:
        hip: Install hip-python-interop, which has the names of cuda.bindings. It has little of cuda.core.
        sycl: Use dpctl.
    - files: *python
      pattern: '\b(import|from)\s+cuda\.tile\b|\bfrom\s+cuda\s+import\s+tile\b|@(ct|cuda\.tile)\.kernel\b'
      each: true
      finding: other-language
      severity: blocker
      library: cuTile
      advice:
        hip: cuTile has no AMD backend. Triton is the nearest tile language that has one.
        sycl: Triton is the nearest tile language that runs on Intel's GPUs.
    - files: *python
      imports: [cutlass]
      finding: other-language
      severity: blocker
      library: CUTLASS
      advice:
        hip: The CuTe DSL has no AMD backend. Use Triton or Composable Kernel.
        sycl: Use Triton.
    - files: *python
      imports: [nvmath]
      finding: other-language
      severity: blocker
      library: nvmath
      advice:
        hip: Use CuPy's or PyTorch's ROCm build, or HIP Python's bindings to hipBLAS and hipFFT.
        sycl: Use dpnp, which calls oneMKL.
    - files: *python
      pattern: '\btvm\.(cuda\(|target\.cuda\()|\bTarget\(\s*["''](cuda|nvidia/)'
      finding: other-language
      library: TVM
      advice:
        hip: Build TVM with USE_ROCM, use the rocm target, and tune the schedules again.
        sycl: Use TVM's OpenCL or Vulkan target, and tune the schedules again.
    - files: *python
      imports: [cudf, cuml, cugraph, rmm]
      finding: other-language
      library: RAPIDS
      advice:
        hip: Use AMD's ROCm-DS ports (hipDF, hipMM, hipGRAPH), and check that they cover these calls.
    - files: *python
      imports: [tensorrt]
      finding: other-language
      severity: blocker
      library: TensorRT
      advice:
        hip: Run the model with MIGraphX.
        sycl: Run the model with OpenVINO.
    - files: *python
      imports: [pynvml, nvidia_smi, GPUtil]
      finding: other-language
      library: NVML
      advice:
        hip: Install hip-python-interop, which has a pynvml, or use the amdsmi package.
        sycl: Query devices through dpctl or Level Zero's Sysman interface.
    - files: *python
      pattern: '\b__global__\s+(void|__launch_bounds__)|\b(Raw(Kernel|Module)|(Elementwise|Reduction)Kernel|nvrtc(Create|Compile)Program)\s*\(|\bcuda_sources\s*=|\bload_inline\s*\('
      finding: other-language
      severity: blocker
      library: Kernels in strings
      why: This CUDA source is compiled at run time, and porter did not port it.
      advice:
        hip: Move it to a .py file, and port without --keep-cuda.
        sycl: Move it to a .cu file, port that, and call it as a library.
    - files: *python
      pattern: '\blib(cuda|cudart|cublas|cufft|curand|cusparse|cusolver|cudnn|nvrtc|nccl|nvidia-ml)\.so\b|\bnvcuda\.dll\b'
      finding: other-language
      severity: blocker
      library: CUDA runtime
      why: The script loads one of NVIDIA's libraries by name.
      advice:
        hip: Load ROCm's library, such as libamdhip64.so, and look up the hip names.
        sycl: Use dpctl and dpnp, or load a library of your own that wraps the SYCL calls.
    - files: *python
      pattern: '\btorch\.version\.cuda\b|\bget_device_capability\('
      finding: build-probe
      library: PyTorch
      why:
        hip: On ROCm, torch.version.cuda is None and the capability is AMD's own, (9, 4) for gfx942.
      advice:
        hip: Test torch.version.hip first.
        sycl: Use torch.xpu.
    - files: *setup
      pattern: \bTORCH_CUDA_ARCH_LIST\b
      finding: build-differs
      severity: note
      library: PyTorch
      why:
        hip: PyTorch's ROCm build does not read this variable.
      advice:
        hip: Choose GPUs with PYTORCH_ROCM_ARCH.

    - files: &containers [Dockerfile*, '*.Dockerfile', '*.dockerfile', Containerfile*, '*.def', '*compose*.y*ml', devcontainer.json, .gitlab-ci.yml, '.github/workflows/*', '*.sh', Makefile]
      pattern: '\bnvidia/(cuda|cudagl)\b|\bnvcr\.io/[\w/-]+|\bpytorch/pytorch:\S*cuda'
      finding: nvidia-dependency
      library: Containers
      advice:
        hip: Start from one of AMD's images, such as rocm/dev-ubuntu-24.04 or rocm/pytorch.
        sycl: Start from an image with oneAPI, such as intel/oneapi-basekit.
    - files: *containers
      pattern: '--gpus[ =]"?''?"?(all|device)|\b(runtime|driver)[:=] *"?nvidia\b|\bnvidia-docker\b'
      finding: nvidia-dependency
      library: Containers
      why: Only NVIDIA's container toolkit provides this.
      advice:
        hip: Pass the GPU in with --device /dev/kfd --device /dev/dri.
        sycl: Pass the GPU in with --device /dev/dri.
    - files: ['*.yaml', '*.yml']
      pattern: '\bnvidia\.com/gpu\b'
      finding: nvidia-dependency
      library: Containers
      advice:
        hip: Request amd.com/gpu, from AMD's device plugin.
        sycl: Request the resource of your GPU vendor's device plugin.
    - files: &requirements ['requirements*.txt', 'requirements/*.txt', '*-requirements.txt', pyproject.toml, setup.cfg, setup.py, Dockerfile*]
      pattern: '(?<![\w.-])cupy-cuda\d+x?(?![\w-])(\[\w+\])?'
      to: {hip: cupy-rocm-7-0}
      finding: nvidia-dependency
      library: Requirements
    # Its versions are ROCm's, so those of the old package go too.
    - files: *requirements
      pattern: '(?m)(?:^|(?<=^    )|(?<=^\t)|(?<=["''])|(?<=install ))(cuda-(python|bindings)|nvidia-ml-py3?|pynvml)( *[<>=!~]=? *\d[\w.*]*(, *[<>=!~]=? *\d[\w.*]*)*)?(?=["'';]|[ \t]*(#|\r?$))'
      to: {hip: hip-python-interop}
      finding: nvidia-dependency
      library: Requirements
    - files: ['requirements*.txt', 'requirements/*.txt', '*-requirements.txt', 'environment*.y*ml', pyproject.toml, setup.cfg, setup.py, Pipfile, pixi.toml, meta.yaml, Dockerfile*]
      pattern: '\b(cupy-cuda\w+|pycuda|cuda-(python|bindings|core|tile|toolkit|nvcc)|numba-cuda|nvmath-python|nvidia-[\w-]+-cu\d+|nvidia-ml-py3?|[a-z]+-cu1\d|cudatoolkit|pytorch-cuda|onnxruntime-gpu)\b|\bjax\[cuda\w*\]|[+/]cu1\d\d\b'
      finding: nvidia-dependency
      library: Requirements
