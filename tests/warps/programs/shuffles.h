// Every shuffle, for each width and operand, against the PTX manual's definition of shfl.sync.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "check.h"

enum Mode { kIndex, kUp, kDown, kButterfly };

static int source_lane(Mode mode, int lane, int operand, int width) {
  const int b = operand & 31, segment = (32 - width) & 31, clamp = mode == kUp ? 0 : 31;
  const int min_lane = lane & segment, max_lane = min_lane | (clamp & ~segment);
  const int j = mode == kUp ? lane - b
                : mode == kDown ? lane + b
                : mode == kButterfly ? lane ^ b
                                     : min_lane | (b & ~segment);
  return (mode == kUp ? j >= max_lane : j <= max_lane) ? j : lane;
}

template <class T>
__global__ void shuffle(const T* in, const int* operands, int width, T* out) {
  const int t = flat_thread(), operand = operands[t];
  out[t * 4 + kIndex] = __shfl_sync(~0u, in[t], operand, width);
  out[t * 4 + kUp] = __shfl_up_sync(~0u, in[t], operand, width);
  out[t * 4 + kDown] = __shfl_down_sync(~0u, in[t], operand, width);
  out[t * 4 + kButterfly] = __shfl_xor_sync(~0u, in[t], operand, width);
  static_assert(std::is_same<decltype(__shfl_sync(0, in[0], 0)),
                             std::conditional_t<std::is_same<T, short>::value, int, T>>::value,
                "a shuffle returns its argument's type, promoted");
}

template <class T>
void check_shuffles() {
  const int threads = 96;
  T *in = managed<T>(threads), *out = managed<T>(threads * 4);
  int* operands = managed<int>(threads);
  for (int width : {1, 2, 4, 8, 16, 32})
    for (int operand = -34; operand < 70; operand++) {
      for (size_t i = 0; i < threads * sizeof(T); i++) reinterpret_cast<char*>(in)[i] = generator();
      for (int t = 0; t < threads; t++) operands[t] = operand < 66 ? operand : generator();
      shuffle<<<1, operand % 2 ? dim3(threads) : dim3(6, 4, 4)>>>(in, operands, width, out);
      finish();
      for (int t = 0; t < threads; t++)
        for (Mode mode : {kIndex, kUp, kDown, kButterfly})
          EXPECT(out[t * 4 + mode], in[t / 32 * 32 + source_lane(mode, t % 32, operands[t], width)]);
    }
}

// A project's own overload calls CUDA's, and both have to survive the port.
struct Pair {
  int first;
  float second;
};
__device__ Pair __shfl_xor_sync(unsigned mask, Pair pair, int lanes, int width = warpSize) {
  return {-__shfl_xor_sync(mask, pair.first, lanes, width), __shfl_xor_sync(mask, pair.second, 2)};
}

__global__ void defaults(int* out) {
  const int t = flat_thread();
  int only_in_lane_3;
  if (t % warpSize == 3) only_in_lane_3 = t * 5;
  out[t * 4] = __shfl_sync(~0u, only_in_lane_3, 3);
  out[t * 4 + 1] = __shfl_down_sync(~0u, t, 16);
  out[t * 4 + 2] = __shfl_up_sync(~0u, t, 1);
  out[t * 4 + 3] = __shfl_xor_sync(~0u, Pair{t, 0}, 1).first;
}

void check_all_shuffles() {
  check_shuffles<short>();
  check_shuffles<int>();
  check_shuffles<unsigned long long>();
  check_shuffles<float>();
  check_shuffles<double>();
  check_shuffles<__half>();
  check_shuffles<__half2>();
  check_shuffles<__nv_bfloat16>();

  int* out = managed<int>(128 * 4);
  defaults<<<1, 128>>>(out);
  finish();
  for (int t = 0; t < 128; t++) {
    EXPECT(out[t * 4], (t / 32 * 32 + 3) * 5);
    EXPECT(out[t * 4 + 1], t % 32 < 16 ? t + 16 : t);
    EXPECT(out[t * 4 + 2], t % 32 ? t - 1 : t);
    EXPECT(out[t * 4 + 3], -(t ^ 1));
  }
}
