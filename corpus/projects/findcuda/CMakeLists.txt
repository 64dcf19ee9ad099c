# CMake's old FindCUDA module.
cmake_minimum_required(VERSION 3.10)
project(scaling)

find_package(CUDA 10.0 REQUIRED)
cuda_select_nvcc_arch_flags(ARCH_FLAGS 8.0)
list(APPEND CUDA_NVCC_FLAGS ${ARCH_FLAGS} -O2 -Xcompiler -fPIC --use_fast_math -DFACTOR=3)
include_directories(${CUDA_INCLUDE_DIRS})

if(CUDA_FOUND)
  cuda_add_executable(program main.cu OPTIONS -gencode arch=compute_90,code=sm_90 -DVALUE=14)
  target_link_libraries(program ${CUDA_LIBRARIES})
endif()
