# SPDX-License-Identifier: MIT-0
# Builds the project's C++ as SYCL. It must come before project(). Written by porter.
if(CMAKE_VERSION VERSION_LESS 3.20)
  message(FATAL_ERROR "Intel's oneAPI compiler needs CMake 3.20 or later.")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/package.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/copies.cmake")
if(SYCL_COMPILER AND NOT CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX})
  set(CMAKE_CXX_COMPILER "${SYCL_COMPILER}")
endif()

# The commands of the old FindCUDA module.
macro(porter_read_arguments)
  cmake_parse_arguments(given "" "" "OPTIONS;DEBUG;RELEASE;MINSIZEREL;RELWITHDEBINFO" ${ARGN})
  string(TOUPPER "${CMAKE_BUILD_TYPE}" config)
  string(JOIN " " flags
    ${SYCL_ICPX_FLAGS} ${SYCL_ICPX_FLAGS_${config}} ${given_OPTIONS} ${given_${config}})
endmacro()

function(porter_add_executable target)
  porter_read_arguments(${ARGN})
  add_executable(${target} ${given_UNPARSED_ARGUMENTS})
  set_property(TARGET ${target} PROPERTY SYCL_TARGET_FLAGS "${flags}")
endfunction()

function(porter_add_library target)
  porter_read_arguments(${ARGN})
  add_library(${target} ${given_UNPARSED_ARGUMENTS})
  set_property(TARGET ${target} PROPERTY SYCL_TARGET_FLAGS "${flags}")
endfunction()

# Returns the sources themselves, which the target that lists them then compiles.
function(porter_compile result)
  porter_read_arguments(${ARGN})
  list(FILTER given_UNPARSED_ARGUMENTS INCLUDE REGEX "\\.cpp$")
  set_source_files_properties(${given_UNPARSED_ARGUMENTS} PROPERTIES COMPILE_FLAGS "${flags}")
  set(${result} ${given_UNPARSED_ARGUMENTS} PARENT_SCOPE)
endfunction()

function(porter_finish_target target)
  if(CMAKE_CXX_COMPILER_ID AND NOT CMAKE_CXX_COMPILER_ID MATCHES "IntelLLVM|Clang")
    message(FATAL_ERROR "${CMAKE_CXX_COMPILER} does not compile SYCL. Pass -DCMAKE_CXX_COMPILER=icpx.")
  endif()
  get_property(folder TARGET ${target} PROPERTY SOURCE_DIR)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" config)
  get_directory_property(flags DIRECTORY "${folder}" DEFINITION CMAKE_SYCL_FLAGS)
  get_directory_property(config_flags DIRECTORY "${folder}" DEFINITION CMAKE_SYCL_FLAGS_${config})
  get_property(own_flags TARGET ${target} PROPERTY SYCL_TARGET_FLAGS)
  string(REPLACE ">" "$<ANGLE-R>" flags "${SYCL_FLAGS} ${flags} ${config_flags} ${own_flags}")
  target_compile_options(${target} BEFORE PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:SHELL:${flags}>")
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_COMPILE_OPTIONS
    "$<INSTALL_INTERFACE:$<$<COMPILE_LANG_AND_ID:CXX,IntelLLVM>:SHELL:${SYCL_FLAGS}>>")
  # icpx's assert.h brings names that others make macros, such as X11's None. So it comes first.
  target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:SHELL:-include assert.h>")
  if(EXISTS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/short_macros.h")
    target_compile_options(${target} PRIVATE
      "$<$<COMPILE_LANGUAGE:CXX>:-include${CMAKE_CURRENT_FUNCTION_LIST_DIR}/short_macros.h>")
  endif()
  # icpx warns of other things than the compilers that the project was written for.
  set_property(TARGET ${target} APPEND PROPERTY COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:CXX>:-Wno-error>")
  set_property(TARGET ${target} APPEND PROPERTY LINK_OPTIONS "$<$<LINK_LANGUAGE:CXX>:-Wno-error>")
  set_property(TARGET ${target} PROPERTY COMPILE_WARNING_AS_ERROR OFF)
  # Whatever links a static library links its device code.
  foreach(property LINK_OPTIONS INTERFACE_LINK_OPTIONS)
    set_property(TARGET ${target} APPEND PROPERTY ${property} "$<$<LINK_LANGUAGE:CXX>:SHELL:${SYCL_FLAGS}>")
  endforeach()

  get_directory_property(of_folder DIRECTORY "${folder}" DEFINITION CMAKE_SYCL_STANDARD)
  get_property(of_target TARGET ${target} PROPERTY SYCL_STANDARD)
  get_property(of_host TARGET ${target} PROPERTY CXX_STANDARD)
  set(standard 17)
  foreach(asked ${of_folder} ${of_target} ${of_host})
    if(asked GREATER standard AND asked LESS 98)
      set(standard ${asked})
    endif()
  endforeach()
  set_property(TARGET ${target} PROPERTY CXX_STANDARD ${standard})
endfunction()

include("${CMAKE_CURRENT_LIST_DIR}/each_target.cmake")
