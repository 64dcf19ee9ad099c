/* SPDX-License-Identifier: MIT-0 */
// CUDA's reset gives each device variable its first value again, and HIP's does not. So the
// variables that change are listed as the program starts, and the reset sets them.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_RESETS_H)
#define PORTER_SUPPORT_RESETS_H

#include <hip/hip_runtime_api.h>

struct porter_restored {
  const void* symbol;
  const void* first;  // null for zeros
  size_t bytes;
  struct porter_restored* next;
};

#ifdef __cplusplus
extern "C" {
#endif
// One list for all units and shared libraries.
__attribute__((weak, visibility("default"))) struct porter_restored* porter_restored_variables;
#ifdef __cplusplus
}
#endif

static inline hipError_t porter_device_reset(void) {
  hipError_t error = hipDeviceReset();
  const struct porter_restored* each = porter_restored_variables;
  for (; each && error == hipSuccess; each = each->next) {
    void* address;
    error = hipGetSymbolAddress(&address, each->symbol);
    if (error == hipSuccess)
      error = each->first ? hipMemcpy(address, each->first, each->bytes, hipMemcpyHostToDevice)
                          : hipMemset(address, 0, each->bytes);
  }
  return error == hipSuccess ? hipStreamSynchronize(0) : error;
}

#ifdef __cplusplus
extern "C++" {
struct porter_restorer : porter_restored {
  porter_restorer(const volatile void* variable, const volatile void* value, size_t size)
      : porter_restored{(const void*)variable, (const void*)value, size, porter_restored_variables} {
    porter_restored_variables = this;
  }
  // A shared library may be unloaded.
  ~porter_restorer() {
    porter_restored** link = &porter_restored_variables;
    while (*link != this) link = &(*link)->next;
    *link = next;
  }
};
}
#endif

#ifdef __HIP__
#define PORTER_ZERO_AT_RESET(name) \
  static porter_restorer porter_restorer_of_##name(__builtin_addressof(name), nullptr, sizeof name)
#define PORTER_SET_AT_RESET(name, ...)                     \
  static decltype(name) porter_first_##name = __VA_ARGS__; \
  static porter_restorer porter_restorer_of_##name(&name, &porter_first_##name, sizeof name)
#endif

#endif

#ifndef PORTER_ZERO_AT_RESET
#define PORTER_ZERO_AT_RESET(name)
#define PORTER_SET_AT_RESET(name, ...)
#endif
