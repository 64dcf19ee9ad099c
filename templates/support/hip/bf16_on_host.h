/* SPDX-License-Identifier: MIT-0 */
// Only a HIP compiler can read HIP's bfloat16 header. These types have the same names and layout,
// so that a file for the host's compiler can convert numbers, and pass them to one for the GPU.
#if defined(__HIP_PLATFORM_AMD__) && defined(__cplusplus) && !defined(__HIP__) && \
    !defined(_HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_)
#define _HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_
#include <string.h>

struct __hip_bfloat16 {
  __hip_bfloat16() = default;
  __hip_bfloat16(float value) {
    unsigned bits;
    memcpy(&bits, &value, sizeof bits);
    const bool is_nan = (bits & 0x7fffffffu) > 0x7f800000u;
    __x = static_cast<unsigned short>(is_nan ? 0x7fff : (bits + 0x7fffu + (bits >> 16 & 1)) >> 16);
  }
  operator float() const {
    const unsigned bits = static_cast<unsigned>(__x) << 16;
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
  }

 protected:
  unsigned short __x;
};

struct alignas(4) __hip_bfloat162 {
  __hip_bfloat16 x, y;
  __hip_bfloat162() = default;
  __hip_bfloat162(const __hip_bfloat16& low, const __hip_bfloat16& high) : x(low), y(high) {}
  // As HIP's has one, and it decides how the type is passed.
  __hip_bfloat162(const __hip_bfloat162& other) : x(other.x), y(other.y) {}
  __hip_bfloat162& operator=(const __hip_bfloat162&) = default;
};

inline __hip_bfloat16 __float2bfloat16(float value) { return value; }
inline float __bfloat162float(__hip_bfloat16 value) { return value; }
inline __hip_bfloat162 porter_floats2bfloat162_rn(float x, float y) { return {x, y}; }
#define PORTER_ON_HOST(op)                                                                   \
  inline __hip_bfloat16 operator op(const __hip_bfloat16& a, const __hip_bfloat16& b) {      \
    return float(a) op float(b);                                                             \
  }                                                                                          \
  inline __hip_bfloat16& operator op##=(__hip_bfloat16& a, const __hip_bfloat16& b) { return a = a op b; }
PORTER_ON_HOST(+)
PORTER_ON_HOST(-)
PORTER_ON_HOST(*)
PORTER_ON_HOST(/)
#undef PORTER_ON_HOST

#endif
