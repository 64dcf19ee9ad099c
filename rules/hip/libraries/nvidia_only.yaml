# Libraries that porter does not port. Each has a finding of its own, so the report lists them.
version: 1
library: NVIDIA-only libraries

unsupported:
  - finding: npp
    headers: [npp.h, nppcore.h, nppdefs.h, nppi*.h, npps*.h, nppversion.h]
    patterns: ['npp[is][A-Z]\w+', 'npp[GS]et[A-Z]\w+', 'Npp(?:i[A-Z]\w+|\d+[usf]c?|Status|StreamContext|LibraryVersion)', 'NPPI_[A-Z_]+']
  - finding: nvjpeg
    headers: [nvjpeg.h, nvjpeg2k.h, nvtiff.h, nvimgcodec.h]
    patterns: ['nv(?:jpeg(?:2k)?|tiff|imgcodec)[A-Z]\w+', 'NVJPEG(?:2K)?_\w+']
  - finding: video-codec
    headers: [nvcuvid.h, cuviddec.h, nvEncodeAPI.h, nvOpticalFlow*.h]
    patterns: ['cuvid[A-Z]\w+', 'CUVID[A-Z_]+', 'NvEncodeAPI\w+', 'NV_ENC_\w+']
  - finding: cufile
    patterns: ['cuFile[A-Z]\w+', 'CUfile[A-Z]\w+', 'CU_FILE_\w+']
  - finding: nvshmem
    headers: [nvshmem_host.h]
    patterns: ['nvshmemx?_\w+', 'NVSHMEMX?_(?:TEAM|CMP|SIGNAL|INIT)_\w+']
  - finding: cutensor
    headers: [cutensorMg.h, cutensorMp.h]
    patterns: ['cutensor[A-Z]\w+', 'CUTENSOR_\w+']
  - finding: cusparselt
    headers: [cusparseLt.h]
    patterns: ['cusparseLt[A-Z]\w+', 'CUSPARSELT_\w+']
  - finding: cudss
    headers: [cudss.h, amgx_c.h]
    patterns: ['cudss[A-Z]\w+', 'CUDSS_\w+', 'AMGX_\w+']
  - finding: cutlass
    headers: [cutlass/*, cute/*]
    patterns: ['cutlass::\w+', 'CUTLASS_(?:HOST_DEVICE|DEVICE|PRAGMA_\w+)', 'CUTE_(?:HOST_DEVICE|DEVICE|UNROLL|STATIC_\w+)']
  - finding: mathdx
    headers: [cublasdx.hpp, cufftdx.hpp, curanddx.hpp, cusolverdx.hpp, cufft_device.h]
    patterns: ['cu(?:blas|fft|rand|solver)dx::\w+']
  - finding: multi-node-math
    headers: [cublasmp.h, cufftMp.h, cusolverMp.h]
    patterns: ['cu(?:blas|fft|solver)Mp[A-Z]\w+']
  - finding: nvblas
    headers: [nvblas.h]
  - finding: cupti
    headers: [cupti*.h, nvperf_*.h, sanitizer_callbacks.h, sanitizer_patching.h]
    patterns: ['cupti[A-Z]\w+', 'CUpti_\w+', 'CUptiResult', 'CUPTI_\w+', 'NVP[AW]_\w+']
  - finding: optix
    headers: [optix*.h]
    patterns: ['optix[A-Z]\w+', 'Optix[A-Z]\w+', 'OPTIX_\w+']
  - finding: tensorrt
    headers: [NvInfer*.h, NvOnnxParser.h]
    patterns: ['nvinfer1::\w+', 'nvonnxparser::\w+']
  - finding: rapids
    headers: [cudf/*, rmm/*, cuml/*, cugraph/*, cuvs/*, cuco/*]
    patterns: ['(?:cudf|rmm|cuco)::\w+']
  - finding: cuquantum
    headers: [custatevec.h, cutensornet.h]
    patterns: ['cu(?:statevec|tensornet)[A-Z]\w+']
  - finding: nvcomp
    headers: [nvcomp.h, nvcomp.hpp, nvcomp/*]
    patterns: ['nvcomp[A-Z]\w+']
  - finding: nvidia-compiler
    headers: [nvvm.h, nvJitLink.h, nvPTXCompiler.h, nvFatbin.h, fatbinary_section.h, nv_decode.h]
    patterns: ['nv(?:vm|JitLink|PTXCompiler|Fatbin)[A-Z]\w+', 'NVVM_(?:SUCCESS|ERROR_\w+)', 'NVJITLINK_\w+']
  - finding: tegra
    headers: [nvsci*.h, nvmedia_*.h, cudla.h]
    patterns: ['NvSci[A-Z]\w+', 'NvMedia[A-Z]\w+', 'cudla[A-Z]\w+']

findings:
  npp:
    title: NPP is not ported
    severity: blocker
    why: ROCm has no library with NPP's interface.
    advice: Use RPP (ROCm Performance Primitives) for images, and rocThrust or hipCUB for signals.
  nvjpeg:
    title: NVIDIA's image codecs are not ported
    severity: blocker
    why: ROCm's decoder has another interface, and there is no encoder.
    advice: Decode JPEG with rocJPEG (ROCm 6.3 and later), and do the rest on the host.
  video-codec:
    title: The Video Codec SDK is not ported
    severity: blocker
    why: It drives NVIDIA's encoder and decoder.
    advice: Decode with rocDecode, and encode through AMF or VA-API.
  cufile:
    title: cuFile is not ported
    severity: blocker
    why: Only cuFile's plain reads and writes are ported to hipFile.
    advice: Look for the call in hipfile.h, or use cuFileRead and cuFileWrite.
  nvshmem:
    title: This part of NVSHMEM is not ported
    severity: blocker
    why: Only starting, the symmetric heap, barriers, and one thread's transfers, signals and 64-bit atomics are ported to rocSHMEM.
    advice: >-
      Look for it in rocshmem.hpp, where _wg stands for _block. Put __syncthreads before such a call. _wave spans a
      wavefront, not a warp. For collectives, RCCL serves too.
  cutensor:
    title: This part of cuTENSOR is not ported
    severity: blocker
    why: Only cuTENSOR 2's operations on real numbers, computed in float or double, are ported to hipTensor.
    advice: Look for it in hiptensor.h. Scalars there have the compute type, and complex numbers have compute types of their own.
  cusparselt:
    title: cuSPARSELt is not ported
    severity: blocker
    why: hipSPARSELt has the same design, but supports fewer GPUs and types.
    advice: Move to hipSPARSELt, on gfx942 or later.
  cudss:
    title: NVIDIA's sparse solvers are not ported
    severity: blocker
    why: ROCm has no library with their interfaces.
    advice: Use rocALUTION or Ginkgo, or rocSOLVER's refactorisation routines.
  cutlass:
    title: CUTLASS and CuTe are not ported
    severity: blocker
    why: Their templates are built on NVIDIA's matrix instructions and their register layouts.
    advice: Use hipBLASLt for plain products, Composable Kernel for fused ones, or rocWMMA in a kernel.
  mathdx:
    title: The device-side math libraries are not ported
    severity: blocker
    why: ROCm has no BLAS, FFT or solver that a kernel can call.
    advice: Use rocWMMA for products in a kernel, and call hipFFT or hipSOLVER between launches.
  multi-node-math:
    title: The multi-node math libraries are not ported
    severity: blocker
    why: ROCm has no libraries with their interfaces.
    advice: Use SLATE for dense algebra and heFFTe for transforms.
  nvblas:
    title: NVBLAS is not ported
    severity: blocker
    why: ROCm has nothing that moves a host program's BLAS calls to the GPU unchanged.
    advice: Call hipBLAS on device memory, or link a host BLAS.
  cupti:
    title: CUPTI is not ported
    severity: blocker
    why: Its activities and counters describe NVIDIA's GPUs.
    advice: Use ROCprofiler-SDK, or run the program under rocprofv3 and leave this code out.
  optix:
    title: OptiX is not ported
    severity: blocker
    why: AMD's ray tracing library has no shader pipeline, and traces from ordinary kernels.
    advice: Rewrite the programs as kernels that call HIP RT.
  tensorrt:
    title: TensorRT is not ported
    severity: blocker
    why: Its engines hold code for NVIDIA's GPUs.
    advice: Load the ONNX model with MIGraphX.
  rapids:
    title: The RAPIDS libraries are not ported
    severity: blocker
    why: They are built for CUDA, and AMD keeps ports of its own.
    advice: Build against ROCm-DS, which has hipDF for cuDF and hipMM for RMM.
  cuquantum:
    title: cuQuantum is not ported
    severity: blocker
    why: ROCm has no library with its interface.
    advice: Use the program's own kernels, or a simulator with a HIP back end, such as QuEST.
  nvcomp:
    title: nvCOMP is not ported
    severity: blocker
    why: ROCm 6.4 has no compression library.
    advice: Compress on the host, or check whether hipCOMP has the format.
  nvidia-compiler:
    title: NVIDIA's compiler libraries are not ported
    severity: blocker
    why: They produce and link PTX and cubins.
    advice: Compile with hipRTC and link with hiprtcLinkCreate. For LLVM IR, use comgr.
  tegra:
    title: The program uses NVIDIA's embedded platform
    severity: blocker
    why: NvSci, NvMedia and cuDLA exist only on Tegra and DRIVE systems.
    advice: Leave this part out, or share buffers with hipImportExternalMemory.
