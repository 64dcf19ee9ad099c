/* SPDX-License-Identifier: MIT-0 */
// Addressing and filtering, in the fixed-point arithmetic that an H100 was seen to use.
#ifndef PORTER_SUPPORT_TEXTURE_FILTERS_H
#define PORTER_SUPPORT_TEXTURE_FILTERS_H
#include "texels.h"
#ifdef PORTER_SAMPLING

namespace porter_sampling {

// Weights are counted in 256ths, and those of one fetch add up to a whole.
constexpr int WHOLE = 256;

PORTER_SAMPLING int part_of(int share, int weight) { return (share * weight + WHOLE / 2) / WHOLE; }

// A texel, and how many 512ths into it.
struct Position {
  int index, into;
};

// It stays near enough to the image to fit an int. A mirrored image repeats after two widths.
PORTER_SAMPLING Position position_of(float x, int size, int mode, bool is_normalized) {
  PORTER_UNFUSED
  x = x == x ? x : 0;
  if (!is_normalized) {
    x = __builtin_floorf(__builtin_fminf(__builtin_fmaxf(x, -2), 0x1p30f) * 512) * (1.0f / 512);
    return {int(__builtin_floorf(x)), int((x - __builtin_floorf(x)) * 512)};
  }
  // The coordinate is cut to so few bits that i / size may fall in texel i - 1.
  const int bits = 21 + (size > 1 << 13) + (size > 1 << 16);
  const bool repeats = mode == porter_address_wrap || mode == porter_address_mirror;
  x = repeats ? x - 2 * __builtin_truncf(x * 0.5f) : x;
  int fixed = int(__builtin_floorf(__builtin_fminf(__builtin_fmaxf(x, -2), 3) * float(1 << bits)));
  if (repeats) fixed &= (1 << (bits + (mode == porter_address_mirror))) - 1;
  const long long parts = (long long)fixed * size >> (bits - 9);
  return {int(parts >> 9), int(parts & 511)};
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

// For an index at most one past what `position_of` gives.
PORTER_SAMPLING Tap repeated(int index, int size, int mode) {
  if (mode == porter_address_wrap) index = index < 0 ? size - 1 : index == size ? 0 : index;
  if (mode == porter_address_mirror) index = index < size ? index : 2 * size - 1 - index;
  return tap(index, size, mode);
}

// The two texels around a coordinate, and the weight of the second.
struct Span {
  Tap low, high;
  int weight;
};

// From the centre of the first texel, in 256ths.
PORTER_SAMPLING Span unbounded_span(Position at) {
  const int past = (at.into + 1) / 2 - WHOLE / 2, first = at.index - (past < 0);
  return {{first, false}, {first + 1, false}, past & (WHOLE - 1)};
}

PORTER_SAMPLING Span span(Position at, int size, int mode) {
  const Span it = unbounded_span(at);
  const bool is_clamped = mode == porter_address_clamp && unsigned(it.low.index) >= unsigned(size - 1);
  return {repeated(it.low.index, size, mode), repeated(it.high.index, size, mode), is_clamped ? 0 : it.weight};
}

// The share is divided along z, then x, then y, and rounded each time.
template <int axes>
PORTER_SAMPLING int corner_weight(const Span (&spans)[axes], int corner, int share) {
  const auto divide = [&](int axis, bool rounds_high) {
    const int weight = spans[axis % axes].weight;
    const int high = rounds_high ? part_of(share, weight) : share - part_of(share, WHOLE - weight);
    share = corner >> axis & 1 ? high : share - high;
  };
  if (axes > 2) divide(2, true);
  divide(0, true);
  if (axes > 1) divide(1, corner & 1);
  return share;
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
PORTER_SAMPLING Texel<T> read_corner(const porter_sampler &sampler, const Image &image, const Span (&spans)[axes], int corner) {
  Tap taps[3] = {};
#pragma unroll
  for (int axis = 0; axis < axes; axis++) taps[axis] = end_of(spans[axis], corner >> axis & 1);
  return read<T, is_plain>(sampler, image, taps[0], taps[1], taps[2]);
}

template <int axes>
struct Point {
  float at[axes];
};

// A linear filter gives only its share of the value.
template <class T, int axes>
PORTER_SAMPLING Texel<T> filter(const porter_sampler &sampler, const Image &image, Point<axes> point, bool is_normalized,
                                int share) {
  const bool is_plain = sampler.plain_layout == Texel<T>::layout;
  const bool is_linear = Texel<T>::channel_bytes == 4 && sampler.is_linear;
  Span spans[axes] = {};
#pragma unroll
  for (int axis = 0; axis < axes; axis++) {
    const int size = image.size[axis], mode = sampler.address[axis];
    const Position at = position_of(point.at[axis], size, mode, is_normalized);
    if (is_linear) spans[axis] = span(at, size, mode);
    else spans[axis].low = repeated(at.index, size, mode);
  }
  Blend<T> blend;
  if (is_plain && !is_linear) return read_corner<T, true>(sampler, image, spans, 0);
  if (is_plain) {
#pragma unroll
    for (int corner = 0; corner < 1 << axes; corner++)
      blend.add(read_corner<T, true>(sampler, image, spans, corner), float(corner_weight(spans, corner, share)) / WHOLE);
    return blend.sum;
  }
  // Converting is long, and every fetch has a copy of this code.
#pragma nounroll
  for (int corner = 0; corner < 1 << axes; corner++) {
    const Texel<T> texel = read_corner<T, false>(sampler, image, spans, corner);
    if (!is_linear) return texel;
    blend.add(texel, float(corner_weight(spans, corner, share)) / WHOLE);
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
    spans[axis] = span(position_of(axis ? y : x, size, mode, sampler.is_normalized), size, mode);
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
