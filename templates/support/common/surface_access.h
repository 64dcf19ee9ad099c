/* SPDX-License-Identifier: MIT-0 */
// CUDA's surface functions, under their own names. They move bytes, and x counts bytes too.
#ifndef PORTER_SUPPORT_SURFACE_ACCESS_H
#define PORTER_SUPPORT_SURFACE_ACCESS_H
#include "texels.h"
#ifdef PORTER_SAMPLING

#define PORTER_SPREAD(...) __VA_ARGS__

namespace porter_sampling {

// Made from an object, or from a reference.
struct Surface {
  const porter_sampler &sampler;

  // Null if the access is to be left out. `z` is the slice, the layer or the face.
  template <int bytes>
  PORTER_SAMPLING void *locate(int x, int y, int z, porter_boundary_mode mode) const {
    static_assert((bytes & (bytes - 1)) == 0 && bytes <= 16, "no surface is read or written in pieces of this size");
    const Image image = image_of(sampler, 0, 0, false);
    const int pieces = int(image.pitch / bytes), slices = image.size[2] * sampler.stored_layers;
    int piece = (x & -bytes) / bytes;
    if (mode == porter_boundary_clamp)
      piece = clamped(piece, 0, pieces - 1), y = clamped(y, 0, image.size[1] - 1), z = clamped(z, 0, slices - 1);
    if (unsigned(piece) < unsigned(pieces) && unsigned(y) < unsigned(image.size[1]) && unsigned(z) < unsigned(slices))
      return image.row(y, z) + piece * bytes;
    if (mode == porter_boundary_trap) PORTER_TRAP();
    return nullptr;
  }

  // A row may start at any multiple of a texel's size, which can be less than T's.
  template <class T>
  PORTER_SAMPLING T read(int x, int y, int z, porter_boundary_mode mode) const {
    unsigned char bytes[sizeof(T)] = {};
    if (const void *at = locate<sizeof(T)>(x, y, z, mode)) __builtin_memcpy(bytes, at, sizeof bytes);
    return bit_cast<T>(bytes);
  }
  template <class T>
  PORTER_SAMPLING void write(const T &value, int x, int y, int z, porter_boundary_mode mode) const {
    if (void *at = locate<sizeof(T)>(x, y, z, mode)) __builtin_memcpy(at, &value, sizeof value);
  }
};

PORTER_SAMPLING Surface surface_of(porter_surface_object handle) { return {sampler_of(handle)}; }

}  // namespace porter_sampling

#define PORTER_SURFACE_FUNCTIONS(Handle, name, parameters, ...)                                          \
  template <class T>                                                                                     \
  PORTER_SAMPLING T name##read(Handle handle, PORTER_SPREAD parameters,                                  \
                               porter_boundary_mode mode = porter_boundary_trap) {                       \
    return porter_sampling::surface_of(handle).read<T>(__VA_ARGS__, mode);                               \
  }                                                                                                      \
  template <class T>                                                                                     \
  PORTER_SAMPLING void name##read(T *found, Handle handle, PORTER_SPREAD parameters,                     \
                                  porter_boundary_mode mode = porter_boundary_trap) {                    \
    *found = porter_sampling::surface_of(handle).read<T>(__VA_ARGS__, mode);                             \
  }                                                                                                      \
  template <class T>                                                                                     \
  PORTER_SAMPLING void name##write(T value, Handle handle, PORTER_SPREAD parameters,                     \
                                   porter_boundary_mode mode = porter_boundary_trap) {                   \
    porter_sampling::surface_of(handle).write(value, __VA_ARGS__, mode);                                 \
  }
#define PORTER_ALL_SURFACE_FUNCTIONS(Handle)                                                  \
  PORTER_SURFACE_FUNCTIONS(Handle, surf1D, (int x), x, 0, 0)                                  \
  PORTER_SURFACE_FUNCTIONS(Handle, surf2D, (int x, int y), x, y, 0)                           \
  PORTER_SURFACE_FUNCTIONS(Handle, surf3D, (int x, int y, int z), x, y, z)                    \
  PORTER_SURFACE_FUNCTIONS(Handle, surf1DLayered, (int x, int layer), x, 0, layer)            \
  PORTER_SURFACE_FUNCTIONS(Handle, surf2DLayered, (int x, int y, int layer), x, y, layer)     \
  PORTER_SURFACE_FUNCTIONS(Handle, surfCubemap, (int x, int y, int face), x, y, face)         \
  PORTER_SURFACE_FUNCTIONS(Handle, surfCubemapLayered, (int x, int y, int face), x, y, face)

PORTER_ALL_SURFACE_FUNCTIONS(porter_surface_object)

#endif
#endif
