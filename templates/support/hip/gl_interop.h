/* SPDX-License-Identifier: MIT-0 */
// OpenGL interoperation, with the calls that name a buffer by its OpenGL number.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_GL_INTEROP_H)
#define PORTER_SUPPORT_GL_INTEROP_H

#include <hip/hip_runtime.h>
// CUDA's header brings in OpenGL's, and HIP's does not.
#if __has_include(<GL/gl.h>)
#include <GL/gl.h>
#endif
#include <hip/hip_gl_interop.h>

// Map flags only spare a copy.
static inline hipError_t porter_graphics_set_map_flags(hipGraphicsResource_t resource,
                                                       unsigned flags) {
  (void)flags;
  return resource ? hipSuccess : hipErrorInvalidHandle;
}

#ifdef __cplusplus
extern "C++" {
#include <map>

inline std::map<GLuint, hipGraphicsResource_t>& porter_gl_buffers() {
  static std::map<GLuint, hipGraphicsResource_t> buffers;
  return buffers;
}
inline hipError_t porter_gl_register_buffer(GLuint buffer) {
  return hipGraphicsGLRegisterBuffer(&porter_gl_buffers()[buffer], buffer, 0);
}
inline hipError_t porter_gl_unregister_buffer(GLuint buffer) {
  const hipGraphicsResource_t resource = porter_gl_buffers()[buffer];
  porter_gl_buffers().erase(buffer);
  return hipGraphicsUnregisterResource(resource);
}
inline hipError_t porter_gl_map_buffer(void** memory, GLuint buffer, hipStream_t stream = nullptr) {
  hipGraphicsResource_t resource = porter_gl_buffers()[buffer];
  size_t bytes = 0;
  const hipError_t status = hipGraphicsMapResources(1, &resource, stream);
  return status == hipSuccess ? hipGraphicsResourceGetMappedPointer(memory, &bytes, resource)
                              : status;
}
inline hipError_t porter_gl_unmap_buffer(GLuint buffer, hipStream_t stream = nullptr) {
  return hipGraphicsUnmapResources(1, &porter_gl_buffers()[buffer], stream);
}

}  // extern "C++"
#endif

#endif
