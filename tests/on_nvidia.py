"""Holds the tests' CUDA originals and references to an NVIDIA GPU: see docs/development.md.

The steps are apart because the machine with the GPU needs nothing but the folder and a shell.
"""

import argparse
import re
import shlex
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

TESTS = Path(__file__).resolve().parent
sys.path += [str(TESTS.parent), str(TESTS / "ptx")]

import device_harness  # noqa: E402
import ptx_harness  # noqa: E402
from device import test_arithmetic, test_half, test_integers  # noqa: E402
from helpers import CORPUS, make_tree, read_tree  # noqa: E402

NEEDS_SM_100 = re.compile(r"__f(add|mul|fma)2_|f32x2|^(sub|fma)\S*\.f32\.b?f16|^m\S*f32 d, a, b, c")
LIBRARIES = {"cuda.h": "-lcuda", "cublas_v2.h": "-lcublas", "cufft.h": "-lcufft"}
LIBRARIES |= {"curand.h": "-lcurand", "cublasLt.h": "-lcublasLt"}
LIBRARIES |= {"cusolverDn.h": "-lcusolver", "cusparse.h": "-lcusparse"}
NVCC_OPTIONS = "-w -std=c++17 -arch=native --extended-lambda --expt-relaxed-constexpr".split()
HEADERS = '-I"$(dirname "$(command -v nvcc)")/../include"'
# Where the GPU gives other bits than the manual, and the port follows the manual: see docs/ptx.md.
DEPARTS = re.compile(
    r"^(bf[ie]\.\w64|(sin|cos)\.approx|(rcp|rsqrt)\.approx\.ftz\.f64|cvt\.rp\.ftz\.f16|cvt\.rna)"
    r"|^div\.rn\.ftz\.f32.*: 0x3fffffff 0x7f000000"
    r"|^m(in|ax)\(.* of \w+ 0x7f[f8]0+1\b"
)
RUN = """#!/bin/sh
# Builds and runs every program. Arguments go to nvcc.
cd "$(dirname "$0")"
export FLAGS="$*"
ls -d */ | xargs -P "$(nproc)" -I % sh -c 'cd % && rm -f output &&
  { sh build.sh $FLAGS && timeout 60 ./program <input >output; } 2>log; echo $? >status'
"""


def lacks_pass(output, folder):
    return [] if output.splitlines()[-1:] == [b"PASS"] else [output.decode(errors="replace")]


@dataclass
class Program:
    files: dict
    flags: list = field(default_factory=list)
    operands: Callable = bytes
    errors_in: Callable = lacks_pass

    def build_command(self):
        units = [name for name in self.files if name.endswith((".cu", ".cpp", ".c"))]
        text = b"".join(self.files.values()).decode()
        units = [name for name in units if f'#include "{name}"' not in text]
        libraries = [flag for header, flag in LIBRARIES.items() if f"<{header}>" in text]
        options = [*NVCC_OPTIONS, *self.flags]
        hosts = [name for name in units if name.endswith(".cpp")]
        first = [f"c++ -std=c++17 {HEADERS} -c {name} -o {name}.o\n" for name in hosts]
        units = [name + ".o" * (name in hosts) for name in units]
        command = f'nvcc -DON_NVIDIA {shlex.join([*options, *units, *libraries])} "$@" -o program'
        return f"{''.join(first)}{command} || {command} -rdc=true\n"


def self_checking():
    for case in sorted(CORPUS.glob("*-*/")):
        yield case.name, Program(read_tree(case))
        for file in case.glob("flags.txt"):
            yield f"{case.name}-flags", Program(read_tree(case), shlex.split(file.read_text()))
    warps, sycl = TESTS / "warps/programs", TESTS / "sycl"
    headers = {file.name: file.read_bytes() for file in warps.glob("*.h")}
    for file in sorted([*warps.glob("*.cu"), *sycl.glob("device_programs/*.cu")]):
        yield f"device-api-{file.stem}", Program({**headers, file.name: file.read_bytes()})
    check = {"check.h": (sycl / "programs/check.h").read_bytes()}
    for case in sorted(sycl.glob("programs/*/")):
        yield f"sycl-{case.name}", Program(read_tree(case) | check)
    yield "sycl-libraries", Program(read_tree(sycl / "library_programs"))
    check = {"check.h": (TESTS / "textures/check.h").read_bytes()}
    for name in "driver", "sampler":  # "api" has texture references, which CUDA 12 dropped
        yield f"texture-{name}", Program(read_tree(TESTS / "textures" / name) | check)


def references():
    for topic in test_arithmetic, test_half, test_integers:
        cases = [case for case in topic.all_cases() if not NEEDS_SM_100.search(case.expression)]
        yield (
            topic.__name__.replace("device.test_", "functions-"),
            Program(
                {"main.cu": device_harness.source_of(cases, test_half.HEADERS).encode()},
                operands=partial(device_harness.operands_of, cases),
                errors_in=lambda output, folder, cases=cases: device_harness.errors_in(
                    output, cases, test_half.HEADERS, folder
                ),
            ),
        )
    forms = [form for form in ptx_harness.FORMS if not NEEDS_SM_100.search(form.text)]
    yield (
        "instructions",
        Program(
            {"main.cu": ptx_harness.source_of(forms).encode()},
            operands=partial(ptx_harness.operands_of, forms),
            errors_in=lambda output, _: ptx_harness.errors_in(output, forms),
        ),
    )


def write(programs, folder):
    for name, program in programs.items():
        extras = {"build.sh": program.build_command(), "input": program.operands()}
        make_tree(folder / name, program.files | extras)
    make_tree(folder, {"run.sh": RUN})
    return 0


def errors_of(program, folder):
    if not (folder / "status").exists():
        return ["it has not been run"]
    if status := int((folder / "status").read_text()):
        printed = [
            file.read_bytes() for file in (folder / "output", folder / "log") if file.exists()
        ]
        return [f"status {status}: {b''.join(printed)[-2000:].decode(errors='replace')}"]
    errors = program.errors_in((folder / "output").read_bytes(), folder)
    return [error for error in errors if not DEPARTS.search(error)]


def judge(programs, folder):
    errors = {name: errors_of(program, folder / name) for name, program in programs.items()}
    for name, found in errors.items():
        print(name, "FAIL" if found else "PASS", *(f"\n  {error}" for error in found))
    return int(any(errors.values()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["write", "judge"])
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    step = write if arguments.step == "write" else judge
    sys.exit(step(dict([*self_checking(), *references()]), arguments.folder.resolve()))
