"""The figures on a report's first screen."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from porter.model.findings import Finding
from porter.output.report.data import Report

_FEW_FOLDERS = 8


@dataclass(frozen=True, slots=True)
class Bar:
    name: str
    ported: int
    left: int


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
