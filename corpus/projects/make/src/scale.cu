__device__ int scaled(int value) { return FACTOR * value; }
