version: 1
library: NCCL
reserved: ['nccl[A-Z]\w*']

headers:
  nccl.h: rccl/rccl.h

same: [
  NCCL_H_, NCCL_MAJOR, NCCL_MINOR, NCCL_PATCH, NCCL_SUFFIX, NCCL_UNIQUE_ID_BYTES, NCCL_VERSION,
  NCCL_VERSION_CODE, ncclAllGather, ncclAllReduce, ncclAvg, ncclBcast, ncclBfloat16, ncclBroadcast,
  ncclChar, ncclComm, ncclCommAbort, ncclCommCount, ncclCommCuDevice, ncclCommDestroy,
  ncclCommGetAsyncError, ncclCommInitAll, ncclCommInitRank, ncclCommUserRank, ncclComm_t,
  ncclDataType_t, ncclDouble, ncclFloat, ncclFloat16, ncclFloat32, ncclFloat64, ncclGather,
  ncclGetErrorString, ncclGetLastError, ncclGetUniqueId, ncclGetVersion, ncclGroupEnd,
  ncclGroupStart, ncclHalf, ncclInt, ncclInt32, ncclInt64, ncclInt8, ncclInternalError,
  ncclInvalidArgument, ncclInvalidUsage, ncclMax, ncclMaxRedOp, ncclMin, ncclNumOps,
  ncclNumOps_dummy, ncclNumResults, ncclNumTypes, ncclProd, ncclRecv, ncclRedOpCreatePreMulSum,
  ncclRedOpDestroy, ncclRedOp_dummy_t, ncclRedOp_t, ncclReduce, ncclReduceScatter, ncclRemoteError,
  ncclResult_t, ncclScalarDevice, ncclScalarHostImmediate, ncclScalarResidence_t, ncclScatter,
  ncclSend, ncclSuccess, ncclSum, ncclSystemError, ncclUint32, ncclUint64, ncclUint8,
  ncclUnhandledCudaError, ncclUniqueId]

rename:
  ncclAlltoAll: ncclAllToAll

unsupported:
  - headers: [nccl_device*]
    names: [ncclCommProperties_t, ncclCommQueryProperties]
    patterns: ['nccl(Barrier|Cft|Coop|DevComm|DevResource|Gin|Lsa|Multimem|SymPtr|Team)\w*', 'ncclGet\w+Pointer']
    why: NCCL's device API came with NCCL 2.28, and RCCL up to ROCm 7.2 has none.
    advice: Call the collectives from the host, or guard this code with NCCL_VERSION_CODE.
  - names: [ncclParamHandle, ncclWindow_vidmem]
    why: ROCm's handle is not a pointer to a structure of this name.
    advice: Include the header and use the typedef of the handle.
  - names: [
      NCCL_API_MAGIC, NCCL_COLLCONFIG_INITIALIZER, NCCL_CONFIG_UNDEF_INT, NCCL_CONFIG_UNDEF_PTR,
      NCCL_CTA_POLICY_DEFAULT, NCCL_CTA_POLICY_EFFICIENCY, NCCL_CTA_POLICY_ZERO,
      NCCL_ENCRYPTION_CONFIG_INITIALIZER, NCCL_ENCRYPTION_MODE_NONE, NCCL_ENCRYPTION_MODE_PSK,
      NCCL_REVOKE_DEFAULT, NCCL_SHRINK_ABORT, NCCL_SHRINK_DEFAULT, NCCL_SIM_INFO_INITIALIZER,
      NCCL_SUSPEND_MEM, NCCL_UNDEF_FLOAT, NCCL_WIN_CFT_COUNTED, NCCL_WIN_COLL_SYMMETRIC,
      NCCL_WIN_DEFAULT, NCCL_WIN_GIN_ONLY, NCCL_WIN_REQUIRED_ALIGNMENT, NCCL_WIN_STRICT_ORDERING,
      ncclAllGatherConfig, ncclAllReduceConfig, ncclAlltoAllConfig, ncclBroadcastConfig,
      ncclCollConfig_t, ncclCollConfig_v23200, ncclCommGetUniqueId, ncclCommGrow, ncclCommMemStat_t,
      ncclCommMemStats, ncclCommResume, ncclCommRevoke, ncclCommSuspend, ncclConfigExt,
      ncclConfigExt_t, ncclConfig_v23100, ncclEncryptionConfig_t, ncclEncryptionConfig_v23200,
      ncclEncryptionMode_t, ncclGatherConfig, ncclHostCftDefault, ncclHostCftDisable,
      ncclHostCftEnable, ncclHostCftFallback, ncclHostCftMode_t, ncclNvlsHostModeDefault,
      ncclNvlsHostModeDisable, ncclNvlsHostModeDisableSymmetricMultimem,
      ncclNvlsHostModeDisableTransport, ncclNvlsHostModeEnable, ncclNvlsHostMode_t, ncclParamBind,
      ncclParamDumpAll, ncclParamGet, ncclParamGetAllParameterKeys, ncclParamGetI16,
      ncclParamGetI32, ncclParamGetI64, ncclParamGetI8, ncclParamGetParameter, ncclParamGetStr,
      ncclParamGetU16, ncclParamGetU32, ncclParamGetU64, ncclParamGetU8, ncclParamHandle_t,
      ncclPutSignal, ncclReduceConfig, ncclReduceScatterConfig, ncclResetDebugInit,
      ncclScatterConfig, ncclSetEncryption, ncclSignal, ncclSimInfo_v22200, ncclStatGpuMemPersist,
      ncclStatGpuMemSuspend, ncclStatGpuMemSuspended, ncclStatGpuMemTotal, ncclTimeout,
      ncclWaitSignal, ncclWaitSignalDesc_t, ncclWinGetUserPtr]
    why: >-
      RCCL keeps NCCL's names, but follows it by some releases, and this one is newer than NCCL
      2.13.
    advice: Check that your rccl.h declares it, or guard it with NCCL_VERSION_CODE.
    severity: review
