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
      cuda_find_host_program: find_program
    # Commands that link one library.
    link_commands: {cuda_add_cublas_to_target: cublas, cuda_add_cufft_to_target: cufft}
    # Commands whose first argument receives architecture flags, which CMake now adds itself.
    arch_commands: [cuda_select_nvcc_arch_flags, cuda_detect_installed_gpus]
    # Commands that find a library, with the variable that they set and the library's name.
    library_finders:
      cuda_find_library_local_first: $first $second
      cuda_find_library_local_first_with_path_ext: $first $second
      find_cuda_helper_libs: CUDA_${first}_LIBRARY $first
    # Commands that a port needs nothing in place of.
    idle_commands: [cuda_build_clean_target, cuda_include_nvcc_dependencies]
    # The commands that only CUDA's modules define.
    own_commands: [cuda_*, find_cuda_*, thrust_create_target]
    # What an installed package includes, in place of the module that builds the project.
    package_module: package.cmake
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
    separable: CUDA_SEPARABLE_COMPILATION
    # For the model of the build: the variables with flags for device code, and those that CMake sets.
    device_flags: 'CMAKE_(CUDA|HIP|SYCL)_FLAGS|(CUDA_NVCC|HIP_HIPCC|SYCL_ICPX)_FLAGS'
    set_by_toolkit:
      {CUDA_FOUND: '1', CUDAToolkit_FOUND: '1', CMAKE_CUDA_COMPILER_LOADED: '1', CMAKE_CUDA_COMPILER: $compiler,
       CUDA_NVCC_EXECUTABLE: $compiler, CUDAToolkit_NVCC_EXECUTABLE: $compiler, CUDA_VERSION: '13.0',
       CUDA_VERSION_MAJOR: '13', CUDA_VERSION_MINOR: '0', CUDAToolkit_VERSION: '13.0',
       CUDAToolkit_VERSION_MAJOR: '13', CUDAToolkit_VERSION_MINOR: '0', CMAKE_CUDA_COMPILER_VERSION: '13.0',
       CMAKE_CUDA_ARCHITECTURES: '90'}
