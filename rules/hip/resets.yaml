version: 1
library: CUDA runtime

language:
  reset_calls: [cudaDeviceReset, cudaThreadExit, cuDevicePrimaryCtxReset]
  ending_calls: [exit, _Exit, quick_exit, abort]
  restoring_resets: [cudaDeviceReset porter_device_reset, cudaThreadExit porter_device_reset]
  # After a variable that starts as zero, and after one that has a first value.
  restore_forms: ['PORTER_ZERO_AT_RESET($name);', 'PORTER_SET_AT_RESET($name, $first);']
  restore_header: [porter_support/resets.h]

findings:
  reset-variables:
    title: Device variables outlive a reset
    severity: blocker
    why: >-
      CUDA's reset gives each device variable its first value again. HIP's leaves it as it is,
      and the port restores only one that starts as zero or as a few plain numbers.
    advice: >-
      Copy the first values in with hipMemcpyToSymbol before they are used. Nothing need change if
      no kernel runs after the reset.
