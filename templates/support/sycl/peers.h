/* SPDX-License-Identifier: MIT-0 */
// One device's kernels reaching another's memory, on the sycl_ext_oneapi_peer_access extension.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_PEERS_H)
#define PORTER_PEERS_H

#include "devices.h"

namespace porter {

inline error can_access_peer(int *answer, int device, int peer) {
  for (const int number : {device, peer})
    if (const error outcome = detail::check_device(number)) return outcome;
  *answer = 0;
  if (device == peer) return success;
  return detail::attempt([=] {
    *answer = detail::devices()[device].device.ext_oneapi_can_access_peer(detail::devices()[peer].device);
  });
}

namespace detail {
inline error switch_peer_access(int peer, bool wanted) {
  static auto &enabled = *new std::map<std::pair<int, int>, bool>;
  int is_possible;
  if (const error outcome = can_access_peer(&is_possible, current_device, peer)) return outcome;
  const std::lock_guard lock(runtime().mutex);
  bool &is_on = enabled[{current_device, peer}];
  if (is_on == wanted) return fail(wanted ? peer_access_already_enabled : peer_access_not_enabled);
  if (!is_possible) return fail(invalid_device);
  return attempt([&] {
    sycl::device &own = devices()[current_device].device;
    if (wanted) own.ext_oneapi_enable_peer_access(devices()[peer].device);
    else own.ext_oneapi_disable_peer_access(devices()[peer].device);
    is_on = wanted;
  });
}
}  // namespace detail

inline error enable_peer_access(int peer, unsigned /*flags*/) { return detail::switch_peer_access(peer, true); }
inline error disable_peer_access(int peer) { return detail::switch_peer_access(peer, false); }

}  // namespace porter

#endif
