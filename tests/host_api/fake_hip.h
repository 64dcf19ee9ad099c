// A HIP with three devices that records what it is given, for calls that the simulator lacks.
// A test includes this after its ported code, and reads the records.
#include <cstdio>
#include <cstdlib>
#include <cstring>

#define EXPECT(condition)                     \
  if (!(condition)) {                         \
    printf("FAIL: %s\n", #condition);         \
    exit(1);                                  \
  }

struct {
  int device;
  hipMemsetParams fill;
  hipKernelNodeParams kernel;
  const void* symbol;
  hipGraphNode_t copied_from, copied_to;
  unsigned shape[7];
  char arguments[64];
  size_t argument_bytes;
  int compute, algorithm, math_mode;
} seen;

extern "C" {

hipError_t hipSetDevice(int device) {
  return device < 0 || device > 2 ? hipErrorInvalidDevice : (seen.device = device, hipSuccess);
}
hipError_t hipGetDevice(int* device) { return *device = seen.device, hipSuccess; }
hipError_t hipGetDeviceCount(int* count) { return *count = 3, hipSuccess; }
hipError_t hipDeviceGet(hipDevice_t* device, int number) {
  return number > 2 ? hipErrorInvalidDevice : (*device = number, hipSuccess);
}
hipError_t hipGetLastError() { return hipSuccess; }
hipError_t hipPeekAtLastError() { return hipSuccess; }
hipError_t hipFree(void*) { return hipErrorInvalidValue; }
hipError_t hipPointerGetAttribute(void*, hipPointer_attribute, hipDeviceptr_t) { return hipErrorInvalidValue; }
hipError_t hipSetDeviceFlags(unsigned) { return hipSuccess; }
hipError_t hipDriverGetVersion(int* version) { return *version = 60443484, hipSuccess; }
hipError_t hipDeviceGetUuid(hipUUID* uuid, hipDevice_t device) {
  for (int i = 0; i < 16; i++) uuid->bytes[i] = (char)(i * 16 + device);
  return hipSuccess;
}
hipError_t hipDeviceGetPCIBusId(char* id, int size, int device) {
  return snprintf(id, size, "0000:C%d:00.0", device), hipSuccess;
}

hipError_t hipGraphAddMemsetNode(hipGraphNode_t*, hipGraph_t, const hipGraphNode_t*, size_t,
                                 const hipMemsetParams* params) {
  return seen.fill = *params, hipSuccess;
}
hipError_t hipGraphAddKernelNode(hipGraphNode_t*, hipGraph_t, const hipGraphNode_t*, size_t,
                                 const hipKernelNodeParams* params) {
  return seen.kernel = *params, hipSuccess;
}
hipError_t hipGraphKernelNodeGetParams(hipGraphNode_t, hipKernelNodeParams* params) {
  return *params = seen.kernel, hipSuccess;
}
hipError_t hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t, const void* symbol, const void*,
                                               size_t, size_t, hipMemcpyKind) {
  return seen.symbol = symbol, hipSuccess;
}
hipError_t hipGraphKernelNodeCopyAttributes(hipGraphNode_t from, hipGraphNode_t to) {
  return seen.copied_from = from, seen.copied_to = to, hipSuccess;
}

hipError_t hipModuleLaunchKernel(hipFunction_t, unsigned gx, unsigned gy, unsigned gz, unsigned bx,
                                 unsigned by, unsigned bz, unsigned shared, hipStream_t, void**,
                                 void** extra) {
  const unsigned shape[] = {gx, gy, gz, bx, by, bz, shared};
  memcpy(seen.shape, shape, sizeof shape);
  EXPECT(extra[0] == HIP_LAUNCH_PARAM_BUFFER_POINTER && extra[4] == HIP_LAUNCH_PARAM_END);
  seen.argument_bytes = *static_cast<size_t*>(extra[3]);
  memcpy(seen.arguments, extra[1], seen.argument_bytes);
  return hipSuccess;
}

hipblasStatus_t hipblasSetMathMode(hipblasHandle_t, hipblasMath_t mode) {
  return seen.math_mode = mode, HIPBLAS_STATUS_SUCCESS;
}
hipblasStatus_t hipblasGemmEx(hipblasHandle_t, hipblasOperation_t, hipblasOperation_t, int, int, int,
                              const void*, const void*, hipDataType, int, const void*, hipDataType,
                              int, const void*, void*, hipDataType, int,
                              hipblasComputeType_t compute, hipblasGemmAlgo_t algorithm) {
  return seen.compute = compute, seen.algorithm = algorithm, HIPBLAS_STATUS_SUCCESS;
}

}  // extern "C"
