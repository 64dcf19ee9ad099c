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

include("${CMAKE_CURRENT_LIST_DIR}/pretended_gpu.cmake")
