# Runtime names that HIP has nothing for.
version: 1
library: CUDA runtime

unsupported:
  - headers: [cuda_d3d*_interop.h, cuda_egl_interop.h, cuda_vdpau_interop.h]
    patterns: ['cuda(?:Graphics)?(?:D3D\d+|EGL|Egl|VDPAU)\w*', 'cudaEventCreateFromEGLSync', 'cudaGraphicsResourceGetMappedEglFrame', 'cudaWGLGetDevice']
    finding: graphics-interop
  - headers: [cuda_occupancy.h]
    patterns: ['cudaOcc[A-Z]\w*', 'CUDA_OCC_\w+']
    why: The calculator models NVIDIA's multiprocessors.
    advice: Use hipOccupancyMaxActiveBlocksPerMultiprocessor and hipOccupancyMaxPotentialBlockSize.
  - names: [
      cudaGetCurrentGraphExec, cudaGetParameterBuffer, cudaGetParameterBufferV2,
      cudaGraphKernelNodeSetEnabled, cudaGraphKernelNodeSetGridDim, cudaGraphKernelNodeSetParam,
      cudaGraphKernelNodeUpdatesApply, cudaGraphSetConditional, cudaLaunchDevice,
      cudaLaunchDeviceV2, cudaStreamFireAndForget, cudaStreamGraphFireAndForget,
      cudaStreamGraphFireAndForgetAsSibling, cudaStreamGraphTailLaunch, cudaStreamTailLaunch]
    finding: dynamic-parallelism
  - patterns: ['cudaCG[A-Z]\w*']
    why: This is internal to cooperative groups.
    advice: Use the classes of cooperative_groups.h.
  - patterns: ['cuda\w+_pt[sd][sz]']
    why: This is the internal name of a call on the per-thread default stream.
    advice: Use the name without the suffix, and build with -fgpu-default-stream=per-thread.
  - names: [libraryPropertyType, libraryPropertyType_t]
    why: Each ROCm library has its own call for its version.
    advice: Use the version macros in the library's header.
  - names: [
      cudaGraphAddDependencies_v2, cudaGraphAddNode_v2, cudaGraphGetEdges_v2,
      cudaGraphNodeGetDependencies_v2, cudaGraphNodeGetDependentNodes_v2,
      cudaGraphRemoveDependencies_v2, cudaStreamGetCaptureInfo_v3,
      cudaStreamUpdateCaptureDependencies_v2]
    finding: graph-edge-data
  - names: [cudaGraphKernelNodeCopyAttributes]
    why: HIP takes other arguments, and porter rewrites only a direct call of a form that it knows.
    advice: Call it directly. Move arguments with side effects into variables, and port again.
  - names: [CUDART_DEVICE]
    why: This macro is private to CUDA's headers.
    advice: Remove it.
  - names: [
      cudaDevAttrClusterLaunch, cudaFuncAttributeClusterDimMustBeSet,
      cudaFuncAttributeClusterSchedulingPolicyPreference,
      cudaFuncAttributeNonPortableClusterSizeAllowed, cudaFuncAttributeRequiredClusterDepth,
      cudaFuncAttributeRequiredClusterHeight, cudaFuncAttributeRequiredClusterWidth,
      cudaLaunchAttributePreferredClusterDimension, cudaOccupancyMaxActiveClusters,
      cudaOccupancyMaxPotentialClusterSize]
    finding: cluster
  - names: [
      cudaDevAttrMaxSurface1DLayeredLayers, cudaDevAttrMaxSurface1DLayeredWidth,
      cudaDevAttrMaxSurface2DHeight, cudaDevAttrMaxSurface2DLayeredHeight,
      cudaDevAttrMaxSurface2DLayeredLayers, cudaDevAttrMaxSurface2DLayeredWidth,
      cudaDevAttrMaxSurface2DWidth, cudaDevAttrMaxSurface3DDepth, cudaDevAttrMaxSurface3DHeight,
      cudaDevAttrMaxSurface3DWidth, cudaDevAttrMaxSurfaceCubemapLayeredLayers,
      cudaDevAttrMaxSurfaceCubemapLayeredWidth, cudaDevAttrMaxSurfaceCubemapWidth,
      cudaDevAttrMaxTexture1DLayeredLayers, cudaDevAttrMaxTexture1DLayeredWidth,
      cudaDevAttrMaxTexture2DGatherHeight, cudaDevAttrMaxTexture2DGatherWidth,
      cudaDevAttrMaxTexture2DLayeredHeight, cudaDevAttrMaxTexture2DLayeredLayers,
      cudaDevAttrMaxTexture2DLayeredWidth, cudaDevAttrMaxTexture2DLinearHeight,
      cudaDevAttrMaxTexture2DLinearPitch, cudaDevAttrMaxTexture2DLinearWidth,
      cudaDevAttrMaxTexture2DMipmappedHeight, cudaDevAttrMaxTexture2DMipmappedWidth,
      cudaDevAttrMaxTexture3DDepthAlt, cudaDevAttrMaxTexture3DHeightAlt,
      cudaDevAttrMaxTexture3DWidthAlt, cudaDevAttrMaxTextureCubemapLayeredLayers,
      cudaDevAttrMaxTextureCubemapLayeredWidth, cudaDevAttrMaxTextureCubemapWidth]
    why: HIP has no attribute for this size.
    advice: Read it from cudaDeviceProp, as in maxTexture2DLayered[0], and port again.
  - names: [
      cudaAtomicCapabilityReduction, cudaAtomicCapabilityScalar128, cudaAtomicCapabilityScalar32,
      cudaAtomicCapabilityScalar64, cudaAtomicCapabilitySigned, cudaAtomicCapabilityUnsigned,
      cudaAtomicCapabilityVector32x4, cudaAtomicOperation, cudaAtomicOperationAnd,
      cudaAtomicOperationCAS, cudaAtomicOperationCapability, cudaAtomicOperationExchange,
      cudaAtomicOperationFloatAdd, cudaAtomicOperationFloatMax, cudaAtomicOperationFloatMin,
      cudaAtomicOperationIntegerAdd, cudaAtomicOperationIntegerDecrement,
      cudaAtomicOperationIntegerIncrement, cudaAtomicOperationIntegerMax,
      cudaAtomicOperationIntegerMin, cudaAtomicOperationOr, cudaAtomicOperationXOR,
      cudaDevAttrCanFlushRemoteWrites, cudaDevAttrD3D12CigSupported,
      cudaDevAttrDeferredMappingCudaArraySupported, cudaDevAttrGPUDirectRDMAFlushWritesOptions,
      cudaDevAttrGPUDirectRDMASupported, cudaDevAttrGPUDirectRDMAWritesOrdering,
      cudaDevAttrGpuPciDeviceId, cudaDevAttrGpuPciSubsystemId, cudaDevAttrHostMemoryPoolsSupported,
      cudaDevAttrHostNumaId, cudaDevAttrHostNumaMemoryPoolsSupported,
      cudaDevAttrHostNumaMultinodeIpcSupported, cudaDevAttrHostRegisterReadOnlySupported,
      cudaDevAttrIpcEventSupport, cudaDevAttrMax, cudaDevAttrMaxTimelineSemaphoreInteropSupported,
      cudaDevAttrMemSyncDomainCount, cudaDevAttrMpsEnabled, cudaDevAttrNumaConfig,
      cudaDevAttrNumaId, cudaDevAttrOnlyPartialHostNativeAtomicSupported, cudaDevAttrReserved122,
      cudaDevAttrReserved123, cudaDevAttrReserved124, cudaDevAttrReserved127,
      cudaDevAttrReserved128, cudaDevAttrReserved129, cudaDevAttrReserved132,
      cudaDevAttrReserved141, cudaDevAttrReserved145, cudaDevAttrReserved92, cudaDevAttrReserved93,
      cudaDevAttrReserved94, cudaDevAttrReserved96, cudaDevAttrSparseCudaArraySupported,
      cudaDevAttrTccDriver, cudaDevAttrTimelineSemaphoreInteropSupported,
      cudaDevAttrVulkanCigSupported, cudaDevP2PAttrOnlyPartialNativeAtomicSupported,
      cudaDeviceGetHostAtomicCapabilities, cudaDeviceGetP2PAtomicCapabilities, cudaDeviceNumaConfig,
      cudaDeviceNumaConfigNone, cudaDeviceNumaConfigNumaNode]
    why: HIP has no such device query.
    advice: >-
      Look for the property in hipDeviceProp_t, or take the path for a GPU without the feature.
  - names: [
      cudaDeviceGetNvSciSyncAttributes, cudaExternalSemaphoreSignalSkipNvSciBufMemSync,
      cudaExternalSemaphoreWaitSkipNvSciBufMemSync, cudaNvSciSyncAttrSignal, cudaNvSciSyncAttrWait]
    why: This shares work with NVIDIA's embedded or Windows graphics stack.
    advice: >-
      Share memory through a file descriptor with hipImportExternalMemory, or leave this path out.
  - names: [
      cudaKernelNodeAttributeNvlinkUtilCentricScheduling,
      cudaLaunchAttributeNvlinkUtilCentricScheduling, cudaMemFabricHandle_st, cudaMemFabricHandle_t,
      cudaMemHandleTypeFabric]
    why: This needs NVLink switches.
    advice: Use RCCL for collectives, and hipIpcGetMemHandle between processes on one machine.
  - names: [
      cudaConditionalNodeParams, cudaGraphCondAssignDefault, cudaGraphCondTypeIf,
      cudaGraphCondTypeSwitch, cudaGraphCondTypeWhile, cudaGraphConditionalHandle,
      cudaGraphConditionalHandleCreate, cudaGraphConditionalHandleFlags,
      cudaGraphConditionalNodeType, cudaGraphDebugDotFlagsConditionalNodeParams,
      cudaGraphInstantiateConditionalHandleUnused, cudaGraphNodeTypeConditional]
    why: HIP graphs have no conditional nodes.
    advice: Copy the condition to the host, and launch the body as a graph of its own.
  - names: [
      cudaGraphDeviceNode_t, cudaGraphKernelNodeField, cudaGraphKernelNodeFieldEnabled,
      cudaGraphKernelNodeFieldGridDim, cudaGraphKernelNodeFieldInvalid,
      cudaGraphKernelNodeFieldParam, cudaGraphKernelNodeUpdate,
      cudaKernelNodeAttributeDeviceUpdatableKernelNode, cudaLaunchAttributeDeviceUpdatableKernelNode]
    why: A kernel cannot change or launch a graph in HIP.
    advice: Update the node from the host with hipGraphExecKernelNodeSetParams.
  - names: [cudaLaunchAttributeLaunchCompletionEvent, cudaLaunchAttributeProgrammaticEvent]
    why: HIP cannot signal an event from within a launch.
    advice: Record an event after the launch.
  - names: [
      cudaGraphChildGraphNodeOwnership, cudaGraphChildGraphOwnershipClone,
      cudaGraphChildGraphOwnershipMove]
    why: HIP always copies a child graph.
    advice: Remove this, and destroy the original graph yourself.
  - names: [cudaGraphExecUpdateErrorAttributesChanged]
    why: HIP never gives this result.
    advice: Remove the test for it.
  - names: [
      cudaDriverEntryPointQueryResult, cudaDriverEntryPointSuccess,
      cudaDriverEntryPointSymbolNotFound, cudaDriverEntryPointVersionNotSufficent,
      cudaEnableDefault, cudaEnableLegacyStream, cudaEnablePerThreadDefaultStream,
      cudaGetDriverEntryPoint, cudaGetDriverEntryPointByVersion, cudaGetDriverEntryPointFlags,
      cudaGetExportTable]
    why: The program looks up NVIDIA's driver functions by name.
    advice: >-
      Call the functions directly so that they are ported, or use hipGetProcAddress with HIP's
      names.
  - names: [
      CUDAlogLevel_enum, cudaAsyncCallback, cudaAsyncCallbackEntry, cudaAsyncCallbackHandle_t,
      cudaAsyncNotificationInfo, cudaAsyncNotificationInfo_t, cudaAsyncNotificationType,
      cudaAsyncNotificationTypeOverBudget, cudaAsyncNotificationType_enum,
      cudaDeviceRegisterAsyncNotification, cudaDeviceUnregisterAsyncNotification, cudaLogIterator,
      cudaLogLevel, cudaLogLevelError, cudaLogLevelWarning, cudaLogsCallbackHandle,
      cudaLogsCallback_t, cudaLogsCurrent, cudaLogsDumpToFile, cudaLogsDumpToMemory,
      cudaLogsRegisterCallback, cudaLogsUnregisterCallback]
    why: HIP has no log or notification callbacks.
    advice: Set AMD_LOG_LEVEL to see the runtime's messages.
  - names: [cudaMemPoolCreateUsageHwDecompress]
    why: HIP exposes no hardware compression or decompression.
    advice: Allocate plain memory, and decompress in a kernel.
  - names: [
      cudaEmulationMantissaControl, cudaEmulationMantissaControl_t,
      cudaEmulationSpecialValuesSupport, cudaEmulationSpecialValuesSupport_t, cudaEmulationStrategy,
      cudaEmulationStrategy_t]
    why: This controls NVIDIA's emulation of double precision on tensor cores.
    advice: Remove it. AMD Instinct GPUs compute doubles natively.
  - names: [
      cudaDeviceFlushGPUDirectRDMAWrites, cudaDeviceSyncMemops, cudaFlushGPUDirectRDMAWritesScope,
      cudaFlushGPUDirectRDMAWritesTarget, cudaFlushGPUDirectRDMAWritesTargetCurrentDevice,
      cudaFlushGPUDirectRDMAWritesToAllDevices, cudaFlushGPUDirectRDMAWritesToOwner]
    why: HIP has no control over GPUDirect RDMA.
    advice: Order remote writes through the communication library, or synchronise the stream.
  - names: [
      cudaArrayColorAttachment, cudaGraphicsCubeFace, cudaGraphicsCubeFaceNegativeX,
      cudaGraphicsCubeFaceNegativeY, cudaGraphicsCubeFaceNegativeZ, cudaGraphicsCubeFacePositiveX,
      cudaGraphicsCubeFacePositiveY, cudaGraphicsCubeFacePositiveZ]
    why: HIP lacks this option for textures and graphics resources.
    advice: Leave it out. The faces of a cubemap are its layers 0 to 5.
  - names: [
      cudaGLMapFlags, cudaGLMapFlagsNone, cudaGLMapFlagsReadOnly, cudaGLMapFlagsWriteDiscard,
      cudaGLSetBufferObjectMapFlags]
    why: HIP lacks this old OpenGL call.
    advice: >-
      Register the buffer with hipGraphicsGLRegisterBuffer and map it with hipGraphicsMapResources.
  - names: [
      cudaGetKernel, cudaKernelSetAttributeForDevice, cudaLibraryGetUnifiedFunction,
      cudalibraryHostUniversalFunctionAndDataTable]
    why: HIP 6.4 has no context-independent libraries or kernel handles.
    advice: >-
      Use hipModuleLoad, hipModuleGetFunction and hipModuleLaunchKernel. HIP 7.1 has
      hipLibraryLoadData.
  - names: [cudaFuncGetName, cudaFuncGetParamInfo]
    why: HIP 6.4 cannot list or describe kernels this way.
    advice: Use hipKernelNameRef for a name, and keep the rest in a table of your own.
  - names: [
      cudaMemRangeAttributeLastPrefetchLocationId, cudaMemRangeAttributeLastPrefetchLocationType,
      cudaMemRangeAttributePreferredLocationId, cudaMemRangeAttributePreferredLocationType]
    why: HIP gives a location as a device number only.
    advice: Query hipMemRangeAttributePreferredLocation or hipMemRangeAttributeLastPrefetchLocation.
  - names: [cudaDeviceGetTexture1DLinearMaxWidth]
    why: HIP would give the limit of a texture unit, which the port does not use.
    advice: Query cudaDevAttrMaxTexture1DLinearWidth.
  - names: [cudaMemcpyOperandTypeArray]
    why: HIP would take the port's array for one of its own.
    advice: Copy each array with cudaMemcpy3DAsync.
  - names: [cudaDevicePropDontCare]
    why: HIP lacks this form of the device properties.
    advice: Use hipGetDeviceProperties, or a zeroed hipDeviceProp_t.
  - names: [cudaCSV, cudaKeyValuePair, cudaOutputMode, cudaOutputMode_t]
    why: This configures NVIDIA's old command-line profiler.
    advice: Remove it, and run the program under rocprofv3.
  - names: [cudaSetDoubleForDevice, cudaSetDoubleForHost]
    why: This served GPUs that had no doubles.
    advice: Remove the call.
  - names: [cudaRoundMinInf, cudaRoundMode, cudaRoundNearest, cudaRoundPosInf, cudaRoundZero]
    why: HIP has no enumeration of rounding modes.
    advice: Call the intrinsic with the _rn, _rz, _ru or _rd suffix.
  - names: [CUDA_R_8F_UE4M3]
    why: HIP 6.4 has no such data type.
    advice: Use a wider type. HIP 7.1 has the 4-bit, 6-bit and UE8M0 types.
  - names: [cudaSharedCarveout]
    why: >-
      HIP has no such enumeration: its flags are macros.
    advice: Use unsigned int.
  - names: [cudaDeviceMask, cudaPeerAccessDefault]
    why: HIP has no such flag or limit.
    advice: Leave it out. Where it is a default, pass 0.

findings:
  graphics-interop:
    title: The program shares memory with Direct3D, EGL or VDPAU
    severity: blocker
    why: HIP shares graphics resources only with OpenGL, and through external memory.
    advice: Export the resource as a handle or file descriptor, and use hipImportExternalMemory.
