/* SPDX-License-Identifier: MIT-0 */
/* Copies to and from arrays, as copies of the memory that holds them. This is also C. */
#ifndef PORTER_SUPPORT_ARRAY_COPIES_H
#define PORTER_SUPPORT_ARRAY_COPIES_H
#include "arrays.h"
#ifdef PORTER_HAS_TEXTURES

/* One side of a copy. `start` is null if it is not inside its array. */
typedef struct porter_rows {
  char *start;
  size_t pitch;
} porter_rows;

static inline int porter_is_within(size_t start, size_t count, size_t size) {
  return start <= size && count <= size - start;
}

static inline porter_rows porter_plain_rows(const void *start, size_t pitch) {
  const porter_rows rows = {(char *)(size_t)start, pitch};
  return rows;
}

/* `x` and `width` are in bytes. */
static inline porter_rows porter_array_rows(porter_const_array_handle array, size_t x, size_t y, size_t width,
                                            size_t height) {
  const porter_array_record *it = porter_record_of(array);
  const int fits = it && porter_is_within(x, width, it->pitch) && porter_is_within(y, height, it->rows);
  return fits ? porter_plain_rows(it->texels + y * it->pitch + x, it->pitch) : porter_plain_rows(NULL, 0);
}

/* Bytes that go on from the end of one row to the next. */
static inline porter_rows porter_array_run(porter_const_array_handle array, size_t x, size_t y, size_t bytes) {
  const porter_array_record *it = porter_record_of(array);
  const int fits = it && x < it->pitch && y < it->rows &&
                   porter_is_within(y * it->pitch + x, bytes, it->pitch * it->rows);
  return porter_plain_rows(fits ? it->texels + y * it->pitch + x : NULL, bytes);
}

/* Without a stream, it waits. */
static inline porter_status porter_move_rows(porter_rows to, porter_rows from, size_t width, size_t height,
                                             porter_copy_kind kind, const porter_stream *in) {
  if (!width || !height) return PORTER_DONE;
  if (!to.start || !from.start) return porter_refuse(PORTER_BAD_VALUE);
  return porter_copy_rows(to.start, to.pitch, from.start, from.pitch, width, height, kind, in);
}

/* Defines `name` and `name_async`. */
#define PORTER_LIST(...) __VA_ARGS__
#define PORTER_COPY(name, parameters, ...)                                                         \
  static inline porter_status name(PORTER_LIST parameters, porter_copy_kind kind) {                \
    return porter_move_rows(__VA_ARGS__, kind, NULL);                                              \
  }                                                                                                \
  static inline porter_status name##_async(PORTER_LIST parameters, porter_copy_kind kind,          \
                                           porter_stream in PORTER_OR(nullptr)) {                  \
    return porter_move_rows(__VA_ARGS__, kind, &in);                                               \
  }
PORTER_COPY(porter_memcpy_to_array, (porter_array_handle to, size_t x, size_t y, const void *from, size_t bytes),
            porter_array_run(to, x, y, bytes), porter_plain_rows(from, bytes), bytes, 1)
PORTER_COPY(porter_memcpy_from_array, (void *to, porter_const_array_handle from, size_t x, size_t y, size_t bytes),
            porter_plain_rows(to, bytes), porter_array_run(from, x, y, bytes), bytes, 1)
PORTER_COPY(porter_memcpy_2d_to_array,
            (porter_array_handle to, size_t x, size_t y, const void *from, size_t pitch, size_t width, size_t height),
            porter_array_rows(to, x, y, width, height), porter_plain_rows(from, pitch), width, height)
PORTER_COPY(porter_memcpy_2d_from_array,
            (void *to, size_t pitch, porter_const_array_handle from, size_t x, size_t y, size_t width, size_t height),
            porter_plain_rows(to, pitch), porter_array_rows(from, x, y, width, height), width, height)
#undef PORTER_COPY
#undef PORTER_LIST

static inline porter_status porter_memcpy_between_arrays(porter_array_handle to, size_t to_x, size_t to_y,
                                                         porter_const_array_handle from, size_t from_x,
                                                         size_t from_y, size_t bytes,
                                                         porter_copy_kind kind PORTER_OR(PORTER_ON_THE_DEVICE)) {
  return porter_move_rows(porter_array_run(to, to_x, to_y, bytes), porter_array_run(from, from_x, from_y, bytes),
                          bytes, 1, kind, NULL);
}

static inline porter_status porter_memcpy_2d_between_arrays(porter_array_handle to, size_t to_x, size_t to_y,
                                                            porter_const_array_handle from, size_t from_x,
                                                            size_t from_y, size_t width, size_t height,
                                                            porter_copy_kind kind PORTER_OR(PORTER_ON_THE_DEVICE)) {
  return porter_move_rows(porter_array_rows(to, to_x, to_y, width, height),
                          porter_array_rows(from, from_x, from_y, width, height), width, height, kind, NULL);
}

/* Puts an array's memory in its place on one side of a 3D copy. Returns the size of a texel, or 0
   if the copy does not fit. */
static inline size_t porter_unwrap_array(porter_array_handle *array, porter_pitched_pointer *memory, size_t *x,
                                         size_t y, size_t z, porter_extent size) {
  const porter_array_record *it = porter_record_of(*array);
  const size_t texel = (size_t)porter_texel_bytes(it->format);
  if (memory->ptr || !porter_is_within(*x, size.width, it->extent.width) ||
      !porter_is_within(y, size.height, it->rows) || !porter_is_within(z, size.depth, it->slices))
    return 0;
  memory->ptr = it->texels, memory->pitch = memory->xsize = it->pitch, memory->ysize = it->rows;
  *array = NULL, *x *= texel;
  return texel;
}

/* The same copy between plain memory, where widths are in bytes. */
static inline porter_status porter_without_arrays(porter_copy_3d_job *plain, const porter_copy_3d_job *job) {
  size_t from = 1, to = 1;
  if (!job) return porter_refuse(PORTER_BAD_VALUE);
  *plain = *job;
  if (job->srcArray)
    from = porter_unwrap_array(&plain->srcArray, &plain->srcPtr, &plain->srcPos.x, job->srcPos.y, job->srcPos.z, job->extent);
  if (job->dstArray)
    to = porter_unwrap_array(&plain->dstArray, &plain->dstPtr, &plain->dstPos.x, job->dstPos.y, job->dstPos.z, job->extent);
  if (!from || !to || (job->srcArray && job->dstArray && from != to)) return porter_refuse(PORTER_BAD_VALUE);
  plain->extent.width *= job->srcArray ? from : to;
  return PORTER_DONE;
}

static inline porter_status porter_memcpy_3d(const porter_copy_3d_job *job) {
  porter_copy_3d_job plain;
  const porter_status status = porter_without_arrays(&plain, job);
  return status == PORTER_DONE ? porter_copy_slices(&plain, NULL) : status;
}

static inline porter_status porter_memcpy_3d_async(const porter_copy_3d_job *job, porter_stream in PORTER_OR(nullptr)) {
  porter_copy_3d_job plain;
  const porter_status status = porter_without_arrays(&plain, job);
  return status == PORTER_DONE ? porter_copy_slices(&plain, &in) : status;
}

#endif
#endif
