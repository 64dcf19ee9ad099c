// Cache hints, atomics of every scope and type, asynchronous copies, address spaces and barriers.
#include <cstdio>
#include <cstring>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_pipeline.h>

const int N = 96;
__device__ int failedLine;
#define CHECK(test) if (!(test)) atomicMax(&failedLine, __LINE__)

template <class T>
__device__ bool sameBytes(const T &a, const T &b) {
  for (int i = 0; i < sizeof(T); i++)
    if (((const char *)&a)[i] != ((const char *)&b)[i]) return false;
  return true;
}

template <class T>
__device__ void hints(void *memory, T value) {
  T *p = (T *)memory;
  memset(p, 0, 5 * sizeof(T));
  const T zero = p[4];
  __stwb(p, value), __stcg(p + 1, value), __stcs(p + 2, value), __stwt(p + 3, value);
  const T read[] = {__ldca(p), __ldcg(p + 1), __ldcs(p + 2), __ldlu(p + 3), __ldcv(p)};
  for (const T &one : read) CHECK(sameBytes(one, value));
  CHECK(sameBytes(p[4], zero));
#ifndef ON_NVIDIA  // whose read-only cache may not see what this kernel wrote
  CHECK(sameBytes(__ldg(p), value));
#endif
}

// Each call returns what the one before it left.
#define INTEGER_ATOMICS(T, scope)                                                  \
  {                                                                                \
    T *p = (T *)memory;                                                            \
    *p = 12;                                                                       \
    CHECK(atomicAnd##scope(p, (T)10) == 12 && atomicOr##scope(p, (T)9) == 8);      \
    CHECK(atomicXor##scope(p, (T)3) == 9 && atomicMin##scope(p, (T)4) == 10);      \
    CHECK(atomicMax##scope(p, (T)-1) == 4 && *p == ((T)-1 < (T)0 ? (T)4 : (T)-1)); \
  }
#define SWAPS(T, scope)                                                                  \
  {                                                                                      \
    T *p = (T *)memory;                                                                  \
    *p = 1;                                                                              \
    CHECK(atomicAdd##scope(p, (T)2) == 1 && atomicExch##scope(p, (T)7) == 3);            \
    CHECK(atomicCAS##scope(p, (T)6, (T)0) == 7 && atomicCAS##scope(p, (T)7, (T)5) == 7); \
    CHECK(*p == 5);                                                                      \
  }
#define ATOMICS(scope)                                                            \
  INTEGER_ATOMICS(int, scope) INTEGER_ATOMICS(unsigned, scope)                    \
  INTEGER_ATOMICS(long long, scope) INTEGER_ATOMICS(unsigned long long, scope)    \
  SWAPS(int, scope) SWAPS(unsigned, scope) SWAPS(unsigned long long, scope)       \
  {                                                                               \
    unsigned *p = (unsigned *)memory;                                             \
    *p = 9;                                                                       \
    CHECK(atomicSub##scope(p, 6) == 9 && atomicInc##scope(p, 3) == 3);            \
    CHECK(atomicDec##scope(p, 5) == 0 && atomicDec##scope(p, 5) == 5 && *p == 4); \
    float4 *v = (float4 *)memory;                                                 \
    *v = make_float4(1, 2, 3, 4);                                                 \
    CHECK(atomicAdd##scope(v, make_float4(4, 4, 4, 8)).z == 3 && v->w == 12);     \
    CHECK(atomicAdd##scope((float2 *)v, make_float2(1, 2)).x == 5 && v->y == 8);  \
  }

__global__ void __launch_bounds__(32, 2) alone(void *memory, const __grid_constant__ int seven) {
  hints(memory, (signed char)-3), hints(memory, short(-300)), hints(memory, 1.5f);
  hints(memory, -1e100), hints(memory, make_uchar2(1, 2)), hints(memory, make_ushort4(1, 2, 3, 4));
  hints(memory, make_int4(1, 2, 3, seven)), hints(memory, __floats2half2_rn(1, 2));
  hints(memory, __float2bfloat16(3)), hints(memory, __floats2bfloat162_rn(3, 4));
  ATOMICS() ATOMICS(_block) ATOMICS(_system)
  unsigned short *narrow = (unsigned short *)memory;
  narrow[0] = 1, narrow[1] = 2;
  CHECK(atomicCAS(narrow + 1, (unsigned short)2, (unsigned short)9) == 2);
  CHECK(narrow[0] == 1 && narrow[1] == 9);
  int *word = (int *)memory;
  __nv_atomic_store_n(word, 4, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_DEVICE);
  CHECK(__nv_atomic_fetch_add(word, 3, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_BLOCK) == 4);
  CHECK(__nv_atomic_load_n(word, __NV_ATOMIC_ACQUIRE) == seven);
  __nanosleep(500);
  if (seven != 7) __trap();
}

template <class To, class From>
__device__ To convert(const From &x) { return static_cast<To>(x); }

struct Sums { half2 pair; nv_bfloat162 coarsePair; half one[2]; nv_bfloat16 coarse[2]; };

__global__ void together(Sums *sums, const int4 *in) {
  __shared__ int4 staged[N];
  int i = threadIdx.x, local = i;
  __pipeline_memcpy_async(&staged[i], &in[i], sizeof(int4), i % 2 ? 4 : 0);
  __pipeline_commit();
  __pipeline_wait_prior(0);
  CHECK(__syncthreads_count(i % 3 * 2) == 64);
  CHECK(__syncthreads_or(i == 70) && !__syncthreads_and(i != 70));
  int other = N - 1 - i;
  CHECK(staged[other].z == other && staged[other].w == (other % 2 ? 0 : -1));
#ifndef SYCL_LANGUAGE_VERSION  // which cannot tell
  CHECK(__isShared(staged) && !__isShared(in) && __isGlobal(in) && !__isGlobal(staged));
  CHECK(__isLocal(&local) && !__isLocal(in));
#endif
  size_t offset = __cvta_generic_to_shared(staged);
  CHECK(__cvta_shared_to_generic(offset + sizeof(int4)) == staged + 1);
  CHECK(__cvta_global_to_generic(__cvta_generic_to_global(in)) == in);
  half2 pair;
  nv_bfloat162 coarsePair;
  pair = {1.0f, -2.0f};
  coarsePair = {2.0f, 0.5f};
  atomicAdd(&sums->pair, pair);
  atomicAdd(&sums->coarsePair, coarsePair);
  half one = convert<half, int>(1);
  atomicAdd(&sums->one[i < 6], convert<half, nv_bfloat16>(0.25f));
  atomicAdd(&sums->coarse[i < 6], nv_bfloat16(one));
}

int main() {
  int4 in[N], *dIn;
  Sums sums, *dSums;
  void *memory;
  for (int i = 0; i < N; i++) in[i] = make_int4(0, 0, i, -1);
  cudaMalloc(&memory, 128);
  cudaMalloc(&dIn, sizeof in);
  cudaMalloc(&dSums, sizeof sums);
  cudaMemcpy(dIn, in, sizeof in, cudaMemcpyHostToDevice);
  cudaMemset(dSums, 0, sizeof sums);
  alone<<<1, 1>>>(memory, 7);
  together<<<1, N>>>(dSums, dIn);
  cudaMemcpy(&sums, dSums, sizeof sums, cudaMemcpyDeviceToHost);

  int bad = -1;
  cudaMemcpyFromSymbol(&bad, failedLine, sizeof bad);
  if (bad) printf("the check on line %d failed\n", bad);
  float got[] = {sums.pair.x, sums.pair.y, sums.coarsePair.x, sums.coarsePair.y,
                 sums.one[0], sums.one[1], sums.coarse[0],    sums.coarse[1]};
  float want[] = {N, -2 * N, 2 * N, N / 2, 22.5f, 1.5f, 90, 6};
  for (int k = 0; k < 8; k++)
    if (got[k] != want[k]) bad++, printf("sum %d is %g, want %g\n", k, got[k], want[k]);
  if (!bad) puts("PASS");
  return bad != 0;
}
