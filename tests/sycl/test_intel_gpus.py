"""Ports are compiled by Intel's GPU compiler. Nothing here runs on a GPU."""

import subprocess

import pytest
from helpers import SYCL_FLAGS, port, run
from intel_gpus import compile_for_gpus

FLOATS = """
    #include <cuda_bf16.h>
    #include <cuda_fp16.h>
    #include <cuda_fp8.h>
    #include <curand_kernel.h>
    __global__ void floats(float *p, __nv_bfloat16 *b, __half *h, __nv_fp8_e4m3 *e) {
      p[0] = __fdiv_rz(p[1], p[2]) + __fsqrt_ru(p[3]) + __fmaf_rd(p[4], p[5], p[6]);
      p[1] = __frsqrt_rn(p[1]) + __frcp_rn(p[2]) + __fadd_ru(p[3], p[4]) + float(e[2]);
      b[0] = __hfma(b[1], b[2], __float2bfloat16_ru(p[7])), h[0] = __float2half_rz(p[8]);
      e[0] = __nv_fp8_e4m3(p[9]), e[1] = __nv_fp8_e4m3(h[1]);
      asm("cvt.rz.f16.f32 %0, %1;" : "=h"(*(short *)(h + 2)) : "f"(p[10]));
      curandState state;
      curand_init(1, 0, 0, &state);
      p[2] = curand_normal(&state) + powf(p[2], 2) + rsqrtf(p[3]) + __int2float_rd(int(p[4]));
    }
    void launch() { floats<<<1, 1>>>(nullptr, nullptr, nullptr, nullptr); }
"""
COOPERATIVE = """
    #include <cooperative_groups.h>
    __global__ void neighbours(int *out) {
      const auto grid = cooperative_groups::this_grid();
      out[grid.thread_rank()] = grid.thread_rank() + 1;
      grid.sync();
      if (grid.thread_rank() == 0) out[0] = out[grid.size() - 1];
    }
    int main(int count, char **) {
      int *out;
      cudaMallocManaged(&out, 128 * sizeof *out);
      void *arguments[] = {&out};
      cudaLaunchCooperativeKernel((void *)neighbours, count, 64, arguments, 0, 0);
      cudaDeviceSynchronize();
      return out[0] != 64 * count;
    }
"""


def test_a_cooperative_launch_is_a_blocker_until_a_gpu_is_named():
    assert port(COOPERATIVE, to="sycl").ids == ["sycl-grid-barrier"] * 2


@pytest.mark.needs("icpx", "ocloc")
def test_floats_need_no_doubles_and_a_grid_may_wait(tmp_path):
    ported = port(FLOATS + COOPERATIVE, to="sycl", arch="dg2")
    assert ported.plan.blockers == []
    folder = ported.write(tmp_path)
    dump = f"-fsycl-dump-device-code={folder}"
    run("icpx", "-fsycl", *SYCL_FLAGS, dump, "main.cpp", "-o", "program", cwd=folder)
    assert compile_for_gpus(folder) == []
    run(folder / "program")
    two_groups = subprocess.run([folder / "program", "more"], capture_output=True, check=False)
    assert b"only a GPU runs work-groups at the same time" in two_groups.stderr
