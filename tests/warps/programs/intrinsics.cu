// The warp intrinsics, and the size of a warp wherever a program can ask for it.
#include "shuffles.h"
#include "votes.h"

__global__ void size_on_device(int* out) { *out = warpSize; }

#ifdef BEFORE_VOLTA
__global__ void without_masks(unsigned* out) {
  const int t = flat_thread();
  out += t * 7;
  out[0] = __shfl(t, 33), out[1] = __shfl_up(t, 2), out[2] = __shfl_down(t, 2);
  out[3] = __shfl_xor(t, 9, 16), out[4] = __ballot(t % 5 == 0);
  out[5] = __any(t == 40), out[6] = __all(t != 40);
}

void check_without_masks() {
  unsigned* out = managed<unsigned>(96 * 7);
  without_masks<<<1, 96>>>(out);
  finish();
  for (int t = 0; t < 96; t++, out += 7) {
    const int lane = t % 32, first = t - lane;
    unsigned fives = 0;
    for (int other = 0; other < 32; other++) fives |= unsigned((first + other) % 5 == 0) << other;
    EXPECT(out[0], first + 1), EXPECT(out[1], lane < 2 ? t : t - 2);
    EXPECT(out[2], lane < 30 ? t + 2 : t), EXPECT(out[3], t ^ 9), EXPECT(out[4], fives);
    EXPECT(out[5], first == 32), EXPECT(out[6], first != 32);
  }
}
#endif

int main() {
  check_all_shuffles();
  check_votes();
#ifdef BEFORE_VOLTA
  check_without_masks();
#endif

  const int t = 0;
  int *on_device = managed<int>(1), attribute = 0;
  size_on_device<<<1, 1>>>(on_device);
  finish();
  cudaDeviceProp properties;
  cudaGetDeviceProperties(&properties, 0);
  cudaDeviceGetAttribute(&attribute, cudaDevAttrWarpSize, 0);
  const int property = properties.warpSize;
  EXPECT(*on_device, 32), EXPECT(attribute, 32), EXPECT(property, 32);
  return verdict();
}
