"""Runs a target's passes over one file, and keeps only the plain results."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256
from typing import NamedTuple

from porter.engine.jobs import Job
from porter.frontend.nodes import Scope
from porter.frontend.program import Knowledge, Program
from porter.host.cache import key_of, key_of_record
from porter.host.resources import COMPATIBILITY_HEADER, SUPPORT_FOLDER
from porter.model.edits import Edit, EditSet
from porter.model.encoding import Encoding
from porter.model.findings import Finding
from porter.model.plan import PtxStatement
from porter.project.files import Project
from porter.project.index import Index
from porter.rewrite.notes import Notes
from porter.rewrite.passes.hygiene import capturing_parameters, rename_parameters
from porter.rewrite.placement import Place, Placement
from porter.rewrite.targets import Pass, passes_of, renames_of
from porter.rewrite.unit import Names, Paste, Unit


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
    shielded: tuple[list[str], list[str]] = ([], [])  # macros, and headers that must not see them
    pastes: list[Paste] = field(default_factory=list)
    mapped_includes: list[tuple[int, str]] = field(default_factory=list)
    flags: dict[str, Finding] = field(default_factory=dict)
    prefixes: dict[int, Prefix] = field(default_factory=dict)
    notes: Notes = field(default_factory=Notes)

    def add(self, edit: Edit) -> None:
        edits = EditSet(self.edits)
        edits.add([edit])
        self.edits = list(edits)


def porting_jobs(
    project: Project,
    program: Program,
    paths: Iterable[str],
    capturing: frozenset[str],
    trees: Mapping[bytes, bytes],
) -> dict[str, Job]:
    """A file's port depends on what it includes, and on the little that a pass knows of the rest.

    `trees` must hold those of a file by the time that its job runs.
    """
    index, passes = program.index, passes_of(project.options.to)
    keys = {
        path: key_of(
            (path, survey.digest, survey.side, survey.problem, survey.configurations),
            [include.file for include in survey.includes],
            (path in project.files, project.is_portable(path), project.why_left_out(path)),
        )
        for path, survey in index.surveys.items()
    }
    names = Names(frozenset(program.own_names), frozenset(program.collisions), capturing)
    renames = sorted(renames_of(project, list(index.surveys)).items())
    shared = key_of([*map(sorted, names)], COMPATIBILITY_HEADER in project.files, renames)
    jobs = {}
    for path in paths:
        knowledge = program.knowledge(path)
        context = map(keys.__getitem__, index.below(index.above([path])))
        texts = (project.pin(file).digest.encode() for file in index.below([path]))
        seen = key_of(_libraries_of_declarations(index, knowledge))
        key = sha256(b"".join([shared, seen, key_of_record(knowledge), *context, *texts])).digest()
        make_unit = partial(Unit, project, index, path, knowledge, trees, names)
        run = partial(port_file, passes, make_unit, path)
        jobs[path] = Job(run, FileResult, key, project.pin(path).size)
    return jobs


def _libraries_of_declarations(index: Index, knowledge: Knowledge) -> list[list[str]]:
    """Whether a header's declaration is CUDA's depends on all of the header's includers."""
    declared, known = knowledge.around.declared, index.rules.names
    homes = (each.get(Scope.GLOBAL, ()) for name, each in declared.items() if name in known)
    return [sorted(index.libraries_around(path)) for path in sorted(set().union(*homes))]


def port_file(passes: Sequence[Pass], make_unit: Callable[[], Unit], path: str) -> FileResult:
    """The result lacks the file's text, which whoever asked for it has already."""
    unit = _ported(make_unit(), passes)
    if parameters := capturing_parameters(unit):
        unit = make_unit()
        rename_parameters(unit, parameters)
        _ported(unit, passes)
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
        mapped_includes=unit.mapped_includes,
        flags=unit.flags,
        notes=unit.notes,
    )


def _ported(unit: Unit, passes: Sequence[Pass]) -> Unit:
    for run_pass in passes:
        run_pass(unit)
    return unit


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
