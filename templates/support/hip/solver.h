/* SPDX-License-Identifier: MIT-0 */
// hipSOLVER, with the two libraries that cuSOLVER's headers bring in.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_SOLVER_H)
#define PORTER_SUPPORT_SOLVER_H

#include <stdio.h>

#include "blas.h"

#include <hipsparse/hipsparse.h>

#include <hipsolver/hipsolver.h>

#endif
