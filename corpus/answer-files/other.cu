#include "stage.cuh"
namespace {
__global__ void kernel(int *v) { *v = shifted(*v) * 2; }
void launch(int *v, int by) {
  cudaMemcpyToSymbol(offset, &by, sizeof by);
  kernel<<<1, 1>>>(v);
}
}  // namespace
void other_stage(int *v) { launch(v, 10); }
