# Textures, surfaces and arrays, which every target has in software.
version: 1
library: CUDA runtime

groups:
  # One header brings all of the host's part, so that a file gains one line.
  - include: porter_support/texture_objects.h
    rename:
      cudaAddressModeBorder: porter_address_border
      cudaAddressModeClamp: porter_address_clamp
      cudaAddressModeMirror: porter_address_mirror
      cudaAddressModeWrap: porter_address_wrap
      cudaArrayCubemap: porter_array_cubemap
      cudaArrayDefault: porter_array_default
      cudaArrayLayered: porter_array_layered
      cudaArraySurfaceLoadStore: porter_array_for_surfaces
      cudaArrayTextureGather: porter_array_for_gather
      cudaBoundaryModeClamp: porter_boundary_clamp
      cudaBoundaryModeTrap: porter_boundary_trap
      cudaBoundaryModeZero: porter_boundary_zero
      cudaChannelFormatDesc: porter_channel_format
      cudaChannelFormatKind: porter_channel_kind
      cudaChannelFormatKindFloat: porter_channel_float
      cudaChannelFormatKindNone: porter_channel_none
      cudaChannelFormatKindSigned: porter_channel_signed
      cudaChannelFormatKindUnsigned: porter_channel_unsigned
      cudaCreateChannelDesc: porter_format_of
      cudaCreateChannelDescHalf: porter_half_format
      cudaCreateChannelDescHalf1: porter_half1_format
      cudaCreateChannelDescHalf2: porter_half2_format
      cudaCreateChannelDescHalf4: porter_half4_format
      cudaFilterModeLinear: porter_filter_linear
      cudaFilterModePoint: porter_filter_point
      cudaMipmappedArray: porter_mipmap
      cudaMipmappedArray_const_t: porter_const_mipmap_handle
      cudaMipmappedArray_t: porter_mipmap_handle
      cudaReadModeElementType: porter_read_element
      cudaReadModeNormalizedFloat: porter_read_normalized
      cudaResViewFormatFloat1: porter_view_float1
      cudaResViewFormatFloat2: porter_view_float2
      cudaResViewFormatFloat4: porter_view_float4
      cudaResViewFormatHalf1: porter_view_half1
      cudaResViewFormatHalf2: porter_view_half2
      cudaResViewFormatHalf4: porter_view_half4
      cudaResViewFormatNone: porter_view_none
      cudaResViewFormatSignedChar1: porter_view_char1
      cudaResViewFormatSignedChar2: porter_view_char2
      cudaResViewFormatSignedChar4: porter_view_char4
      cudaResViewFormatSignedInt1: porter_view_int1
      cudaResViewFormatSignedInt2: porter_view_int2
      cudaResViewFormatSignedInt4: porter_view_int4
      cudaResViewFormatSignedShort1: porter_view_short1
      cudaResViewFormatSignedShort2: porter_view_short2
      cudaResViewFormatSignedShort4: porter_view_short4
      cudaResViewFormatUnsignedChar1: porter_view_uchar1
      cudaResViewFormatUnsignedChar2: porter_view_uchar2
      cudaResViewFormatUnsignedChar4: porter_view_uchar4
      cudaResViewFormatUnsignedInt1: porter_view_uint1
      cudaResViewFormatUnsignedInt2: porter_view_uint2
      cudaResViewFormatUnsignedInt4: porter_view_uint4
      cudaResViewFormatUnsignedShort1: porter_view_ushort1
      cudaResViewFormatUnsignedShort2: porter_view_ushort2
      cudaResViewFormatUnsignedShort4: porter_view_ushort4
      cudaResourceDesc: porter_resource_desc
      cudaResourceType: porter_resource_type
      cudaResourceTypeArray: porter_resource_array
      cudaResourceTypeLinear: porter_resource_linear
      cudaResourceTypeMipmappedArray: porter_resource_mipmap
      cudaResourceTypePitch2D: porter_resource_pitched
      cudaResourceViewDesc: porter_view_desc
      cudaResourceViewFormat: porter_view_format
      cudaSurfaceBoundaryMode: porter_boundary_mode
      cudaSurfaceObject_t: porter_surface_object
      cudaSurfaceType1D: porter_shape_1d
      cudaSurfaceType1DLayered: porter_shape_1d_layered
      cudaSurfaceType2D: porter_shape_2d
      cudaSurfaceType2DLayered: porter_shape_2d_layered
      cudaSurfaceType3D: porter_shape_3d
      cudaSurfaceTypeCubemap: porter_shape_cubemap
      cudaSurfaceTypeCubemapLayered: porter_shape_cubemap_layered
      cudaTextureAddressMode: porter_address_mode
      cudaTextureDesc: porter_texture_desc
      cudaTextureDesc_v2: porter_texture_desc
      cudaTextureFilterMode: porter_filter_mode
      cudaTextureObject_t: porter_texture_object
      cudaTextureReadMode: porter_read_mode
      cudaTextureType1D: porter_shape_1d
      cudaTextureType1DLayered: porter_shape_1d_layered
      cudaTextureType2D: porter_shape_2d
      cudaTextureType2DLayered: porter_shape_2d_layered
      cudaTextureType3D: porter_shape_3d
      cudaTextureTypeCubemap: porter_shape_cubemap
      cudaTextureTypeCubemapLayered: porter_shape_cubemap_layered

      cudaArrayGetInfo: porter_array_info
      cudaFreeArray: porter_free_array
      cudaFreeMipmappedArray: porter_free_mipmap
      cudaGetChannelDesc: porter_array_format
      cudaGetMipmappedArrayLevel: porter_mipmap_level
      cudaMalloc3DArray: porter_malloc_3d_array
      cudaMallocArray: porter_malloc_array
      cudaMallocMipmappedArray: porter_malloc_mipmap

      cudaMemcpy2DArrayToArray: porter_memcpy_2d_between_arrays
      cudaMemcpy2DFromArray: porter_memcpy_2d_from_array
      cudaMemcpy2DFromArrayAsync: porter_memcpy_2d_from_array_async
      cudaMemcpy2DToArray: porter_memcpy_2d_to_array
      cudaMemcpy2DToArrayAsync: porter_memcpy_2d_to_array_async
      cudaMemcpyArrayToArray: porter_memcpy_between_arrays
      cudaMemcpyFromArray: porter_memcpy_from_array
      cudaMemcpyFromArrayAsync: porter_memcpy_from_array_async
      cudaMemcpyToArray: porter_memcpy_to_array
      cudaMemcpyToArrayAsync: porter_memcpy_to_array_async

      cudaCreateSurfaceObject: porter_create_surface
      cudaCreateTextureObject: porter_create_texture
      cudaCreateTextureObject_v2: porter_create_texture
      cudaDestroySurfaceObject: porter_destroy_surface
      cudaDestroyTextureObject: porter_destroy_texture
      cudaGetSurfaceObjectResourceDesc: porter_resource_of_surface
      cudaGetTextureObjectResourceDesc: porter_resource_of_texture
      cudaGetTextureObjectResourceViewDesc: porter_view_of_texture
      cudaGetTextureObjectTextureDesc: porter_settings_of_texture
      cudaGetTextureObjectTextureDesc_v2: porter_settings_of_texture

  - include: porter_support/array_copies.h
    rename: {cudaMemcpy3D: porter_memcpy_3d, cudaMemcpy3DAsync: porter_memcpy_3d_async}

  - include: porter_support/texture_references.h
    rename:
      cudaBindSurfaceToArray: porter_bind_surface_to_array
      cudaBindTexture: porter_bind_texture
      cudaBindTexture2D: porter_bind_texture_2d
      cudaBindTextureToArray: porter_bind_texture_to_array
      cudaBindTextureToMipmappedArray: porter_bind_texture_to_mipmap
      cudaGetSurfaceReference: porter_find_surface
      cudaGetTextureAlignmentOffset: porter_binding_offset
      cudaGetTextureReference: porter_find_texture
      cudaUnbindTexture: porter_unbind_texture
      surfaceReference: porter_surface_reference
      textureReference: porter_texture_reference

  - include: porter_support/textures.h
    nvcc_only: true
    same: [
      tex1Dfetch, tex2Dgather, tex1D, tex2D, tex3D, tex1DLayered, tex2DLayered, texCubemap,
      texCubemapLayered, tex1DLod, tex2DLod, tex3DLod, tex1DLayeredLod, tex2DLayeredLod,
      texCubemapLod, texCubemapLayeredLod]
  - include: porter_support/textures.h
    nvcc_only: true
    fidelity: approximate
    why: >-
      NVIDIA's hardware estimates the level of detail and the anisotropic samples in a way that it
      does not document. The port uses OpenGL's formulas.
    advice: If the exact level matters, work it out in the kernel and call the Lod function.
    same: [
      tex1DGrad, tex2DGrad, tex3DGrad, tex1DLayeredGrad, tex2DLayeredGrad, texCubemapGrad,
      texCubemapLayeredGrad]
  - include: porter_support/surface_access.h
    nvcc_only: true
    same: [
      surf1Dread, surf1Dwrite, surf2Dread, surf2Dwrite, surf3Dread, surf3Dwrite, surf1DLayeredread,
      surf1DLayeredwrite, surf2DLayeredread, surf2DLayeredwrite, surfCubemapread, surfCubemapwrite,
      surfCubemapLayeredread, surfCubemapLayeredwrite]

calls:
  - &by_name
    match: cudaGetTextureReference($found, $name)
    where: {name: [char *, const char *]}
    finding: texture-reference
    why: The port cannot find a reference by its name.
    advice: Pass the address of the variable.
  - {<<: *by_name, match: 'cudaGetSurfaceReference($found, $name)'}

members:
  - &limit
    of: [cudaDeviceProp]
    include: porter_support/texture_limits.h
    names: [maxTexture1D]
    to: porter_texture_limits.line
  - {<<: *limit, names: [maxTexture1DLinear], to: porter_texture_limits.linear}
  - {<<: *limit, names: [maxTexture1DMipmap], to: porter_texture_limits.line_mipmap}
  - {<<: *limit, names: [maxTextureCubemap, maxSurfaceCubemap], to: porter_texture_limits.cube}
  - {<<: *limit, names: [maxSurface1D], to: 'porter_texture_limits.lines[0]'}
  - {<<: *limit, names: [maxTexture2D, maxSurface2D], to: porter_texture_limits.plane}
  - {<<: *limit, names: [maxTexture2DMipmap], to: porter_texture_limits.plane_mipmap}
  - {<<: *limit, names: [maxTexture2DGather], to: porter_texture_limits.gather}
  - {<<: *limit, names: [maxTexture2DLinear], to: porter_texture_limits.pitched}
  - {<<: *limit, names: [maxTexture1DLayered, maxSurface1DLayered], to: porter_texture_limits.lines}
  - {<<: *limit, names: [maxTexture2DLayered, maxSurface2DLayered], to: porter_texture_limits.planes}
  - {<<: *limit, names: [maxTextureCubemapLayered, maxSurfaceCubemapLayered], to: porter_texture_limits.cubes}
  - {<<: *limit, names: [maxTexture3D, maxSurface3D], to: porter_texture_limits.volume}
  - {<<: *limit, names: [maxTexture3DAlt], to: porter_texture_limits.other_volume}
  - {<<: *limit, names: [textureAlignment, surfaceAlignment], to: porter_texture_limits.alignment}
  - {<<: *limit, names: [texturePitchAlignment], to: porter_texture_limits.pitch_alignment}

unsupported:
  - patterns: ['cudaResViewFormat\w+BlockCompressed\w+', 'cudaChannelFormatKind(?:NV12|\w+(?:Normalized|Compressed)\w+)']
    names: [cudaCreateChannelDescNV12]
    why: The port's textures have no compressed, video or always-normalised formats.
    advice: Decode the data into an integer format, and read it with cudaReadModeNormalizedFloat.
  - names: [
      cudaArrayDeferredMapping, cudaArrayGetMemoryRequirements, cudaArrayGetPlane,
      cudaArrayGetSparseProperties, cudaArrayMemoryRequirements, cudaArraySparse,
      cudaArraySparseProperties, cudaArraySparsePropertiesSingleMipTail,
      cudaMipmappedArrayGetMemoryRequirements, cudaMipmappedArrayGetSparseProperties]
    why: The port has no sparse, deferred or multi-planar arrays.
    advice: Allocate a whole array for each plane.
  - names: [cudaFormatModeAuto, cudaFormatModeForced, cudaSurfaceFormatMode]
    why: No surface function takes this mode.
    advice: Remove it.
  - names: [
      cudaExternalMemoryGetMappedMipmappedArray, cudaExternalMemoryMipmappedArrayDesc,
      cudaGraphicsResourceGetMappedMipmappedArray, cudaGraphicsSubResourceGetMappedArray]
    finding: graphics-array

language:
  reference_types: [texture porter_texture, surface porter_surface]
  reference_headers: [porter_support/texture_references.h]
  reference_form: ['PORTER_REFERENCE($name)']
  bound_reference_form: ['PORTER_BOUND($name)', porter_support/texture_references.h]
  reference_readers: ['tex(?:[123]D|Cubemap)\w*', 'surf(?:[123]D|Cubemap)\w*']
  reference_binders: [cudaBindSurfaceToArray, cudaBindTexture, cudaBindTexture2D,
                      cudaBindTextureToArray, cudaBindTextureToMipmappedArray]

findings:
  graphics-array:
    title: A graphics API hands out an array
    severity: blocker
    why: >-
      The port's arrays are plain memory. An image of OpenGL, Vulkan or Direct3D has a layout that
      only a texture unit reads.
    advice: Share a buffer, such as a pixel buffer object, and let the graphics API copy the image.
  texture-reference:
    title: A texture or surface reference is not ported
    severity: blocker
    why: >-
      A reference gets a second variable on the device. That needs a plain definition at namespace
      scope, and kernels in which porter can see its name.
    advice: Create a texture or surface object, and pass it to the kernel.
