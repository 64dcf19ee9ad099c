/* SPDX-License-Identifier: MIT-0 */
// The clock that a kernel can read, by OpenCL's cl_khr_kernel_clock.
#ifndef PORTER_SUPPORT_CLOCKS_H
#define PORTER_SUPPORT_CLOCKS_H
#include <time.h>

#ifdef __SYCL_DEVICE_ONLY__
// The device's compiler defines it, so icpx warns at the link that it is undefined.
SYCL_EXTERNAL unsigned long clock_read_device();
inline long long porter_clock64() { return (long long)clock_read_device(); }
#else
inline long long porter_clock64() { return clock(); }
#endif

inline clock_t porter_clock() { return clock_t(porter_clock64()); }

#endif
