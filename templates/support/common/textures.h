/* SPDX-License-Identifier: MIT-0 */
// CUDA's texture functions, under their own names. HIP's take a pointer, so both can be in sight.
#ifndef PORTER_SUPPORT_TEXTURES_H
#define PORTER_SUPPORT_TEXTURES_H
#include "texture_shapes.h"
#include "vectors.h"
#ifdef PORTER_SAMPLING

#define PORTER_SPREAD(...) __VA_ARGS__

// Each function with its parameters after the texture, and the texel that it gives as a T.
#define PORTER_EACH_FETCH(X)                                                                                           \
  X(tex1Dfetch, (int x), fetch<T>(sampler, x))                                                                         \
  X(tex1D, (float x), at_top<T>(sampler, Line{{{x}}, 0}))                                                              \
  X(tex2D, (float x, float y), at_top<T>(sampler, Plane{{{x, y}}, 0}))                                                 \
  X(tex3D, (float x, float y, float z), at_top<T>(sampler, Volume{{{x, y, z}}, 0}))                                    \
  X(tex1DLayered, (float x, int layer), at_top<T>(sampler, Lines{{{x}}, layer}))                                       \
  X(tex2DLayered, (float x, float y, int layer), at_top<T>(sampler, Planes{{{x, y}}, layer}))                          \
  X(texCubemap, (float x, float y, float z), at_top<T>(sampler, Cube{{{x, y, z}}, 0}))                                 \
  X(texCubemapLayered, (float x, float y, float z, int layer), at_top<T>(sampler, Cube{{{x, y, z}}, layer}))           \
  X(tex1DLod, (float x, float level), at_level<T>(sampler, Line{{{x}}, 0}, level))                                     \
  X(tex2DLod, (float x, float y, float level), at_level<T>(sampler, Plane{{{x, y}}, 0}, level))                        \
  X(tex3DLod, (float x, float y, float z, float level), at_level<T>(sampler, Volume{{{x, y, z}}, 0}, level))           \
  X(tex1DLayeredLod, (float x, int layer, float level), at_level<T>(sampler, Lines{{{x}}, layer}, level))              \
  X(tex2DLayeredLod, (float x, float y, int layer, float level),                                                       \
    at_level<T>(sampler, Planes{{{x, y}}, layer}, level))                                                              \
  X(texCubemapLod, (float x, float y, float z, float level), at_level<T>(sampler, Cube{{{x, y, z}}, 0}, level))        \
  X(texCubemapLayeredLod, (float x, float y, float z, int layer, float level),                                         \
    at_level<T>(sampler, Cube{{{x, y, z}}, layer}, level))                                                             \
  X(tex1DGrad, (float x, float a, float b), by_steps<T>(sampler, Line{{{x}}, 0}, {{a}}, {{b}}))                        \
  X(tex2DGrad, (float x, float y, float2 a, float2 b),                                                                 \
    by_steps<T>(sampler, Plane{{{x, y}}, 0}, {{a.x, a.y}}, {{b.x, b.y}}))                                              \
  X(tex3DGrad, (float x, float y, float z, float4 a, float4 b),                                                        \
    by_steps<T>(sampler, Volume{{{x, y, z}}, 0}, {{a.x, a.y, a.z}}, {{b.x, b.y, b.z}}))                                \
  X(tex1DLayeredGrad, (float x, int layer, float a, float b), by_steps<T>(sampler, Lines{{{x}}, layer}, {{a}}, {{b}})) \
  X(tex2DLayeredGrad, (float x, float y, int layer, float2 a, float2 b),                                               \
    by_steps<T>(sampler, Planes{{{x, y}}, layer}, {{a.x, a.y}}, {{b.x, b.y}}))                                         \
  X(texCubemapGrad, (float x, float y, float z, float4 a, float4 b),                                                   \
    by_steps<T>(sampler, Cube{{{x, y, z}}, 0}, {{a.x, a.y, a.z}}, {{b.x, b.y, b.z}}))                                  \
  X(texCubemapLayeredGrad, (float x, float y, float z, int layer, float4 a, float4 b),                                 \
    by_steps<T>(sampler, Cube{{{x, y, z}}, layer}, {{a.x, a.y, a.z}}, {{b.x, b.y, b.z}}))

// A function returns the texel, or stores it through its first argument.
#define PORTER_FETCH(name, parameters, ...)                                                          \
  template <class T>                                                                                 \
  PORTER_SAMPLING T name(porter_texture_object handle, PORTER_SPREAD parameters) {                   \
    using namespace porter_sampling;                                                                 \
    const porter_sampler &sampler = sampler_of(handle);                                              \
    return (__VA_ARGS__).value();                                                                    \
  }                                                                                                  \
  template <class T>                                                                                 \
  PORTER_SAMPLING void name(T *found, porter_texture_object handle, PORTER_SPREAD parameters) {      \
    using namespace porter_sampling;                                                                 \
    const porter_sampler &sampler = sampler_of(handle);                                              \
    *found = (__VA_ARGS__).value();                                                                  \
  }
// No array is sparse.
#define PORTER_RESIDENT_FETCH(name, parameters, ...) \
  PORTER_FETCH(name, (PORTER_SPREAD parameters, bool *is_resident), *is_resident = true, __VA_ARGS__)

PORTER_EACH_FETCH(PORTER_FETCH)
PORTER_EACH_FETCH(PORTER_RESIDENT_FETCH)
PORTER_FETCH(tex2Dgather, (float x, float y, int channel = 0), gather<T>(sampler, x, y, channel))
PORTER_FETCH(tex2Dgather, (float x, float y, bool *is_resident, int channel = 0), *is_resident = true,
             gather<T>(sampler, x, y, channel))
#undef PORTER_RESIDENT_FETCH
#undef PORTER_FETCH

#endif
#endif
