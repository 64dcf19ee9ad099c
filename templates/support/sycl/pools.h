/* SPDX-License-Identifier: MIT-0 */
// Memory pools. SYCL's runtime keeps its own, so one of these only says which device allocates.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_POOLS_H)
#define PORTER_POOLS_H

#include <cstring>

#include "devices.h"
#include "memory.h"

namespace porter {

enum allocation_type { pinned_allocation = 1 };
enum sharing { not_shared };
enum pool_setting { reuse_after_events = 1, reuse_when_free, reuse_by_waiting, release_threshold };

struct pool_properties {
  allocation_type allocType;
  sharing handleTypes;
  porter::location location;
  void *win32SecurityAttributes;
  size_t maxSize;
};

namespace detail {
struct pool_record {
  porter::location place;
  int reuses[release_threshold] = {0, 1, 1, 1};
  std::uint64_t threshold = 0;

  std::pair<void *, size_t> field(pool_setting which) {
    if (which == release_threshold) return {&threshold, sizeof threshold};
    return {&reuses[which], sizeof(int)};
  }
};

struct device_pools {
  pool_record first, *current;
};

inline error with_pools(int device, const std::function<void(device_pools &)> &action) {
  static auto &all = *new std::map<int, device_pools>;
  if (const error outcome = check_device(device)) return outcome;
  const std::lock_guard lock(runtime().mutex);
  return action(all.try_emplace(device, device_pools{{{location_device, device}}, nullptr}).first->second), success;
}
}  // namespace detail

using pool = detail::pool_record *;

inline error default_pool(pool *found, int device) {
  return detail::with_pools(device, [=](auto &pools) { *found = &pools.first; });
}

inline error current_pool(pool *found, int device) {
  return detail::with_pools(device, [=](auto &pools) { *found = pools.current ? pools.current : &pools.first; });
}

inline error select_pool(int device, pool chosen) {
  return detail::with_pools(device, [=](auto &pools) { pools.current = chosen; });
}

inline error create_pool(pool *made, const pool_properties *wanted) {
  const error outcome = wanted->location.type == location_device ? detail::check_device(wanted->location.id) : success;
  if (!outcome) *made = new detail::pool_record{wanted->location};
  return outcome;
}

inline error destroy_pool(pool old) {
  bool is_default = false;
  if (old && old->place.type == location_device)
    detail::with_pools(old->place.id, [&](auto &pools) {
      is_default = old == &pools.first;
      if (pools.current == old) pools.current = nullptr;
    });
  return !old || is_default ? detail::fail(invalid_value) : (delete old, success);
}

inline error set_pool_setting(pool of, pool_setting which, const void *value) {
  return std::memcpy(of->field(which).first, value, of->field(which).second), success;
}

inline error get_pool_setting(pool of, pool_setting which, void *value) {
  return std::memcpy(value, of->field(which).first, of->field(which).second), success;
}

template <class Element>
error malloc_device(Element **pointer, size_t bytes, pool from, stream) {
  if (from->place.type == location_host) return malloc_host(pointer, bytes);
  const int before = std::exchange(detail::current_device, from->place.id);
  const error outcome = malloc_device(pointer, bytes);
  return detail::current_device = before, outcome;
}

}  // namespace porter

#endif
