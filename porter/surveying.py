"""Surveys the files to port, and whatever they include."""

from collections import defaultdict
from collections.abc import Callable, Collection
from functools import partial

from porter.includes import IncludeResolver
from porter.project import UNIT_SUFFIXES, Project, suffix_of
from porter.resources import COMPATIBILITY_HEADER
from porter.rules.model import RuleSet
from porter.survey import Survey, survey_file
from porter.syntax.branches import Side
from porter.targets import outliner_of
from porter.workers import Failure, run_here, run_isolated

Progress = Callable[[str, int, int], None]
"""Called with a stage's name, the files that it has done, and their total."""

_WORTH_WORKERS = 24  # fewer files than this are surveyed before a worker would have started


def survey_project(
    project: Project, rules: RuleSet, paths: list[str], progress: Progress
) -> dict[str, Survey]:
    resolver, outliner = IncludeResolver(project, rules), outliner_of(rules.target)
    surveys: dict[str, Survey] = {}

    def survey(paths: Collection[str], side: Side = Side.BOTH) -> None:
        task = partial(survey_file, project, rules, resolver, outliner=outliner, side=side)
        total = len({*surveys, *paths})
        outcomes = (
            run_isolated(task, list(paths), project.options.workers)
            if len(paths) >= _WORTH_WORKERS
            else ((path, run_here(task, path)) for path in paths)
        )
        for path, outcome in outcomes:
            surveys[path] = Survey(path, outcome.cause) if isinstance(outcome, Failure) else outcome
            progress("Reading", len(surveys), total)

    while paths:
        survey(paths)
        included = {i.file for path in paths for i in surveys[path].includes if i.file}
        paths = sorted(included - surveys.keys())
        # Support headers are ported code already, and would only hide whose a name is.
        support = (path for path in paths if project.is_support(path))
        surveys |= {path: Survey(path) for path in support if path != COMPATIBILITY_HEADER}
        paths = [path for path in paths if path not in surveys]
    while one_sided := _one_sided(surveys):
        for side, headers in one_sided.items():
            survey([path for path in headers if not project.is_support(path)], side)
            for path in headers:
                surveys[path].side = side
    return dict(sorted(surveys.items()))


def _one_sided(surveys: dict[str, Survey]) -> dict[Side, list[str]]:
    """The headers that only one vendor's branches include, and that were not yet read as such."""
    sides = defaultdict(set)
    for survey in surveys.values():
        for file, side in survey.included_sides:
            sides[file].add(side)
    found = defaultdict(list)
    for path, survey in sorted(surveys.items()):
        is_new = survey.side is Side.BOTH and suffix_of(path) not in UNIT_SUFFIXES
        if is_new and len(sides[path]) == 1 and Side.BOTH not in sides[path]:
            found[next(iter(sides[path]))].append(path)
    return found
