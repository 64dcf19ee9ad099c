/* SPDX-License-Identifier: MIT-0 */
// Generators that fill arrays with random numbers. Every kind is oneMKL's Philox 4x32-10.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_RANDOM_H)
#define PORTER_SUPPORT_RANDOM_H

#include <limits>
#include <oneapi/mkl/rng.hpp>
#include <optional>

#include "in_order.h"
#include "random_status.h"

namespace porter::random {

enum kind { default_kind = 100, xorwow, mrg32k3a = 121, mtgp32 = 141, mt19937, philox = 161 };
enum ordering { best_order = 100, default_order, seeded_order, legacy_order, dynamic_order };

struct generator_state {
  kind chosen;
  bool on_host;
  unsigned long long seed = 0, offset = 0;
  unsigned long long drawn = 0;  // since the seed or offset was set, or more
  stream in = nullptr;
  std::optional<oneapi::mkl::rng::philox4x32x10> engine{};
};
using generator = generator_state *;

namespace detail {

namespace rng = oneapi::mkl::rng;

// An engine is tied to its queue and its seed, so a change of either needs a new one.
template <class Change>
status reset(generator g, Change change) {
  if (!g) return not_initialized;
  if (g->engine && synchronize()) return preexisting_failure;
  g->engine.reset();
  change();
  return success;
}

template <class Distribution, class T, class... Parameters>
status generate(generator g, T *out, size_t n, Parameters... parameters) {
  if (!g) return not_initialized;
  if (!n) return success;
  try {
    const Distribution distribution{parameters...};
    sycl::queue &q = queue(g->in);
    if (!g->engine) {
      // Two kinds with one seed must still be independent.
      const unsigned long long salt = g->chosen == default_kind ? xorwow : g->chosen;
      g->engine.emplace(q, g->seed ^ salt << 56);
      rng::skip_ahead(*g->engine, std::uint64_t(g->offset + g->drawn));
    }
    T *const to = g->on_host ? sycl::malloc_device<T>(n, q) : out;
    if (!to) return allocation_failed;
    porter::detail::in_order(q, [&] { rng::generate(distribution, *g->engine, n, to); });
    g->drawn += 64 * (n + 1);
    if (g->on_host) q.copy(to, out, n).wait_and_throw(), sycl::free(to, q);
    return success;
  } catch (const std::exception &problem) {
    std::fprintf(stderr, "SYCL: %s\n", problem.what());
    return launch_failure;
  }
}

}  // namespace detail

inline status create(generator *made, kind chosen) {
  return *made = new generator_state{chosen, false}, success;
}
inline status create_on_host(generator *made, kind chosen) {
  return *made = new generator_state{chosen, true}, success;
}
inline status destroy(generator g) { return detail::reset(g, [=] { delete g; }); }
inline status prepare(generator g) { return g ? success : not_initialized; }
inline status set_ordering(generator g, ordering) { return prepare(g); }

inline status set_stream(generator g, stream in) {
  return g && g->in == in ? success : detail::reset(g, [=] { g->in = in; });
}
inline status set_seed(generator g, unsigned long long seed) {
  return detail::reset(g, [=] { g->seed = seed, g->drawn = 0; });
}
inline status set_offset(generator g, unsigned long long offset) {
  return detail::reset(g, [=] { g->offset = offset, g->drawn = 0; });
}

inline status generate_bits(generator g, unsigned *out, size_t n) {
  return detail::generate<detail::rng::uniform_bits<std::uint32_t>>(g, out, n);
}
inline status generate_poisson(generator g, unsigned *out, size_t n, double mean) {
  if (!(mean > 0)) return out_of_range;
  return detail::generate<detail::rng::poisson<std::int32_t>>(g, (std::int32_t *)out, n, mean);
}
// Never 0, so that programs may take the logarithm.
template <class T>
status generate_uniform(generator g, T *out, size_t n) {
  using Uniform = detail::rng::uniform<T, detail::rng::uniform_method::accurate>;
  return detail::generate<Uniform>(g, out, n, std::numeric_limits<T>::min(), T(1));
}
template <class T>
status generate_normal(generator g, T *out, size_t n, T mean, T deviation) {
  return detail::generate<detail::rng::gaussian<T>>(g, out, n, mean, deviation);
}
template <class T>
status generate_log_normal(generator g, T *out, size_t n, T mean, T deviation) {
  return detail::generate<detail::rng::lognormal<T>>(g, out, n, mean, deviation);
}

}  // namespace porter::random

#endif
