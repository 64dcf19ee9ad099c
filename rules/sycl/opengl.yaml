# OpenGL's buffers, by copying. Its images stay blockers.
version: 1
library: CUDA runtime

headers:
  cuda_gl_interop.h: porter_support/gl_interop.h

groups:
  - include: porter_support/gl_buffers.h
    rename:
      cudaGLSetGLDevice: porter::select_device
      cudaGraphicsMapFlags: porter::gl_access
      cudaGraphicsMapFlagsNone: porter::gl_read_write
      cudaGraphicsMapFlagsReadOnly: porter::gl_read_only
      cudaGraphicsMapFlagsWriteDiscard: porter::gl_write_discard
      cudaGraphicsMapResources: porter::map_gl_buffers
      cudaGraphicsRegisterFlags: porter::gl_access
      cudaGraphicsRegisterFlagsNone: porter::gl_read_write
      cudaGraphicsRegisterFlagsReadOnly: porter::gl_read_only
      cudaGraphicsRegisterFlagsWriteDiscard: porter::gl_write_discard
      cudaGraphicsResource: porter_gl_buffer
      cudaGraphicsResourceGetMappedPointer: porter::mapped_memory
      cudaGraphicsResourceSetMapFlags: porter::set_gl_access
      cudaGraphicsResource_t: porter::gl_resource
      cudaGraphicsUnmapResources: porter::unmap_gl_buffers
      cudaGraphicsUnregisterResource: porter::unregister_gl_buffer
  - include: porter_support/gl_buffers.h
    fidelity: emulated
    rename: {cudaGraphicsGLRegisterBuffer: porter::register_gl_buffer}
    why: SYCL cannot share a buffer with OpenGL, so each map and unmap copies it through the host.
    advice: Register a buffer as read-only or write-discard where you can, which spares one copy.
