"""What only some releases of ROCm have."""

import re
import shutil
import sys

import pytest
from helpers import (
    CORPUS,
    HIP_FLAGS,
    KERNEL,
    compile_port,
    make_tree,
    port,
    porter,
    read_tree,
    run,
    simulate_port,
)

from porter.frontend.toolkit import find_toolkit
from porter.host.resources import TEMPLATES

NEWER = """
    #include <cub/cub.cuh>
    #include <cuda.h>
    void id(cudaStream_t stream, unsigned long long *id) { cudaStreamGetId(stream, id); }
    void green(CUgreenCtx context) {}
"""


@pytest.mark.parametrize(
    ("release", "expected"),
    [
        (None, [("cudaStreamGetId", "review"), ("CUgreenCtx", "review")]),
        ("6.4", [("cudaStreamGetId", "blocker"), ("CUgreenCtx", "blocker")]),
        ("7.2.4", [("CUgreenCtx", "blocker")]),
        ("10", []),
    ],
)
def test_what_the_release_lacks_is_a_blocker(release, expected):
    found = [f for f in port(NEWER, rocm=release).findings if f.id == "needs-release"]
    assert [(each.subject, each.severity) for each in found] == expected
    assert all("7.14 or later" in each.message for each in found[-1:])


def test_a_release_must_be_a_number(tmp_path):
    done = porter("check", make_tree(tmp_path, {"a.cu": ""}), "--rocm", "latest")
    assert done.returncode == 2 and "--rocm latest" in done.stderr


@pytest.mark.needs("hipcc")
def test_calls_that_rocm_7_has_compile(tmp_path):
    source = """
        void copy(void *const *to, const void *const *from, const size_t *sizes, cudaStream_t s) {
          cudaMemcpyAttributes kind{};
          kind.srcAccessOrder = cudaMemcpySrcAccessOrderStream;
          size_t first = 0;
          cudaMemcpyBatchAsync(to, from, sizes, 2, &kind, &first, 1, s);
          cudaLibrary_t library;
          cudaKernel_t kernel;
          cudaLibraryLoadFromFile(&library, "a", nullptr, nullptr, 0, nullptr, nullptr, 0);
          cudaLibraryGetKernel(&kernel, library, "k");
        }
    """
    ported = port(source, rocm="7.2")
    assert ported.plan.blockers == []
    compile_port(ported.write(tmp_path))


@pytest.mark.needs("hipcc", "wavesim-cc")
def test_what_hipcub_dropped_is_the_ports_own(tmp_path):
    source = """
        #include <cub/cub.cuh>
        struct Twice { __host__ __device__ int operator()(int v) const { return 2 * v; } };
        __global__ void k(int *out) {
          using Counter = cub::CountingInputIterator<int>;
          cub::TransformInputIterator<int, Twice, Counter> doubled(Counter(10), Twice());
          cub::If<true, int, void>::Type most = CUB_MAX(doubled[5], CUB_ROUND_UP_NEAREST(9, 4));
          *out = most + cub::ConstantInputIterator<int>(100)[3];
        }
        int main() {
          int *out;
          cudaMallocManaged(&out, 4);
          k<<<1, 1>>>(out);
          cudaDeviceSynchronize();
          printf("%d", *out);
        }
    """
    ported = port(source, rocm="10.0")
    assert ported.plan.blockers == [] and "hipcub::" not in ported.text
    assert simulate_port(ported.write(tmp_path)) == "130"


@pytest.mark.needs("in-rocm")
def test_namespace_cuda_is_left_to_a_library_that_has_it(tmp_path):
    """NVIDIA's libcu++ stands in for libhipcxx, which Debian lacks."""
    source = """
        #include <cuda/std/limits>
        #include "cuda_atomic.h"
        #include "span.h"
        static_assert(cuda::maximum<>{}(1, cuda::std::numeric_limits<int>::lowest()) == 1);
        cuda::atomic<int, cuda::thread_scope_device> counter;
    """
    for folder in "common", "hip":
        make_tree(tmp_path, read_tree(TEMPLATES / "support" / folder) | {"main.cpp": source})
    library = next(folder for folder in find_toolkit(None).folders if folder.endswith("cccl"))
    flags = ["-std=c++17", "-D__HIP_PLATFORM_AMD__", "-fsyntax-only", f"-I{library}"]
    run("in-rocm", "g++", *flags, "main.cpp", cwd=tmp_path)


@pytest.mark.needs("hipcc")
def test_the_hosts_compiler_shares_bfloat16_with_the_gpus(tmp_path):
    files = {
        "main.cpp": """
            #include <cuda_bf16.h>
            #include <cstdio>
            float sum(__nv_bfloat16 a, __nv_bfloat162 b);
            int main() {
              __nv_bfloat16 tie = __float2bfloat16(257.0f), up = __float2bfloat16(259.0f);
              printf("%g", sum(tie, __nv_bfloat162(up, tie + up)));
            }
        """,
        "sum.cu": """
            #include <cuda_bf16.h>
            float sum(__nv_bfloat16 a, __nv_bfloat162 b) {
              return float(a) + float(b.x) + float(b.y);
            }
        """,
    }
    folder = port(files).write(tmp_path)
    run("in-rocm", "g++", "-D__HIP_PLATFORM_AMD__", "-c", "main.cpp", cwd=folder)
    run(
        "hipcc",
        "--offload-arch=gfx942",
        *HIP_FLAGS,
        "main.o",
        "sum.cu",
        "-o",
        "program",
        cwd=folder,
    )
    assert run("in-rocm", "./program", cwd=folder) == "1032"


@pytest.mark.needs("in-rocm")
def test_a_makefile_for_rocm_10_does_without_hipcc(tmp_path):
    ported = port(read_tree(CORPUS / "builds/nvcc-lib"), rocm="10.0")
    script = """
        mkdir bin && for tool in /usr/bin/*; do ln -s "$tool" bin; done && rm bin/hipcc
        printf '#!/bin/sh\\nexec %s/clang++ "$@"\\n' "$(hipconfig -l)" > bin/amdclang++
        chmod +x bin/amdclang++ && PATH=$PWD/bin make
    """
    run("in-rocm", "sh", "-ec", script, cwd=ported.write(tmp_path))
    assert b"amdgcn-amd-amdhsa--gfx942" in (tmp_path / "program").read_bytes()


@pytest.mark.needs("in-rocm")
def test_verify_does_without_hipcc(tmp_path):
    """A ROCm that has only amdclang++ and HIP's headers."""
    clang = run("in-rocm", "hipconfig", "-l") + "/clang++"
    launcher = shutil.which("in-rocm")
    version = run("in-rocm", "cat", "/usr/include/hip/hip_version.h")
    rocm = make_tree(tmp_path / "rocm", {"include/hip/hip_version.h": version})
    make_tree(
        rocm, {"bin/amdclang++": f'#!/bin/sh\nunset ROCM_PATH\nexec {launcher} {clang} "$@"\n'}
    )
    (rocm / "bin/amdclang++").chmod(0o755)
    folder = port(KERNEL).write(tmp_path / "port")
    without = {"PATH": "/usr/bin:/bin", "ROCM_PATH": str(rocm), "TOOLCHAINS": str(tmp_path)}
    done = porter("verify", folder, **without)
    assert done.returncode == 0 and "with amdclang++" in done.stdout, done.stdout + done.stderr
    show = (
        "from porter.wavesim.toolchain import *; t = find_toolchain(); print(t.clang, t.host_flags)"
    )
    found = run("env", *(f"{k}={v}" for k, v in without.items()), sys.executable, "-c", show)
    assert f"{rocm}/bin/amdclang++" in found and f"{rocm}/include" in found


@pytest.mark.needs("hipcc")
def test_advice_does_not_depend_on_what_hip_8_makes_of_its_name(tmp_path):
    source = "void f(void *p) { cudaMemAdvise(p, 4, cudaMemAdviseSetAccessedBy, cudaCpuDeviceId); }"
    hip_8 = "#include <hip/hip_runtime.h>\n#define hipMemAdvise hipMemAdvise_v2\n"
    folder = make_tree(port(source).write(tmp_path), {"8.h": hip_8})
    compile_port(folder, "-include", "8.h", "-fsyntax-only")


SHMEM = """
    #include <nvshmem.h>
    #include <nvshmemx.h>
    __global__ void shift(int *to, uint64_t *flag) {
      int next = (nvshmem_my_pe() + 1) % nvshmem_n_pes();
      int last = nvshmem_int_g(to, next);
      nvshmem_int_put_signal(to, &last, 1, flag, 1, NVSHMEM_SIGNAL_SET, next);
      nvshmem_signal_wait_until(flag, NVSHMEM_CMP_GE, 1);
    }
    int main() {
      cudaSetDevice(0);
      nvshmem_init();
      shift<<<1, 1>>>((int *)nvshmem_malloc(4), (uint64_t *)nvshmem_malloc(8));
      nvshmem_finalize();
    }
"""
TENSOR = """
    #include <cutensor.h>
    bool permute(cutensorHandle_t handle, const int64_t *extents, const int *from, const int *to) {
      cutensorTensorDescriptor_t tensor;
      cutensorOperationDescriptor_t operation;
      cutensorDataType_t type = CUTENSOR_R_32F;
      const cutensorComputeDescriptor_t compute = CUTENSOR_COMPUTE_DESC_32F;
      cutensorCreateTensorDescriptor(handle, &tensor, 2, extents, NULL, type, 128);
      cutensorStatus_t status = cutensorCreatePermutation(
          handle, &operation, tensor, from, CUTENSOR_OP_IDENTITY, tensor, to, compute);
      return status == CUTENSOR_STATUS_SUCCESS;
    }
"""


@pytest.mark.parametrize(
    ("source", "old", "new", "blocker"),
    [
        (SHMEM, "nvshmem_finalize", "cudaSetDevice(1); nvshmem_finalize", "late-device"),
        (SHMEM, "nvshmem_int_put_signal", "nvshmemx_int_put_signal_block", "nvshmem"),
        (TENSOR, "CUTENSOR_R_32F", "CUDA_R_64F", "scalar-type"),
        (TENSOR, "DESC_32F", "DESC_16F", "cutensor"),
    ],
    ids=["late device", "whole block", "double data", "half scalars"],
)
def test_nvshmem_and_cutensor_are_ported_where_they_mean_the_same(source, old, new, blocker):
    ported = port(source, rocm="10.2")
    assert set(ported.ids) <= {"differs", "refused-at-run-time"}
    assert not re.search("(?i)nvshmem|cutensor", ported.text)
    changed = port(source.replace(old, new), rocm="10.2").plan.blockers
    assert [each.id for each in changed if each.id not in ported.ids] == [blocker]
    too_old = {each.id for each in port(source, rocm="7.2").plan.blockers}
    assert too_old - set(ported.ids) == {"needs-release"}
