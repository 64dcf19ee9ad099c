// What the arithmetic headers share.
#ifndef PORTER_SUPPORT_BIT_CAST_H
#define PORTER_SUPPORT_BIT_CAST_H
#ifdef __HIP__
#include <hip/hip_runtime.h>

#define PORTER_INLINE __host__ __device__ inline __attribute__((always_inline))

// First in a block: each operation in it is rounded on its own, as it is written.
#define PORTER_UNFUSED _Pragma("clang fp contract(off) reassociate(off)")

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
