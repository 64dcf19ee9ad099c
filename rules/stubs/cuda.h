// What nvcc gives every .cu file, through clang's own wrapper around CUDA's headers.

// clang makes the built-in variables properties of types of its own. As plain variables they have
// the types that nvcc gives them, and each use is one node.
#define __CUDA_BUILTIN_VARS_H
struct uint3;
struct dim3;
#define PORTER_INDEX(name, type)                                \
  struct __cuda_builtin_##name##_t {                            \
    unsigned x, y, z;                                           \
    __attribute__((device)) operator dim3() const;              \
    __attribute__((device)) operator uint3() const;             \
  };                                                            \
  extern const __attribute__((device)) type name;
PORTER_INDEX(threadIdx, uint3)
PORTER_INDEX(blockIdx, uint3)
PORTER_INDEX(blockDim, dim3)
PORTER_INDEX(gridDim, dim3)
#undef PORTER_INDEX
const __attribute__((device)) int warpSize = 32;

// nvcc has no functions of these names, so a program may.
#define powi porter_powi
#define powif porter_powif
#include <__clang_cuda_runtime_wrapper.h>
#undef powi
#undef powif

// clang has these for few types, or none.
#define PORTER_LOAD(name) template <class T> __device__ T name(const T *);
#define PORTER_STORE(name) template <class T, class U> __device__ void name(T *, U);
PORTER_LOAD(__ldca) PORTER_LOAD(__ldcg) PORTER_LOAD(__ldcs) PORTER_LOAD(__ldcv) PORTER_LOAD(__ldlu)
PORTER_STORE(__stcg) PORTER_STORE(__stcs) PORTER_STORE(__stwb) PORTER_STORE(__stwt)
#undef PORTER_LOAD
#undef PORTER_STORE

#include <ctype.h>
#include <stdio.h>
#include <time.h>

#undef __managed__
#define __managed__ __attribute__((device, annotate("managed")))
#define __Shared__ __attribute__((annotate("shared")))
#undef __maxnreg__
#define __maxnreg__(count)
#undef __cluster_dims__
#define __cluster_dims__(...)

// nvcc has these for the host too.
#define PORTER_PICK(A, B) \
  __host__ decltype(A() + B()) min(A, B); \
  __host__ decltype(A() + B()) max(A, B);
#define PORTER_PICKS(A, B) PORTER_PICK(A, A) PORTER_PICK(A, B) PORTER_PICK(B, A) PORTER_PICK(B, B)
namespace porter_types {
typedef unsigned long ulong;
typedef long long llong;
typedef unsigned long long ullong;
}
PORTER_PICKS(int, unsigned)
PORTER_PICKS(long, porter_types::ulong)
PORTER_PICKS(porter_types::llong, porter_types::ullong)
PORTER_PICKS(float, double)
#undef PORTER_PICKS
#undef PORTER_PICK
#define PORTER_PICK(T, prefix) __host__ T prefix##min(T, T); __host__ T prefix##max(T, T);
PORTER_PICK(unsigned, u)
PORTER_PICK(long long, ll)
PORTER_PICK(unsigned long long, ull)
#undef PORTER_PICK
__host__ void sincos(float, float *, float *);
__host__ void sincospi(float, float *, float *);
__host__ void sincospi(double, double *, double *);
__host__ void sincospif(float, float *, float *);
#define PORTER_REAL(name) __host__ double name(double); __host__ float name##f(float);
PORTER_REAL(rsqrt)
PORTER_REAL(rcbrt)
PORTER_REAL(sinpi)
PORTER_REAL(cospi)
PORTER_REAL(normcdf)
PORTER_REAL(normcdfinv)
PORTER_REAL(erfinv)
PORTER_REAL(erfcinv)
PORTER_REAL(erfcx)
#undef PORTER_REAL
