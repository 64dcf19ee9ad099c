// Products by warps that run together, take turns, leave early or have no neighbour, with wmma and
// with mma.sync. The inputs are small integers, so every order of addition gives the same bits.
#include <cuda_bf16.h>
#include <mma.h>

#include <cmath>

#include "check.h"

using namespace nvcuda;

const int kSteps = 3, kDepth = 32 * kSteps, kMaxWarps = 7;

// Of the pairs that share a wavefront, the first stays together, the second parts after a step, and
// in the third one warp has left. The seventh warp is alone.
__host__ __device__ int steps_of(int warp) { return warp == 2 ? 1 : warp == 4 ? 0 : kSteps; }

// Each warp has 16 rows of A and 16 columns of B, of kDepth values each, and 16 by 16 sums.
template <int K, class T, class In, class Sum>
__global__ void with_wmma(const In* a, const In* b, Sum* c) {
  const int warp = threadIdx.x / 32;
  if (!steps_of(warp)) return;
  wmma::fragment<wmma::matrix_a, 16, 16, K, T, wmma::row_major> left;
  wmma::fragment<wmma::matrix_b, 16, 16, K, T, wmma::col_major> right;
  wmma::fragment<wmma::accumulator, 16, 16, K, Sum> sums;
  wmma::load_matrix_sync(sums, c + warp * 256, 16, wmma::mem_row_major);
  for (int k = 0; k < steps_of(warp) * 32; k += K) {
    wmma::load_matrix_sync(left, a + warp * 16 * kDepth + k, kDepth);
    wmma::load_matrix_sync(right, b + warp * 16 * kDepth + k, kDepth);
    if (warp % 2 && k == 2 * K) {
      wmma::mma_sync(sums, left, right, sums);
      continue;
    }
    wmma::mma_sync(sums, left, right, sums);
  }
  wmma::store_matrix_sync(c + warp * 256, sums, 16, wmma::mem_row_major);
}

// One instruction takes `chunks` times 16 bytes of a line, for 16 rows and 8 columns.
#define WITH_PTX(name, chunks, form, operands, letter)                                           \
  template <class A, class B, class Sum>                                                         \
  __global__ void name(const A* a, const B* b, Sum* c) {                                         \
    const int warp = threadIdx.x / 32, line = threadIdx.x % 32 / 4, place = threadIdx.x % 4;     \
    const int words = kDepth * sizeof(A) / 4;                                                    \
    if (!steps_of(warp)) return;                                                                 \
    for (int column = 0; column < 16; column += 8) {                                             \
      const unsigned* x = (const unsigned*)a + (warp * 16 + line) * words + place;               \
      const unsigned* y = (const unsigned*)b + (warp * 16 + column + line) * words + place;      \
      Sum* z = c + warp * 256 + line * 16 + column + place * 2;                                  \
      for (int k = 0; k < steps_of(warp) * words / kSteps; k += 4 * chunks) {                    \
        const int next = k + 4 * (chunks - 1);                                                   \
        asm volatile("mma.sync.aligned." form " {%0,%1,%2,%3}, " operands ", {%0,%1,%2,%3};"     \
                     : letter(z[0]), letter(z[1]), letter(z[128]), letter(z[129])                \
                     : "r"(x[k]), "r"(x[8 * words + k]), "r"(x[next]), "r"(x[8 * words + next]), \
                       "r"(y[k]), "r"(y[next]));                                                 \
      }                                                                                          \
    }                                                                                            \
  }
#define LONG "{%4,%5,%6,%7}, {%8,%9}"
#define SHORT "{%4,%5}, {%8}"
WITH_PTX(f16_k16, 2, "m16n8k16.row.col.f32.f16.f16.f32", LONG, "+f")
WITH_PTX(f16_k8, 1, "m16n8k8.row.col.f32.f16.f16.f32", SHORT, "+f")
WITH_PTX(bf16_k16, 2, "m16n8k16.row.col.f32.bf16.bf16.f32", LONG, "+f")
WITH_PTX(tf32_k8, 2, "m16n8k8.row.col.f32.tf32.tf32.f32", LONG, "+f")
WITH_PTX(s8_k32, 2, "m16n8k32.row.col.s32.s8.s8.s32", LONG, "+r")
WITH_PTX(u8_s8_k16, 1, "m16n8k16.row.col.s32.u8.s8.s32", SHORT, "+r")

struct Range {
  int lowest, highest;
  float unit;
};

template <class T>
T* random_values(std::vector<double>& values, Range range) {
  T* memory = managed<T>(values.size());
  for (size_t i = 0; i < values.size(); i++) {
    values[i] = (range.lowest + int(generator() % (range.highest - range.lowest + 1))) * range.unit;
    memory[i] = T(float(values[i]));
  }
  return memory;
}

template <class A, class B, class Sum>
void check(void (*kernel)(const A*, const B*, Sum*), Range of_a, Range of_b) {
  for (int warps : {kMaxWarps, 1}) {
    std::vector<double> left(warps * 16 * kDepth), right(left), due(warps * 256);
    A* a = random_values<A>(left, of_a);
    B* b = random_values<B>(right, of_b);
    Sum* c = random_values<Sum>(due, {1, 99, of_a.unit * of_b.unit});
    // One warp's NaN must not reach the other's sums.
    const bool has_nan = std::is_floating_point<Sum>::value && warps > 1;
    if (has_nan) a[5] = A(float(left[5] = NAN)), b[9] = B(float(right[9] = NAN));
    kernel<<<1, warps * 32>>>(a, b, c);
    finish();
    for (int t = 0; t < warps * 256; t++) {
      const int warp = t / 256, row = t / 16, column = warp * 16 + t % 16;
      for (int k = 0; k < steps_of(warp) * 32; k++)
        due[t] += left[row * kDepth + k] * right[column * kDepth + k];
      if (std::isnan(due[t])) EXPECT(c[t] != c[t], true);
      else EXPECT(double(c[t]), due[t]);
    }
  }
}

int main() {
  typedef signed char s8;
  typedef unsigned char u8;
  typedef __nv_bfloat16 bf16;
  const Range small{-99, 99, 1}, subnormal{-99, 99, 0x1p-24f}, signed_bytes{-128, 127, 1}, bytes{0, 255, 1};
  check(with_wmma<16, half, half, float>, subnormal, small);
  check(with_wmma<16, bf16, bf16, float>, small, small);
  check(with_wmma<8, wmma::precision::tf32, float, float>, small, small);
  check(with_wmma<16, s8, s8, int>, signed_bytes, signed_bytes);
  check(with_wmma<16, u8, u8, int>, bytes, bytes);
  check(f16_k16<half, half, float>, small, subnormal);
  check(f16_k8<half, half, float>, small, small);
  check(bf16_k16<bf16, bf16, float>, small, small);
  check(tf32_k8<float, float, float>, small, small);
  check(s8_k32<s8, s8, int>, signed_bytes, signed_bytes);
  check(u8_s8_k16<u8, s8, int>, bytes, signed_bytes);
  return verdict();
}
