"""The result of a port, before anything is written."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from porter.model.edits import Edit, EditKind, apply_edits
from porter.model.encoding import Encoding
from porter.model.findings import Finding, FindingType, Severity


class EntryKind(StrEnum):
    FILE = "file"
    FOLDER = "folder"
    SYMLINK = "symlink"


@dataclass(frozen=True, slots=True)
class Entry:
    """One item of the source tree. Paths are relative to the root, with forward slashes."""

    path: str
    kind: EntryKind
    mode: int
    link: str = ""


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

    @property
    def changed(self) -> list[PortedFile]:
        return [file for file in self.files.values() if file.edits]

    @property
    def blockers(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity is Severity.BLOCKER]
