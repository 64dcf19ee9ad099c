// Thrust and CUB, by the names that belong to their CUDA back ends. This is only compiled.
#include <cub/device/device_reduce.cuh>
#include <cuda/std/functional>
#include <thrust/fill.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/system/cuda/error.h>
#include <thrust/system/cuda/execution_policy.h>
#include <thrust/system_error.h>

void total(int* values, size_t bytes, cudaStream_t stream) {
  thrust::fill(thrust::cuda::par.on(stream), values, values + 1, CUB_MAX(1, 2));
  CubDebugExit(
      cub::DeviceReduce::Reduce(nullptr, bytes, values, values, 1, cuda::std::plus<>{}, 0, stream));
  throw thrust::system_error(cudaErrorInvalidValue, thrust::cuda_category());
}

void clear(int* values) {
  using namespace thrust;
  fill(cuda::par_nosync, values, values + 1, 0);
}

// rocThrust's copy_if and its kin read a stencil through such an iterator.
int first(int* values) { return *thrust::make_transform_iterator(values, cuda::std::identity()); }
