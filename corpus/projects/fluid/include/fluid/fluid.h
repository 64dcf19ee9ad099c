#pragma once
#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>

#define CHECK(call)                                                                  \
  do {                                                                               \
    cudaError_t status = (call);                                                     \
    if (status != cudaSuccess) {                                                     \
      std::fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, cudaGetErrorString(status)); \
      std::exit(1);                                                                  \
    }                                                                                \
  } while (0)

constexpr int kSide = 256;
constexpr int kCells = kSide * kSide;

struct Grid {
  float2* velocity;
  float* smoke;
  float* pressure;
  float* divergence;
  cudaStream_t stream;
};

void choose_device();
void print_temperature();
void advect(Grid& grid, float dt);
float solve_pressure(Grid& grid, int sweeps);
int emit_particles(Grid& grid, int* cells, float threshold);
void repeat_on_device(cudaGraph_t sweep, int count, cudaStream_t stream);
