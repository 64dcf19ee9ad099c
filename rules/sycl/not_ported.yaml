# Everything of CUDA's that a SYCL port leaves for a person, by pattern.
version: 1
library: Not ported to SYCL
reserved_headers: [cuda_*_interop.h, cuda_runtime*.h, cudart_*.h, cuda_*.hpp, crt/*,
                   'cuda[A-Z]*.h', cuda_device_runtime_api.h, cuda_occupancy.h, cuda_tile.h]

unsupported:
  - patterns: ['cudaGraph(?!ics)\w*', 'cuda(Kernel|Host|Memcpy|Memset|MemAlloc)NodeParams\w*']
    why: A graph can be captured, or built of kernels, copies, fills, host functions and other graphs. It cannot be read.
    advice: Keep the nodes that you add, and capture other work from a stream.
  - patterns: ['cuda(Graphics|GL|D3D|VDPAU|EGL|External|Import|Ipc)\w*']
    why: Of what is shared with a graphics API or another process, only OpenGL's buffers are ported.
    advice: Copy through host memory, or import the memory with sycl_ext_oneapi_bindless_images.

  - patterns:
      - 'cu(Array|Ctx|Device|Driver|Event|Func|GetError|GetProc|Graph|Ipc|Kernel|Launch|Library|Link|Mem|Module|Occupancy|Pointer|Stream|SurfObject|TensorMap|TexObject|TexRef)[A-Z]\w*'
      - 'cuMem(cpy|set)\w*|cuInit'
      - 'CU(array|context|ctx|dev|event|func|graph|jit|kernel|launch|library|link|mem|module|result|stream|tensorMap|uuid)\w*'
      - 'CU_(CTX|DEVICE|EVENT|FUNC|JIT|LAUNCH|LIMIT|MEM|MEMORYTYPE|POINTER|STREAM|TENSOR)_\w+|CUDA_SUCCESS|CUDA_ERROR_\w+|CUDAAPI|CUDA_CB'
    why: This part of the driver API is not ported.
    advice: Move this code to the runtime API and port again, or use sycl::context and sycl::kernel_bundle.
  - patterns: ['nvrtc[A-Z]\w*', 'NVRTC_(ERROR_\w+|SUCCESS)']
    headers: [nvrtc.h, nvJitLink.h]
    why: Kernels that are compiled at run time are not ported.
    advice: Use specialization constants, or the sycl_ext_oneapi_kernel_compiler extension.
  - patterns: ['cudnn[A-Z]\w*', 'CUDNN_(?!CHECK|CALL)\w+']
    headers: ['cudnn*.h']
    why: cuDNN is not ported.
    advice: Call oneDNN with the queue that porter::queue() returns.
  - patterns: ['nccl[A-Z]\w*', 'nvshmemx?_\w+']
    headers: [nccl.h, 'nvshmem*.h']
    why: CUDA's communication libraries are not ported.
    advice: Use oneCCL or MPI.
  - patterns: ['cuda::[a-z_]+']
    headers: ['cuda/*', 'nv/target']
    why: This part of libcu++ is not ported.
    advice: Use the standard library, most of which works in kernels, and sycl::atomic_ref.
  - patterns: ['nv(ml|jpeg)[A-Z]\w*', 'cupti[A-Z]\w*', 'npp[is]?[A-Z]\w*', 'cutensor[A-Z]\w*', 'cutlass::\w+',
               'cute::\w+', '(NCCL|NVML)_(?!CHECK|CALL)[A-Z]+_\w+', 'NV_(IF|IF_ELSE|DISPATCH)_TARGET']
    headers: ['nvtx3/*', nvml.h, nvjpeg.h, 'cupti*.h', 'npp*.h', cutensor.h, 'cutlass/*',
              'cute/*', 'cufile.h', 'optix*.h', 'NvInfer*.h', 'nvcomp*', 'nvjpeg2k.h', nvcuvid.h,
              nvEncodeAPI.h, nvvm.h, nvPTXCompiler.h, cudss.h, 'cudf/*', 'rmm/*', 'cuco/*', 'cu*dx.hpp']
    why: This library of NVIDIA's is not ported.
    advice: Leave it out of the SYCL build with a conditional, or use your device vendor's counterpart.

  # Last, since the first pattern that fits is used.
  - patterns: ['cuda[A-Z]\w*']
    why: porter has no SYCL form of this part of the CUDA runtime.
    advice: Rewrite it on the queue that porter::queue() returns, or add a rule with --rules.
