"""Runs the stages of a port and returns a Plan. It writes nothing."""

from pathlib import Path

from porter.build.kinds import kind_of
from porter.build.steps import Step
from porter.engine.analysis import Analysis
from porter.engine.build_jobs import BuildJobs, flag_missing_flags
from porter.engine.build_reading import read_build_of
from porter.engine.ignores import split_ignored
from porter.engine.jobs import Runner
from porter.engine.launch_bounds import bound_kernels
from porter.engine.library_versions import soften_skipped_blockers
from porter.engine.linking import link, support_files
from porter.engine.load_cache import excuse_cache_flags
from porter.engine.porting import FileResult, porting_jobs
from porter.engine.programs import programs_of
from porter.engine.remembered import Memory
from porter.engine.resets import restore_variables
from porter.engine.strays import stray_code
from porter.engine.surveying import survey_project
from porter.engine.symlinks import link_findings, new_targets
from porter.host.resources import COMPATIBILITY_HEADER, RUN_TIME_TABLE, SUPPORT_FOLDER
from porter.host.workers import Failure
from porter.model.plan import Borrowed, Entry, Plan, PortedFile, Selection
from porter.model.progress import Progress
from porter.project.files import Project
from porter.project.index import Index
from porter.project.options import Options
from porter.rewrite.passes.hygiene import capturing_macros
from porter.rewrite.targets import renames_of
from porter.rules.builds import BuildRules
from porter.rules.loader import load_rules
from porter.rules.model import RuleSet


def plan_port(
    source: Path,
    options: Options,
    *,
    only: Selection | None = None,
    part: str = "",
    progress: Progress | None = None,
) -> Plan:
    """Port a folder or one file.

    `only` limits the work to some paths in the folder and what they include. With `part`, all of
    the folder is ported, so that the part fits the rest, and only the part is kept.
    """
    project = Project(source, options, named=[*(only.paths if only else ()), part])
    rules = load_rules(options.to, options.rules)

    def is_wanted(path: str) -> bool:
        return project.is_portable(path) and (only is None or path in only)

    runner = Runner(project, rules, progress or (lambda stage, done, total: None))
    wanted = list(filter(is_wanted, project.sources))
    build = read_build_of(project, rules, runner, wanted)
    surveys = survey_project(project, rules, runner, wanted, build)
    index = Index(surveys, rules, project.defined_names)
    sources = sorted(filter(is_wanted, surveys))
    others = sorted(filter(is_wanted, project.files - surveys.keys()))
    readable = (path for path in sources if not surveys[path].problem)
    analysis = Analysis(project, index, runner, list(filter(index.needs_porting, readable)))
    results, problems = _port_files(
        project, analysis, runner, sources, others, build.steps, is_all=only is None
    )

    renames = renames_of(project, [path for path in sources if path not in problems])
    support = support_files(results.values(), options.to)
    if options.keep_cuda or (options.to == "hip" and COMPATIBILITY_HEADER in project.files):
        from porter.engine.keep_cuda import keep_cuda

        support |= keep_cuda(results, analysis.program, project)
    has_strings = f"{SUPPORT_FOLDER}/{RUN_TIME_TABLE}" in support or any(
        path.endswith(".py") for path in results
    )
    if has_strings or build.extension_scripts:
        from porter.engine.pytorch import mark_extension_sources
        from porter.engine.strings.kernels import Hosts
        from porter.engine.strings.porting import port_strings

        hosts = Hosts(project, results, BuildRules(rules))
        port_strings(hosts, index, others, support, plan_port)
        mark_extension_sources(hosts, index, sources, build.extension_scripts)
    memory = Memory(project, rules, runner)
    memory.carry_over(results, analysis.program.own_names, is_wanted)
    if only is None:
        support |= memory.record(results, renames)

    for finding in (each for each in analysis.findings() if each.file in results):
        results[finding.file].findings.append(finding)
    findings = [finding for result in results.values() for finding in result.findings]
    for path, cause in problems.items():
        findings.append(rules.findings["unreadable-file"].at(path, f"copied unchanged: {cause}"))
    findings += stray_code(
        project, rules, (p for p in others if p not in results and not kind_of(p))
    )
    of_tree = [rules.findings[id_].at(path, message) for path, id_, message in project.problems]
    of_tree += link_findings(project, results, rules.findings)
    findings += [finding for finding in of_tree if only is None or finding.file in only]
    files = {
        path: PortedFile(path, result.text, result.encoding, tuple(result.edits))
        for path, result in sorted(results.items())
        if result.edits or result.findings
    }
    findings, ignored = split_ignored(sorted(set(findings)), files)
    shown = {path: file for path, file in files.items() if path not in project.borrowed}
    plan = Plan(
        root=project.root,
        target=options.to,
        entries=project.entries,
        source_count=sum(path in Selection([part]) for path in sources),
        files=shown,
        renames=renames,
        links=new_targets(project, renames),
        support={path: data for path, data in support.items() if path not in project.files},
        findings=tuple(findings),
        ignored=tuple(ignored),
        finding_types=rules.findings,
        ptx=tuple(sorted(statement for path in shown for statement in results[path].ptx)),
        borrowed=tuple(_borrowed(e, files.get(e.path), rules) for e in project.borrowed.values()),
        left_out={p: why for p, why in project.left_out.items() if p not in project.borrowed},
        notices=tuple(project.notices()),
        programs=()
        if only
        else programs_of(build.targets, index, project.files, {f.file for f in findings}),
    )
    return plan.restricted_to(part, shared=SUPPORT_FOLDER) if part else plan


def _port_files(
    project: Project,
    analysis: Analysis,
    runner: Runner,
    sources: list[str],
    others: list[str],
    steps: list[Step],
    is_all: bool,
) -> tuple[dict[str, FileResult], dict[str, str]]:
    """Each file's result, or why it has none."""
    program, index = analysis.program, analysis.program.index
    problems = {p: index.surveys[p].problem for p in sources if index.surveys[p].problem}
    capturing = capturing_macros(index)
    renamed = {path for path in sources if index.surveys[path].contested & capturing}
    to_port = [p for p in sources if p not in problems and (p in renamed or index.needs_porting(p))]
    trees: dict[bytes, bytes] = {}
    jobs = porting_jobs(project, program, to_port, capturing, trees)
    outcomes = runner.recalled(jobs)
    left = {path: job for path, job in jobs.items() if outcomes[path] is None}
    views = (view for path in left for view in program.views.get(path, ()))
    trees |= analysis.trees({digest for view in views for digest in view.trees})
    outcomes |= runner.run("Porting", left, is_fresh=True)
    results: dict[str, FileResult] = {}
    for path in to_port:
        if isinstance(result := outcomes[path], Failure):
            problems[path] = result.cause
        else:
            result.text, result.encoding = project.read(path)
            results[path] = result
    is_whole = is_all and not problems
    restore_variables(results, index)
    if is_whole:
        bound_kernels(project, program, results, steps)
    link(results, program)
    soften_skipped_blockers(results, index)
    builds = BuildJobs(project, index, others, results, steps)
    ported_builds = builds.results(runner.run("Porting", builds.jobs), runner)
    results |= {result.path: result for result in ported_builds}
    builds.sweep(results, runner)
    if is_whole:
        excuse_cache_flags(results)
    flag_missing_flags(results, project)
    problems |= {path: cause for path, result in results.items() if (cause := _unwritable(result))}
    return {path: result for path, result in results.items() if path not in problems}, problems


def _borrowed(entry: Entry, file: PortedFile | None, rules: RuleSet) -> Borrowed:
    if not file or not file.edits:
        return Borrowed(entry, None, None)
    message = "this header needs porting, and is no part of the project, so it was not edited"
    return Borrowed(
        entry, file.ported_bytes(), rules.findings["ignored-header"].at(file.path, message)
    )


def _unwritable(result: FileResult) -> str:
    """A user's rule may bring a character that the file's encoding lacks."""
    try:
        result.encoding.encode("".join(edit.text for edit in result.edits))
    except UnicodeEncodeError as error:
        return f"its port needs {error.object[error.start]!r}, which {result.encoding.codec} lacks"
    return ""
