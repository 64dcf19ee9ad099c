"""Past each limit a file gets a blocker, within a cap on memory and on CPU time."""

import json
import os
import resource
import subprocess
import sys

import pytest
from helpers import ROOT, make_tree, port

from porter.engine.build_jobs import MAX_BUILD_FILE
from porter.host import workers
from porter.project.files import MAX_SOURCE_BYTES
from porter.project.include_depth import MAX_INCLUDE_DEPTH
from porter.text.lexer import MAX_TOKENS

NEEDS_LIBCLANG = "int f(int cudaFree) { return cudaFree + cudaSuccess; }\n"


def chain(depth):
    """main.cu, with headers that nest this deep."""
    headers = {f"{n}.h": f'#include "{n + 1}.h"\n' for n in range(1, depth)}
    return {**headers, f"{depth}.h": "", "main.cu": '#include "1.h"\nint e = cudaSuccess;\n'}


def migrate_under_caps(folder):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))

    command = [sys.executable, "-m", "porter", "migrate", folder, "--jobs", "1"]
    env = {**os.environ, "PYTHONPATH": str(ROOT), "PORTER_DEBUG": ""}
    return subprocess.run(command, env=env, preexec_fn=cap, capture_output=True, text=True)


def test_each_limit_costs_one_file(tmp_path):
    hard = {
        "large.cu": ("cudaFree(0);" + " " * MAX_SOURCE_BYTES, "larger than the limit"),
        "dense.cu": ("cudaFree(0)" + ";" * 2 * MAX_TOKENS, "tokens"),
        "nested.cu": ("{" * 50_000 + "cudaFree(0);" + "}" * 50_000, "brackets nest deeper"),
        "main.cu": (chain(1)["main.cu"], "includes nest deeper"),
        "crash.cu": ("int x = " + "!" * 200_000 + "1;\n" + NEEDS_LIBCLANG, "crashed"),
        "Makefile": ("CC = nvcc\n" + "#" * MAX_BUILD_FILE, "larger than the limit"),
    }
    files = {path: text.encode() for path, (text, _) in hard.items()}
    others = chain(MAX_INCLUDE_DEPTH) | {"good.cu": NEEDS_LIBCLANG}
    done = migrate_under_caps(make_tree(tmp_path / "app", others | files))
    assert done.returncode == 0, done.stderr
    findings = json.loads((tmp_path / "app-hip-report/report.json").read_text())["findings"]
    blockers = {f["file"]: f["message"] for f in findings if f["severity"] == "blocker"}
    assert blockers.keys() == hard.keys()
    for path, (_, cause) in hard.items():
        assert cause in blockers[path]
        is_copied = (tmp_path / "app-hip" / path).read_bytes() == files[path]
        assert is_copied == (path != "crash.cu")
    assert "cudaFree + hipSuccess" in (tmp_path / "app-hip/good.cu").read_text()


def test_includes_at_the_limit_and_in_a_cycle_are_ported():
    deepest = MAX_INCLUDE_DEPTH - 1
    result = port(chain(deepest) | {f"{deepest}.h": '#include "150.h"\n'})
    assert "hipSuccess" in result.text
    assert [f.message for f in result.findings] == [
        "clang refuses this: #include nested too deeply"
    ]


def test_a_hang_inside_libclang_costs_one_file(monkeypatch):
    monkeypatch.setattr(workers, "SECONDS_PER_FILE", 2)
    doubling = {f"{n}.h": f'#include "{n + 1}.h"\n' * 2 for n in range(60)}
    text = '#include "0.h"\n' + NEEDS_LIBCLANG
    result = port({**doubling, "60.h": "", "main.cu": text, "good.cu": NEEDS_LIBCLANG}, jobs=1)
    assert "hipSuccess" in result.text and "cudaFree + hipSuccess" in result["good.cu"]
    (blocker,) = result.plan.blockers
    assert blocker.file == "main.cu" and "took over 2 s" in blocker.message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("exclude: " + "[" * 1_000_000, "nest"),
        (
            "- &0 [x]\n" + "".join(f"- &{n + 1} [*{n}, *{n}]\n" for n in range(60)),
            "aliases",
        ),
        ("#" * (9 << 20), "larger than the limit"),
    ],
    ids=["nesting", "aliases", "size"],
)
def test_settings_past_a_limit_are_refused(tmp_path, text, cause):
    done = migrate_under_caps(make_tree(tmp_path / "app", {"porter.yaml": text.encode()}))
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2 and "porter.yaml" in line and cause in line


def test_ptx_blocks_nested_past_the_limit_are_left_with_a_blocker():
    result = port('__device__ void f() { asm("' + "{" * 5000 + "}" * 5000 + '"); }')
    (blocker,) = result.plan.blockers
    assert "blocks nest more than" in blocker.message and "asm(" in result.text


def test_a_chain_of_locals_in_many_instantiations_is_followed_once():
    steps = "".join(f"int v{n + 1} = v{n} + v{n}; " for n in range(17))
    body = f"int v0 = 1; {steps} k<<<N, 1, v17>>>();"
    uses = "".join(f"template void f<{n}>();" for n in range(4))
    result = port(f"__global__ void k() {{}}\ntemplate <int N> void f() {{ {body} }}\n{uses}")
    assert set(result.ids) == {"shared-memory-limit"}
