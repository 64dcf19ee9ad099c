#pragma once
#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>

#define CHECK(call)                                                                  \
  do {                                                                               \
    const cudaError_t status = (call);                                               \
    if (status != cudaSuccess) {                                                     \
      fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, cudaGetErrorString(status)); \
      exit(1);                                                                       \
    }                                                                                \
  } while (0)

// The plate wraps around at its edges, so it keeps all of its heat.
void set_conductivity(float rate);
void diffuse(const float *before, float *after, int size, cudaStream_t stream);
float total_heat(const float *plate, int cells, cudaStream_t stream);
