/* SPDX-License-Identifier: MIT-0 */
// A warp runs on from one row of a block into the next. Intel's CPU runtime starts a new sub-group
// with each row, unless it is told otherwise before it starts.
#if defined(__linux__) && defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUB_GROUPS_H)
#define PORTER_SUB_GROUPS_H

#include <stdlib.h>

__attribute__((constructor(101), unused)) static void porter_ask_for_linear_sub_groups() {
  setenv("CL_CONFIG_CPU_SUB_GROUP_CONSTRUCTION", "-1", 0);
}

#endif
