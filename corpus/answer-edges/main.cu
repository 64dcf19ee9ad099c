// Values at the edges of a type, for which CUDA defines a result.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <climits>
#include <cmath>
#include <cstdio>

#define SQUARE(a) a * a

struct Weight {
  float value;
  __device__ operator float() const { return value; }
};
struct Counts {
  int held[2];
  __device__ Counts() : held{} {}
};

template <class T> __device__ short narrowed(T value) { return value; }

__global__ void compute(long long *out, const float *x) {
  const __half negative = x[0], large = x[1], endless = x[2];
  const __nv_bfloat16 huge = x[3];
  out[0] = (unsigned)negative;
  out[1] = narrowed(large);
  const int whole = endless;
  out[2] = whole;
  out[3] = static_cast<int>(huge);
  out[4] = int(negative) + bool(negative);
  out[5] = ilogb(x[4]);
  out[6] = ilogbf(x[5]);
  out[7] = ilogb(double(x[1]));
  out[8] = ilogb(x[2]);
  out[9] = ilogb(x[6]);
  const int area = SQUARE(x[1] * 2);
  out[10] = area;
  out[11] = (unsigned)Weight{x[0]};
  out[12] = [](auto real, auto by) { return unsigned(real) + (1u << by); }(x[0], int(x[1]) - 39968);
  out[14] = ldexpf(x[6], 265) == 0x1p125f && scalbnf(1.5f, -149) == 0x1p-148f && ldexp(x[1], 999) == INFINITY &&
            ldexp(3, -1075) == 0x1p-1073 && ldexpf(x[3], -999) == 0;
  extern __shared__ char bytes[];
  __shared__ Counts counts;
  counts.held[0] = x[3];
  decltype(counts) aside = counts;
  aside.held[0] = 0;
  reinterpret_cast<Counts &>(bytes) = counts;
  out[13] = ((int *)&bytes)[0] == ((int *)bytes)[0] ? ((int *)bytes)[0] : 0;
}

int main() {
  const float given[] = {-3.5f, 40000, INFINITY, 1e20f, 0, NAN, 0x1p-140f};
  const long long wanted[] = {0, SHRT_MAX, INT_MAX, INT_MAX, -2, INT_MIN, INT_MIN, 15, INT_MAX, -140,
                              INT_MAX, 0, 0, INT_MAX, 1};
  long long *out;
  float *x;
  cudaMallocManaged(&out, sizeof wanted);
  cudaMallocManaged(&x, sizeof given);
  cudaMemcpy(x, given, sizeof given, cudaMemcpyDefault);
  compute<<<1, 1, sizeof(Counts)>>>(out, x);
  cudaDeviceSynchronize();
  int wrong = 0;
  for (int i = 0; i < 15; i++)
    if (out[i] != wanted[i]) wrong++, printf("%d: got %lld, want %lld\n", i, out[i], wanted[i]);
  puts(wrong ? "FAIL" : "PASS");
  return wrong;
}
