version: 1
library: Build files
build:
  cmake:
    packages: [CUDAToolkit, CUDA]
    reserved: [CUDA_*, CUDAToolkit_*, CMAKE_CUDA_*]
    commands:
      cuda_add_executable: porter_add_executable
      cuda_add_library: porter_add_library
      cuda_compile: porter_compile
      cuda_include_directories: include_directories
    # Commands that link one library.
    link_commands: {cuda_add_cublas_to_target: cublas, cuda_add_cufft_to_target: cufft}
    # Commands whose first argument receives architecture flags, which CMake now adds itself.
    arch_commands: [cuda_select_nvcc_arch_flags, cuda_detect_installed_gpus]
    # The group names the library; without it, it is the runtime.
    runtime: cudart
    library_targets: 'CUDA::([\w-]+)'
    library_variables: 'CUDA_(?:(\w+?)_)?LIBRAR(?:Y|IES)'
    flag_variables: 'CMAKE_CUDA_FLAGS\w*|CUDA_NVCC_FLAGS\w*'
    compiler_variables: [CMAKE_CUDA_COMPILER, CUDA_NVCC_EXECUTABLE, CUDAToolkit_NVCC_EXECUTABLE]
    # Setting these would choose NVIDIA's GPUs or tools.
    dropped: [CMAKE_CUDA_COMPILER, CUDA_NVCC_EXECUTABLE, CUDA_TOOLKIT_ROOT_DIR]
    dropped_unless_read: [CMAKE_CUDA_ARCHITECTURES, CMAKE_CUDA_HOST_COMPILER, CUDA_HOST_COMPILER]
    dropped_properties: [CUDA_ARCHITECTURES]
