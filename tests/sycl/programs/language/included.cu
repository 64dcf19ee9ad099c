template <int ADD> __global__ void __launch_bounds__(64, 2) add(int *out, const int *unused, int more = 0) {
  out[threadIdx.x] += ADD + more + (unused != nullptr);
}
