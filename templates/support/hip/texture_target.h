/* SPDX-License-Identifier: MIT-0 */
/* What the shared texture headers need of HIP. The host's part is also C. */
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_TEXTURE_TARGET_H)
#define PORTER_SUPPORT_TEXTURE_TARGET_H
#include <hip/hip_runtime_api.h>
#include <string.h>

#define PORTER_HAS_TEXTURES

typedef hipError_t porter_status;
typedef hipStream_t porter_stream;
typedef hipMemcpyKind porter_copy_kind;
typedef struct hipExtent porter_extent;
typedef struct hipPitchedPtr porter_pitched_pointer;
typedef struct hipMemcpy3DParms porter_copy_3d_job;
/* HIP's own type, so that it fits the structures of 3D copies. It never reaches HIP's runtime. */
typedef hipArray_t porter_array_handle;
typedef hipArray_const_t porter_const_array_handle;

#define PORTER_DONE hipSuccess
#define PORTER_BAD_VALUE hipErrorInvalidValue
#define PORTER_BAD_HANDLE hipErrorInvalidHandle
#define PORTER_BAD_FORMAT hipErrorInvalidChannelDescriptor
#define PORTER_BAD_FILTER ((hipError_t)26)
#define PORTER_BAD_REFERENCE hipErrorInvalidTexture
#define PORTER_NO_MEMORY hipErrorOutOfMemory
#define PORTER_ON_THE_DEVICE hipMemcpyDeviceToDevice

/* Only a call that fails can set HIP's last error. */
static inline porter_status porter_refuse(porter_status why) {
  (void)hipGetDevice(NULL);
  return why;
}

static inline porter_status porter_allocate_texels(void** made, size_t bytes) {
  return hipMalloc(made, bytes);
}
static inline porter_status porter_free_texels(void* old) { return hipFree(old); }

static inline porter_status porter_copy_rows(void* to, size_t to_pitch, const void* from,
                                             size_t from_pitch, size_t width, size_t height,
                                             porter_copy_kind kind, const porter_stream* in) {
  if (height == 1)
    return in ? hipMemcpyAsync(to, from, width, kind, *in) : hipMemcpy(to, from, width, kind);
  return in ? hipMemcpy2DAsync(to, to_pitch, from, from_pitch, width, height, kind, *in)
            : hipMemcpy2D(to, to_pitch, from, from_pitch, width, height, kind);
}
static inline porter_status porter_copy_slices(const porter_copy_3d_job* job, const porter_stream* in) {
  return in ? hipMemcpy3DAsync(job, *in) : hipMemcpy3D(job);
}

/* An object's record is host memory that the GPU caches, so making one waits for no stream. */
static inline porter_status porter_store_record(void** made, const void* record, size_t bytes) {
  const hipError_t status = hipHostMalloc(made, bytes, hipHostMallocPortable | hipHostMallocNonCoherent);
  if (status == hipSuccess) memcpy(*made, record, bytes);
  return status;
}
static inline porter_status porter_load_record(void* record, const void* stored, size_t bytes) {
  memcpy(record, stored, bytes);
  return hipSuccess;
}
static inline porter_status porter_free_record(void* stored) { return hipHostFree(stored); }

static inline porter_status porter_current_device(int* device) { return hipGetDevice(device); }
static inline porter_status porter_use_device(int device) { return hipSetDevice(device); }
static inline porter_status porter_wait_for_device(void) { return hipDeviceSynchronize(); }

#ifdef __HIP_DEVICE_COMPILE__
/* The compiler may then keep a record in scalar registers, and read it once for a whole loop. */
#define PORTER_UNCHANGING __attribute__((address_space(4)))
#define PORTER_IN_DEVICE_MEMORY __attribute__((address_space(1)))
#else
#define PORTER_UNCHANGING
#define PORTER_IN_DEVICE_MEMORY
#endif
#define PORTER_TRAP() __builtin_trap()

#define PORTER_DEVICE_VARIABLE(Type, name) static __device__ Type name
#define PORTER_DEVICE_VALUE(name) name
#define PORTER_SET_DEVICE_VARIABLE(name, value) hipMemcpyToSymbol((const void*)&name, &value, sizeof value)

#endif
