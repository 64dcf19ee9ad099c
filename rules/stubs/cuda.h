// What libclang sees in place of CUDA's headers. A name that a rule knows and that is not here
// gets a generated stub of unknown type, so only types that rules depend on need to be true.
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__ __attribute__((device))
#define __forceinline__ inline
#define __noinline__
#define __inline_hint__
#define __grid_constant__
#define __launch_bounds__(...)
#define __maxnreg__(...)
#define __cluster_dims__(...)
#define __align__(n) __attribute__((aligned(n)))
#define __builtin_align__(n) __attribute__((aligned(n)))
#define CUDART_CB
#define CUDARTAPI
#define CUDAAPI
#define CUDA_CB
#define PORTER_BOTH __host__ __device__

struct porter_unknown {
  template <class... A> PORTER_BOTH porter_unknown(A...);
  template <class T> PORTER_BOTH operator T() const;
};
template <class T> PORTER_BOTH bool operator==(porter_unknown, T);
template <class T> PORTER_BOTH bool operator!=(porter_unknown, T);
PORTER_BOTH bool operator!(porter_unknown);

#define PORTER_VECTORS(N, T)                                                                   \
  struct N##1 { T x; }; struct N##2 { T x, y; }; struct N##3 { T x, y, z; };                    \
  struct N##4 { T x, y, z, w; };                                                               \
  PORTER_BOTH N##1 make_##N##1(T); PORTER_BOTH N##2 make_##N##2(T, T);                          \
  PORTER_BOTH N##3 make_##N##3(T, T, T); PORTER_BOTH N##4 make_##N##4(T, T, T, T);
PORTER_VECTORS(char, signed char)
PORTER_VECTORS(uchar, unsigned char)
PORTER_VECTORS(short, short)
PORTER_VECTORS(ushort, unsigned short)
PORTER_VECTORS(int, int)
PORTER_VECTORS(uint, unsigned)
PORTER_VECTORS(long, long)
PORTER_VECTORS(ulong, unsigned long)
PORTER_VECTORS(longlong, long long)
PORTER_VECTORS(ulonglong, unsigned long long)
PORTER_VECTORS(float, float)
PORTER_VECTORS(double, double)

struct dim3 {
  unsigned x, y, z;
  PORTER_BOTH constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
};
extern const __device__ uint3 threadIdx, blockIdx;
extern const __device__ dim3 blockDim, gridDim;
extern const __device__ int warpSize;

struct __half { template <class... A> PORTER_BOTH __half(A...); PORTER_BOTH operator float() const; };
struct __half2 { __half x, y; };
typedef __half half;
typedef __half2 half2;

// A type that nothing else has, so that it shows through typedefs and arithmetic.
typedef unsigned __int128 CUdeviceptr;
#define PORTER_TAKES(name, ...) template <class... A> int name(__VA_ARGS__, A...);
PORTER_TAKES(cuMemcpyHtoD, CUdeviceptr)
PORTER_TAKES(cuMemcpyHtoDAsync, CUdeviceptr)
PORTER_TAKES(cuMemcpyDtoH, void *, CUdeviceptr)
PORTER_TAKES(cuMemcpyDtoHAsync, void *, CUdeviceptr)
PORTER_TAKES(cuMemcpyDtoD, CUdeviceptr, CUdeviceptr)
PORTER_TAKES(cuMemcpyDtoDAsync, CUdeviceptr, CUdeviceptr)
PORTER_TAKES(cuMemsetD8, CUdeviceptr)
PORTER_TAKES(cuMemsetD16, CUdeviceptr)
PORTER_TAKES(cuMemsetD32, CUdeviceptr)
PORTER_TAKES(cuMemMap, CUdeviceptr)
PORTER_TAKES(cuMemUnmap, CUdeviceptr)
PORTER_TAKES(cuMemSetAccess, CUdeviceptr)
PORTER_TAKES(cuMemAddressFree, CUdeviceptr)
int cuMemFree(CUdeviceptr);

typedef struct CUstream_st *cudaStream_t;
extern "C" int cudaConfigureCall(dim3, dim3, unsigned long = 0, cudaStream_t = 0);
extern "C" int __cudaPushCallConfiguration(dim3, dim3, unsigned long = 0, cudaStream_t = 0);
