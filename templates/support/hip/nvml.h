/* SPDX-License-Identifier: MIT-0 */
// NVML's common queries, answered by HIP and by the files of Linux's amdgpu driver. A device is
// numbered as HIP numbers it. A sensor that the GPU lacks gives porter_nvml_not_supported.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_NVML_H)
#define PORTER_SUPPORT_NVML_H

#include <ctype.h>
#include <dirent.h>
#include <hip/hip_runtime_api.h>
#include <sched.h>
#include <stdio.h>
#include <string.h>

#ifndef PORTER_NVML_PCI_FOLDER
#define PORTER_NVML_PCI_FOLDER "/sys/bus/pci/devices"
#endif

typedef enum porter_nvml_status {
  porter_nvml_success = 0,
  porter_nvml_uninitialized = 1,
  porter_nvml_invalid_argument = 2,
  porter_nvml_not_supported = 3,
  porter_nvml_no_permission = 4,
  porter_nvml_not_found = 6,
  porter_nvml_insufficient_size = 7,
  porter_nvml_driver_not_loaded = 9,
  porter_nvml_gpu_is_lost = 15,
  porter_nvml_unknown = 999
} porter_nvml_status;

typedef enum { porter_nvml_sensor_gpu } porter_nvml_sensor;
typedef enum { porter_nvml_shutdown_at, porter_nvml_slowdown_at } porter_nvml_threshold;
typedef enum { porter_nvml_graphics, porter_nvml_sm, porter_nvml_memory } porter_nvml_clock;
enum { porter_nvml_name_size = 96, porter_nvml_bus_id_size = 32 };
enum { porter_nvml_uuid_size = 96, porter_nvml_version_size = 80 };

typedef struct porter_nvml_device_number* porter_nvml_device;
typedef struct {
  unsigned long long total, free, used;
} porter_nvml_memory_info;
typedef struct {
  unsigned gpu, memory;
} porter_nvml_utilization;

static inline int porter_nvml_number(porter_nvml_device device) {
  return (int)(intptr_t)device - 1;
}
static inline porter_nvml_status porter_nvml_from(hipError_t status) {
  if (status == hipSuccess) return porter_nvml_success;
  return status == hipErrorNoDevice ? porter_nvml_driver_not_loaded : porter_nvml_invalid_argument;
}

static inline const char* porter_nvml_error_string(porter_nvml_status status) {
  switch (status) {
    case porter_nvml_success: return "Success";
    case porter_nvml_invalid_argument: return "Invalid argument";
    case porter_nvml_not_supported: return "Not supported";
    case porter_nvml_insufficient_size: return "Buffer too small";
    case porter_nvml_driver_not_loaded: return "No AMD GPU found";
    default: return "Unknown error";
  }
}

static inline porter_nvml_status porter_nvml_count(unsigned* count) {
  return porter_nvml_from(hipGetDeviceCount((int*)count));
}
static inline porter_nvml_status porter_nvml_init(void) {
  unsigned count;
  return porter_nvml_count(&count);
}
static inline porter_nvml_status porter_nvml_shutdown(void) { return porter_nvml_success; }

static inline porter_nvml_status porter_nvml_by_index(unsigned index, porter_nvml_device* device) {
  hipDevice_t number;
  const porter_nvml_status status = porter_nvml_from(hipDeviceGet(&number, (int)index));
  if (!status) *device = (porter_nvml_device)(intptr_t)(number + 1);
  return status;
}
static inline porter_nvml_status porter_nvml_by_bus_id(const char* id, porter_nvml_device* device) {
  int number;
  if (hipDeviceGetByPCIBusId(&number, id) != hipSuccess) return porter_nvml_not_found;
  return porter_nvml_by_index((unsigned)number, device);
}
static inline porter_nvml_status porter_nvml_index(porter_nvml_device device, unsigned* index) {
  return porter_nvml_from(hipDeviceGet((hipDevice_t*)index, porter_nvml_number(device)));
}
static inline porter_nvml_status porter_nvml_name(porter_nvml_device device, char* name,
                                                  unsigned size) {
  return porter_nvml_from(hipDeviceGetName(name, (int)size, porter_nvml_number(device)));
}

// The bytes that hipDeviceProp_t has, in the form GPU-8-4-4-4-12.
static inline porter_nvml_status porter_nvml_uuid(porter_nvml_device device, char* text,
                                                  unsigned size) {
  hipUUID uuid;
  if (size < sizeof "GPU-----" + 2 * sizeof uuid.bytes) return porter_nvml_insufficient_size;
  const hipError_t status = hipDeviceGetUuid(&uuid, porter_nvml_number(device));
  for (int i = 0; status == hipSuccess && i < (int)sizeof uuid.bytes; i++) {
    const char* before = !i ? "GPU-" : i >= 4 && i <= 10 && i % 2 == 0 ? "-" : "";
    text += snprintf(text, strlen(before) + 3, "%s%02x", before, (unsigned char)uuid.bytes[i]);
  }
  return porter_nvml_from(status);
}
static inline porter_nvml_status porter_nvml_by_uuid(const char* uuid, porter_nvml_device* device) {
  char text[porter_nvml_uuid_size];
  for (unsigned index = 0, count = 0; !porter_nvml_count(&count) && index < count; index++) {
    porter_nvml_device each;
    if (!porter_nvml_by_index(index, &each) && !porter_nvml_uuid(each, text, sizeof text) &&
        !strcmp(text, uuid))
      return *device = each, porter_nvml_success;
  }
  return porter_nvml_not_found;
}
static inline porter_nvml_status porter_nvml_driver_version(char* text, unsigned size) {
  int version;
  if (hipDriverGetVersion(&version) != hipSuccess) return porter_nvml_driver_not_loaded;
  const int length = snprintf(text, size, "%d.%d.%d", version / 10000000, version / 100000 % 100,
                              version % 100000);
  return (unsigned)length < size ? porter_nvml_success : porter_nvml_insufficient_size;
}

// Opens one of the device's files, or one of its sensors' if `sensor` is set.
static inline porter_nvml_status porter_nvml_open(porter_nvml_device device, int sensor,
                                                  const char* name, FILE** file) {
  char bus[porter_nvml_bus_id_size], folder[512], path[1024];
  if (hipDeviceGetPCIBusId(bus, sizeof bus, porter_nvml_number(device)) != hipSuccess)
    return porter_nvml_invalid_argument;
  for (char* letter = bus; *letter; letter++) *letter = (char)tolower(*letter);
  snprintf(folder, sizeof folder, "%s/%s%s", PORTER_NVML_PCI_FOLDER, bus, sensor ? "/hwmon" : "");
  snprintf(path, sizeof path, "%s/%s", folder, name);
  DIR* monitors = sensor ? opendir(folder) : NULL;
  if (monitors) {
    for (const struct dirent* entry; (entry = readdir(monitors));)
      if (entry->d_name[0] != '.')
        snprintf(path, sizeof path, "%s/%s/%s", folder, entry->d_name, name);
    closedir(monitors);
  }
  *file = fopen(path, "r");
  return *file ? porter_nvml_success : porter_nvml_not_supported;
}
static inline porter_nvml_status porter_nvml_read(porter_nvml_device device, int sensor,
                                                  const char* name, unsigned long long* value) {
  FILE* file;
  const porter_nvml_status status = porter_nvml_open(device, sensor, name, &file);
  if (status) return status;
  const int found = fscanf(file, "%llu", value) == 1;
  fclose(file);
  return found ? porter_nvml_success : porter_nvml_not_supported;
}

// Binds the calling thread to the CPUs beside the device, which Linux lists as "0-15,32-47".
static inline porter_nvml_status porter_nvml_set_affinity(porter_nvml_device device) {
  FILE* file;
  porter_nvml_status status = porter_nvml_open(device, 0, "local_cpulist", &file);
  if (status) return status;
#ifdef CPU_SET
  cpu_set_t cpus;
  CPU_ZERO(&cpus);
  for (unsigned first, last; fscanf(file, "%u", &first) == 1; (void)fgetc(file)) {
    if (fscanf(file, "-%u", &last) != 1) last = first;
    for (unsigned cpu = first; cpu <= last && cpu < CPU_SETSIZE; cpu++) CPU_SET(cpu, &cpus);
  }
  if (sched_setaffinity(0, sizeof cpus, &cpus)) status = porter_nvml_unknown;
#else  // C has the call only with _GNU_SOURCE
  status = porter_nvml_not_supported;
#endif
  fclose(file);
  return status;
}

// The first of two sensors that exists, divided into NVML's unit.
static inline porter_nvml_status porter_nvml_sense(porter_nvml_device device, const char* first,
                                                   const char* second, double unit,
                                                   unsigned* value) {
  unsigned long long raw = 0;
  porter_nvml_status status = porter_nvml_read(device, 1, first, &raw);
  if (status && second) status = porter_nvml_read(device, 1, second, &raw);
  if (!status) *value = (unsigned)((double)raw / unit + 0.5);
  return status;
}

// Sensor 1 is the edge of the die. GPUs without one have sensor 2, its hottest point.
static inline porter_nvml_status porter_nvml_temperature(porter_nvml_device device,
                                                         porter_nvml_sensor sensor,
                                                         unsigned* celsius) {
  (void)sensor;
  return porter_nvml_sense(device, "temp1_input", "temp2_input", 1e3, celsius);
}
static inline porter_nvml_status porter_nvml_temperature_threshold(porter_nvml_device device,
                                                                   porter_nvml_threshold threshold,
                                                                   unsigned* celsius) {
  return threshold == porter_nvml_slowdown_at
             ? porter_nvml_sense(device, "temp1_crit", "temp2_crit", 1e3, celsius)
             : porter_nvml_sense(device, "temp1_emergency", "temp2_emergency", 1e3, celsius);
}
static inline porter_nvml_status porter_nvml_power(porter_nvml_device device,
                                                   unsigned* milliwatts) {
  return porter_nvml_sense(device, "power1_average", "power1_input", 1e3, milliwatts);
}
static inline porter_nvml_status porter_nvml_power_limit(porter_nvml_device device,
                                                         unsigned* milliwatts) {
  return porter_nvml_sense(device, "power1_cap", NULL, 1e3, milliwatts);
}
static inline porter_nvml_status porter_nvml_fan_speed(porter_nvml_device device,
                                                       unsigned* percent) {
  return porter_nvml_sense(device, "pwm1", NULL, 2.55, percent);
}
static inline porter_nvml_status porter_nvml_clock_info(porter_nvml_device device,
                                                        porter_nvml_clock clock,
                                                        unsigned* megahertz) {
  const char* name = clock == porter_nvml_memory ? "freq2_input" : "freq1_input";
  return porter_nvml_sense(device, name, NULL, 1e6, megahertz);
}
static inline porter_nvml_status porter_nvml_max_clock_info(porter_nvml_device device,
                                                            porter_nvml_clock clock,
                                                            unsigned* megahertz) {
  int kilohertz = 0;
  const hipDeviceAttribute_t rate =
      clock == porter_nvml_memory ? hipDeviceAttributeMemoryClockRate : hipDeviceAttributeClockRate;
  const hipError_t status = hipDeviceGetAttribute(&kilohertz, rate, porter_nvml_number(device));
  if (status == hipSuccess) *megahertz = (unsigned)kilohertz / 1000;
  return porter_nvml_from(status);
}

static inline porter_nvml_status porter_nvml_get_memory(porter_nvml_device device,
                                                        porter_nvml_memory_info* bytes) {
  porter_nvml_status status = porter_nvml_read(device, 0, "mem_info_vram_total", &bytes->total);
  if (!status) status = porter_nvml_read(device, 0, "mem_info_vram_used", &bytes->used);
  if (!status) bytes->free = bytes->total - bytes->used;
  return status;
}
static inline porter_nvml_status porter_nvml_get_utilization(porter_nvml_device device,
                                                             porter_nvml_utilization* percent) {
  unsigned long long gpu = 0, memory = 0;
  porter_nvml_status status = porter_nvml_read(device, 0, "gpu_busy_percent", &gpu);
  if (!status) status = porter_nvml_read(device, 0, "mem_busy_percent", &memory);
  percent->gpu = (unsigned)gpu, percent->memory = (unsigned)memory;
  return status;
}

// The driver keeps no history, so the one sample is the present value.
typedef enum { porter_nvml_gpu_samples = 1, porter_nvml_memory_samples } porter_nvml_sampling;
typedef enum { porter_nvml_value_unsigned = 1 } porter_nvml_value_type;
typedef struct {
  unsigned long long timeStamp;
  union {
    unsigned uiVal;
  } sampleValue;
} porter_nvml_sample;

static inline porter_nvml_status porter_nvml_samples(porter_nvml_device device,
                                                     porter_nvml_sampling sampling,
                                                     unsigned long long last_seen,
                                                     porter_nvml_value_type* type, unsigned* count,
                                                     porter_nvml_sample* samples) {
  porter_nvml_utilization now;
  const porter_nvml_status status = porter_nvml_get_utilization(device, &now);
  if (status) return status;
  if (samples && *count == 0) return porter_nvml_insufficient_size;
  *type = porter_nvml_value_unsigned, *count = 1;
  if (!samples) return porter_nvml_success;
  samples->timeStamp = last_seen + 1;
  samples->sampleValue.uiVal = sampling == porter_nvml_gpu_samples ? now.gpu : now.memory;
  return porter_nvml_success;
}

// Only AMD SMI decodes why a GPU is throttled.
enum {
  porter_nvml_throttle_power_cap = 0x4,
  porter_nvml_throttle_hardware = 0x8,
  porter_nvml_throttle_software_thermal = 0x20,
  porter_nvml_throttle_hardware_thermal = 0x40,
  porter_nvml_throttle_power_brake = 0x80,
  porter_nvml_throttle_all = 0x7ff
};
static inline porter_nvml_status porter_nvml_throttle_reasons(porter_nvml_device device,
                                                              unsigned long long* reasons) {
  (void)device, (void)reasons;
  return porter_nvml_not_supported;
}

#endif
