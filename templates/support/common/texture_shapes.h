/* SPDX-License-Identifier: MIT-0 */
// Which images a fetch filters: its layer, its face of a cube, and its levels of detail.
#ifndef PORTER_SUPPORT_TEXTURE_SHAPES_H
#define PORTER_SUPPORT_TEXTURE_SHAPES_H
#include "texture_filters.h"
#ifdef PORTER_SAMPLING

namespace porter_sampling {

// A place in a texture of 1, 2 or 3 axes.
template <int axes, bool is_layered = false>
struct Flat {
  Point<axes> point;
  int layer;

  template <class T>
  PORTER_SAMPLING Texel<T> sample(const porter_sampler &sampler, int level, int share) const {
    const Image image = image_of(sampler, level, layer, is_layered);
    // A line is the one row of a plane, read at y = 0, where half of a filter lies in the border.
    if (axes == 1 && !is_layered && sampler.is_linear && sampler.address[1] == porter_address_border)
      return filter<T>(sampler, image, Point<2>{{point.at[0], 0}}, sampler.is_normalized, share);
    return filter<T>(sampler, image, point, sampler.is_normalized, share);
  }
  // In texels of the first level.
  PORTER_SAMPLING float squared_length(const porter_sampler &sampler, const Point<axes> &step) const {
    float sum = 0;
    for (int axis = 0; axis < axes; axis++) {
      const float texels = step.at[axis] * (sampler.is_normalized ? float(sampler.size[axis]) : 1);
      sum += texels * texels;
    }
    return sum;
  }
};

// The faces are +x, -x, +y, -y, +z and -z. On each, a direction has two coordinates and a distance.
struct OnFace {
  float s, t, m;
};

PORTER_SAMPLING int face_of(const Point<3> &direction) {
  const float x = direction.at[0], y = direction.at[1], z = direction.at[2];
  const float wide = __builtin_fabsf(x), high = __builtin_fabsf(y), deep = __builtin_fabsf(z);
  return deep >= wide && deep >= high ? 4 + (z < 0) : high >= wide ? 2 + (y < 0) : x < 0;
}

PORTER_SAMPLING OnFace on_face(int face, const Point<3> &direction) {
  const float x = direction.at[0], y = direction.at[1], z = direction.at[2], sign = face % 2 ? -1 : 1;
  return face < 2 ? OnFace{-sign * z, -y, sign * x} : face < 4 ? OnFace{x, sign * z, sign * y} : OnFace{sign * x, -y, sign * z};
}

PORTER_SAMPLING Point<3> direction_of(int face, float s, float t) {
  const float sign = face % 2 ? -1 : 1;
  return face < 2 ? Point<3>{{sign, -t, -sign * s}} : face < 4 ? Point<3>{{s, sign, sign * t}} : Point<3>{{sign * s, -t, sign}};
}

PORTER_SAMPLING Point<2> face_point(int face, const Point<3> &direction) {
  const OnFace it = on_face(face, direction);
  return {{(it.s / it.m + 1) * 0.5f, (it.t / it.m + 1) * 0.5f}};
}

// A direction from the centre of a cubemap.
struct Cube {
  Point<3> point;
  int layer;

  template <class T>
  PORTER_SAMPLING Texel<T> sample(const porter_sampler &sampler, int level, int share) const {
    const int face = face_of(point);
    if (sampler.is_seamless && sampler.is_linear) return across_seams<T>(sampler, level, face, share);
    return filter<T>(sampler, image(sampler, level, face), face_point(face, point), true, share);
  }
  PORTER_SAMPLING float squared_length(const porter_sampler &sampler, const Point<3> &step) const {
    const OnFace here = on_face(face_of(point), point), by = on_face(face_of(point), step);
    const float scale = 0.5f * float(sampler.size[0]) / (here.m * here.m);
    const float s = (by.s * here.m - here.s * by.m) * scale, t = (by.t * here.m - here.t * by.m) * scale;
    return s * s + t * t;
  }

  PORTER_SAMPLING Image image(const porter_sampler &sampler, int level, int face) const {
    return image_of(sampler, level, 6 * clamped(layer, 0, sampler.layers / 6 - 1) + face, true);
  }

  // A texel past an edge is the next face's. One past a corner is the mean of the other three.
  template <class T>
  PORTER_SAMPLING Texel<T> across_seams(const porter_sampler &sampler, int level, int face, int share) const {
    const int size = image(sampler, level, face).size[0];
    const Point<2> on = face_point(face, point);
    Span spans[2];
    for (int axis = 0; axis < 2; axis++) spans[axis] = unbounded_span(position_of(on.at[axis], size, porter_address_clamp, true));
    const auto is_outside = [&](int axis, int corner) { return unsigned(spans[axis].low.index + (corner >> axis & 1)) >= unsigned(size); };
    float beyond = 0;
    for (int corner = 0; corner < 4; corner++)
      if (is_outside(0, corner) && is_outside(1, corner)) beyond = float(corner_weight(spans, corner, share));
    Blend<T> blend;
#pragma nounroll
    for (int corner = 0; corner < 4; corner++) {
      if (is_outside(0, corner) && is_outside(1, corner)) continue;
      const float i = float(spans[0].low.index + corner % 2), j = float(spans[1].low.index + corner / 2);
      const Point<3> centre = direction_of(face, (2 * i + 1) / float(size) - 1, (2 * j + 1) / float(size) - 1);
      const Point<2> there = face_point(face_of(centre), centre);
      const Tap across = tap(int(there.at[0] * float(size)), size, porter_address_clamp);
      const Tap down = tap(int(there.at[1] * float(size)), size, porter_address_clamp);
      blend.add(read<T, false>(sampler, image(sampler, level, face_of(centre)), across, down, {}),
                (float(corner_weight(spans, corner, share)) + beyond / 3) / WHOLE);
    }
    return blend.sum;
  }
};

template <class T, class Place>
PORTER_SAMPLING Texel<T> at_top(const porter_sampler &sampler, const Place &place) {
  return place.template sample<T>(sampler, 0, WHOLE);
}

template <class T, class Place>
PORTER_SAMPLING Texel<T> at_level(const porter_sampler &sampler, const Place &place, float level) {
  const auto cut = [](float x) { return int(__builtin_fminf(__builtin_fmaxf(x, -4096), 4096) * WHOLE); };
  int fixed = clamped(cut(level) + cut(sampler.level_bias), cut(sampler.lowest_level), cut(sampler.highest_level));
  fixed = clamped(fixed, 0, sampler.last_level * WHOLE);
  if (!sampler.blends_levels) fixed = (fixed + WHOLE / 2) / WHOLE * WHOLE;
  const int finer = fixed / WHOLE, weight = fixed % WHOLE;
  Blend<T> blend;
#pragma nounroll
  for (int coarser = 0; coarser < 2; coarser++) {
    const int share = coarser ? weight : WHOLE - weight;
    const Texel<T> texel = place.template sample<T>(sampler, finer + coarser, share);
    if (weight == 0) return texel;
    blend.add(texel, sampler.is_linear ? 1 : float(share) / WHOLE);
  }
  return blend.sum;
}

// The longer step chooses the level. With anisotropy, several finer samples are spread along it.
template <class T, class Place>
PORTER_SAMPLING Texel<T> by_steps(const porter_sampler &sampler, const Place &place, const decltype(Place::point) &one,
                                  const decltype(Place::point) &other) {
  const float first = place.squared_length(sampler, one), second = place.squared_length(sampler, other);
  const float longer = __builtin_fmaxf(first, second), ratio = __builtin_sqrtf(longer / __builtin_fminf(first, second));
  const float count = longer > 1 ? __builtin_fmaxf(__builtin_fminf(__builtin_ceilf(ratio), sampler.anisotropy), 1) : 1;
  const float level = 0.5f * __builtin_log2f(longer / (count * count));
  Blend<T> blend;
#pragma nounroll
  for (float number = 1; number <= count; number++) {
    Place moved = place;
    for (size_t axis = 0; count > 1 && axis < sizeof one.at / sizeof(float); axis++)
      moved.point.at[axis] += (number / (count + 1) - 0.5f) * (first > second ? one.at[axis] : other.at[axis]);
    const Texel<T> texel = at_level<T>(sampler, moved, level);
    if (count == 1) return texel;
    blend.add(texel, 1 / count);
  }
  return blend.sum;
}

using Line = Flat<1>;
using Plane = Flat<2>;
using Volume = Flat<3>;
using Lines = Flat<1, true>;
using Planes = Flat<2, true>;

}  // namespace porter_sampling

#endif
#endif
