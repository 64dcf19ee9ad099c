import pytest
from helpers import port

HEAD = "from torch.utils.cpp_extension import CUDAExtension\n"


def ported_value(code):
    namespace = {}
    exec(port({"setup.py": HEAD + code})["setup.py"].removeprefix(HEAD), namespace)
    return namespace["args"]


@pytest.mark.parametrize(
    ("code", "value"),
    [
        (
            "args = {'é': ['-G'], 'nvcc': ['-G', '-gencode', 'arch=compute_%d' % 7]}",
            {"é": ["-G"], "nvcc": ["-g"]},
        ),
        (
            "f = ['-Xcompiler', '-a,-b']\nf += ['-t', '4']\nargs = {'nvcc': f}",
            {"nvcc": ["-a", "-b"]},
        ),
        ("args = []\nif True:\n  args.append('--expt-extended-lambda')", []),
        ("args = []\nargs.append('-Xcompiler=-a,-b')", ["-a", "-b"]),
        ("args = ('--extended-lambda', '-O3')", ("-O3",)),
        ("args = ('-O3', '--extended-lambda')", ("-O3",)),
        ("import os.path\nargs = os.path.basename('a/b')", "b"),
        ("args = ['--extended-lambda'] if 1 else torch.version.hip", ["--extended-lambda"]),
        ("args = ['cuobjdump', '-arch', 'sm_80']", ["cuobjdump", "-arch", "sm_80"]),
    ],
)
def test_flags_in_setup_py(code, value):
    assert ported_value(code) == value


@pytest.mark.parametrize("code", ["x = {'nvcc': ['-rdc=true']}", "print 'python 2'"])
def test_what_pytorch_cannot_build_is_a_blocker(code):
    assert len(port({"setup.py": HEAD + code}).plan.blockers) == 1


@pytest.mark.parametrize(
    ("path", "text", "library"),
    [
        ("k.cubin", b"\x7fELF\0", "Compiled code"),
        ("x/BUILD", "cuda_library(name = 'a')", "Bazel"),
        ("meson.build", "project('a', 'cuda')", "Meson"),
        ("a.vcxproj", '<CudaCompile Include="a.cu" />'.encode("utf-16"), "Visual Studio"),
        ("a.F90", "module a\n  USE cudafor", "CUDA Fortran"),
        ("a.mojo", "var n = WARP_SIZE", "Mojo"),
        ("a.py", "import os, triton", "Triton"),
        ("a.py", "from jax.experimental import pallas as pl", "Pallas"),
        ("a.ipynb", '  "import cupy as cp\\n",', "CuPy"),
        ("a.py", "from numba import jit, cuda", "Numba"),
        ("a.py", "import pycuda.autoinit", "PyCUDA"),
        ("a.py", "from cuda.bindings import driver", "cuda-python"),
        ("a.py", "import cuda.tile as ct", "cuTile"),
        ("a.py", "code = '__global__ void k() {}'", "Kernels in strings"),
        ("docker/Dockerfile.dev", "FROM nvidia/cuda:12.4.0-devel", "Containers"),
        ("requirements-dev.txt", "numpy\ncupy-cuda12x==13", "Requirements"),
        ("run.sh", "nsys profile ./a", "Build files"),
    ],
)
def test_inventory(path, text, library):
    ported = port({path: text})
    assert [finding.library for finding in ported.findings] == [library]
    assert ported.plan.changed == []


def test_comments_and_lookalikes_are_not_findings():
    files = {"a.py": "# import cupy\nimport cupyish, torch.cuda", "a.f90": "use iso_c_binding"}
    assert port(files).findings == ()
