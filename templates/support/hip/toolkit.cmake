# SPDX-License-Identifier: MIT-0
# Where ROCm is, and which CUDA it stands for. Written by porter.
foreach(candidate $ENV{ROCM_PATH} /opt/rocm /usr)
  if(NOT ROCM_PATH AND EXISTS "${candidate}")
    set(ROCM_PATH "${candidate}")
  endif()
endforeach()
list(APPEND CMAKE_PREFIX_PATH "${ROCM_PATH}")
set(HIP_INCLUDE_DIRS "${ROCM_PATH}/include")
set(HIP_LIB_INSTALL_DIR "${ROCM_PATH}/lib")
set(HIP_BIN_INSTALL_DIR "${ROCM_PATH}/bin")
find_program(HIP_HIPCC_EXECUTABLE hipcc)

# The ported sources see CUDART_VERSION 13000, so tests of the version get the same answer.
foreach(prefix CUDA CUDAToolkit CMAKE_CUDA_COMPILER)
  set(${prefix}_VERSION 13.0)
  set(${prefix}_VERSION_STRING 13.0)
  set(${prefix}_VERSION_MAJOR 13)
  set(${prefix}_VERSION_MINOR 0)
endforeach()
if(NOT CMAKE_CUDA_ARCHITECTURES)
  set(CMAKE_CUDA_ARCHITECTURES 90)
endif()
