"""Time a cold port of ten times the files, and of a file ten times as long.

python benchmarks/scaling.py [--to hip] [--jobs N] [--lines N]

The code is generated. It has what makes porter parse a file and ask about it throughout: a
contested name, a braced list, typed calls and the driver's pointers, beside warps and PTX.
"""

import argparse
import tempfile
from pathlib import Path

from measuring import Cost, migrate

from porter.project.options import Options

HEADER = """\
#pragma once
#include <cuda.h>
#include <cuda_runtime.h>
#include <cstdio>
#define CHECK(call) do { if ((call) != cudaSuccess) printf("failed\\n"); } while (0)
struct Launch { int warpSize; float4 origin; };
"""
BLOCK = """\
__constant__ float weights_@[16];

__device__ float reduce_@(float value) {
  for (int step = warpSize / 2; step > 0; step /= 2)
    value += __shfl_down_sync(0xffffffff, value, step);
  return value;
}

__global__ void scale_@(const float *in, float *out, int n) {
  __shared__ float partial[32];
  unsigned lane;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float4 bias = {0};
  float sum = reduce_@(i < n ? sqrt(in[i]) * weights_@[i % 16] + bias.x : 0.0f);
  if (lane == 0) partial[threadIdx.x / 32] = sum;
  __syncthreads();
  if (threadIdx.x == 0) atomicAdd(out, partial[0]);
}

// Copies the input, runs the kernel, and returns its sum.
float run_@(const float *host, int n, CUdeviceptr spare, Launch launch) {
  float *in, *out, sum = 0;
  cudaDeviceProp properties;
  CHECK(cudaGetDeviceProperties(&properties, 0));
  CHECK(cudaMalloc(&in, n * sizeof(float)));
  CHECK(cudaMalloc(&out, sizeof(float)));
  CHECK(cudaMemcpy(in, host, n * sizeof(float), cudaMemcpyHostToDevice));
  CHECK(cudaMemcpyToSymbol(weights_@, host, sizeof weights_@));
  cuMemsetD8(spare + 16, 0, 16);
  dim3 grid{n / properties.warpSize + launch.warpSize};
#ifdef VERBOSE
  printf("%u blocks\\n", grid.x);
#endif
  scale_@<<<grid, 256>>>(in, out, n);
  CHECK(cudaMemcpy(&sum, out, sizeof sum, cudaMemcpyDeviceToHost));
  CHECK(cudaFree(in));
  CHECK(cudaFree(out));
  return sum;
}
"""
LINES_PER_FILE = 400
FILES_PER_FOLDER = 10


def port(files: int, lines: int, target: str, jobs: int) -> Cost:
    with tempfile.TemporaryDirectory() as name:
        source = Path(name, "source")
        source.mkdir()
        (source / "common.h").write_text(HEADER)
        for file in range(files):
            numbers = range(lines // BLOCK.count("\n"))
            blocks = (BLOCK.replace("@", f"{file}_{number}") for number in numbers)
            folder = source / f"part{file // FILES_PER_FOLDER}"
            folder.mkdir(exist_ok=True)
            (folder / "Makefile").write_text("%.o: %.cu\n\tnvcc -arch=sm_80 -I.. -c $<\n")
            (folder / f"unit{file}.cu").write_text('#include "common.h"\n' + "".join(blocks))
        cost = migrate(source, target, jobs, Path(name, "scratch"))
        if "unreadable-file" in Path(name, "scratch/port-report/report.json").read_text():
            raise SystemExit("a file was copied instead of ported")
    print(f"  {files:5,} x {lines:7,} lines {cost}", flush=True)
    return cost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--to", default="hip")
    parser.add_argument("--jobs", type=int, default=Options().workers)
    parser.add_argument("--lines", type=int, default=150_000, help="of the largest tree")
    args = parser.parse_args()
    files, lines = args.lines // LINES_PER_FILE, args.lines // 10
    for what, sizes in {
        "the files": [(files // 10, LINES_PER_FILE), (files, LINES_PER_FILE)],
        "the length": [(1, lines // 10), (1, lines)],
    }.items():
        small, large = (port(*size, args.to, args.jobs) for size in sizes)
        print(f"Ten times {what}: {large.seconds / small.seconds:.1f} times the time")


if __name__ == "__main__":
    main()
