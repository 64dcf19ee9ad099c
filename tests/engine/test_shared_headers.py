"""Headers that serve several of CUDA's APIs, or files that do not see CUDA at all."""

import pytest
from helpers import port, run

from porter.rules.loader import load_rules
from porter.wavesim.toolchain import find_toolchain

HANDLERS = """
    #pragma once
    #ifdef __DRIVER_TYPES_H__
    static int handle(cudaError_t) { return 1; }
    #endif
    #ifdef WITH_DRIVER
    static int handle(CUresult) { return 2; }
    #endif
"""
LIBRARIES = """
    #ifdef CUSPARSEAPI
    inline void sparse() { cusparseTeleport(); }
    #endif
    #if defined(NV_NPPIDEFS_H)
    inline void image(NppStatus) {}
    #endif
"""


def build_and_run(result, folder, *sources):
    launcher = find_toolchain().launcher
    flags = ["-D__HIP_PLATFORM_AMD__", "-o", "program"]
    run(*launcher, "g++", *flags, *sources, cwd=result.write(folder))
    run(*launcher, "./program", cwd=folder)


@pytest.mark.needs("hipcc")
def test_merged_handlers_and_a_forward_declaration_build(tmp_path):
    result = port(
        {
            "handlers.h": HANDLERS,
            "device.h": "struct cudaDeviceProp;\nbool is_set(const cudaDeviceProp *);\n",
            "device.cpp": '#include "device.h"\nbool is_set(const cudaDeviceProp *p) {return p;}',
            "part.c": '#include "handlers.h"',
            "main.cpp": """
                #define WITH_DRIVER
                #include <cuda.h>
                #include <cuda_runtime.h>
                #include "part.c"
                #include "device.h"
                int main() { return handle(CUDA_SUCCESS) != 1 || is_set(nullptr); }
            """,
        }
    )
    assert result.ids == ["merged-overloads"] and result.plan.blockers == []
    build_and_run(result, tmp_path, "main.cpp", "device.cpp")


def test_merged_overloads_under_conditions_that_hold_are_a_blocker():
    main = '#define WITH_DRIVER\n#include <cuda.h>\n#include "handlers.h"\n'
    result = port({"handlers.h": HANDLERS.replace("static ", ""), "main.cu": main})
    assert [finding.id for finding in result.plan.blockers] == ["merged-overloads"]


@pytest.mark.parametrize(
    ("includer", "lines"),
    [
        ({"main.cu": '#include "libraries.h"'}, []),
        ({"main.cu": '#include <cusolverSp.h>\n#include "libraries.h"'}, [2]),
        ({}, [2]),
    ],
)
def test_code_that_waits_for_a_library_blocks_only_if_it_may_be_compiled(includer, lines):
    result = port({"libraries.h": LIBRARIES, **includer})
    assert [finding.line for finding in result.plan.blockers] == lines


DEFINED_BY = {
    "cuda.h": "__cuda_cuda_h__ CUDA_VERSION __CUDA_API_VER_MAJOR__",
    "cuda_fp16.h": "__CUDA_FP16_H__ __CUDA_FP16_TYPES_EXIST__",
    "cuda_bf16.h": "__CUDA_BF16_H__ __CUDA_BF16_TYPES_EXIST__",
    "cuda_fp8.h": "__CUDA_FP8_H__ __CUDA_FP8_TYPES_EXIST__",
    "cuComplex.h": "CU_COMPLEX_H_",
    "cublas_v2.h": "CUBLAS_API_H_ CUBLAS_V2_H_ CUBLAS_VERSION",
    "cufft.h": "_CUFFT_H_ CUFFT_VERSION",
    "curand.h": "CURAND_H_",
    "curand_kernel.h": "CURAND_KERNEL_H_",
    "cusparse.h": "CUSPARSE_H_ CUSPARSEAPI CUSPARSE_VERSION",
    "cusolverDn.h": "CUSOLVER_COMMON_H_ CUSOLVER_VERSION",
}


def test_both_targets_have_a_rule_for_each_guard():
    hip, sycl = (load_rules(target).guards.by_name.keys() for target in ("hip", "sycl"))
    assert hip == sycl


@pytest.mark.needs("hipcc", "icpx")
@pytest.mark.parametrize(
    ("target", "command"),
    [
        ("hip", "hipcc --offload-arch=gfx942 --cuda-host-only main.cu"),
        ("sycl", "icpx -fsycl -fsycl-device-only main.cpp"),
    ],
)
def test_code_that_waits_for_a_header_is_still_compiled(target, command, tmp_path):
    source = "".join(
        f"#include <{header}>\n"
        + "".join(f"#ifdef {m}\nint was_kept;\n#endif\n" for m in macros.split())
        for header, macros in DEFINED_BY.items()
    )
    folder = port(source, to=target).write(tmp_path)
    run(*command.split(), "-E", "-o", "kept.txt", cwd=folder)
    assert (folder / "kept.txt").read_text().count("was_kept") == source.count("was_kept")
