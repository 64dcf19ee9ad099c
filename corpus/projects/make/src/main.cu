static_assert(RELEASE >= 11, "the Makefile asks the compiler for its version");

__device__ int scaled(int value);
int report(const int* result, int expected);

__global__ void compute(int* result) { *result = scaled(14); }

int main() {
  int* result;
  if (cudaMalloc(&result, sizeof *result) != cudaSuccess) return 1;
  compute<<<1, 1>>>(result);
  return report(result, 42);
}
