"""CUDA programs that check every warp function against the host, on 64 lanes and on 32."""

import re
from pathlib import Path

import pytest
from helpers import port, read_tree, run, simulate_port

HERE = Path(__file__).parent
FLAGS = ["-DBEFORE_VOLTA", "-DBEFORE_CUB_3"]


@pytest.mark.needs("wavesim-cc")
@pytest.mark.parametrize("arch", ["gfx942", "gfx1100"])
@pytest.mark.parametrize("name", ["intrinsics", "groups", "wmma", "cub"])
def test_port_agrees_with_the_host(name, arch, tmp_path):
    files = read_tree(HERE / "programs")
    ported = port({p: text for p, text in files.items() if p == f"{name}.cu" or p.endswith(".h")})
    assert ported.plan.blockers == []
    assert simulate_port(ported.write(tmp_path), *FLAGS, arch=arch) == "PASS\n"


def instruction_counts(source):
    flags = ["-O3", "--offload-arch=gfx942", "--cuda-device-only", "-S", "-o", "-"]
    kernels = re.findall(
        r"^(\w+): +; @(.*?)^\.Lfunc_end", run("hipcc", *flags, source), re.M | re.S
    )
    return {name: len(re.findall(r"^\t[a-z]\w+", body, re.M)) for name, body in kernels}


@pytest.mark.needs("hipcc")
def test_logical_warps_cost_little_and_other_code_nothing(tmp_path):
    folder = port((HERE / "cost/kernels.cu").read_text()).write(tmp_path)
    ported = instruction_counts(folder / "main.cu")
    direct = instruction_counts(HERE / "cost/direct.hip")
    print({kernel: (ported[kernel], direct[kernel]) for kernel in direct})
    assert ported["no_warps"] == direct["no_warps"] > 0
    for kernel in ["reduction", "tile_reduction", "compaction"]:
        assert 0 < ported[kernel] <= 1.2 * direct[kernel], kernel


@pytest.mark.needs("wavesim-cc")
def test_a_lock_taken_by_warps_is_a_blocker_that_the_advice_mends(tmp_path):
    ported = port((HERE / "locks.cu").read_text())
    [blocker] = ported.plan.blockers
    assert blocker.id == "spin-wait" and "porter_one_warp_at_a_time" in blocker.advice
    mended = ported.text.replace("count(p);", "porter_one_warp_at_a_time([&] { count(p); });")
    (ported.write(tmp_path) / "main.cu").write_text(mended)
    assert simulate_port(tmp_path) == "5\n"
