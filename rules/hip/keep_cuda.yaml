# PyTorch's ROCm build renames CUDA's names in an extension's sources and headers before it compiles them.
version: 1
language:
  renaming_build_headers: [torch/, ATen/, c10/]
  renamed_by_build: ['\w*(cu|CU|nv|NV)\w*']
