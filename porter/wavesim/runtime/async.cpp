// Copies and fills that go through a stream, and so may be captured.
#include "api.h"

using namespace wavesim;

#define LIST(...) __VA_ARGS__
#define ASYNC(type, name, parameters, ...)                                            \
  hipError_t name##Async(LIST parameters, hipStream_t stream) {                       \
    return submit(stream, hipGraphNodeType##type, [=] { return name(__VA_ARGS__); }); \
  }

extern "C" {

ASYNC(Memcpy, hipMemcpy, (void* to, const void* from, size_t size, hipMemcpyKind kind), to, from,
      size, kind)
ASYNC(Memcpy, hipMemcpy2D,
      (void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width, size_t height,
       hipMemcpyKind kind),
      to, to_pitch, from, from_pitch, width, height, kind)
ASYNC(Memcpy, hipMemcpyHtoD, (void* to, HostSource from, size_t size), to, from, size)
ASYNC(Memcpy, hipMemcpyDtoH, (void* to, void* from, size_t size), to, from, size)
ASYNC(Memcpy, hipMemcpyDtoD, (void* to, void* from, size_t size), to, from, size)
ASYNC(Memcpy, hipMemcpyToSymbol,
      (const void* symbol, const void* from, size_t size, size_t start, hipMemcpyKind kind), symbol,
      from, size, start, kind)
ASYNC(Memcpy, hipMemcpyFromSymbol,
      (void* to, const void* symbol, size_t size, size_t start, hipMemcpyKind kind), to, symbol,
      size, start, kind)
ASYNC(Memset, hipMemset, (void* to, int value, size_t size), to, value, size)
ASYNC(Memset, hipMemset2D, (void* to, size_t pitch, int value, size_t width, size_t height), to,
      pitch, value, width, height)
ASYNC(Memset, hipMemset3D, (hipPitchedPtr to, int value, hipExtent extent), to, value, extent)
ASYNC(Memset, hipMemsetD8, (void* to, uint8_t value, size_t count), to, value, count)
ASYNC(Memset, hipMemsetD16, (void* to, uint16_t value, size_t count), to, value, count)
ASYNC(Memset, hipMemsetD32, (void* to, int value, size_t count), to, value, count)

hipError_t hipMemcpy3DAsync(const hipMemcpy3DParms* what, hipStream_t stream) {
  VALID(what);
  return submit(stream, hipGraphNodeTypeMemcpy, [copy = *what] { return hipMemcpy3D(&copy); });
}
hipError_t hipMemcpyWithStream(void* to, const void* from, size_t size, hipMemcpyKind kind,
                               hipStream_t stream) {
  return hipMemcpyAsync(to, from, size, kind, stream);
}

}  // extern "C"
