"""Compile errors as findings, and on the terminal."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from porter.commands.verify.compiling import CompileError, Place
from porter.commands.verify.origins import Origins
from porter.model.findings import Finding, FindingType, Severity
from porter.output.terminal import counted, say, say_finding

SHOWN_ERRORS, SHOWN_IN_A_FILE = 40, 5


def show_errors(
    errors: Mapping[str, list[CompileError]], origins: Origins, kind: FindingType
) -> list[Finding]:
    """Each error once, though its header may be in many units. Lines are as porter wrote them."""
    distinct = {
        (error.places[0], error.message): error for found in errors.values() for error in found
    }
    findings = []
    shown: Counter[str] = Counter()
    is_all_announced = True
    for (place, message), error in distinct.items():
        finding = kind.at(
            origins.source_of(place.file), message, origins.as_written(place), place.column
        )
        finding = replace(finding, subject=message)
        if cause := origins.announcement(error):
            note = f"{message} (announced by [{cause.id}] at {cause.file}:{cause.line})"
            finding = replace(
                finding,
                message=note,
                # The report counts its blocker already.
                severity=Severity.NOTE if cause.severity is Severity.BLOCKER else kind.severity,
                subject=cause.subject,
                library=cause.library,
                why=cause.why,
                advice=cause.advice,
            )
        else:
            is_all_announced = False
        findings.append(finding)
        if shown.total() < SHOWN_ERRORS and shown[place.file] < SHOWN_IN_A_FILE:
            shown[place.file] += 1
            _show(
                origins.original(replace(finding, message=message, severity=kind.severity)),
                place,
                cause,
            )
    if more := len(findings) - shown.total():
        say(f"... and {counted(more, 'more error')}", "dim")
    if not is_all_announced:
        say(kind.advice, "yellow")
    return findings


def _show(finding: Finding, place: Place, cause: Finding | None) -> None:
    say_finding(finding)
    if (finding.file, finding.line) != place[:2]:
        name = f"{place.file}, " * (finding.file != place.file)
        say(f"  in the port: {name}line {place.line}", "dim")
    if cause:
        say(f"  announced: {cause}")
        say(f"  {cause.advice}")
