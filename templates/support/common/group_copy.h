/* SPDX-License-Identifier: MIT-0 */
// Cooperative groups' memcpy_async. Each thread copies its share at once; waiting is a barrier.
#ifndef PORTER_SUPPORT_GROUP_COPY_H
#define PORTER_SUPPORT_GROUP_COPY_H

#include "groups.h"

#ifdef PORTER_HAS_KERNELS

namespace porter_groups {
namespace details {

template <size_t Width, class Group>
PORTER_WARP_INLINE void copy_by(const Group& group, char* to, const char* from, size_t bytes) {
  for (size_t at = group.thread_rank() * Width; at < bytes; at += group.size() * Width)
    __builtin_memcpy(__builtin_assume_aligned(to + at, Width),
                     __builtin_assume_aligned(from + at, Width), Width);
}

}  // namespace details

template <class Group, class T, class Size>
PORTER_WARP_INLINE void memcpy_async(const Group& group, T* destination, const T* source,
                                     const Size& size) {
  char* to = reinterpret_cast<char*>(destination);
  const char* from = reinterpret_cast<const char*>(source);
  const size_t bytes = static_cast<size_t>(size);
  const size_t bits = reinterpret_cast<size_t>(to) | reinterpret_cast<size_t>(from) | bytes;
  if (bits % 16 == 0) return details::copy_by<16>(group, to, from, bytes);
  if (bits % 4 == 0) return details::copy_by<4>(group, to, from, bytes);
  details::copy_by<1>(group, to, from, bytes);
}

// This form counts elements, and copies as many as both sides have.
template <class Group, class T, class Room, class Count>
PORTER_WARP_INLINE void memcpy_async(const Group& group, T* destination, const Room& room,
                                     const T* source, const Count& count) {
  const size_t fit = static_cast<size_t>(room), given = static_cast<size_t>(count);
  porter_groups::memcpy_async(group, destination, source, (fit < given ? fit : given) * sizeof(T));
}

template <class Group>
PORTER_WARP_INLINE void wait(const Group& group) {
  group.sync();
}
template <unsigned Stages, class Group>
PORTER_WARP_INLINE void wait_prior(const Group& group) {
  group.sync();
}

}  // namespace porter_groups

#endif  // PORTER_HAS_KERNELS
#endif  // PORTER_SUPPORT_GROUP_COPY_H
