# SPDX-License-Identifier: MIT-0
# What the users of an installed package need. Written by porter.
include("${CMAKE_CURRENT_LIST_DIR}/toolkit.cmake")
find_package(hip QUIET)
