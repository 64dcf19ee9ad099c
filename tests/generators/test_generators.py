"""cuRAND's host interface. expected.txt is what cuRAND 10.4 prints for main.cu with ON_HOST."""

from pathlib import Path

import pytest
from helpers import HIP_FLAGS, SYCL_FLAGS, port, run

HERE = Path(__file__).parent
NO_HIPRAND = ["-no-pie", "-Wl,--unresolved-symbols=ignore-all"]
STRICT = ["-Wall", "-Wextra", "-Werror", "-Wno-unused-result", "-Wno-unused-value"]


def ported(folder, target):
    result = port((HERE / "main.cu").read_text(), to=target)
    assert result.ids == []
    return result.write(folder)


def check(printed):
    def numbers(text):
        return list(map(float, text.split()))

    assert numbers(printed) == pytest.approx(numbers((HERE / "expected.txt").read_text()), rel=1e-5)


@pytest.mark.needs("icpx")
def test_sycl_kernels_give_curands_numbers(tmp_path):
    run("icpx", "-fsycl", *SYCL_FLAGS, *STRICT, "main.cpp", cwd=ported(tmp_path, "sycl"))
    check(run(tmp_path / "a.out", 40))


@pytest.mark.needs("hipcc", "wavesim-cc")
def test_hip_kernels_give_curands_numbers(tmp_path):
    flags = ["-std=c++17", "-O2", "--offload-arch=gfx942", *HIP_FLAGS, "main.cu"]
    run("hipcc", *STRICT, *flags, "-c", cwd=ported(tmp_path, "hip"))
    run("wavesim-cc", *flags, *NO_HIPRAND, "-o", "program", cwd=tmp_path)
    check(run(tmp_path / "program", 40))


@pytest.mark.needs("in-rocm")
def test_a_host_generator_gives_them_under_gcc(tmp_path):
    flags = ["-std=c++11", "-O2", "-D__HIP_PLATFORM_AMD__", "-DON_HOST", *STRICT, *NO_HIPRAND]
    run("in-rocm", "g++", *flags, "-xc++", "main.cu", cwd=ported(tmp_path, "hip"))
    check(run("in-rocm", tmp_path / "a.out", 40))


@pytest.mark.needs("in-rocm")
def test_c_gets_hiprands_numbers_and_a_blocker(tmp_path):
    call = "curandCreateGenerator(g, CURAND_RNG_PSEUDO_DEFAULT)"
    result = port(
        {"main.c": f"#include <curand.h>\nint f(curandGenerator_t *g) {{ return {call}; }}"}
    )
    assert [finding.id for finding in result.plan.blockers] == ["random-stream"]
    run("in-rocm", "gcc", "-D__HIP_PLATFORM_AMD__", "-c", "main.c", cwd=result.write(tmp_path))
