# What only some releases of ROCm have.
version: 1
library: NCCL

groups:
  - since: '7.2'
    same: [
      ncclCommDeregister, ncclCommFinalize, ncclCommInitRankConfig, ncclCommInitRankScalable,
      ncclCommRegister, ncclCommShrink, ncclCommSplit, ncclCommWindowDeregister, ncclCommWindowRegister,
      ncclConfig_t, ncclFloat8e4m3, ncclFloat8e5m2, ncclGroupSimulateEnd, ncclInProgress, ncclMemAlloc,
      ncclMemFree, ncclSimInfo_t, ncclWindow_t, NCCL_CONFIG_INITIALIZER, NCCL_SPLIT_NOCOLOR, NCCL_COMM_NULL]
