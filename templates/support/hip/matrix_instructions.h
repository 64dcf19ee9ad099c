/* SPDX-License-Identifier: MIT-0 */
// CDNA's MFMA and RDNA's WMMA, for each type that the GPU has.
#ifndef PORTER_SUPPORT_MATRIX_INSTRUCTIONS_H
#define PORTER_SUPPORT_MATRIX_INSTRUCTIONS_H
#include "bit_cast.h"
#include "matrix_types.h"

#if defined(__HIP_DEVICE_COMPILE__) && !defined(PORTER_NO_MATRIX_CORES)
#if defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__)
#define PORTER_MFMA
#elif defined(__GFX11__) && __has_builtin(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32)
#define PORTER_WMMA_GFX11
#elif (defined(__gfx1200__) || defined(__gfx1201__) || defined(__gfx12_generic__)) && \
    __has_builtin(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12)
#define PORTER_WMMA_GFX12
#endif
#endif

#if defined(PORTER_MFMA) || defined(PORTER_WMMA_GFX11) || defined(PORTER_WMMA_GFX12)
#define PORTER_HAS_MATRIX_CORES

namespace porter_cores {

using porter_math::bit_cast;

template <class T, int count>
using Vector = T __attribute__((ext_vector_type(count)));

template <class To>
PORTER_WARP_INLINE To operand(const unsigned* words) {
  To to;
  __builtin_memcpy(&to, words, sizeof to);
  return to;
}

// `run` adds to `sums` the product of each of `lines` lines of X with each of as many of Y. A lane
// gives `words` words of one line of each, and gets the sums of its line of Y with several of X.
// `words` is 0 if the GPU has no such instruction.
//
// With 4 lines, each quad of lanes has a Y of its own, and the X of quad `quad` of its 16 lanes.
template <int lines, Type of_x, Type of_y = of_x>
struct Instruction {
  static constexpr int words = 0;
};

#ifdef PORTER_MFMA

constexpr int wave_size = 64, sums_per_lane = 4;

template <int lines>
struct OnFloats;

#define PORTER_DEFINE_MFMA(lines, builtin, Operand, ...)                                       \
  template <>                                                                                  \
  struct __VA_ARGS__ {                                                                         \
    static constexpr int words = sizeof(Operand) / 4;                                          \
    template <int quad, class Sums>                                                            \
    static PORTER_WARP_INLINE Sums run(const unsigned* x, const unsigned* y, Sums sums) {      \
      return __builtin_amdgcn_mfma_##builtin(operand<Operand>(x), operand<Operand>(y), sums,   \
                                             lines == 4 ? 2 : 0, quad, 0);                     \
    }                                                                                          \
  };

typedef Vector<_Float16, 4> Halves;
typedef Vector<short, 4> Shorts;
typedef Vector<float, 2> Floats;

PORTER_DEFINE_MFMA(4, f32_4x4x1f32, float, OnFloats<4>)
PORTER_DEFINE_MFMA(16, f32_16x16x4f32, float, OnFloats<16>)
PORTER_DEFINE_MFMA(4, i32_4x4x4i8, int, Instruction<4, Type::s8>)
#ifdef __gfx90a__
PORTER_DEFINE_MFMA(16, i32_16x16x16i8, int, Instruction<16, Type::s8>)
#else
PORTER_DEFINE_MFMA(16, i32_16x16x32_i8, long, Instruction<16, Type::s8>)
#endif

#if !defined(__gfx90a__) || defined(PORTER_MATRIX_FLUSH_SUBNORMALS)
PORTER_DEFINE_MFMA(4, f32_4x4x4f16, Halves, Instruction<4, Type::f16>)
PORTER_DEFINE_MFMA(16, f32_16x16x16f16, Halves, Instruction<16, Type::f16>)
PORTER_DEFINE_MFMA(4, f32_4x4x4bf16_1k, Shorts, Instruction<4, Type::bf16>)
PORTER_DEFINE_MFMA(16, f32_16x16x16bf16_1k, Shorts, Instruction<16, Type::bf16>)
#else
// gfx90a's 16-bit instructions take a subnormal for zero, and NVIDIA's do not.
template <int lines, Type type>
struct Widened {
  static constexpr int words = 1;
  static PORTER_WARP_INLINE unsigned widen(unsigned short bits) {
    return type == Type::f16 ? bit_cast<unsigned>(float(bit_cast<_Float16>(bits)))
                             : unsigned(bits) << 16;
  }
  template <int quad, class Sums>
  static PORTER_WARP_INLINE Sums run(const unsigned* x, const unsigned* y, Sums sums) {
    const unsigned low[] = {widen(*x), widen(*y)}, high[] = {widen(*x >> 16), widen(*y >> 16)};
    sums = OnFloats<lines>::template run<quad>(low, low + 1, sums);
    return OnFloats<lines>::template run<quad>(high, high + 1, sums);
  }
};
template <int lines>
struct Instruction<lines, Type::f16> : Widened<lines, Type::f16> {};
template <int lines>
struct Instruction<lines, Type::bf16> : Widened<lines, Type::bf16> {};
#endif

template <int lines>
struct OnShortFloats : OnFloats<lines> {};
#ifdef __gfx942__
PORTER_DEFINE_MFMA(16, f32_16x16x8_xf32, Floats, OnShortFloats<16>)
#endif
#undef PORTER_DEFINE_MFMA

template <int lines>
struct Instruction<lines, Type::tf32> {
  static constexpr int words = OnShortFloats<lines>::words;
  template <int quad, class Sums>
  static PORTER_WARP_INLINE Sums run(const unsigned* x, const unsigned* y, Sums sums) {
    unsigned short_x[words], short_y[words];
#pragma unroll
    for (int i = 0; i < words; i++) short_x[i] = x[i] & ~0x1fffu, short_y[i] = y[i] & ~0x1fffu;
    return OnShortFloats<lines>::template run<quad>(short_x, short_y, sums);
  }
};

// MFMA has only signed bytes. An unsigned one is such a byte plus 128, and the product of 128 and
// a signed byte s is that of -128 and ~s, less 128. The caller adds the constant terms.
template <int lines, bool x_unsigned, bool y_unsigned>
struct OnUnsigned {
  typedef Instruction<lines, Type::s8> Signed;
  static constexpr int words = Signed::words;
  template <int quad, class Sums>
  static PORTER_WARP_INLINE Sums run(const unsigned* x, const unsigned* y, Sums sums) {
    unsigned least[words], signed_x[words], signed_y[words], not_x[words], not_y[words];
#pragma unroll
    for (int i = 0; i < words; i++) {
      least[i] = 0x80808080;
      signed_x[i] = x_unsigned ? x[i] ^ least[i] : x[i], not_x[i] = ~signed_x[i];
      signed_y[i] = y_unsigned ? y[i] ^ least[i] : y[i], not_y[i] = ~signed_y[i];
    }
    sums = Signed::template run<quad>(signed_x, signed_y, sums);
    if (x_unsigned) sums = Signed::template run<quad>(least, not_y, sums);
    if (y_unsigned) sums = Signed::template run<quad>(not_x, least, sums);
    return sums;
  }
};
template <int lines>
struct Instruction<lines, Type::u8> : OnUnsigned<lines, true, true> {};
template <int lines>
struct Instruction<lines, Type::u8, Type::s8> : OnUnsigned<lines, true, false> {};
template <int lines>
struct Instruction<lines, Type::s8, Type::u8> : OnUnsigned<lines, false, true> {};

#else

constexpr int wave_size = 32, sums_per_lane = 8;

#ifdef PORTER_WMMA_GFX11
#define PORTER_WMMA(name) __builtin_amdgcn_wmma_##name##_w32
constexpr int values_per_lane = 16;
#else
#define PORTER_WMMA(name) __builtin_amdgcn_wmma_##name##_w32_gfx12
constexpr int values_per_lane = 8;
#endif

typedef Vector<_Float16, values_per_lane> Halves;
typedef Vector<short, values_per_lane> Shorts;
typedef Vector<int, values_per_lane / 4> Bytes;

#define PORTER_DEFINE_WMMA(of_x, of_y, Operand, call)                                         \
  template <>                                                                                 \
  struct Instruction<16, Type::of_x, Type::of_y> {                                            \
    static constexpr int words = sizeof(Operand) / 4;                                         \
    template <int, class Sums>                                                                \
    static PORTER_WARP_INLINE Sums run(const unsigned* in_x, const unsigned* in_y, Sums sums) { \
      const Operand x = operand<Operand>(in_x), y = operand<Operand>(in_y);                   \
      return call;                                                                            \
    }                                                                                         \
  };
PORTER_DEFINE_WMMA(f16, f16, Halves, PORTER_WMMA(f32_16x16x16_f16)(x, y, sums))
PORTER_DEFINE_WMMA(bf16, bf16, Shorts, PORTER_WMMA(f32_16x16x16_bf16)(x, y, sums))
PORTER_DEFINE_WMMA(s8, s8, Bytes, PORTER_WMMA(i32_16x16x16_iu8)(true, x, true, y, sums, false))
PORTER_DEFINE_WMMA(s8, u8, Bytes, PORTER_WMMA(i32_16x16x16_iu8)(true, x, false, y, sums, false))
PORTER_DEFINE_WMMA(u8, s8, Bytes, PORTER_WMMA(i32_16x16x16_iu8)(false, x, true, y, sums, false))
PORTER_DEFINE_WMMA(u8, u8, Bytes, PORTER_WMMA(i32_16x16x16_iu8)(false, x, false, y, sums, false))
#undef PORTER_DEFINE_WMMA
#undef PORTER_WMMA

#endif

// An MFMA reads and writes all 64 lanes, even those that are switched off. A wave of 32 is one
// warp, all of whose threads CUDA requires to be here.
PORTER_WARP_INLINE bool are_active(unsigned long long lanes) {
  return wave_size == 32 || __ballot(1) == lanes;
}

// What the instructions leave out of a sum of `depth` products: see OnUnsigned.
PORTER_ANYWHERE constexpr int shortfall(Type of_x, Type of_y, int depth) {
  return wave_size == 32 || (of_x != Type::u8 && of_y != Type::u8)
             ? 0
             : depth * (of_x == of_y ? 128 * 128 - 2 * 128 : -128);
}

}  // namespace porter_cores

#endif
#endif
