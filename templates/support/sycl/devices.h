/* SPDX-License-Identifier: MIT-0 */
// Choosing a device by number, and asking what it can do.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_DEVICES_H)
#define PORTER_DEVICES_H

#include <atomic>
#include <climits>

#include "queues.h"

namespace porter {

inline error device_count(int *count) {
  *count = 0;
  const error outcome = detail::attempt([=] { *count = int(detail::devices().size()); });
  return outcome ? detail::fail(no_device) : success;
}

namespace detail {
inline error check_device(int number) {
  int count;
  if (const error outcome = device_count(&count)) return outcome;
  return number >= 0 && number < count ? success : fail(invalid_device);
}
}  // namespace detail

inline error select_device(int number) {
  if (const error outcome = detail::check_device(number)) return outcome;
  detail::current_device = number, detail::current_owner = nullptr;
  return success;
}

inline error selected_device(int *number) {
  *number = detail::current_device;
  return success;
}

enum compute_mode { compute_default, compute_exclusive, compute_prohibited, compute_exclusive_process };

// The fields that have a value here describe the port, or are the same for every SYCL device.
struct device_properties {
  char name[256];
  size_t totalGlobalMem, sharedMemPerBlock, sharedMemPerBlockOptin, sharedMemPerMultiprocessor;
  size_t totalConstMem = 65536, memPitch = INT_MAX;
  int multiProcessorCount, maxThreadsPerBlock, maxThreadsPerMultiProcessor, maxThreadsDim[3];
  int maxGridSize[3] = {INT_MAX, 65535, 65535};
  int clockRate, memoryClockRate, memoryBusWidth, l2CacheSize, ECCEnabled;
  int integrated, canMapHostMemory, managedMemory, concurrentManagedAccess, pageableMemoryAccess;
  int major = 9, minor = 0, warpSize = 32, maxBlocksPerMultiProcessor = 32;
  int regsPerBlock = 65536, regsPerMultiprocessor = 65536;
  int unifiedAddressing = 1, concurrentKernels = 1, deviceOverlap = 1, asyncEngineCount = 1;
  int cooperativeLaunch = 0, clusterLaunch = 0, memoryPoolsSupported = 1;
  int kernelExecTimeoutEnabled = 0, computeMode = compute_default;
};

inline error describe_device(device_properties *found, int number) {
  if (const error outcome = detail::check_device(number)) return outcome;
  namespace info = sycl::info::device;
  namespace intel = sycl::ext::intel::info::device;
  using sycl::aspect;
  const sycl::device &device = detail::devices()[number].device;
  device_properties &it = *found = {};
  device.get_info<info::name>().copy(it.name, sizeof it.name - 1);
  it.totalGlobalMem = device.get_info<info::global_mem_size>();
  // A kernel keeps the address of its dynamic local memory in local memory too.
  it.sharedMemPerBlockOptin = device.get_info<info::local_mem_size>() - 256;
  it.sharedMemPerMultiprocessor = it.sharedMemPerBlockOptin;
  it.sharedMemPerBlock = std::min<size_t>(it.sharedMemPerBlockOptin, 48 << 10);
  it.multiProcessorCount = device.get_info<info::max_compute_units>();
  // On Intel's GPUs that counts execution units, of which a work-group spans several.
  if (device.has(aspect::ext_intel_gpu_eu_count_per_subslice))
    it.multiProcessorCount /= device.get_info<intel::gpu_eu_count_per_subslice>();
  it.maxThreadsPerBlock = int(std::min<size_t>(device.get_info<info::max_work_group_size>(), 1024));
  it.maxThreadsPerMultiProcessor = it.maxThreadsDim[0] = it.maxThreadsDim[1] = it.maxThreadsPerBlock;
  it.maxThreadsDim[2] = 64;
  it.clockRate = device.get_info<info::max_clock_frequency>() * 1000;
  if (device.has(aspect::ext_intel_memory_clock_rate))
    it.memoryClockRate = device.get_info<intel::memory_clock_rate>() * 1000;
  if (device.has(aspect::ext_intel_memory_bus_width))
    it.memoryBusWidth = device.get_info<intel::memory_bus_width>();
  it.l2CacheSize = int(std::min<size_t>(device.get_info<info::global_mem_cache_size>(), INT_MAX));
  it.ECCEnabled = device.get_info<info::error_correction_support>();
  it.integrated = device.is_cpu(), it.cooperativeLaunch = device.is_gpu();
  it.canMapHostMemory = device.has(aspect::usm_host_allocations);
  it.managedMemory = device.has(aspect::usm_shared_allocations);
  it.concurrentManagedAccess = device.has(aspect::usm_atomic_shared_allocations);
  it.pageableMemoryAccess = device.has(aspect::usm_system_allocations);
  return success;
}

using device_attribute = long long (*)(const device_properties &);

namespace attribute {
#define PORTER_ATTRIBUTE(name, field) \
  inline long long name(const device_properties &it) { return it.field; }
PORTER_ATTRIBUTE(compute_units, multiProcessorCount)
PORTER_ATTRIBUTE(max_work_group_size, maxThreadsPerBlock)
PORTER_ATTRIBUTE(max_items_per_unit, maxThreadsPerMultiProcessor)
PORTER_ATTRIBUTE(max_groups_per_unit, maxBlocksPerMultiProcessor)
PORTER_ATTRIBUTE(max_items_x, maxThreadsDim[0])
PORTER_ATTRIBUTE(max_items_y, maxThreadsDim[1])
PORTER_ATTRIBUTE(max_items_z, maxThreadsDim[2])
PORTER_ATTRIBUTE(max_groups_x, maxGridSize[0])
PORTER_ATTRIBUTE(max_groups_y, maxGridSize[1])
PORTER_ATTRIBUTE(max_groups_z, maxGridSize[2])
PORTER_ATTRIBUTE(usual_local_memory, sharedMemPerBlock)
PORTER_ATTRIBUTE(local_memory_size, sharedMemPerBlockOptin)
PORTER_ATTRIBUTE(constant_memory_size, totalConstMem)
PORTER_ATTRIBUTE(cache_size, l2CacheSize)
PORTER_ATTRIBUTE(registers, regsPerBlock)
PORTER_ATTRIBUTE(sub_group_size, warpSize)
PORTER_ATTRIBUTE(clock_rate, clockRate)
PORTER_ATTRIBUTE(memory_clock_rate, memoryClockRate)
PORTER_ATTRIBUTE(memory_bus_width, memoryBusWidth)
PORTER_ATTRIBUTE(major_version, major)
PORTER_ATTRIBUTE(minor_version, minor)
PORTER_ATTRIBUTE(mode, computeMode)
PORTER_ATTRIBUTE(integrated, integrated)
PORTER_ATTRIBUTE(host_allocations, canMapHostMemory)
PORTER_ATTRIBUTE(shared_allocations, managedMemory)
PORTER_ATTRIBUTE(concurrent_shared_access, concurrentManagedAccess)
PORTER_ATTRIBUTE(system_allocations, pageableMemoryAccess)
PORTER_ATTRIBUTE(unified_addressing, unifiedAddressing)
PORTER_ATTRIBUTE(concurrent_kernels, concurrentKernels)
PORTER_ATTRIBUTE(cooperative_launch, cooperativeLaunch)
PORTER_ATTRIBUTE(cluster_launch, clusterLaunch)
PORTER_ATTRIBUTE(memory_pools, memoryPoolsSupported)
#undef PORTER_ATTRIBUTE
}  // namespace attribute

inline error read_attribute(int *value, device_attribute read, int number) {
  device_properties properties;
  if (const error outcome = describe_device(&properties, number)) return outcome;
  *value = int(read(properties));
  return success;
}

inline error memory_info(size_t *available, size_t *total) {
  return detail::attempt([=] {
    const sycl::device device = default_queue().get_device();
    *total = device.get_info<sycl::info::device::global_mem_size>();
    *available = device.has(sycl::aspect::ext_intel_free_memory)
                     ? device.get_info<sycl::ext::intel::info::device::free_memory>()
                     : device.get_info<sycl::info::device::max_mem_alloc_size>();
  });
}

inline error groups_per_unit(int *groups, int group_size, size_t /*local_bytes*/) {
  if (group_size < 1) return detail::fail(invalid_value);
  const error outcome = read_attribute(groups, attribute::max_items_per_unit, detail::current_device);
  *groups /= group_size;
  return outcome;
}

inline error suggest_shape(int *groups, int *group_size, size_t /*local_bytes*/ = 0, int most = 0) {
  *group_size = most > 0 ? std::min(most, 256) : 256;
  return read_attribute(groups, attribute::compute_units, detail::current_device);
}

struct kernel_properties {
  int maxThreadsPerBlock, ptxVersion, binaryVersion;
};

inline error describe_kernel(kernel_properties *found) {
  found->ptxVersion = found->binaryVersion = 90;
  return read_attribute(&found->maxThreadsPerBlock, attribute::max_work_group_size,
                        detail::current_device);
}

// They start from CUDA's usual values. All but the heap's are only remembered.
enum limit { stack_limit, print_limit, heap_limit, fetch_limit };

namespace detail {
inline std::atomic<size_t> limits[] = {1 << 10, 1 << 20, 8 << 20, 64};
inline void (*resize_heap)(sycl::queue &);  // if the program has one
}

inline error note_limit(limit which, size_t value) {
  detail::limits[which] = value;
  if (which != heap_limit || !detail::resize_heap) return success;
  return detail::attempt([] { detail::resize_heap(default_queue()); });
}
inline error read_limit(size_t *value, limit which) { return *value = detail::limits[which], success; }

// The version of CUDA whose code paths the port takes.
inline error ported_version(int *version) {
  *version = 13000;
  return success;
}

}  // namespace porter

#endif
