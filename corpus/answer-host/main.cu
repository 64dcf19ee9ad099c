// What GCC and CUDA's headers give host code, and what the device says that a block may have.
#include <cuComplex.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <random>

#define DIGIT (rand() % 10)

struct Pair {
  int first, second;
  Pair(int a, int b) : first(a), second(b) {}
  bool is(int a, int b) const { return first == a && second == b; }
};
struct Counter {
  int last = 0;
  int next() { return ++last; }
};
struct Mesh {
  dim3 blockDim;
  __device__ unsigned cells() const { return blockDim.x * blockDim.y; }
};

int ticket() {
  static int last;
  return ++last;
}
bool is_nested(Pair a, Pair b) { return a.is(4, 3) && b.is(2, 1); }
bool takes_tickets() { return is_nested(Pair(ticket(), ticket()), Pair(ticket(), ticket())); }

bool computes_the_last_argument_first() {
  srand(7);
  const int a = DIGIT, b = DIGIT, c = DIGIT, d = DIGIT;
  srand(7);
  const int2 made = make_int2(DIGIT, DIGIT);
  const Pair declared(rand() % 10, rand() % 10);
  Counter counter;
  const Pair braced{counter.next(), counter.next()}, *const kept = new Pair(counter.next(), counter.next());
  std::mt19937 engine, twin;
  const int drawn = twin() % 99, then = twin() % 99;
  return made.y == a && made.x == b && declared.is(d, c) && braced.is(1, 2) && kept->is(4, 3) &&
         Pair(engine() % 99, engine() % 99).is(then, drawn) && takes_tickets();
}

__global__ void compute(int *out, int early, int late, Mesh mesh, unsigned words, float huge) {
  extern __shared__ int tile[];
  if (threadIdx.x == 3) {
    tile[words - 1] = early - late;
    out[0] = tile[words - 1];
    out[1] = mesh.cells();
    out[2] = 1. * (threadIdx.x << 31) / 0x80000000u + (blockIdx.x - gridDim.x > 4e9);
    const unsigned char bright = 200 + late;
    auto sum = max(bright, bright);
    out[3] = sum += 100;
    const cuComplex large = make_cuComplex(3 * huge, 4 * huge);
    out[4] = roundf(cuCabsf(large) / huge) + cuCrealf(cuCdivf(large, large));
  }
}

int main() {
  bool ok = computes_the_last_argument_first() && sizeof sqrt(2.f) == sizeof(float);
  int *out, most;
  cudaMallocManaged(&out, 5 * sizeof *out);
  cudaDeviceGetAttribute(&most, cudaDevAttrMaxSharedMemoryPerBlockOptin, 0);
  cudaFuncSetAttribute(compute, cudaFuncAttributeMaxDynamicSharedMemorySize, most);
  Counter counter;
  compute<<<1, 4, most>>>(out, counter.next(), counter.next(), Mesh{dim3(5, 7)}, most / 4, 1e30f);
  ok &= cudaDeviceSynchronize() == cudaSuccess;
  const int wanted[] = {1, 35, 2, 301, 6};
  for (int i = 0; i < 5; i++)
    if (out[i] != wanted[i]) ok = false, printf("%d is %d\n", i, out[i]);
  puts(ok ? "PASS" : "FAIL");
  return !ok;
}
