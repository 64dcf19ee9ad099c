/* SPDX-License-Identifier: MIT-0 */
// CUB's macros that hipCUB lacks.
#ifndef PORTER_SUPPORT_CUB_H
#define PORTER_SUPPORT_CUB_H

#include <stdlib.h>

// The CUB whose interface hipCUB has in ROCm 6.4. hipCUB's own version counts differently.
#define PORTER_CUB_VERSION 200500
#define PORTER_CUB_MAJOR_VERSION 2
#define PORTER_CUB_MINOR_VERSION 5

#define PORTER_CUB_DEBUG_EXIT(call) \
  if (HipcubDebug(call)) {          \
    exit(1);                        \
  }

#endif
