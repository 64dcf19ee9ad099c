version: 1
library: CUDA runtime

language:
  reset_calls: [cudaDeviceReset, cudaThreadExit, cuDevicePrimaryCtxReset]
  ending_calls: [exit, _Exit, quick_exit, abort]

findings:
  reset-variables:
    title: Device variables outlive a reset
    severity: blocker
    why: CUDA's reset gives each device variable its first value again. HIP's leaves it as it is.
    advice: >-
      Copy the first values in with hipMemcpyToSymbol before they are used. Nothing need change if
      no kernel runs after the reset.
