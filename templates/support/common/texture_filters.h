/* SPDX-License-Identifier: MIT-0 */
// Addressing and filtering, by the formulas of the CUDA programming guide's "Texture Fetching".
#ifndef PORTER_SUPPORT_TEXTURE_FILTERS_H
#define PORTER_SUPPORT_TEXTURE_FILTERS_H
#include "texels.h"
#ifdef PORTER_SAMPLING

namespace porter_sampling {

// The weights of a filter have 8 bits.
PORTER_SAMPLING float in_256ths(float x) { return __builtin_rintf(x * 256) * (1.0f / 256); }

// In texels, and near enough to the image to fit an int. A mirrored image repeats after two widths.
PORTER_SAMPLING float unnormalized(float x, int size, int mode, bool is_normalized) {
  PORTER_UNFUSED
  x = x == x ? x : 0;
  if (is_normalized) {
    const int widths = mode == porter_address_mirror ? 2 : 1;
    if (mode == porter_address_wrap || mode == porter_address_mirror) {
      x *= widths == 2 ? 0.5f : 1;
      x = __builtin_fminf(x - __builtin_floorf(x), 0x1.fffffep-1f);
    }
    x *= float(size * widths);
  }
  return __builtin_fminf(__builtin_fmaxf(x, -2), 0x1p30f);
}

// A texel's index along one axis. It is inside the image even if the border stands in its place.
struct Tap {
  int index;
  bool is_border;
};

PORTER_SAMPLING Tap tap(int index, int size, int mode) {
  const int inside = clamped(index, 0, size - 1);
  return {inside, mode == porter_address_border && inside != index};
}

PORTER_SAMPLING Tap nearest(float x, int size, int mode) {
  const bool is_reflected = mode == porter_address_mirror && x >= float(size);
  return tap(int(__builtin_floorf(is_reflected ? float(2 * size) - x : x)), size, mode);
}

// For an index at most one past what `unnormalized` gives.
PORTER_SAMPLING Tap repeated(int index, int size, int mode) {
  if (mode == porter_address_wrap) index = index < 0 ? size - 1 : index == size ? 0 : index;
  if (mode == porter_address_mirror) index = index < size ? index : 2 * size - 1 - index;
  return tap(index, size, mode);
}

// The two texels around a coordinate, and the weight of the second.
struct Span {
  Tap low, high;
  float weight;
};

PORTER_SAMPLING Span span(float x, int size, int mode) {
  PORTER_UNFUSED
  const float centre = in_256ths(x - 0.5f), whole = __builtin_floorf(centre);
  return {repeated(int(whole), size, mode), repeated(int(whole) + 1, size, mode), centre - whole};
}

template <class T, bool is_plain>
PORTER_SAMPLING Texel<T> read(const porter_sampler &sampler, const Image &image, Tap x, Tap y, Tap z) {
  const char *row = image.row(y.index, z.index);
  Texel<T> texel = {};
  if (is_plain) texel = load_texel<T>(row, x.index);
  else if (image.size[0]) texel = convert_texel<T>(sampler, row, x.index);
  const bool is_border = x.is_border | y.is_border | z.is_border;
  for (int c = 0; c < texel.channels; c++) {
    const unsigned border = is_plain || c < sampler.channels ? sampler.border[c] : 0;
    texel.bits[c] = is_border ? border : texel.bits[c];
  }
  return texel;
}

// A weighted sum. A texel without weight is left out, so that it may be infinite or NaN.
template <class T>
struct Blend {
  Texel<T> sum;

  PORTER_SAMPLING Blend() {
    for (unsigned &channel : sum.bits) channel = bit_cast<unsigned>(-0.0f);
  }
  PORTER_SAMPLING void add(const Texel<T> &texel, float weight) {
    for (int c = 0; c < sum.channels; c++)
      sum.bits[c] = bit_cast<unsigned>(weight > 0 ? __builtin_fmaf(weight, texel.real(c), sum.real(c)) : sum.real(c));
  }
};

// By arithmetic, since a choice between two fields would keep the spans in memory.
PORTER_SAMPLING Tap end_of(const Span &span, bool is_high) {
  return {span.low.index + is_high * (span.high.index - span.low.index),
          bool((span.low.is_border & !is_high) | (span.high.is_border & is_high))};
}

template <class T, bool is_plain, int axes>
PORTER_SAMPLING Texel<T> read_corner(const porter_sampler &sampler, const Image &image, const Span (&spans)[axes],
                                     int corner, float &weight) {
  Tap taps[3] = {};
  weight = 1;
#pragma unroll
  for (int axis = 0; axis < axes; axis++) {
    const bool is_high = corner >> axis & 1;
    taps[axis] = end_of(spans[axis], is_high);
    weight *= is_high ? spans[axis].weight : 1 - spans[axis].weight;
  }
  return read<T, is_plain>(sampler, image, taps[0], taps[1], taps[2]);
}

template <int axes>
struct Point {
  float at[axes];
};

template <class T, int axes>
PORTER_SAMPLING Texel<T> filter(const porter_sampler &sampler, const Image &image, Point<axes> point, bool is_normalized) {
  const bool is_plain = sampler.plain_layout == Texel<T>::layout;
  const bool is_linear = Texel<T>::channel_bytes == 4 && sampler.is_linear;
  Span spans[axes] = {};
#pragma unroll
  for (int axis = 0; axis < axes; axis++) {
    const int size = image.size[axis], mode = sampler.address[axis];
    const float x = unnormalized(point.at[axis], size, mode, is_normalized);
    if (is_linear) spans[axis] = span(x, size, mode);
    else spans[axis].low = nearest(x, size, mode);
  }
  float weight;
  Blend<T> blend;
  if (is_plain && !is_linear) return read_corner<T, true>(sampler, image, spans, 0, weight);
  if (is_plain) {
#pragma unroll
    for (int corner = 0; corner < 1 << axes; corner++) {
      const Texel<T> texel = read_corner<T, true>(sampler, image, spans, corner, weight);
      blend.add(texel, weight);
    }
    return blend.sum;
  }
  // Converting is long, and every fetch has a copy of this code.
#pragma nounroll
  for (int corner = 0; corner < 1 << axes; corner++) {
    const Texel<T> texel = read_corner<T, false>(sampler, image, spans, corner, weight);
    if (!is_linear) return texel;
    blend.add(texel, weight);
  }
  return blend.sum;
}

// One channel of the four texels that a linear filter would blend, anticlockwise from (i, j + 1).
template <class T>
PORTER_SAMPLING Texel<T> gather(const porter_sampler &sampler, float x, float y, int channel) {
  static_assert(Texel<T>::channels == 4, "a gather gives four values");
  const Image image = image_of(sampler, 0, 0, false);
  Span spans[2];
  for (int axis = 0; axis < 2; axis++) {
    const int size = image.size[axis], mode = sampler.address[axis];
    spans[axis] = span(unnormalized(axis ? y : x, size, mode, sampler.is_normalized), size, mode);
  }
  unsigned border = 0;
  for (int c = 0; c < 4; c++) border = c == channel && c < sampler.channels ? sampler.border[c] : border;
  Texel<T> found;
#pragma unroll
  for (int corner = 0; corner < 4; corner++) {
    const Tap across = end_of(spans[0], corner == 1 || corner == 2), down = end_of(spans[1], corner < 2);
    const char *texel = texel_at(sampler, image.row(down.index, 0), across.index);
    found.bits[corner] = across.is_border || down.is_border ? border : read_channel(sampler, texel, channel & 3);
  }
  return found;
}

}  // namespace porter_sampling

#endif
#endif
