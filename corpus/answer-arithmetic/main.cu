// What NVIDIA's GPUs and nvcc define, and C++ or HIP does not.
#include <cmath>
#include <cstddef>
#include <cstdio>

#define LOW_BITS(n) ((1ull << (n)) - 1)
#define TO_BYTE(x) ((unsigned char)(x))

struct Particle { char kind; double4 place; };
static_assert(offsetof(Particle, place) == 16 && sizeof(Particle) == 48, "CUDA's layout");

struct Turn {
  float cosine, sine;
  __device__ Turn(float2 v) : cosine(v.x), sine(v.y) {}
};
__device__ float operator-(Turn a, Turn b) { return a.sine * b.cosine - a.cosine * b.sine; }

template <class T> __device__ T quantised(float v) { return v; }
template <class T> __device__ T emptied(T v, int by) { v >>= by; return v; }
__device__ float unused_result(long long *out) { *out = 11; }
__device__ int from_leader(int value) { return __shfl_sync(~0u, value, 0); }

__global__ void compute(long long *out, const int *n, const float *x, const float2 *pairs) {
  int ticket;
  if (threadIdx.x == 0) ticket = atomicAdd((int *)&out[15], 32);
  if (from_leader(ticket) + threadIdx.x) return;

  out[0] = LOW_BITS(n[1]);
  out[1] = 0xffu << n[0];
  out[2] = -8 >> n[0] + 8;
  out[3] = emptied(0xffffffffu, n[0]) + emptied(1ll << 40, n[0]);
  out[4] = TO_BYTE(x[0]);
  out[5] = TO_BYTE(x[1]);
  const int whole = x[2];
  out[6] = whole;
  out[7] = (unsigned)x[0] + int(x[3]);
  out[8] = quantised<unsigned short>(x[0]) + quantised<float>(x[0]);
  out[9] = pow(x[2], n[2]) > 1e39 && pow(x[2], n[2]) < 1e41;
  out[10] = pairs[0] - pairs[1];
  unused_result(out + 11);
  float words[4] = {};
  for (int i = 0; i < n[2]; i++) reinterpret_cast<int *>(words)[i] = 0x41400000;
  out[12] = words[1];
  out[13] = 1 << (n[0] & 31);
  out[14] = std::pow(x[1], 2);
}

template <class T, int N>
T *shared_copy(const T (&values)[N]) {
  T *copy;
  cudaMallocManaged(&copy, sizeof values);
  for (int i = 0; i < N; i++) copy[i] = values[i];
  return copy;
}

int main() {
  const long long zeros[16] = {};
  const long long wanted[16] = {-1, 0, -1, 256, 0, 44, 2147483647, 0, -3, 1, 2, 11, 12, 1, 90000, 32};
  const int counts[] = {32, 64, 2};
  const float reals[] = {-3.5f, 300, 1e20f, NAN};
  const float2 pairs[] = {{1, 2}, {3, 4}};
  long long *out = shared_copy(zeros);
  compute<<<1, 32>>>(out, shared_copy(counts), shared_copy(reals), shared_copy(pairs));
  cudaDeviceSynchronize();
  int wrong = 0;
  for (int i = 0; i < 16; i++)
    if (out[i] != wanted[i]) wrong++, printf("%d: got %lld, want %lld\n", i, out[i], wanted[i]);
  puts(wrong ? "FAIL" : "PASS");
  return wrong;
}
