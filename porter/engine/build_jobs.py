"""Build files, and the other files that are not C or C++."""

import posixpath
from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from contextlib import suppress
from functools import cache, partial
from typing import Any

from porter.build.file import BuildFile, Needs
from porter.build.inventory import is_inventoried, reads_text, take_inventory
from porter.build.kinds import MAX_BUILD_FILE, BuildKind, kind_of
from porter.build.renames import Renames
from porter.build.steps import Step
from porter.engine.jobs import Job, Runner
from porter.engine.porting import FileResult
from porter.host.cache import key_of
from porter.host.resources import SUPPORT_FOLDER
from porter.host.workers import Failure, allow_more_time
from porter.model.edits import apply_edits
from porter.model.encoding import Encoding
from porter.model.findings import Finding, Severity
from porter.project.files import Project, Unreadable
from porter.project.index import Index
from porter.project.listing import folders_above
from porter.project.suffixes import CUDA_SUFFIXES, UNIT_SUFFIXES, suffix_of
from porter.rewrite.targets import renames_of
from porter.rules.builds import BuildRules, Effects, matches

_SLOWER_THAN_SOURCE = 6  # for each byte


class BuildJobs:
    """A build file is ported in the light of the others of its kind, asked for or not."""

    def __init__(
        self,
        project: Project,
        index: Index,
        paths: Sequence[str],
        sources: Mapping[str, FileResult],
        steps: list[Step],
    ) -> None:
        self._project, self._steps = project, steps
        self._wanted: set[str] = set()
        self._groups: dict[str, list[str]] = {}
        self.jobs: dict[str, Job] = {}
        if not (paths or index.rules.user_documents):
            return
        self._rules = rules = BuildRules(index.rules)
        kinds = {kind_of(path) for path in paths} - {None}
        self._wanted = {path for path in paths if kind_of(path) or is_inventoried(path, rules)}
        flags = {path: list(result.flags) for path, result in sources.items()}
        self._api_users = _api_users(index) if kinds else frozenset()
        self._needs = _needs_by_folder(index, rules, flags, self._api_users) if kinds else {}
        self._supported = frozenset(
            path for path, result in sources.items() if _includes_support(result)
        )
        self._steps_of = defaultdict(list)
        for step in steps:
            self._steps_of[step.place.file].append(step)
        renamed = renames_of(project, project.sources) if kinds else {}
        self._renames = Renames(renamed, project.files if renamed else ())
        self._renames_key = key_of(renamed, renamed and sorted(project.files))

        others = (p for p in project.files if kinds and kind_of(p) in kinds)
        for path in sorted({*self._wanted, *filter(project.is_portable, others)}):
            kind = kind_of(path)
            self._groups.setdefault(f"/{kind.name}" if kind else path, []).append(path)
        self.jobs = {name: self._job(group) for name, group in self._groups.items()}

    def results(self, outcomes: Mapping[str, Any], runner: Runner) -> list[FileResult]:
        """One for each path that was asked for and has edits or findings."""
        results: list[FileResult] = []
        failed = []
        for name, group in self._groups.items():
            if isinstance(outcomes[name], Failure):
                failed += group
            else:
                results += outcomes[name]
        # Where porting the files together fails, each goes alone, so that only the culprit is lost.
        for path, outcome in runner.run("Porting", {p: self._job([p]) for p in failed}).items():
            results += self._lost(path, outcome) if isinstance(outcome, Failure) else outcome
        return sorted((r for r in results if r.path in self._wanted), key=lambda r: r.path)

    def sweep(self, results: dict[str, FileResult], runner: Runner) -> None:
        """Follows the ported build, and adds a blocker wherever it would still fail."""
        if not any(map(kind_of, self._wanted)):
            return
        edits = {path: results[path].edits for path in results if kind_of(path)}
        builds = sorted(path for path in self._project.files if kind_of(path))
        read = [self._project.pin(path) for path in builds]
        facts = self._steps, sorted(self._api_users), sorted(self._project.files)
        key = key_of("sweep", edits, read, facts, self._renames_key)
        job = Job(partial(self._sweep, builds, results), list[Finding], key, 0)
        found = runner.run("Porting", {"sweep": job}, isolated=False)["sweep"]
        if isinstance(found, Failure):
            from porter.build.sweep import UNCHECKED

            file = BuildFile(min(filter(kind_of, self._wanted)), "", self._rules)
            file.flag(0, "", f"not fully analysed: {found.cause}", UNCHECKED)
            found = file.findings
        for finding in found:
            if finding.file in self._wanted:
                text, encoding = self._project.read(finding.file)
                result = results.setdefault(finding.file, FileResult(finding.file, text, encoding))
                blocked = (f for f in result.findings if f.severity is Severity.BLOCKER)
                if not any(f.line == finding.line or f.subject == finding.subject for f in blocked):
                    result.findings.append(finding)

    def _sweep(self, builds: list[str], results: Mapping[str, FileResult]) -> list[Finding]:
        from porter.build.sweep import sweep

        files = [_read(self._project, path, self._rules)[0] for path in builds]
        for file in files:
            file.edits.add(results[file.path].edits if file.path in results else ())
        renamed = self._renames.renamed
        sweep(
            self._project.root, [f for f in files if f.text], self._steps, renamed, self._api_users
        )
        return [finding for file in files for finding in file.findings]

    def _job(self, paths: list[str]) -> Job:
        read = (p for p in paths if kind_of(p) or reads_text(p, self._rules))
        pinned = [self._project.pin(path) for path in read]
        needs = [[_in_order(need) for need in self._needs_of(path)] for path in paths]
        steps = [self._steps_of[path] for path in paths]
        return Job(
            partial(self._port, paths),
            list[FileResult],
            key_of("build", paths, pinned, needs, steps, self._renames_key),
            sum(size for _, size in pinned) * (_SLOWER_THAN_SOURCE if kind_of(paths[0]) else 1),
        )

    def _needs_of(self, path: str) -> Needs:
        needs = self._needs.get(posixpath.dirname(path)) or self._needs.get("") or Needs()
        named = {name for step in self._steps_of[path] for name in (*step.sources, *step.inputs)}
        headers = (each for each in self._supported if suffix_of(each) not in UNIT_SUFFIXES)
        options = self._project.options
        return needs._replace(
            release=options.rocm or "",
            gpus=tuple(name for gpu in options.gpus if options.arch for name in gpu.compile_as),
            api_users=self._api_users & named,
            supported=frozenset(
                headers if kind_of(path) is BuildKind.CMAKE else self._supported & named
            ),
        )

    def _port(self, paths: list[str]) -> list[FileResult]:
        allow_more_time(len(paths))
        files = [_read(self._project, path, self._rules) for path in paths]
        for file, _ in files:
            file.needs, file.renames = self._needs_of(file.path), self._renames
            file.steps = self._steps_of[file.path]
            take_inventory(file, may_swap=not self._project.options.keep_cuda)
        if with_text := [file for file, _ in files if file.text]:
            _port(kind_of(paths[0]), with_text)
        return [_result(file, encoding) for file, encoding in files if file.edits or file.findings]

    def _lost(self, path: str, failure: Failure) -> list[FileResult]:
        file = BuildFile(path, "", self._rules)
        file.flag(0, "", f"copied unchanged: {failure.cause}", Effects("unreadable-file"))
        return [_result(file, Encoding())]


def flag_missing_flags(results: Mapping[str, FileResult], project: Project) -> None:
    """An error that only a compiler flag cures stands, unless a build file above it has it."""
    for result in results.values():
        folders = set(folders_above(result.path)) if result.flags else set()
        builds = (
            [p for p in project.files if kind_of(p) and posixpath.dirname(p) in folders]
            if folders
            else []
        )
        texts = [_ported_text(project, path, results) for path in builds]
        result.findings += [
            f for flag, f in result.flags.items() if not any(flag in t for t in texts)
        ]


def _ported_text(project: Project, path: str, results: Mapping[str, FileResult]) -> str:
    with suppress(Unreadable):
        return apply_edits(project.read(path)[0], results[path].edits if path in results else ())
    return ""


def _in_order(value: object) -> object:
    return sorted(value) if isinstance(value, Set) else value


def _result(file: BuildFile, encoding: Encoding) -> FileResult:
    support = {f"{SUPPORT_FOLDER}/{name}" for name in file.support}
    edits = list(file.edits)
    return FileResult(file.path, file.text, encoding, edits, file.findings, support=support)


def _read(project: Project, path: str, rules: BuildRules) -> tuple[BuildFile, Encoding]:
    file, kind = BuildFile(path, "", rules), kind_of(path)
    try:
        if kind or reads_text(path, rules):
            text, encoding = project.read(path)
            if kind and len(text) > MAX_BUILD_FILE:
                raise Unreadable(f"it is larger than the limit of {MAX_BUILD_FILE >> 20} MiB")
            return BuildFile(path, text, rules), encoding
    except Unreadable as error:
        # A script may be an installer with a payload, and a file called `build` a program.
        if kind and kind is not BuildKind.SHELL:
            file.flag(0, "", f"copied unchanged: {error}", Effects("unreadable-file"))
    return file, Encoding()


def _port(kind: BuildKind | None, files: list[BuildFile]) -> None:
    if kind is BuildKind.CMAKE:
        from porter.build.cmake.porting import port_cmake

        port_cmake(files)
    elif kind is BuildKind.SETUP or (not kind and files[0].path.endswith(".py")):
        from porter.build.python.setup_py import port_setup

        for file in files:
            if file.rules.setting("setup", "marker").text():
                port_setup(file)
    elif kind:
        from porter.build.scripts import MAKE, SHELL, port_scripts

        port_scripts(files, MAKE if kind is BuildKind.MAKE else SHELL)


def _includes_support(result: FileResult) -> bool:
    return any(SUPPORT_FOLDER in edit.text for edit in result.edits)


def _api_users(index: Index) -> frozenset[str]:
    """The files that include one of CUDA's headers, at any depth."""
    has_rule = index.rules.header_rule
    surveys = index.surveys.values()
    direct = (s.path for s in surveys if any(has_rule(i.header) for i in s.includes if not i.file))
    return frozenset(index.above(direct))


def _needs_by_folder(
    index: Index, rules: BuildRules, flags: Mapping[str, list[str]], api_users: Set[str]
) -> dict[str, Needs]:
    """What the translation units in and below each folder need."""

    @cache
    def standard_for(header: str) -> int:
        return max((n.standard for n in rules.needs if matches(header, n.headers)), default=0)

    needs: dict[str, Needs] = {}
    for path in index.surveys:
        if suffix_of(path) not in UNIT_SUFFIXES:
            continue
        surveys = [index.surveys[file] for file in index.below([path])]
        headers = {each.header for survey in surveys for each in survey.includes if not each.file}
        standard = max(map(standard_for, headers), default=0)
        suffixes = {suffix_of(path)} - set(CUDA_SUFFIXES) if path in api_users else set()
        for folder in folders_above(path):
            known = needs.get(folder, Needs())
            needs[folder] = Needs(
                max(known.standard, standard),
                known.host_suffixes | suffixes,
                known.has_c or suffix_of(path) == ".c",
                known.flags.union(*(flags.get(survey.path, ()) for survey in surveys)),
            )
    return needs
