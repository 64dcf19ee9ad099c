// Kernels that the host chooses, each thread's own stream, updates that leave an integer's range,
// and what the runtime promises in passing.
#include <climits>
#include <cmath>
#include <cstdio>
#include <thread>

struct Flags { unsigned low : 5; int level : 12; };

template <int by> __global__ void add(int *v, const int *) { *v += by; }
namespace steps {
static __global__ void negate(int *v, const int *) { *v = -*v; }
}

using Step = void (*)(int *, const int *);
const Step table[] = {add<3>, steps::negate, &add<10>};

void run(Step step, int *v) { (*step)<<<1, 1, 0, cudaStreamPerThread>>>(v, 0); }

template <class T> __device__ T grown(T v, float by) { v *= by; return v; }

__global__ void update(int *out, Flags flags, float big, int width) {
  int total = 5;
  unsigned count = 5;
  total += big;
  count -= big;
  flags.low <<= width;
  flags.level >>= width;
  out[0] = total, out[1] = count, out[2] = flags.low, out[3] = flags.level;
  flags.level += 2.75f;
  out[4] = flags.level, out[5] = grown(-2, big), out[6] = grown(1.5f, 2) == 3;
  out[7] = lrintf(big) == LONG_MAX && llround(-double(big)) == LLONG_MIN && std::lround(width / 64.f) == 1;
}

int main() {
  int *v;
  cudaMallocManaged(&v, 8 * sizeof *v);
  *v = 1;
  cudaStream_t theirs = nullptr;
  std::thread([&] {
    for (int i : {0, 1, 2, 0}) run(table[i], v);
    cudaStreamSynchronize(theirs = cudaStreamPerThread);
  }).join();
  bool ok = *v == 9 && theirs != nullptr;
  for (int i = 0; i < 8; i++) {
    char *small;
    cudaMalloc(&small, 3);
    ok &= (size_t)small % 256 == 0;
  }
  int version = 0;
  ok &= cudaRuntimeGetVersion(&version) == cudaSuccess && version == CUDART_VERSION;
  update<<<1, 1>>>(v, {3, -7}, 1e20f, 32);
  cudaDeviceSynchronize();
  const int wanted[] = {INT_MAX, 0, 0, -1, 1, INT_MIN, 1, 1};
  for (int i = 0; i < 8; i++)
    if (v[i] != wanted[i]) ok = false, printf("%d is %d\n", i, v[i]);
  puts(ok ? "PASS" : "FAIL");
  return !ok;
}
