# A smoke solver for the example report. Some of it cannot be ported, on purpose.
cmake_minimum_required(VERSION 3.24)
project(fluid LANGUAGES CXX CUDA)

set(CMAKE_CUDA_ARCHITECTURES 80)
find_package(CUDAToolkit REQUIRED)

add_executable(fluid
  app/main.cu
  src/particles/emit.cu
  src/runtime/device.cu
  src/runtime/iterate.cu
  src/solver/advect.cu
  src/solver/pressure.cu)
target_include_directories(fluid PRIVATE include)
target_compile_options(fluid PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--use_fast_math>)
target_link_libraries(fluid PRIVATE CUDA::cublas CUDA::nvml)
