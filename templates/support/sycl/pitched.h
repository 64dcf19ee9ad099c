/* SPDX-License-Identifier: MIT-0 */
// Memory whose rows are padded, in two and three dimensions. Widths and x offsets are in bytes.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_PITCHED_H)
#define PORTER_PITCHED_H

#include "memory.h"

struct porter_array;

namespace porter {

struct extent { size_t width, height, depth; };
struct position { size_t x, y, z; };
struct pitched_pointer { void *ptr; size_t pitch, xsize, ysize; };

// array_copies.h takes the arrays out before a copy is made here.
struct copy_3d_parameters {
  porter_array *srcArray;
  position srcPos;
  pitched_pointer srcPtr;
  porter_array *dstArray;
  position dstPos;
  pitched_pointer dstPtr;
  porter::extent extent;
  copy_kind kind;
};

inline extent make_extent(size_t width, size_t height, size_t depth) { return {width, height, depth}; }
inline position make_position(size_t x, size_t y, size_t z) { return {x, y, z}; }
inline pitched_pointer make_pitched_pointer(void *start, size_t pitch, size_t width, size_t height) {
  return {start, pitch, width, height};
}

template <class Element>
error malloc_pitched(Element **pointer, size_t *pitch, size_t width, size_t height) {
  *pitch = (width + 511) / 512 * 512;
  return malloc_device(pointer, *pitch * height);
}

inline error malloc_3d(pitched_pointer *made, extent size) {
  made->xsize = size.width, made->ysize = size.height;
  return malloc_pitched(&made->ptr, &made->pitch, size.width, size.height * size.depth);
}

namespace detail {

inline char *slice(pitched_pointer in, position start, size_t z) {
  return (char *)in.ptr + ((start.z + z) * in.ysize + start.y) * in.pitch + start.x;
}

inline error then_wait(error outcome) { return outcome ? outcome : wait(default_stream); }

}  // namespace detail

inline error copy_2d_async(void *to, size_t to_pitch, const void *from, size_t from_pitch,
                           size_t width, size_t height, copy_kind, stream in = nullptr) {
  if (height > 1 && (width > to_pitch || width > from_pitch)) return detail::fail(invalid_pitch);
  if (!width || !height) return success;
  return detail::attempt([=] {
    sycl::queue &target = queue(in);
    if (width == to_pitch && width == from_pitch)
      target.memcpy(to, from, width * height);
    else
      for (size_t y = 0; y < height; ++y)
        target.memcpy((char *)to + y * to_pitch, (const char *)from + y * from_pitch, width);
    detail::settle(target, to, from);
  });
}

inline error copy_2d(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width,
                     size_t height, copy_kind kind) {
  return detail::then_wait(copy_2d_async(to, to_pitch, from, from_pitch, width, height, kind));
}

inline error copy_3d_async(const copy_3d_parameters *job, stream in = nullptr) {
  for (size_t z = 0; z < job->extent.depth; ++z)
    if (const error outcome =
            copy_2d_async(detail::slice(job->dstPtr, job->dstPos, z), job->dstPtr.pitch,
                          detail::slice(job->srcPtr, job->srcPos, z), job->srcPtr.pitch,
                          job->extent.width, job->extent.height, job->kind, in))
      return outcome;
  return success;
}

inline error copy_3d(const copy_3d_parameters *job) { return detail::then_wait(copy_3d_async(job)); }

inline error set_2d_async(void *to, size_t pitch, int value, size_t width, size_t height,
                          stream in = nullptr) {
  if (height > 1 && width > pitch) return detail::fail(invalid_value);
  if (width == pitch) return set_bytes_async(to, value, width * height, in);
  return detail::attempt([=] {
    sycl::queue &target = queue(in);
    for (size_t y = 0; y < height; ++y) target.memset((char *)to + y * pitch, value, width);
  });
}

inline error set_2d(void *to, size_t pitch, int value, size_t width, size_t height) {
  return detail::then_wait(set_2d_async(to, pitch, value, width, height));
}

inline error set_3d_async(pitched_pointer to, int value, extent size, stream in = nullptr) {
  for (size_t z = 0; z < size.depth; ++z)
    if (const error outcome =
            set_2d_async(detail::slice(to, {}, z), to.pitch, value, size.width, size.height, in))
      return outcome;
  return success;
}

inline error set_3d(pitched_pointer to, int value, extent size) {
  return detail::then_wait(set_3d_async(to, value, size));
}

}  // namespace porter

#endif
