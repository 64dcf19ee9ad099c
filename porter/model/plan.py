"""The result of a port, before anything is written."""

import posixpath
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from porter.model.edits import Edit, EditKind, apply_edits
from porter.model.encoding import Encoding
from porter.model.findings import Finding, FindingType, Severity


class EntryKind(StrEnum):
    FILE = "file"
    FOLDER = "folder"
    SYMLINK = "symlink"


class Entry(NamedTuple):
    """One item of the source tree. Paths are relative to the root, with forward slashes."""

    path: str
    kind: EntryKind
    mode: int
    link: str = ""
    is_built: bool = False  # a compiler made it


class Selection:
    """The files that are, or lie under, some paths. The empty path is all of the tree."""

    def __init__(self, paths: Iterable[str]) -> None:
        self.paths = frozenset(paths)

    def __contains__(self, path: str) -> bool:
        parts = path.split("/")
        return any("/".join(parts[:depth]) in self.paths for depth in range(len(parts) + 1))


class LeftOut(StrEnum):
    """Why something in the source folder is no part of the project."""

    IGNORED = "ignored by git"
    BUILD = "build output"
    PACKAGES = "installed packages"
    PORT = "porter's own output"


class Borrowed(NamedTuple):
    """A header that git ignores. Only a port's own folder gets it, and no report shows it."""

    entry: Entry
    ported: bytes | None  # None if it needs no edit
    if_left: Finding | None  # what to say where it stays as it is


@dataclass(frozen=True, slots=True)
class PortedFile:
    """A file that has edits or findings. `text` is the original."""

    path: str
    text: str
    encoding: Encoding
    edits: tuple[Edit, ...]

    def ported_text(self, kinds: Collection[EditKind] = tuple(EditKind)) -> str:
        return apply_edits(self.text, (edit for edit in self.edits if edit.kind in kinds))

    def ported_bytes(self, kinds: Collection[EditKind] = tuple(EditKind)) -> bytes:
        return self.encoding.encode(self.ported_text(kinds))


@dataclass(frozen=True, slots=True, order=True)
class PtxStatement:
    """One asm statement that holds PTX, beside what became of it."""

    file: str
    line: int
    source: str
    translation: str
    fidelity: str  # exact, approximate, emulated or left


class Program(NamedTuple):
    """What a build makes: an executable or a library."""

    name: str
    files: tuple[str, ...]  # its sources, their headers and its build files


@dataclass(frozen=True, slots=True)
class Plan:
    root: Path  # the folder that paths are relative to; for one file, its folder
    target: str
    entries: tuple[Entry, ...]  # everything that the port holds, changed or not
    source_count: int  # how many files were read as code
    files: Mapping[str, PortedFile]
    support: Mapping[str, bytes]  # the headers that the port adds, by path
    findings: tuple[Finding, ...]
    finding_types: Mapping[str, FindingType]
    ptx: tuple[PtxStatement, ...] = ()
    ignored: tuple[Finding, ...] = ()  # silenced by `porter: ignore[id]` comments
    renames: Mapping[str, str] = field(default_factory=dict)  # the files that get a new path
    links: Mapping[str, str] = field(default_factory=dict)  # the links that get a new target
    borrowed: tuple[Borrowed, ...] = ()
    left_out: Mapping[str, LeftOut] = field(default_factory=dict)  # a folder ends in a slash
    notices: tuple[str, ...] = ()  # sentences about the run, which belong to no file
    part: str = ""  # if the run is for one folder or file of a larger port
    programs: tuple[Program, ...] = ()

    @property
    def changed(self) -> list[PortedFile]:
        return [file for file in self.files.values() if file.edits]

    @property
    def blockers(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity is Severity.BLOCKER]

    def restricted_to(self, part: str, shared: str) -> "Plan":
        """What belongs to one folder or file, with a folder that all parts share."""
        chosen = Selection([part, shared])
        return replace(
            self,
            part=part,
            programs=tuple(p for p in self.programs if all(path in chosen for path in p.files)),
            entries=tuple(
                e for e in self.entries if e.path in chosen or part in Selection([e.path])
            ),
            files={path: file for path, file in self.files.items() if path in chosen},
            findings=tuple(each for each in self.findings if each.file in chosen),
            ptx=tuple(each for each in self.ptx if each.file in chosen),
            ignored=tuple(each for each in self.ignored if each.file in chosen),
            renames={old: new for old, new in self.renames.items() if old in chosen},
            links={path: link for path, link in self.links.items() if path in chosen},
            left_out={path: why for path, why in self.left_out.items() if path in chosen},
            support={
                path: data
                for path, data in self.support.items()
                if path in chosen or posixpath.dirname(path) == posixpath.dirname(part)
            },
        )

    def over_source(self) -> "Plan":
        """The plan as it is when the port has no folder of its own."""
        left = (each.if_left for each in self.borrowed if each.if_left)
        return replace(self, borrowed=(), findings=tuple(sorted([*self.findings, *left])))
