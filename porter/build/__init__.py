"""Build files, and the other files that are not C or C++."""

import posixpath
from collections import defaultdict
from collections.abc import Iterator, Sequence

from porter.build.file import BuildFile, Needs
from porter.build.inventory import is_inventoried, reads_text, take_inventory
from porter.build.kinds import BuildKind, kind_of
from porter.build.renames import Renames
from porter.build.rules import BuildRules, Effects, matches
from porter.edits import EditSet
from porter.encoding import Encoding
from porter.index import Index
from porter.porting import FileResult
from porter.project import CUDA_SUFFIXES, UNIT_SUFFIXES, Project, Unreadable, suffix_of
from porter.resources import SUPPORT_FOLDER
from porter.targets import renames_of
from porter.workers import run_here

MAX_BUILD_FILE = 1 << 20  # characters


def port_build_files(project: Project, index: Index, paths: Sequence[str]) -> list[FileResult]:
    """A result for each of the paths that has edits or findings."""
    if not (paths or index.rules.user_documents):
        return []
    rules = BuildRules(index.rules)
    kinds = {kind_of(path) for path in paths} - {None}
    # A build file is ported in the light of the others of its kind, asked for or not.
    others = (p for p in project.files if kinds and kind_of(p) in kinds and project.is_portable(p))
    wanted = {path for path in paths if kind_of(path) or is_inventoried(path, rules)}
    needs = _needs_by_folder(index, rules) if kinds else {}

    renamed = renames_of(project, project.sources) if kinds else {}
    renames = Renames(renamed, project.files if renamed else ())

    files: dict[str, tuple[BuildFile, Encoding]] = {}
    by_kind: defaultdict[BuildKind | None, list[BuildFile]] = defaultdict(list)
    for path in sorted({*wanted, *others}):
        files[path] = _read(project, path, rules)
        file = files[path][0]
        file.needs = needs.get(posixpath.dirname(path)) or needs.get("") or Needs()
        file.renames = renames
        take_inventory(file)
        if file.text:
            by_kind[kind_of(path)].append(file)
    for kind, group in by_kind.items():
        _port_or_flag(kind, group)
    return [
        FileResult(
            path,
            file.text,
            encoding,
            list(file.edits),
            file.findings,
            support={f"{SUPPORT_FOLDER}/{name}" for name in file.support},
        )
        for path, (file, encoding) in files.items()
        if path in wanted and (file.edits or file.findings)
    ]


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


def _port_or_flag(kind: BuildKind | None, files: list[BuildFile]) -> None:
    """If porting the files together fails, port each alone, so that only the culprit is lost."""
    before = [list(file.findings) for file in files]
    failure = run_here(lambda _: _port(kind, files), "")
    for file, findings in zip(files, before, strict=True) if failure else ():
        file.edits, file.findings, file.support = EditSet(), findings, set()
        if files[1:]:
            _port_or_flag(kind, [file])
        elif failure:
            file.flag(0, "", f"copied unchanged: {failure.cause}", Effects("unreadable-file"))


def _port(kind: BuildKind | None, files: list[BuildFile]) -> None:
    if kind is BuildKind.CMAKE:
        from porter.build.cmake import port_cmake

        port_cmake(files)
    elif kind is BuildKind.SETUP:
        from porter.build.setup_py import port_setup

        for file in files:
            if file.rules.setting("setup", "marker").text():
                port_setup(file)
    elif kind:
        from porter.build.scripts import MAKE, SHELL, port_scripts

        port_scripts(files, MAKE if kind is BuildKind.MAKE else SHELL)


def _needs_by_folder(index: Index, rules: BuildRules) -> dict[str, Needs]:
    """What the translation units in and below each folder need."""
    needs: dict[str, Needs] = {}
    for path in index.surveys:
        if suffix_of(path) not in UNIT_SUFFIXES:
            continue
        surveys = [index.surveys[file] for file in index.below([path])]
        headers = {each.header for survey in surveys for each in survey.includes if not each.file}
        fitting = (need for need in rules.needs if any(matches(h, need.headers) for h in headers))
        standard = max((need.standard for need in fitting), default=0)
        uses_api = any(map(index.rules.header_rule, headers))
        suffixes = {suffix_of(path)} - set(CUDA_SUFFIXES) if uses_api else set()
        for folder in _folders_above(path):
            known = needs.get(folder, Needs())
            needs[folder] = Needs(max(known.standard, standard), known.host_suffixes | suffixes)
    return needs


def _folders_above(path: str) -> Iterator[str]:
    while path:
        path = posixpath.dirname(path)
        yield path
