"""Reads the project's files out of one parse. A header that many units see alike is read once."""

import re
from collections import OrderedDict, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from porter.frontend import packing
from porter.frontend.analyses.functions import Function, Placed, fields_in, functions_in
from porter.frontend.analyses.indirect import addresses_in
from porter.frontend.analyses.outline import outline_of
from porter.frontend.analyses.virtuals import classes_in
from porter.frontend.facts import Fact, FileFacts, Mark
from porter.frontend.nodes import Kind, Node, Origin
from porter.frontend.reading import libclang
from porter.frontend.reading.bodies import Bodies
from porter.frontend.reading.classes import Classes
from porter.frontend.reading.declarations import Declarations
from porter.frontend.reading.environment import Language
from porter.frontend.reading.libclang import Cursor, kind_of
from porter.frontend.reading.parsing import Parse
from porter.frontend.reading.sources import Source
from porter.frontend.reading.trees import TreeMaker
from porter.host.cache import key_of
from porter.project.files import Project
from porter.project.index import Index

MAX_INSTANCES = 48  # of one template, for each file that uses it
MAX_ALIKE = 6  # of those, that differ only in their constants
MAX_NODES = 50_000  # in all of them, past which each further template is read once
_READINGS_KEPT = 256
_INCLUSION, _EXPANSION = "INCLUSION_DIRECTIVE", "MACRO_INSTANTIATION"
_OPEN_SCOPES = ("ENUM_DECL", "LINKAGE_SPEC")
_PREPROCESSING = range(500, 600)


@dataclass
class Reading:
    """One file's declarations, with the instantiations that they lead to."""

    outline: FileFacts = field(default_factory=FileFacts)
    trees: dict[str, dict[bytes, bytes]] = field(default_factory=lambda: defaultdict(dict))
    functions: list[Function] = field(default_factory=list)
    fields: list[Function] = field(default_factory=list)
    addresses: list[Node] = field(default_factory=list)  # of functions
    classes: list[Node] = field(default_factory=list)  # that may have virtual methods
    marks: set[Placed] = field(default_factory=set)
    scopes: list[tuple[int, int]] = field(default_factory=list)  # the tokens of each declaration


class Walked(NamedTuple):
    readings: dict[str, Reading]  # for each file that the parse entered
    skipped: dict[str, list[tuple[int, int]]]
    marks: set[Placed]


_readings: OrderedDict[bytes, Reading] = OrderedDict()


class Walker:
    def __init__(
        self, project: Project, index: Index, sources: Mapping[str, Source], parse: Parse
    ) -> None:
        self._project, self._index, self._sources, self._parse = project, index, sources, parse
        self._places = parse.places
        self._declarations = Declarations(self._places)
        self._bodies = Bodies(sources, index.rules, self._declarations)
        self._maker = TreeMaker(self._places, self._declarations, self._wants)
        self._classes = Classes(self._places, self._declarations)
        self._cursors: dict[str, list[Cursor]] = {next(iter(sources)): []}
        self._order: list[tuple[str, Cursor]] = []
        self._entered: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)  # from each file
        self._marks: set[Placed] = set()
        self._skipped = self._skipped_ranges()

    def walk(self, setting: object) -> Walked:
        """`setting` stands for the language and the flags."""
        self._sort_top_level()
        main, readings = next(iter(self._sources)), {}
        needs = self._needs()
        for path, cursors in self._cursors.items():
            if path == main:
                readings[path] = self._read(path, cursors, needs)
                continue
            key = key_of(setting, [self._state(each) for each in _closure(path, needs)])
            known = _readings.pop(key, None)
            readings[path] = known or self._read(path, cursors, needs)
            _readings[key] = readings[path]
            if len(_readings) > max(_READINGS_KEPT, len(self._cursors)):
                _readings.popitem(last=False)
        return Walked(readings, self._skipped, self._marks)

    def _wants(self, body: Node, cursor: Cursor) -> bool:
        if self._parse.language is Language.HOST and body.is_only_on_device:
            return False
        errors = [error.at for path, error in self._parse.errors if path == body.file]
        return self._bodies.is_wanted(body, cursor, errors)

    def _sort_top_level(self) -> None:
        is_toolkits: dict[int | None, bool] = {}
        for cursor in libclang.children_of(libclang.root_of(self._parse.handle)):
            kind = kind_of(cursor)
            if cursor.kind in _PREPROCESSING and kind not in (_INCLUSION, _EXPANSION):
                continue
            place = self._places.of_cursor(cursor)
            if not (source := place.file.source):
                continue
            if kind == _INCLUSION:
                included = self._places.file(libclang.included_file(cursor)).source
                if included and included.path not in self._cursors:
                    self._cursors[included.path] = []
                    self._entered[source.path].append(
                        (source.token_at(place.offset), included.path)
                    )
            elif kind != _EXPANSION:
                self._cursors.setdefault(source.path, []).append(cursor)
                self._order.append((source.path, cursor))
            elif _may_be_unported(source, at := source.token_at(place.offset)):
                definition = libclang.referenced(cursor)
                if definition.data0 not in is_toolkits:
                    origin = self._places.of_cursor(definition).file.origin
                    is_toolkits[definition.data0] = origin is Origin.TOOLKIT
                if is_toolkits[definition.data0]:
                    self._marks.add((source.path, Mark(at, Fact.CUDA_MACRO)))

    def _skipped_ranges(self) -> dict[str, list[tuple[int, int]]]:
        found: dict[str, list[tuple[int, int]]] = defaultdict(list)
        ranges = libclang.skipped_ranges(self._parse.handle)
        for each in ranges.contents.ranges[: ranges.contents.count]:
            start = self._places.of(each, each.start)
            if source := start.file.source:
                end = start.offset + each.end - each.start
                first = source.token_at(start.offset)
                # A second #include of a file skips all that is inside its guard.
                if source.branches.body.directive and source.branches.body.directive.first == first:
                    continue
                opening = source.tokens.directive_at(first)
                closing = source.tokens.directive_at(source.token_at(end - 1))
                if opening and closing:
                    found[source.path].append((opening.stop, closing.first - 1))
        libclang.free_ranges(ranges)
        return {path: sorted(set(each)) for path, each in found.items()}

    def _needs(self) -> dict[str, set[str]]:
        """For each file, those whose declarations and macros it may use."""
        last = {path: number for number, (path, _) in enumerate(self._order)}
        declarers: defaultdict[str, dict[str, int]] = defaultdict(dict)
        for number, (path, cursor) in enumerate(self._order):
            members = libclang.children_of(cursor) if kind_of(cursor) in _OPEN_SCOPES else []
            for name in map(libclang.spelling_of, (cursor, *members)):
                word = "operator" if name.startswith("operator") else name
                declarers[word].setdefault(path, number)
        needs = {
            path: {
                other
                for name in declarers.keys() & self._sources[path].tokens.distinct
                for other, number in declarers[name].items()
                if number <= last.get(path, -1)
            }
            for path in self._cursors
        }
        self._add_definers(next(iter(self._sources)), needs, defaultdict(set))
        return needs

    def _add_definers(
        self, path: str, needs: dict[str, set[str]], definers: defaultdict[str, set[str]]
    ) -> None:
        """Follows the preprocessor through a file. `definers` has each macro's files so far."""
        source = self._sources[path]
        view = FileFacts(skipped=tuple(self._skipped.get(path, ())))
        macros = ((m.first, "", m.name) for m in source.survey.macros if view.reaches(m.first))
        for _, included, macro in sorted([*macros, *((*each, "") for each in self._entered[path])]):
            if included:
                self._add_definers(included, needs, definers)
            else:
                definers[macro].add(path)
        needs[path].update(*(definers[name] for name in definers.keys() & source.tokens.distinct))

    def _state(self, path: str) -> tuple[object, ...]:
        errors = [error for file, error in self._parse.errors if file == path]
        return path, self._project.pin(path).digest, self._skipped.get(path), errors

    def _read(self, path: str, cursors: list[Cursor], needs: dict[str, set[str]]) -> Reading:
        source, reading = self._sources[path], Reading()
        # Such a file, a vendored library for one, has nothing in it for any pass.
        if not any(self._sources[each].survey.worth_porting for each in _closure(path, needs)):
            reading.scopes = [self._tokens_of(source, cursor) for cursor in cursors]
            return reading
        is_ported = self._project.is_portable(path)
        self._declarations.forget()
        roots = [self._maker.tree(cursor, has_bodies=is_ported) for cursor in cursors]
        reading.scopes = [(root.first, root.last) for root in roots]
        reading.outline = outline_of(roots, source.survey.contested, self._index.rules)
        instances = list(self._instances())
        for group in (roots, *([root] for root in instances)):
            home = group[0].file if group else path
            self._keep(reading, home, packing.pack(group, home))
            for other, fragments in packing.fragments(group).items():
                for packed in fragments:
                    self._keep(reading, other, packed)
        for root in (*roots, *instances):
            reading.functions += functions_in(root, lambda file: self._sources[file or path].tokens)
            reading.fields += fields_in(root)
            if self._index.rules.language.indirect_form.text:
                reading.addresses += addresses_in(root)
                reading.classes += classes_in(root)
            reading.marks.update(self._classes.marks(root))
        return reading

    def _tokens_of(self, source: Source, cursor: Cursor) -> tuple[int, int]:
        extent = libclang.extent_of(cursor)
        start, end = (self._places.of(extent, raw).offset for raw in (extent.start, extent.end))
        return source.token_at(start), source.token_at(end - 1)

    def _keep(self, reading: Reading, path: str, packed: bytes) -> None:
        if self._project.is_portable(path):
            reading.trees[path][packing.digest_of(packed)] = packed

    def _instances(self) -> Iterator[Node]:
        counts: defaultdict[object, int] = defaultdict(int)
        seen, pending, nodes = set[int | None](), self._declarations.instantiated, 0
        while pending:
            definition = libclang.definition_of(pending.pop(0))
            decl = self._declarations.decl(definition)
            if decl is None or definition.data0 in seen or not self._project.is_portable(decl.path):
                continue
            seen.add(definition.data0)
            template, types = decl.key[:3], re.sub(r"\b\d+\w*|true|false", "", decl.instance)
            counts[template, types] += 1
            most = MAX_INSTANCES if nodes < MAX_NODES else 1
            if counts[template] < most and counts[template, types] <= MAX_ALIKE:
                counts[template] += 1
                root = self._maker.tree(definition)
                nodes += sum(1 for _ in root.walk())
                if root.kind is Kind.FUNCTION and root.file:
                    yield root


def _closure(path: str, needs: Mapping[str, set[str]]) -> list[str]:
    found, pending = {path}, [path]
    while pending:
        fresh = needs[pending.pop()] - found
        found |= fresh
        pending += fresh
    return [path, *sorted(found - {path})]


def _may_be_unported(source: Source, at: int) -> bool:
    """A macro's use. In a condition, one that the port lacks would be no error."""
    return source.tokens[at] in source.survey.names or bool(source.tokens.directive_at(at))
