/* SPDX-License-Identifier: MIT-0 */
// The clocks that a kernel can read.
#if defined(__HIP__) && !defined(PORTER_SUPPORT_CLOCKS_H)
#define PORTER_SUPPORT_CLOCKS_H
#include <hip/hip_runtime.h>
#include <time.h>

// The constant clock runs at 25 MHz on gfx90a, and at 100 MHz on later GPUs.
__device__ inline unsigned long long porter_nanoseconds() {
#ifdef __gfx90a__
  return wall_clock64() * 40ull;
#else
  return wall_clock64() * 10ull;
#endif
}

// RDNA 2 and 3 count cycles in 20 bits, so a wait for a million would never end. There the constant
// clock stands in, as if at 2.5 GHz.
__device__ inline long long porter_clock64() {
#if defined(__GFX10__) || defined(__GFX11__)
  return porter_nanoseconds() * 5 / 2;
#else
  return clock64();
#endif
}

__device__ inline clock_t porter_clock() { return porter_clock64(); }
__host__ inline clock_t porter_clock() { return clock(); }

#endif
