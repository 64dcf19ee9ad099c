/* SPDX-License-Identifier: MIT-0 */
/* The driver API's arrays and their copies, on the runtime's. This is also C. */
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_DRIVER_ARRAYS_H)
#define PORTER_SUPPORT_DRIVER_ARRAYS_H
#include "array_copies.h"

static inline porter_channel_format porter_from_driver_format(enum hipArray_Format format, unsigned channels) {
  const int is_float = format == HIP_AD_FORMAT_HALF || format == HIP_AD_FORMAT_FLOAT;
  const int is_signed = format >= HIP_AD_FORMAT_SIGNED_INT8;
  const int step = (int)format - (is_signed ? HIP_AD_FORMAT_SIGNED_INT8 : HIP_AD_FORMAT_UNSIGNED_INT8);
  if ((channels != 1 && channels != 2 && channels != 4) || (!is_float && (unsigned)step > 2))
    return porter_even_format(1, 0, porter_channel_none);
  if (is_float) return porter_even_format((int)channels, format == HIP_AD_FORMAT_HALF ? 16 : 32, porter_channel_float);
  return porter_even_format((int)channels, 8 << step, is_signed ? porter_channel_signed : porter_channel_unsigned);
}

static inline enum hipArray_Format porter_to_driver_format(porter_channel_format format, unsigned* channels) {
  const int first = format.f == porter_channel_signed ? HIP_AD_FORMAT_SIGNED_INT8 : HIP_AD_FORMAT_UNSIGNED_INT8;
  *channels = format.w ? 4 : format.y ? 2 : 1;
  if (format.f == porter_channel_float) return format.x == 16 ? HIP_AD_FORMAT_HALF : HIP_AD_FORMAT_FLOAT;
  return (enum hipArray_Format)(first + format.x / 16);
}

static inline porter_extent porter_extent_of(const HIP_ARRAY3D_DESCRIPTOR* shape, porter_channel_format* format) {
  *format = porter_from_driver_format(shape->Format, shape->NumChannels);
  return make_hipExtent(shape->Width, shape->Height, shape->Depth);
}

static inline hipError_t porter_array_3d_create(hipArray_t* made, const HIP_ARRAY3D_DESCRIPTOR* shape) {
  porter_channel_format format;
  if (!shape) return hipErrorInvalidValue;
  const porter_extent extent = porter_extent_of(shape, &format);
  return porter_malloc_3d_array(made, &format, extent, shape->Flags);
}
static inline hipError_t porter_array_create(hipArray_t* made, const HIP_ARRAY_DESCRIPTOR* shape) {
  if (!shape) return hipErrorInvalidValue;
  const porter_channel_format format = porter_from_driver_format(shape->Format, shape->NumChannels);
  return porter_malloc_array(made, &format, shape->Width, shape->Height, 0);
}
static inline hipError_t porter_array_destroy(hipArray_t old) { return porter_free_array(old); }

static inline hipError_t porter_array_3d_shape(HIP_ARRAY3D_DESCRIPTOR* shape, hipArray_t array) {
  const porter_array_record* it = porter_record_of(array);
  if (!shape || !it) return it ? hipErrorInvalidValue : hipErrorInvalidHandle;
  shape->Width = it->extent.width, shape->Height = it->extent.height, shape->Depth = it->extent.depth;
  shape->Format = porter_to_driver_format(it->format, &shape->NumChannels), shape->Flags = it->flags;
  return hipSuccess;
}
static inline hipError_t porter_array_shape(HIP_ARRAY_DESCRIPTOR* shape, hipArray_t array) {
  const porter_array_record* it = porter_record_of(array);
  if (!shape || !it) return it ? hipErrorInvalidValue : hipErrorInvalidHandle;
  shape->Width = it->extent.width, shape->Height = it->extent.height;
  shape->Format = porter_to_driver_format(it->format, &shape->NumChannels);
  return hipSuccess;
}

static inline hipError_t porter_mipmap_create(hipMipmappedArray_t* made, const HIP_ARRAY3D_DESCRIPTOR* shape,
                                              unsigned levels) {
  porter_channel_format format;
  porter_mipmap_handle mipmap = NULL;
  if (!made || !shape) return hipErrorInvalidValue;
  const porter_extent extent = porter_extent_of(shape, &format);
  const hipError_t status = porter_malloc_mipmap(&mipmap, &format, extent, levels, shape->Flags);
  *made = (hipMipmappedArray_t)(void*)mipmap;
  return status;
}
static inline hipError_t porter_mipmap_get_level(hipArray_t* found, hipMipmappedArray_t mipmap, unsigned level) {
  return porter_mipmap_level(found, (porter_mipmap_handle)(void*)mipmap, level);
}
static inline hipError_t porter_mipmap_destroy(hipMipmappedArray_t old) {
  return porter_free_mipmap((porter_mipmap_handle)(void*)old);
}

/* Copies of one-dimensional arrays, whose offsets are in bytes. */
static inline hipError_t porter_memcpy_h_to_a(hipArray_t to, size_t at, const void* from, size_t bytes) {
  return porter_memcpy_to_array(to, at, 0, from, bytes, hipMemcpyHostToDevice);
}
static inline hipError_t porter_memcpy_h_to_a_async(hipArray_t to, size_t at, const void* from, size_t bytes, hipStream_t in) {
  return porter_memcpy_to_array_async(to, at, 0, from, bytes, hipMemcpyHostToDevice, in);
}
static inline hipError_t porter_memcpy_d_to_a(hipArray_t to, size_t at, hipDeviceptr_t from, size_t bytes) {
  return porter_memcpy_to_array(to, at, 0, from, bytes, hipMemcpyDeviceToDevice);
}
static inline hipError_t porter_memcpy_a_to_h(void* to, hipArray_t from, size_t at, size_t bytes) {
  return porter_memcpy_from_array(to, from, at, 0, bytes, hipMemcpyDeviceToHost);
}
static inline hipError_t porter_memcpy_a_to_h_async(void* to, hipArray_t from, size_t at, size_t bytes, hipStream_t in) {
  return porter_memcpy_from_array_async(to, from, at, 0, bytes, hipMemcpyDeviceToHost, in);
}
static inline hipError_t porter_memcpy_a_to_d(hipDeviceptr_t to, hipArray_t from, size_t at, size_t bytes) {
  return porter_memcpy_from_array(to, from, at, 0, bytes, hipMemcpyDeviceToDevice);
}
static inline hipError_t porter_memcpy_a_to_a(hipArray_t to, size_t to_at, hipArray_t from, size_t from_at, size_t bytes) {
  return porter_memcpy_between_arrays(to, to_at, 0, from, from_at, 0, bytes, hipMemcpyDeviceToDevice);
}

/* If one side of a copy is an array, puts its memory there. It is an error to go past the array. */
#define PORTER_UNWRAP(job, side, z, depth, rows_found)                                           \
  if (job->side##MemoryType == hipMemoryTypeArray) {                                             \
    const porter_array_record* it = porter_record_of(job->side##Array);                          \
    if (!it || !porter_is_within(job->side##XInBytes, job->WidthInBytes, it->pitch) ||           \
        !porter_is_within(job->side##Y, job->Height, it->rows) ||                                \
        !porter_is_within(z, depth, it->slices))                                                 \
      return 0;                                                                                  \
    job->side##MemoryType = hipMemoryTypeDevice, job->side##Array = NULL;                        \
    job->side##Device = it->texels, job->side##Pitch = it->pitch, rows_found it->rows;           \
  }
static inline int porter_unwrap_2d(hip_Memcpy2D* plain, const hip_Memcpy2D* job) {
  if (!job) return 0;
  *plain = *job;
  PORTER_UNWRAP(plain, src, 0, 1, (void))
  PORTER_UNWRAP(plain, dst, 0, 1, (void))
  return 1;
}
static inline int porter_unwrap_3d(HIP_MEMCPY3D* plain, const HIP_MEMCPY3D* job) {
  if (!job) return 0;
  *plain = *job;
  PORTER_UNWRAP(plain, src, plain->srcZ, plain->Depth, plain->srcHeight =)
  PORTER_UNWRAP(plain, dst, plain->dstZ, plain->Depth, plain->dstHeight =)
  return 1;
}
#undef PORTER_UNWRAP

/* Defines a function that makes `call` with `plain` for its parameter `job`. */
#define PORTER_PLAINLY(name, Job, unwrap, parameters, call)         \
  static inline hipError_t name parameters {                        \
    Job plain;                                                      \
    return unwrap(&plain, job) ? call : hipErrorInvalidValue;       \
  }
#define PORTER_2D(name, parameters, call) PORTER_PLAINLY(name, hip_Memcpy2D, porter_unwrap_2d, parameters, call)
#define PORTER_3D(name, parameters, call) PORTER_PLAINLY(name, HIP_MEMCPY3D, porter_unwrap_3d, parameters, call)
PORTER_2D(porter_driver_copy_2d, (const hip_Memcpy2D* job), hipMemcpyParam2D(&plain))
PORTER_2D(porter_driver_copy_2d_unaligned, (const hip_Memcpy2D* job), hipDrvMemcpy2DUnaligned(&plain))
PORTER_2D(porter_driver_copy_2d_async, (const hip_Memcpy2D* job, hipStream_t in), hipMemcpyParam2DAsync(&plain, in))
PORTER_3D(porter_driver_copy_3d, (const HIP_MEMCPY3D* job), hipDrvMemcpy3D(&plain))
PORTER_3D(porter_driver_copy_3d_async, (const HIP_MEMCPY3D* job, hipStream_t in), hipDrvMemcpy3DAsync(&plain, in))
PORTER_3D(porter_driver_add_copy_node,
          (hipGraphNode_t* made, hipGraph_t graph, const hipGraphNode_t* after, size_t count, const HIP_MEMCPY3D* job,
           hipCtx_t context),
          hipDrvGraphAddMemcpyNode(made, graph, after, count, &plain, context))
PORTER_3D(porter_driver_set_copy_node, (hipGraphNode_t node, const HIP_MEMCPY3D* job),
          hipDrvGraphMemcpyNodeSetParams(node, &plain))
PORTER_3D(porter_driver_set_exec_copy_node,
          (hipGraphExec_t exec, hipGraphNode_t node, const HIP_MEMCPY3D* job, hipCtx_t context),
          hipDrvGraphExecMemcpyNodeSetParams(exec, node, &plain, context))
#undef PORTER_3D
#undef PORTER_2D
#undef PORTER_PLAINLY

#endif
