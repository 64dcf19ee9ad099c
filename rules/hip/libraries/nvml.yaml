version: 1
library: NVML

headers:
  nvml.h: porter_support/nvml.h

groups:
  - include: porter_support/nvml.h
    rename: {nvmlInit: porter_nvml_init, nvmlInit_v2: porter_nvml_init}
    fidelity: emulated
    why: >-
      The port reads the amdgpu driver's files, on Linux only, and numbers devices as HIP does. A
      sensor that the GPU lacks gives the status for "not supported".
    advice: Check that the program goes on without a sensor. For more than this, use AMD SMI.
  - include: porter_support/nvml.h
    rename:
      nvmlDeviceGetCurrentClocksEventReasons: porter_nvml_throttle_reasons
      nvmlDeviceGetCurrentClocksThrottleReasons: porter_nvml_throttle_reasons
    why: The driver's files do not say why a GPU is throttled, so this query always fails.
    advice: Read throttle_status from amdsmi_get_gpu_metrics_info.
  - include: porter_support/nvml.h
    rename: {nvmlSystemGetDriverVersion: porter_nvml_driver_version}
    why: The answer is HIP's version, such as 6.4.43484.
    advice: Remove any comparison with the number of an NVIDIA driver.
  - include: porter_support/nvml.h
    rename:
      NVML_CLOCK_GRAPHICS: porter_nvml_graphics
      NVML_CLOCK_MEM: porter_nvml_memory
      NVML_CLOCK_SM: porter_nvml_sm
      NVML_DEVICE_NAME_BUFFER_SIZE: porter_nvml_name_size
      NVML_DEVICE_NAME_V2_BUFFER_SIZE: porter_nvml_name_size
      NVML_DEVICE_PCI_BUS_ID_BUFFER_SIZE: porter_nvml_bus_id_size
      NVML_DEVICE_UUID_BUFFER_SIZE: porter_nvml_uuid_size
      NVML_DEVICE_UUID_V2_BUFFER_SIZE: porter_nvml_uuid_size
      NVML_ERROR_DRIVER_NOT_LOADED: porter_nvml_driver_not_loaded
      NVML_ERROR_GPU_IS_LOST: porter_nvml_gpu_is_lost
      NVML_ERROR_INSUFFICIENT_SIZE: porter_nvml_insufficient_size
      NVML_ERROR_INVALID_ARGUMENT: porter_nvml_invalid_argument
      NVML_ERROR_NOT_FOUND: porter_nvml_not_found
      NVML_ERROR_NOT_SUPPORTED: porter_nvml_not_supported
      NVML_ERROR_NO_PERMISSION: porter_nvml_no_permission
      NVML_ERROR_UNINITIALIZED: porter_nvml_uninitialized
      NVML_ERROR_UNKNOWN: porter_nvml_unknown
      NVML_GPU_UTILIZATION_SAMPLES: porter_nvml_gpu_samples
      NVML_MEMORY_UTILIZATION_SAMPLES: porter_nvml_memory_samples
      NVML_SUCCESS: porter_nvml_success
      NVML_SYSTEM_DRIVER_VERSION_BUFFER_SIZE: porter_nvml_version_size
      NVML_TEMPERATURE_GPU: porter_nvml_sensor_gpu
      NVML_TEMPERATURE_THRESHOLD_SHUTDOWN: porter_nvml_shutdown_at
      NVML_TEMPERATURE_THRESHOLD_SLOWDOWN: porter_nvml_slowdown_at
      NVML_VALUE_TYPE_UNSIGNED_INT: porter_nvml_value_unsigned
      nvmlClockType_t: porter_nvml_clock
      nvmlClocksEventReasonAll: porter_nvml_throttle_all
      nvmlClocksEventReasonSwPowerCap: porter_nvml_throttle_power_cap
      nvmlClocksEventReasonSwThermalSlowdown: porter_nvml_throttle_software_thermal
      nvmlClocksThrottleReasonAll: porter_nvml_throttle_all
      nvmlClocksThrottleReasonHwPowerBrakeSlowdown: porter_nvml_throttle_power_brake
      nvmlClocksThrottleReasonHwSlowdown: porter_nvml_throttle_hardware
      nvmlClocksThrottleReasonHwThermalSlowdown: porter_nvml_throttle_hardware_thermal
      nvmlClocksThrottleReasonSwPowerCap: porter_nvml_throttle_power_cap
      nvmlClocksThrottleReasonSwThermalSlowdown: porter_nvml_throttle_software_thermal
      nvmlDeviceGetClockInfo: porter_nvml_clock_info
      nvmlDeviceGetCount: porter_nvml_count
      nvmlDeviceGetCount_v2: porter_nvml_count
      nvmlDeviceGetEnforcedPowerLimit: porter_nvml_power_limit
      nvmlDeviceGetFanSpeed: porter_nvml_fan_speed
      nvmlDeviceGetHandleByIndex: porter_nvml_by_index
      nvmlDeviceGetHandleByIndex_v2: porter_nvml_by_index
      nvmlDeviceGetHandleByPciBusId: porter_nvml_by_bus_id
      nvmlDeviceGetHandleByPciBusId_v2: porter_nvml_by_bus_id
      nvmlDeviceGetHandleByUUID: porter_nvml_by_uuid
      nvmlDeviceGetIndex: porter_nvml_index
      nvmlDeviceGetMaxClockInfo: porter_nvml_max_clock_info
      nvmlDeviceGetMemoryInfo: porter_nvml_get_memory
      nvmlDeviceGetName: porter_nvml_name
      nvmlDeviceGetPowerManagementLimit: porter_nvml_power_limit
      nvmlDeviceGetPowerUsage: porter_nvml_power
      nvmlDeviceGetSamples: porter_nvml_samples
      nvmlDeviceGetTemperature: porter_nvml_temperature
      nvmlDeviceGetTemperatureThreshold: porter_nvml_temperature_threshold
      nvmlDeviceGetUUID: porter_nvml_uuid
      nvmlDeviceGetUtilizationRates: porter_nvml_get_utilization
      nvmlDeviceSetCpuAffinity: porter_nvml_set_affinity
      nvmlDevice_t: porter_nvml_device
      nvmlErrorString: porter_nvml_error_string
      nvmlMemory_t: porter_nvml_memory_info
      nvmlReturn_t: porter_nvml_status
      nvmlSample_t: porter_nvml_sample
      nvmlSamplingType_t: porter_nvml_sampling
      nvmlShutdown: porter_nvml_shutdown
      nvmlTemperatureSensors_t: porter_nvml_sensor
      nvmlTemperatureThresholds_t: porter_nvml_threshold
      nvmlUtilization_t: porter_nvml_utilization
      nvmlValueType_t: porter_nvml_value_type

unsupported:
  - patterns: ['nvml[A-Z]\w*', 'NVML_[A-Z0-9]+_\w+']
    why: Only NVML's common queries of memory, load, clocks, power and temperature are ported.
    advice: Use AMD SMI (amd_smi/amdsmi.h), which manages AMD GPUs with calls of its own.
