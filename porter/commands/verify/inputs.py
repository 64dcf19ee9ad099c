"""Errors that come of what only the project's build has: a header or a macro that it makes."""

import posixpath
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from porter.build.kinds import kind_of
from porter.commands.verify.compiling import CompileError, Place
from porter.commands.verify.origins import Origins
from porter.commands.verify.units import Compilation, Units
from porter.model.findings import NOT_ANALYSED, Finding, FindingType
from porter.output.terminal import say, say_finding
from porter.project.files import Project, Unreadable

_NOT_FOUND = re.compile(r"'(.*)' file not found")
_UNDECLARED = re.compile(r"(?:undeclared identifier|unknown type name) '(\w+)'")


class Missing(NamedTuple):
    place: Place
    message: str
    is_made_by_build: bool


def missing_input(
    unit: Compilation, errors: Sequence[CompileError], units: Units, origins: Origins
) -> Missing | None:
    project = units.project
    for error in errors:
        cause = origins.announcement(error)
        if (header := _NOT_FOUND.match(error.message)) and (not cause or cause.id == NOT_ANALYSED):
            if units.index.rules.header_effects(header[1]):
                return None
            is_made = _is_in_build_files(posixpath.basename(header[1]), project)
            return Missing(error.places[0], f"{header[1]} was not found", is_made)
        name = _UNDECLARED.search(error.message)
        if name and not cause and _is_in_build_files(f"-D{name[1]}", project):
            return Missing(error.places[0], f"only the build defines {name[1]}", True)
    empty = [flag[2:-1] for flag in unit.flags if re.fullmatch(r"-D\w+=", flag)]
    if errors and empty and not any(map(origins.announcement, errors)):
        message = f"only the build can compute {empty[0]}, unless you pass -D{empty[0]}=VALUE"
        return Missing(errors[0].places[0], message, True)
    return None


def _is_in_build_files(word: str, project: Project) -> bool:
    for path in filter(kind_of, project.files):
        with suppress(Unreadable):
            if re.search(rf"(?<![\w-]){re.escape(word)}\b", project.read(path)[0]):
                return True
    return False


def show_missing(inputs: Iterable[Missing], origins: Origins, kind: FindingType) -> list[Finding]:
    findings = [
        kind.at(origins.source_of(place.file), message, origins.as_written(place), place.column)
        for place, message, _ in dict.fromkeys(inputs)
    ]
    for finding in findings:
        say_finding(origins.original(finding))
    if findings:
        say(kind.advice, "yellow")
    return findings
