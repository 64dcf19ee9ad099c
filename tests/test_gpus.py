"""--arch names the GPUs that a port is for."""

import pytest
from helpers import KERNEL, make_tree, port, porter, run

from porter import plan_port
from porter.rules.gpus import gpus_of

LARGE = """
    __global__ void k(int *out) {
      __shared__ int tile[WORDS];
      tile[threadIdx.x] = *out;
      __syncthreads();
      *out = tile[WORDS - 1 - *out];
    }
"""
CMAKE = "cmake_minimum_required(VERSION 3.21)\nproject(a CUDA)\nadd_executable(a main.cu)\n"
SETUP = """
    '''An extension.'''
    from __future__ import annotations
    from torch.utils.cpp_extension import CUDAExtension
    CUDAExtension("a", ["main.cu"], extra_compile_args={"nvcc": ["-O3"]})
"""


@pytest.mark.parametrize(
    ("arch", "expected"),
    [
        ("", {"shared-memory-limit", "no-graphics", "differs"}),
        ("gfx950:xnack-", {"no-graphics"}),
        ("gfx950,gfx1201", {"shared-memory-limit", "no-graphics"}),
        ("gfx1100", {"shared-memory-limit", "differs"}),
    ],
)
def test_findings_follow_the_gpus(arch, expected):
    source = f"""
        #include <cuda_gl_interop.h>
        {LARGE.replace("WORDS", "24576")}
        void share(cudaGraphicsResource **r) {{ cudaGraphicsGLRegisterBuffer(r, 1, 0); }}
        cudaDataType type = CUDA_R_8F_E4M3;
    """
    assert set(port(source, arch=arch).ids) - {"not-analysed"} == expected


@pytest.mark.needs("hipcc")
@pytest.mark.parametrize("arch", ["gfx950", "gfx1201"])
def test_the_compiler_has_the_same_limit_on_shared_memory(tmp_path, arch):
    (gpu,) = gpus_of("hip", arch)
    source = "#include <hip/hip_runtime.h>\n" + LARGE.replace(
        "WORDS", str(gpu.shared_bytes // 4 + 1)
    )
    done = porter("verify", make_tree(tmp_path, {"a.hip": source}), "--arch", arch)
    assert f"exceeds limit ({gpu.shared_bytes})" in done.stdout


def test_dg2_has_no_doubles():
    source = """
        __global__ void single(float *p) { *p = *p * 0.5f + float(1.0 / 3.0); }
        __global__ void by_a_number(float *p) { *p = *p * 0.1; p[1] = p[2] * 0.2; }
        __global__ void in_support(float *p) { *p = erfinvf(*p); }
        double on_host(double x) { return 2 * x; }
    """
    found = port(source, to="sycl", arch="bmg,dg2").plan.blockers
    assert [(each.id, each.line) for each in found] == [("sycl-doubles", 2), ("sycl-doubles", 3)]
    assert port(source, to="sycl", arch="pvc").plan.blockers == []


@pytest.mark.needs("in-rocm")
def test_builds_default_to_the_gpus(tmp_path):
    files = {
        "main.cu": KERNEL,
        "Makefile": "a:\n\tnvcc -arch=sm_80 main.cu\n",
        "build.sh": "#!/bin/sh\nnvcc -arch=sm_80 main.cu\n",
        "CMakeLists.txt": CMAKE,
    }
    folder = port(files, arch="gfx950,gfx1201").write(tmp_path)
    assert "=gfx950,gfx1201 " in run("make", "-n", cwd=folder)
    assert "=gfx90a " in run("make", "-n", "GPU_TARGETS=gfx90a", cwd=folder)
    echoing = 'hipcc() { echo "$@"; }; . ./build.sh'
    assert "=gfx950,gfx1201 " in run("sh", "-c", echoing, cwd=folder)
    script = (folder / "CMakeLists.txt").read_text().partition("project(")[0]
    script = script.replace("${CMAKE_CURRENT_LIST_DIR}", str(folder))
    show = 'project(a NONE)\nmessage(STATUS "for ${CMAKE_HIP_ARCHITECTURES}.")\n'
    make_tree(tmp_path / "shown", {"CMakeLists.txt": script + show})
    for number, (before, after, expected) in enumerate(
        [
            ([], [], "gfx950;gfx1201"),
            (["GPU_TARGETS=gfx90a"], [], "gfx90a"),
            ([], ["-DGPU_TARGETS=gfx908"], "gfx908"),
            ([], ["-DCMAKE_HIP_ARCHITECTURES=gfx1100"], "gfx1100"),
        ]
    ):
        command = ["env", *before, "cmake", "-S", "shown", "-B", f"b{number}", *after]
        assert f"for {expected}." in run("in-rocm", *command, cwd=tmp_path)


def test_a_sycl_build_compiles_ahead_for_the_gpus(tmp_path):
    files = {"main.cu": KERNEL, "Makefile": "a:\n\tnvcc main.cu\n", "CMakeLists.txt": CMAKE}
    folder = port(files, to="sycl", arch="pvc,bmg").write(tmp_path)
    flag = "-fsycl-targets=intel_gpu_pvc,intel_gpu_bmg_g21,spir64 "
    assert flag in run("make", "-n", cwd=folder)
    assert (
        "set(PORTER_GPUS intel_gpu_pvc,intel_gpu_bmg_g21)"
        in (folder / "CMakeLists.txt").read_text()
    )


@pytest.mark.parametrize("keep_cuda", [False, True])
def test_an_extension_defaults_to_the_gpus(tmp_path, keep_cuda):
    files = {"main.cu": KERNEL, "setup.py": SETUP}
    ported = port(files, arch="gfx950,gfx1201", keep_cuda=keep_cuda)
    torch = {
        "torch/version.py": "hip = '7.2'",
        "torch/utils/cpp_extension.py": """
            import os
            def CUDAExtension(*given, **named): print(os.environ["PYTORCH_ROCM_ARCH"])
        """,
        "torch/__init__.py": "",
    }
    assert (
        run("python3", "setup.py", cwd=make_tree(ported.write(tmp_path), torch))
        == "gfx950;gfx1201\n"
    )
    assert (
        port(ported.files, arch="gfx950,gfx1201", keep_cuda=keep_cuda)["setup.py"]
        == ported["setup.py"]
    )


@pytest.mark.needs("hipcc")
def test_a_port_remembers_its_gpus(tmp_path):
    source = make_tree(tmp_path / "app", {"main.cu": LARGE.replace("WORDS", "24576")})
    assert porter("migrate", source, "--arch", "gfx950", "--strict").returncode == 0
    again = porter("migrate", source, "--strict")
    assert again.returncode == 0 and "with --arch gfx950" in again.stdout
    assert porter("check", tmp_path / "app-hip").returncode == 0
    assert porter("check", tmp_path / "app-hip", "--arch", "gfx942").returncode == 1
    assert "Compiled 1 of 1 file for gfx950" in porter("verify", tmp_path / "app-hip").stdout
    assert plan_port(source).blockers and not plan_port(source, arch=["gfx950"]).blockers
    make_tree(source, {"porter.yaml": "arch: [gfx950]"})
    assert not plan_port(source).blockers and plan_port(source, arch="gfx90a").blockers
    assert plan_port(source, to="sycl").target == "sycl"


@pytest.mark.parametrize(
    ("settings", "arguments", "cause"),
    [
        ("", ["--arch", "sm_90"], "'sm_90' is no GPU that porter knows for hip: use gfx906"),
        ("", ["--arch", "gfx942,"], "'' is no GPU"),
        ("", ["--arch", "gfx942", "--to", "sycl"], "use dg2, pvc, bmg"),
        ("arch: mi300", [], "porter.yaml:1"),
    ],
)
def test_an_unknown_gpu_is_refused(tmp_path, settings, arguments, cause):
    done = porter("check", make_tree(tmp_path, {"a.cu": "", "porter.yaml": settings}), *arguments)
    assert done.returncode == 2 and cause in done.stderr
