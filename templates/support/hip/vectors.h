/* SPDX-License-Identifier: MIT-0 */
// The vector types, for the headers that are shared with other targets.
#ifndef PORTER_SUPPORT_VECTORS_H
#define PORTER_SUPPORT_VECTORS_H
#if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)
#include <hip/hip_runtime.h>

#define PORTER_HAS_VECTORS
#endif
#endif
