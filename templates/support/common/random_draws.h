/* SPDX-License-Identifier: MIT-0 */
// Distributions that use up an engine's numbers as cuRAND's do.
#if defined(__cplusplus) && !defined(PORTER_SUPPORT_RANDOM_DRAWS_H)
#define PORTER_SUPPORT_RANDOM_DRAWS_H

#include "random_engines.h"
#include "vectors.h"
#ifdef PORTER_HAS_VECTORS
#include <math.h>

namespace porter {
namespace random {

// A function of any of our engines, and of nothing else.
#define PORTER_DRAW(Result) \
  template <class State_, class = decltype(&State_::skip_subsequences)> PORTER_RANDOM Result

PORTER_DRAW(void) init(wide seed, wide subsequence, wide offset, State_ *s) {
  s->seed(seed), s->skip_subsequences(subsequence), s->skip(offset);
}
PORTER_DRAW(void) skip(wide n, State_ *s) { s->skip(n); }
PORTER_DRAW(void) skip_sequences(wide n, State_ *s) { s->skip_sequences(n); }
PORTER_DRAW(void) skip_subsequences(wide n, State_ *s) { s->skip_subsequences(n); }

PORTER_DRAW(unsigned) bits(State_ *s) { return s->next(); }
PORTER_DRAW(uint4) bits4(State_ *s) { return uint4{bits(s), bits(s), bits(s), bits(s)}; }

namespace detail {

// In (0, 1].
PORTER_DRAW(float) fraction(State_ *s) { return s->next() / 4294967296.f + 1 / 8589934592.f; }
PORTER_DRAW(double) long_fraction(State_ *s) {
  const wide low = s->next(), all = low ^ wide(s->next()) << 21;
  return (double(all) + 0.5) / 9007199254740992.;
}
PORTER_RANDOM double long_fraction(mrg32k3a_state *s) { return s->step() * 2.3283065498378288e-10; }
PORTER_RANDOM float fraction(mrg32k3a_state *s) { return float(long_fraction(s)); }

PORTER_RANDOM float grown(float x, float mean, float deviation) { return expf(mean + deviation * x); }
PORTER_RANDOM double grown(double x, double mean, double deviation) { return exp(mean + deviation * x); }

template <class Real_, class Bits_, class Draw_>
PORTER_RANDOM Real_ one_of_pair(unsigned char &held, Bits_ &spare, unsigned char kind, Draw_ draw) {
  Real_ value;
  if (held == kind) return held = 0, __builtin_memcpy(&value, &spare, sizeof value), value;
  const auto pair = draw();
  value = pair.y, held = kind, __builtin_memcpy(&spare, &value, sizeof value);
  return pair.x;
}

}  // namespace detail

PORTER_DRAW(float) uniform(State_ *s) { return detail::fraction(s); }
PORTER_DRAW(float4) uniform4(State_ *s) { return float4{uniform(s), uniform(s), uniform(s), uniform(s)}; }
PORTER_DRAW(double) uniform_double(State_ *s) { return detail::long_fraction(s); }
PORTER_RANDOM double uniform_double(philox_state *s) { return (s->next() + 1.) / 4294967296.; }
PORTER_DRAW(double2) uniform2_double(State_ *s) {
  return double2{detail::long_fraction(s), detail::long_fraction(s)};
}

// Box and Muller's method.
PORTER_DRAW(float2) normal2(State_ *s) {
  const float radius = sqrtf(-2 * logf(uniform(s))), angle = uniform(s) * 6.2831855f;
  return float2{radius * sinf(angle), radius * cosf(angle)};
}
PORTER_DRAW(double2) normal2_double(State_ *s) {
  const double radius = sqrt(-2 * log(detail::long_fraction(s)));
  const double angle = detail::long_fraction(s) * 6.283185307179586;
  return double2{radius * sin(angle), radius * cos(angle)};
}
PORTER_DRAW(float2) log_normal2(State_ *s, float mean, float deviation) {
  const float2 pair = normal2(s);
  return float2{detail::grown(pair.x, mean, deviation), detail::grown(pair.y, mean, deviation)};
}
PORTER_DRAW(double2) log_normal2_double(State_ *s, double mean, double deviation) {
  const double2 pair = normal2_double(s);
  return double2{detail::grown(pair.x, mean, deviation), detail::grown(pair.y, mean, deviation)};
}

PORTER_DRAW(float) normal(State_ *s) {
  return detail::one_of_pair<float>(s->spare.kind[0], s->spare.bits32, 1, [=] { return normal2(s); });
}
PORTER_DRAW(double) normal_double(State_ *s) {
  return detail::one_of_pair<double>(s->spare.kind[1], s->spare.bits64, 1, [=] { return normal2_double(s); });
}
PORTER_DRAW(float) log_normal(State_ *s, float mean, float deviation) {
  const auto draw = [=] { return log_normal2(s, mean, deviation); };
  return detail::one_of_pair<float>(s->spare.kind[0], s->spare.bits32, 2, draw);
}
PORTER_DRAW(double) log_normal_double(State_ *s, double mean, double deviation) {
  const auto draw = [=] { return log_normal2_double(s, mean, deviation); };
  return detail::one_of_pair<double>(s->spare.kind[1], s->spare.bits64, 2, draw);
}

#define PORTER_TWICE(Four, pair)      \
  const auto one = pair, other = pair; \
  return Four{one.x, one.y, other.x, other.y}
PORTER_DRAW(double4) uniform4_double(State_ *s) { PORTER_TWICE(double4, uniform2_double(s)); }
PORTER_DRAW(float4) normal4(State_ *s) { PORTER_TWICE(float4, normal2(s)); }
PORTER_DRAW(double4) normal4_double(State_ *s) { PORTER_TWICE(double4, normal2_double(s)); }
PORTER_DRAW(float4) log_normal4(State_ *s, float mean, float deviation) {
  PORTER_TWICE(float4, log_normal2(s, mean, deviation));
}
PORTER_DRAW(double4) log_normal4_double(State_ *s, double mean, double deviation) {
  PORTER_TWICE(double4, log_normal2_double(s, mean, deviation));
}

// Not cuRAND's numbers. It counts arrivals, and from a mean of 1,000 on takes a normal distribution.
PORTER_DRAW(unsigned) poisson(State_ *s, double mean) {
  if (mean >= 1000) return unsigned(mean + sqrt(mean) * normal_double(s) + 0.5);
  unsigned count = 0;
  for (double time = -logf(uniform(s)); time < mean; time -= logf(uniform(s))) ++count;
  return count;
}
PORTER_DRAW(uint4) poisson4(State_ *s, double mean) {
  return uint4{poisson(s, mean), poisson(s, mean), poisson(s, mean), poisson(s, mean)};
}

#undef PORTER_TWICE
#undef PORTER_DRAW

}  // namespace random
}  // namespace porter

#endif
#endif
