# SPDX-License-Identifier: MIT-0
# Where oneAPI is, and its libraries. The users of an installed package need only this. Written by porter.
find_program(SYCL_COMPILER icpx HINTS ENV CMPLR_ROOT PATH_SUFFIXES bin)
get_filename_component(SYCL_BIN_DIR "${SYCL_COMPILER}" DIRECTORY)
get_filename_component(CMPLR_ROOT "${SYCL_BIN_DIR}" DIRECTORY)
set(SYCL_INCLUDE_DIRS "${CMPLR_ROOT}/include")
set(SYCL_LIBRARY_DIR "${CMPLR_ROOT}/lib")

if(PORTER_GPUS)
  set(PORTER_TARGETS_FLAG " -fsycl-targets=${PORTER_GPUS},spir64")
endif()
# Under these, icpx rounds and optimises as nvcc does, and keeps what CUDA code counts on.
set(SYCL_FLAGS "-fsycl${PORTER_TARGETS_FLAG} \
-fp-model=precise -foffload-fp32-prec-div -foffload-fp32-prec-sqrt -Xarch_device -O2 \
-fsycl-device-code-split=per_kernel -fno-sycl-id-queries-fit-in-int \
-fno-strict-aliasing -fno-strict-return -Xclang=-no-enable-noundef-analysis" CACHE STRING "Flags that compile and link SYCL")
separate_arguments(SYCL_OPTIONS NATIVE_COMMAND "${SYCL_FLAGS}")

include("${CMAKE_CURRENT_LIST_DIR}/pretended_gpu.cmake")

macro(porter_find_sycl)
  enable_language(CXX)
  set(SYCL_FOUND TRUE)
endmacro()

function(porter_import name)
  if(NOT TARGET porter::${name})
    add_library(porter::${name} INTERFACE IMPORTED GLOBAL)
    if(ARGN)
      set_property(TARGET porter::${name} PROPERTY
        INTERFACE_LINK_LIBRARIES ${ARGN} mkl_intel_ilp64 mkl_sequential mkl_core)
    endif()
  endif()
endfunction()
porter_import(sycl)
porter_import(blas mkl_sycl_blas)
porter_import(lapack mkl_sycl_lapack mkl_sycl_blas)
porter_import(sparse mkl_sycl_sparse mkl_sycl_blas)
porter_import(dft mkl_sycl_dft)
porter_import(rng mkl_sycl_rng)
