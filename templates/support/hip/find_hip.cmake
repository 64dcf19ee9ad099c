# SPDX-License-Identifier: MIT-0
# The commands of CMake's old FindCUDA module, on the HIP language. Written by porter.
include("${CMAKE_CURRENT_LIST_DIR}/hip.cmake")

macro(porter_find_hip)
  find_package(hip ${ARGN})
  if(hip_FOUND)
    enable_language(HIP)
  endif()
endmacro()

# Leaves the nvcc-style flags that are in force, and those after OPTIONS, in `flags`.
macro(porter_read_arguments)
  cmake_parse_arguments(given "" "" "OPTIONS;DEBUG;RELEASE;MINSIZEREL;RELWITHDEBINFO" ${ARGN})
  string(TOUPPER "${CMAKE_BUILD_TYPE}" config)
  string(JOIN " " flags
    ${HIP_HIPCC_FLAGS} ${HIP_HIPCC_FLAGS_${config}} ${given_OPTIONS} ${given_${config}})
  if(NOT DEFINED CUDA_PROPAGATE_HOST_FLAGS OR CUDA_PROPAGATE_HOST_FLAGS)
    string(REGEX MATCHALL "(^| )-(D|I|fPIC|fopenmp|std=[a-z]+\\+\\+2)[^ ]*" host_flags "${CMAKE_CXX_FLAGS}")
    string(JOIN " " flags ${host_flags} ${flags})
  endif()
endmacro()

macro(porter_apply_flags target)
  string(REPLACE ">" "$<ANGLE-R>" flags "${flags}")
  set_property(TARGET ${target} APPEND PROPERTY COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:HIP>:SHELL:${flags}>")
  # As properties, which suit both signatures of target_link_libraries.
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES hip::host)
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES hip::host)
  if(CUDA_SEPARABLE_COMPILATION)
    set_property(TARGET ${target} PROPERTY CUDA_SEPARABLE_COMPILATION ON)
  endif()
endmacro()

function(porter_add_executable target)
  porter_read_arguments(${ARGN})
  add_executable(${target} ${given_UNPARSED_ARGUMENTS})
  porter_apply_flags(${target})
endfunction()

function(porter_add_library target)
  porter_read_arguments(${ARGN})
  add_library(${target} ${given_UNPARSED_ARGUMENTS})
  porter_apply_flags(${target})
endfunction()

# Returns the sources themselves, which the target that lists them then compiles.
function(porter_compile result)
  porter_read_arguments(${ARGN})
  list(FILTER given_UNPARSED_ARGUMENTS INCLUDE REGEX "\\.cu$")
  set_source_files_properties(${given_UNPARSED_ARGUMENTS} PROPERTIES COMPILE_FLAGS "${flags}")
  set(${result} ${given_UNPARSED_ARGUMENTS} PARENT_SCOPE)
endfunction()
