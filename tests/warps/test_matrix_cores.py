"""wmma and mma.sync run on each GPU's matrix cores, and match the host however the warps part."""

import re
import subprocess
from pathlib import Path

import pytest
from helpers import OLD_HIPCC, port, read_tree, run, simulate_port

PROGRAMS = read_tree(Path(__file__).parent / "programs")
GPUS = ["gfx90a", "gfx942", "gfx950", "gfx1100", "gfx1201"]
SWITCH = "#define PORTER_WMMA_ANY_LAYOUT"


def ported_program(name):
    ported = port({"main.cu": PROGRAMS[name], "check.h": PROGRAMS["check.h"]})
    assert ported.plan.blockers == []
    return ported


@pytest.fixture(scope="module")
def products():
    ported = ported_program("matrix_cores.cu")
    assert SWITCH in ported.text
    return ported


@pytest.mark.needs("wavesim-cc")
@pytest.mark.parametrize("arch", GPUS)
def test_products_match_the_host(products, arch, tmp_path):
    assert simulate_port(products.write(tmp_path), arch=arch) == "PASS\n"


@pytest.mark.needs("wavesim-cc")
def test_parted_warps_in_nvidias_layout(products, tmp_path):
    (products.write(tmp_path) / "main.cu").write_text(products.text.replace(SWITCH, ""))
    assert simulate_port(tmp_path) == "PASS\n"


@pytest.mark.needs("wavesim-cc")
@pytest.mark.parametrize("arch", ["gfx942", "gfx1100"])
def test_strides_and_edges_in_the_cores_layout(arch, tmp_path):
    ported = ported_program("wmma.cu")
    assert SWITCH not in ported.text
    folder = ported.write(tmp_path)
    assert simulate_port(folder, "-DPORTER_WMMA_ANY_LAYOUT", arch=arch) == "PASS\n"


@pytest.mark.needs("hipcc", "old-hipcc")
@pytest.mark.parametrize(
    ("hipcc", "arch"), [*(("hipcc", arch) for arch in GPUS), (OLD_HIPCC, "gfx942")], ids=str
)
def test_each_type_that_the_gpu_has_uses_its_cores(products, hipcc, arch, tmp_path):
    flags = ["-O1", f"--offload-arch={arch}", "--cuda-device-only", "-S", "-o", "-"]
    assembly = run(hipcc, *flags, products.write(tmp_path) / "main.cu")
    kernels = dict(re.findall(r"^(\w+): +; @(.*?)^\.Lfunc_end", assembly, re.M | re.S))
    without = [name for name, body in kernels.items() if not re.search("v_mfma|v_wmma", body)]
    assert len(kernels) == 11
    assert without == [name for name in kernels if "tf32" in name and arch.startswith("gfx1")]


@pytest.mark.needs("wavesim-cc")
def test_the_simulator_refuses_an_mfma_in_half_of_a_wave(tmp_path):
    (tmp_path / "main.hip").write_text("""#include <hip/hip_runtime.h>
        typedef float Sums __attribute__((ext_vector_type(4)));
        __device__ Sums sums;
        __global__ void k() {
          if (threadIdx.x < 32) sums = __builtin_amdgcn_mfma_f32_16x16x4f32(1, 1, sums, 0, 0, 0);
        }
        int main() { k<<<1, 64>>>(); }""")
    run("wavesim-cc", "--offload-arch=gfx942", "main.hip", "-o", "program", cwd=tmp_path)
    done = subprocess.run([tmp_path / "program"], capture_output=True, text=True)
    assert done.returncode and "matrix instruction in part of a wave" in done.stderr
