"""Finds the findings that a person has fixed in a port."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from porter.engine.migrate import plan_port
from porter.model.findings import Finding
from porter.model.plan import PortedFile, Selection
from porter.output.report.folder import HandWork
from porter.output.report.hand_edits import BY_HAND, with_hand_edits
from porter.project.files import Project, Unreadable
from porter.project.options import Options
from porter.text.lines import LINE_BREAK


def hand_work(
    port: Path,
    options: Options,
    files: Mapping[str, PortedFile],
    renames: Mapping[str, str],
    findings: Iterable[Finding],
) -> HandWork:
    """A finding is fixed if a check of the port no longer makes it, and its line has changed or
    a comment ignores it. Ported code often does not show a finding that still stands.
    """
    project, texts = Project(port, options), dict[str, str]()
    for path, file in files.items():
        with suppress(Unreadable):
            new_path = renames.get(path, path)
            is_deleted = port.is_dir() and not (port / new_path).exists()
            now = "" if is_deleted else project.read(new_path)[0]
            texts |= {path: now} if now != file.ported_text() else {}
    candidates = [finding for finding in findings if finding.file in texts]
    if not candidates:
        return HandWork(texts, frozenset())
    old_names = {renames.get(f.file, f.file): f.file for f in candidates}
    plan = plan_port(port, options, only=Selection(old_names))
    standing, ignored = (
        Counter((old_names.get(f.file), f.id, f.subject) for f in each)
        for each in (plan.findings, plan.ignored)
    )
    changed = {path: _changed_lines(files[path], texts[path]) for path in old_names.values()}
    counts = Counter((f.file, f.id, f.subject) for f in candidates)
    fixed = set()
    for finding in sorted(candidates, key=lambda f: f.line not in changed[f.file]):
        key = finding.file, finding.id, finding.subject
        is_touched = finding.line in changed[finding.file] or ignored[key] > 0
        if is_touched and counts[key] > standing[key]:
            counts[key] -= 1
            fixed.add(finding)
    return HandWork(texts, frozenset(fixed))


def _changed_lines(file: PortedFile, now: str) -> set[int]:
    """Of the original. A line that was put in counts for the one that follows it."""
    line_at = partial(bisect_right, [0, *(each.end() for each in LINE_BREAK.finditer(file.text))])
    edits = (edit for edit in with_hand_edits(file, now) if edit.rule == BY_HAND)
    spans = (range(line_at(e.start), line_at(max(e.end - 1, e.start)) + 1) for e in edits)
    return {line for span in spans for line in span}
