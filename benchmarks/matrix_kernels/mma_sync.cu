// One mma.sync in a loop. The empty statements keep any work on its operands inside the loop.
extern "C" __global__ void mma_sync(const uint4* in, float4* out, int turns) {
  uint4 a = in[threadIdx.x], b = in[blockDim.x + threadIdx.x];
  float4 c = out[threadIdx.x];
#pragma unroll 1
  for (int turn = 0; turn < turns; turn++) {
    asm volatile("" : "+r"(a.x), "+r"(a.y), "+r"(a.z), "+r"(a.w));
    asm volatile("" : "+r"(b.x), "+r"(b.y));
    asm volatile(
        "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 "
        "{%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
        : "+f"(c.x), "+f"(c.y), "+f"(c.z), "+f"(c.w)
        : "r"(a.x), "r"(a.y), "r"(a.z), "r"(a.w), "r"(b.x), "r"(b.y));
  }
  out[threadIdx.x] = c;
}
