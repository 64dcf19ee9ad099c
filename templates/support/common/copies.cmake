# SPDX-License-Identifier: MIT-0
# Runs place.sh on the ported files that a project copies or installs. Written by porter.
set_property(GLOBAL PROPERTY PORTER_PLACER "${CMAKE_CURRENT_LIST_DIR}/place.sh")

function(porter_place_support copy)
  get_property(placer GLOBAL PROPERTY PORTER_PLACER)
  get_filename_component(copy "${copy}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
  execute_process(COMMAND sh "${placer}" "${copy}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(porter_install_support)
  get_property(placer GLOBAL PROPERTY PORTER_PLACER)
  install(CODE "set(porter_placer [[${placer}]])" CODE [[
    list(TRANSFORM CMAKE_INSTALL_MANIFEST_FILES PREPEND "$ENV{DESTDIR}" OUTPUT_VARIABLE porter_copies)
    if(porter_copies)
      execute_process(COMMAND sh "${porter_placer}" ${porter_copies} COMMAND_ERROR_IS_FATAL ANY)
    endif()]] ${ARGN})
endfunction()
