version: 1
library: Build files
build:
  cmake:
    # The support modules: for CMake's CUDA language and FindCUDAToolkit, and for FindCUDA.
    module: hip.cmake
    old_module: find_hip.cmake
    for_gpus: set(PORTER_GPUS $gpus)  # before the module, after --arch
    find: find_package(hip $options)
    old_find: porter_find_hip($options)
    found: hip_FOUND
    needs_module: 'ROCM_PATH|HIP_\w+_(DIRS?|EXECUTABLE)|find_package\('
    # What stands for nvcc in a project's own commands.
    command: '${HIP_HIPCC_EXECUTABLE} "--offload-arch=$<JOIN:${CMAKE_HIP_ARCHITECTURES},$<COMMA>>" ${PORTER_FLAGS}'
    language: {CUDA: HIP}
    compiler_id: {NVIDIA: Clang}
    # Commands and packages.
    unported:
      - names: [cuda_compile_ptx, cuda_compile_fatbin, cuda_compile_cubin, cuda_wrap_srcs]
        advice: Write an add_custom_command that runs hipcc, with --genco for a code object.
      - names: [Thrust, CUB, CCCL, libcudacxx, thrust_create_target]
        advice: Find rocthrust and link roc::rocthrust, or find hipcub and link hip::hipcub.
      - names: [NVSHMEM, nvshmem]
        advice: Find rocshmem, and link roc::rocshmem.
      - names: [cuTENSOR, CUTENSOR, cutensor]
        advice: Find hiptensor, and link hiptensor::hiptensor.
    # Regular expressions for variables, properties and features.
    rename:
      CMAKE_CUDA_((?:FLAGS|STANDARD|EXTENSIONS|COMPILER|VISIBILITY_PRESET|RUNTIME_LIBRARY|IMPLICIT_)\w*)(?<!_VERSION)(?<!_TOOLKIT_ROOT)(?<!_RUNTIME_LIBRARY): CMAKE_HIP_\1
      CUDA_(STANDARD|STANDARD_REQUIRED|EXTENSIONS|VISIBILITY_PRESET|COMPILER_LAUNCHER): HIP_\1
      cuda_std_(\d+): hip_std_\1
      CUDA_NVCC_FLAGS(\w*): HIP_HIPCC_FLAGS\1
      CUDA(?:Toolkit|TOOLKIT)?_FOUND: hip_FOUND
      CUDA(?:Toolkit)?_NVCC_EXECUTABLE: HIP_HIPCC_EXECUTABLE
      CUDA(?:Toolkit)?_INCLUDE_DIRS|CUDA_TOOLKIT_INCLUDE|CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES: HIP_INCLUDE_DIRS
      CUDAToolkit_LIBRARY_DIR: HIP_LIB_INSTALL_DIR
      CUDAToolkit_BIN_DIR: HIP_BIN_INSTALL_DIR
      CUDA_TOOLKIT_ROOT_DIR|CUDAToolkit_(?:LIBRARY_ROOT|TARGET_DIR|ROOT_DIR)|CMAKE_CUDA_COMPILER_TOOLKIT_ROOT: ROCM_PATH
    # Properties and variables that get a finding where they appear.
    flagged:
      - names: [CUDA_PTX_COMPILATION, CUDA_CUBIN_COMPILATION, CUDA_FATBIN_COMPILATION, CUDA_OPTIX_COMPILATION]
        why: CMake cannot build HIP code objects by itself.
        advice: Add --cuda-device-only to the target's compile options, and load its object files.
      - names: [CMAKE_CUDA_COMPILER_VERSION, CUDAToolkit_VERSION*, CUDA_VERSION, CUDA_VERSION_*]
        finding: build-probe
        severity: note
        why: The port answers 13.0, as its sources see CUDART_VERSION 13000.
      - names: [CMAKE_CUDA_COMPILER_ID]
        finding: build-probe
        why: The HIP compiler is Clang, so a branch for NVIDIA's is no longer taken.
      - names: [OpenMP_CUDA, OpenMP_CUDA_*]
        why: CMake finds OpenMP for the CUDA language, but not for HIP.
        advice: Link OpenMP::OpenMP_CXX, and add -fopenmp to the compile and link options of HIP code.
