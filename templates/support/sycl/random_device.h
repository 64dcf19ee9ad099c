/* SPDX-License-Identifier: MIT-0 */
// Random numbers in kernels: Philox 4x32-10 (Salmon and others, 2011), for every kind of state.
// A state is plain data, so it can be in local memory or be copied, and no library is needed.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_RANDOM_DEVICE_H)
#define PORTER_SUPPORT_RANDOM_DEVICE_H

#include <sycl/sycl.hpp>

#include "random_status.h"
#include "vectors.h"

namespace porter::random {

template <unsigned Kind>
struct state {
  unsigned long long seed, sequence, position;
  unsigned block[4];  // the four numbers around the position

  void refill() {
    unsigned key0 = unsigned(seed), key1 = unsigned(seed >> 32) ^ Kind << 24;
    unsigned a = unsigned(position >> 2), b = unsigned(position >> 34);
    unsigned c = unsigned(sequence), d = unsigned(sequence >> 32);
    for (int round = 0; round < 10; ++round, key0 += 0x9e3779b9, key1 += 0xbb67ae85) {
      const unsigned long long first = 0xd2511f53ull * a, second = 0xcd9e8d57ull * c;
      a = unsigned(second >> 32) ^ b ^ key0, b = unsigned(second);
      c = unsigned(first >> 32) ^ d ^ key1, d = unsigned(first);
    }
    block[0] = a, block[1] = b, block[2] = c, block[3] = d;
  }
};
using philox_state = state<0>;
using xorwow_state = state<101>;
using mrg32k3a_state = state<121>;

#define PORTER_DRAW template <unsigned Kind> auto

PORTER_DRAW init(unsigned long long seed, unsigned long long sequence, unsigned long long offset,
                 state<Kind> *s) {
  s->seed = seed, s->sequence = sequence, s->position = offset, s->refill();
}
PORTER_DRAW skip(unsigned long long n, state<Kind> *s) { s->position += n, s->refill(); }
PORTER_DRAW skip_sequences(unsigned long long n, state<Kind> *s) { s->sequence += n, s->refill(); }

PORTER_DRAW bits(state<Kind> *s) {
  const unsigned drawn = s->block[s->position++ % 4];
  if (s->position % 4 == 0) s->refill();
  return drawn;
}
PORTER_DRAW bits4(state<Kind> *s) { return uint4{bits(s), bits(s), bits(s), bits(s)}; }

// In (0, 1].
PORTER_DRAW uniform(state<Kind> *s) { return bits(s) * 0x1p-32f + 0x1p-33f; }
PORTER_DRAW uniform4(state<Kind> *s) { return float4{uniform(s), uniform(s), uniform(s), uniform(s)}; }
PORTER_DRAW uniform_double(state<Kind> *s) {
  const unsigned long long high = bits(s), all = high << 32 | bits(s);
  return double((all >> 11) + 1) * 0x1p-53;
}
PORTER_DRAW uniform2_double(state<Kind> *s) { return double2{uniform_double(s), uniform_double(s)}; }

// Box and Muller's method.
template <class Pair, class T>
Pair normal_pair(T u, T v) {
  const T radius = sycl::sqrt(-2 * sycl::log(u));
  return {radius * sycl::sinpi(2 * v), radius * sycl::cospi(2 * v)};
}
PORTER_DRAW normal2(state<Kind> *s) {
  const float u = uniform(s);
  return normal_pair<float2>(u, uniform(s));
}
PORTER_DRAW normal2_double(state<Kind> *s) {
  const double u = uniform_double(s);
  return normal_pair<double2>(u, uniform_double(s));
}
PORTER_DRAW normal(state<Kind> *s) { return normal2(s).x; }
PORTER_DRAW normal_double(state<Kind> *s) { return normal2_double(s).x; }
PORTER_DRAW normal4(state<Kind> *s) {
  const float2 first = normal2(s), second = normal2(s);
  return float4{first.x, first.y, second.x, second.y};
}

PORTER_DRAW log_normal(state<Kind> *s, float mean, float deviation) {
  return sycl::exp(mean + deviation * normal(s));
}
PORTER_DRAW log_normal_double(state<Kind> *s, double mean, double deviation) {
  return sycl::exp(mean + deviation * normal_double(s));
}
PORTER_DRAW log_normal2(state<Kind> *s, float mean, float deviation) {
  return float2{log_normal(s, mean, deviation), log_normal(s, mean, deviation)};
}
PORTER_DRAW log_normal4(state<Kind> *s, float mean, float deviation) {
  const float2 first = log_normal2(s, mean, deviation), second = log_normal2(s, mean, deviation);
  return float4{first.x, first.y, second.x, second.y};
}
PORTER_DRAW log_normal2_double(state<Kind> *s, double mean, double deviation) {
  return double2{log_normal_double(s, mean, deviation), log_normal_double(s, mean, deviation)};
}

// Counts arrivals. From a mean of 1,000 on, a normal distribution is as good, and quicker.
PORTER_DRAW poisson(state<Kind> *s, double mean) {
  if (mean >= 1000) return unsigned(mean + sycl::sqrt(mean) * normal_double(s) + 0.5);
  unsigned count = 0;
  for (double time = -sycl::log(uniform(s)); time < mean; time -= sycl::log(uniform(s))) ++count;
  return count;
}

#undef PORTER_DRAW

}  // namespace porter::random

#endif
