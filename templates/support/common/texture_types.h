/* SPDX-License-Identifier: MIT-0 */
/* The descriptions of textures, with CUDA's fields and numbers. This is also C. */
#ifndef PORTER_SUPPORT_TEXTURE_TYPES_H
#define PORTER_SUPPORT_TEXTURE_TYPES_H
#include "texture_target.h"
#ifdef PORTER_HAS_TEXTURES

#ifdef __cplusplus
#define PORTER_OR(usual) = usual
#else
#define PORTER_OR(usual)
#endif

typedef unsigned long long porter_texture_object, porter_surface_object;
typedef struct porter_mipmap *porter_mipmap_handle;
typedef const struct porter_mipmap *porter_const_mipmap_handle;

#define porter_array_default 0
#define porter_array_layered 1
#define porter_array_for_surfaces 2
#define porter_array_cubemap 4
#define porter_array_for_gather 8

#define porter_shape_1d 0x01
#define porter_shape_2d 0x02
#define porter_shape_3d 0x03
#define porter_shape_cubemap 0x0C
#define porter_shape_1d_layered 0xF1
#define porter_shape_2d_layered 0xF2
#define porter_shape_cubemap_layered 0xFC

#define PORTER_ENUM(name, ...) typedef enum name { __VA_ARGS__ } name
PORTER_ENUM(porter_channel_kind, porter_channel_signed, porter_channel_unsigned, porter_channel_float,
            porter_channel_none);
PORTER_ENUM(porter_address_mode, porter_address_wrap, porter_address_clamp, porter_address_mirror,
            porter_address_border);
PORTER_ENUM(porter_filter_mode, porter_filter_point, porter_filter_linear);
PORTER_ENUM(porter_read_mode, porter_read_element, porter_read_normalized);
PORTER_ENUM(porter_boundary_mode, porter_boundary_zero, porter_boundary_clamp, porter_boundary_trap);
PORTER_ENUM(porter_resource_type, porter_resource_array, porter_resource_mipmap, porter_resource_linear,
            porter_resource_pitched);
#define PORTER_VIEWS(stem) porter_view_##stem##1, porter_view_##stem##2, porter_view_##stem##4
PORTER_ENUM(porter_view_format, porter_view_none, PORTER_VIEWS(uchar), PORTER_VIEWS(char),
            PORTER_VIEWS(ushort), PORTER_VIEWS(short), PORTER_VIEWS(uint), PORTER_VIEWS(int),
            PORTER_VIEWS(half), PORTER_VIEWS(float));
#undef PORTER_VIEWS
#undef PORTER_ENUM

typedef struct porter_channel_format {
  int x, y, z, w;
  porter_channel_kind f;
} porter_channel_format;

typedef struct porter_resource_desc {
  porter_resource_type resType;
  union {
    struct { porter_array_handle array; } array;
    struct { porter_mipmap_handle mipmap; } mipmap;
    struct { void *devPtr; porter_channel_format desc; size_t sizeInBytes; } linear;
    struct { void *devPtr; porter_channel_format desc; size_t width, height, pitchInBytes; } pitch2D;
  } res;
  unsigned flags;
} porter_resource_desc;

typedef struct porter_texture_desc {
  porter_address_mode addressMode[3];
  porter_filter_mode filterMode;
  porter_read_mode readMode;
  int sRGB;
  float borderColor[4];
  int normalizedCoords;
  unsigned maxAnisotropy;
  porter_filter_mode mipmapFilterMode;
  float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
  int disableTrilinearOptimization, seamlessCubemap;
} porter_texture_desc;

typedef struct porter_view_desc {
  porter_view_format format;
  size_t width, height, depth;
  unsigned firstMipmapLevel, lastMipmapLevel, firstLayer, lastLayer;
} porter_view_desc;

/* How the bits of a channel become what a fetch returns. */
enum { porter_decode_nothing, porter_decode_half, porter_decode_fraction, porter_decode_srgb };

#define PORTER_TEXEL_LAYOUT(channels, channel_bytes) ((channels) * 8 + (channel_bytes))

/* All that a kernel knows of a texture or a surface. With every field 0, each fetch gives 0. */
typedef struct porter_sampler {
  char *texels;
  unsigned pitch;
  int size[3];
  int plain_layout; /* 0 if texels must be converted */
  int channels, channel_bytes, is_signed, decoding;
  float largest, unit; /* of a channel that is read as a fraction, and its reciprocal */
  int address[3], is_normalized, is_linear, is_seamless;
  unsigned border[4];
  int stored_layers, first_layer, layers; /* a cubemap's faces count as layers */
  int last_level, blends_levels;
  float level_bias, lowest_level, highest_level, anisotropy;
} porter_sampler;

static inline porter_channel_format porter_format_of(int x, int y, int z, int w, porter_channel_kind f) {
  const porter_channel_format format = {x, y, z, w, f};
  return format;
}

/* Of 1, 2 or 4 channels that are alike. */
static inline porter_channel_format porter_even_format(int channels, int bits, porter_channel_kind f) {
  const int wide = channels == 4 ? bits : 0;
  return porter_format_of(bits, channels > 1 ? bits : 0, wide, wide, f);
}
static inline porter_channel_format porter_half_format(void) { return porter_even_format(1, 16, porter_channel_float); }
static inline porter_channel_format porter_half1_format(void) { return porter_half_format(); }
static inline porter_channel_format porter_half2_format(void) { return porter_even_format(2, 16, porter_channel_float); }
static inline porter_channel_format porter_half4_format(void) { return porter_even_format(4, 16, porter_channel_float); }

/* 0 if no texture can have the format. */
static inline int porter_texel_bytes(porter_channel_format it) {
  const int is_integer = it.f == porter_channel_signed || it.f == porter_channel_unsigned;
  if (!is_integer && it.f != porter_channel_float) return 0;
  if (it.x != 32 && it.x != 16 && !(it.x == 8 && is_integer)) return 0;
  if ((it.y && it.y != it.x) || (it.z && it.z != it.y) || it.w != it.z) return 0;
  return (it.x + it.y + it.z + it.w) / 8;
}

#ifdef __cplusplus
extern "C++" {
#include <type_traits>

template <class T, class = void>
struct porter_channel_of { typedef typename std::remove_cv<T>::type type; };
template <class T>
struct porter_channel_of<T, decltype(void(sizeof(T::x)))> { typedef decltype(T::x) type; };

template <class T>
inline porter_channel_format porter_format_of() {
  typedef typename porter_channel_of<T>::type Channel;
  const size_t channels = sizeof(T) / (1 * sizeof(Channel));
  if (!std::is_arithmetic<Channel>::value || sizeof(Channel) > 4 || channels == 3 || channels > 4)
    return porter_format_of(0, 0, 0, 0, porter_channel_none);
  return porter_even_format(int(channels), 8 * sizeof(Channel),
                            std::is_floating_point<Channel>::value ? porter_channel_float
                            : std::is_signed<Channel>::value       ? porter_channel_signed
                                                                   : porter_channel_unsigned);
}

}  // extern "C++"
#endif

#endif
#endif
