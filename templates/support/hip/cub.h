/* SPDX-License-Identifier: MIT-0 */
// CUB's macros that hipCUB lacks.
#ifndef PORTER_SUPPORT_CUB_H
#define PORTER_SUPPORT_CUB_H

#include <stdlib.h>

#if __has_include(<hipcub/hipcub_version.hpp>)
#include <hipcub/hipcub_version.hpp>
#endif

// The CUB whose interface hipCUB has. hipCUB's own version counts differently.
#if defined(HIPCUB_VERSION_MAJOR) && HIPCUB_VERSION_MAJOR >= 5
#define PORTER_CUB_MAJOR_VERSION 3
#define PORTER_CUB_MINOR_VERSION 0
#else
#define PORTER_CUB_MAJOR_VERSION 2
#define PORTER_CUB_MINOR_VERSION 5
#endif
#define PORTER_CUB_VERSION (PORTER_CUB_MAJOR_VERSION * 100000 + PORTER_CUB_MINOR_VERSION * 100)

#define PORTER_CUB_MAX(a, b) ((a) < (b) ? (b) : (a))
#define PORTER_CUB_MIN(a, b) ((b) < (a) ? (b) : (a))
#define PORTER_CUB_QUOTIENT_FLOOR(a, b) ((a) / (b))
#define PORTER_CUB_QUOTIENT_CEILING(a, b) PORTER_CUB_QUOTIENT_FLOOR((a) + (b) - 1, b)
#define PORTER_CUB_ROUND_DOWN_NEAREST(a, b) (PORTER_CUB_QUOTIENT_FLOOR(a, b) * (b))
#define PORTER_CUB_ROUND_UP_NEAREST(a, b) (PORTER_CUB_QUOTIENT_CEILING(a, b) * (b))

#define PORTER_CUB_DEBUG_EXIT(call) \
  if (HipcubDebug(call)) {          \
    exit(1);                        \
  }

#endif
