// Vector layouts, atomics on both kinds of memory, votes at a barrier, complex numbers, and math.
#include <cuComplex.h>
#include <cuda_fp16.h>
#include <math_constants.h>

#include <cmath>

#include "check.h"

#define LAYOUT(T, size, alignment) static_assert(sizeof(T) == size && alignof(T) == alignment, #T);
LAYOUT(char2, 2, 2) LAYOUT(uchar3, 3, 1) LAYOUT(uchar4, 4, 4) LAYOUT(short3, 6, 2) LAYOUT(short4, 8, 8)
LAYOUT(int2, 8, 8) LAYOUT(float3, 12, 4) LAYOUT(float4, 16, 16) LAYOUT(double2, 16, 16)
LAYOUT(double3, 24, 8) LAYOUT(double4, 32, 16) LAYOUT(double4_32a, 32, 32) LAYOUT(half2, 4, 4)

const int kThreads = 96;

struct Cells {
  int sum, least, bits;
  unsigned down, swapped;
  unsigned long long wide;
  float real;
  float2 pair;
  unsigned short counts[2];
  __half halves[2];
};

// A program's own overload stands beside the built-in ones.
__device__ float atomicMax(float* address, float value) {
  return __int_as_float(atomicMax((int*)address, __float_as_int(value)));
}

__device__ void hammer(Cells* cells, int t) {
  atomicAdd(&cells->sum, 3), atomicSub_block(&cells->sum, 1), atomicMin(&cells->least, 40 - t);
  atomicOr(&cells->bits, 1 << t % 20), atomicDec(&cells->down, 6), atomicExch(&cells->swapped, 8);
  atomicAdd_system(&cells->wide, 1ull << 33), atomicMax(&cells->real, t);
  atomicAdd(cells->halves + t % 2, __float2half(t % 2 + 1));
  unsigned short* count = cells->counts + t % 2;
  for (unsigned short seen = 0, was; (was = atomicCAS(count, seen, seen + 1)) != seen;) seen = was;
}

__global__ void atomics(Cells* out, int* votes) {
  __shared__ Cells local;
  const int t = threadIdx.x;
  if (t == 0) local = out[1];
  __syncthreads();
  hammer(out, t), hammer(&local, t);
  atomicAdd(&out->pair, make_float2(1, -2));  // CUDA has it only for global memory
  __threadfence();
  const int thirds = __syncthreads_count(t % 3), all = __syncthreads_and(t), any = __syncthreads_or(t == 70);
  if (t == 0) out[1] = local, votes[0] = thirds, votes[1] = all, votes[2] = any;
}

// Each expression, and what it should be for x = 0.625 and n = -3.
#define MATH(X)                                                                                      \
  X(abs(-x), 0.625) X(abs(n), 3) X(sizeof(sqrt(x)), 4) X(sqrt(-n), 1.7320508) X(sqrtf(x), 0.7905694) \
  X(pow(x, n), 4.096) X(powf(x, 2), 0.390625) X(pow(x, 0.5), 0.7905694) X(min(x, 0.5), 0.5)          \
  X(max(n, 1u), 4294967293.0) X(__expf(x), 1.8682460) X(__logf(2), 0.6931472) X(exp10(x), 4.2169650) \
  X(rsqrt(4.), 0.5) X(__fdividef(n, x), -4.8) X(lroundf(x), 1) X(llrint(x * 4.0), 2) X(lrintf(x), 1) \
  X(llround(x), 1) X(nearbyintf(x), 1) X(ldexpf(x, n), 0.078125) X(scalblnf(x, 2), 2.5)              \
  X(ilogbf(x), -1) X(signbit(-x) != 0, 1) X(isnan(sqrtf(-x)) != 0, 1) X(isinf(nanf("")), 0)          \
  X(tgammaf(x), 1.4345188) X(lgammaf(x), 0.3608295) X(erfcf(x), 0.3767591) X(llabs(n), 3)            \
  X(norm3df(n, 4, 12), 13) X(rhypot(3, 4), 0.2) X(cyl_bessel_i0f(x), 1.1000665)                      \
  X(cyl_bessel_i1(-10.0 * n) / 1e11, 7.6853204) X(cuCabsf(make_cuComplex(n, 4)), 5)                  \
  X(CUDART_PI_F * x, 1.9634954) X(fminf(CUDART_INF_F, x), 0.625)                                     \
  X(cuCdiv(make_cuDoubleComplex(1, 2), make_cuDoubleComplex(n, 4)).y, -0.4)                          \
  X(cuCrealf(cuCmulf(make_cuComplex(x, 1), cuConjf(make_cuComplex(x, 1)))), 1.390625)

__global__ void math(double* out, float x, int n) {
#define X(expression, wanted) *out++ = expression;
  MATH(X)
#undef X
  *out = min(n, 2) + max(x, 0.5f) + abs(x - 1) + fmaf(x, x, x) + __powf(x, 2.0f);
}

int main() {
  Cells* cells = managed<Cells>(2);
  int* votes = managed<int>(3);
  double* results = managed<double>(64);
  atomics<<<1, kThreads>>>(cells, votes);
  math<<<1, 1>>>(results, 0.625f, -3);
  finish();

  int t = 0;
  for (; t < 2; t++) {
    const Cells& got = cells[t];
    EXPECT(got.sum, 192), EXPECT(got.least, -55), EXPECT(got.bits, 0xfffff), EXPECT(got.down, 2);
    EXPECT(got.swapped, 8), EXPECT(got.wide, 96ull << 33), EXPECT(got.real, 95);
    EXPECT(cells->pair, {96, -192}), EXPECT(got.counts[0], 48), EXPECT(got.counts[1], 48);
    EXPECT(got.halves[0], __float2half(48)), EXPECT(got.halves[1], __float2half(96));
  }
  EXPECT(votes[0], 64), EXPECT(votes[1], 0), EXPECT(votes[2] != 0, true);
#define X(expression, wanted) \
  expect(std::fabs(*results++ - (wanted)) <= 1e-6 * std::fabs(wanted), true, #expression, 0, __LINE__);
  MATH(X)
  X(by type, -0.59375)
  return verdict();
}
