extern "C" __global__ void k5(const int *in, int *out) {
  out[threadIdx.x] = __reduce_add_sync(~0u, in[threadIdx.x]) + threadIdx.x % warpSize;
}
