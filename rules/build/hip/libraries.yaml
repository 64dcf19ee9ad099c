# CUDA's libraries, by the name after -l or CUDA::. A name also stands for NAME_static.
version: 1
library: Build files
build:
  libraries:
    - {names: [cudart, cuda, cuda_driver, toolkit], to: amdhip64, package: hip, target: 'hip::host'}
    - {names: [cublas], to: hipblas, package: hipblas, target: 'roc::hipblas'}
    - {names: [cublasLt], to: hipblaslt, package: hipblaslt, target: 'roc::hipblaslt'}
    - {names: [cufft, cufft_static_nocallback], to: hipfft, package: hipfft, target: 'hip::hipfft'}
    - {names: [curand], to: hiprand, package: hiprand, target: 'hip::hiprand'}
    - {names: [cusparse], to: hipsparse, package: hipsparse, target: 'roc::hipsparse'}
    - {names: [cusolver], to: hipsolver, package: hipsolver, target: 'roc::hipsolver'}
    - {names: [nvrtc], to: hiprtc, package: hiprtc, target: 'hiprtc::hiprtc'}
    - {names: [nccl], to: rccl, package: rccl, target: 'roc::rccl'}
    - {names: [cudnn], to: MIOpen, package: miopen, target: MIOpen}
    - {names: [nvToolsExt, nvtx3, nvtx3interop, cudadevrt, culibos, cublas_device, nvrtc-builtins, nvrtc_builtins], to: ""}
    - {names: [nvidia-ml, nvml], to: amdhip64, package: hip, target: 'hip::host'}
    - names: [npp*]
      advice: AMD's image library is RPP, which has another API.
    - names: [nvjpeg]
      advice: AMD's decoder is rocJPEG, which has another API.
    - names: [nvcuvid, nvidia-encode]
      advice: Decode video with rocDecode, and encode it with AMF or VA-API.
    - {names: [cutensor], to: hiptensor}
    - names: [cutensorMg]
      advice: hipTensor works on one GPU.
    - names: [cusparseLt]
      advice: hipSPARSELt has the same model.
    - {names: [cufile, cuFile, cufile_rdma, cuFile_rdma], to: hipfile}
    - {names: [nvshmem, nvshmem_host, nvshmem_device], to: rocshmem hsa-runtime64, package: rocshmem, target: 'roc::rocshmem'}
    - names: [cupti, nvperf_host, nvperf_target]
      advice: Use ROCprofiler-SDK.
    - names: [nvblas]
      advice: ROCm has no drop-in BLAS. Call hipBLAS directly.
    - names: [cufftw]
      advice: Call hipFFT directly, or link FFTW to run on the CPU.
    - names: [nvvm, nvJitLink, nvjitlink, nvptxcompiler, nvfatbin]
      advice: Compile and link at run time with hipRTC.
    - names: [cusolverMg, cudss, cudla, nvgraph, cufilt]
