"""Leads from a line of a port back to the original line, and to the finding that announced it."""

import re
from collections.abc import Iterable
from dataclasses import replace
from difflib import SequenceMatcher
from pathlib import Path

from porter.commands.progress import hand_work
from porter.commands.verify.compiling import CompileError, Place
from porter.model.findings import Finding, Severity
from porter.model.plan import PortedFile
from porter.output.report.folder import HandWork, read_report
from porter.output.report.sources import original_line
from porter.project.files import Project, Unreadable
from porter.rewrite.sycl.file_names import name_before
from porter.text.lines import LINE_BREAK


class Origins:
    def __init__(self, project: Project, report: Path | None, own_ids: Iterable[str]) -> None:
        self.project = project
        self.files: dict[str, PortedFile] = {}
        self.findings: list[Finding] = []
        self.progress: HandWork | None = None
        self._matchers: dict[str, SequenceMatcher[str] | None] = {}
        if report:
            stored, self.files = read_report(report)
            ids = set(own_ids)
            told = [f for f in (*stored.findings, *stored.fixed) if f.id not in ids]
            self.progress = hand_work(
                project.root, project.options, self.files, stored.renames, told
            )
            fixed = self.progress.fixed
            earlier = (f for f in told if f not in fixed and f.severity is not Severity.NOTE)
            self.findings = sorted(
                earlier, key=lambda finding: finding.severity is not Severity.BLOCKER
            )

    def source_of(self, path: str) -> str:
        """The report's name for a file of the port."""
        before = name_before(path)
        is_other = path == before.removesuffix(".cu") + ".cpp" and self._has_sibling(path)
        return before if before in self.files and path not in self.files and not is_other else path

    def _has_sibling(self, path: str) -> bool:
        return path.removesuffix(".cpp") + ".sycl.cpp" in self.project.files

    def as_written(self, place: Place) -> int:
        """A line as porter wrote it, before any hand edit to its file."""
        matcher = self._matcher(place.file)
        for _, start, end, written_start, written_end in matcher.get_opcodes() if matcher else ():
            if start < place.line <= end:
                return min(written_start + place.line - start, max(written_end, 1))
        return place.line

    def _matcher(self, path: str) -> "SequenceMatcher[str] | None":
        if path not in self._matchers:
            self._matchers[path] = None
            try:
                now = self.project.read(path)[0]
            except Unreadable:
                return None
            file = self.files.get(self.source_of(path))
            written = file.ported_text() if file else now
            if now != written:
                self._matchers[path] = SequenceMatcher(
                    None, LINE_BREAK.split(now), LINE_BREAK.split(written)
                )
        return self._matchers[path]

    def original(self, finding: Finding) -> Finding:
        """A finding whose line is as porter wrote it, at its line in the original."""
        file = self.files.get(finding.file)
        return replace(finding, line=original_line(file, finding.line)) if file else finding

    def announcement(self, error: CompileError) -> Finding | None:
        """The finding on one of the error's lines or, failing that, about a name in its message."""
        lines = [
            (file.path, original_line(file, self.as_written(place)))
            for place in error.places
            if (file := self.files.get(self.source_of(place.file)))
        ]
        quoted = set(re.findall(r"'([^']+)'", error.message))
        by_line = [f for f in self.findings if (f.file, f.line) in lines]
        by_name = [f for f in self.findings if {f.subject, f.subject.rpartition("::")[2]} & quoted]
        by_name.sort(key=lambda finding: finding.file != self.source_of(error.places[0].file))
        return next(iter([f for f in by_line if f in by_name] or by_line or by_name), None)
