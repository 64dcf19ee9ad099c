// What a fetch gives, in double precision and with no code of the port's. tests/on_nvidia.py holds it to a GPU.
#pragma once
#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

using Value = std::array<double, 4>;
using Triple = std::array<double, 3>;
enum Edge { WRAP, CLAMP, MIRROR, BORDER };

struct Level {
  int size[3], layers;
  std::vector<Value> texels;
};

struct Reference {
  std::vector<Level> levels;
  int axes = 1;
  bool is_line = false;
  Edge edges[3] = {};
  bool is_cube = false, is_normalized = false, is_linear = false, blends_levels = false, is_seamless = false;
  double bias = 0, lowest = 0, highest = 0, anisotropy = 1;
  Value border = {};
  bool is_near_tie = false;  // a float may round the other way, so the query proves nothing

  double floor_of(double x) {
    is_near_tie |= std::fabs(x - std::round(x)) < 4e-3;
    return std::floor(x);
  }
  // Only a cube's coordinates and a gradient's level are computed, and so inexact.
  bool is_computed = false;
  double cut(double x) { return is_cube || is_computed ? floor_of(x) : std::floor(x); }
  double eight_bits(double x) { return cut(x * 256 + 0.5) / 256; }
  double in_texels(double x, int size) const {
    const int bits = size <= 8192 ? 21 : size <= 65536 ? 22 : 23;
    return is_normalized ? std::ldexp(std::floor(std::ldexp(x, bits)), -bits) * size : x;
  }
  static double rounded(double weight) { return std::floor(weight * 256 + 0.5) / 256; }
  static void add(Value &sum, const Value &value, double weight) {
    for (int c = 0; c < 4; c++) sum[c] += weight * value[c];
  }

  Edge edge_of(int axis) const { return is_seamless || (!is_normalized && edges[axis] != BORDER) ? CLAMP : edges[axis]; }
  Value texel(const Level &level, int layer, std::array<int, 3> at) const {
    for (int axis = 0; axis < axes + is_line; axis++) {
      const int n = level.size[axis], twice = (at[axis] % (2 * n) + 2 * n) % (2 * n);
      const Edge edge = edge_of(axis);
      if (edge == BORDER && (at[axis] < 0 || at[axis] >= n)) return border;
      at[axis] = edge == WRAP ? twice % n : edge == MIRROR ? std::min(twice, 2 * n - 1 - twice) : std::clamp(at[axis], 0, n - 1);
    }
    return level.texels[((layer * level.size[2] + at[2]) * level.size[1] + at[1]) * level.size[0] + at[0]];
  }

  // For each face: the directions of s, of t and of its centre.
  static constexpr int FACES[6][3][3] = {
      {{0, 0, -1}, {0, -1, 0}, {1, 0, 0}}, {{0, 0, 1}, {0, -1, 0}, {-1, 0, 0}}, {{1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
      {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}}, {{1, 0, 0}, {0, -1, 0}, {0, 0, 1}},  {{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}}};
  static double along(int face, int which, Triple v) {
    return FACES[face][which][0] * v[0] + FACES[face][which][1] * v[1] + FACES[face][which][2] * v[2];
  }
  static int face_of(Triple v) {
    int best = 0;
    for (int face = 1; face < 6; face++) best = along(face, 2, v) > along(best, 2, v) ? face : best;
    return best;
  }
  static Triple project(int face, Triple v) {
    return {(along(face, 0, v) / along(face, 2, v) + 1) / 2, (along(face, 1, v) / along(face, 2, v) + 1) / 2, 0};
  }

  // Folds a texel over the edge of a cube whose sides are 2n long.
  Value folded(const Level &level, int layer, int i, int j) const {
    const int n = level.size[0], face = layer % 6, near_i = std::clamp(i, 0, n - 1), near_j = std::clamp(j, 0, n - 1);
    if (i != near_i && j != near_j) {
      Value mean = {};
      for (auto [a, b] : {std::pair{near_i, j}, {i, near_j}, {near_i, near_j}}) add(mean, folded(level, layer, a, b), 1.0 / 3);
      return mean;
    }
    const int parts[3] = {std::clamp(2 * i + 1 - n, -n, n), std::clamp(2 * j + 1 - n, -n, n), n - (i != near_i || j != near_j)};
    Triple v = {};
    for (int axis = 0; axis < 3; axis++)
      for (int which = 0; which < 3; which++) v[axis] += parts[which] * FACES[face][which][axis];
    const int next = face_of(v);
    return texel(level, layer - face + next, {int(along(next, 0, v) + n) / 2, int(along(next, 1, v) + n) / 2, 0});
  }

  Value at_level(int number, Triple at, int layer, double whole = 1) {
    const Level &level = levels[number];
    layer = std::clamp(layer, 0, level.layers / (is_cube ? 6 : 1) - 1);
    if (is_cube) layer = 6 * layer + face_of(at), at = project(face_of(at), at);
    std::array<int, 3> first = {};
    Triple weight = {};
    if (is_line) at[1] = 0;
    for (int axis = 0; axis < axes + is_line; axis++) {
      double x = in_texels(at[axis], level.size[axis]);
      if (!is_seamless && edge_of(axis) == CLAMP && (x < 0.5 || x > level.size[axis] - 0.5)) x = x < 0.5 ? 0.5 : level.size[axis] - 0.5;
      first[axis] = int(is_linear ? std::floor(eight_bits(x - 0.5)) : cut(x));
      if (is_linear) weight[axis] = eight_bits(x - 0.5) - first[axis];
    }
    Value sum = {};
    for (int k = 0; k < 2; k++)
      for (int j = 0; j < 2; j++)
        for (int i = 0; i < 2; i++) {
          const double far = rounded(whole * weight[2]), plane = k ? far : whole - far;
          const double right = rounded(plane * weight[0]), column = i ? right : plane - right;
          const double diagonal = rounded(column * (i ? weight[1] : 1 - weight[1]));
          const double share = i == j ? diagonal : column - diagonal;
          if (share > 0)
            add(sum, is_seamless && is_linear ? folded(level, layer, first[0] + i, first[1] + j)
                                              : texel(level, layer, {first[0] + i, first[1] + j, first[2] + k}), share);
        }
    return sum;
  }

  Value by_level(double level, Triple at, int layer) {
    const auto fixed = [](double x) { return std::trunc(x * 256) / 256; };
    if (is_computed) floor_of(level * 256);
    level = std::clamp(std::clamp(fixed(level) + fixed(bias), fixed(lowest), fixed(highest)), 0.0, levels.size() - 1.0);
    if (!blends_levels) return at_level(int(level + 0.5), at, layer);
    Value sum = at_level(int(level), at, layer, 1 - (level - int(level)));
    add(sum, at_level(int(std::ceil(level)), at, layer, level - int(level)), 1);
    return sum;
  }

  double length_of(Triple at, Triple step) const {
    if (is_cube) {  // by a small difference
      const Triple here = project(face_of(at), at);
      const Triple there = project(face_of(at), {at[0] + 1e-7 * step[0], at[1] + 1e-7 * step[1], at[2] + 1e-7 * step[2]});
      step = {(there[0] - here[0]) * 1e7, (there[1] - here[1]) * 1e7, 0};
    }
    const int *size = levels[0].size;
    return std::hypot(step[0] * size[0], axes > 1 ? step[1] * size[1] : 0, axes > 2 ? step[2] * size[2] : 0);
  }

  Value by_steps(Triple one, Triple other, Triple at, int layer) {
    if (length_of(at, one) < length_of(at, other)) std::swap(one, other);
    const double longer = length_of(at, one);
    const int count = longer > 1 && is_linear ? int(std::min(-floor_of(-longer / length_of(at, other)), anisotropy)) : 1;
    Value sum = {};
    for (int n = 1; n <= count; n++) {
      const double by = n / (count + 1.0) - 0.5;
      add(sum, by_level(std::log2(longer / count), {at[0] + by * one[0], at[1] + by * one[1], at[2] + by * one[2]}, layer), 1.0 / count);
    }
    return sum;
  }

  Value gather(Triple at, int channel) {
    int first[2];
    for (int axis = 0; axis < 2; axis++)
      first[axis] = int(std::floor(eight_bits(in_texels(at[axis], levels[0].size[axis]) - 0.5)));
    const auto one = [&](int i, int j) { return texel(levels[0], 0, {first[0] + i, first[1] + j, 0})[channel]; };
    return {one(0, 1), one(1, 1), one(1, 0), one(0, 0)};
  }
};
