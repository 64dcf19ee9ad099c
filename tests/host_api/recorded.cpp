// CUDA calls, and what the fake HIP must have been given once they are ported.
#include <cublas_v2.h>
#include <cuda.h>
#include <cuda_runtime.h>
#include <nvml.h>
#include <nvtx3/nvToolsExt.h>

#include <fake_hip.h>

extern "C" int current_device_in_c(CUcontext pushed);

void contexts() {
  CUcontext one, two, popped;
  EXPECT(cuCtxCreate(&one, 0, 1) == CUDA_SUCCESS && seen.device == 1);
  EXPECT(cuCtxCreate(&two, nullptr, 0, 2) == CUDA_SUCCESS && seen.device == 2);
  EXPECT(cuCtxCreate(&popped, 0, 3) == CUDA_ERROR_INVALID_DEVICE && seen.device == 2);
  EXPECT(cuCtxPopCurrent(&popped) == CUDA_SUCCESS && popped == two && seen.device == 1);
  EXPECT(current_device_in_c(two) == 2);
  EXPECT(cuCtxPopCurrent(nullptr) == CUDA_SUCCESS && seen.device == 1);
  EXPECT(cuCtxDestroy(two) == CUDA_SUCCESS && seen.device == 1);
  EXPECT(cuCtxDestroy(one) == CUDA_SUCCESS && seen.device == 0);
}

void graphs() {
  cudaGraphNode_t node = nullptr;
  static char memory[2];
  const cudaMemsetParams fill = {memory, 512, 7, 4, 100, 3};
  EXPECT(cudaGraphAddMemsetNode(&node, nullptr, nullptr, 0, &fill) == cudaSuccess);
  EXPECT(seen.fill.pitch == 512 && seen.fill.value == 7 && seen.fill.elementSize == 4);
  EXPECT(seen.fill.dst == memory && seen.fill.width == 100 && seen.fill.height == 3);

  static void* arguments[1];
  const cudaKernelNodeParams launch = {memory, dim3(5, 6), dim3(32), 48, arguments, nullptr};
  EXPECT(cudaGraphAddKernelNode(&node, nullptr, nullptr, 0, &launch) == cudaSuccess);
  CUDA_KERNEL_NODE_PARAMS read;
  EXPECT(cuGraphKernelNodeGetParams(node, &read) == CUDA_SUCCESS);
  EXPECT(read.gridDimY == 6 && read.blockDimX == 32 && read.sharedMemBytes == 48);
  EXPECT((void*)read.func == memory && read.kernelParams == arguments);

  static char* variable = memory;
  const auto kind = cudaMemcpyHostToDevice;
  EXPECT(cudaGraphMemcpyNodeSetParamsToSymbol(node, variable, memory, 1, 0, kind) == cudaSuccess);
  EXPECT(seen.symbol == &variable);

  const cudaGraphNode_t to = (cudaGraphNode_t)memory, from = (cudaGraphNode_t)(memory + 1);
  EXPECT(cuGraphKernelNodeCopyAttributes(to, from) == CUDA_SUCCESS);
  EXPECT(seen.copied_to == to && seen.copied_from == from);
}

void legacy_launch() {
  char kernels[2];
  const CUfunction kernel = (CUfunction)kernels, other = (CUfunction)(kernels + 1);
  const struct {
    double x;
    unsigned n;
    float y;
  } wanted = {1.5, 9, 2.5f};
  EXPECT(!cuFuncSetBlockShape(kernel, 16, 8, 2) && !cuFuncSetSharedSize(kernel, 256));
  EXPECT(!cuParamSetv(kernel, 0, (void*)&wanted.x, 8) && !cuParamSeti(kernel, 8, 9));
  EXPECT(!cuParamSetf(kernel, 12, 2.5f) && !cuParamSetSize(kernel, 16));
  EXPECT(!cuFuncSetBlockShape(other, 1, 1, 1) && !cuParamSeti(other, 8, 0));
  EXPECT(cuParamSeti(kernel, 4094, 0) == CUDA_ERROR_INVALID_VALUE);
  EXPECT(!cuLaunchGridAsync(kernel, 3, 4, nullptr));
  const unsigned shape[] = {3, 4, 1, 16, 8, 2, 256};
  EXPECT(!memcmp(seen.shape, shape, sizeof shape));
  EXPECT(seen.argument_bytes == 16 && !memcmp(seen.arguments, &wanted, 16));
}

template <class Compute>
int given(Compute compute) {
  cublasGemmEx(nullptr, CUBLAS_OP_N, CUBLAS_OP_T, 1, 1, 1, nullptr, nullptr, CUDA_R_16F, 1, nullptr,
               CUDA_R_16F, 1, nullptr, nullptr, CUDA_R_32F, 1, compute, (cublasGemmAlgo_t)99);
  EXPECT(seen.algorithm == CUBLAS_GEMM_DEFAULT);
  return seen.compute;
}

void blas() {
  EXPECT(given(CUDA_R_32F) == CUBLAS_COMPUTE_32F && given(CUDA_R_16F) == CUBLAS_COMPUTE_16F);
  EXPECT(given(CUDA_C_64F) == CUBLAS_COMPUTE_64F && given(CUDA_R_32I) == CUBLAS_COMPUTE_32I);
  EXPECT(given(CUBLAS_COMPUTE_32F_FAST_TF32) == CUBLAS_COMPUTE_32F);
  EXPECT(given(CUBLAS_COMPUTE_64F_PEDANTIC) == CUBLAS_COMPUTE_64F);
  seen.math_mode = -1;
  EXPECT(!cublasSetMathMode(nullptr, CUBLAS_TF32_TENSOR_OP_MATH));
  EXPECT(seen.math_mode == CUBLAS_DEFAULT_MATH);
}

void management() {
  nvmlDevice_t gpu;
  nvmlMemory_t memory;
  nvmlUtilization_t load;
  unsigned value;
  EXPECT(!nvmlInit() && nvmlDeviceGetHandleByIndex(3, &gpu) == NVML_ERROR_INVALID_ARGUMENT);
  EXPECT(!nvmlDeviceGetHandleByIndex(1, &gpu));
  EXPECT(!nvmlDeviceGetTemperature(gpu, NVML_TEMPERATURE_GPU, &value) && value == 61);
  EXPECT(!nvmlDeviceGetPowerUsage(gpu, &value) && value == 350000);
  EXPECT(!nvmlDeviceGetClockInfo(gpu, NVML_CLOCK_MEM, &value) && value == 1300);
  EXPECT(!nvmlDeviceGetFanSpeed(gpu, &value) && value == 20);
  EXPECT(!nvmlDeviceGetMemoryInfo(gpu, &memory) && memory.free == 200000000000ull);
  EXPECT(!nvmlDeviceGetUtilizationRates(gpu, &load) && load.gpu == 97 && load.memory == 40);
  EXPECT(nvmlDeviceGetPowerManagementLimit(gpu, &value) == NVML_ERROR_NOT_SUPPORTED);

  char text[NVML_DEVICE_UUID_BUFFER_SIZE];
  nvmlDevice_t same;
  EXPECT(!nvmlDeviceGetUUID(gpu, text, 41));
  EXPECT(!strcmp(text, "GPU-01112131-4151-6171-8191-a1b1c1d1e1f1"));
  EXPECT(!nvmlDeviceGetHandleByUUID(text, &same) && same == gpu);
  EXPECT(nvmlDeviceGetUUID(gpu, text, 40) == NVML_ERROR_INSUFFICIENT_SIZE);
  EXPECT(!nvmlSystemGetDriverVersion(text, sizeof text) && !strcmp(text, "6.4.43484"));
  cpu_set_t cpus;
  EXPECT(!nvmlDeviceSetCpuAffinity(gpu) && !sched_getaffinity(0, sizeof cpus, &cpus));
  EXPECT(CPU_COUNT(&cpus) == 1);
}

// Only one of ROCTx's functions is linked.
const char* pushed;
extern "C" int roctxRangePushA(const char* message) { return pushed = message, 0; }

void ranges() {
  nvtxEventAttributes_t event = {};
  event.messageType = NVTX_MESSAGE_TYPE_ASCII;
  event.message.ascii = "step";
  nvtxDomainRangePushEx(nvtxDomainCreateA("solver"), &event);
  EXPECT(!strcmp(pushed, "step"));
  EXPECT(nvtxRangePop() == NVTX_NO_PUSH_POP_TRACKING);
}

int main() {
  contexts(), graphs(), legacy_launch(), blas(), management(), ranges();
  puts("PASS");
}
