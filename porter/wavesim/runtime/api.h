// What the files of the HIP host API share. There is one device, and work is done at once.
// A function that none of them defines fails the link by its name.
#pragma once

#include <hip/hip_runtime_api.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "wavesim.h"

namespace wavesim {

constexpr size_t kMemorySize = size_t{8} << 30;
constexpr size_t kAlignment = 256;

struct Allocation {
  size_t size;
  hipMemoryType type;
  bool owned;
  unsigned number = next_number();
  static unsigned next_number() {
    static unsigned last = 0;
    return ++last;
  }
};

struct Device {
  std::recursive_mutex mutex;
  std::map<const void*, const Kernel*> kernels;  // null if built for another GPU
  std::map<const void*, const Variable*> variables;
  std::map<const char*, Allocation> allocations;
  std::map<hipLimit_t, size_t> limits = {{hipLimitStackSize, 1024},
                                         {hipLimitMallocHeapSize, 8 << 20}};
  size_t used = 0;
  unsigned flags = 0;
};

// Holds the device's lock until the end of the expression or of its own life.
struct Locked {
  Locked() { state().mutex.lock(); }
  ~Locked() { state().mutex.unlock(); }
  Device* operator->() const { return &state(); }

  static Device& state() {
    static Device* device = new Device;  // outlives the program's static destructors
    return *device;
  }
};

inline thread_local hipError_t last_error = hipSuccess;

inline hipError_t fail(hipError_t error) { return last_error = error; }

#define REQUIRE(condition, error) \
  if (!(condition)) return fail(error)
#define VALID(condition) REQUIRE(condition, hipErrorInvalidValue)
#define TRY(call) \
  if (hipError_t error = call; error != hipSuccess) return error

template <class T, class Value>
hipError_t give(T* out, Value value) {
  VALID(out);
  *out = value;
  return hipSuccess;
}

inline hipError_t check_device(int device) {
  return device == 0 ? hipSuccess : fail(hipErrorInvalidDevice);
}

#if HIP_VERSION_MAJOR >= 7
using HostSource = const void*;
#else
using HostSource = void*;
#endif

using Work = std::function<hipError_t()>;

// Does the work now or, if the stream is being captured, adds it to the graph.
hipError_t submit(hipStream_t, hipGraphNodeType, Work);
bool is_capturing(hipStream_t);
hipGraphNode_t add_node(hipGraph_t, hipGraphNodeType, Work, std::vector<hipGraphNode_t> after);

// A launch with its own copy of the arguments.
hipError_t prepare_launch(const hipKernelNodeParams&, bool cooperative, Work* out);

}  // namespace wavesim
