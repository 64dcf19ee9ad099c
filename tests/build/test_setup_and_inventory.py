import sys
from types import SimpleNamespace

import pytest
from helpers import HIP_FLAGS, port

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
            {"é": ["-G"], "nvcc": [*HIP_FLAGS, "-g"]},
        ),
        (
            "f = ['-Xcompiler', '-a,-b']\nf += ['-t', '4']\nargs = {'nvcc': f}",
            {"nvcc": [*HIP_FLAGS, "-a", "-b"]},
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
        ("a.py", "tl.inline_asm_elementwise(code)", "Triton"),
        ("a.py", "from jax.experimental import pallas as pl", "Pallas"),
        ("a.ipynb", '  "import cupy as cp\\n",', "CuPy"),
        ("a.py", "from numba import jit, cuda", "Numba"),
        ("a.py", "import pycuda.autoinit", "PyCUDA"),
        ("a.py", "from cuda.bindings import driver", "cuda-python"),
        ("a.py", "import cuda.tile as ct", "cuTile"),
        ("a.py", "code = '__global__ void k() {}'", "Kernels in strings"),
        ("docker/Dockerfile.dev", "FROM nvidia/cuda:12.4.0-devel", "Containers"),
        ("requirements-dev.txt", "numpy\nnvidia-cublas-cu12==12", "Requirements"),
        ("run.sh", "nsys profile ./a", "Build files"),
        ("run.sh", "echo ' # ' && nvidia-smi", "Build files"),
        ("Makefile", "SDK = $(CUDA_DIR)/samples", "Build files"),
    ],
)
def test_inventory(path, text, library):
    ported = port({path: text})
    assert [finding.library for finding in ported.findings] == [library]
    assert ported.plan.changed == []


def test_only_nvidias_parts_of_triton_are_flagged_and_each_of_them():
    plain = "import triton\nimport triton.language as tl\n"
    assert port({"a.py": plain}).ids == []
    parts = "tl.inline_asm_elementwise(code)\ntl.extra.cuda.globaltimer()\n"
    assert [each.line for each in port({"a.py": plain + parts}).plan.blockers] == [3, 4]


def test_comments_and_lookalikes_are_not_findings():
    files = {"a.py": "# import cupy\nimport cupyish, torch.cuda", "a.f90": "use iso_c_binding"}
    files["run.sh"] = "./app '#' # or with cuda-gdb ./app"
    assert port(files).findings == ()


BOTH_VENDORS = """\
import os
flags = ["-O3", "--use_fast_math"]
try:
    from torch.utils.cpp_extension import CUDA_HOME
except ImportError:
    CUDA_HOME = None
for number in (80, 90):
    flags.append("-gencode")
    flags.append(f"arch=compute_{number},code=sm_{number}")
flags.append("-lineinfo")  # for the profiler
args = dict(
    libraries=["cublas"],
    folders=[CUDA_HOME],
    flags={"nvcc": flags + [
        "--threads",
        "4",
        "-G",
    ]},
    more=("--extended-lambda", "-O3"),
)"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("pytorch", ["cuda", "rocm", None])
def test_one_setup_py_serves_whichever_pytorch_is_installed(monkeypatch, pytorch, newline):
    modules = {
        "torch.version": SimpleNamespace(hip="6.4" if pytorch == "rocm" else None),
        "torch.utils.cpp_extension": SimpleNamespace(CUDA_HOME="/cuda", ROCM_HOME="/rocm"),
    }
    for name, module in modules.items():
        monkeypatch.setitem(sys.modules, name, module if pytorch else None)

    def arguments(code):
        exec(code, namespace := {})
        return namespace["args"]

    files = {"setup.py": BOTH_VENDORS.replace("\n", newline).encode()}
    both = port(files, keep_cuda=True)
    expected = port(files)["setup.py"] if pytorch == "rocm" else BOTH_VENDORS
    assert both.plan.blockers == []
    assert arguments(both["setup.py"]) == arguments(expected)
    assert port(both.files, keep_cuda=True).files == both.files


def test_a_setup_py_with_no_room_for_a_conditional_is_left_with_a_blocker():
    code = HEAD + "f = []\nif f: f.append('-lineinfo')\nelse: f = ['-O3']\n"
    result = port({"setup.py": code}, keep_cuda=True)
    assert [finding.id for finding in result.plan.blockers] == ["one-vendor-build"]
    assert result["setup.py"] == code


@pytest.mark.parametrize(
    "arguments", ["'a', []", "'a', ([]),  # a, b\n", "name='a', sources=[]  # ,\n"]
)
def test_an_extension_without_flags_gets_those_that_keep_cudas_meaning(arguments):
    code = port({"setup.py": f"{HEAD}made = CUDAExtension({arguments})"})["setup.py"]
    names = {"CUDAExtension": lambda *_, **options: options}
    exec(code.removeprefix(HEAD), names)
    assert "-fno-strict-aliasing" in names["made"]["extra_compile_args"]["nvcc"]


def test_an_extension_whose_flags_a_call_makes_is_a_blocker():
    code = HEAD + "CUDAExtension('a', [], extra_compile_args=flags())"
    assert [each.id for each in port({"setup.py": code}).plan.blockers] == ["build-unported"]
