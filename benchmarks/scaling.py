"""Time a port of ten times the files, a file ten times as long, and ten times the barriers.

python benchmarks/scaling.py [--to hip] [--jobs N] [--lines N]

The code is generated. It has what makes the passes ask the model throughout: a contested name, a
braced list, typed calls and the driver's pointers, beside warps and PTX. The cache holds the
rules and the precompiled headers beforehand, since their fixed cost would flatter the ratios.
"""

import argparse
import shutil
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
BARRIER = """\
  float v@ = p[threadIdx.x + @];
  s[threadIdx.x] = v@;
  __syncthreads();
  if (v@ > 0) p[@] = s[0];
"""
LINES_PER_FILE = 400
FILES_PER_FOLDER = 10
BARRIERS = 2000


def units(files: int, lines: int) -> dict[str, str]:
    tree = {"common.h": HEADER}
    for file in range(files):
        numbers = range(lines // BLOCK.count("\n"))
        blocks = (BLOCK.replace("@", f"{file}_{number}") for number in numbers)
        folder = f"part{file // FILES_PER_FOLDER}"
        tree[f"{folder}/Makefile"] = "%.o: %.cu\n\tnvcc -arch=sm_80 -I.. -c $<\n"
        tree[f"{folder}/unit{file}.cu"] = '#include "common.h"\n' + "".join(blocks)
    return tree


def kernel(barriers: int) -> dict[str, str]:
    body = "".join(BARRIER.replace("@", str(number)) for number in range(barriers))
    return {"k.cu": f"__global__ void k(float *p) {{\n  __shared__ float s[32];\n{body}}}\n"}


def port(tree: dict[str, str], target: str, jobs: int) -> Cost:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name, "scratch")
        for folder, files in {"first": {"a.cu": "__global__ void k() {}"}, "source": tree}.items():
            for path, text in files.items():
                Path(name, folder, path).parent.mkdir(parents=True, exist_ok=True)
                Path(name, folder, path).write_text(text)
            for earlier in scratch.glob("port*"):
                shutil.rmtree(earlier)
            cost = migrate(Path(name, folder), target, jobs, scratch)
        report = (scratch / "port-report/report.json").read_text()
        if "unreadable-file" in report or "not fully analysed:" in report:
            raise SystemExit("a file was not ported in full")
    lines = sum(text.count("\n") for text in tree.values())
    print(f"  {len(tree):5,} files {lines:7,} lines {cost}", flush=True)
    return cost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--to", default="hip")
    parser.add_argument("--jobs", type=int, default=Options().workers)
    parser.add_argument("--lines", type=int, default=150_000, help="of the largest tree")
    args = parser.parse_args()
    files, lines = args.lines // LINES_PER_FILE, args.lines // 10
    for what, trees in {
        "the files": [units(files // 10, LINES_PER_FILE), units(files, LINES_PER_FILE)],
        "the length": [units(1, lines // 10), units(1, lines)],
        "the barriers": [kernel(BARRIERS // 10), kernel(BARRIERS)],
    }.items():
        small, large = (port(tree, args.to, args.jobs) for tree in trees)
        print(f"Ten times {what}: {large.seconds / small.seconds:.1f} times the time")


if __name__ == "__main__":
    main()
