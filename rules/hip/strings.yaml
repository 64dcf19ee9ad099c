# Strings that tie a program to NVIDIA at run time.
version: 1
library: Run-time references

strings:
  - pattern: '\blibcuda\.(?:so|dylib)|\bnvcuda(?:64)?\.dll|\blibcudart\.(?:so|dylib)|\bcudart64_\d+\.dll'
    severity: blocker
    why: The program loads NVIDIA's driver or runtime by name.
    advice: Load libamdhip64.so, and look up the hip names. Their arguments may differ.
  - pattern: '\blib(?:cublas(?:Lt)?|cufft|curand|cusparse|cusolver|cudnn|nvrtc|nccl)\.so|\b(?:cublas(?:Lt)?|cufft|curand|cusparse|cusolver|cudnn|nvrtc)64_\w+\.dll'
    severity: blocker
    why: The program loads one of NVIDIA's libraries by name.
    advice: >-
      Load its ROCm counterpart (hipblas, hipblaslt, hipfft, hiprand, hipsparse, hipsolver, MIOpen,
      hiprtc or rccl), and look up that library's names.
  - pattern: '\blibnvidia-ml\.so|\bnvml\.dll'
    why: The program loads NVML by name.
    advice: Load libamd_smi.so and use its calls, or check that the program runs without it.
  - pattern: '\blib(?:nvToolsExt|cupti|nvjpeg|cufile|nvshmem\w*|cutensor|nvoptix|nvcuvid|nvidia-encode|nvJitLink|nvvm|nvblas)\.so'
    why: The program loads a library that only NVIDIA's systems have.
    advice: Check that it runs without the library.
  - pattern: '\bnvidia-smi\b'
    why: AMD systems have no nvidia-smi.
    advice: Run amd-smi or rocm-smi, whose options and output differ.
  - pattern: '\bCUDA_VISIBLE_DEVICES\b'
    severity: note
    why: HIP honours this variable, but schedulers on AMD systems set other ones.
    advice: Read HIP_VISIBLE_DEVICES and ROCR_VISIBLE_DEVICES too.
  - pattern: '\bCUDA_(?:LAUNCH_BLOCKING|DEVICE_ORDER|DEVICE_MAX_CONNECTIONS|MODULE_LOADING|CACHE_DISABLE|MANAGED_FORCE_DEVICE_ALLOC|FORCE_PTX_JIT)\b'
    why: HIP does not read this environment variable.
    advice: >-
      Set HIP's where there is one: HIP_LAUNCH_BLOCKING, GPU_MAX_HW_QUEUES or
      HIP_ENABLE_DEFERRED_LOADING.
  - pattern: '^CUDA_(?:HOME|PATH|ROOT)$|/usr/local/cuda\b|/dev/nvidia|/proc/driver/nvidia'
    why: The program looks for NVIDIA's toolkit or driver.
    advice: ROCm is under ROCM_PATH or /opt/rocm, and its driver is /dev/kfd.
  - pattern: '(?:^|/)nvcc(?:\.exe)?(?=$| +-)'
    why: The program runs NVIDIA's compiler.
    advice: Run hipcc, with options of its own.
  - pattern: '\.(?:ptx|cubin|fatbin)$'
    why: The string names a file of NVIDIA's device code, which HIP cannot load.
    advice: Build the kernel's source with hipcc --genco. The file may keep its name.
  - pattern: '\.target\s+sm_\d+|\.visible\s+\.entry\b'
    severity: blocker
    why: The string holds a PTX module, which HIP cannot load.
    advice: Write the kernel in HIP, and compile it with hipcc or hipRTC.
