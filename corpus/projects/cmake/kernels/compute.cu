__device__ int scaled(int value);

static __global__ void kernel(int* result) { *result = scaled(14); }

void compute(int* result) { kernel<<<1, 1>>>(result); }
