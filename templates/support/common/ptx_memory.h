/* SPDX-License-Identifier: MIT-0 */
// PTX's loads, stores, copies and fences.
#ifndef PORTER_SUPPORT_PTX_MEMORY_H
#define PORTER_SUPPORT_PTX_MEMORY_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS
#include "address_spaces.h"
#include "ptx.h"

enum porter_ptx_order {
  porter_ptx_weak = -2,
  porter_ptx_volatile = -1,  // goes past the caches that other compute units cannot see
  porter_ptx_relaxed = __ATOMIC_RELAXED,
  porter_ptx_acquire = __ATOMIC_ACQUIRE,
  porter_ptx_release = __ATOMIC_RELEASE,
  porter_ptx_acq_rel = __ATOMIC_ACQ_REL,
  porter_ptx_sc = __ATOMIC_SEQ_CST,
};

enum porter_ptx_scope {
  porter_ptx_cta = PORTER_SCOPE_BLOCK,
  porter_ptx_gpu = PORTER_SCOPE_DEVICE,
  porter_ptx_sys = PORTER_SCOPE_SYSTEM,
};

// An address in each state space, as a pointer.
PORTER_PTX void* porter_ptx_generic(uint64_t address) { return (void*)address; }
PORTER_PTX void* porter_ptx_shared(uint64_t address) {
  return porter_cvta_shared_to_generic(uint32_t(address));
}

template <porter_ptx_order order, porter_ptx_scope scope>
PORTER_PTX void porter_ptx_fence() { porter_ptx_machine::fence<order, scope>(); }

namespace porter_ptx_memory {

// One access of this many bytes. PTX memory has no type, so it may alias anything.
template <int bytes>
struct Access {
  typedef uint32_t __attribute__((vector_size(bytes), may_alias)) Word;
  template <int order, porter_ptx_scope scope>
  static PORTER_PTX Word load(const void* from) {
    const Word word = *static_cast<const volatile Word*>(from);
    if (order == porter_ptx_acquire) porter_ptx_fence<porter_ptx_acquire, scope>();
    return word;
  }
  template <int order, porter_ptx_scope scope>
  static PORTER_PTX void store(void* to, Word word) {
    if (order == porter_ptx_release) porter_ptx_fence<porter_ptx_release, scope>();
    *static_cast<volatile Word*>(to) = word;
  }
};

#define PORTER_PTX_ACCESS(T)                                                         \
  template <>                                                                        \
  struct Access<sizeof(T)> {                                                         \
    typedef T __attribute__((may_alias)) Word;                                       \
    template <int order, porter_ptx_scope scope>                                     \
    static PORTER_PTX T load(const void* from) {                                     \
      return PORTER_SCOPED(load)(static_cast<const Word*>(from), order, int(scope)); \
    }                                                                                \
    template <int order, porter_ptx_scope scope>                                     \
    static PORTER_PTX void store(void* to, T word) {                                 \
      PORTER_SCOPED(store)(static_cast<Word*>(to), word, order, int(scope));         \
    }                                                                                \
  };
PORTER_PTX_ACCESS(uint8_t)
PORTER_PTX_ACCESS(uint16_t)
PORTER_PTX_ACCESS(uint32_t)
PORTER_PTX_ACCESS(uint64_t)
#undef PORTER_PTX_ACCESS

PORTER_ANYWHERE constexpr int atomic(int order) { return order < 0 ? __ATOMIC_RELAXED : order; }

}  // namespace porter_ptx_memory

template <class T, int count, porter_ptx_order order = porter_ptx_weak,
          porter_ptx_scope scope = porter_ptx_sys>
PORTER_PTX porter_ptx_vector<T, count> porter_ptx_ld(const void* from) {
  typedef porter_ptx_memory::Access<sizeof(T) * count> Access;
  typedef typename Access::Word Word;
  const Word word = order == porter_ptx_weak       ? Word(*static_cast<const Word*>(from))
                    : order == porter_ptx_volatile ? Word(*static_cast<const volatile Word*>(from))
                    : Access::template load<porter_ptx_memory::atomic(order), scope>(from);
  return porter_ptx_split<T, count>(word);
}

template <porter_ptx_order order = porter_ptx_weak, porter_ptx_scope scope = porter_ptx_sys,
          class T, int count>
PORTER_PTX void porter_ptx_st(void* to, porter_ptx_vector<T, count> values) {
  typedef porter_ptx_memory::Access<sizeof values> Access;
  typedef typename Access::Word Word;
  const Word word = porter_ptx_as<Word>(values);
  if (order == porter_ptx_weak) *static_cast<Word*>(to) = word;
  else if (order == porter_ptx_volatile) *static_cast<volatile Word*>(to) = word;
  else Access::template store<porter_ptx_memory::atomic(order), scope>(to, word);
}

// cp.async, done at once. Only `present` bytes are read, and zeros follow them.
template <uint32_t bytes>
PORTER_PTX void porter_ptx_copy(void* to, const void* from, uint32_t present = bytes) {
  const int words = (bytes + 3) / 4;
  if (present >= bytes) return porter_ptx_st(to, porter_ptx_ld<uint32_t, words>(from));
  porter_ptx_st(to, porter_ptx_vector<uint32_t, words>{});
  for (uint32_t i = 0; i < present; i++)
    static_cast<char*>(to)[i] = static_cast<const char*>(from)[i];
}

#endif
#endif
