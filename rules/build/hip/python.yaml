# setup.py files for PyTorch, whose ROCm build hands the "nvcc" flags to hipcc.
version: 1
library: Build files
build:
  setup:
    marker: torch\.utils\.cpp_extension|from\s+torch\.utils\s+import\s+cpp_extension
    ported_marker: \btorch\.version(\.| import )hip\b|\bIS_HIP_EXTENSION\b
    extensions: [CUDAExtension]
    flags_argument: extra_compile_args
    device_key: nvcc
    device_arguments: [extra_cuda_cflags]
    library_arguments: [libraries]
    rename: {CUDA_HOME: ROCM_HOME}
    for_gpus: [import os, 'os.environ.setdefault("PYTORCH_ROCM_ARCH", "$gpus")']
    # PyTorch's ROCm build passes -fno-gpu-rdc after the project's flags.
    refused:
      - names: [-fgpu-rdc]
        why: PyTorch's ROCm build does not link device code across files.
        advice: Include the device functions' source where they are called.
