"""Finds the matches of a pattern in a project."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from porter.engine.analysis import Analysis
from porter.engine.build_reading import read_build_of
from porter.engine.jobs import Runner
from porter.engine.surveying import survey_project
from porter.frontend.matching import sites_of
from porter.frontend.model import Model
from porter.model.findings import Finding
from porter.model.plan import Selection
from porter.project.files import Project
from porter.project.index import Index
from porter.project.options import Options
from porter.rules.loader import load_rules
from porter.rules.model import PatternRule


class Hit(NamedTuple):
    path: str
    line: int
    column: int
    text: str  # of its line


class Found(NamedTuple):
    root: Path
    hits: list[Hit]
    gaps: list[Finding]  # where a match may have been missed


def search(source: Path, options: Options, only: Selection | None, rule: PatternRule) -> Found:
    project = Project(source, options, named=only.paths if only else ())
    rules = load_rules(options.to, options.rules)
    rules.patterns.append(rule)  # so that a file with its words is parsed, even if it has no CUDA
    runner = Runner(project, rules, lambda stage, done, total: None)
    build = read_build_of(project, rules, runner, project.sources)
    surveys = survey_project(project, rules, runner, project.sources, build)
    index = Index(surveys, rules, project.defined_names)
    readable = {p for p in surveys if project.is_portable(p) and not surveys[p].problem}
    paths = [
        path
        for path in sorted(readable)
        if (only is None or path in only) and surveys[path].worth_porting
        if project.tokens(path).distinct.issuperset(rule.pattern.words())
    ]
    # A header's types come from the sources that include it.
    analysis = Analysis(project, index, runner, sorted(readable.intersection(index.above(paths))))
    hits = {hit for path in paths for hit in _hits(project, analysis, path, rule)}
    gaps = [finding for finding in analysis.findings() if finding.file in paths]
    return Found(project.root, sorted(hits), gaps)


def _hits(project: Project, analysis: Analysis, path: str, rule: PatternRule) -> Iterator[Hit]:
    tokens, knowledge = project.tokens(path), analysis.program.knowledge(path)
    trees = analysis.trees({digest for view in knowledge.views for digest in view.trees})
    model = Model(tokens, knowledge, trees)
    for site in sites_of(rule, model, tokens, analysis.program.index.rules):
        for match in site.fitting[:1]:
            span = model.text_of(match.node)
            start = tokens.starts[span.first if span else site.at]
            line, column = tokens.position(start)
            text = tokens.text[start - column + 1 : start + 200].splitlines()[0]
            yield Hit(path, line, column, text.strip())
