// Registering and launching kernels.
#include "api.h"

using namespace wavesim;

namespace {

struct Configuration {
  dim3 grid, block;
  size_t lds;
  hipStream_t stream;
};

thread_local std::vector<Configuration> configurations;

template <class T>
const T* named(const Table<T>& table, std::string_view name) {
  auto found = std::ranges::find(table, name, &T::name);
  return found == table.end() ? nullptr : found;
}

void register_variable(const void* symbol, const Variable* variable, hipMemoryType type) {
  if (!variable) return;
  Locked()->variables[symbol] = variable;
  Locked()->allocations[variable->address] = {variable->size, type, false};
}

hipError_t find_kernel(const void* function, const Kernel** out) {
  Locked device;
  auto found = device->kernels.find(function);
  REQUIRE(found != device->kernels.end(), hipErrorInvalidDeviceFunction);
  REQUIRE(found->second, hipErrorNoBinaryForGpu);
  return give(out, found->second);
}

hipError_t launch(const void* function, dim3 grid, dim3 block, void** arguments, size_t lds,
                  bool cooperative) {
  const Kernel* kernel;
  TRY(find_kernel(function, &kernel));
  Launch what{kernel, arguments,  {grid.x, grid.y, grid.z}, {block.x, block.y, block.z},
              lds,    cooperative};
  for (int axis = 0; axis < 3; axis++) {
    u64 threads = u64{what.grid[axis]} * what.block[axis];
    REQUIRE(threads && threads <= UINT32_MAX && what.block[axis] <= kMaxThreadsPerBlock,
            hipErrorInvalidConfiguration);
  }
  u32 threads = block.x * block.y * block.z;
  REQUIRE(threads <= kMaxThreadsPerBlock, hipErrorInvalidConfiguration);
  REQUIRE(threads <= kernel->max_threads, hipErrorLaunchFailure);
  VALID(lds <= kLdsSize && kernel->static_lds() + lds <= kLdsSize);
  u64 room = kComputeUnits * blocks_per_unit(threads, kernel->static_lds() + lds);
  REQUIRE(!cooperative || u64{grid.x} * grid.y * grid.z <= room, hipErrorCooperativeLaunchTooLarge);
  Locked device;
  run(what);
  return hipSuccess;
}

hipError_t launch_in(hipStream_t stream, const void* function, dim3 grid, dim3 block,
                     void** arguments, size_t lds, bool cooperative) {
  if (!is_capturing(stream)) return launch(function, grid, block, arguments, lds, cooperative);
  Work work;
  TRY(prepare_launch({block, nullptr, const_cast<void*>(function), grid, arguments, unsigned(lds)},
                     cooperative, &work));
  return submit(stream, hipGraphNodeTypeKernel, work);
}

}  // namespace

hipError_t wavesim::prepare_launch(const hipKernelNodeParams& what, bool cooperative, Work* out) {
  const Kernel* kernel;
  TRY(find_kernel(what.func, &kernel));
  if (what.extra) fatal("not simulated: kernel arguments in `extra`");
  struct alignas(64) Chunk {
    char bytes[64];
  };
  std::vector<std::vector<Chunk>> values;
  for (size_t size : kernel->argument_sizes) {
    const void* given = what.kernelParams[values.size()];
    memcpy(values.emplace_back(size / sizeof(Chunk) + 1).data(), given, size);
  }
  return give(out, [=]() mutable {
    std::vector<void*> arguments;
    for (auto& value : values) arguments.push_back(value.data());
    return launch(what.func, what.gridDim, what.blockDim, arguments.data(), what.sharedMemBytes,
                  cooperative);
  });
}

extern "C" {

// What the compiler calls.

struct FatBinary {
  u32 magic, version;
  const Module* module;
};

const Module* __hipRegisterFatBinary(const FatBinary* binary) { return binary->module; }
void __hipUnregisterFatBinary(const Module*) {}

void __hipRegisterFunction(const Module* module, const void* stub, const char* name, ...) {
  Locked()->kernels[stub] =
      strcmp(module->arch, wavesim_arch) ? nullptr : named(module->kernels, name);
}

void __hipRegisterVar(const Module* module, const void* shadow, const char* name, ...) {
  register_variable(shadow, named(module->variables, name), hipMemoryTypeDevice);
}

// Both sides reach a managed variable through a pointer of their own.
void __hipRegisterManagedVar(const Module* module, char** host_pointer, void*, const char* name,
                             ...) {
  const Variable* storage = named(module->variables, std::string(name) + ".managed");
  *host_pointer = *reinterpret_cast<char**>(named(module->variables, name)->address) =
      storage->address;
  register_variable(storage->address, storage, hipMemoryTypeManaged);
}

hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t lds, hipStream_t stream) {
  configurations.push_back({grid, block, lds, stream});
  return hipSuccess;
}

hipError_t __hipPopCallConfiguration(dim3* grid, dim3* block, size_t* lds, hipStream_t* stream) {
  Configuration last = configurations.back();
  configurations.pop_back();
  *grid = last.grid, *block = last.block, *lds = last.lds, *stream = last.stream;
  return hipSuccess;
}

// Kernels.

hipError_t hipLaunchKernel(const void* f, dim3 grid, dim3 block, void** arguments, size_t lds,
                           hipStream_t stream) {
  return launch_in(stream, f, grid, block, arguments, lds, false);
}
hipError_t hipLaunchCooperativeKernel(const void* f, dim3 grid, dim3 block, void** arguments,
                                      unsigned lds, hipStream_t stream) {
  return launch_in(stream, f, grid, block, arguments, lds, true);
}

hipError_t hipFuncGetAttributes(hipFuncAttributes* out, const void* f) {
  const Kernel* kernel;
  TRY(find_kernel(f, &kernel));
  TRY(give(out, hipFuncAttributes{}));
  out->sharedSizeBytes = kernel->static_lds();
  out->maxDynamicSharedSizeBytes = kLdsSize - int(kernel->static_lds());
  out->maxThreadsPerBlock = kernel->max_threads;
  out->numRegs = 32;
  return hipSuccess;
}
hipError_t hipFuncSetAttribute(const void* f, hipFuncAttribute attribute, int value) {
  hipFuncAttributes now;
  TRY(hipFuncGetAttributes(&now, f));
  VALID(attribute != hipFuncAttributeMaxDynamicSharedMemorySize ||
        value <= now.maxDynamicSharedSizeBytes);
  return hipSuccess;
}
hipError_t hipFuncSetCacheConfig(const void*, hipFuncCache_t) { return hipSuccess; }
hipError_t hipFuncSetSharedMemConfig(const void*, hipSharedMemConfig) { return hipSuccess; }

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* f, int threads,
                                                        size_t lds) {
  const Kernel* kernel;
  TRY(find_kernel(f, &kernel));
  VALID(threads > 0);
  return give(blocks, threads > kMaxThreadsPerBlock
                          ? 0
                          : blocks_per_unit(threads, kernel->static_lds() + lds));
}
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, const void* f,
                                                                 int threads, size_t lds,
                                                                 unsigned) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(blocks, f, threads, lds);
}
hipError_t hipOccupancyMaxPotentialBlockSize(int* grid, int* block, const void* f, size_t lds,
                                             int limit) {
  const Kernel* kernel;
  TRY(find_kernel(f, &kernel));
  TRY(give(block, std::min<int>(kernel->max_threads, limit > 0 ? limit : kMaxThreadsPerBlock)));
  return give(grid, kComputeUnits * blocks_per_unit(*block, kernel->static_lds() + lds));
}

}  // extern "C"
