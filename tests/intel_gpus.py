"""Compiles the device code of a SYCL program with Intel's GPU compiler."""

import struct

from helpers import run

NEEDS_DOUBLES = struct.pack("<HHI", 17, 2, 10)  # SPIR-V's OpCapability Float64


def compile_for_gpus(folder):
    """For what `-fsycl-dump-device-code` left there. Returns the modules that dg2 cannot take."""
    modules = sorted(folder.glob("*.spv"))
    assert modules
    left = [each for each in modules if NEEDS_DOUBLES in each.read_bytes()[:512]]
    for module in modules:
        gpus = "pvc,bmg-g21" + ",acm-g10" * (module not in left)
        run("ocloc", "compile", "-spirv_input", "-file", module, "-device", gpus, cwd=folder)
    return left
