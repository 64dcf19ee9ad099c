"""One build file, and what porting it has come to."""

import re
from bisect import bisect_right
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from porter.build.renames import Renames
from porter.build.steps import Step
from porter.host.resources import SUPPORT_FOLDER
from porter.model.edits import Edit, EditKind, EditSet, apply_edits
from porter.model.findings import Finding
from porter.rules.builds import BuildRules, Effects, Library
from porter.text.lines import newline_of

LIBRARY = "Build files"


class Word(NamedTuple):
    start: int
    end: int
    text: str


class Needs(NamedTuple):
    """What the sources that a build file compiles ask of it."""

    standard: int = 0  # the oldest C++ that they compile as
    host_suffixes: frozenset[str] = frozenset()  # of the files but .cu that use CUDA's headers
    has_c: bool = False
    flags: frozenset[str] = frozenset()  # with which clang accepts what only nvcc did
    release: str = ""  # of the target, if the user has named one
    gpus: tuple[str, ...] = ()  # that the user has named, as the compiler spells them
    api_users: frozenset[str] = frozenset()  # of its own steps' sources, those with CUDA's headers
    supported: frozenset[str] = frozenset()  # the files that it may copy and that include support


@dataclass
class BuildFile:
    path: str
    text: str
    rules: BuildRules
    needs: Needs = field(default_factory=Needs)
    renames: Renames = field(default_factory=Renames)
    steps: list[Step] = field(default_factory=list)  # its own, from the model of the build
    edits: EditSet = field(default_factory=EditSet)
    findings: list[Finding] = field(default_factory=list)
    support: set[str] = field(default_factory=set)  # the support files that it now includes

    @property
    def newline(self) -> str:
        return newline_of(self.text)

    @property
    def to_support(self) -> str:
        """The way from its folder to the support files."""
        return "../" * self.path.count("/") + SUPPORT_FOLDER

    def steps_at(self, start: int) -> list[Step]:
        return [step for step in self.steps if step.place.at == start]

    def ported(self, start: int = 0, end: int | None = None) -> str:
        end = len(self.text) if end is None else end
        return apply_edits(self.text, self.edits.within(start, end), start, end)

    def replace(self, start: int, end: int, text: str, subject: str) -> bool:
        """Edit a range, unless an earlier rewrite has taken it."""
        if self.edits.overlaps(start, end) or self.text[start:end] == text:
            return False
        self.edits.add(
            [Edit(start, end, text, f"build: {subject}", EditKind.BUILD, LIBRARY, start)]
        )
        return True

    def insert(self, at: int, text: str, subject: str) -> None:
        self.replace(at, at, text, subject)

    def add_before(self, at: int, text: str, subject: str) -> None:
        """Insert, ahead of what else is inserted there."""
        later = self.edits.within(at, at)
        if later:
            self.edits = EditSet(edit for edit in self.edits if edit not in later)
        self.insert(at, text, subject)
        self.edits.add(later)

    def overwrite(self, start: int, end: int, text: str, subject: str) -> None:
        """Edit a range, in place of the edits inside it."""
        self.edits.discard(start, end)
        self.replace(start, end, text, subject)

    def remove_words(self, start: int, end: int, subject: str, separator: str = r"[ \t]") -> None:
        """Remove a range with the separators before it or, if it comes first, after it."""
        before = start
        while before and re.match(separator, self.text[before - 1]):
            before -= 1
        line_break = re.search(r"[ \t]*\\\r?\n\Z", self.text[max(before - 80, 0) : before])
        after = re.compile(f"(?:{separator})*").match(self.text, end)
        assert after
        ends_line = re.compile(r"\\?\r?\n|\Z").match(self.text, after.end())
        first = before == start or before == 0 or self.text[before - 1] in '\n("'
        if first and line_break and ends_line:
            before, first = before - len(line_break[0]), False
        span = (
            (start, after.end()) if first or self.edits.overlaps(before, start) else (before, end)
        )
        if not self.replace(*span, "", subject):
            self.replace(start, end, "", subject)

    def remove_statement(self, start: int, end: int, subject: str) -> None:
        """Remove a range, and its lines if nothing but a comment is left on them."""
        line = self.line_start(start)
        rest = re.compile(r"[ \t]*(?:#(?!\[)[^\r\n]*)?(?:\r?\n|\Z)").match(self.text, end)
        whole = rest and not self.text[line:start].strip()
        self.overwrite(*((line, rest.end()) if rest and whole else (start, end)), "", subject)

    def wrap(self, start: int, end: int, before: str, after: str, subject: str) -> None:
        self.overwrite(start, end, before + self.ported(start, end) + after, subject)

    def line_start(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def add_lines(self, at: int, lines: Iterable[str], subject: str, first: bool = False) -> None:
        """Put lines before the statement at `at`, with its indentation; `first`, before others."""
        start = self.line_start(at)
        indent = self.text[start:at]
        if indent.strip():
            start, indent = at, ""
        text = "".join(indent + line + self.newline for line in lines)
        (self.add_before if first else self.insert)(start, text, subject)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(line_end.end() for line_end in re.finditer("\n", self.text))]

    def _position(self, at: int) -> tuple[int, int]:
        line = bisect_right(self._line_starts, at)
        return line, at - self._line_starts[line - 1] + 1

    def withdraw_findings(self, subjects: Container[str], start: int, end: int) -> None:
        first, stop = self._position(start), self._position(end)
        self.findings = [
            each
            for each in self.findings
            if not (each.subject in subjects and first <= (each.line, each.column) < stop)
        ]

    def flag_library(self, at: int, name: str, library: Library) -> None:
        message = f"porter knows no {self.rules.toolkit('name')} library in place of {name}"
        self.flag(at, name, message, library.effects)

    def flag(self, at: int, subject: str, message: str, effects: Effects) -> None:
        if not effects.finding:
            return
        kind = self.rules.findings[effects.finding]
        self.findings.append(
            Finding(
                self.path,
                *self._position(at),
                kind.id,
                effects.severity or kind.severity,
                message,
                subject,
                effects.library or LIBRARY,
                effects.why or kind.why,
                effects.advice or kind.advice,
            )
        )
