/* SPDX-License-Identifier: MIT-0 */
// PTX's atom and red.
#ifndef PORTER_SUPPORT_PTX_ATOMIC_H
#define PORTER_SUPPORT_PTX_ATOMIC_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS
#include "ptx_float.h"
#include "ptx_memory.h"

#define PORTER_PTX_ATOMIC \
  template <porter_ptx_order order, porter_ptx_scope scope, class T> PORTER_PTX T

#define PORTER_PTX_BUILT_IN(name, builtin)                                                  \
  PORTER_PTX_ATOMIC porter_ptx_atom_##name(void* address, T value) {                        \
    return PORTER_SCOPED(builtin)(static_cast<T*>(address), value, int(order), int(scope)); \
  }
PORTER_PTX_BUILT_IN(add, fetch_add)
PORTER_PTX_BUILT_IN(and, fetch_and)
PORTER_PTX_BUILT_IN(or, fetch_or)
PORTER_PTX_BUILT_IN(xor, fetch_xor)
PORTER_PTX_BUILT_IN(min, fetch_min)
PORTER_PTX_BUILT_IN(max, fetch_max)
PORTER_PTX_BUILT_IN(exch, exchange)
#undef PORTER_PTX_BUILT_IN

PORTER_PTX_ATOMIC porter_ptx_atom_cas(void* address, T expected, T value) {
  const int on_failure = order == porter_ptx_acquire || order == porter_ptx_acq_rel
                             ? __ATOMIC_ACQUIRE
                             : __ATOMIC_RELAXED;
  PORTER_SCOPED(compare_exchange_strong)(static_cast<T*>(address), &expected, value, int(order),
                                       on_failure, int(scope));
  return expected;
}

namespace porter_ptx_memory {

template <porter_ptx_order order, porter_ptx_scope scope, class T, class Change>
PORTER_PTX T update(void* address, Change change) {
  T seen = porter_ptx_ld<T, 1, porter_ptx_relaxed, scope>(address)[0], expected;
  do {
    expected = seen;
    seen = porter_ptx_atom_cas<order, scope, T>(address, expected, change(expected));
  } while (seen != expected);
  return seen;
}

}  // namespace porter_ptx_memory

PORTER_PTX_ATOMIC porter_ptx_atom_inc(void* address, T last) {
  return porter_ptx_memory::update<order, scope, T>(
      address, [=](T old) { return old >= last ? 0 : old + 1; });
}
PORTER_PTX_ATOMIC porter_ptx_atom_dec(void* address, T last) {
  return porter_ptx_memory::update<order, scope, T>(
      address, [=](T old) { return old == 0 || old > last ? last : old - 1; });
}
#undef PORTER_PTX_ATOMIC

// add, min or max on each element in turn: PTX does not make the whole vector atomic either.
template <porter_ptx_order order, porter_ptx_scope scope, class Tag, unsigned operation, class T,
          int count>
PORTER_PTX porter_ptx_vector<T, count> porter_ptx_atom_each(void* address,
                                                            porter_ptx_vector<T, count> values) {
  typedef typename porter_ptx_memory::Access<sizeof(T)>::Word Word;
  for (int i = 0; i < count; i++) {
    const T value = values[i];
    values.at[i] = porter_ptx_as<T>(porter_ptx_memory::update<order, scope, Word>(
        static_cast<T*>(address) + i, [=](Word bits) {
          const T old = porter_ptx_as<T>(bits);
          return porter_ptx_as<Word>(operation == porter_ptx_add
                                         ? porter_ptx_fadd<Tag>(old, value)
                                         : porter_ptx_fmin<Tag, operation>(old, value));
        }));
  }
  return values;
}

#endif
#endif
