# SPDX-License-Identifier: MIT-0
# What CMake does by itself for CUDA and not for HIP. Written by porter.
if(CMAKE_VERSION VERSION_LESS 3.21)
  message(FATAL_ERROR "The HIP language needs CMake 3.21 or later.")
endif()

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

# CUDA code reads data as other types, ends functions without a result, and passes unset values.
set(PORTER_FLAGS -fno-strict-aliasing -fno-strict-return -Xclang=-no-enable-noundef-analysis
  CACHE STRING "Flags under which clang keeps CUDA's meaning")

# With no choice made, build for this machine's GPUs, or for gfx942 if it has none.
if(NOT DEFINED CMAKE_HIP_ARCHITECTURES AND GPU_TARGETS)
  string(REPLACE "," ";" CMAKE_HIP_ARCHITECTURES "${GPU_TARGETS}")
elseif(NOT DEFINED CMAKE_HIP_ARCHITECTURES AND EXISTS /dev/kfd)
  set(CMAKE_HIP_ARCHITECTURES native CACHE STRING "AMD GPUs to build for")
elseif(NOT DEFINED CMAKE_HIP_ARCHITECTURES)
  set(CMAKE_HIP_ARCHITECTURES gfx942 CACHE STRING "AMD GPUs to build for")
endif()
if(CMAKE_HIP_ARCHITECTURES AND NOT GPU_TARGETS)
  set(GPU_TARGETS ${CMAKE_HIP_ARCHITECTURES})
endif()

# The ported sources see CUDART_VERSION 13000, so tests of the version get the same answer.
foreach(prefix CUDA CUDAToolkit CMAKE_CUDA_COMPILER)
  set(${prefix}_VERSION 13.0)
  set(${prefix}_VERSION_STRING 13.0)
  set(${prefix}_VERSION_MAJOR 13)
  set(${prefix}_VERSION_MINOR 0)
endforeach()

function(porter_link_along target)
  foreach(name IN LISTS ARGN)
    find_library(PORTER_${name}_LIBRARY ${name} HINTS "${HIP_LIB_INSTALL_DIR}")
    if(PORTER_${name}_LIBRARY)
      set(if_used "-Wl,--push-state,--as-needed,${PORTER_${name}_LIBRARY},--pop-state")
      set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES "${if_used}")
      set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES "${if_used}")
    endif()
  endforeach()
endfunction()

function(porter_finish_target target)
  get_property(sources TARGET ${target} PROPERTY SOURCES)
  get_property(links TARGET ${target} PROPERTY LINK_LIBRARIES)
  get_property(folder TARGET ${target} PROPERTY SOURCE_DIR)
  get_property(binary_folder TARGET ${target} PROPERTY BINARY_DIR)
  foreach(link IN LISTS links)
    if(TARGET "${link}")
      get_property(inherited TARGET ${link} PROPERTY INTERFACE_SOURCES)
      list(APPEND sources ${inherited})
    endif()
  endforeach()
  foreach(source IN LISTS sources)
    if(source MATCHES "((^[A-Za-z]:)?[^:>]*\\.cu)>*$")
      set(path "${CMAKE_MATCH_1}")
      get_filename_component(file "${path}" ABSOLUTE BASE_DIR "${folder}")
      if(NOT EXISTS "${file}")
        get_filename_component(file "${path}" ABSOLUTE BASE_DIR "${binary_folder}")
      endif()
      get_source_file_property(language "${file}" TARGET_DIRECTORY ${target} LANGUAGE)
      if(NOT language)
        set_source_files_properties("${file}" TARGET_DIRECTORY ${target} PROPERTIES LANGUAGE HIP)
      endif()
    endif()
  endforeach()

  # CUDA::cusolver brings cuBLAS and cuSPARSE with it, and CUDA::cublas brings cuBLASLt.
  if(links MATCHES "roc::hipsolver")
    porter_link_along(${target} hipblas hipsparse)
  endif()
  if(links MATCHES "roc::hipblas(;|$)")
    porter_link_along(${target} hipblaslt)
  endif()

  # HIP's headers need this from a host compiler.
  set_property(TARGET ${target} APPEND PROPERTY COMPILE_DEFINITIONS __HIP_PLATFORM_AMD__=1)
  foreach(flag IN LISTS PORTER_FLAGS)
    set_property(TARGET ${target} APPEND PROPERTY COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:HIP>:${flag}>")
  endforeach()
  # nvcc optimises device code whatever the build type.
  set_property(TARGET ${target} APPEND PROPERTY COMPILE_OPTIONS
    "$<$<AND:$<COMPILE_LANGUAGE:HIP>,$<NOT:$<CONFIG:Debug>>>:SHELL:-Xarch_device -O3>")

  # HIP marks its error codes [[nodiscard]], which must not stop a build that has -Werror.
  get_property(options TARGET ${target} PROPERTY COMPILE_OPTIONS)
  get_property(strict TARGET ${target} PROPERTY COMPILE_WARNING_AS_ERROR)
  get_directory_property(flags DIRECTORY "${folder}" DEFINITION CMAKE_HIP_FLAGS)
  get_directory_property(host_flags DIRECTORY "${folder}" DEFINITION CMAKE_CXX_FLAGS)
  if(strict OR "${options} ${flags} ${host_flags}" MATCHES "-Werror")
    set_property(TARGET ${target} APPEND PROPERTY COMPILE_OPTIONS
      "$<$<COMPILE_LANGUAGE:CXX,HIP>:SHELL:-Wno-error=unused-result -Wno-error=unused-value>")
  endif()

  get_property(separable TARGET ${target} PROPERTY CUDA_SEPARABLE_COMPILATION)
  get_property(type TARGET ${target} PROPERTY TYPE)
  if(separable OR "${options} ${flags}" MATCHES "-fgpu-rdc")
    set(at_link "$<$<LINK_LANGUAGE:HIP>:SHELL:-fgpu-rdc --hip-link>")
    set_property(TARGET ${target} APPEND PROPERTY COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:HIP>:-fgpu-rdc>")
    set_property(TARGET ${target} APPEND PROPERTY LINK_OPTIONS ${at_link})
    if(type MATCHES "STATIC|OBJECT")
      set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_OPTIONS ${at_link})
    endif()
  endif()
endfunction()

include("${CMAKE_CURRENT_LIST_DIR}/each_target.cmake")
