/* SPDX-License-Identifier: MIT-0 */
/* CUDA's arrays, as plain device memory with no padding. A mipmap's levels follow each other.
   This is also C. */
#ifndef PORTER_SUPPORT_ARRAYS_H
#define PORTER_SUPPORT_ARRAYS_H
#include "texture_types.h"
#ifdef PORTER_HAS_TEXTURES
#include <limits.h>
#include <stdlib.h>
#include <string.h>

typedef struct porter_array_record {
  char *texels;
  porter_channel_format format;
  porter_extent extent; /* as it was given: 0 along an axis that the array lacks */
  unsigned flags;
  int is_level;
  size_t pitch, rows, slices;
} porter_array_record;

struct porter_mipmap {
  unsigned count;
  porter_array_record levels[32];
};

static inline const porter_array_record *porter_record_of(porter_const_array_handle array) {
  return (const porter_array_record *)(const void *)array;
}

static inline int porter_has_layers(const porter_array_record *it) {
  return (it->flags & (porter_array_layered | porter_array_cubemap)) != 0;
}

static inline size_t porter_array_bytes(const porter_array_record *it) {
  return it->pitch * it->rows * it->slices;
}

static inline porter_status porter_describe_array(porter_array_record *it, const porter_channel_format *format,
                                                  porter_extent extent, unsigned flags) {
  const int is_layered = flags & porter_array_layered, is_cube = flags & porter_array_cubemap;
  memset(it, 0, sizeof *it);
  if (!format || !extent.width) return porter_refuse(PORTER_BAD_VALUE);
  if (!porter_texel_bytes(*format)) return porter_refuse(PORTER_BAD_FORMAT);
  if (is_layered || is_cube ? !extent.depth : extent.depth && !extent.height) return porter_refuse(PORTER_BAD_VALUE);
  if (is_cube && (extent.width != extent.height || (is_layered ? extent.depth % 6 : extent.depth != 6)))
    return porter_refuse(PORTER_BAD_VALUE);
  it->format = *format, it->extent = extent, it->flags = flags;
  it->pitch = extent.width * (size_t)porter_texel_bytes(*format);
  it->rows = extent.height ? extent.height : 1;
  it->slices = extent.depth ? extent.depth : 1;
  /* Kernels count rows, and the bytes of one, in an int. */
  if (extent.width > INT_MAX / 16 || it->rows > INT_MAX / it->slices) return porter_refuse(PORTER_BAD_VALUE);
  return PORTER_DONE;
}

static inline porter_status porter_malloc_3d_array(porter_array_handle *made, const porter_channel_format *format,
                                                   porter_extent extent, unsigned flags PORTER_OR(0)) {
  porter_array_record it, *kept;
  void *texels = NULL;
  porter_status status = made ? porter_describe_array(&it, format, extent, flags) : porter_refuse(PORTER_BAD_VALUE);
  if (status != PORTER_DONE) return status;
  if (!(kept = (porter_array_record *)malloc(sizeof it))) return porter_refuse(PORTER_NO_MEMORY);
  status = porter_allocate_texels(&texels, porter_array_bytes(&it));
  if (status != PORTER_DONE) return free(kept), status;
  *kept = it, kept->texels = (char *)texels;
  *made = (porter_array_handle)(void *)kept;
  return PORTER_DONE;
}

static inline porter_status porter_malloc_array(porter_array_handle *made, const porter_channel_format *format,
                                                size_t width, size_t height PORTER_OR(0),
                                                unsigned flags PORTER_OR(0)) {
  const porter_extent extent = {width, height, 0};
  return porter_malloc_3d_array(made, format, extent, flags);
}

static inline porter_status porter_free_array(porter_array_handle old) {
  porter_status status;
  if (!old) return PORTER_DONE;
  if (porter_record_of(old)->is_level) return porter_refuse(PORTER_BAD_VALUE);
  status = porter_free_texels(porter_record_of(old)->texels);
  free((void *)old);
  return status;
}

static inline porter_status porter_array_info(porter_channel_format *format, porter_extent *extent,
                                              unsigned *flags, porter_const_array_handle array) {
  if (!array) return porter_refuse(PORTER_BAD_HANDLE);
  if (format) *format = porter_record_of(array)->format;
  if (extent) *extent = porter_record_of(array)->extent;
  if (flags) *flags = porter_record_of(array)->flags;
  return PORTER_DONE;
}

static inline porter_status porter_array_format(porter_channel_format *format, porter_const_array_handle array) {
  return format ? porter_array_info(format, NULL, NULL, array) : porter_refuse(PORTER_BAD_VALUE);
}

static inline size_t porter_halved(size_t size) { return size > 1 ? size / 2 : size; }

/* The levels end at one texel, however many are asked for. */
static inline porter_status porter_malloc_mipmap(porter_mipmap_handle *made, const porter_channel_format *format,
                                                 porter_extent extent, unsigned levels,
                                                 unsigned flags PORTER_OR(0)) {
  struct porter_mipmap it, *kept;
  size_t bytes = 0;
  void *texels = NULL;
  unsigned level;
  porter_status status;
  if (!made) return porter_refuse(PORTER_BAD_VALUE);
  memset(&it, 0, sizeof it);
  for (;;) {
    porter_array_record *next = &it.levels[it.count++];
    if ((status = porter_describe_array(next, format, extent, flags)) != PORTER_DONE) return status;
    next->is_level = 1;
    bytes += porter_array_bytes(next);
    if (it.count >= levels) break;
    if (extent.width == 1 && extent.height <= 1 && (extent.depth <= 1 || porter_has_layers(next))) break;
    extent.width = porter_halved(extent.width), extent.height = porter_halved(extent.height);
    if (!porter_has_layers(next)) extent.depth = porter_halved(extent.depth);
  }
  if (!(kept = (struct porter_mipmap *)malloc(sizeof it))) return porter_refuse(PORTER_NO_MEMORY);
  if ((status = porter_allocate_texels(&texels, bytes)) != PORTER_DONE) return free(kept), status;
  for (level = 0, bytes = 0; level < it.count; bytes += porter_array_bytes(&it.levels[level++]))
    it.levels[level].texels = (char *)texels + bytes;
  *kept = it, *made = kept;
  return PORTER_DONE;
}

static inline porter_status porter_mipmap_level(porter_array_handle *found, porter_const_mipmap_handle mipmap,
                                                unsigned level) {
  if (!mipmap) return porter_refuse(PORTER_BAD_HANDLE);
  if (!found || level >= mipmap->count) return porter_refuse(PORTER_BAD_VALUE);
  *found = (porter_array_handle)(size_t)&mipmap->levels[level];
  return PORTER_DONE;
}

static inline porter_status porter_free_mipmap(porter_mipmap_handle old) {
  const porter_status status = old ? porter_free_texels(old->levels[0].texels) : PORTER_DONE;
  free(old);
  return status;
}

#endif
#endif
