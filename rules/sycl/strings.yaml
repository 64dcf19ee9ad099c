# Strings that tie a program to NVIDIA at run time.
version: 1
library: Run-time references

strings:
  - pattern: '\blib(?:cuda|cudart|cublas(?:Lt)?|cufft|curand|cusparse|cusolver|cudnn|nvrtc|nccl)\.(?:so|dylib)|\bnvcuda(?:64)?\.dll|\b(?:cudart|cublas(?:Lt)?|cufft|curand|cusparse|cusolver|cudnn|nvrtc)64_\w+\.dll'
    severity: blocker
    why: The program loads NVIDIA's driver or one of its libraries by name.
    advice: Call the functions directly, and port again. SYCL has no library with these symbols.
  - pattern: '\blib(?:nvidia-ml|nvToolsExt|cupti|nvjpeg|cufile|nvshmem\w*|cutensor|nvoptix|nvcuvid|nvidia-encode|nvJitLink|nvvm|nvblas)\.so|\bnvml\.dll|\bnvidia-smi\b'
    why: The program uses a library or a tool that only NVIDIA's systems have.
    advice: Check that it runs without it.
  - pattern: '\bCUDA_VISIBLE_DEVICES\b'
    why: SYCL does not read this environment variable.
    advice: Choose devices with ONEAPI_DEVICE_SELECTOR.
  - pattern: '\bCUDA_(?:LAUNCH_BLOCKING|DEVICE_ORDER|DEVICE_MAX_CONNECTIONS|MODULE_LOADING|CACHE_DISABLE|MANAGED_FORCE_DEVICE_ALLOC|FORCE_PTX_JIT)\b'
    why: SYCL does not read this environment variable.
    advice: Check that the program does not count on it.
  - pattern: '^CUDA_(?:HOME|PATH|ROOT)$|/usr/local/cuda\b|/dev/nvidia|/proc/driver/nvidia|(?:^|/)nvcc(?:\.exe)?(?=$| +-)'
    why: The program looks for NVIDIA's toolkit, compiler or driver.
    advice: Check that it runs without them.
  - pattern: '\.(?:ptx|cubin|fatbin)$'
    why: The string names a file of NVIDIA's device code, which SYCL cannot load.
    advice: Compile the kernel's source into the program, and launch it directly.
  - pattern: '\.target\s+sm_\d+|\.visible\s+\.entry\b'
    severity: blocker
    why: The string holds a PTX module, which SYCL cannot load.
    advice: Write the kernel in CUDA C++, launch it directly, and port again.
