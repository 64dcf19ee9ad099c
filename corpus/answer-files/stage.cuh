// Each file has its own offset, and so its own copy of what reads it.
static __device__ int offset;
struct Shifter {
  __device__ __noinline__ int read() const { return offset; }
};
template <class T>
__device__ __noinline__ T shifted(T value) { return value + Shifter().read(); }
