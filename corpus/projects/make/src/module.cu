extern "C" __global__ void clear(int* value) { *value = 0; }
