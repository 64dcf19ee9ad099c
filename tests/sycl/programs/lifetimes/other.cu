#include "counts.cuh"
int visits_seen_elsewhere() {
  int seen = 0;
  cudaMemcpyFromSymbol(&seen, visits, sizeof seen);
  return seen;
}
