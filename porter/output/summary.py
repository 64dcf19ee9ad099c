"""What `porter migrate` says at its end: the report's first screen, in a few lines."""

from collections import Counter
from typing import TextIO

from porter.model.findings import NOT_ANALYSED, Severity
from porter.model.plan import Plan
from porter.model.readiness import Cause, State, causes_of, standings, unanalysed_files
from porter.output.terminal import counted, left_out, say, say_finding

SHOWN_CAUSES = 2  # with the verdict, the report's place and the next step, that makes five lines


def summarise(plan: Plan, stream: TextIO | None = None) -> None:
    for sentence in left_out(plan):
        say(sentence, "dim", stream)
    for sentence in plan.notices:
        say(sentence, "yellow", stream)
    say(_verdict(plan), "bold", stream)
    causes = causes_of(plan.findings, plan.finding_types, plan.programs)
    # What was not analysed may hide a blocker, so it comes before the other things to review.
    causes.sort(key=lambda cause: (not _is_blocker(cause), cause.example.id != NOT_ANALYSED))
    causes = [cause for cause in causes if cause.example.severity is not Severity.NOTE]
    for cause in causes[:SHOWN_CAUSES]:
        say_finding(cause.example, _reach(cause), stream)


def _verdict(plan: Plan) -> str:
    states = Counter(each.state for each in standings(plan.programs, plan.findings))
    ready = f"{states[State.READY]:,} of {counted(states.total(), 'program')} ready. "
    sites = sum(len({edit.site for edit in file.edits}) for file in plan.changed)
    counts = Counter(finding.severity for finding in plan.findings)
    unread = len(unanalysed_files(plan.findings))
    return (
        f"{ready * bool(states)}Ported {counted(sites, 'place')} in "
        f"{counted(len(plan.changed), 'file')} ({counted(plan.source_count, 'source file')} read): "
        f"{counted(counts[Severity.BLOCKER], 'blocker')}, {counts[Severity.REVIEW]:,} to review, "
        f"{counted(counts[Severity.NOTE], 'note')}."
    ) + f" Not fully analysed: {counted(unread, 'file')}." * bool(unread)


def _is_blocker(cause: Cause) -> bool:
    return cause.example.severity is Severity.BLOCKER


def _reach(cause: Cause) -> str:
    parts = [counted(len(cause.findings), "place")] * (len(cause.findings) > 1)
    if cause.programs:
        verb = "holds up" if _is_blocker(cause) else "in"
        parts.append(f"{verb} {counted(cause.programs, 'program')}")
    advice = f" {cause.example.advice}" * (cause.example.id == NOT_ANALYSED)
    return f" ({', '.join(parts)})" * bool(parts) + advice
