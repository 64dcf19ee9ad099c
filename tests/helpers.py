"""What the tests share: porting a few files, running the command, and building a port."""

import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from textwrap import dedent

from porter.engine.migrate import plan_port
from porter.model.plan import Plan
from porter.output.tree.folder import write_tree
from porter.project.options import Options
from porter.rules.builds import BuildRules
from porter.rules.loader import load_rules

ROOT = Path(__file__).resolve().parent.parent
CORPUS = ROOT / "corpus"
TOOLCHAINS = Path(os.environ.get("TOOLCHAINS", Path.home() / ".cache/porter-toolchains"))
OLD_HIPCC = TOOLCHAINS / "bin/hipcc"  # HIP 6.4
TORCH = TOOLCHAINS / "torch"
UNIT_SUFFIXES = {".cu", ".cpp", ".cc", ".hip"}
KERNEL = """#include <cuda_runtime.h>
__global__ void k(float *p) { p[threadIdx.x] = 1; }
int main() { float *p; cudaMalloc(&p, 4); k<<<1, 1>>>(p); cudaFree(p); }
"""

HIP_FLAGS, SYCL_FLAGS = (BuildRules(load_rules(to)).tolerance_flags for to in ("hip", "sycl"))

os.environ["PORTER_DEBUG"] = "1"  # a fault in a pass raises, instead of becoming a finding


def make_tree(folder, files):
    """Write files given as {path: text or bytes}. Text is dedented."""
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        data = content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode()
        (folder / path).write_bytes(data)
    return folder


def read_tree(folder):
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def blockers_in(report):
    findings = json.loads((report / "report.json").read_text())["findings"]
    return [(f["file"], f["id"]) for f in findings if f["severity"] == "blocker"]


@dataclass
class Ported:
    plan: Plan
    files: dict  # every file of the port, as bytes

    def __getitem__(self, path):
        return self.files[path].decode()

    @property
    def text(self):
        return self["main.cu"]

    @property
    def findings(self):
        return self.plan.findings

    @property
    def ids(self):
        return [finding.id for finding in self.plan.findings]

    def write(self, folder):
        return make_tree(folder, self.files)


def port(files, **options):
    """Port {path: text}, or one text as main.cu."""
    with tempfile.TemporaryDirectory() as scratch:
        source = make_tree(
            Path(scratch, "src"), files if isinstance(files, dict) else {"main.cu": files}
        )
        plan = plan_port(source, Options(**options))
        write_tree(plan, Path(scratch, "out"))
        return Ported(plan, read_tree(Path(scratch, "out")))


def port_fragment(files, **options):
    """For code that uses variables without declaring them: clang's errors are left out."""
    ported = port(files, **options)
    findings = tuple(finding for finding in ported.findings if finding.id != "clang-error")
    return Ported(replace(ported.plan, findings=findings), ported.files)


def porter(*arguments, cwd=None, text=True, **environment):
    """Run the command as a user would."""
    env = {**os.environ, "PYTHONPATH": str(ROOT), "PORTER_DEBUG": "", **environment}
    command = [sys.executable, "-m", "porter", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=text, timeout=300)


def run(*command, cwd=None):
    """Run a tool that must succeed, and return what it printed."""
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, timeout=900)
    output = (done.stdout + done.stderr).decode(errors="replace")
    assert done.returncode == 0, output[-6000:]
    return done.stdout.decode(errors="replace")


def units_of(folder):
    return sorted(p.relative_to(folder) for p in folder.rglob("*") if p.suffix in UNIT_SUFFIXES)


def compile_port(folder, *flags, arch="gfx942", hipcc="hipcc"):
    """Compile every unit of a port to object code with the real hipcc."""
    run(
        hipcc,
        "-std=c++17",
        "-O1",
        f"--offload-arch={arch}",
        *HIP_FLAGS,
        *flags,
        "-c",
        *units_of(folder),
        cwd=folder,
    )


def simulate_port(folder, *flags, arch="gfx942"):
    """Build a port for the simulator, run it, and return what it printed."""
    build = ["wavesim-cc", "-std=c++17", "-O1", f"--offload-arch={arch}", *HIP_FLAGS, *flags]
    run(*build, *units_of(folder), "-o", "program", cwd=folder)
    return run(folder / "program", cwd=folder)
