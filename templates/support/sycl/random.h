/* SPDX-License-Identifier: MIT-0 */
// Generators that fill arrays with random numbers. Philox stands in for the Mersenne Twisters.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_RANDOM_H)
#define PORTER_SUPPORT_RANDOM_H

#include <cstdlib>

#include "queues.h"
#include "random_arrays.h"
#include "random_status.h"

namespace porter::random {

enum kind { default_kind = 100, xorwow, mrg32k3a = 121, mtgp32 = 141, mt19937, philox = 161 };
enum ordering { best_order = 100, default_order, seeded_order, legacy_order, dynamic_order };

struct generator_state {
  arrays::position at;
  arrays::slot *slots;
  bool on_host;
  stream in = nullptr;
};
using generator = generator_state *;

namespace detail {

inline status create(generator *made, kind chosen, bool on_host) {
  using arrays::engine;
  const engine used = chosen <= xorwow ? engine::xorwow : chosen == mrg32k3a ? engine::mrg32k3a : engine::philox;
  const size_t bytes = arrays::slot_bytes(used);
  void *slots = on_host ? std::calloc(1, bytes) : sycl::malloc_device(bytes, default_queue());
  if (!slots) return allocation_failed;
  if (!on_host) default_queue().memset(slots, 0, bytes).wait();
  *made = new generator_state{{used, false, 0, 0, 0, 1}, static_cast<arrays::slot *>(slots), on_host};
  return success;
}

template <class T, class Draw>
status generate(generator g, T *out, size_t n, Draw draw) {
  if (!g) return not_initialized;
  error outcome = porter::success;
  const auto run = [&](const auto &job) {
    if (g->on_host) return arrays::in_a_loop()(job);
    outcome = porter::detail::attempt([&] {
      queue(g->in).parallel_for(sycl::range<1>(job.threads), [job](sycl::id<1> thread) { job(thread); });
    });
  };
  if (!arrays::fill(g->at, g->slots, out, n, draw, run)) return length_not_multiple;
  return outcome ? launch_failure : success;
}

}  // namespace detail

inline status create(generator *made, kind chosen) { return detail::create(made, chosen, false); }
inline status create_on_host(generator *made, kind chosen) { return detail::create(made, chosen, true); }
inline status destroy(generator g) {
  if (!g) return not_initialized;
  if (!g->on_host && synchronize()) return preexisting_failure;
  g->on_host ? std::free(g->slots) : sycl::free(g->slots, default_queue());
  return delete g, success;
}

inline status prepare(generator g) { return g ? (g->at.restart(), success) : not_initialized; }
inline status set_stream(generator g, stream in) { return g ? (g->in = in, success) : not_initialized; }
inline status set_seed(generator g, unsigned long long seed) {
  return g ? (g->at.set_seed(seed), success) : not_initialized;
}
inline status set_offset(generator g, unsigned long long offset) {
  return g ? (g->at.move_to(offset), success) : not_initialized;
}
inline status set_ordering(generator g, ordering order) {
  return g ? (g->at.set_legacy(order == legacy_order), success) : not_initialized;
}

// All are templates, so that a program has only the kernels that it uses.
template <class Draw = arrays::raw_bits>
status generate_bits(generator g, unsigned *out, size_t n) {
  return detail::generate(g, out, n, Draw());
}
template <class Draw = arrays::poissons>
status generate_poisson(generator g, unsigned *out, size_t n, double mean) {
  return mean > 0 ? detail::generate(g, out, n, Draw{mean}) : out_of_range;
}
template <class T>
status generate_uniform(generator g, T *out, size_t n) {
  return detail::generate(g, out, n, arrays::uniforms());
}
template <class T>
status generate_normal(generator g, T *out, size_t n, T mean, T deviation) {
  return detail::generate(g, out, n, arrays::normals<T, false>{mean, deviation});
}
template <class T>
status generate_log_normal(generator g, T *out, size_t n, T mean, T deviation) {
  return detail::generate(g, out, n, arrays::normals<T, true>{mean, deviation});
}

}  // namespace porter::random

#endif
