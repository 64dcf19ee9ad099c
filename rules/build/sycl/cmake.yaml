version: 1
library: Build files
build:
  cmake:
    module: sycl.cmake
    old_module: sycl.cmake
    for_gpus: set(PORTER_GPUS $gpus)  # before the module, after --arch
    find: porter_find_sycl($options)
    old_find: porter_find_sycl($options)
    found: SYCL_FOUND
    needs_module: 'CMPLR_ROOT|SYCL_|porter(::|_)'
    command: ${CMAKE_CXX_COMPILER} ${SYCL_OPTIONS}
    language: {CUDA: CXX}
    compiler_id: {NVIDIA: IntelLLVM}
    unported:
      - names: [cuda_compile_ptx, cuda_compile_fatbin, cuda_compile_cubin, cuda_wrap_srcs]
        why: A SYCL port does not load kernels from files.
        advice: Add the sources to a target.
      - names: [Thrust, CUB, CCCL, libcudacxx, thrust_create_target]
        advice: Remove it. The port uses oneDPL, whose headers come with the compiler.
    # CUDA's settings keep names of their own, which sycl.cmake adds to those of C++.
    rename:
      CMAKE_CUDA_(FLAGS\w*|STANDARD\w*|EXTENSIONS): CMAKE_SYCL_\1
      CMAKE_CUDA_(COMPILER(?:_ID|_LOADED|_LAUNCHER)?|VISIBILITY_PRESET|IMPLICIT_\w+): CMAKE_CXX_\1
      CUDA_(STANDARD|STANDARD_REQUIRED|EXTENSIONS): SYCL_\1
      CUDA_(VISIBILITY_PRESET|COMPILER_LAUNCHER): CXX_\1
      cuda_std_(\d+): cxx_std_\1
      CUDA_NVCC_FLAGS(\w*): SYCL_ICPX_FLAGS\1
      CUDA(?:Toolkit|TOOLKIT)?_FOUND: SYCL_FOUND
      CUDA(?:Toolkit)?_NVCC_EXECUTABLE: CMAKE_CXX_COMPILER
      CUDA(?:Toolkit)?_INCLUDE_DIRS|CUDA_TOOLKIT_INCLUDE|CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES: SYCL_INCLUDE_DIRS
      CUDAToolkit_LIBRARY_DIR: SYCL_LIBRARY_DIR
      CUDAToolkit_BIN_DIR: SYCL_BIN_DIR
      CUDA_TOOLKIT_ROOT_DIR|CUDAToolkit_(?:LIBRARY_ROOT|TARGET_DIR|ROOT_DIR)|CMAKE_CUDA_COMPILER_TOOLKIT_ROOT: CMPLR_ROOT
    dropped: [CMAKE_CUDA_COMPILER, CMAKE_CXX_COMPILER, CUDA_NVCC_EXECUTABLE, CUDA_TOOLKIT_ROOT_DIR]
    dropped_properties: [CUDA_ARCHITECTURES, CUDA_SEPARABLE_COMPILATION, CUDA_RESOLVE_DEVICE_SYMBOLS]
    flagged:
      - names: [CUDA_PTX_COMPILATION, CUDA_CUBIN_COMPILATION, CUDA_FATBIN_COMPILATION, CUDA_OPTIX_COMPILATION]
        why: A SYCL port does not load kernels from files.
        advice: Link the kernels into the program, and launch them by name.
      - names: [CMAKE_CUDA_COMPILER_VERSION, CUDAToolkit_VERSION*, CUDA_VERSION, CUDA_VERSION_*]
        finding: build-probe
        severity: note
        why: The port answers 13.0, as its sources see CUDART_VERSION 13000.
      - names: [CMAKE_CUDA_COMPILER_ID]
        finding: build-probe
        why: The compiler is IntelLLVM, so a branch for NVIDIA's is no longer taken.
