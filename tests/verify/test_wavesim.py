import subprocess
from pathlib import Path

import pytest

from porter.wavesim.driver import build_runtime

pytestmark = pytest.mark.needs("wavesim-cc")

PROGRAMS = Path(__file__).parent / "programs"
WIDE, NARROW = "gfx942", "gfx1100"


def wavesim_cc(folder, *arguments, arch=WIDE):
    flags = [f"--offload-arch={arch}", "-std=c++17", "-O1", "-DHIP_ENABLE_WARP_SYNC_BUILTINS"]
    command = ["wavesim-cc", *flags, *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def run(folder, *arguments, arch=WIDE):
    built = wavesim_cc(folder, *arguments, "-o", "program", arch=arch)
    assert built.returncode == 0, built.stderr
    return subprocess.run(["./program"], cwd=folder, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize(
    ("name", "arch"),
    [
        *((name, WIDE) for name in ["basics", "lanes", "halves", "groups", "errors", "graphs"]),
        ("hipcub", WIDE),
        ("lanes", NARROW),
    ],
)
def test_a_correct_program_passes(tmp_path, name, arch):
    done = run(tmp_path, PROGRAMS / f"{name}.hip", arch=arch)
    assert (done.returncode, done.stdout.splitlines()[-1:]) == (0, ["PASS"]), done


def test_device_code_calls_across_files(tmp_path):
    wavesim_cc(tmp_path, "-fgpu-rdc", "-c", PROGRAMS / "caller.hip", PROGRAMS / "callee.hip")
    assert run(tmp_path, "caller.o", "callee.o").stdout == "PASS\n"


def test_an_inline_variable_is_one_in_all_files(tmp_path):
    head = "#include <hip/hip_runtime.h>\ninline __device__ int visits = 100;\n"
    other = "__global__ void twice() { visits += 2; }\nvoid elsewhere() { twice<<<1, 1>>>(); }"
    main = """void elsewhere();
        __global__ void show() { printf("%d\\n", ++visits); }
        int main() { elsewhere(); show<<<1, 1>>>(); return hipDeviceSynchronize(); }"""
    (tmp_path / "other.hip").write_text(head + other)
    (tmp_path / "main.hip").write_text(head + main)
    assert run(tmp_path, "-fgpu-rdc", "main.hip", "other.hip").stdout == "103\n"


def test_a_32_bit_mask_traps_on_64_lanes(tmp_path):
    done = run(tmp_path, PROGRAMS / "mask_32.hip")
    assert done.returncode != 0
    assert "error: trap" in done.stderr and "broadcast" in done.stderr


def test_device_printf_and_assert(tmp_path):
    done = run(tmp_path, PROGRAMS / "printf.hip")
    assert done.stdout.startswith("lane 0  1.50 10000000000 c   7% @ #1\nlane -1 ")
    assert "`threadIdx.x == 0' failed" in done.stderr


def test_what_is_not_simulated_is_named(tmp_path):
    done = wavesim_cc(tmp_path, PROGRAMS / "unsimulated.hip")
    assert done.returncode == 1
    assert "not simulated: asm.v_bfrev_b32, hipModuleLoad, llvm.amdgcn.s.getpc" in done.stderr


def test_the_runtime_has_no_warnings(tmp_path, capfd):
    build_runtime(tmp_path, "-O0", "-Wall", "-Wextra")
    assert capfd.readouterr().err == ""
