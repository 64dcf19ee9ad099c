# SPDX-License-Identifier: MIT-0
# Calls porter_finish_target for each target that compiles something. Written by porter.
function(porter_finish_folder folder)
  get_property(finished DIRECTORY "${folder}" PROPERTY PORTER_FINISHED)
  if(finished)
    return()
  endif()
  set_property(DIRECTORY "${folder}" PROPERTY PORTER_FINISHED TRUE)
  get_property(targets DIRECTORY "${folder}" PROPERTY BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_property(type TARGET ${target} PROPERTY TYPE)
    if(NOT type MATCHES "INTERFACE|UTILITY")
      porter_finish_target(${target})
    endif()
  endforeach()
  get_property(children DIRECTORY "${folder}" PROPERTY SUBDIRECTORIES)
  foreach(child IN LISTS children)
    porter_finish_folder("${child}")
  endforeach()
endfunction()

# Once every target is known, finish those below the folder that includes this file.
cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [[${CMAKE_SOURCE_DIR}]]
  CALL porter_finish_folder [[${CMAKE_CURRENT_SOURCE_DIR}]])")
