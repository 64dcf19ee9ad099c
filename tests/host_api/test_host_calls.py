"""Host calls that the simulator lacks: compiled for real, and run against a HIP that records."""

import os
from pathlib import Path

import pytest
from helpers import make_tree, port, run

HERE = Path(__file__).parent
STRICT = ["-Wall", "-Wextra", "-Werror", "-D__HIP_PLATFORM_AMD__"]
SENSORS = {
    "gpu_busy_percent": 97,
    "local_cpulist": f"1000-1003,1010,{max(os.sched_getaffinity(0))}",
    "mem_busy_percent": 40,
    "mem_info_vram_total": 206_000_000_000,
    "mem_info_vram_used": 6_000_000_000,
    "hwmon/hwmon4/temp2_input": 61_000,
    "hwmon/hwmon4/power1_input": 350_000_000,
    "hwmon/hwmon4/freq2_input": 1_300_000_000,
    "hwmon/hwmon4/pwm1": 51,
}


def port_files(folder, *names):
    ported = port({name: (HERE / name).read_bytes() for name in names})
    assert {each.id for each in ported.plan.blockers} <= {"runtime-source"}
    assert port(ported.files).files == ported.files
    return ported.write(folder)


@pytest.mark.needs("in-rocm")
def test_hip_is_given_what_cuda_was(tmp_path):
    port_files(tmp_path, "recorded.cpp", "plain.c")
    make_tree(tmp_path / "pci/0000:c1:00.0", {name: f"{n}\n" for name, n in SENSORS.items()})
    run("in-rocm", "gcc", *STRICT, "-fsyntax-only", "-DEVERY_FORM", "plain.c", cwd=tmp_path)
    run("in-rocm", "gcc", *STRICT, "-O1", "-c", "plain.c", cwd=tmp_path)
    build = ["g++", "-std=c++14", *STRICT, "-O1", f"-I{HERE}", '-DPORTER_NVML_PCI_FOLDER="pci"']
    run("in-rocm", *build, "recorded.cpp", "plain.o", "-o", "program", cwd=tmp_path)
    assert run("in-rocm", "./program", cwd=tmp_path) == "PASS\n"


@pytest.mark.needs("hipcc")
@pytest.mark.parametrize("name", ["shapes.cu", "templates.cu"])
def test_compiles(tmp_path, name):
    flags = ["-std=c++17", "--offload-arch=gfx942", "--cuda-device-only", "-fsyntax-only", "-w"]
    run("hipcc", *flags, name, cwd=port_files(tmp_path, name))
