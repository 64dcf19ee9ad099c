# CUDA's libraries, by the name after -l or CUDA::. The targets are those of sycl.cmake.
version: 1
library: Build files
build:
  libraries:
    - {names: [cudart, cuda, cuda_driver, toolkit], to: sycl, target: 'porter::sycl'}
    - {names: [cublas], to: mkl_sycl_blas mkl_intel_ilp64 mkl_sequential mkl_core, target: 'porter::blas'}
    - {names: [cufft, cufft_static_nocallback], to: mkl_sycl_dft mkl_intel_ilp64 mkl_sequential mkl_core, target: 'porter::dft'}
    - {names: [curand], to: mkl_sycl_rng mkl_intel_ilp64 mkl_sequential mkl_core, target: 'porter::rng'}
    - {names: [cublasLt], to: mkl_sycl_blas mkl_intel_ilp64 mkl_sequential mkl_core, target: 'porter::blas'}
    - {names: [cusparse], to: mkl_sycl_sparse mkl_sycl_blas mkl_intel_ilp64 mkl_sequential mkl_core, target: 'porter::sparse'}
    - {names: [cusolver], to: mkl_sycl_lapack mkl_sycl_blas mkl_intel_ilp64 mkl_sequential mkl_core, target: 'porter::lapack'}
    - {names: [nvToolsExt, nvtx3, nvtx3interop, cudadevrt, culibos, cublas_device], to: ""}
    - {names: [cudnn], advice: 'Call oneDNN, and link dnnl.'}
    - {names: [nccl, nvshmem, nvshmem_host, nvshmem_device], advice: Use oneCCL or MPI.}
    - {names: [nvidia-ml, nvml], advice: Query devices through Level Zero's Sysman interface.}
    - names: [nvrtc, nvrtc-builtins, nvrtc_builtins, nvvm, nvJitLink, nvjitlink, nvptxcompiler, nvfatbin]
      advice: Compile at run time with the sycl_ext_oneapi_kernel_compiler extension.
    - {names: [cufftw, nvblas], advice: oneMKL has the same interface for the CPU.}
    - names: ['npp*', nvjpeg, nvcuvid, nvidia-encode, cutensor, cutensorMg, cusparseLt, cufile, cuFile, cufile_rdma,
              cuFile_rdma, cupti, nvperf_host, nvperf_target, cusolverMg, cudss, cudla, nvgraph, cufilt]
