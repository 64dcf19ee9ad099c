# The driver API's arrays, textures and surfaces, on the port's own. Its descriptors stay HIP's.
version: 1
library: CUDA driver

groups:
  - include: porter_support/texture_objects.h
    rename:
      CUDA_ARRAY3D_CUBEMAP: porter_array_cubemap
      CUsurfObject: porter_surface_object
      CUsurfObject_v1: porter_surface_object
      CUtexObject: porter_texture_object
      CUtexObject_v1: porter_texture_object

  - include: porter_support/driver_arrays.h
    rename:
      cuArray3DCreate: porter_array_3d_create
      cuArray3DCreate_v2: porter_array_3d_create
      cuArray3DGetDescriptor: porter_array_3d_shape
      cuArray3DGetDescriptor_v2: porter_array_3d_shape
      cuArrayCreate: porter_array_create
      cuArrayCreate_v2: porter_array_create
      cuArrayDestroy: porter_array_destroy
      cuArrayGetDescriptor: porter_array_shape
      cuArrayGetDescriptor_v2: porter_array_shape
      cuGraphMemcpyNodeSetParams: porter_driver_set_copy_node
      cuMemcpy2D: porter_driver_copy_2d
      cuMemcpy2DAsync: porter_driver_copy_2d_async
      cuMemcpy2DAsync_v2: porter_driver_copy_2d_async
      cuMemcpy2DUnaligned: porter_driver_copy_2d_unaligned
      cuMemcpy2DUnaligned_v2: porter_driver_copy_2d_unaligned
      cuMemcpy2D_v2: porter_driver_copy_2d
      cuMemcpy3D: porter_driver_copy_3d
      cuMemcpy3DAsync: porter_driver_copy_3d_async
      cuMemcpy3DAsync_v2: porter_driver_copy_3d_async
      cuMemcpy3D_v2: porter_driver_copy_3d
      cuMemcpyAtoA: porter_memcpy_a_to_a
      cuMemcpyAtoA_v2: porter_memcpy_a_to_a
      cuMemcpyAtoD: porter_memcpy_a_to_d
      cuMemcpyAtoD_v2: porter_memcpy_a_to_d
      cuMemcpyAtoH: porter_memcpy_a_to_h
      cuMemcpyAtoHAsync: porter_memcpy_a_to_h_async
      cuMemcpyAtoHAsync_v2: porter_memcpy_a_to_h_async
      cuMemcpyAtoH_v2: porter_memcpy_a_to_h
      cuMemcpyDtoA: porter_memcpy_d_to_a
      cuMemcpyDtoA_v2: porter_memcpy_d_to_a
      cuMemcpyHtoA: porter_memcpy_h_to_a
      cuMemcpyHtoAAsync: porter_memcpy_h_to_a_async
      cuMemcpyHtoAAsync_v2: porter_memcpy_h_to_a_async
      cuMemcpyHtoA_v2: porter_memcpy_h_to_a
      cuMipmappedArrayCreate: porter_mipmap_create
      cuMipmappedArrayDestroy: porter_mipmap_destroy
      cuMipmappedArrayGetLevel: porter_mipmap_get_level

  - include: porter_support/driver_textures.h
    rename:
      CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION: porter_flag_no_trilinear_shortcut
      CU_TRSF_SEAMLESS_CUBEMAP: porter_flag_seamless_cubemap
      cuSurfObjectCreate: porter_surf_object_create
      cuSurfObjectDestroy: porter_destroy_surface
      cuSurfObjectGetResourceDesc: porter_object_resource
      cuTexObjectCreate: porter_tex_object_create
      cuTexObjectDestroy: porter_destroy_texture
      cuTexObjectGetResourceDesc: porter_object_resource
      cuTexObjectGetResourceViewDesc: porter_tex_object_view
      cuTexObjectGetTextureDesc: porter_tex_object_settings

unsupported:
  - names: [
      CUsurfref, CUsurfref_st, CUtexref, CUtexref_st, CU_PARAM_TR_DEFAULT, CU_TRSA_OVERRIDE_FORMAT,
      cuModuleGetSurfRef, cuModuleGetTexRef, cuParamSetTexRef]
    patterns: ['cu(?:Tex|Surf)Ref[A-Z]\w*']
    finding: texture-reference
    why: The port's references are bound only through the runtime API.
  - patterns: ['CU_RES_VIEW_FORMAT_\w+_BC\w+']
    why: The port's textures have no compressed formats.
    advice: Decode the data into an integer format.
  - names: [
      CUarrayMapInfo, CUarrayMapInfo_st, CUarrayMapInfo_v1, cuMemMapArrayAsync,
      cuMipmappedArrayGetMemoryRequirements]
    why: The port has no sparse, deferred or multi-planar arrays.
    advice: Allocate a whole array for each plane.
  - names: [
      cuExternalMemoryGetMappedMipmappedArray, cuGraphicsResourceGetMappedMipmappedArray,
      cuGraphicsSubResourceGetMappedArray]
    finding: graphics-array
