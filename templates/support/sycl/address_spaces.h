/* SPDX-License-Identifier: MIT-0 */
// Pointers as the numbers that PTX takes for addresses.
#ifndef PORTER_SUPPORT_ADDRESS_SPACES_H
#define PORTER_SUPPORT_ADDRESS_SPACES_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS
#include "local_memory.h"

// Global and constant addresses are generic ones already.
inline size_t porter_cvta_from_generic(const void* p) { return size_t(p); }
inline void* porter_cvta_to_generic(size_t address) { return (void*)address; }

// Programs keep a shared address in 32 bits. The rest are those of any local variable nearby.
inline size_t porter_cvta_generic_to_shared(const void* p) { return uint32_t(size_t(p)); }
inline void* porter_cvta_shared_to_generic(size_t address) {
  const size_t nearby = size_t(&porter::local_memory<char, struct Nearby>());
  return (void*)(nearby + int32_t(uint32_t(address - nearby)));
}

#endif
#endif
