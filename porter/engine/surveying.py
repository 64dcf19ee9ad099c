"""Surveys the files to port, and whatever they include."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from functools import partial

from porter.engine.build_reading import Build, UnitFlags
from porter.engine.jobs import Extra, Job, Runner
from porter.host.cache import key_of, key_of_record
from porter.host.resources import COMPATIBILITY_HEADER
from porter.host.workers import Failure
from porter.project.branches import Side
from porter.project.computed_includes import computed_includes
from porter.project.files import Project, Unreadable
from porter.project.include_depth import too_deep
from porter.project.includes import IncludeResolver
from porter.project.suffixes import UNIT_SUFFIXES, suffix_of
from porter.project.survey import Survey, survey_tokens
from porter.rules.model import RuleSet


def survey_project(
    project: Project, rules: RuleSet, runner: Runner, paths: list[str], build: Build
) -> dict[str, Survey]:
    resolver, flags = IncludeResolver(project, rules, build.copies), build.units
    surveys: dict[str, Survey] = {}

    def survey(paths: Collection[str], side: Side = Side.BOTH) -> None:
        jobs = {path: _job(project, rules, path, side) for path in paths}
        for path, outcome in runner.run("Reading", jobs, isolated=False).items():
            if isinstance(outcome, Extra):
                outcome, project.lexed[path] = outcome
            surveys[path] = Survey(path, outcome.cause) if isinstance(outcome, Failure) else outcome
            surveys[path].find_includes(resolver)

    while paths:
        survey(paths)
        for path, more in computed_includes(surveys, project.definitions).items():
            surveys[path].written += more
            surveys[path].find_includes(resolver, more)
        _settle_guesses(surveys, flags, resolver)
        included = {f for each in surveys.values() for f in each.parsed_includes.values() if f}
        paths = sorted(included - surveys.keys())
        # Support headers are ported code already, and would only hide whose a name is.
        support = (path for path in paths if project.is_support(path))
        surveys |= {path: Survey(path) for path in support if path != COMPATIBILITY_HEADER}
        paths = [path for path in paths if path not in surveys]
    if header := surveys.get(COMPATIBILITY_HEADER):
        # The names that it maps are still CUDA's, and each use of one is looked at in every run.
        surveys[header.path] = Survey(header.path, includes=header.includes, kept=header.mapped)
    while one_sided := _one_sided(surveys):
        for side, headers in one_sided.items():
            survey([path for path in headers if not project.is_support(path)], side)
            for path in headers:
                surveys[path].side = side
    _settle_guesses(surveys, flags, resolver)
    for path, each in flags.items():
        surveys[path].configurations = each.for_parses
        surveys[path].linked_with = each.linked_with
    return dict(sorted((surveys | too_deep(surveys)).items()))


def _settle_guesses(
    surveys: dict[str, Survey], flags: dict[str, UnitFlags], resolver: IncludeResolver
) -> None:
    """Of several headers with one name, the first unit whose build finds one of them decides."""
    for unit, (_, folders, _) in flags.items() if resolver.guessed else ():
        reached = [unit] * bool(folders)
        for survey in (surveys[path] for path in reached if path in surveys):
            for number, include in enumerate(survey.includes):
                if include.is_guess and (file := resolver.in_folders(include.header, folders)):
                    survey.settle(number, file)
            reached += sorted({each.file for each in survey.includes if each.file} - set(reached))


def _job(project: Project, rules: RuleSet, path: str, side: Side) -> Job:
    digest, size = project.pin(path)
    return Job(
        partial(_survey, project, rules, path, side), Survey, key_of(path, digest, side), size
    )


def _survey(project: Project, rules: RuleSet, path: str, side: Side) -> Survey | Extra:
    try:
        tokens = project.tokens(path)
    except Unreadable as error:
        return Survey(path, problem=str(error))
    survey = survey_tokens(tokens, rules, path, side)
    survey.digest = key_of_record(replace(survey, size=0))
    is_read_again = survey.worth_porting or suffix_of(path) not in UNIT_SUFFIXES
    return Extra(survey, tokens.packed()) if is_read_again else survey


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
