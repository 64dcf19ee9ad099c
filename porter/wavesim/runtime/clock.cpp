// The clocks. With WAVESIM_REPEATABLE set they count events, not time, so that a program prints
// the same timings and draws the same seeds in every run.
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

#include <atomic>
#include <cstdlib>
#include <ctime>

#include "wavesim.h"

using namespace wavesim;

namespace {

constexpr u64 kSecond = 1000000000, kMillisecond = kSecond / 1000;
constexpr u64 kEpoch = 1700000000 * kSecond;
std::atomic<u64> counted;

bool is_repeatable() {
  static bool wanted = getenv("WAVESIM_REPEATABLE");
  return wanted;
}

u64 read_clock(clockid_t id) {
  if (is_repeatable()) return (counted += kMillisecond) + (id == CLOCK_REALTIME ? kEpoch : 0);
  timespec now = {};
  syscall(SYS_clock_gettime, id, &now);
  return now.tv_sec * kSecond + now.tv_nsec;
}

}  // namespace

u64 wavesim::nanoseconds() { return read_clock(CLOCK_MONOTONIC); }

// Enough that a loop which launches kernels for some seconds soon ends.
void wavesim::count_launch() { counted += 20 * kMillisecond; }

u64 wavesim::device_nanoseconds() {
  static u64 own;
  return is_repeatable() ? own += 1000 : nanoseconds();
}

// These take the place of the C library's, unless the program has its own.
extern "C" {

[[gnu::weak]] int clock_gettime(clockid_t id, timespec* out) noexcept {
  u64 now = read_clock(id);
  *out = {time_t(now / kSecond), long(now % kSecond)};
  return 0;
}

[[gnu::weak]] int gettimeofday(timeval* out, void*) noexcept {
  u64 now = read_clock(CLOCK_REALTIME);
  *out = {time_t(now / kSecond), long(now % kSecond / 1000)};
  return 0;
}

[[gnu::weak]] time_t time(time_t* out) noexcept {
  time_t now = read_clock(CLOCK_REALTIME) / kSecond;
  return out ? *out = now : now;
}

[[gnu::weak]] clock_t clock() noexcept {
  return read_clock(CLOCK_PROCESS_CPUTIME_ID) / (kSecond / CLOCKS_PER_SEC);
}

}  // extern "C"
