/* SPDX-License-Identifier: MIT-0 */
// Streams as in-order queues. Each device has a default one, which waits for the device's other
// queues and makes them wait for it, unless they are non-blocking.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_QUEUES_H)
#define PORTER_QUEUES_H

#include <algorithm>
#include <chrono>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <thread>
#include <vector>

#include "errors.h"

namespace porter {

using stream = sycl::queue *;  // null for the current device's default queue
inline constexpr stream default_stream = nullptr;
inline constexpr unsigned stream_blocking = 0, stream_non_blocking = 1;

// SYCL's handler, which also remembers how to launch its kernel for no work-item.
struct handler {
  sycl::handler &plain;
  std::function<void(sycl::queue &)> &rehearsal;

  operator sycl::handler &() const { return plain; }
  template <class Kernel>
  void parallel_for(sycl::nd_range<3> range, const Kernel &kernel) {
    plain.parallel_for(range, kernel);
    rehearsal = [kernel](sycl::queue &on) {
      const sycl::nd_range<3> empty({0, 0, 0}, {1, 1, 1});
      on.submit([&](sycl::handler &other) { other.parallel_for(empty, kernel); }).wait_and_throw();
    };
  }
};

namespace detail {

template <class Group>
sycl::event launch_on(sycl::queue &target, Group &group);

struct lenient_queue : sycl::queue {
  lenient_queue(sycl::queue plain) : sycl::queue(std::move(plain)) {}

  template <class Kernel>
  sycl::event parallel_for(sycl::nd_range<3> range, const Kernel &kernel) {
    return submit([&](handler &group) { group.parallel_for(range, kernel); });
  }
  template <class... Arguments>
  sycl::event parallel_for(const Arguments &...arguments) { return sycl::queue::parallel_for(arguments...); }
  template <class Group>
  sycl::event submit(Group group) { return launch_on(*this, group); }

  // CUDA programs get away with an unchecked copy or fill of a null pointer, where SYCL would throw.
  template <class... Events>
  sycl::event memcpy(void *to, const void *from, size_t bytes, Events... after) {
    return to && from ? sycl::queue::memcpy(to, from, bytes, after...) : refuse(bytes);
  }
  template <class... Events>
  sycl::event memset(void *to, int value, size_t bytes, Events... after) {
    return to ? sycl::queue::memset(to, value, bytes, after...) : refuse(bytes);
  }
  static sycl::event refuse(size_t bytes) {
    if (bytes) fail(invalid_value);
    return {};
  }
};

struct stream_state {
  lenient_queue queue;
  bool blocking;
  bool ahead_of_default = false;  // it has work that the default queue does not yet wait for
  bool behind_default = true;     // the other way round
};

struct device_state {
  sycl::device device;
  std::list<stream_state> streams{};  // the default one first, once the device is in use
  size_t initialized = 0;             // how many of the runtime's initializers have run here
  bool was_reset = false;
  std::set<const void *> launched{};  // the kernels that have been launched here
  std::map<std::thread::id, stream> per_thread{};
  std::map<void *, const void *> owners{};  // of its allocations: a created context, or null
};

struct runtime_state {
  std::recursive_mutex mutex;
  std::vector<device_state> devices;
  std::vector<std::function<void(sycl::queue &)>> initializers, resetters;
  std::vector<std::shared_ptr<void>> freed_in_capture;  // until a graph owns it
};

// Never destroyed, since the destructors of global objects may still free memory.
inline runtime_state &runtime() {
  static runtime_state &state = *new runtime_state;
  return state;
}

// The device that SYCL prefers, then the others of its kind. ONEAPI_DEVICE_SELECTOR chooses.
inline std::vector<device_state> &devices() {
  static std::once_flag listed;
  std::call_once(listed, [] {
    const sycl::device best;
    runtime().devices.push_back({best});
    const auto kind = best.get_info<sycl::info::device::device_type>();
    for (const sycl::device &other : best.get_platform().get_devices(kind))
      if (other != best) runtime().devices.push_back({other});
  });
  return runtime().devices;
}

inline thread_local int current_device = 0;
inline thread_local const void *current_owner = nullptr;

inline sycl::queue make_queue(const sycl::device &device) {
  namespace property = sycl::property::queue;
  if (!device.has(sycl::aspect::queue_profiling)) return sycl::queue(device, property::in_order());
  return sycl::queue(device, {property::in_order(), property::enable_profiling()});
}

inline device_state &started_device(stream of = nullptr) {
  device_state *state = &devices()[current_device];
  if (of && devices().size() > 1)
    for (device_state &other : devices())
      if (other.device == of->get_device()) state = &other;
  if (state->streams.empty()) state->streams.push_back({make_queue(state->device), false});
  sycl::queue &first = state->streams.front().queue;
  if (std::exchange(state->was_reset, false)) {
    state->initialized = 0;
    for (const auto &reset : runtime().resetters) reset(first);
  }
  while (state->initialized < runtime().initializers.size())
    runtime().initializers[state->initialized++](first);
  return *state;
}

inline bool is_recording(const sycl::queue &queue) {
  return queue.ext_oneapi_get_state() == sycl::ext::oneapi::experimental::queue_state::recording;
}

// The first launch of a kernel sets up its device variables. If another launch finds that half done,
// DPC++ frees events that it still waits for, and aborts. So the first is given time to start: not
// without a limit, because it or the work before it may be waiting for the host.
// A graph sets up none, so a kernel that is recorded is also launched, for no work-item.
template <class Group>
sycl::event launch_on(sycl::queue &target, Group &group) {
  static char kernel;
  std::function<void(sycl::queue &)> rehearsal;
  const auto launch = [&] {
    return target.submit([&](sycl::handler &plain) {
      [[maybe_unused]] handler wrapped{plain, rehearsal};
      if constexpr (std::is_invocable_v<Group &, sycl::handler &>) group(plain);
      else group(wrapped);
    });
  };
  std::unique_lock lock(runtime().mutex);
  const bool has_variables = !runtime().initializers.empty() || !runtime().resetters.empty();
  if (!has_variables || !started_device(&target).launched.insert(&kernel).second)
    return lock.unlock(), launch();
  const sycl::event first = launch();
  if (is_recording(target)) {
    sycl::queue aside = make_queue(target.get_device());
    if (rehearsal) rehearsal(aside);
    return first;
  }
  const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  while (first.get_info<sycl::info::event::command_execution_status>() ==
             sycl::info::event_command_status::submitted &&
         std::chrono::steady_clock::now() < limit)
    std::this_thread::yield();
  return first;
}

inline void free_owned(device_state &state, const void *owner) {
  for (auto at = state.owners.begin(); at != state.owners.end();)
    if (at->second != owner) ++at;
    else sycl::free(at->first, state.streams.front().queue), at = state.owners.erase(at);
}

inline void order(sycl::queue &earlier, sycl::queue &later) {
  later.ext_oneapi_submit_barrier({earlier.ext_oneapi_submit_barrier()});
}

}  // namespace detail

// The queue of a stream, ready for one more command. Ask again for each command.
inline detail::lenient_queue &queue(stream wanted = default_stream) {
  const std::lock_guard lock(detail::runtime().mutex);
  auto &streams = detail::started_device(wanted).streams;
  sycl::queue &first = streams.front().queue;
  for (detail::stream_state &other : streams) {
    if (!other.blocking || (wanted && wanted != &other.queue)) continue;
    if (detail::is_recording(other.queue)) continue;
    if (wanted) {
      if (std::exchange(other.behind_default, false)) detail::order(first, other.queue);
      other.ahead_of_default = true;
    } else {
      if (std::exchange(other.ahead_of_default, false)) detail::order(other.queue, first);
      other.behind_default = true;
    }
  }
  return static_cast<detail::lenient_queue &>(wanted ? *wanted : first);
}

// The current device's default queue, for what needs no ordering, such as allocation.
inline sycl::queue &default_queue() {
  const std::lock_guard lock(detail::runtime().mutex);
  return detail::started_device().streams.front().queue;
}

// Waits for every queue of the current device.
inline error synchronize() {
  return detail::attempt([] {
    std::vector<sycl::queue> all;
    {
      const std::lock_guard lock(detail::runtime().mutex);
      for (auto &each : detail::started_device().streams) all.push_back(each.queue);
    }
    for (sycl::queue &each : all)
      if (!detail::is_recording(each)) each.wait_and_throw();
  });
}

// Memory is freed. Device variables get their first values again, if the device is used once more.
inline error reset_device() {
  const error outcome = synchronize();
  const std::lock_guard lock(detail::runtime().mutex);
  if (outcome) return outcome;
  detail::device_state &state = detail::started_device();
  detail::free_owned(state, nullptr);
  state.was_reset = true;
  return success;
}

inline error wait(stream of) { return detail::attempt([=] { queue(of).wait_and_throw(); }); }

inline error query_stream(stream of) { return queue(of).ext_oneapi_empty() ? success : not_ready; }

inline error create_stream(stream *made, unsigned flags = stream_blocking, int /*priority*/ = 0) {
  return detail::attempt([=] {
    const std::lock_guard lock(detail::runtime().mutex);
    detail::device_state &state = detail::started_device();
    state.streams.push_back({detail::make_queue(state.device), !(flags & stream_non_blocking)});
    *made = &state.streams.back().queue;
  });
}

inline error destroy_stream(stream old) {
  if (!old) return detail::fail(invalid_handle);
  const error outcome = wait(old);
  const std::lock_guard lock(detail::runtime().mutex);
  detail::started_device(old).streams.remove_if([=](auto &each) { return &each.queue == old; });
  return outcome;
}

// The calling thread's own stream on the current device. It outlives the thread, as its handle may.
inline stream per_thread_stream() {
  const std::lock_guard lock(detail::runtime().mutex);
  stream &own = detail::started_device().per_thread[std::this_thread::get_id()];
  if (!own) create_stream(&own);
  return own;
}
#define PORTER_THREAD_STREAM porter::per_thread_stream()

inline error stream_priority_range(int *least, int *greatest) {
  if (least) *least = 0;
  if (greatest) *greatest = 0;
  return success;
}

using host_function = void (*)(void *);
using stream_callback = void (*)(stream, error, void *);

inline error call_on_host(stream after, host_function function, void *data) {
  return detail::attempt([=] {
    sycl::queue &target = queue(after);
    target.submit([&](sycl::handler &handler) { handler.host_task([=] { function(data); }); });
  });
}

inline error add_callback(stream after, stream_callback function, void *data, unsigned /*flags*/) {
  return detail::attempt([=] {
    sycl::queue &target = queue(after);
    target.submit(
        [&](sycl::handler &handler) { handler.host_task([=] { function(after, success, data); }); });
  });
}

}  // namespace porter

#endif
