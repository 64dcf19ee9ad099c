#include "tables.cuh"

__global__ void read_other(float *out) { *out = first_of_table(); }

// This unit's table1 is not that of references.cu.
void other_unit(const int *memory, float *out) {
  cudaBindTexture(0, table1, memory);
  read_other<<<1, 1>>>(out);
}
