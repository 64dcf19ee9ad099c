"""Each gives a thread its warp's sum of `in`, plus its lane, by another kind of string."""

from string import Template
from textwrap import dedent

import cupy as cp
from cupy import RawModule

HEAD = 'extern "C" __global__ void '
LANE = r"""
__device__ int lane() { int n; asm("mov.u32 %0, %%laneid;" : "=r"(n)); return n; }
"""

cp.RawKernel(
    LANE + HEAD + "k0(const int *in, int *out) { int v = in[threadIdx.x];"
    "  for (int d = warpSize / 2; d; d /= 2) v += __shfl_xor_sync(0xffffffff,"
    "    v, d);\n"
    "  out[threadIdx.x] = v + lane(); }",
    "k0",
    ("--use_fast_math", "-std=c++11", "--gpu-architecture=sm_80"),
)


def by_f_string(kind, first, number):
    code = f"""{LANE}
    #include <cuda_fp16.h>
    {HEAD} k{number}(const {kind} *in, {kind} *out) {{
      {kind} v = in[threadIdx.x];
      for (int d = {first}; d; d /= 2) v += {"__shfl_xor_sync" if first else ""}(~0u, v, d);"""
    code += "out[threadIdx.x] = v + lane() + (int)__half2float(__float2half(0.5f)); }"
    return cp.RawKernel(code, f"k{number}")


globals()["by_f_string"]("int", 16, 1)

PERCENT = """
    extern "C" __global__ void k2(const int *in, int *out) {
      int lane;
      asm("and.b32 %%0, %%1, 31;" : "=r"(lane) : "r"(threadIdx.x));
      out[threadIdx.x] = __reduce_add_sync(~0u, in[threadIdx.x]) + lane %% %(size)d;
    }"""
RawModule(code=dedent(PERCENT) % {"size": len(HEAD) + 5})

FORM = Template(
    "$head k3(const int *in, int *out) { out[threadIdx.x] = ${sum} + threadIdx.x % warpSize; }"
)
cp.RawKernel(FORM.substitute(head=HEAD, sum="__reduce_add_sync(~0u, in[threadIdx.x])"), "k3")

cp.ElementwiseKernel(
    "T x",
    "T y",
    "y = __reduce_add_sync(~0u, x) + i % warpSize",
    "k4",
)

with open(__file__.replace("kernels.py", "cuda/k5.cu")) as file:
    cp.RawKernel(file.read(), "k5")
