// Error codes and their texts.
#include "api.h"

using namespace wavesim;

namespace {

struct ErrorText {
  hipError_t error;
  const char *name, *text;
};

ErrorText describe(hipError_t error) {
#define ERROR(name, text) \
  {                       \
    name, #name, text     \
  }
  static constexpr ErrorText kErrors[] = {
      ERROR(hipSuccess, "no error"),
      ERROR(hipErrorInvalidValue, "invalid argument"),
      ERROR(hipErrorOutOfMemory, "out of memory"),
      ERROR(hipErrorNotInitialized, "initialization error"),
      ERROR(hipErrorInvalidConfiguration, "invalid configuration argument"),
      ERROR(hipErrorInvalidPitchValue, "invalid pitch argument"),
      ERROR(hipErrorInvalidSymbol, "invalid device symbol"),
      ERROR(hipErrorInvalidDevicePointer, "invalid device pointer"),
      ERROR(hipErrorInvalidMemcpyDirection, "invalid copy direction for memcpy"),
      ERROR(hipErrorInvalidDeviceFunction, "invalid device function"),
      ERROR(hipErrorNoDevice, "no ROCm-capable device is detected"),
      ERROR(hipErrorInvalidDevice, "invalid device ordinal"),
      ERROR(hipErrorNoBinaryForGpu, "no kernel image is available for execution on the device"),
      ERROR(hipErrorUnsupportedLimit, "limit is not supported on this architecture"),
      ERROR(hipErrorInvalidHandle, "invalid resource handle"),
      ERROR(hipErrorNotReady, "device not ready"),
      ERROR(hipErrorIllegalAddress, "an illegal memory access was encountered"),
      ERROR(hipErrorLaunchOutOfResources, "too many resources requested for launch"),
      ERROR(hipErrorHostMemoryAlreadyRegistered,
            "part or all of the requested memory range is already mapped"),
      ERROR(hipErrorHostMemoryNotRegistered,
            "pointer does not correspond to a registered memory region"),
      ERROR(hipErrorLaunchFailure, "unspecified launch failure"),
      ERROR(hipErrorCooperativeLaunchTooLarge, "too many blocks in cooperative launch"),
      ERROR(hipErrorIllegalState, "the operation cannot be performed in the present state"),
      ERROR(hipErrorStreamCaptureUnsupported, "operation not permitted when stream is capturing"),
      ERROR(hipErrorGraphExecUpdateFailure, "the graph could not be updated"),
      ERROR(hipErrorNotSupported, "operation not supported"),
  };
  auto found = std::ranges::find(kErrors, error, &ErrorText::error);
  return found != std::end(kErrors) ? *found : ErrorText{error, "hipErrorUnknown", "unknown error"};
}

}  // namespace

extern "C" {

hipError_t hipGetLastError() { return std::exchange(last_error, hipSuccess); }
hipError_t hipExtGetLastError() { return hipGetLastError(); }
hipError_t hipPeekAtLastError() { return last_error; }
const char* hipGetErrorName(hipError_t error) { return describe(error).name; }
const char* hipGetErrorString(hipError_t error) { return describe(error).text; }
hipError_t hipDrvGetErrorName(hipError_t error, const char** out) {
  return give(out, describe(error).name);
}
hipError_t hipDrvGetErrorString(hipError_t error, const char** out) {
  return give(out, describe(error).text);
}

}  // extern "C"
