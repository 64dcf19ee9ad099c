// The device and what it says about itself.
#include "api.h"

#pragma clang diagnostic ignored "-Wdeprecated-declarations"  // contexts

using namespace wavesim;

namespace {

hipDeviceProp_t properties() {
  hipDeviceProp_t p = {};
  const char* arch = getenv("WAVESIM_REPORT_ARCH");
  if (!arch || strncmp(arch, "gfx", 3)) arch = wavesim_arch;
  snprintf(p.name, sizeof p.name, "wavesim %s", arch);
  snprintf(p.gcnArchName, sizeof p.gcnArchName, "%s", arch);
  int version = strtol(arch + strlen("gfx"), nullptr, 16);
  p.major = (version >> 12) * 10 + (version >> 8 & 15);
  p.minor = version >> 4 & 15;
  p.warpSize = wavesim_wave_size;
  p.totalGlobalMem = kMemorySize;
  p.totalConstMem = p.memPitch = INT32_MAX;
  p.sharedMemPerBlock = p.sharedMemPerBlockOptin = kLdsSize;
  p.sharedMemPerMultiprocessor = p.maxSharedMemoryPerMultiProcessor = kLdsSize;
  p.regsPerBlock = p.regsPerMultiprocessor = 65536;
  p.maxThreadsPerBlock = kMaxThreadsPerBlock;
  std::ranges::fill(p.maxThreadsDim, kMaxThreadsPerBlock);
  std::ranges::copy(std::initializer_list<int>{INT32_MAX, 65536, 65536}, p.maxGridSize);
  p.multiProcessorCount = kComputeUnits;
  p.maxThreadsPerMultiProcessor = kThreadsPerUnit;
  p.maxBlocksPerMultiProcessor = blocks_per_unit(1, 0);
  p.clockRate = p.memoryClockRate = p.clockInstructionRate = kClockKHz;
  p.memoryBusWidth = 512;
  p.l2CacheSize = 4 << 20;
  p.textureAlignment = p.texturePitchAlignment = kAlignment;
  p.canMapHostMemory = p.unifiedAddressing = p.managedMemory = p.concurrentManagedAccess = 1;
  p.concurrentKernels = p.cooperativeLaunch = p.hostRegisterSupported =
      p.streamPrioritiesSupported = 1;
  p.memoryPoolsSupported = 1;
  p.asyncEngineCount = 2;
  p.arch.hasGlobalInt32Atomics = p.arch.hasSharedInt32Atomics = p.arch.hasFloatAtomicAdd = 1;
  p.arch.hasGlobalInt64Atomics = p.arch.hasSharedInt64Atomics = p.arch.hasDoubles = 1;
  p.arch.hasWarpVote = p.arch.hasWarpBallot = p.arch.hasWarpShuffle = p.arch.has3dGrid = 1;
  return p;
}

}  // namespace

extern "C" {

hipError_t hipInit(unsigned) { return hipSuccess; }
hipError_t hipDeviceSynchronize() { return hipSuccess; }
hipError_t hipDeviceReset() { return hipSuccess; }
hipError_t hipDriverGetVersion(int* version) { return give(version, HIP_VERSION); }
hipError_t hipRuntimeGetVersion(int* version) { return give(version, HIP_VERSION); }
hipError_t hipGetDeviceCount(int* count) { return give(count, 1); }
hipError_t hipGetDevice(int* device) { return give(device, 0); }
hipError_t hipSetDevice(int device) { return check_device(device); }
hipError_t hipChooseDevice(int* device, const hipDeviceProp_t*) { return give(device, 0); }
hipError_t hipGetDeviceFlags(unsigned* flags) { return give(flags, Locked()->flags); }
hipError_t hipSetDeviceFlags(unsigned flags) { return give(&Locked()->flags, flags); }
hipError_t hipDeviceSetCacheConfig(hipFuncCache_t) { return hipSuccess; }
hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig) { return hipSuccess; }
hipError_t hipDeviceCanAccessPeer(int* can, int, int) { return give(can, 0); }
hipError_t hipProfilerStart() { return fail(hipErrorNotSupported); }
hipError_t hipProfilerStop() { return fail(hipErrorNotSupported); }

hipError_t hipDeviceGet(hipDevice_t* out, int device) {
  TRY(check_device(device));
  return give(out, device);
}
hipError_t hipGetDeviceProperties(hipDeviceProp_t* out, int device) {
  TRY(check_device(device));
  return give(out, properties());
}
hipError_t hipDeviceGetName(char* name, int size, hipDevice_t device) {
  VALID(name && size > 0);
  snprintf(name, size, "%s", properties().name);
  return check_device(device);
}
hipError_t hipDeviceTotalMem(size_t* bytes, hipDevice_t) { return give(bytes, kMemorySize); }
hipError_t hipDeviceComputeCapability(int* major, int* minor, hipDevice_t) {
  TRY(give(major, properties().major));
  return give(minor, properties().minor);
}
hipError_t hipDeviceGetPCIBusId(char* text, int size, int device) {
  VALID(text && size > 0);
  snprintf(text, size, "0000:00:00.0");
  return check_device(device);
}
hipError_t hipDeviceGetLimit(size_t* value, hipLimit_t limit) {
  REQUIRE(Locked()->limits.contains(limit), hipErrorUnsupportedLimit);
  return give(value, Locked()->limits[limit]);
}
hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t value) {
  REQUIRE(Locked()->limits.contains(limit), hipErrorUnsupportedLimit);
  return give(&Locked()->limits[limit], value);
}

// The one device has one context.
hipError_t hipCtxGetCurrent(hipCtx_t* out) { return give(out, hipCtx_t(&Locked::state())); }
hipError_t hipCtxPopCurrent(hipCtx_t* out) { return out ? hipCtxGetCurrent(out) : hipSuccess; }
hipError_t hipDevicePrimaryCtxRetain(hipCtx_t* out, hipDevice_t device) {
  TRY(check_device(device));
  return hipCtxGetCurrent(out);
}
hipError_t hipCtxCreate(hipCtx_t* out, unsigned, hipDevice_t device) {
  return hipDevicePrimaryCtxRetain(out, device);
}
hipError_t hipDevicePrimaryCtxRelease(hipDevice_t device) { return check_device(device); }
hipError_t hipCtxGetDevice(hipDevice_t* device) { return give(device, 0); }
hipError_t hipCtxSetCurrent(hipCtx_t) { return hipSuccess; }
hipError_t hipCtxPushCurrent(hipCtx_t) { return hipSuccess; }
hipError_t hipCtxDestroy(hipCtx_t) { return hipSuccess; }

hipError_t hipDeviceGetAttribute(int* out, hipDeviceAttribute_t attribute, int device) {
  TRY(check_device(device));
  hipDeviceProp_t p = properties();
  switch (attribute) {
#define ATTRIBUTE(name, value) \
  case hipDeviceAttribute##name: return give(out, value)
    ATTRIBUTE(AsyncEngineCount, p.asyncEngineCount);
    ATTRIBUTE(CanMapHostMemory, p.canMapHostMemory);
    ATTRIBUTE(ClockInstructionRate, p.clockInstructionRate);
    ATTRIBUTE(ClockRate, p.clockRate);
    ATTRIBUTE(ComputeCapabilityMajor, p.major);
    ATTRIBUTE(ComputeCapabilityMinor, p.minor);
    ATTRIBUTE(ComputeMode, p.computeMode);
    ATTRIBUTE(ConcurrentKernels, p.concurrentKernels);
    ATTRIBUTE(ConcurrentManagedAccess, p.concurrentManagedAccess);
    ATTRIBUTE(CooperativeLaunch, p.cooperativeLaunch);
    ATTRIBUTE(CooperativeMultiDeviceLaunch, p.cooperativeMultiDeviceLaunch);
    ATTRIBUTE(EccEnabled, p.ECCEnabled);
    ATTRIBUTE(ImageSupport, 0);
    ATTRIBUTE(Integrated, p.integrated);
    ATTRIBUTE(IsMultiGpuBoard, p.isMultiGpuBoard);
    ATTRIBUTE(KernelExecTimeout, p.kernelExecTimeoutEnabled);
    ATTRIBUTE(L2CacheSize, p.l2CacheSize);
    ATTRIBUTE(ManagedMemory, p.managedMemory);
    ATTRIBUTE(MaxBlockDimX, p.maxThreadsDim[0]);
    ATTRIBUTE(MaxBlockDimY, p.maxThreadsDim[1]);
    ATTRIBUTE(MaxBlockDimZ, p.maxThreadsDim[2]);
    ATTRIBUTE(MaxBlocksPerMultiProcessor, p.maxBlocksPerMultiProcessor);
    ATTRIBUTE(MaxGridDimX, p.maxGridSize[0]);
    ATTRIBUTE(MaxGridDimY, p.maxGridSize[1]);
    ATTRIBUTE(MaxGridDimZ, p.maxGridSize[2]);
    ATTRIBUTE(MaxPitch, p.memPitch);
    ATTRIBUTE(MaxRegistersPerBlock, p.regsPerBlock);
    ATTRIBUTE(MaxRegistersPerMultiprocessor, p.regsPerMultiprocessor);
    ATTRIBUTE(MaxSharedMemoryPerBlock, p.sharedMemPerBlock);
    ATTRIBUTE(MaxSharedMemoryPerMultiprocessor, p.sharedMemPerMultiprocessor);
    ATTRIBUTE(MaxThreadsPerBlock, p.maxThreadsPerBlock);
    ATTRIBUTE(MaxThreadsPerMultiProcessor, p.maxThreadsPerMultiProcessor);
    ATTRIBUTE(MemoryBusWidth, p.memoryBusWidth);
    ATTRIBUTE(MemoryClockRate, p.memoryClockRate);
    ATTRIBUTE(MemoryPoolsSupported, p.memoryPoolsSupported);
    ATTRIBUTE(MultiprocessorCount, p.multiProcessorCount);
    ATTRIBUTE(PageableMemoryAccess, p.pageableMemoryAccess);
    ATTRIBUTE(PciBusId, p.pciBusID);
    ATTRIBUTE(PciDeviceId, p.pciDeviceID);
    ATTRIBUTE(PciDomainID, p.pciDomainID);
    ATTRIBUTE(SharedMemPerBlockOptin, p.sharedMemPerBlockOptin);
    ATTRIBUTE(SharedMemPerMultiprocessor, p.sharedMemPerMultiprocessor);
    ATTRIBUTE(TextureAlignment, p.textureAlignment);
    ATTRIBUTE(TotalConstantMemory, p.totalConstMem);
    ATTRIBUTE(UnifiedAddressing, p.unifiedAddressing);
    ATTRIBUTE(WallClockRate, kWallClockKHz);
    ATTRIBUTE(WarpSize, p.warpSize);
    default: fatal(("not simulated: hipDeviceAttribute_t " + std::to_string(attribute)).c_str());
  }
}

}  // extern "C"
