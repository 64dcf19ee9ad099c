# PyTorch's ROCm build has these headers under other names, and keeps CUDA's names inside them.
version: 1
library: PyTorch

language:
  # Projects write their code inside these, and name what is in them without a `using`.
  entered_namespaces: [at::native]
  # Their ports give the pretended GPU's properties, so a file that has one may read any field.
  pretending_calls: [getCurrentDeviceProperties, getDeviceProperties]

groups:
  - headers:
      ATen/cuda/ScanUtils.cuh: ATen/hip/ScanUtils.cuh
      ATen/native/cuda/Normalization.cuh: ATen/native/hip/Normalization.cuh
      ATen/native/cuda/SortUtils.cuh: ATen/native/hip/SortUtils.cuh
      ATen/native/cuda/SortingRadixSelect.cuh: ATen/native/hip/SortingRadixSelect.cuh
    finding: wavefront-size
    why: The device functions of this header span a wavefront, and the port's launches count on warps of 32.
    advice: Check that each block which calls them has a multiple of 64 threads.

  - include: porter_support/warp.h
    rename:
      C10_WARP_SIZE: porter_warp_size
      C10_WARP_SIZE_LOWER_BOUND: porter_warp_size
      C10_WARP_SIZE_UPPER_BOUND: porter_warp_size

  - include: porter_support/pytorch.h
    rename:
      at::cuda::getCurrentDeviceProperties: "::porter_torch::getCurrentDeviceProperties"
      at::cuda::getDeviceProperties: "::porter_torch::getDeviceProperties"
      at::cuda::warp_size: "::porter_torch::warp_size"

  - include: porter_support/pytorch_warps.h
    rename:
      ACTIVE_MASK: porter_torch::active_mask
      WARP_BALLOT: porter_torch::ballot
      WARP_SHFL: porter_torch::shuffle
      WARP_SHFL_DOWN: porter_torch::shuffle_down
      WARP_SHFL_UP: porter_torch::shuffle_up
      WARP_SHFL_XOR: porter_torch::shuffle_xor
      WARP_SYNC: porter_torch::sync_warp
      at::native::cuda_utils::Block1D: "::porter_torch::Block1D"
      at::native::cuda_utils::Block2D: "::porter_torch::Block2D"
      at::native::cuda_utils::BlockReduce: "::porter_torch::BlockReduce"
      at::native::cuda_utils::BlockReduceMax: "::porter_torch::BlockReduceMax"
      at::native::cuda_utils::BlockReduceSum: "::porter_torch::BlockReduceSum"
      at::native::cuda_utils::WarpReduce: "::porter_torch::WarpReduce"
      at::native::cuda_utils::WarpReduceMax: "::porter_torch::WarpReduceMax"
      at::native::cuda_utils::WarpReduceSum: "::porter_torch::WarpReduceSum"
      at::native::cuda_utils::kCUDABlockReduceMaxThreads: "::porter_torch::kCUDABlockReduceMaxThreads"

headers:
  ATen/cuda/ATenCUDAGeneral.h: ATen/hip/ATenHIPGeneral.h
  ATen/cuda/CUDA*: ATen/hip/HIP*
  ATen/cuda/detail/CUDA*: ATen/hip/detail/HIP*
  ATen/cuda/*: ATen/hip/*
  ATen/native/cuda/CUDA*: ATen/native/hip/HIP*
  ATen/native/cuda/*: ATen/native/hip/*
  THC/THC*: THH/THH*
  c10/cuda/CUDA*: c10/hip/HIP*
  c10/cuda/impl/CUDA*: c10/hip/impl/HIP*
  c10/cuda/*: c10/hip/*
