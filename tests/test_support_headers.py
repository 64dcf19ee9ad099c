"""A port may include a support header outside the `#ifdef` that makes the GPU optional."""

import shutil

import pytest
from helpers import port, run

from porter.host.resources import TEMPLATES

OPTIONAL = {
    "config.h": "#ifdef USE_GPU\n#include <cublas_v2.h>\n#include <cudnn.h>\n#endif\n",
    "main.cpp": """
        #include "config.h"
        int main() {
        #ifdef USE_GPU
          cudaDeviceGetAttribute(&lanes, cudaDevAttrWarpSize, 0);
          cublasSgemm(h, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, &one, a, 1, b, 1, &one, c, 1);
          cudnnSetTensor4dDescriptor(t, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 1, 1, 1);
        #endif
        }
    """,
}


@pytest.mark.needs("g++")
@pytest.mark.parametrize("target", ["hip", "sycl"])
def test_a_build_without_the_gpu_still_works(target, tmp_path):
    ported = port(OPTIONAL, to=target)
    assert "porter_support/" in ported["main.cpp"]
    run("g++", "main.cpp", cwd=ported.write(tmp_path))


@pytest.mark.needs("g++")
@pytest.mark.parametrize("target", ["hip", "sycl"])
def test_every_header_compiles_without_the_target(target, tmp_path):
    for folder in "common", target:
        shutil.copytree(TEMPLATES / "support" / folder, tmp_path, dirs_exist_ok=True)
    run("g++", "-Wall", "-Wextra", "-Werror", "-fsyntax-only", "-xc++", *tmp_path.glob("*.h"))


@pytest.mark.needs("in-rocm")
def test_a_c_file_with_optional_cudnn_builds_for_the_gpu_without_it(tmp_path):
    ported = port({"config.h": OPTIONAL["config.h"], "main.c": OPTIONAL["main.cpp"]})
    assert "porter_support/dnn.h" in ported["main.c"]
    run("in-rocm", "gcc", "-D__HIP_PLATFORM_AMD__", "-c", "main.c", cwd=ported.write(tmp_path))


@pytest.mark.needs("in-rocm")
def test_a_host_file_may_hold_random_states(tmp_path):
    text = "#include <curand_kernel.h>\nint size() { return sizeof(curandState); }\n"
    ported = port({"main.cpp": text})
    assert "porter_support/rand.h" in ported["main.cpp"]
    run("in-rocm", "g++", "-D__HIP_PLATFORM_AMD__", "-c", "main.cpp", cwd=ported.write(tmp_path))
