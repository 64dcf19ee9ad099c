"""Ports the texts of kernels, and turns what comes of each into edits and findings of its file."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol

from porter.engine.porting import FileResult
from porter.host.resources import SUPPORT_FOLDER, included_by, support_template
from porter.model.edits import Edit, EditConflict
from porter.model.findings import Finding, Severity
from porter.model.plan import Plan
from porter.project.files import Project
from porter.project.options import Options
from porter.rules.builds import BuildRules
from porter.text.pieces import Piece, Unfollowable, in_literals, text_of, with_starts

LIBRARY = "Kernels in strings"
_HEADER = re.compile(r'#include ["<]([^">]+)')
# A kernel that has no C library defines such types itself.
_OWN_INTEGER = re.compile(r"typedef redefinition .* vs '__u?int\d+_t'")
_ONLY_INCLUDES = re.compile(r"(\s*#(include|pragma (push|pop)_macro|undef)\b.*)+\s*")


class Porter(Protocol):
    def __call__(self, source: Path, options: Options) -> Plan: ...


@dataclass
class Kernel:
    """The source that one call compiles."""

    path: str
    at: int  # of the call
    texts: list[list[Piece]]
    is_run_time: bool = True  # or else a full compiler gets it
    is_body: bool = False  # the library puts it in a kernel, among names that porter does not see
    headers: dict[str, None] = field(default_factory=dict)  # to put first
    support: set[str] = field(default_factory=set)  # all that it names


@dataclass
class Hosts:
    """The results of the files that hold the strings."""

    project: Project
    results: dict[str, FileResult]
    rules: BuildRules

    def __getitem__(self, path: str) -> FileResult:
        if path not in self.results:
            self.results[path] = FileResult(path, *self.project.read(path))
        return self.results[path]

    def place(self, path: str, at: int, finding: Finding) -> None:
        text = self[path].text
        line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
        self[path].findings.append(replace(finding, file=path, line=line, column=column))

    def flag(self, path: str, at: int, id: str, message: str) -> None:
        self.place(path, at, replace(self.rules.findings[id].at(path, message), library=LIBRARY))

    def give_up(self, path: str, at: int, cause: object) -> None:
        self.flag(path, at, "kernel-string", f"this kernel is not ported: {cause}")

    def edit(self, piece: Piece, text: str, like: Edit) -> None:
        assert piece.spell
        start, end = piece.place(0), piece.place(len(piece.text))
        spelled = piece.spell(text, start, end)
        edit = like._replace(start=start, end=end, text=spelled, site=start, mate=None)
        if all(other[:3] != edit[:3] for other in self[piece.file].edits):
            try:
                self[piece.file].add(edit)
            except EditConflict as conflict:
                raise Unfollowable(
                    "the kernels that share this text need different ports"
                ) from conflict


def port_kernels(kernels: Sequence[Kernel], hosts: Hosts, port: Porter) -> None:
    named = {
        f"{n}-{k}.cu": (each, text)
        for n, each in enumerate(kernels)
        for k, text in enumerate(each.texts)
    }
    if not named:
        return
    options = replace(hosts.project.options, out=None, report=None, exclude=(), placed_exclude=())
    with TemporaryDirectory(prefix="porter-strings-") as folder:
        for name, (_, text) in named.items():
            Path(folder, name).write_bytes(text_of(text).encode(errors="replace"))
        plan = port(Path(folder), options)
    for name, (kernel, text) in named.items():
        try:
            for edit in plan.files[name].edits if name in plan.files else ():
                _take_edit(kernel, text, edit, hosts)
        except Unfollowable as cause:
            hosts.give_up(kernel.path, kernel.at, cause)
        for finding in (each for each in plan.findings if each.file == name):
            _take_finding(kernel, text, finding, hosts)
    for kernel in kernels:
        if holes := sorted({piece.hole for text in kernel.texts for piece in text} - {""}):
            message = f"what is filled in for {', '.join(holes)} was not seen"
            hosts.flag(kernel.path, kernel.at, "kernel-holes", message)
        for header in _not_at_run_time(kernel, hosts):
            hosts.give_up(kernel.path, kernel.at, f"{header} does not compile at run time")


def _take_edit(kernel: Kernel, text: list[Piece], edit: Edit, hosts: Hosts) -> None:
    named = _HEADER.findall(edit.text) or re.findall(rf"{SUPPORT_FOLDER}/[\w.]+", edit.text)
    kernel.support.update(name for name in named if name.startswith(SUPPORT_FOLDER))
    is_porters = any(
        not (piece.spell or piece.hole)
        and start <= edit.start < start + len(piece.text) >= edit.end
        for start, piece in with_starts(text)
    )
    if is_porters or (edit.start == edit.end and _ONLY_INCLUDES.fullmatch(edit.text)):
        # The run-time compiler has the runtime's and the C library's names built in.
        wanted = (n for n in named if n.startswith(SUPPORT_FOLDER) or not kernel.is_run_time)
        kernel.headers |= dict.fromkeys(wanted)
        return
    for piece, new in in_literals(text, edit.start, edit.end, edit.text):
        hosts.edit(piece, new, edit)


def _take_finding(kernel: Kernel, text: list[Piece], finding: Finding, hosts: Hosts) -> None:
    lines = text_of(text).split("\n")[: finding.line - 1]
    offset = sum(map(len, lines)) + len(lines) + finding.column - 1
    start, piece = [each for each in with_starts(text) if each[0] <= offset][-1]
    if _OWN_INTEGER.search(finding.message) and not _includes_system_headers(kernel, hosts):
        return
    finding = as_unanalysed(finding) if kernel.is_body else finding
    hosts.place(piece.file or kernel.path, piece.place(offset - start), finding)


def as_unanalysed(finding: Finding) -> Finding:
    """For an error that may come of what porter does not see."""
    is_error = finding.id == "clang-error"
    return replace(finding, id="not-analysed", severity=Severity.REVIEW) if is_error else finding


def _includes_system_headers(kernel: Kernel, hosts: Hosts) -> bool:
    texts = support_texts(kernel.support, hosts.rules.target).values()
    return not kernel.is_run_time or any(re.search(r"#include <[\w.]+>", text) for text in texts)


def support_texts(headers: set[str], target: str) -> dict[str, str]:
    """Of the headers and all that they include."""
    names = sorted(_closure(headers, target))
    return {name: support_template(target, name.partition("/")[2]).read_text() for name in names}


def _closure(headers: set[str], target: str) -> set[str]:
    return headers.union(*(included_by(target, header) for header in headers))


def _not_at_run_time(kernel: Kernel, hosts: Hosts) -> Iterator[str]:
    refused = hosts.rules.setting("strings", "not_at_run_time").texts() * kernel.is_run_time
    needed = _closure(kernel.support, hosts.rules.target)
    return (header for header in refused if f"{SUPPORT_FOLDER}/{header}" in needed)
