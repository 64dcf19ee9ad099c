/* SPDX-License-Identifier: MIT-0 */
// Stands for CUDA's header, which brings in OpenGL's. A file with a loader such as GLEW must not get
// that before its own includes, so the calls have a header of their own.
#ifdef SYCL_LANGUAGE_VERSION
#include "gl_buffers.h"
#if __has_include(<GL/gl.h>)
#include <GL/gl.h>
#endif
#endif
