/* SPDX-License-Identifier: MIT-0 */
// What the shared texture headers need of SYCL.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_TEXTURE_TARGET_H)
#define PORTER_SUPPORT_TEXTURE_TARGET_H
#include "devices.h"
#include "globals.h"
#include "intrinsics.h"
#include "pitched.h"

#define PORTER_HAS_TEXTURES

using porter_status = porter::error;
using porter_stream = porter::stream;
using porter_copy_kind = porter::copy_kind;
using porter_extent = porter::extent;
using porter_pitched_pointer = porter::pitched_pointer;
using porter_copy_3d_job = porter::copy_3d_parameters;
using porter_array_handle = porter_array *;
using porter_const_array_handle = const porter_array *;

#define PORTER_DONE porter::success
#define PORTER_BAD_VALUE porter::invalid_value
#define PORTER_BAD_HANDLE porter::invalid_handle
#define PORTER_BAD_FORMAT porter::invalid_channels
#define PORTER_BAD_FILTER porter::invalid_filter
#define PORTER_BAD_REFERENCE porter::invalid_texture
#define PORTER_NO_MEMORY porter::out_of_memory
#define PORTER_ON_THE_DEVICE porter::device_to_device

inline porter_status porter_refuse(porter_status why) { return porter::detail::fail(why); }

inline porter_status porter_allocate_texels(void **made, size_t bytes) {
  return porter::malloc_device(made, bytes);
}
inline porter_status porter_free_texels(void *old) { return porter::wait_and_free(old); }

inline porter_status porter_copy_rows(void *to, size_t to_pitch, const void *from, size_t from_pitch,
                                      size_t width, size_t height, porter_copy_kind kind,
                                      const porter_stream *in) {
  return in ? porter::copy_2d_async(to, to_pitch, from, from_pitch, width, height, kind, *in)
            : porter::copy_2d(to, to_pitch, from, from_pitch, width, height, kind);
}
inline porter_status porter_copy_slices(const porter_copy_3d_job *job, const porter_stream *in) {
  return in ? porter::copy_3d_async(job, *in) : porter::copy_3d(job);
}

// On a queue of its own, so that making an object waits for no stream.
inline porter_status porter_load_record(void *to, const void *from, size_t bytes) {
  return porter::detail::attempt([=] {
    const sycl::queue &usual = porter::default_queue();
    sycl::queue(usual.get_context(), usual.get_device()).memcpy(to, from, bytes).wait_and_throw();
  });
}
inline porter_status porter_store_record(void **made, const void *record, size_t bytes) {
  const porter_status status = porter::malloc_device(made, bytes);
  return status ? status : porter_load_record(*made, record, bytes);
}
inline porter_status porter_free_record(void *stored) { return porter::wait_and_free(stored); }

inline porter_status porter_current_device(int *device) { return porter::selected_device(device); }
inline porter_status porter_use_device(int device) { return porter::select_device(device); }
inline porter_status porter_wait_for_device() { return porter::synchronize(); }

#define PORTER_UNCHANGING
#define PORTER_IN_DEVICE_MEMORY
#define PORTER_TRAP() porter_trap()

#define PORTER_DEVICE_VARIABLE(Type, name) \
  static porter::device_global<Type> name; \
  [[maybe_unused]] static porter::initializer name##_initializer(name)
#define PORTER_DEVICE_VALUE(name) name.get()
#define PORTER_SET_DEVICE_VARIABLE(name, value) porter::copy_to_global(name, &value, sizeof value)

#endif
