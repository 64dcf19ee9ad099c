/* SPDX-License-Identifier: MIT-0 */
// What the arithmetic headers share.
#ifndef PORTER_SUPPORT_BIT_CAST_H
#define PORTER_SUPPORT_BIT_CAST_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS

namespace porter_math {

template <class To, class From>
PORTER_INLINE To bit_cast(const From& from) {
  static_assert(sizeof(To) == sizeof(From), "the sizes differ");
  To to;
  __builtin_memcpy(static_cast<void*>(&to), &from, sizeof to);
  return to;
}

}  // namespace porter_math

#endif
#endif
