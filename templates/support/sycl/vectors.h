/* SPDX-License-Identifier: MIT-0 */
/* Vectors as plain structs, with the size and alignment that data laid out under CUDA has.
   sycl::vec would pad float3 to 16 bytes, and has x() where programs write x. */
#ifndef PORTER_SUPPORT_VECTORS_H
#define PORTER_SUPPORT_VECTORS_H
#define PORTER_HAS_VECTORS

#ifdef __cplusplus
#define PORTER_MAKER constexpr
#else
#define PORTER_MAKER static inline
#endif

/* Programs move arrays of any type as vectors, and take vectors apart through other pointers. */
#define PORTER_VECTOR(name, T, alignment, parameters, ...)              \
  typedef struct __attribute__((aligned(alignment), may_alias)) name {  \
    T __VA_ARGS__;                                                      \
  } name;                                                               \
  PORTER_MAKER name make_##name parameters {                            \
    name vector = {__VA_ARGS__};                                        \
    return vector;                                                      \
  }
#define PORTER_VECTOR4(name, T, alignment) \
  PORTER_VECTOR(name, T, alignment, (T x, T y, T z, T w), x, y, z, w)
#define PORTER_VECTORS(stem, T)                                  \
  PORTER_VECTOR(stem##1, T, sizeof(T), (T x), x)                 \
  PORTER_VECTOR(stem##2, T, 2 * sizeof(T), (T x, T y), x, y)     \
  PORTER_VECTOR(stem##3, T, sizeof(T), (T x, T y, T z), x, y, z) \
  PORTER_VECTOR4(stem##4, T, sizeof(T) < 4 ? 4 * sizeof(T) : 16)
#define PORTER_WIDE_VECTORS(stem, T) \
  PORTER_VECTORS(stem, T) PORTER_VECTOR4(stem##4_16a, T, 16) PORTER_VECTOR4(stem##4_32a, T, 32)

PORTER_VECTORS(char, signed char)
PORTER_VECTORS(uchar, unsigned char)
PORTER_VECTORS(short, short)
PORTER_VECTORS(ushort, unsigned short)
PORTER_VECTORS(int, int)
PORTER_VECTORS(uint, unsigned)
PORTER_VECTORS(float, float)
PORTER_WIDE_VECTORS(long, long)
PORTER_WIDE_VECTORS(ulong, unsigned long)
PORTER_WIDE_VECTORS(longlong, long long)
PORTER_WIDE_VECTORS(ulonglong, unsigned long long)
PORTER_WIDE_VECTORS(double, double)

#undef PORTER_WIDE_VECTORS
#undef PORTER_VECTORS
#undef PORTER_VECTOR4
#undef PORTER_VECTOR
#undef PORTER_MAKER

#endif
