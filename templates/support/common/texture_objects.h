/* SPDX-License-Identifier: MIT-0 */
/* Makes texture and surface objects. A handle is the address of a record that starts with the
   sampler. This is also C. */
#ifndef PORTER_SUPPORT_TEXTURE_OBJECTS_H
#define PORTER_SUPPORT_TEXTURE_OBJECTS_H
#include "array_copies.h"
#ifdef PORTER_HAS_TEXTURES

typedef struct porter_object_record {
  porter_sampler sampler;
  porter_resource_desc resource;
  porter_texture_desc how;
  porter_view_desc view;
} porter_object_record;

static inline porter_channel_format porter_format_of_view(porter_view_format view) {
  const int type = ((int)view - 1) / 3, channels = 1 << ((int)view - 1) % 3;
  if (view >= porter_view_half1) return porter_even_format(channels, view < porter_view_float1 ? 16 : 32, porter_channel_float);
  return porter_even_format(channels, 8 << type / 2, type % 2 ? porter_channel_signed : porter_channel_unsigned);
}

/* These two say where the texels are, and return whether the resource is valid. */
static inline int porter_place_in_levels(porter_sampler *it, porter_channel_format *format,
                                         const porter_array_record *levels, unsigned count,
                                         const porter_view_desc *view) {
  const porter_array_record *top = levels;
  const size_t faces = top->flags & porter_array_cubemap ? 6 : 1;
  *format = top->format;
  it->layers = it->stored_layers = porter_has_layers(top) ? (int)top->slices : 1;
  if (view) {
    if (view->firstMipmapLevel > view->lastMipmapLevel || view->lastMipmapLevel >= count) return 0;
    if (view->firstLayer > view->lastLayer || view->lastLayer >= (size_t)it->layers / faces) return 0;
    if (view->format > porter_view_float4) return 0;
    if (view->format != porter_view_none) *format = porter_format_of_view(view->format);
    if (porter_texel_bytes(*format) != porter_texel_bytes(top->format)) return 0;
    top += view->firstMipmapLevel, count = view->lastMipmapLevel - view->firstMipmapLevel + 1;
    it->first_layer = (int)(view->firstLayer * faces);
    it->layers = (int)((view->lastLayer - view->firstLayer + 1) * faces);
  }
  it->texels = top->texels, it->pitch = (unsigned)top->pitch, it->last_level = (int)count - 1;
  it->size[0] = (int)top->extent.width, it->size[1] = (int)top->rows;
  it->size[2] = porter_has_layers(top) ? 1 : (int)top->slices;
  return 1;
}

static inline int porter_place(porter_sampler *it, porter_channel_format *format,
                               const porter_resource_desc *resource, const porter_view_desc *view) {
  size_t width, height = 1, pitch = 0, texel;
  if (resource->resType == porter_resource_array) {
    const porter_array_record *array = porter_record_of(resource->res.array.array);
    return array && porter_place_in_levels(it, format, array, 1, view);
  }
  if (resource->resType == porter_resource_mipmap) {
    const struct porter_mipmap *mipmap = resource->res.mipmap.mipmap;
    return mipmap && porter_place_in_levels(it, format, mipmap->levels, mipmap->count, view);
  }
  *format = resource->res.linear.desc;
  if (!(texel = (size_t)porter_texel_bytes(*format))) return 1; /* which has an error of its own */
  width = resource->res.linear.sizeInBytes / texel;
  if (resource->resType == porter_resource_pitched) {
    width = resource->res.pitch2D.width, height = resource->res.pitch2D.height;
    pitch = resource->res.pitch2D.pitchInBytes;
    if (!width || !height || height > INT_MAX || pitch > INT_MAX || width > pitch / texel) return 0;
  }
  it->texels = (char *)resource->res.linear.devPtr, it->pitch = (unsigned)pitch;
  it->size[0] = width < INT_MAX ? (int)width : INT_MAX, it->size[1] = (int)height;
  it->size[2] = it->layers = it->stored_layers = 1;
  return it->texels || !width;
}

static inline int porter_decoding_of(porter_channel_format format, const porter_texture_desc *how) {
  if (format.x == 32) return porter_decode_nothing;
  if (format.f == porter_channel_float) return porter_decode_half;
  if (how->readMode != porter_read_normalized) return porter_decode_nothing;
  return how->sRGB && format.x == 8 && format.f == porter_channel_unsigned ? porter_decode_srgb : porter_decode_fraction;
}

/* The border's colour has only the precision of the texture's format. */
static inline void porter_store_border(porter_sampler *it, const float *colour) {
  int c;
  memcpy(it->border, colour, sizeof it->border);
  for (c = 0; c < 4; c++) {
    const float size = colour[c] < 0 && it->is_signed ? -colour[c] : colour[c];
    const double steps = (size > 1 ? 1 : size > 0 ? size : 0) * (double)it->largest;
    if (it->decoding == porter_decode_half) it->border[c] &= ~0x1fffu;
    if (it->decoding == porter_decode_fraction) {
      const float stored = (float)((int)steps + (steps - (int)steps > 0.5)) / (colour[c] < 0 && it->is_signed ? -it->largest : it->largest);
      memcpy(&it->border[c], &stored, sizeof stored);
    }
  }
}

/* A filter that the format cannot have is left off. */
static inline porter_status porter_make_sampler(porter_sampler *it, const porter_resource_desc *resource,
                                                const porter_texture_desc *how, const porter_view_desc *view) {
  porter_channel_format format;
  int axis, gives_floats;
  memset(it, 0, sizeof *it);
  if ((unsigned)resource->resType > porter_resource_pitched || !porter_place(it, &format, resource, view))
    return porter_refuse(PORTER_BAD_VALUE);
  if (!porter_texel_bytes(format)) return porter_refuse(PORTER_BAD_FORMAT);
  it->channel_bytes = format.x / 8, it->channels = porter_texel_bytes(format) / it->channel_bytes;
  it->is_signed = format.f == porter_channel_signed, it->decoding = porter_decoding_of(format, how);
  it->largest = (float)(~0u >> (32 - format.x) >> it->is_signed), it->unit = 1 / it->largest;
  if (it->decoding == porter_decode_nothing && it->size[0])
    it->plain_layout = PORTER_TEXEL_LAYOUT(it->channels, it->channel_bytes);

  it->is_normalized = how->normalizedCoords || resource->resType == porter_resource_mipmap;
  it->is_seamless = how->seamlessCubemap != 0;
  for (axis = 0; axis < 3; axis++) {
    const int repeats = how->addressMode[axis] == porter_address_wrap || how->addressMode[axis] == porter_address_mirror;
    it->address[axis] = it->is_seamless || (repeats && !it->is_normalized) ? porter_address_clamp : how->addressMode[axis];
  }
  porter_store_border(it, how->borderColor);

  gives_floats = format.f == porter_channel_float || it->decoding != porter_decode_nothing;
  it->is_linear = gives_floats && how->filterMode == porter_filter_linear && resource->resType != porter_resource_linear;
  it->blends_levels = gives_floats && how->mipmapFilterMode == porter_filter_linear;
  it->level_bias = how->mipmapLevelBias;
  it->lowest_level = how->minMipmapLevelClamp, it->highest_level = how->maxMipmapLevelClamp;
  it->anisotropy = !it->is_linear ? 1.0f : how->maxAnisotropy < 16 ? (float)how->maxAnisotropy : 16.0f;
  return PORTER_DONE;
}

static inline porter_status porter_create_texture(porter_texture_object *made, const porter_resource_desc *resource,
                                                  const porter_texture_desc *how, const porter_view_desc *view) {
  porter_object_record it;
  void *stored = NULL;
  porter_status status;
  if (!made || !resource || !how) return porter_refuse(PORTER_BAD_VALUE);
  memset(&it, 0, sizeof it);
  if ((status = porter_make_sampler(&it.sampler, resource, how, view)) != PORTER_DONE) return status;
  if (how->filterMode == porter_filter_linear && !it.sampler.is_linear && resource->resType != porter_resource_linear)
    return porter_refuse(PORTER_BAD_FILTER);
  it.resource = *resource, it.how = *how;
  if (view) it.view = *view;
  if ((status = porter_store_record(&stored, &it, sizeof it)) == PORTER_DONE) *made = (size_t)stored;
  return status;
}

static inline porter_status porter_create_surface(porter_surface_object *made, const porter_resource_desc *resource) {
  porter_texture_desc plain;
  memset(&plain, 0, sizeof plain);
  if (resource && resource->resType != porter_resource_array) return porter_refuse(PORTER_BAD_VALUE);
  return porter_create_texture(made, resource, &plain, NULL);
}

static inline porter_status porter_destroy_texture(porter_texture_object old) {
  return old ? porter_free_record((void *)(size_t)old) : PORTER_DONE;
}
static inline porter_status porter_destroy_surface(porter_surface_object old) { return porter_destroy_texture(old); }

#define PORTER_QUERY(name, Type, field)                                                               \
  static inline porter_status name(Type *found, porter_texture_object of) {                           \
    if (!found || !of) return porter_refuse(PORTER_BAD_VALUE);                                        \
    return porter_load_record(found, &((const porter_object_record *)(size_t)of)->field, sizeof *found); \
  }
PORTER_QUERY(porter_resource_of_texture, porter_resource_desc, resource)
PORTER_QUERY(porter_resource_of_surface, porter_resource_desc, resource)
PORTER_QUERY(porter_settings_of_texture, porter_texture_desc, how)
PORTER_QUERY(porter_view_of_texture, porter_view_desc, view)
#undef PORTER_QUERY

#endif
#endif
