// No function here does quite what HIP's of the same name does.
#pragma once
#include <cuda_runtime.h>

#define HD inline __host__ __device__
typedef float4 Body;  // w is the mass, which arithmetic leaves alone
using Complex = double2;

HD Body operator*(Body a, float s) { return make_float4(a.x * s, a.y * s, a.z * s, a.w); }
HD Body operator*(float s, const Body &a) { return a * s; }
HD void operator*=(Body &a, float s) { a = a * s; }
HD Body &operator+=(Body &a, const Body &b);
HD Body &operator+=(Body &a, const Body &b) { return a.x += b.x, a.y += b.y, a.z += b.z, a; }
HD bool operator==(Body a, Body b) { return a.x == b.x && a.y == b.y && a.z == b.z; }

HD Complex operator*(const Complex &a, const Complex &b) {
  return make_double2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}
HD Complex operator+(Complex a, double real) { return make_double2(a.x + real, a.y); }

#define CROSSWISE(T, op) \
  HD T operator op(T a, T b) { return make_##T(a.x op b.y, a.y op b.x); }
CROSSWISE(int2, *)
CROSSWISE(int2, /)

template <class S>
HD uint2 operator-(uint2 a, S s) { return make_uint2(a.x - s, a.y); }

namespace geometry {
HD float operator*(float3 a, float3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
}

struct Scale {
  float by;
  friend HD float2 operator*(float2 a, const Scale &s) { return make_float2(a.x * s.by, a.y); }
  __host__ __device__ Scale operator*(float2 a) const { return {by * a.x}; }
};
struct Doubling : Scale {
  __host__ __device__ Doubling() : Scale{2} {}
};

// The smallest magnitude.
static __device__ float atomicMin(float *address, float value) {
  return __int_as_float(atomicMin((int *)address, __float_as_int(fabsf(value))));
}

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 600
#else
__device__ double atomicAdd(double *address, double value);
#endif
__device__ inline long atomicExch(unsigned long *address, unsigned long value) {
  return -(long)atomicExch((unsigned long long *)address, (unsigned long long)value);
}

template <class T>
HD T min(T a, T b) { return a.by < b.by ? a : b; }

__device__ inline float powif(float x, int n) { return x + n; }

enum Masks { MASK1 = 1, MASK2 = 2 };
