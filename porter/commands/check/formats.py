"""What `porter check` prints."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace

from porter.commands.check.checking import Problem
from porter.output.terminal import printable

_IN_MESSAGE = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_IN_PROPERTY = {**_IN_MESSAGE, ":": "%3A", ",": "%2C"}


def _text(problems: Sequence[Problem]) -> str:
    """Advice is given once, under the first finding that it is for."""
    lines, given = [], {""}
    for problem in problems:
        lines.append(str(replace(problem.finding, file=_openable_path(problem))))
        if (advice := problem.finding.advice) not in given:
            given.add(advice)
            lines.append(f"    {advice}")
    return "".join(f"{printable(line)}\n" for line in lines)


def _json(problems: Sequence[Problem]) -> str:
    from porter.output.report.data import dump_document, finding_record, json_lines

    records = ({**finding_record(p.finding), "fingerprint": p.fingerprint} for p in problems)
    return dump_document({"findings": json_lines(records)})


def _sarif(problems: Sequence[Problem]) -> str:
    from porter.output.report.sarif import dump_sarif

    types = {problem.entry.id: problem.entry for problem in problems}
    return dump_sarif([p.finding for p in problems], [p.fingerprint for p in problems], types)


def _github(problems: Sequence[Problem]) -> str:
    in_message, in_property = str.maketrans(_IN_MESSAGE), str.maketrans(_IN_PROPERTY)
    lines = []
    for problem in problems:
        finding = problem.finding
        file = printable(_openable_path(problem).translate(in_property))
        title = printable(f"{problem.entry.title} [{finding.id}]".translate(in_property))
        message = printable(f"{finding.message}\n{finding.advice}".strip().translate(in_message))
        place = f"file={file},line={finding.line},col={finding.column}"
        lines.append(f"::error {place},title={title}::{message}\n")
    return "".join(lines)


def _openable_path(problem: Problem) -> str:
    return problem.finding.file if problem.place.is_relative_to(os.getcwd()) else str(problem.place)


FORMATS: dict[str, Callable[[Sequence[Problem]], str]] = {
    "text": _text,
    "json": _json,
    "sarif": _sarif,
    "github": _github,
}
