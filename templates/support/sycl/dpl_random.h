/* SPDX-License-Identifier: MIT-0 */
// Thrust's linear congruential engines and its distributions. A seed gives Thrust's numbers.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_DPL_RANDOM_H)
#define PORTER_SUPPORT_DPL_RANDOM_H
#include <cstdint>
#include <limits>

#include "special_math.h"

namespace porter_dpl {
inline namespace random {

template <std::uint32_t factor>
class minimal_standard {
 public:
  using result_type = std::uint32_t;
  static constexpr result_type multiplier = factor, increment = 0, modulus = 0x7fffffff;
  static constexpr result_type min = 1, max = modulus - 1, default_seed = 1;

  explicit minimal_standard(result_type first = default_seed) { seed(first); }
  void seed(result_type first = default_seed) { state = first % modulus ? first % modulus : 1; }
  result_type operator()() { return state = times(state, factor); }
  void discard(unsigned long long count) {
    for (result_type power = factor; count; count /= 2, power = times(power, power))
      if (count % 2) state = times(state, power);
  }
  bool operator==(const minimal_standard& other) const { return state == other.state; }
  bool operator!=(const minimal_standard& other) const { return state != other.state; }

 private:
  static result_type times(std::uint64_t a, std::uint64_t b) { return a * b % modulus; }
  result_type state;
};
using minstd_rand0 = minimal_standard<16807>;
using minstd_rand = minimal_standard<48271>;
using default_random_engine = minstd_rand;

template <class T>
class distribution {
 public:
  using result_type = T;
  using param_type = std::pair<T, T>;
  distribution(T first, T second) : first(first), second(second) {}
  void reset() {}
  param_type param() const { return {first, second}; }
  void param(const param_type& both) { first = both.first, second = both.second; }

 protected:
  T first, second;
};

#define PORTER_DISTRIBUTION(name, one, other, one_by_default, other_by_default)                     \
  using typename distribution<T>::param_type;                                                       \
  explicit name(T one = one_by_default, T other = other_by_default) : distribution<T>(one, other) {} \
  explicit name(const param_type& both) : name(both.first, both.second) {}                          \
  T one() const { return this->first; }                                                             \
  T other() const { return this->second; }                                                          \
  template <class Engine>                                                                           \
  T operator()(Engine& engine, const param_type& both) const { return name(both)(engine); }

template <class T = double>
struct uniform_real_distribution : distribution<T> {
  PORTER_DISTRIBUTION(uniform_real_distribution, a, b, 0, 1)
  T min() const { return a(); }
  T max() const { return b(); }
  template <class Engine>
  T operator()(Engine& engine) const {
    return T(engine() - Engine::min) / (1 + T(Engine::max - Engine::min)) * (b() - a()) + a();
  }
};

template <class T = int>
struct uniform_int_distribution : distribution<T> {
  PORTER_DISTRIBUTION(uniform_int_distribution, a, b, 0, std::numeric_limits<T>::max())
  T min() const { return a(); }
  T max() const { return b(); }
  template <class Engine>
  T operator()(Engine& engine) const { return T(uniform_real_distribution<>(a(), b() + 1.0)(engine)); }
};

// By the inverse of the distribution's function, from the nearer tail, as under nvcc.
template <class T = double>
struct normal_distribution : distribution<T> {
  PORTER_DISTRIBUTION(normal_distribution, mean, stddev, 0, 1)
  template <class Engine>
  T operator()(Engine& engine) const {
    constexpr auto span = Engine::max - Engine::min;
    constexpr T step = 1.0 / span, root_of_two = 1.4142135623730951;
    const auto drawn = engine() - Engine::min;
    const bool is_above = drawn > span / 2;
    const T tail = (is_above ? span - drawn : drawn) * step + step / 2;
    return mean() + stddev() * (is_above ? root_of_two : -root_of_two) * porter_erfcinv(2 * tail);
  }
};
#undef PORTER_DISTRIBUTION

}  // namespace random
}  // namespace porter_dpl

#endif
