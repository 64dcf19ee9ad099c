"""Runs a compiler over a port, and reads its errors."""

import os
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from porter.commands.verify.units import Compilation
from porter.project.files import Project
from porter.wavesim.toolchain import Toolchain

_PLAIN = ("-fno-caret-diagnostics", "-fno-color-diagnostics", "-fmacro-backtrace-limit=0")
_REMARKS = "-Rpass-analysis=kernel-resource-usage"
_DIAGNOSTIC = re.compile(
    r"(?:(?P<file>.+?):(?P<line>\d+):(?P<column>\d+): |[\w.+-]+: )?"
    r"(?:fatal )?(?P<kind>error|warning|note): (?P<message>.*)"
)
_INCLUDED = re.compile(r"In file included from (.+):(\d+):")
_LOCATED = re.compile(r"(.+?):(\d+):(\d+): (.*)")  # how the back end starts a message


class Place(NamedTuple):
    file: str
    line: int
    column: int


class CompileError(NamedTuple):
    message: str
    places: tuple[Place, ...]  # in the user's files; the first is where to show it


class Compiled(NamedTuple):
    errors: list[CompileError]
    output: str


def hip_command(toolchain: Toolchain, arch: str, unit: Compilation) -> list[str]:
    language = ["-x", "c", *toolchain.host_flags] if unit.is_c else ["-x", "hip"]
    # hipcc optimises unasked, and amdclang++ does not.
    return [
        str(toolchain.compiler),
        "-O3",
        _REMARKS,
        f"--offload-arch={arch}",
        *unit.flags,
        *language,
    ]


def compile_all(
    command_for: Callable[[Compilation], list[str]],
    project: Project,
    units: Sequence[Compilation],
    progress: Callable[[int], None],
    keep_in: Path | None = None,
) -> dict[str, Compiled]:
    """The objects are thrown away, or kept as 0.o, 1.o and so on."""

    def compile_one(unit: Compilation) -> Compiled:
        with tempfile.TemporaryDirectory(prefix="porter-") as scratch:
            output = f"{keep_in}/{units.index(unit)}.o" if keep_in else f"{scratch}/unit.o"
            command = [*command_for(unit), *_PLAIN, "-c", unit.argument, "-o", output]
            done = subprocess.run(command, cwd=project.root, capture_output=True)
        said = os.fsdecode(done.stderr)
        if not done.returncode:
            return Compiled([], said)
        errors = list(read_errors(said, unit.path, project))
        stopped = CompileError(
            f"the compiler ended with status {done.returncode}", (Place(unit.path, 1, 1),)
        )
        return Compiled(errors or [stopped], said)

    compiled = {}
    pool = ThreadPoolExecutor(project.options.workers)
    try:
        for unit, found in zip(units, pool.map(compile_one, units), strict=True):
            compiled[unit.path] = found
            progress(len(compiled))
    finally:
        pool.shutdown(cancel_futures=True)
    return compiled


def read_errors(output: str, unit: str, project: Project) -> Iterator[CompileError]:
    """An error in a header of HIP's or porter's is shown where the user's code led to it."""

    def own(file: str | None, line: str, column: str = "1") -> list[Place]:
        path = project.relative(project.root / Path(file)) if file else ""
        is_own = path in project.files and not project.is_support(path)
        return [Place(path, int(line), int(column))] if is_own else []

    found: list[tuple[str, list[Place], list[Place]]] = []
    includers: list[Place] = []
    places: list[Place] = []
    previous = ""
    for text in output.splitlines():
        if included := _INCLUDED.fullmatch(text):
            continues = _INCLUDED.fullmatch(previous)
            includers = own(included[1], included[2]) + (includers if continues else [])
        elif diagnostic := _DIAGNOSTIC.fullmatch(text):
            message, here = diagnostic["message"], own(*diagnostic.group("file", "line", "column"))
            if not diagnostic["file"] and (located := _LOCATED.fullmatch(message)):
                message, here = located[4], own(located[1], located[2], located[3])
            if diagnostic["kind"] == "note":
                places += here
            else:
                places = here
                is_echo = found and "command failed" in message
                if (
                    diagnostic["kind"] == "error"
                    and not is_echo
                    and "too many errors" not in message
                ):
                    found.append((message, places, includers[:1] if diagnostic["file"] else []))
        previous = text
    for message, places, includer in found:
        yield CompileError(message, tuple(places or includer or [Place(unit, 1, 1)]))
