# SPDX-License-Identifier: MIT-0
# What CMake does by itself for CUDA and not for HIP. Written by porter.
if(CMAKE_VERSION VERSION_LESS 3.21)
  message(FATAL_ERROR "The HIP language needs CMake 3.21 or later.")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/toolkit.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/copies.cmake")

# CUDA code reads data as other types, ends functions without a result, and passes unset values.
set(PORTER_FLAGS -fno-strict-aliasing -fno-strict-return -Xclang=-no-enable-noundef-analysis
  CACHE STRING "Flags under which clang keeps CUDA's meaning")

# With no choice made, build for the GPUs of the port, for this machine's, or for gfx942.
foreach(choice "$ENV{GPU_TARGETS}" "${PORTER_GPUS}")
  if(NOT DEFINED CMAKE_HIP_ARCHITECTURES AND NOT GPU_TARGETS AND choice)
    string(REPLACE "," ";" choice "${choice}")
    set(CMAKE_HIP_ARCHITECTURES "${choice}" CACHE STRING "AMD GPUs to build for")
  endif()
endforeach()
if(NOT DEFINED CMAKE_HIP_ARCHITECTURES AND GPU_TARGETS)
  string(REPLACE "," ";" CMAKE_HIP_ARCHITECTURES "${GPU_TARGETS}")
elseif(NOT DEFINED CMAKE_HIP_ARCHITECTURES AND (EXISTS /dev/kfd OR EXISTS /dev/dxg))
  set(CMAKE_HIP_ARCHITECTURES native CACHE STRING "AMD GPUs to build for")
elseif(NOT DEFINED CMAKE_HIP_ARCHITECTURES)
  set(CMAKE_HIP_ARCHITECTURES gfx942 CACHE STRING "AMD GPUs to build for")
endif()
if(CMAKE_HIP_ARCHITECTURES AND NOT GPU_TARGETS)
  set(GPU_TARGETS ${CMAKE_HIP_ARCHITECTURES})
endif()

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
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS __HIP_PLATFORM_AMD__=1)
  foreach(flag IN LISTS PORTER_FLAGS)
    set_property(TARGET ${target} APPEND PROPERTY COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:HIP>:${flag}>")
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:HIP>:${flag}>")
  endforeach()
  # nvcc optimises device code whatever the build type.
  set_property(TARGET ${target} APPEND PROPERTY COMPILE_OPTIONS
    "$<$<AND:$<COMPILE_LANGUAGE:HIP>,$<NOT:$<CONFIG:Debug>>>:SHELL:-Xarch_device -O3>")

  # clang warns of other things than nvcc, and HIP marks its error codes [[nodiscard]].
  get_property(options TARGET ${target} PROPERTY COMPILE_OPTIONS)
  get_property(strict TARGET ${target} PROPERTY COMPILE_WARNING_AS_ERROR)
  get_directory_property(flags DIRECTORY "${folder}" DEFINITION CMAKE_HIP_FLAGS)
  get_directory_property(host_flags DIRECTORY "${folder}" DEFINITION CMAKE_CXX_FLAGS)
  if(strict OR "${options} ${flags} ${host_flags}" MATCHES "-Werror")
    set_property(TARGET ${target} APPEND PROPERTY COMPILE_OPTIONS
      "$<$<COMPILE_LANGUAGE:CXX,HIP>:SHELL:-Wno-error=unused-result -Wno-error=unused-value>"
      "$<$<COMPILE_LANGUAGE:HIP>:-Wno-error>")
    set_property(TARGET ${target} PROPERTY COMPILE_WARNING_AS_ERROR OFF)
  endif()

  # CMake links CUDA with the C++ compiler and its flags, and HIP with clang and without them.
  string(REGEX MATCHALL "(^| )-(fopenmp|pthread|fsanitize=|-coverage|static-lib|[lL]|Wl,)[^ ]*" for_link "${host_flags}")
  string(JOIN " " for_link ${for_link})
  set_property(TARGET ${target} APPEND PROPERTY LINK_OPTIONS "$<$<LINK_LANGUAGE:HIP>:SHELL:${for_link}>")
  get_property(optimises_late TARGET ${target} PROPERTY INTERPROCEDURAL_OPTIMIZATION)
  if(optimises_late OR "${options} ${host_flags}" MATCHES "-flto")
    set_property(TARGET ${target} PROPERTY INTERPROCEDURAL_OPTIMIZATION OFF)
    set_property(TARGET ${target} APPEND PROPERTY COMPILE_OPTIONS -fno-lto)
  endif()
  # Objects from clang need its OpenMP runtime, which serves GCC's too.
  get_directory_property(compiler DIRECTORY "${folder}" DEFINITION CMAKE_HIP_COMPILER)
  if("${options} ${flags}" MATCHES "-fopenmp" AND compiler)
    execute_process(COMMAND "${compiler}" -print-resource-dir
      OUTPUT_VARIABLE resources OUTPUT_STRIP_TRAILING_WHITESPACE)
    find_library(PORTER_OPENMP_LIBRARY omp HINTS "${resources}/../..")
    if(PORTER_OPENMP_LIBRARY)
      foreach(property LINK_LIBRARIES INTERFACE_LINK_LIBRARIES)
        get_property(others TARGET ${target} PROPERTY ${property})
        set_property(TARGET ${target} PROPERTY ${property} "${PORTER_OPENMP_LIBRARY}" ${others})
      endforeach()
    endif()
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
