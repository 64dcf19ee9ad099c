/* SPDX-License-Identifier: MIT-0 */
// OpenGL's buffers. SYCL cannot share one, so mapping copies it to device memory and unmapping
// copies it back. The calling thread needs a current context of OpenGL 3.1 or later.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_GL_BUFFERS_H)
#define PORTER_GL_BUFFERS_H

#include <dlfcn.h>

#include "devices.h"
#include "memory.h"

// Global, since programs declare it themselves.
struct porter_gl_buffer {
  unsigned name, flags;
  void *on_device;
  size_t bytes;
  bool is_mapped;
};

namespace porter {

using gl_resource = porter_gl_buffer *;
enum gl_access { gl_read_write, gl_read_only, gl_write_discard };

namespace detail {

// Found at run time, so that the port works beside any loader of OpenGL, and links nothing more.
template <class... Arguments>
bool call_gl(const char *name, Arguments... arguments) {
  static const auto find = [] {
    void *found = dlsym(RTLD_DEFAULT, "glXGetProcAddressARB");
    if (!found) found = dlsym(RTLD_DEFAULT, "eglGetProcAddress");
    if (void *library = found ? nullptr : dlopen("libGL.so.1", RTLD_LAZY)) found = dlsym(library, "glXGetProcAddressARB");
    return reinterpret_cast<void *(*)(const char *)>(found);
  }();
  void *function = find ? find(name) : nullptr;
  if (function) reinterpret_cast<void (*)(Arguments...)>(function)(arguments...);
  return function;
}

// Binds a buffer for a while, to a target whose number also asks what is bound to it.
class gl_binding {
  unsigned target;
  int before = -1;

 public:
  static constexpr unsigned source = 0x8F36, destination = 0x8F37;

  gl_binding(unsigned to, unsigned buffer) : target(to) {
    call_gl("glGetIntegerv", target, &before);
    call_gl("glBindBuffer", target, buffer);
  }
  gl_binding(const gl_binding &) = delete;
  ~gl_binding() { call_gl("glBindBuffer", target, unsigned(before)); }

  // Negative without a context, or if there is no such buffer.
  long long bytes() const {
    int size = -1;
    if (before >= 0) call_gl("glGetBufferParameteriv", target, 0x8764u /* GL_BUFFER_SIZE */, &size);
    return size;
  }
};

inline error map_gl_buffer(porter_gl_buffer &it, stream in) {
  const gl_binding bound(gl_binding::source, it.name);
  if (bound.bytes() < 0 || it.is_mapped) return fail(unknown_error);
  const bool is_new = size_t(bound.bytes()) != it.bytes;
  if (is_new) {
    it.bytes = 0;
    if (const error outcome = wait_and_free(std::exchange(it.on_device, nullptr))) return outcome;
    if (const error outcome = malloc_device(&it.on_device, bound.bytes())) return outcome;
    it.bytes = bound.bytes();
  }
  if (is_new || it.flags != gl_write_discard) {
    std::vector<char> bytes(it.bytes);
    call_gl("glGetBufferSubData", gl_binding::source, ptrdiff_t(0), ptrdiff_t(it.bytes), (void *)bytes.data());
    if (const error outcome = copy_async(it.on_device, bytes.data(), it.bytes, any_direction, in)) return outcome;
  }
  return it.is_mapped = true, success;
}

// Through another buffer, since the host may not be allowed to write to this one.
inline error unmap_gl_buffer(porter_gl_buffer &it, stream in) {
  if (!std::exchange(it.is_mapped, false)) return fail(unknown_error);
  if (it.flags == gl_read_only || !it.bytes) return success;
  std::vector<char> bytes(it.bytes);
  if (const error outcome = copy_async(bytes.data(), it.on_device, it.bytes, any_direction, in)) return outcome;
  unsigned staging = 0;
  call_gl("glGenBuffers", 1, &staging);
  if (!staging) return fail(unknown_error);
  {
    const gl_binding from(gl_binding::source, staging), to(gl_binding::destination, it.name);
    call_gl("glBufferData", from.source, ptrdiff_t(it.bytes), (const void *)bytes.data(), 0x88E0u /* GL_STREAM_DRAW */);
    call_gl("glCopyBufferSubData", from.source, to.destination, ptrdiff_t(0), ptrdiff_t(0), ptrdiff_t(it.bytes));
  }
  call_gl("glDeleteBuffers", 1, (const unsigned *)&staging);
  return success;
}

inline error for_each_buffer(error (*act)(porter_gl_buffer &, stream), int count, gl_resource *all, stream in) {
  for (int number = 0; number < count; ++number)
    if (const error outcome = all && all[number] ? act(*all[number], in) : fail(invalid_handle)) return outcome;
  return success;
}

}  // namespace detail

inline error register_gl_buffer(gl_resource *made, unsigned buffer, unsigned flags) {
  if (!made || !buffer || flags > gl_write_discard) return detail::fail(invalid_value);
  if (detail::gl_binding(detail::gl_binding::source, buffer).bytes() < 0) return detail::fail(unknown_error);
  *made = new porter_gl_buffer{buffer, flags, nullptr, 0, false};
  return success;
}

inline error unregister_gl_buffer(gl_resource old) {
  if (!old) return detail::fail(invalid_handle);
  const std::unique_ptr<porter_gl_buffer> owned(old);
  return wait_and_free(old->on_device);
}

inline error set_gl_access(gl_resource of, unsigned flags) {
  if (!of || flags > gl_write_discard) return detail::fail(of ? invalid_value : invalid_handle);
  return of->flags = flags, success;
}

inline error map_gl_buffers(int count, gl_resource *all, stream in = nullptr) {
  return detail::for_each_buffer(detail::map_gl_buffer, count, all, in);
}

inline error unmap_gl_buffers(int count, gl_resource *all, stream in = nullptr) {
  return detail::for_each_buffer(detail::unmap_gl_buffer, count, all, in);
}

inline error mapped_memory(void **memory, size_t *bytes, gl_resource of) {
  if (!of || !of->is_mapped) return detail::fail(of ? unknown_error : invalid_handle);
  if (memory) *memory = of->on_device;
  if (bytes) *bytes = of->bytes;
  return success;
}

}  // namespace porter

#endif
