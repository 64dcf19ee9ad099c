"""Headers that serve several of CUDA's APIs, or files that do not see CUDA at all."""

import pytest
from helpers import port, run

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
