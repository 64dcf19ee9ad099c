// The conversions of OCP's fp8, which gfx950 and gfx12 have. gfx942's are for other formats.
#include <cmath>
#include <cstring>

#include "wavesim.h"

namespace {

struct Fp8Format {
  int fraction_bits, bias;
  wavesim::u32 largest;
};
constexpr Fp8Format kE4M3{3, 7, 0x7e}, kE5M2{2, 15, 0x7b};

void require_ocp_fp8() {
  if (strncmp(wavesim_arch, "gfx950", 6) && strncmp(wavesim_arch, "gfx12", 5))
    wavesim::fatal("not simulated: fp8 instructions of the FNUZ formats");
}

// Of bits without their sign. What follows the largest value counts as if it were a number.
double fp8_size(wavesim::u32 bits, Fp8Format format) {
  const int one = 1 << format.fraction_bits, exponent = bits / one, fraction = bits % one;
  const int scale = (exponent ? exponent : 1) - format.bias - format.fraction_bits;
  return std::ldexp(fraction + (exponent ? one : 0), scale);
}

wavesim::u32 nearest_fp8(float x, Fp8Format format) {
  if (std::isnan(x)) return 0xff;
  wavesim::u32 bits = 0;
  for (; bits <= format.largest; bits++) {
    const double middle = (fp8_size(bits, format) + fp8_size(bits + 1, format)) / 2;
    if (std::fabs(x) < middle || (std::fabs(x) == middle && bits % 2 == 0)) break;
  }
  return (std::signbit(x) ? 0x80 : 0) | bits;
}

wavesim::u32 pack_fp8(float a, float b, wavesim::u32 old, bool high, Fp8Format format) {
  require_ocp_fp8();
  const wavesim::u32 pair = nearest_fp8(a, format) | nearest_fp8(b, format) << 8;
  return high ? (old & 0xffff) | pair << 16 : (old & 0xffff0000) | pair;
}

}  // namespace

wavesim::u32 pack_e4m3(float, float, wavesim::u32, bool) asm("amdgcn.llvm.amdgcn.cvt.pk.fp8.f32");
wavesim::u32 pack_e4m3(float a, float b, wavesim::u32 old, bool high) {
  return pack_fp8(a, b, old, high, kE4M3);
}

wavesim::u32 pack_e5m2(float, float, wavesim::u32, bool) asm("amdgcn.llvm.amdgcn.cvt.pk.bf8.f32");
wavesim::u32 pack_e5m2(float a, float b, wavesim::u32 old, bool high) {
  return pack_fp8(a, b, old, high, kE5M2);
}

float widen_e4m3(wavesim::u32, wavesim::u32) asm("amdgcn.llvm.amdgcn.cvt.f32.fp8");
float widen_e4m3(wavesim::u32 word, wavesim::u32 byte) {
  require_ocp_fp8();
  const wavesim::u32 bits = word >> 8 * byte;
  const double size = (bits & 0x7f) > kE4M3.largest ? NAN : fp8_size(bits & 0x7f, kE4M3);
  return bits & 0x80 ? -size : size;
}
