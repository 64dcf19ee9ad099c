/* SPDX-License-Identifier: MIT-0 */
// HIP's headers leave these macros defined, and the program uses the names for something else.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_LEAKED_MACROS_H)
#define PORTER_SUPPORT_LEAKED_MACROS_H
#include <hip/hip_runtime.h>

#undef HW_ID
#undef MASK1
#undef MASK2
#undef XCC_ID

#endif
