/* SPDX-License-Identifier: MIT-0 */
// CUDA's warp operations, on logical warps of 32 lanes.
#ifndef PORTER_SUPPORT_WARP_H
#define PORTER_SUPPORT_WARP_H

#ifdef __cplusplus
constexpr int porter_warp_size = 32;
#else
enum { porter_warp_size = 32 };
#endif

#include "lanes.h"

#ifdef PORTER_HAS_KERNELS

namespace porter_warp {

constexpr unsigned all_lanes = 0xffffffffu;

PORTER_WARP_INLINE unsigned lanes_below() { return (1u << porter_lane_id()) - 1; }
PORTER_WARP_INLINE int lowest(unsigned mask) { return __builtin_ctz(mask); }
PORTER_WARP_INLINE int highest(unsigned mask) { return 31 - __builtin_clz(mask); }

template <Move move, class T>
PORTER_WARP_INLINE T shuffle(PORTER_MAYBE_UNSET T value, unsigned operand, int width = 32) {
  constexpr int count = (sizeof(T) + 3) / 4;
  int words[count] = {};
  __builtin_memcpy(words, static_cast<const void*>(__builtin_addressof(value)), sizeof(T));
#pragma unroll
  for (int i = 0; i < count; i++) words[i] = shuffle_word<move>(words[i], operand, width);
  __builtin_memcpy(static_cast<void*>(__builtin_addressof(value)), words, sizeof(T));
  return value;
}

// The active lanes whose value has the same bits.
template <class T>
PORTER_WARP_INLINE unsigned peers(T value) {
  constexpr int count = (sizeof(T) + 3) / 4;
  int words[count] = {};
  __builtin_memcpy(words, static_cast<const void*>(__builtin_addressof(value)), sizeof(T));
  return same_words(words);
}

// An inclusive scan over any set of lanes. Each step doubles the reach of a link to an earlier one.
template <class T, class Combine>
PORTER_WARP_INLINE T scan(unsigned members, T value, Combine&& combine) {
  const unsigned earlier = members & lanes_below();
  int link = earlier ? highest(earlier) : -1;
  for (int reach = 1; reach < __builtin_popcount(members); reach *= 2) {
    const T before = shuffle<Move::index>(value, link);
    const int next_link = shuffle<Move::index>(link, link);
    if (link >= 0) value = combine(value, before), link = next_link;
  }
  return value;
}

template <class T, class Combine>
PORTER_WARP_INLINE T reduce(unsigned mask, T value, Combine&& combine) {
  const unsigned members = mask & ballot(true);
  if (members != all_lanes)
    return shuffle<Move::index>(scan(members, value, combine), highest(members));
#pragma unroll
  for (int step = 16; step; step /= 2) value = combine(value, shuffle<Move::butterfly>(value, step));
  return value;
}

#define PORTER_EACH_NUMBER(X, ...) \
  X(int, __VA_ARGS__)              \
  X(unsigned, __VA_ARGS__)         \
  X(long, __VA_ARGS__)             \
  X(unsigned long, __VA_ARGS__)    \
  X(long long, __VA_ARGS__)        \
  X(unsigned long long, __VA_ARGS__) X(float, __VA_ARGS__) X(double, __VA_ARGS__)

// The type to which CUDA's overloads convert an argument, or its own if none of them is best.
#define PORTER_DECLARE(T, name) PORTER_ANYWHERE T name(T);
PORTER_EACH_NUMBER(PORTER_DECLARE, as_number)
#undef PORTER_DECLARE
template <class T, class = void>
struct Promoted {
  using type = T;
};
template <class T>
struct Promoted<T, decltype(void(as_number(*static_cast<T*>(nullptr))))> {
  using type = decltype(as_number(*static_cast<T*>(nullptr)));
};

}  // namespace porter_warp

// The overloads are templates so that a project's own definitions of these names win as they did:
// its plain functions beat all of them, and its templates beat only the ones that end in a pack.
#define PORTER_SHUFFLE_NUMBER(T, name, move, Operand)                                        \
  template <class = void>                                                                    \
  PORTER_WARP_INLINE T name##_sync(unsigned, PORTER_MAYBE_UNSET T value, Operand operand,    \
                                   int width = 32) {                                         \
    return porter_warp::shuffle<porter_warp::Move::move>(value, operand, width);             \
  }                                                                                          \
  template <class = void>                                                                    \
  PORTER_WARP_INLINE T name(PORTER_MAYBE_UNSET T value, Operand operand, int width = 32) {   \
    return porter_warp::shuffle<porter_warp::Move::move>(value, operand, width);             \
  }
#define PORTER_SHUFFLE(name, move, Operand)                                                   \
  PORTER_EACH_NUMBER(PORTER_SHUFFLE_NUMBER, name, move, Operand)                              \
  template <class T, class... Unused, class Result = typename porter_warp::Promoted<T>::type> \
  PORTER_WARP_INLINE Result name##_sync(unsigned, PORTER_MAYBE_UNSET T value, Operand operand, \
                                        int width = 32, Unused...) {                          \
    return porter_warp::shuffle<porter_warp::Move::move, Result>(value, operand, width);      \
  }                                                                                           \
  template <class T, class... Unused, class Result = typename porter_warp::Promoted<T>::type> \
  PORTER_WARP_INLINE Result name(PORTER_MAYBE_UNSET T value, Operand operand, int width = 32, \
                                 Unused...) {                                                 \
    return porter_warp::shuffle<porter_warp::Move::move, Result>(value, operand, width);      \
  }
PORTER_SHUFFLE(porter_shfl, index, int)
PORTER_SHUFFLE(porter_shfl_up, up, unsigned)
PORTER_SHUFFLE(porter_shfl_down, down, unsigned)
PORTER_SHUFFLE(porter_shfl_xor, butterfly, int)
#undef PORTER_SHUFFLE
#undef PORTER_SHUFFLE_NUMBER

#define PORTER_WARP_FUNCTION \
  template <class = void>    \
  PORTER_WARP_INLINE

PORTER_WARP_FUNCTION unsigned porter_activemask() { return porter_warp::ballot(true); }
PORTER_WARP_FUNCTION void porter_syncwarp(unsigned = porter_warp::all_lanes) { porter_warp::sync(); }

// Lanes that have exited, or that the block never had, cast no vote.
PORTER_WARP_FUNCTION unsigned porter_ballot_sync(unsigned mask, int vote) {
  return porter_warp::ballot(vote) & mask;
}
PORTER_WARP_FUNCTION int porter_any_sync(unsigned mask, int vote) {
  return (porter_warp::ballot(vote) & mask) != 0;
}
PORTER_WARP_FUNCTION int porter_all_sync(unsigned mask, int vote) {
  return (porter_warp::ballot(!vote) & mask) == 0;
}
PORTER_WARP_FUNCTION int porter_uni_sync(unsigned mask, int vote) {
  const unsigned yes = porter_warp::ballot(vote) & mask, no = porter_warp::ballot(!vote) & mask;
  return !yes || !no;
}
PORTER_WARP_FUNCTION unsigned porter_ballot(int vote) { return porter_warp::ballot(vote); }
PORTER_WARP_FUNCTION int porter_any(int vote) { return porter_warp::ballot(vote) != 0; }
PORTER_WARP_FUNCTION int porter_all(int vote) { return porter_warp::ballot(!vote) == 0; }

#define PORTER_MATCH(T, ...)                                                                   \
  PORTER_WARP_FUNCTION unsigned porter_match_any_sync(unsigned mask, T value) {                \
    return porter_warp::peers(value) & mask;                                                   \
  }                                                                                            \
  PORTER_WARP_FUNCTION unsigned porter_match_all_sync(unsigned mask, T value, int* all_same) { \
    const unsigned members = porter_warp::ballot(true) & mask;                                 \
    *all_same = (porter_warp::peers(value) & mask) == members;                                 \
    return *all_same ? members : 0;                                                            \
  }
PORTER_EACH_NUMBER(PORTER_MATCH, )
#undef PORTER_MATCH
#undef PORTER_EACH_NUMBER

#define PORTER_REDUCE(T, name, result)                                              \
  PORTER_WARP_FUNCTION T porter_reduce_##name##_sync(unsigned mask, T value) {      \
    return porter_warp::reduce(mask, value, [](T a, T b) -> T { return result; });  \
  }
PORTER_REDUCE(int, add, static_cast<unsigned>(a) + static_cast<unsigned>(b))
PORTER_REDUCE(int, min, a < b ? a : b)
PORTER_REDUCE(int, max, a < b ? b : a)
PORTER_REDUCE(unsigned, add, a + b)
PORTER_REDUCE(unsigned, min, a < b ? a : b)
PORTER_REDUCE(unsigned, max, a < b ? b : a)
PORTER_REDUCE(unsigned, and, a & b)
PORTER_REDUCE(unsigned, or, a | b)
PORTER_REDUCE(unsigned, xor, a ^ b)
#undef PORTER_REDUCE
#undef PORTER_WARP_FUNCTION

#endif  // PORTER_HAS_KERNELS
#endif  // PORTER_SUPPORT_WARP_H
