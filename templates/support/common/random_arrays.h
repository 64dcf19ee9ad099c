/* SPDX-License-Identifier: MIT-0 */
// Fills arrays with the numbers of cuRAND's host interface, in its order: many subsequences take
// turns, each with one draw, or for Philox with four elements.
#if defined(__cplusplus) && !defined(PORTER_SUPPORT_RANDOM_ARRAYS_H)
#define PORTER_SUPPORT_RANDOM_ARRAYS_H

#include "random_draws.h"
#ifdef PORTER_HAS_VECTORS
#include <stddef.h>

namespace porter {
namespace random {
namespace arrays {

enum class engine { xorwow, mrg32k3a, philox };

// Where a generator stands. Offsets count draws, of which a pair of normal numbers is one, except
// that Philox counts elements.
struct position {
  engine kind;
  bool is_legacy;
  wide seed, offset;
  wide start;      // the offset at the last restart
  unsigned epoch;  // the number of restarts

  void move_to(wide draw) { start = offset = draw, epoch++; }
  // cuRAND's Philox starts again as if each four that it gave had been one element.
  void restart() { move_to(kind == engine::philox ? start + offset / 4 - start / 4 : offset); }
  void set_seed(wide value) {
    if (value != seed) seed = value, restart();
  }
  void set_legacy(bool value) {
    if (value != is_legacy) is_legacy = value, restart();
  }
  PORTER_RANDOM unsigned subsequences() const {
    return kind == engine::philox ? 65536 : kind == engine::xorwow || is_legacy ? 4096 : 81920;
  }
};

// A subsequence is seeded at its first use in each epoch. Slots start as zeros.
struct slot {
  unsigned epoch;
  union {
    xorwow_state xorwow;
    mrg32k3a_state mrg32k3a;
    philox_state philox;
  };
  PORTER_RANDOM xorwow_state &as(xorwow_state *) { return xorwow; }
  PORTER_RANDOM mrg32k3a_state &as(mrg32k3a_state *) { return mrg32k3a; }
};

inline size_t slot_bytes(engine kind) {
  return sizeof(slot) * position{kind, false, 0, 0, 0, 0}.subsequences();
}

// A distribution writes `width` elements a draw.
struct raw_bits {
  static constexpr int width = 1;
  template <class State_>
  PORTER_RANDOM void operator()(State_ *s, unsigned *out) const { *out = bits(s); }
};

struct uniforms {
  static constexpr int width = 1;
  template <class State_>
  PORTER_RANDOM void operator()(State_ *s, float *out) const { *out = detail::fraction(s); }
  template <class State_>
  PORTER_RANDOM void operator()(State_ *s, double *out) const { *out = detail::long_fraction(s); }
};

template <class Real_, bool grows>
struct normals {
  static constexpr int width = 2;
  Real_ mean, deviation;
  template <class State_>
  PORTER_RANDOM void operator()(State_ *s, float *out) const { store(normal2(s), out); }
  template <class State_>
  PORTER_RANDOM void operator()(State_ *s, double *out) const { store(normal2_double(s), out); }
  template <class Pair_>
  PORTER_RANDOM void store(const Pair_ &pair, Real_ *out) const {
    const Real_ both[] = {pair.x, pair.y};
    for (int i = 0; i < 2; i++)
      out[i] = grows ? detail::grown(both[i], mean, deviation) : mean + deviation * both[i];
  }
};

// Not cuRAND's numbers. A draw may use up any number of words, so it has an engine of its own.
struct poissons {
  static constexpr int width = 1;
  double mean;
  template <class State_>
  PORTER_RANDOM void operator()(State_ *s, unsigned *out) const {
    philox_state own;
    const wide high = bits(s);
    init(high << 32 | bits(s), 0, 0, &own);
    *out = poisson(&own, mean);
  }
};

// A job is called once for each number below its `threads`, in any order.
template <class State_, class T_, class Draw_>
struct dealing_job {
  size_t threads;
  position at;
  slot *slots;
  T_ *out;
  size_t draws;
  Draw_ draw;

  PORTER_RANDOM void operator()(size_t thread) const {
    const unsigned count = at.subsequences(), own = unsigned((at.offset + thread) % count);
    State_ &kept = slots[own].as(static_cast<State_ *>(nullptr)), state = kept;
    if (slots[own].epoch != at.epoch) init(at.seed, own, at.start / count + (own < at.start % count), &state);
    for (size_t i = thread; i < draws; i += count) draw(&state, out + i * Draw_::width);
    kept = state, slots[own].epoch = at.epoch;
  }
};

// A subsequence moves on only when the last of its four is taken.
template <class T_, class Draw_>
struct philox_job {
  size_t threads;
  position at;
  slot *slots;
  T_ *out;
  size_t n;
  Draw_ draw;

  PORTER_RANDOM void operator()(size_t thread) const {
    const wide count = at.subsequences(), first = at.offset / 4 + thread, own = first % count;
    const wide turns = at.start / 4 / count + (own < at.start / 4 % count);
    philox_state kept = slots[own].philox;
    if (slots[own].epoch != at.epoch) init(at.seed, own, 4 * turns, &kept);
    for (wide element = 4 * first; element < at.offset + n; element += 4 * count) {
      philox_state state = kept;
      T_ values[4];
      for (int i = 0; i < 4; i += Draw_::width) draw(&state, values + i);
      for (int i = 0; i < 4; i++)
        if (element + i - at.offset < n) out[element + i - at.offset] = values[i];
      if (element + 4 <= at.offset + n) kept = state;
    }
    slots[own].philox = kept, slots[own].epoch = at.epoch;
  }
};

struct in_a_loop {
  template <class Job_>
  void operator()(const Job_ &job) const {
    for (size_t thread = 0; thread < job.threads; thread++) job(thread);
  }
};

// Hands `run` the job that writes n elements. False if pairs do not make up that many.
template <class T_, class Draw_, class Run_>
bool fill(position &at, slot *slots, T_ *out, size_t n, Draw_ draw, Run_ run) {
  const auto threads = [&](size_t turns) { return turns < at.subsequences() ? turns : at.subsequences(); };
  if (at.kind == engine::philox) {
    if (n) run(philox_job<T_, Draw_>{threads((at.offset % 4 + n + 3) / 4), at, slots, out, n, draw});
    return at.offset += n, true;
  }
  if (n % Draw_::width) return false;
  const size_t draws = n / Draw_::width;
  if (n && at.kind == engine::xorwow)
    run(dealing_job<xorwow_state, T_, Draw_>{threads(draws), at, slots, out, draws, draw});
  else if (n)
    run(dealing_job<mrg32k3a_state, T_, Draw_>{threads(draws), at, slots, out, draws, draw});
  return at.offset += draws, true;
}

}  // namespace arrays
}  // namespace random
}  // namespace porter

#endif
#endif
