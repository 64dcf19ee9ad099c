/* SPDX-License-Identifier: MIT-0 */
// CUDA's loads and stores with a cache hint.
//
// Programs use __ldcg, __ldcv, __stcg and __stwt to see what other blocks or the host wrote, so
// these go past the compute unit's cache too, as relaxed atomic accesses.
#ifndef PORTER_SUPPORT_CACHE_HINTS_H
#define PORTER_SUPPORT_CACHE_HINTS_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS
#include "bit_cast.h"
#include "scoped_atomics.h"

namespace porter_cache {

template <unsigned bytes> struct Sized { typedef unsigned long long type; };
template <> struct Sized<1> { typedef unsigned char type; };
template <> struct Sized<2> { typedef unsigned short type; };
template <> struct Sized<4> { typedef unsigned type; };

// A T as the widest words that its alignment allows.
template <class T>
struct Words {
  typedef T Value;
  typedef typename Sized<alignof(T)>::type __attribute__((may_alias)) Word;
  static const unsigned count = sizeof(T) / sizeof(Word);
  Word at[count];
};

}  // namespace porter_cache

#define PORTER_LOAD(name, load)                                                             \
  template <class T>                                                                        \
  PORTER_ON_DEVICE inline T name(const T* from) {                                           \
    typedef porter_cache::Words<T> Words;                                                   \
    const typename Words::Word* word = reinterpret_cast<const typename Words::Word*>(from); \
    Words words;                                                                            \
    for (unsigned i = 0; i < Words::count; i++, word++) words.at[i] = load;                 \
    return porter_math::bit_cast<T>(words);                                                 \
  }
#define PORTER_STORE(name, store)                                                          \
  template <class T>                                                                       \
  PORTER_ON_DEVICE inline void name(T* to, typename porter_cache::Words<T>::Value value) { \
    typedef porter_cache::Words<T> Words;                                                  \
    typename Words::Word* word = reinterpret_cast<typename Words::Word*>(to);              \
    for (auto part : porter_math::bit_cast<Words>(value).at) store, word++;                \
  }

PORTER_LOAD(porter_ldca, *word)
PORTER_LOAD(porter_ldcs, __builtin_nontemporal_load(word))
PORTER_LOAD(porter_ldlu, __builtin_nontemporal_load(word))
PORTER_LOAD(porter_ldcg, PORTER_SCOPED(load)(word, __ATOMIC_RELAXED, PORTER_SCOPE_DEVICE))
PORTER_LOAD(porter_ldcv, PORTER_SCOPED(load)(word, __ATOMIC_RELAXED, PORTER_SCOPE_SYSTEM))
PORTER_STORE(porter_stwb, *word = part)
PORTER_STORE(porter_stcs, __builtin_nontemporal_store(part, word))
PORTER_STORE(porter_stcg,
             PORTER_SCOPED(store)(word, part, __ATOMIC_RELAXED, PORTER_SCOPE_DEVICE))
PORTER_STORE(porter_stwt,
             PORTER_SCOPED(store)(word, part, __ATOMIC_RELAXED, PORTER_SCOPE_SYSTEM))
#undef PORTER_STORE
#undef PORTER_LOAD

#endif
#endif
