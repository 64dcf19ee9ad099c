"""Finds the files whose includes nest past the limit."""

from collections.abc import Mapping, Sequence

from porter.project.survey import Survey

MAX_INCLUDE_DEPTH = 200  # files open at once: the compilers' own limit

Includes = Mapping[str, Sequence[str]]


def too_deep(surveys: Mapping[str, Survey]) -> dict[str, Survey]:
    """What stands in for the survey of each such file. It has no includes, so costs no more."""
    included = {
        path: [each.file for each in survey.includes if each.file and each.file in surveys]
        for path, survey in surveys.items()
    }
    cause = f"its includes nest deeper than the limit of {MAX_INCLUDE_DEPTH}"
    deep = (path for path in _suspects(included) if _is_too_deep(path, included))
    return {path: Survey(path, problem=cause) for path in deep}


def _suspects(included: Includes) -> set[str]:
    """The files above a long chain or a cycle. Most projects have none."""
    left = set(included)
    for _ in range(MAX_INCLUDE_DEPTH):
        inner = {path for path in left if not left.isdisjoint(included[path])}
        if len(inner) == len(left):
            break
        left = inner
    return left


def _is_too_deep(path: str, included: Includes) -> bool:
    """A header counts where it is nearest, as its guard may end every longer way to it."""
    level, seen = {path}, {path}
    for _ in range(MAX_INCLUDE_DEPTH):
        level = {header for file in level for header in included[file]} - seen
        if not level:
            return False
        seen |= level
    return True
