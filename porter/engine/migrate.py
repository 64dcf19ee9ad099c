"""Runs the stages of a port and returns a Plan. It writes nothing."""

import os
from collections.abc import Container, Iterator
from pathlib import Path

from porter.engine.build_jobs import BuildJobs
from porter.engine.ignores import split_ignored
from porter.engine.jobs import Runner
from porter.engine.library_versions import soften_skipped_blockers
from porter.engine.linking import link, support_files
from porter.engine.porting import FileResult, porting_jobs
from porter.engine.surveying import survey_project
from porter.host.resources import COMPATIBILITY_HEADER
from porter.host.workers import Failure
from porter.model.findings import Finding
from porter.model.plan import EntryKind, Plan, PortedFile
from porter.model.progress import Progress
from porter.project.files import Project
from porter.project.index import Index
from porter.project.options import Options
from porter.rewrite.targets import renames_of
from porter.rules.loader import load_rules
from porter.rules.model import RuleSet


def plan_port(
    source: Path,
    options: Options,
    *,
    only: Container[str] | None = None,
    progress: Progress | None = None,
) -> Plan:
    """Port a folder or one file. `only` limits the port to those paths in the folder."""
    progress = progress or (lambda stage, done, total: None)
    project = Project(source, options)
    rules = load_rules(options.to, options.rules)

    def is_wanted(path: str) -> bool:
        return project.is_portable(path) and (only is None or path in only)

    runner = Runner(project, rules, cached=only is None and source.is_dir())
    wanted = list(filter(is_wanted, project.sources))
    surveys = survey_project(project, rules, runner, wanted, progress)
    index = Index(surveys, rules, project.defined_names)
    sources = sorted(filter(is_wanted, surveys))
    problems = {path: surveys[path].problem for path in sources if surveys[path].problem}
    to_port = [path for path in sources if path not in problems and index.needs_porting(path)]
    others = sorted(filter(is_wanted, project.files - surveys.keys()))
    builds = BuildJobs(project, index, others)

    jobs = builds.jobs | porting_jobs(project, index, to_port)
    outcomes = {}
    for name, outcome in runner.run(jobs):
        outcomes[name] = outcome
        progress("Porting", len(outcomes), len(jobs))
    results: dict[str, FileResult] = {}
    for path in to_port:
        if isinstance(result := outcomes[path], Failure):
            problems[path] = result.cause
        else:
            result.text, result.encoding = project.read(path)
            results[path] = result
    link(results, index)
    soften_skipped_blockers(results, index)
    results |= {result.path: result for result in builds.results(outcomes, runner)}
    runner.save()
    problems |= {path: cause for path, result in results.items() if (cause := _unwritable(result))}
    results = {path: result for path, result in results.items() if path not in problems}

    support = support_files(results.values(), options.to)
    if options.keep_cuda or (options.to == "hip" and COMPATIBILITY_HEADER in project.files):
        from porter.engine.keep_cuda import keep_cuda

        support |= keep_cuda(results, index, project)

    findings = [finding for result in results.values() for finding in result.findings]
    for path, cause in problems.items():
        findings.append(rules.findings["unreadable-file"].at(path, f"copied unchanged: {cause}"))
    findings += [f for f in _tree_findings(project, rules) if only is None or f.file in only]
    files = {
        path: PortedFile(path, result.text, result.encoding, tuple(result.edits))
        for path, result in sorted(results.items())
        if result.edits or result.findings
    }
    findings, ignored = split_ignored(sorted(set(findings)), files)
    return Plan(
        root=project.root,
        target=options.to,
        entries=project.entries,
        source_count=len(sources),
        files=files,
        renames=renames_of(project, [path for path in sources if path not in problems]),
        support={path: data for path, data in support.items() if path not in project.files},
        findings=tuple(findings),
        ignored=tuple(ignored),
        finding_types=rules.findings,
        ptx=tuple(sorted(statement for result in results.values() for statement in result.ptx)),
    )


def _unwritable(result: FileResult) -> str:
    """A user's rule may bring a character that the file's encoding lacks."""
    try:
        result.encoding.encode("".join(edit.text for edit in result.edits))
    except UnicodeEncodeError as error:
        return f"its port needs {error.object[error.start]!r}, which {result.encoding.codec} lacks"
    return ""


def _tree_findings(project: Project, rules: RuleSet) -> Iterator[Finding]:
    for path, id_, message in project.problems:
        yield rules.findings[id_].at(path, message)
    for entry in project.entries:
        if entry.kind is EntryKind.SYMLINK and not project.is_excluded(entry.path):
            leaves = project.relative(project.root / entry.path).split("/")[0] == ".."
            if leaves or os.path.isabs(entry.link):
                message = f"the link to {entry.link} is kept, and leads to what is not ported"
                yield rules.findings["outside-link"].at(entry.path, message)
