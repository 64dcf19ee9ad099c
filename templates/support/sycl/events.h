/* SPDX-License-Identifier: MIT-0 */
// Events that are made first and recorded later, any number of times.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_EVENTS_H)
#define PORTER_EVENTS_H

#include <optional>

#include "queues.h"

namespace porter {

struct event_state {
  bool timed;
  std::optional<sycl::event> mark{};
};

using event = event_state *;
inline constexpr unsigned event_default = 0, event_blocking_sync = 1, event_untimed = 2;

inline error create_event(event *made, unsigned flags = event_default) {
  *made = new event_state{!(flags & event_untimed)};
  return success;
}

inline error destroy_event(event old) {
  if (!old) return detail::fail(invalid_handle);
  delete old;
  return success;
}

inline error record_event(event which, stream in = nullptr, unsigned /*flags*/ = 0) {
  if (!which) return detail::fail(invalid_handle);
  return detail::attempt([=] { which->mark = queue(in).ext_oneapi_submit_barrier(); });
}

inline error wait_for_event(event which) {
  if (!which) return detail::fail(invalid_handle);
  return detail::attempt([=] {
    if (which->mark) which->mark->wait_and_throw();
  });
}

inline error query_event(event which) {
  if (!which) return detail::fail(invalid_handle);
  if (!which->mark) return success;
  const auto status = which->mark->get_info<sycl::info::event::command_execution_status>();
  return status == sycl::info::event_command_status::complete ? success : not_ready;
}

inline error order_after_event(stream later, event which, unsigned /*flags*/ = 0) {
  if (!which) return detail::fail(invalid_handle);
  return detail::attempt([=] {
    if (which->mark) queue(later).ext_oneapi_submit_barrier({*which->mark});
  });
}

inline error elapsed_milliseconds(float *elapsed, event start, event stop) {
  for (event each : {start, stop})
    if (!each || !each->timed || !each->mark) return detail::fail(invalid_handle);
  return detail::attempt([=] {
    using end = sycl::info::event_profiling::command_end;
    const auto ticks = stop->mark->get_profiling_info<end>() - start->mark->get_profiling_info<end>();
    *elapsed = float(std::int64_t(ticks) * 1e-6);
  });
}

}  // namespace porter

#endif
