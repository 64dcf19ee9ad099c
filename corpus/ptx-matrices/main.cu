// mma.sync in each family of shapes, and the transposing loads and stores. The fragments are filled
// by the row and column formulas of the PTX ISA, and the product is compared with a plain one.
#include <cstdio>
#include <cstring>
#include <cuda_fp16.h>

enum Kind { F16, BF16, TF32, E4M3, E5M2, S8, U8, S4, F64 };

__device__ int valueA(int m, int k) { return (threadIdx.x / 32 * 5 + m * 3 + k * k) % 7 - 3; }
__device__ int valueB(int k, int n) { return (threadIdx.x / 32 * 3 + k * 5 + n * n * k + n) % 5; }
__device__ int valueC(int m, int n) { return m - 2 * n; }

__device__ int bitsOf(Kind kind) { return kind == S4 ? 4 : kind <= BF16 ? 16 : kind == TF32 ? 32 : 8; }

__device__ unsigned encode(Kind kind, int value) {
  const unsigned single = __float_as_uint(value), half = __half_as_ushort(__float2half(value));
  const unsigned e4m3 = value ? (single >> 24 & 128) | ((single >> 20 & 0x7ff) - (120 << 3)) : 0;
  const unsigned codes[] = {half, single >> 16, single, e4m3, half >> 8};
  return kind <= E5M2 ? codes[kind] : value & ((1 << bitsOf(kind)) - 1);
}

struct Fragments {
  unsigned a[4], b[2], halves[2];
  double wideA[4], wideB[2], wide[4];
  float floats[4];
  int ints[4], want[4];

  __device__ Fragments(Kind left, Kind right, int rows, int depth) {
    const int group = threadIdx.x % 32 / 4, position = threadIdx.x % 4, tiles = rows / 8;
    const int bits = left == F64 ? 32 : bitsOf(left), count = 32 / bits;
    for (int r = 0; r < 4; r++) {
      const int row = group + r % tiles * 8, k = (r / tiles * 4 + position) * count;
      a[r] = 0, wideA[r] = valueA(row, k);
      for (int i = 0; i < count; i++) a[r] |= encode(left, valueA(row, k + i)) << i * bits;
    }
    for (int r = 0; r < 2; r++) {
      const int k = (r * 4 + position) * count;
      b[r] = halves[r] = 0, wideB[r] = valueB(k, group);
      for (int i = 0; i < count; i++) b[r] |= encode(right, valueB(k + i, group) * scale(right)) << i * bits;
    }
    for (int i = 0; i < 4; i++) {
      const int row = group + i / 2 * 8, column = position * 2 + i % 2;
      wide[i] = floats[i] = want[i] = ints[i] = valueC(row, column);
      halves[i / 2] |= encode(F16, ints[i]) << i % 2 * 16;
      for (int k = 0; k < depth && i < 2 * tiles; k++) want[i] += valueA(row, k) * valueB(k, column) * scale(right);
    }
  }
  __device__ static int scale(Kind kind) { return kind == U8 ? 60 : 1; }  // past what s8 holds

  template <class T>
  __device__ bool holds(const T *sums) const {
    return sums[0] == want[0] && sums[1] == want[1] && sums[2] == want[2] && sums[3] == want[3];
  }
};

#define CHECK(condition) (condition) ? 0 : atomicMax(failedLine, __LINE__)
#define FOUR(letter, v) letter(v[0]), letter(v[1]), letter(v[2]), letter(v[3])
#define INPUTS FOUR("r", f.a), "r"(f.b[0]), "r"(f.b[1])
#define LONG " {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
#define SHORT " {%0,%1,%2,%3}, {%4,%5}, {%8}, {%0,%1,%2,%3};"
#define TEST(shape, types, operands, letter, sums, ...)                                     \
  {                                                                                         \
    Fragments f(__VA_ARGS__);                                                               \
    asm volatile("mma.sync.aligned." shape ".row.col." types operands : FOUR(letter, f.sums) : INPUTS); \
    CHECK(f.holds(f.sums));                                                                 \
  }

__global__ void multiply(int *failedLine) {
  TEST("m16n8k8", "f32.f16.f16.f32", SHORT, "+f", floats, F16, F16, 16, 8)
  TEST("m16n8k16", "f32.bf16.bf16.f32", LONG, "+f", floats, BF16, BF16, 16, 16)
  TEST("m16n8k8", "f32.tf32.tf32.f32", LONG, "+f", floats, TF32, TF32, 16, 8)
  TEST("m16n8k32", "f32.e4m3.e5m2.f32", LONG, "+f", floats, E4M3, E5M2, 16, 32)
  TEST("m16n8k32", "s32.s8.u8.s32", LONG, "+r", ints, S8, U8, 16, 32)
  TEST("m16n8k16", "satfinite.s32.s8.s8.s32", SHORT, "+r", ints, S8, S8, 16, 16)
  TEST("m16n8k64", "s32.s4.s4.s32", LONG, "+r", ints, S4, S4, 16, 64)
  TEST("m8n8k16", "s32.s8.s8.s32", " {%0,%1}, {%4}, {%8}, {%0,%1};", "+r", ints, S8, S8, 8, 16)

  Fragments f(F16, F16, 16, 16);
  asm volatile("mma.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 {%0,%1}, {%2,%3,%4,%5}, {%6,%7}, {%0,%1};"
               : "+r"(f.halves[0]), "+r"(f.halves[1]) : INPUTS);
  for (int i = 0; i < 4; i++) f.floats[i] = __half2float(__ushort_as_half(f.halves[i / 2] >> i % 2 * 16));
  CHECK(f.holds(f.floats));

  Fragments d(F64, F64, 16, 8);
  asm volatile("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64" LONG
               : FOUR("+d", d.wide) : FOUR("d", d.wideA), "d"(d.wideB[0]), "d"(d.wideB[1]));
  CHECK(d.holds(d.wide));
}

__global__ void transpose(int *failedLine) {
  __shared__ __align__(16) unsigned short in[2][16][8], out[2][16][8];
  const unsigned w = threadIdx.x / 32, lane = threadIdx.x % 32, row = lane / 4, column = lane % 4 * 2;
  for (int i = lane; i < 128; i += 32) in[w][i / 8][i % 8] = w * 1000 + i;
  __syncthreads();
  unsigned first, second, moved;
  asm volatile("ldmatrix.sync.aligned.m8n8.x2.trans.b16 {%0, %1}, [%2];"
               : "=r"(first), "=r"(second) : "l"(in[w][lane % 16]) : "memory");
  CHECK(second == (in[w][8 + column][row] | in[w][9 + column][row] << 16));
  asm volatile("movmatrix.sync.aligned.m8n8.trans.b16 %0, %1;" : "=r"(moved) : "r"(first));
  CHECK(moved == (in[w][row][column] | in[w][row][column + 1] << 16));
  asm volatile("stmatrix.sync.aligned.m8n8.x2.trans.shared.b16 [%0], {%1, %2};"
               ::"r"((unsigned)__cvta_generic_to_shared(out[w][lane % 16])), "r"(second), "r"(moved) : "memory");
  __syncthreads();
  CHECK(out[w][row][column] == in[w][8 + row][column] && out[w][8 + row][column + 1] == in[w][column + 1][row]);
}

int main() {
  int *failedLine;
  cudaMallocManaged(&failedLine, sizeof(int));
  *failedLine = 0;
  multiply<<<1, 64>>>(failedLine);
  transpose<<<1, 64>>>(failedLine);
  cudaDeviceSynchronize();
  *failedLine ? printf("line %d\n", *failedLine) : puts("PASS");
  return *failedLine != 0;
}
