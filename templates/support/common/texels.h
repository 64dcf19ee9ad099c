/* SPDX-License-Identifier: MIT-0 */
// Finds and reads one texel of a texture.
#ifndef PORTER_SUPPORT_TEXELS_H
#define PORTER_SUPPORT_TEXELS_H
#include "bit_cast.h"
#include "texture_types.h"
#if defined(PORTER_HAS_KERNELS) && defined(PORTER_HAS_TEXTURES)

#define PORTER_SAMPLING PORTER_ON_DEVICE inline __attribute__((always_inline))

namespace porter_sampling {

using porter_math::bit_cast;

PORTER_SAMPLING const porter_sampler &sampler_of(porter_texture_object handle) {
  return *(const porter_sampler *)(const PORTER_UNCHANGING porter_sampler *)handle;
}

// As NVIDIA's hardware returns it: 32 bits for each channel, whatever type T the program asks for.
template <class T>
struct Texel {
  using Channel = typename porter_channel_of<T>::type;
  static constexpr int channel_bytes = sizeof(Channel), channels = sizeof(T) / channel_bytes;
  static constexpr int layout = PORTER_TEXEL_LAYOUT(channels, channel_bytes);
  static_assert(channel_bytes <= 4 && channels <= 4, "no texture has texels of this type");

  unsigned bits[channels];

  PORTER_SAMPLING float real(int channel) const { return bit_cast<float>(bits[channel]); }
  PORTER_SAMPLING T value() const {
    Channel parts[channels];
    for (int c = 0; c < channels; c++) __builtin_memcpy(&parts[c], &bits[c], channel_bytes);
    return bit_cast<T>(parts);
  }
};

// One level of one layer.
struct Image {
  char *texels;
  unsigned pitch;
  int size[3];

  PORTER_SAMPLING char *row(int y, int z) const {
    return (char *)(PORTER_IN_DEVICE_MEMORY char *)(size_t)texels + size_t(unsigned(z * size[1] + y)) * pitch;
  }
};

PORTER_SAMPLING int clamped(int value, int least, int most) {
  value = value < least ? least : value;
  return value > most ? most : value;
}

PORTER_SAMPLING Image image_of(const porter_sampler &sampler, int level, int layer, bool is_layered) {
  Image image = {sampler.texels, sampler.pitch, {sampler.size[0], sampler.size[1], sampler.size[2]}};
  for (; level > 0; level--) {
    image.texels = image.row(0, image.size[2] * sampler.stored_layers);
    for (int &size : image.size) size = size > 1 ? size / 2 : 1;
    image.pitch = image.size[0] * sampler.channels * sampler.channel_bytes;
  }
  if (is_layered) image.texels = image.row(0, sampler.first_layer + clamped(layer, 0, sampler.layers - 1));
  return image;
}

PORTER_SAMPLING unsigned float_of_half(unsigned half) {
  const unsigned sign = half >> 15 << 31, size = half & 0x7fff;
  const unsigned small = bit_cast<unsigned>(float(size) * 0x1p-24f), bias = size < 0x7c00 ? 127 - 15 : 255 - 31;
  return sign | (size < 0x400 ? small : (size << 13) + (bias << 23));
}

PORTER_SAMPLING float linear_of_srgb(float level) {
  const float power = __builtin_exp2f(2.4f * __builtin_log2f((level + 0.055f) * (1 / 1.055f)));
  return level <= 0.04045f ? level * (1 / 12.92f) : level < 1 ? power : 1;
}

// A channel that the texture lacks is 0. To read the whole word that holds it needs no branch.
PORTER_SAMPLING unsigned read_channel(const porter_sampler &sampler, const char *texel, int channel) {
  if (channel >= sampler.channels) return 0;
  const int decoding = sampler.decoding, unused = 32 - 8 * sampler.channel_bytes;
  const char *at = texel + channel * sampler.channel_bytes;
  const unsigned before = size_t(at) % 4, top = *(const unsigned *)(at - before) >> 8 * before << unused;
  const unsigned bits = sampler.is_signed ? unsigned(int(top) >> unused) : top >> unused;
  if (decoding == porter_decode_nothing) return bits;
  if (decoding == porter_decode_half) return float_of_half(bits);
  // The quotient, rounded as a division would round it.
  const float whole = float(int(bits)), rough = whole * sampler.unit;
  const float rest = __builtin_fmaf(-rough, sampler.largest, whole);
  const float fraction = __builtin_fmaxf(__builtin_fmaf(rest, sampler.unit, rough), -1);
  const bool is_alpha = channel > 0 && channel == sampler.channels - 1;
  return bit_cast<unsigned>(decoding == porter_decode_srgb && !is_alpha ? linear_of_srgb(fraction) : fraction);
}

// Where the texels are stored as T, this is one load.
template <class T>
PORTER_SAMPLING Texel<T> load_texel(const char *row, int x) {
  typename Texel<T>::Channel parts[Texel<T>::channels];
  __builtin_memcpy(parts, __builtin_assume_aligned(row + size_t(unsigned(x)) * sizeof(T), sizeof(T)), sizeof(T));
  Texel<T> texel = {};
  for (int c = 0; c < texel.channels; c++) __builtin_memcpy(&texel.bits[c], &parts[c], texel.channel_bytes);
  return texel;
}

PORTER_SAMPLING const char *texel_at(const porter_sampler &sampler, const char *row, int x) {
  return row + size_t(unsigned(x)) * unsigned(sampler.channels * sampler.channel_bytes);
}

template <class T>
PORTER_SAMPLING Texel<T> convert_texel(const porter_sampler &sampler, const char *row, int x) {
  Texel<T> texel;
#pragma unroll
  for (int c = 0; c < texel.channels; c++) texel.bits[c] = read_channel(sampler, texel_at(sampler, row, x), c);
  return texel;
}

// Beyond the ends of linear memory is 0.
template <class T>
PORTER_SAMPLING Texel<T> fetch(const porter_sampler &sampler, int x) {
  const char *row = image_of(sampler, 0, 0, false).row(0, 0);
  const unsigned width = sampler.size[0], plain_width = sampler.plain_layout == Texel<T>::layout ? width : 0;
  if (__builtin_expect(unsigned(x) < plain_width, true)) return load_texel<T>(row, x);
  return unsigned(x) < width ? convert_texel<T>(sampler, row, x) : Texel<T>{};
}

}  // namespace porter_sampling

#endif
#endif
