"""Runs a target's passes over one file, and keeps only the plain results."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256
from typing import NamedTuple

from porter.engine.jobs import Job
from porter.host.cache import key_of
from porter.host.resources import COMPATIBILITY_HEADER, SUPPORT_FOLDER
from porter.model.edits import Edit
from porter.model.encoding import Encoding
from porter.model.findings import Finding
from porter.model.plan import PtxStatement
from porter.project.files import Project
from porter.project.index import Context, Index
from porter.rewrite.placement import Place, Placement
from porter.rewrite.targets import Pass, outliner_of, passes_of
from porter.rewrite.unit import Paste, Unit


class Prefix(NamedTuple):
    """A token in a macro's body that is pasted to the front of names."""

    start: int
    end: int
    if_unused: Finding | None


@dataclass
class FileResult:
    path: str
    text: str = ""
    encoding: Encoding = field(default_factory=Encoding)
    edits: list[Edit] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    ptx: list[PtxStatement] = field(default_factory=list)
    support: set[str] = field(default_factory=set)
    headers: dict[str, Place] = field(default_factory=dict)  # in the order of their lines
    top: Place = field(default_factory=lambda: Place(0, frozenset()))
    default_place: Place = field(default_factory=lambda: Place(0, frozenset()))
    pastes: list[Paste] = field(default_factory=list)
    prefixes: dict[int, Prefix] = field(default_factory=dict)


def porting_jobs(project: Project, index: Index, paths: Iterable[str]) -> dict[str, Job]:
    """A file's port depends on its context, and on the little that a pass knows of the rest."""
    target = project.options.to
    pinned = {path: project.pin(path) for path in index.surveys}
    keys = {
        path: key_of(
            (path, pinned[path].digest, survey.side, survey.problem),
            [include.file for include in survey.includes],
            (path in project.files, project.is_portable(path)),
            _libraries_of_declarations(index, path),
        )
        for path, survey in index.surveys.items()
    }
    shared = key_of(
        (sorted(index.own_names), sorted(index.collisions), COMPATIBILITY_HEADER in project.files),
        # With outlines, a target sees the whole program.
        outliner_of(target) and (keys, sorted(project.folded_paths)),
    )
    passes, jobs = passes_of(target), {}
    for path in paths:
        context = map(keys.__getitem__, index.below(index.above([path])))
        key = sha256(b"".join([shared, *context])).digest()
        jobs[path] = Job(
            partial(port_file, project, index, passes, path), FileResult, key, pinned[path].size
        )
    return jobs


def _libraries_of_declarations(index: Index, path: str) -> list[str]:
    """Whether a header's declaration is CUDA's depends on all of the header's includers."""
    declares = not index.rules.names.keys().isdisjoint(index.surveys[path].declared)
    return sorted(Context(index, path).libraries) if declares and index.includers.get(path) else []


def port_file(project: Project, index: Index, passes: Sequence[Pass], path: str) -> FileResult:
    """The result lacks the file's text, which whoever asked for it has already."""
    unit = Unit(project, index, path)
    for run_pass in passes:
        run_pass(unit)
    placement = Placement(unit)
    headers = dict.fromkeys(unit.needs.first, placement.top())
    for header, uses in sorted(unit.needs.headers.items(), key=_system_first):
        headers.setdefault(header, placement.before(uses))
    return FileResult(
        path=path,
        edits=list(unit.edits),
        findings=unit.findings(),
        ptx=unit.ptx,
        support=unit.support,
        headers=headers,
        top=placement.top(),
        default_place=placement.before([0, max(len(unit.tokens) - 1, 0)]),
        pastes=list(dict.fromkeys(unit.pastes)),
        prefixes=_prefixes(unit),
    )


def _system_first(need: tuple[str, list[int]]) -> tuple[bool, str]:
    return need[0].startswith(SUPPORT_FOLDER), need[0]


def _prefixes(unit: Unit) -> dict[int, Prefix]:
    tokens, prefixes = unit.tokens, {}
    for at in (at - 1 for at in tokens.indices({"##"})):
        message = f"{tokens[at]}## makes names that cannot be seen: the macro is not used here"
        unused = unit.rules.findings["pasted-name"].at(
            unit.path, message, *tokens.position(tokens.starts[at])
        )
        prefixes[at] = Prefix(
            tokens.starts[at], tokens.ends[at], unused if at in unit.prefixes else None
        )
    return prefixes
