/* SPDX-License-Identifier: MIT-0 */
// The vector types, for the headers that are shared with other targets.
#ifndef PORTER_SUPPORT_VECTORS_H
#define PORTER_SUPPORT_VECTORS_H
#ifdef __HIP__
#include <hip/hip_runtime.h>

#endif
#endif
