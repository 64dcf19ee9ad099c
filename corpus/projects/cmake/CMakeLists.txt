# The CUDA language, with a separably compiled library in another folder.
cmake_minimum_required(VERSION 3.21)
project(scaling LANGUAGES CXX CUDA)

find_package(CUDAToolkit 11.0 REQUIRED)
if(CUDAToolkit_VERSION VERSION_LESS 11.0)
  message(FATAL_ERROR "CUDA 11 is needed")
endif()

set(CMAKE_CUDA_STANDARD 17)
set(CMAKE_CUDA_ARCHITECTURES 80 90)
set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} --use_fast_math -Xcompiler=-Wall")

add_subdirectory(kernels)
add_subdirectory(app)
