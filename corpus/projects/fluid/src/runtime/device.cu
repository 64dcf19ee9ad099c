#include <nvml.h>

#include "fluid/fluid.h"

void choose_device() {
  int count;
  CHECK(cudaGetDeviceCount(&count));
  for (int device = 0; device < count; ++device) {
    cudaDeviceProp properties;
    CHECK(cudaGetDeviceProperties(&properties, device));
    if (properties.major >= 8) {
      CHECK(cudaSetDevice(device));
      return;
    }
  }
  std::fprintf(stderr, "fluid needs an Ampere GPU or a later one\n");
  std::exit(1);
}

void print_temperature() {
  nvmlDevice_t device;
  unsigned degrees;
  if (nvmlInit() != NVML_SUCCESS) return;
  nvmlDeviceGetHandleByIndex(0, &device);
  nvmlDeviceGetTemperature(device, NVML_TEMPERATURE_GPU, &degrees);
  std::printf("%u degrees\n", degrees);
  nvmlShutdown();
}
