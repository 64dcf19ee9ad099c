version: 1
library: CUDA language
nvcc_only: true

# The passes in porter/targets/sycl rewrite these.
same: [__global__, __device__, __host__, __shared__, __constant__, __managed__, __noinline__,
       __forceinline__, __align__, __launch_bounds__, threadIdx, blockIdx, blockDim, gridDim,
       __syncthreads]
