"""The projects in corpus/projects/ are ported, then built by their own build files."""

import runpy
import shlex
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from helpers import CORPUS, port, read_tree, run

from porter.wavesim.toolchain import find_toolchain

PROJECTS = CORPUS / "projects"
ARCH = "gfx90a"  # not the default
needs_hipcc = pytest.mark.needs("hipcc")


def ported(name, folder):
    result = port(read_tree(PROJECTS / name))
    assert result.plan.blockers == []
    return result.write(folder)


def build(*command, cwd):
    return run(*find_toolchain().launcher, *command, cwd=cwd)


def has_code_for_the_gpu(path):
    return f"amdgcn-amd-amdhsa--{ARCH}".encode() in path.read_bytes()


@pytest.mark.parametrize("name", ["make", "recursive", "cmake", "findcuda", "torch"])
def test_porting_again_changes_nothing(name):
    once = port(read_tree(PROJECTS / name))
    assert port(once.files).plan.changed == []


@needs_hipcc
def test_make(tmp_path):
    build("env", "CUDA_HOME=/nowhere", "make", f"GPU_TARGETS={ARCH}", cwd=ported("make", tmp_path))
    assert has_code_for_the_gpu(tmp_path / "program")
    assert has_code_for_the_gpu(tmp_path / "module.fatbin")


@needs_hipcc
def test_recursive_make_with_device_code_in_a_library(tmp_path):
    build("make", f"GPU_TARGETS={ARCH}", cwd=ported("recursive", tmp_path))
    assert has_code_for_the_gpu(tmp_path / "program")


@needs_hipcc
@pytest.mark.parametrize(("name", "program"), [("cmake", "app/program"), ("findcuda", "program")])
def test_cmake(tmp_path, name, program):
    # tools/toolchains leaves out the libraries behind hipFFT.
    flags = [
        f"-DCMAKE_HIP_ARCHITECTURES={ARCH}",
        "-DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined",
    ]
    build("cmake", "-B", "build", *flags, cwd=ported(name, tmp_path))
    commands = build("cmake", "--build", "build", "--verbose", cwd=tmp_path)
    assert has_code_for_the_gpu(tmp_path / "build" / program)
    assert "-Xarch_device -O3" in commands and "-fgpu-approx-transcendentals" in commands


@needs_hipcc
def test_setup_py(tmp_path, monkeypatch):
    """A stand-in for PyTorch passes the flags as its ROCm build does."""
    extensions = []
    rocm = SimpleNamespace(CUDA_HOME=None, ROCM_HOME="/opt/rocm", BuildExtension=None)
    rocm.CUDAExtension = lambda name, sources, **options: extensions.append((sources, options))
    monkeypatch.setitem(sys.modules, "torch.utils.cpp_extension", rocm)
    monkeypatch.setitem(sys.modules, "setuptools", SimpleNamespace(setup=dict))
    runpy.run_path(ported("torch", tmp_path) / "setup.py")
    [(sources, options)] = extensions
    flags = shlex.split(f"-fPIC -D__HIP_NO_HALF_OPERATORS__=1 --offload-arch={ARCH} -shared")
    flags += [
        *options["extra_compile_args"]["nvcc"],
        *(f"-l{name}" for name in options["libraries"]),
    ]
    run("hipcc", *flags, *sources, "-o", "module.so", cwd=tmp_path)
    assert has_code_for_the_gpu(Path(tmp_path, "module.so"))
