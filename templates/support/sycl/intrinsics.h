/* SPDX-License-Identifier: MIT-0 */
// Small intrinsics that SYCL lacks, or declares with another type or another result.
#ifndef PORTER_SUPPORT_INTRINSICS_H
#define PORTER_SUPPORT_INTRINSICS_H
#include "overloads.h"
#include "target.h"
#ifdef PORTER_HAS_KERNELS

// The counts are signed, which matters to the expressions around them.
PORTER_OVERLOAD(int, porter_popc, (unsigned x)) { return sycl::popcount(x); }
PORTER_OVERLOAD(int, porter_popcll, (unsigned long long x)) { return sycl::popcount(x); }
PORTER_OVERLOAD(int, porter_clz, (int x)) { return sycl::clz(x); }
PORTER_OVERLOAD(int, porter_clzll, (long long x)) { return sycl::clz(x); }
PORTER_OVERLOAD(int, porter_ffs, (int x)) { return x ? sycl::ctz(x) + 1 : 0; }
PORTER_OVERLOAD(int, porter_ffsll, (long long x)) { return x ? sycl::ctz(x) + 1 : 0; }
PORTER_OVERLOAD(unsigned, porter_brev, (unsigned x)) { return __builtin_bitreverse32(x); }
PORTER_OVERLOAD(unsigned long long, porter_brevll, (unsigned long long x)) {
  return __builtin_bitreverse64(x);
}

// The place of set bit number `offset`, counted from `base` upward or, if negative, downward.
PORTER_OVERLOAD(unsigned, porter_fns, (unsigned mask, unsigned base, int offset)) {
  if (offset == 0) return mask >> base & 1 ? base : ~0u;
  const int step = offset < 0 ? -1 : 1;
  for (unsigned place = base; place < 32; place += step)
    if (mask >> place & 1 && (offset -= step) == 0) return place;
  return ~0u;
}

PORTER_OVERLOAD(unsigned, porter_byte_perm, (unsigned low, unsigned high, unsigned selector)) {
  unsigned result = 0;
  for (int byte = 0; byte < 4; byte++)
    result |= (sycl::upsample(high, low) >> (selector >> 4 * byte & 7) * 8 & 0xff) << 8 * byte;
  return result;
}

#define PORTER_FUNNEL(name, result)                             \
  PORTER_OVERLOAD(unsigned, porter_funnelshift_##name,          \
                  (unsigned low, unsigned high, unsigned by)) { \
    return unsigned(sycl::upsample(high, low) result);          \
  }
PORTER_FUNNEL(l, << by % 32 >> 32)
PORTER_FUNNEL(lc, << (by < 32 ? by : 32) >> 32)
PORTER_FUNNEL(r, >> by % 32)
PORTER_FUNNEL(rc, >> (by < 32 ? by : 32))
#undef PORTER_FUNNEL

// sycl::mul24 is undefined for operands past 24 bits, whose top these ignore.
#define PORTER_INTEGERS(u, T)                                                         \
  PORTER_OVERLOAD(T, porter_##u##mul24, (T a, T b)) {                                 \
    return unsigned(T(unsigned(a) << 8) >> 8) * unsigned(T(unsigned(b) << 8) >> 8);   \
  }                                                                                   \
  PORTER_OVERLOAD(T, porter_##u##mulhi, (T a, T b)) { return sycl::mul_hi(a, b); }    \
  PORTER_OVERLOAD(T long long, porter_##u##mul64hi, (T long long a, T long long b)) { \
    return sycl::mul_hi(a, b);                                                        \
  }                                                                                   \
  PORTER_OVERLOAD(T, porter_##u##hadd, (T a, T b)) { return sycl::hadd(a, b); }       \
  PORTER_OVERLOAD(T, porter_##u##rhadd, (T a, T b)) { return sycl::rhadd(a, b); }     \
  PORTER_OVERLOAD(unsigned, porter_##u##sad, (T a, T b, unsigned sum)) {              \
    return sum + (a < b ? unsigned(b) - unsigned(a) : unsigned(a) - unsigned(b));     \
  }
PORTER_INTEGERS(, signed)
PORTER_INTEGERS(u, unsigned)
#undef PORTER_INTEGERS

PORTER_OVERLOAD(int, porter_double2hiint, (double x)) { return sycl::bit_cast<long long>(x) >> 32; }
PORTER_OVERLOAD(int, porter_double2loint, (double x)) { return int(sycl::bit_cast<long long>(x)); }
PORTER_OVERLOAD(double, porter_hiloint2double, (int high, int low)) {
  return sycl::bit_cast<double>(sycl::upsample(high, unsigned(low)));
}

// NaN, and whatever has a sign, gives 0.
PORTER_OVERLOAD(float, porter_saturatef, (float x)) {
  return sycl::bit_cast<unsigned>(x) > 0x7f800000 ? 0.0f : sycl::fmin(x, 1.0f);
}
PORTER_OVERLOAD(float, porter_fdividef, (float a, float b)) { return a / b; }

template <class T, class... Unused>
inline T porter_ldg(const T* from, Unused...) { return *from; }

// CUDA promises a pause of anything from no time at all.
inline void porter_nanosleep(unsigned) {}

// SYCL can stop a kernel only by a failed assertion. This one stays under NDEBUG.
inline void porter_trap() {
#ifdef __SYCL_DEVICE_ONLY__
  __assert_fail("trap", __FILE__, __LINE__, "porter_trap");
#endif
}

#endif
#endif
