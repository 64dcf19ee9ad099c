// wmma for each shape and type, with strides and layouts, against products worked out on the host.
// The inputs are small integers, so every order of addition gives the same bits.
#include <mma.h>

#include <algorithm>
#include <climits>
#include <cmath>

#include "check.h"

using namespace nvcuda;
using wmma::col_major;
using wmma::row_major;
namespace tiny = wmma::experimental::precision;

const int kWarps = 3, kStride = 256, kMatrix = 32 * kStride;

template <int M, int N, int K, class T, class LayoutA, class LayoutB, class C, class D, class In>
__global__ void multiply(const In* a, const In* b, const C* c, D* d, wmma::layout_t layout) {
  const int at = flat_thread() / warpSize * kMatrix;
  wmma::fragment<wmma::matrix_a, M, N, K, T, LayoutA> left;
  wmma::fragment<wmma::matrix_b, M, N, K, T, LayoutB> right;
  wmma::fragment<wmma::accumulator, M, N, K, C> addend;
  wmma::fragment<wmma::accumulator, M, N, K, D> sum;
  wmma::load_matrix_sync(left, a + at, kStride);
  wmma::load_matrix_sync(right, b + at, kStride);
  wmma::load_matrix_sync(addend, c + at, kStride, layout);
  for (int i = 0; i < addend.num_elements; i++) addend.x[i] = addend.x[i] + addend.x[i];
  if constexpr (std::is_same<T, tiny::b1>::value)
    wmma::bmma_sync(sum, left, right, addend);
  else
    wmma::mma_sync(sum, left, right, addend);
  wmma::store_matrix_sync(d + at, sum, kStride, layout);
}

// `In` is the type in memory, and `bits` the width of the packed types.
template <int M, int N, int K, class T, class LayoutA, class LayoutB, class C, class D = C,
          class In = T>
void check(int lowest, int highest, int bits = 0) {
  In *a = managed<In>(kWarps * kMatrix), *b = managed<In>(kWarps * kMatrix);
  C* c = managed<C>(kWarps * kMatrix);
  D* d = managed<D>(kWarps * kMatrix);
  std::vector<int> left(kWarps * kMatrix), right(left), addend(left);
  auto put = [&](In* memory, int at, int value) {
    if (!bits) return void(memory[at] = In(float(value)));
    const int bit = at % kMatrix * bits;
    auto* bytes = reinterpret_cast<unsigned char*>(memory + at / kMatrix * kMatrix);
    bytes[bit / 8] |= (value & ((1 << bits) - 1)) << bit % 8;
  };
  for (int at = 0; at < kWarps * kMatrix; at++) {
    put(a, at, left[at] = lowest + generator() % (highest - lowest + 1));
    put(b, at, right[at] = lowest + generator() % (highest - lowest + 1));
    c[at] = C(float(addend[at] = generator() % 99));
  }
  auto place = [](bool by_rows, int row, int column) {
    return by_rows ? row * kStride + column : column * kStride + row;
  };
  for (bool by_rows : {true, false}) {
    memset(static_cast<void*>(d), 0, kWarps * kMatrix * sizeof(D));
    multiply<M, N, K, T, LayoutA, LayoutB>
        <<<1, dim3(16, 2 * kWarps)>>>(a, b, c, d, by_rows ? wmma::mem_row_major : wmma::mem_col_major);
    finish();
    std::vector<int> due(kWarps * kMatrix);
    for (int at = 0; at < kWarps * kMatrix; at += kMatrix)
      for (int m = 0; m < M; m++)
        for (int n = 0; n < N; n++) {
          int& sum = due[at + place(by_rows, m, n)] = 2 * addend[at + place(by_rows, m, n)];
          for (int k = 0; k < K; k++) {
            const int x = left[at + place(std::is_same<LayoutA, row_major>::value, m, k)];
            const int y = right[at + place(std::is_same<LayoutB, row_major>::value, k, n)];
            sum += bits == 1 ? x ^ y : x * y;
          }
        }
    for (int t = 0; t < kWarps * kMatrix; t++) EXPECT(d[t], D(float(due[t])));
  }
}

// Integer sums that overflow, and the bits that tf32 drops.
__global__ void edges(int* integers, float* floats) {
  wmma::fragment<wmma::matrix_a, 16, 16, 16, signed char, row_major> a;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, signed char, col_major> b;
  wmma::fragment<wmma::accumulator, 16, 16, 16, int> c;
  wmma::fill_fragment(a, 1);
  for (int i = 0; i < 4; i++) {
    wmma::fill_fragment(b, i < 2 ? 1 : -1);
    wmma::fill_fragment(c, i < 2 ? INT_MAX - 3 : INT_MIN + 3);
    wmma::mma_sync(c, a, b, c, i % 2);
    integers[i] = c.x[5];
  }
  wmma::fragment<wmma::matrix_a, 16, 16, 8, wmma::precision::tf32, row_major> x;
  wmma::fragment<wmma::matrix_b, 16, 16, 8, wmma::precision::tf32, col_major> y;
  wmma::fragment<wmma::accumulator, 16, 16, 8, float> z;
  wmma::fill_fragment(x, 1 + 0x1p-10f + 0x1.8p-11f);
  wmma::fill_fragment(y, 1);
  wmma::fill_fragment(z, 0);
  wmma::mma_sync(z, x, y, z);
  floats[0] = z.x[0];
  floats[1] = wmma::__float_to_tf32(-1 - 0x1p-11f);
  floats[2] = wmma::__float_to_tf32(1 + 0x1.fp-12f);
  floats[3] = wmma::__float_to_tf32(INFINITY);
}

#ifndef PORTER_WMMA_ANY_LAYOUT
// Programs count on NVIDIA's layout, as when they make the next A out of an accumulator.
__global__ void layout(const half* in, float* out) {
  wmma::fragment<wmma::matrix_a, 16, 16, 16, half, row_major> a;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, half, row_major> b;
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> c;
  wmma::load_matrix_sync(a, in, 16);
  wmma::load_matrix_sync(b, in, 16);
  for (int turn = 0; turn < 2; turn++) {
    wmma::fill_fragment(c, 0);
    wmma::mma_sync(c, a, b, c);
    for (int i = 0; i < 16; i++) a.x[i] = c.x[i % 8];
  }
  const int warp = threadIdx.x / 32, row = threadIdx.x % 32 / 4, column = threadIdx.x % 4 * 2;
  for (int i = 0; i < 8; i++)
    out[warp * 256 + (row + i / 2 % 2 * 8) * 16 + column + i / 4 * 8 + i % 2] = c.x[i];
}

void check_layout() {
  half* in = managed<half>(256);
  float* out = managed<float>(512);
  for (int t = 0; t < 256; t++) in[t] = float(generator() % 9);
  layout<<<1, 64>>>(in, out);
  finish();
  for (int t = 0; t < 512; t++) {
    float cube = 0;
    for (int k = 0; k < 256; k++)
      cube += float(in[t % 256 / 16 * 16 + k / 16]) * float(in[k]) * float(in[k % 16 * 16 + t % 16]);
    EXPECT(out[t], cube);
  }
}
#else
void check_layout() {}
#endif

int main() {
  check_layout();
  check<16, 16, 16, half, row_major, col_major, float>(-9, 9);
  check<32, 8, 16, half, col_major, row_major, half>(-9, 9);
  check<8, 32, 16, half, row_major, row_major, float, half>(-9, 9);
  check<16, 16, 16, __nv_bfloat16, col_major, col_major, float>(-99, 99);
  check<16, 16, 16, half, col_major, row_major, half>(-9, 9);
  check<32, 8, 16, signed char, row_major, row_major, int>(-128, 127);
  check<8, 32, 16, unsigned char, col_major, col_major, int>(0, 255);
  check<16, 16, 8, wmma::precision::tf32, row_major, row_major, float, float, float>(-999, 999);
  check<8, 8, 4, double, col_major, col_major, double>(-999, 999);
  check<8, 8, 32, tiny::s4, row_major, col_major, int, int, int>(-8, 7, 4);
  check<8, 8, 32, tiny::u4, row_major, col_major, int, int, int>(0, 15, 4);
  check<8, 8, 128, tiny::b1, row_major, col_major, int, int, int>(0, 1, 1);

  int* integers = managed<int>(4);
  float* floats = managed<float>(4);
  edges<<<1, 32>>>(integers, floats);
  finish();
  const int due_integers[] = {INT_MIN + 12, INT_MAX, INT_MAX - 12, INT_MIN};
  const float due_floats[] = {8 + 0x1p-7f, -1 - 0x1p-10f, 1, INFINITY};
  for (int t = 0; t < 4; t++) EXPECT(integers[t], due_integers[t]), EXPECT(floats[t], due_floats[t]);
  return verdict();
}
