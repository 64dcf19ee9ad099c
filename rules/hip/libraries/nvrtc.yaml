version: 1
library: NVRTC
reserved: ['nvrtc[A-Z]\w*', 'NVRTC_ERROR_\w+']

headers:
  nvrtc.h: hip/hiprtc.h

groups:
  - rename: {nvrtcCompileProgram: porter_rtc_compile}
    include: porter_support/rtc.h
  - rename: {nvrtcCreateProgram: porter_rtc_create}
    include: porter_support/rtc.h
    finding: runtime-source
  - rename: {nvrtcGetPTX: hiprtcGetCode}
    why: hipRTC gives a binary code object, not text. It loads as a module, but holds zero bytes.
    advice: Copy it by its size, and do not print or search it.

strings:
  - pattern: '(?:^|\s)(?:--gpu-architecture|-arch)[= ](?:compute|sm)_\w*'
    severity: blocker
    why: The string names an NVIDIA architecture for a compiler.
    advice: Pass --offload-arch= with the device's gcnArchName, or leave the option out for hipRTC.
  - pattern: '^--?(?:use_fast_math|fmad=|ftz=|prec-div=|prec-sqrt=|maxrregcount=|generate-line-info|lineinfo$|extra-device-vectorization)'
    severity: blocker
    why: The string is an option of NVIDIA's compiler, which hipRTC refuses or ignores.
    advice: Give clang's option, such as -ffast-math, -ffp-contract=off or -fgpu-rdc, or none.
  - pattern: '^--?(?:rdc=|relocatable-device-code|default-device|device-as-default|dlto$|maxrregcount$)'
    finding: unsupported
    why: The string is an option of NVIDIA's compiler, which has no counterpart in hipRTC.
    advice: Compile one source with no device link, and mark each function __device__.

rename:
  NVRTC_ERROR_BUILTIN_OPERATION_FAILURE: HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE
  NVRTC_ERROR_COMPILATION: HIPRTC_ERROR_COMPILATION
  NVRTC_ERROR_INTERNAL_ERROR: HIPRTC_ERROR_INTERNAL_ERROR
  NVRTC_ERROR_INVALID_INPUT: HIPRTC_ERROR_INVALID_INPUT
  NVRTC_ERROR_INVALID_OPTION: HIPRTC_ERROR_INVALID_OPTION
  NVRTC_ERROR_INVALID_PROGRAM: HIPRTC_ERROR_INVALID_PROGRAM
  NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID: HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID
  NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION: HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION
  NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION: HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION
  NVRTC_ERROR_OUT_OF_MEMORY: HIPRTC_ERROR_OUT_OF_MEMORY
  NVRTC_ERROR_PROGRAM_CREATION_FAILURE: HIPRTC_ERROR_PROGRAM_CREATION_FAILURE
  NVRTC_SUCCESS: HIPRTC_SUCCESS
  _nvrtcProgram: _hiprtcProgram
  nvrtcAddNameExpression: hiprtcAddNameExpression
  nvrtcDestroyProgram: hiprtcDestroyProgram
  nvrtcGetCUBIN: hiprtcGetCode
  nvrtcGetCUBINSize: hiprtcGetCodeSize
  nvrtcGetErrorString: hiprtcGetErrorString
  nvrtcGetLTOIR: hiprtcGetBitcode
  nvrtcGetLTOIRSize: hiprtcGetBitcodeSize
  nvrtcGetLoweredName: hiprtcGetLoweredName
  nvrtcGetPTXSize: hiprtcGetCodeSize
  nvrtcGetProgramLog: hiprtcGetProgramLog
  nvrtcGetProgramLogSize: hiprtcGetProgramLogSize
  nvrtcProgram: hiprtcProgram
  nvrtcResult: hiprtcResult
  nvrtcVersion: hiprtcVersion

unsupported:
  - names: [nvrtcGetNumSupportedArchs, nvrtcGetSupportedArchs]
    why: hipRTC cannot list its targets.
    advice: Read the device's gcnArchName.
  - names: [
      NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED, NVRTC_ERROR_PCH_CREATE,
      NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED, nvrtcGetPCHCreateStatus, nvrtcGetPCHHeapSize,
      nvrtcGetPCHHeapSizeRequired, nvrtcSetPCHHeapSize]
    why: hipRTC has no precompiled headers of this kind.
    advice: Remove this.
  - names: [
      NVRTC_ERROR_BUSY, NVRTC_ERROR_CANCELLED, NVRTC_ERROR_TIME_FILE_WRITE_FAILED,
      NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED, NVRTC_INSTALL_HEADERS_FORCE_OVERWRITE,
      NVRTC_INSTALL_HEADERS_NO_WAIT, NVRTC_INSTALL_HEADERS_SKIP_IF_EXISTS, nvrtcBundledHeadersInfo,
      nvrtcGetBundledHeadersInfo, nvrtcGetOptiXIR, nvrtcGetOptiXIRSize, nvrtcGetTileIR,
      nvrtcGetTileIRSize, nvrtcInstallBundledHeaders, nvrtcRemoveBundledHeaders,
      nvrtcSetFlowCallback]
    why: hipRTC has no such output, call or status.
    advice: Remove it, and take the code object from hiprtcGetCode.

findings:
  runtime-source:
    title: The source that is compiled at run time cannot be followed
    severity: blocker
    why: >-
      It is not ported. hipRTC compiles plain kernels, but not PTX or CUDA's headers, and a warp
      there may have 64 lanes.
    advice: Pass a literal or a variable that is set once, or read the kernel from a .cu file of the project.
  kernel-string:
    title: A kernel in a string cannot be followed
    severity: blocker
    why: It is compiled as it stands, where PTX and CUDA's headers fail, and a warp may have 64 lanes.
    advice: Write the kernel out in the file that compiles it, or read it from a .cu file of the project.
  kernel-holes:
    title: A kernel's text is filled in at run time
    severity: review
    why: porter took each value for a number, a type or part of a name.
    advice: If one holds code, write that code out in this file and port again.
