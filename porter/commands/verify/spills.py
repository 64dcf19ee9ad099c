"""The kernels that keep registers in memory, from the compiler's remarks."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from porter.commands.verify.compiling import Place
from porter.commands.verify.origins import Origins
from porter.model.findings import Finding, FindingType
from porter.output.terminal import counted, say, say_finding
from porter.project.files import Project

_REMARK = re.compile(r"(?m)^(.+?):(\d+):(\d+): remark: +VGPRs Spill: ([1-9]\d*)")
_SHOWN = 20


class _Spill(NamedTuple):
    registers: int
    place: Place


def show_spills(
    outputs: Iterable[str], project: Project, origins: Origins, kind: FindingType
) -> list[Finding]:
    """Each kernel once, with the most that any instance spills on any of the GPUs."""
    spills = sorted(spill for output in outputs for spill in _spills(output, project))
    findings = [
        kind.at(
            origins.source_of(place.file),
            f"this kernel spills {counted(registers, 'vector register')}",
            origins.as_written(place),
            place.column,
        )
        for place, registers in sorted({place: count for count, place in spills}.items())
    ]
    for finding in findings[:_SHOWN]:
        say_finding(origins.original(finding))
    if findings[_SHOWN:]:
        say(f"... and {counted(len(findings) - _SHOWN, 'more kernel')}", "dim")
    if findings:
        say(kind.advice, "yellow")
    return findings


def _spills(output: str, project: Project) -> Iterator[_Spill]:
    for file, line, column, registers in _REMARK.findall(output):
        if (path := project.relative(project.root / Path(file))) in project.files:
            yield _Spill(int(registers), Place(path, int(line), int(column)))
