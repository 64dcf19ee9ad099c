#include "fluid/fluid.h"

template <typename T>
T* zeroed_field() {
  T* field;
  CHECK(cudaMalloc(&field, kCells * sizeof(T)));
  CHECK(cudaMemset(field, 0, kCells * sizeof(T)));
  return field;
}

__global__ void blow(float2* velocity, float* smoke) {
  int at = kCells / 2 + kSide / 2 - 16 + threadIdx.x;
  velocity[at] = make_float2(0, 4);
  smoke[at] = 1;
}

int main() {
  choose_device();
  Grid grid = {zeroed_field<float2>(), zeroed_field<float>(), zeroed_field<float>(),
               zeroed_field<float>()};
  int* cells = zeroed_field<int>();
  CHECK(cudaStreamCreate(&grid.stream));
  for (int frame = 0; frame < 100; ++frame) {
    blow<<<1, 32, 0, grid.stream>>>(grid.velocity, grid.smoke);
    float residual = solve_pressure(grid, 40);
    advect(grid, 0.5f);
    std::printf("%d particles, residual %g\n", emit_particles(grid, cells, 0.5f), residual);
  }
  print_temperature();
  CHECK(cudaStreamDestroy(grid.stream));
}
