"""Compiles, links and runs a SYCL port with Intel's compiler."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from porter.commands.verify.units import Compilation
from porter.model.errors import PorterError
from porter.wavesim.toolchain import own_toolchains

FLAGS = ("-fsycl", "-O1")
_HAS_NO_SYCL = tuple(f"-std={kind}++{year}" for kind in ("c", "gnu") for year in ("03", "11", "14"))


def find_icpx() -> str:
    if icpx := shutil.which("icpx") or shutil.which("icpx", path=own_toolchains() / "bin"):
        return os.path.abspath(icpx)
    raise PorterError(
        "icpx: not found on PATH; install Intel's oneAPI DPC++ compiler (no GPU is needed), "
        "or run `tools/toolchains sycl` from porter's sources"
    )


def compile_command(icpx: str, targets: Sequence[str], unit: Compilation) -> list[str]:
    flags = [flag for flag in unit.flags if flag not in _HAS_NO_SYCL]
    if unit.is_c:
        return [icpx, *flags, "-x", "c"]
    chosen = [f"-fsycl-targets={','.join(targets)}"] * bool(targets)
    return [icpx, *FLAGS, *chosen, *flags, "-x", "c++"]


def link(icpx: str, objects: Sequence[Path], flags: Sequence[str], program: Path) -> str:
    """The linker's first complaint, or nothing."""
    command = [icpx, *FLAGS, *map(str, objects), *flags, "-o", str(program)]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    causes = [line for line in done.stderr.splitlines() if not line.endswith(":")]
    return next(iter(causes), f"status {done.returncode}") if done.returncode else ""


def run_program(program: Path, arguments: Sequence[str], seconds: float) -> str:
    """Run in the user's folder and terminal. Returns how it failed, or nothing."""
    try:
        status = subprocess.run([program, *arguments], stdin=subprocess.DEVNULL, timeout=seconds)
    except subprocess.TimeoutExpired:
        return f"did not finish in {seconds:g} seconds"
    except OSError as error:
        raise PorterError(f"{program}: cannot be run: {error.strerror}") from error
    if status.returncode < 0:
        return f"was ended by signal {-status.returncode}"
    return f"ended with status {status.returncode}" if status.returncode else ""
