/* SPDX-License-Identifier: MIT-0 */
// The forms of CUDA's surface functions that HIP lacks: with a boundary mode, or returning the
// value. HIP ignores the mode.
#ifndef PORTER_SUPPORT_SURFACES_H
#define PORTER_SUPPORT_SURFACES_H
#ifdef __HIP__
#include <hip/hip_runtime.h>

#define PORTER_LIST(...) __VA_ARGS__
#define PORTER_SURFACE(name, parameters, coordinates)                                              \
  template <class T>                                                                               \
  __device__ void porter_##name##read(T* value, hipSurfaceObject_t surface, parameters, int = 0) { \
    name##read(value, surface, coordinates);                                                       \
  }                                                                                                \
  template <class T>                                                                               \
  __device__ T porter_##name##read(hipSurfaceObject_t surface, parameters, int = 0) {              \
    T value;                                                                                       \
    name##read(&value, surface, coordinates);                                                      \
    return value;                                                                                  \
  }                                                                                                \
  template <class T>                                                                               \
  __device__ void porter_##name##write(T value, hipSurfaceObject_t surface, parameters, int = 0) { \
    name##write(value, surface, coordinates);                                                      \
  }
PORTER_SURFACE(surf1D, int x, x)
PORTER_SURFACE(surf2D, PORTER_LIST(int x, int y), PORTER_LIST(x, y))
PORTER_SURFACE(surf3D, PORTER_LIST(int x, int y, int z), PORTER_LIST(x, y, z))
#undef PORTER_SURFACE
#undef PORTER_LIST

#endif
#endif
