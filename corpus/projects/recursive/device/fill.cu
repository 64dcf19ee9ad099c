__device__ int twice(int value);

__global__ void fill_kernel(int* values) { values[threadIdx.x] = twice(threadIdx.x); }

void fill(int* values, int count) { fill_kernel<<<1, count>>>(values); }
