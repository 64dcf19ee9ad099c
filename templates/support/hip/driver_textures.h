/* SPDX-License-Identifier: MIT-0 */
/* The driver API's texture and surface objects, on the runtime's. The enumerations of both have the
   same numbers. This is also C. */
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_DRIVER_TEXTURES_H)
#define PORTER_SUPPORT_DRIVER_TEXTURES_H
#include "driver_arrays.h"
#include "texture_objects.h"

#define porter_flag_no_trilinear_shortcut 0x20
#define porter_flag_seamless_cubemap 0x40

/* The pitched member of the union is the longest, and each of the others lies over its start. */
static inline porter_resource_desc porter_from_driver_resource(const HIP_RESOURCE_DESC* given) {
  porter_resource_desc it;
  memset(&it, 0, sizeof it);
  it.resType = (porter_resource_type)given->resType;
  it.res.pitch2D.devPtr = given->res.pitch2D.devPtr;
  if (it.resType == porter_resource_array || it.resType == porter_resource_mipmap) return it;
  it.res.pitch2D.desc = porter_from_driver_format(given->res.pitch2D.format, given->res.pitch2D.numChannels);
  it.res.pitch2D.width = given->res.pitch2D.width, it.res.pitch2D.height = given->res.pitch2D.height;
  it.res.pitch2D.pitchInBytes = given->res.pitch2D.pitchInBytes;
  return it;
}

static inline hipError_t porter_object_resource(HIP_RESOURCE_DESC* found, porter_texture_object of) {
  porter_resource_desc it;
  const hipError_t status = found ? porter_resource_of_texture(&it, of) : hipErrorInvalidValue;
  if (status != hipSuccess) return status;
  memset(found, 0, sizeof *found);
  found->resType = (HIPresourcetype)it.resType;
  found->res.pitch2D.devPtr = it.res.pitch2D.devPtr;
  if (it.resType == porter_resource_array || it.resType == porter_resource_mipmap) return status;
  found->res.pitch2D.format = porter_to_driver_format(it.res.pitch2D.desc, &found->res.pitch2D.numChannels);
  found->res.pitch2D.width = it.res.pitch2D.width, found->res.pitch2D.height = it.res.pitch2D.height;
  found->res.pitch2D.pitchInBytes = it.res.pitch2D.pitchInBytes;
  return status;
}

/* The fields that both APIs' structures have under one name. */
#define PORTER_COPY_SETTINGS(to, from, Address, Filter)                                                  \
  memset(&to, 0, sizeof to);                                                                             \
  for (int axis = 0; axis < 3; axis++) to.addressMode[axis] = (Address)from.addressMode[axis];           \
  to.filterMode = (Filter)from.filterMode, to.mipmapFilterMode = (Filter)from.mipmapFilterMode;          \
  to.maxAnisotropy = from.maxAnisotropy, to.mipmapLevelBias = from.mipmapLevelBias;                      \
  to.minMipmapLevelClamp = from.minMipmapLevelClamp, to.maxMipmapLevelClamp = from.maxMipmapLevelClamp;  \
  memcpy(to.borderColor, from.borderColor, sizeof to.borderColor)
#define PORTER_COPY_VIEW(to, from, Format)                                                               \
  memset(&to, 0, sizeof to);                                                                             \
  to.format = (Format)from.format, to.width = from.width, to.height = from.height, to.depth = from.depth; \
  to.firstMipmapLevel = from.firstMipmapLevel, to.lastMipmapLevel = from.lastMipmapLevel;                \
  to.firstLayer = from.firstLayer, to.lastLayer = from.lastLayer

static inline hipError_t porter_tex_object_create(porter_texture_object* made, const HIP_RESOURCE_DESC* resource,
                                                  const HIP_TEXTURE_DESC* settings, const HIP_RESOURCE_VIEW_DESC* part) {
  porter_texture_desc how;
  porter_view_desc view;
  if (!resource || !settings) return hipErrorInvalidValue;
  const porter_resource_desc texels = porter_from_driver_resource(resource);
  PORTER_COPY_SETTINGS(how, (*settings), porter_address_mode, porter_filter_mode);
  how.readMode = settings->flags & HIP_TRSF_READ_AS_INTEGER ? porter_read_element : porter_read_normalized;
  how.normalizedCoords = !!(settings->flags & HIP_TRSF_NORMALIZED_COORDINATES);
  how.sRGB = !!(settings->flags & HIP_TRSF_SRGB);
  how.disableTrilinearOptimization = !!(settings->flags & porter_flag_no_trilinear_shortcut);
  how.seamlessCubemap = !!(settings->flags & porter_flag_seamless_cubemap);
  if (part) {
    PORTER_COPY_VIEW(view, (*part), porter_view_format);
  }
  return porter_create_texture(made, &texels, &how, part ? &view : NULL);
}

static inline hipError_t porter_tex_object_settings(HIP_TEXTURE_DESC* found, porter_texture_object of) {
  porter_texture_desc how;
  const hipError_t status = found ? porter_settings_of_texture(&how, of) : hipErrorInvalidValue;
  if (status != hipSuccess) return status;
  PORTER_COPY_SETTINGS((*found), how, HIPaddress_mode, HIPfilter_mode);
  found->flags = (how.readMode == porter_read_element ? HIP_TRSF_READ_AS_INTEGER : 0) |
                 (how.normalizedCoords ? HIP_TRSF_NORMALIZED_COORDINATES : 0) | (how.sRGB ? HIP_TRSF_SRGB : 0) |
                 (how.disableTrilinearOptimization ? porter_flag_no_trilinear_shortcut : 0) |
                 (how.seamlessCubemap ? porter_flag_seamless_cubemap : 0);
  return status;
}

static inline hipError_t porter_tex_object_view(HIP_RESOURCE_VIEW_DESC* found, porter_texture_object of) {
  porter_view_desc view;
  const hipError_t status = found ? porter_view_of_texture(&view, of) : hipErrorInvalidValue;
  if (status != hipSuccess) return status;
  PORTER_COPY_VIEW((*found), view, HIPresourceViewFormat);
  return status;
}
#undef PORTER_COPY_VIEW
#undef PORTER_COPY_SETTINGS

static inline hipError_t porter_surf_object_create(porter_surface_object* made, const HIP_RESOURCE_DESC* resource) {
  if (!resource) return hipErrorInvalidValue;
  const porter_resource_desc texels = porter_from_driver_resource(resource);
  return porter_create_surface(made, &texels);
}

#endif
