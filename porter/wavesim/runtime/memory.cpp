// Allocating, copying and setting memory.
#include "api.h"

using namespace wavesim;

namespace {

// On both sides of an allocation: hardware tolerates a small overrun.
constexpr size_t kSlack = 1024;

// The allocation that holds an address, or null.
const std::pair<const char* const, Allocation>* allocation_at(const void* pointer) {
  Locked device;
  auto* address = static_cast<const char*>(pointer);
  auto after = device->allocations.upper_bound(address);
  if (after == device->allocations.begin()) return nullptr;
  auto& found = *std::prev(after);
  return address < found.first + found.second.size ? &found : nullptr;
}

bool fits(const void* pointer, size_t size) {
  auto* found = allocation_at(pointer);
  if (!found) return pointer != nullptr;
  return size <= size_t(found->first + found->second.size - static_cast<const char*>(pointer));
}

hipError_t allocate(void** out, size_t size, hipMemoryType type) {
  TRY(give(out, nullptr));
  if (!size) return hipSuccess;
  Locked device;
  REQUIRE(size <= kMemorySize - device->used, hipErrorOutOfMemory);
  size_t padded = (size + 2 * kSlack + kAlignment - 1) / kAlignment * kAlignment;
  auto* memory = static_cast<char*>(aligned_alloc(kAlignment, padded));
  REQUIRE(memory, hipErrorOutOfMemory);
  memset(memory, kGarbage, padded);
  device->used += size;
  device->allocations[memory + kSlack] = {size, type, true};
  return give(out, memory + kSlack);
}

hipError_t release(void* pointer) {
  if (!pointer) return hipSuccess;
  Locked device;
  auto found = device->allocations.find(static_cast<char*>(pointer));
  VALID(found != device->allocations.end() && found->second.owned);
  device->used -= found->second.size;
  device->allocations.erase(found);
  free(static_cast<char*>(pointer) - kSlack);
  return hipSuccess;
}

template <class T>
hipError_t fill(void* to, T value, size_t count) {
  if (!count) return hipSuccess;
  VALID(allocation_at(to) && fits(to, count * sizeof(T)));
  std::fill_n(static_cast<T*>(to), count, value);
  return hipSuccess;
}

char* offset(const void* pointer, size_t bytes) {
  return const_cast<char*>(static_cast<const char*>(pointer)) + bytes;
}

char* slice(const hipPitchedPtr& volume, hipPos at, size_t z) {
  return offset(volume.ptr, ((at.z + z) * volume.ysize + at.y) * volume.pitch + at.x);
}

hipError_t find_variable(const void* symbol, size_t start, size_t size, const Variable** out) {
  Locked device;
  auto found = device->variables.find(symbol);
  REQUIRE(found != device->variables.end(), hipErrorInvalidSymbol);
  VALID(start + size <= found->second->size);
  return give(out, found->second);
}

}  // namespace

extern "C" {

// Allocation.

hipError_t hipMalloc(void** out, size_t size) { return allocate(out, size, hipMemoryTypeDevice); }
hipError_t hipMallocAsync(void** out, size_t size, hipStream_t) { return hipMalloc(out, size); }
hipError_t hipMallocHost(void** out, size_t size) { return allocate(out, size, hipMemoryTypeHost); }
hipError_t hipHostMalloc(void** out, size_t size, unsigned) {
  return allocate(out, size, hipMemoryTypeHost);
}
hipError_t hipHostAlloc(void** out, size_t size, unsigned) {
  return allocate(out, size, hipMemoryTypeHost);
}
hipError_t hipMallocManaged(void** out, size_t size, unsigned) {
  return allocate(out, size, hipMemoryTypeManaged);
}
hipError_t hipFree(void* pointer) { return release(pointer); }
hipError_t hipFreeAsync(void* pointer, hipStream_t stream) {
  return is_capturing(stream) ? hipSuccess : release(pointer);  // each run of the graph needs it
}
hipError_t hipFreeHost(void* pointer) { return release(pointer); }
hipError_t hipHostFree(void* pointer) { return release(pointer); }
hipError_t hipMemPrefetchAsync(const void*, size_t, int, hipStream_t) { return hipSuccess; }
#if HIP_VERSION >= 70200000
hipError_t hipMemAdvise_v2(const void*, size_t, hipMemoryAdvise, hipMemLocation) {
  return hipSuccess;
}
#endif
#ifndef hipMemAdvise
hipError_t hipMemAdvise(const void*, size_t, hipMemoryAdvise, int) { return hipSuccess; }
#endif
hipError_t hipStreamAttachMemAsync(hipStream_t, void*, size_t, unsigned) { return hipSuccess; }

// Pools are only names: nothing is kept back, so nothing needs trimming.
hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t* out, int device) {
  TRY(check_device(device));
  return give(out, hipMemPool_t(&Locked::state()));
}
hipError_t hipDeviceGetMemPool(hipMemPool_t* out, int device) {
  return hipDeviceGetDefaultMemPool(out, device);
}
hipError_t hipMemPoolCreate(hipMemPool_t* out, const hipMemPoolProps*) {
  return hipDeviceGetDefaultMemPool(out, 0);
}
hipError_t hipMemPoolDestroy(hipMemPool_t) { return hipSuccess; }
hipError_t hipMemPoolSetAttribute(hipMemPool_t, hipMemPoolAttr, void*) { return hipSuccess; }
hipError_t hipMemPoolTrimTo(hipMemPool_t, size_t) { return hipSuccess; }
hipError_t hipMallocFromPoolAsync(void** out, size_t size, hipMemPool_t, hipStream_t) {
  return hipMalloc(out, size);
}

hipError_t hipMallocPitch(void** out, size_t* pitch, size_t width, size_t height) {
  TRY(give(pitch, (width + kAlignment - 1) / kAlignment * kAlignment));
  return hipMalloc(out, *pitch * height);
}
hipError_t hipMalloc3D(hipPitchedPtr* out, hipExtent extent) {
  TRY(give(out, hipPitchedPtr{nullptr, 0, extent.width, extent.height}));
  return hipMallocPitch(&out->ptr, &out->pitch, extent.width, extent.height * extent.depth);
}
hipError_t hipMemGetInfo(size_t* available, size_t* total) {
  if (available) *available = kMemorySize - Locked()->used;
  if (total) *total = kMemorySize;
  return hipSuccess;
}

hipError_t hipHostRegister(void* pointer, size_t size, unsigned) {
  VALID(pointer && size);
  REQUIRE(!allocation_at(pointer), hipErrorHostMemoryAlreadyRegistered);
  Locked()->allocations[static_cast<char*>(pointer)] = {size, hipMemoryTypeHost, false};
  return hipSuccess;
}
hipError_t hipHostUnregister(void* pointer) {
  auto* found = allocation_at(pointer);
  REQUIRE(found && found->first == pointer && !found->second.owned,
          hipErrorHostMemoryNotRegistered);
  Locked()->allocations.erase(static_cast<char*>(pointer));
  return hipSuccess;
}
hipError_t hipHostGetDevicePointer(void** out, void* pointer, unsigned) {
  VALID(allocation_at(pointer));
  return give(out, pointer);
}
hipError_t hipPointerGetAttributes(hipPointerAttribute_t* out, const void* pointer) {
  auto* found = allocation_at(pointer);
  TRY(give(out, hipPointerAttribute_t{}));
  out->type = found ? found->second.type : hipMemoryTypeUnregistered;
  out->device = found ? 0 : hipInvalidDeviceId;
  out->devicePointer = found ? const_cast<void*>(pointer) : nullptr;
  out->hostPointer = out->type == hipMemoryTypeDevice ? nullptr : out->devicePointer;
  out->isManaged = out->type == hipMemoryTypeManaged;
  return hipSuccess;
}

hipError_t hipPointerGetAttribute(void* out, hipPointer_attribute which, hipDeviceptr_t pointer) {
  auto* found = allocation_at(pointer);
  VALID(found);
  REQUIRE(which == HIP_POINTER_ATTRIBUTE_BUFFER_ID, hipErrorNotSupported);
  return give(static_cast<unsigned*>(out), found->second.number);
}

// Copies. As on the hardware, the pointers decide the direction.

hipError_t hipMemcpy(void* to, const void* from, size_t size, hipMemcpyKind) {
  if (!size) return hipSuccess;
  VALID(fits(to, size) && fits(from, size));
  memmove(to, from, size);
  return hipSuccess;
}
hipError_t hipMemcpy2D(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width,
                       size_t height, hipMemcpyKind kind) {
  REQUIRE(width <= to_pitch && width <= from_pitch, hipErrorInvalidPitchValue);
  for (size_t y = 0; y < height; y++)
    TRY(hipMemcpy(offset(to, y * to_pitch), offset(from, y * from_pitch), width, kind));
  return hipSuccess;
}
hipError_t hipMemcpy3D(const hipMemcpy3DParms* p) {
  VALID(p && !p->srcArray && !p->dstArray);
  for (size_t z = 0; z < p->extent.depth; z++)
    TRY(hipMemcpy2D(slice(p->dstPtr, p->dstPos, z), p->dstPtr.pitch, slice(p->srcPtr, p->srcPos, z),
                    p->srcPtr.pitch, p->extent.width, p->extent.height, p->kind));
  return hipSuccess;
}
hipError_t hipDrvMemcpy3D(const HIP_MEMCPY3D* p) {
  VALID(p && p->srcMemoryType != hipMemoryTypeArray && p->dstMemoryType != hipMemoryTypeArray);
  void* from = p->srcMemoryType == hipMemoryTypeHost ? const_cast<void*>(p->srcHost) : p->srcDevice;
  void* to = p->dstMemoryType == hipMemoryTypeHost ? p->dstHost : p->dstDevice;
  auto pitch = [&](size_t given) { return given ? given : p->WidthInBytes; };
  auto rows = [&](size_t given) { return given ? given : p->Height; };
  const hipMemcpy3DParms copy = {
      nullptr, {p->srcXInBytes, p->srcY, p->srcZ}, {from, pitch(p->srcPitch), 0, rows(p->srcHeight)},
      nullptr, {p->dstXInBytes, p->dstY, p->dstZ}, {to, pitch(p->dstPitch), 0, rows(p->dstHeight)},
      {p->WidthInBytes, p->Height, p->Depth},      hipMemcpyDefault};
  return hipMemcpy3D(&copy);
}
hipError_t hipMemcpyParam2D(const hip_Memcpy2D* p) {
  VALID(p);
  const HIP_MEMCPY3D copy = {
      p->srcXInBytes, p->srcY, 0, 0, p->srcMemoryType, p->srcHost, p->srcDevice, p->srcArray, p->srcPitch, 0,
      p->dstXInBytes, p->dstY, 0, 0, p->dstMemoryType, p->dstHost, p->dstDevice, p->dstArray, p->dstPitch, 0,
      p->WidthInBytes, p->Height, 1};
  return hipDrvMemcpy3D(&copy);
}
hipError_t hipMemcpyHtoD(void* to, HostSource from, size_t size) {
  return hipMemcpy(to, from, size, hipMemcpyDefault);
}
hipError_t hipMemcpyDtoH(void* to, void* from, size_t size) {
  return hipMemcpy(to, from, size, hipMemcpyDefault);
}
hipError_t hipMemcpyDtoD(void* to, void* from, size_t size) {
  return hipMemcpy(to, from, size, hipMemcpyDefault);
}

hipError_t hipMemset(void* to, int value, size_t size) { return fill<uint8_t>(to, value, size); }
hipError_t hipMemsetD8(void* to, uint8_t value, size_t count) { return fill(to, value, count); }
hipError_t hipMemsetD16(void* to, uint16_t value, size_t count) { return fill(to, value, count); }
hipError_t hipMemsetD32(void* to, int value, size_t count) { return fill(to, value, count); }
hipError_t hipMemset2D(void* to, size_t pitch, int value, size_t width, size_t height) {
  for (size_t y = 0; y < height; y++) TRY(hipMemset(offset(to, y * pitch), value, width));
  return hipSuccess;
}
hipError_t hipMemset3D(hipPitchedPtr to, int value, hipExtent extent) {
  for (size_t z = 0; z < extent.depth; z++)
    TRY(hipMemset2D(slice(to, {}, z), to.pitch, value, extent.width, extent.height));
  return hipSuccess;
}

hipError_t hipGetSymbolAddress(void** out, const void* symbol) {
  const Variable* variable;
  TRY(find_variable(symbol, 0, 0, &variable));
  return give(out, variable->address);
}
hipError_t hipGetSymbolSize(size_t* out, const void* symbol) {
  const Variable* variable;
  TRY(find_variable(symbol, 0, 0, &variable));
  return give(out, variable->size);
}
hipError_t hipMemcpyToSymbol(const void* symbol, const void* from, size_t size, size_t start,
                             hipMemcpyKind kind) {
  const Variable* variable;
  TRY(find_variable(symbol, start, size, &variable));
  return hipMemcpy(variable->address + start, from, size, kind);
}
hipError_t hipMemcpyFromSymbol(void* to, const void* symbol, size_t size, size_t start,
                               hipMemcpyKind kind) {
  const Variable* variable;
  TRY(find_variable(symbol, start, size, &variable));
  return hipMemcpy(to, variable->address + start, size, kind);
}

}  // extern "C"
