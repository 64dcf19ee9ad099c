"""Evaluates CUDA expressions on many inputs: ported and simulated, or with NVIDIA's host code."""

import struct
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib.metadata import distribution
from string import Template

from device_reference import Real, samples
from helpers import compile_port, port, run

PROGRAM = Template("""
#include <cstdio>
#include <cstring>
#include <vector>
$includes
typedef unsigned long long Bits;
struct Row { Bits which, argument[3], result; };

#define ARGUMENT(T, name, k) T name; memcpy((void *)&name, row.argument + k, sizeof name);
#define RESULT(T, ...) \\
  { T result = __VA_ARGS__; Bits bits = 0; memcpy(&bits, &result, sizeof result); \\
    *(volatile Bits *)&row.result = bits; }

void on_host(Row &row) {
  switch (row.which) {
$host
  }
}

#ifndef REFERENCE
__global__ void on_device(Row *rows, size_t count) {
  for (size_t i = threadIdx.x; i < count; i += blockDim.x) {
    Row &row = rows[i];
    switch (row.which) {
$device
    }
  }
}
#endif

int main() {
  std::vector<Row> rows;
  for (Row row; fread(&row, sizeof row, 1, stdin);) on_host(row), rows.push_back(row);
#ifndef REFERENCE
  Row *copy;
  cudaMalloc(&copy, rows.size() * sizeof(Row));
  cudaMemcpy(copy, rows.data(), rows.size() * sizeof(Row), cudaMemcpyHostToDevice);
  const size_t count = rows.size();
  on_device<<<1, 64>>>(copy, count);
  cudaMemcpy(rows.data(), copy, rows.size() * sizeof(Row), cudaMemcpyDeviceToHost);
#endif
  for (Row &row : rows) fwrite(&row.result, sizeof row.result, 1, stdout);
}
""")


@dataclass
class Case:
    """An expression in a, b and c. Without a `reference`, NVIDIA's host code gives the answer."""

    expression: str
    result: object
    arguments: list
    reference: Callable | None = None
    mode: str = "rn"  # how the reference's exact value is rounded
    ulps: int = 0
    host: bool = False
    rows: list = field(default_factory=list)

    def __post_init__(self):
        self.rows = self.rows or samples(self.arguments)

    def code(self, number):
        names = [f"ARGUMENT({t.name}, {'abc'[k]}, {k})" for k, t in enumerate(self.arguments)]
        result = f"RESULT({self.result.name}, {self.expression})"
        return f"case {number}: {{ {' '.join(names)} {result} break; }}"

    def expected(self, row):
        value = self.reference(*(t.value(x) for t, x in zip(self.arguments, row, strict=True)))
        rounding = [self.mode] if isinstance(self.result, Real) else []
        return self.result.bits(value, *rounding)

    def first_error(self, results, expected):
        for row, got, want in zip(self.rows, results, expected, strict=True):
            same = got == want or self.result.canonical(got) == self.result.canonical(want)
            if not same and abs(got - want) > self.ulps:
                given = ", ".join(
                    f"{t.name} {x:#x}" for t, x in zip(self.arguments, row, strict=True)
                )
                return f"{self.expression} of {given}: got {got:#x}, want {want:#x}"
        return None


def call(name, result, arguments, reference=None, **options):
    expression = f"{name}({', '.join('abc'[: len(arguments)])})"
    return Case(expression, result, arguments, reference, **options)


def source_of(cases, headers, all_on_host=False):
    sides = {True: [], False: []}
    for number, case in enumerate(cases):
        sides[case.host or all_on_host].append(case.code(number))
    includes = "\n".join(f"#include <{header}>" for header in headers)
    host, device = ("\n".join(lines) for lines in sides.values())
    return PROGRAM.substitute(includes=includes, host=host, device=device)


def operands_of(cases):
    return b"".join(
        struct.pack("5Q", number, *row, *[0] * (4 - len(row)))
        for number, case in enumerate(cases)
        for row in case.rows
    )


def _output(program, cases):
    given = operands_of(cases)
    return subprocess.run([program], input=given, stdout=subprocess.PIPE, check=True).stdout


def _by_case(output, cases):
    values = iter(memoryview(output).cast("Q"))
    return [[next(values) for _ in case.rows] for case in cases]


def _nvidia_results(cases, headers, folder):
    include = distribution("nvidia-cuda-runtime").locate_file("nvidia/cu13/include")
    (folder / "nvidia.cpp").write_text(source_of(cases, headers, all_on_host=True))
    flags = ["-w", "-DREFERENCE", f"-I{include}", f"-I{include}/cccl"]
    run("g++", *flags, "nvidia.cpp", "-o", "nvidia", cwd=folder)
    return _by_case(_output(folder / "nvidia", cases), cases)


def _build_for_hip(source, folder):
    ported = port(source)
    assert ported.plan.blockers == []
    compile_port(ported.write(folder), "--cuda-device-only")
    run("wavesim-cc", "-O1", "main.cu", "-o", "port", cwd=folder)


def errors_in(output, cases, headers, folder):
    """The first wrong result of each case, in what the cases' program wrote."""
    unknown = [case for case in cases if not case.reference]
    nvidia = iter(_nvidia_results(unknown, headers, folder) if unknown else [])
    found = [
        case.first_error(got, map(case.expected, case.rows) if case.reference else next(nvidia))
        for case, got in zip(cases, _by_case(output, cases), strict=True)
    ]
    return list(filter(None, found))


def check(cases, headers, folder, build=_build_for_hip):
    """Have `build` make the cases into the program folder/port, run it, and compare the results."""
    build(source_of(cases, headers), folder)
    errors = errors_in(_output(folder / "port", cases), cases, headers, folder)
    assert not errors, "\n".join(errors)
