"""Finds ROCm's compiler, in a ROCm install or in the root that tools/toolchains makes."""

import os
import shutil
import subprocess
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from porter.model.errors import PorterError

HOW_TO_GET_ONE = (
    "install ROCm's HIP SDK (rocm-hip-sdk; no GPU is needed) and set ROCM_PATH if it is not in "
    "/opt/rocm, or run `tools/toolchains rocm7` from porter's sources"
)
_VERSION_HEADER = "include/hip/hip_version.h"


@dataclass(frozen=True)
class Toolchain:
    compiler: Path  # hipcc, or amdclang++ where ROCm comes without that

    @cached_property
    def launcher(self) -> list[str]:
        """What a command must start with if the compiler has a root of its own."""
        in_rocm = self.compiler.with_name("in-rocm")
        return [str(in_rocm)] if in_rocm.exists() else []

    @cached_property
    def clang(self) -> list[str]:
        if chosen := os.environ.get("WAVESIM_CLANG"):
            return [*self.launcher, chosen]
        if not self._has_hipcc:
            return [*self.launcher, str(self.compiler)]
        return [*self.launcher, str(Path(self._config("--hipclangpath"), "clang++"))]

    @cached_property
    def host_flags(self) -> list[str]:
        """What HIP's headers need in a file that is not compiled as HIP."""
        return ["-D__HIP_PLATFORM_AMD__", "-idirafter", str(self._root / "include")]

    @cached_property
    def version(self) -> str:
        """Stands for the versions of HIP and clang."""
        hip = _output([*self.launcher, "cat", str(self._root / _VERSION_HEADER)])
        return hip + _output([*self.clang, "--version"])

    def check_arch(self, arch: str) -> None:
        """Refuse a GPU that the compiler does not know, or has no device libraries for."""
        _output([*self.clang, f"--offload-arch={arch}", "-###", "-c", "-x", "hip", os.devnull])

    @property
    def _has_hipcc(self) -> bool:
        return self.compiler.name == "hipcc"

    @cached_property
    def _root(self) -> Path:
        if self._has_hipcc:
            return Path(self._config("--path"))
        for root in (*self.compiler.parents, *self.compiler.resolve().parents, _installed()):
            if (root / _VERSION_HEADER).is_file():
                return root
        raise PorterError(f"{self.compiler}: has no {_VERSION_HEADER} above it; {HOW_TO_GET_ONE}")

    def _config(self, question: str) -> str:
        beside = self.compiler.resolve().with_name("hipconfig")
        return _output([*self.launcher, str(beside) if beside.exists() else beside.name, question])


def _output(command: list[str]) -> str:
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    except OSError as error:
        raise PorterError(f"{command[0]}: {error.strerror}") from error
    if done.returncode:
        lines = done.stderr.splitlines() or [f"{command[0]}: exit status {done.returncode}"]
        raise PorterError(next((line for line in lines if "error" in line), lines[-1]))
    return done.stdout.strip()


def own_toolchains() -> Path:
    """Where tools/toolchains installs."""
    return Path(os.environ.get("TOOLCHAINS") or Path.home() / ".cache/porter-toolchains")


def _installed() -> Path:
    return Path(os.environ.get("ROCM_PATH") or "/opt/rocm")


@cache
def find_toolchain() -> Toolchain:
    for folder in [None, _installed() / "bin", own_toolchains() / "bin7", own_toolchains() / "bin"]:
        if found := shutil.which("hipcc", path=folder) or shutil.which("amdclang++", path=folder):
            return Toolchain(Path(found).absolute())
    raise PorterError(f"hipcc: not found on PATH, nor is amdclang++; {HOW_TO_GET_ONE}")
