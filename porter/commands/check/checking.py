"""`porter check`: a Plan that is not applied."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from porter.commands.check.crept import crept_back
from porter.commands.check.trees import PortDetector, group_by_root
from porter.engine.ignores import split_ignored
from porter.engine.migrate import plan_port
from porter.model.findings import Finding, FindingType, Severity
from porter.model.plan import Plan, Selection
from porter.output.report.fingerprints import fingerprints
from porter.output.terminal import left_out, not_analysed
from porter.project.options import load_options


@dataclass(frozen=True, slots=True)
class Problem:
    finding: Finding  # its file is relative to the current folder, or else to `root`
    entry: FindingType
    root: Path
    place: Path
    fingerprint: str


@dataclass(frozen=True, slots=True)
class CheckResult:
    problems: tuple[Problem, ...]
    source_count: int
    ignored_count: int
    notices: tuple[str, ...]


def check_paths(
    paths: Sequence[Path], given: Mapping[str, Any], ported: bool | None = None
) -> CheckResult:
    """Find the blockers. `ported` says whether CUDA is itself one; None is to find that out."""
    problems: list[Problem] = []
    notices: list[str] = []
    source_count = ignored_count = 0
    for source, chosen in group_by_root(paths).items():
        only = None if "." in chosen else Selection(chosen)
        plan = plan_port(source, load_options(source, **given), only=only)
        detector = PortDetector(plan)
        crept = [
            finding
            for file in plan.changed
            if (detector.is_ported(file.path) if ported is None else ported)
            for finding in crept_back(file, plan)
        ]
        crept, ignored = split_ignored(crept, plan.files)
        problems += _problems(plan, sorted(plan.blockers + crept))
        notices += [*not_analysed(plan.findings), *plan.notices, *([] if only else left_out(plan))]
        source_count += plan.source_count
        ignored_count += sum(f.severity is Severity.BLOCKER for f in (*plan.ignored, *ignored))
    by_place = {(problem.place, problem.finding): problem for problem in problems}
    return CheckResult(
        tuple(by_place[key] for key in sorted(by_place)),
        source_count,
        ignored_count,
        tuple(notices),
    )


def _problems(plan: Plan, findings: list[Finding]) -> Iterator[Problem]:
    here = Path(os.getcwd())
    for finding, fingerprint in zip(findings, fingerprints(findings, plan.files), strict=True):
        place, entry = plan.root / finding.file, plan.finding_types[finding.id]
        if place.is_relative_to(here):
            finding = replace(finding, file=place.relative_to(here).as_posix())
        yield Problem(finding, entry, plan.root, place, fingerprint)
