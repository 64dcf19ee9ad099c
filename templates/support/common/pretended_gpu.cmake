# SPDX-License-Identifier: MIT-0
# The ported sources see CUDART_VERSION 13000, so tests of the version get the same answer. Written by porter.
foreach(prefix CUDA CUDAToolkit CMAKE_CUDA_COMPILER)
  set(${prefix}_VERSION 13.0)
  set(${prefix}_VERSION_STRING 13.0)
  set(${prefix}_VERSION_MAJOR 13)
  set(${prefix}_VERSION_MINOR 0)
endforeach()
if(NOT CMAKE_CUDA_ARCHITECTURES)
  set(CMAKE_CUDA_ARCHITECTURES 90)
endif()
