"""Every program in corpus/ is ported, compiled for ROCm 7.2 and 6.4, and run in the simulator."""

import json
import shlex

import pytest
from helpers import CORPUS, OLD_HIPCC, compile_port, port, porter, read_tree, simulate_port

CASES = sorted(case for case in CORPUS.glob("*-*/") if not case.name.endswith(("-hip", "-report")))
LANE_DEPENDENT = ("warp-", "device-", "ptx-", "answer-warps")


@pytest.mark.needs("hipcc", "old-hipcc", "wavesim-cc")
@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_port_builds_and_passes(case, tmp_path):
    ported = port(read_tree(case))
    assert ported.plan.blockers == []
    folder = ported.write(tmp_path)
    for flags in [[], *(shlex.split(file.read_text()) for file in case.glob("flags.txt"))]:
        compile_port(folder, *flags)
        compile_port(folder, *flags, hipcc=OLD_HIPCC)
        for arch in ["gfx942", "gfx1100"][: 1 + case.name.startswith(LANE_DEPENDENT)]:
            assert simulate_port(folder, *flags, arch=arch).splitlines()[-1] == "PASS"


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_porting_a_port_changes_nothing(case):
    once = port(read_tree(case))
    assert once.files != read_tree(case)
    assert port(once.files).files == once.files


@pytest.mark.needs("hipcc", "icpx")
@pytest.mark.parametrize("target", ["hip", "sycl"])
def test_each_compile_error_in_the_reports_example_is_announced(target, tmp_path):
    folder = tmp_path / "port"
    porter("migrate", CORPUS / "projects/fluid", "--to", target, "--out", folder)
    porter("verify", folder, "--to", target)
    findings = json.loads((tmp_path / "port-report/report.json").read_text())["findings"]
    errors = [finding["message"] for finding in findings if finding["id"] == "compile-error"]
    assert errors
    assert [error for error in errors if "(announced by [" not in error] == []
