// Carries the smoke along the flow. The texture unit interpolates.
#include "fluid/fluid.h"
#include "fluid/warp.cuh"

__global__ void trace_back(cudaTextureObject_t old, const float2* velocity, float* smoke, float dt) {
  int at = blockIdx.x * blockDim.x + threadIdx.x;
  float x = at % kSide + 0.5f, y = at / kSide + 0.5f;
  float carried = tex2D<float>(old, x - dt * velocity[at].x, y - dt * velocity[at].y);
  float here = tex2D<float>(old, x, y);
  smoke[at] = __saturatef(0.9f * carried + 0.1f * here) * fast_reciprocal(1 + 0.01f * dt);
}

void advect(Grid& grid, float dt) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  size_t row = kSide * sizeof(float);
  CHECK(cudaMallocArray(&array, &format, kSide, kSide));
  CHECK(cudaMemcpy2DToArray(array, 0, 0, grid.smoke, row, row, kSide, cudaMemcpyDeviceToDevice));

  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  resource.res.array.array = array;
  cudaTextureDesc sampling = {};
  sampling.filterMode = cudaFilterModeLinear;
  sampling.addressMode[0] = sampling.addressMode[1] = cudaAddressModeClamp;
  cudaTextureObject_t texture;
  CHECK(cudaCreateTextureObject(&texture, &resource, &sampling, nullptr));

  trace_back<<<kCells / 256, 256, 0, grid.stream>>>(texture, grid.velocity, grid.smoke, dt);
  CHECK(cudaStreamSynchronize(grid.stream));
  CHECK(cudaDestroyTextureObject(texture));
  CHECK(cudaFreeArray(array));
}
