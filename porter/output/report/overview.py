"""The figures on a report's first screen."""

import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from porter.model.findings import Finding, FindingType, Severity
from porter.output.report.data import Report

_FEW_FOLDERS = 8
_LONGEST_TITLE = 90
_UNMAPPED = ("unknown-name", "unknown-header", "call-shape", "unknown-arguments")


@dataclass(frozen=True, slots=True)
class Cause:
    """Findings that have one explanation and one remedy."""

    title: str
    findings: list[Finding]
    subjects: list[str]  # the most frequent first
    files: frozenset[str]

    @property
    def example(self) -> Finding:
        return self.findings[0]

    @property
    def is_unmapped(self) -> bool:
        """Whether its subjects are names or headers that stay CUDA's."""
        example = self.example
        is_left = example.message.startswith(f"{example.subject} is not ported")
        return example.severity is Severity.BLOCKER and (is_left or example.id in _UNMAPPED)


@dataclass(frozen=True, slots=True)
class Bar:
    name: str
    ported: int
    left: int


def causes_of(findings: Iterable[Finding], types: Mapping[str, FindingType]) -> list[Cause]:
    """The most severe first, and among those the ones that hold up most files."""
    groups = defaultdict(list)
    for finding in findings:
        key = finding.id, finding.severity, finding.library, finding.why, finding.advice
        groups[key].append(finding)
    causes = [
        Cause(
            _title(group[0], types[group[0].id]),
            group,
            [name for name, _ in Counter(f.subject for f in group).most_common() if name],
            frozenset(finding.file for finding in group),
        )
        for group in groups.values()
    ]
    rank = list(Severity).index
    return sorted(causes, key=lambda c: (rank(c.example.severity), -len(c.files), -len(c.findings)))


def by_library(report: Report, blockers: Iterable[Finding]) -> list[Bar]:
    ported: Counter[str] = Counter()
    for file in report.files:
        ported.update(file.sites)
    return _bars(ported, Counter(finding.library for finding in blockers))


def by_folder(report: Report, blockers: Iterable[Finding]) -> list[Bar]:
    """A bar is named by a path filter: `src/` with its subfolders, or `src/*` without."""
    ported = Counter({file.path: sum(file.sites.values()) for file in report.files})
    left = Counter(finding.file for finding in blockers)
    sites = ported + left
    folder_of = {path: _step_down(path, "") for path in sites}
    # One bar for `src/` says nothing: open a folder that holds most of the work.
    while sites:
        sizes = _totals(sites, folder_of)
        largest, size = sizes.most_common(1)[0]
        share = 0.5 if len(sizes) < _FEW_FOLDERS else 0.8
        if largest.endswith("*") or size <= sites.total() * share:
            break
        folder_of |= {
            path: _step_down(path, folder)
            for path, folder in folder_of.items()
            if folder == largest
        }
    return _bars(_totals(ported, folder_of), _totals(left, folder_of))


def _title(finding: Finding, entry: FindingType) -> str:
    """An id's title may fit many causes. The opening of a rule's own reason fits one."""
    if finding.why in ("", entry.why) or re.match(r"(Its?|They|This|These)\b", finding.why):
        return entry.title
    opening = re.split(r"[.;:] ", finding.why)[0].rstrip(".")
    if len(opening) > _LONGEST_TITLE:
        opening = re.split(r", (?:and|but|so|which) ", opening)[0]
    return textwrap.shorten(opening, _LONGEST_TITLE, placeholder=" …")


def _step_down(path: str, folder: str) -> str:
    name, slash, _ = path.removeprefix(folder).partition("/")
    return f"{folder}{name}/" if slash else f"{folder}*"


def _totals(counts: Counter[str], folder_of: Mapping[str, str]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for path, count in (+counts).items():
        totals[folder_of[path]] += count
    return totals


def _bars(ported: Counter[str], left: Counter[str]) -> list[Bar]:
    bars = [Bar(name, ported[name], left[name]) for name in ported + left]
    return sorted(bars, key=lambda bar: (-bar.left, not bar.name, -bar.ported, bar.name))
