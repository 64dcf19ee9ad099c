"""The whole program: what all of the parses together say of each file."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import chain
from os.path import commonpath

from msgspec import Struct

from porter.frontend.facts import (
    Fact,
    FileFacts,
    Linkable,
    Mark,
    Overload,
    Request,
    UnitFacts,
    Use,
    Variable,
)
from porter.frontend.nodes import Scope, Trait
from porter.project.index import Context, Index


class Surroundings(Struct, frozen=True):
    """What the units that hold a file declare, in any of their files."""

    declared: dict[str, dict[Scope, tuple[str, ...]]]  # each contested name's scopes, with files
    aliases: dict[str, str]
    open_namespaces: tuple[str, ...]
    overloads: tuple[tuple[str, Overload], ...]
    variables: dict[str, Variable]
    uses: dict[str, tuple[Use, ...]]


class Knowledge(Struct, frozen=True):
    """All that a pass may know of the parses, for one file."""

    views: tuple[FileFacts, ...]
    around: Surroundings
    exported: tuple[str, ...] = ()  # its device functions that one unit defines for another
    without_warps: tuple[str, ...] = ()  # the kernels that it names, known to use no warp operation
    any_warps: bool = True  # whether any kernel of its units may use one
    is_port: bool = False
    namesakes: tuple[str, ...] = ()  # its private launchers, of whose name another file has one
    also_addressed: tuple[str, ...] = ()  # its `addressed` types that another file has too
    waiting: tuple[str, ...] = ()  # other units' functions with a barrier, which it skips
    of_program: tuple[tuple[Variable, tuple[Use, ...]], ...] = ()  # in the units linked with it
    frees_all: bool = False  # its program may have all that it allocated freed for it
    known_elsewhere: tuple[Mark, ...] = ()  # what the units linked with it list for a dispatch
    addressed: tuple[str, ...] = ()  # if it launches through a pointer, all `addressed` types
    by_pointer: tuple[str, ...] = ()  # of the other files in its programs


class Program:
    def __init__(self, index: Index, parses: Iterable[tuple[Request, UnitFacts]]) -> None:
        self.index, self.parses = index, list(parses)
        self.views: defaultdict[str, dict[FileFacts, None]] = defaultdict(dict)
        self.units: defaultdict[str, dict[str, None]] = defaultdict(dict)  # that hold each file
        self._files: defaultdict[str, set[str]] = defaultdict(set)
        self._linkables: defaultdict[str, list[Linkable]] = defaultdict(list)
        self._uses: dict[str, set[tuple[str, Use]]] = {}
        self._ports = {request.path for request, facts in self.parses if facts.is_port}
        for request, facts in self.parses:
            self._files[request.path].update(facts.files)
            self._linkables[request.path] += facts.linkables
            for path, view in facts.files.items():
                self.views[path][view] = self.units[path][request.path] = None
        self._has_warps = lru_cache(maxsize=None)(self._unit_uses_warps)
        self._is_freed = lru_cache(maxsize=None)(self._frees_all)
        self.surroundings = lru_cache(maxsize=None)(self._surroundings)

    def knowledge(self, path: str) -> Knowledge:
        units, views = tuple(self.units.get(path, ())), tuple(self.views.get(path, ()))
        functions = {name for view in views for name in view.device_functions}
        exported = (name for name in functions if path in self._external.get(name, ()))
        kernels = {name for view in views for name in view.launched}
        plain = (name for name in kernels if not self._uses_warps(name, units, set()))
        any_warps = not units or any(map(self._has_warps, units))
        around = self.surroundings(units)
        skipped = {m.detail for v in views for m in v.marks if m.fact is Fact.SKIPS_FOREIGN_CALL}
        return Knowledge(
            views,
            around,
            tuple(sorted(exported)),
            tuple(sorted(plain)),
            any_warps,
            self.is_port(path),
            tuple(sorted({n for v in views for n in v.private_launchers} & self._namesakes)),
            tuple(sorted({each for v in views for each in v.addressed} & self._also_addressed)),
            tuple(sorted(name for name in skipped if self._waits(name, units, set()))),
            self._variables_of_program(path, units),
            any(map(self._is_freed, units)),
            self._known_elsewhere(path),
            self._in_programs(units, lambda view: view.addressed)
            if any(view.by_pointer for view in views)
            else (),
            self._in_programs(units, lambda view: view.by_pointer, but=path) if kernels else (),
        )

    def _in_programs(
        self, units: Iterable[str], types: Callable[[FileFacts], Iterable[str]], but: str = ""
    ) -> tuple[str, ...]:
        """In all files, for a unit that no build links."""
        having = self._with_pointers - {but}
        linked = [self.index.surveys[unit].linked_with for unit in units] if having else []
        if all(linked):
            having &= {path for each in linked for unit in each for path in self._files[unit]}
        return tuple(sorted({t for path in having for v in self.views[path] for t in types(v)}))

    @cached_property
    def _with_pointers(self) -> frozenset[str]:
        views = self.views.items()
        return frozenset(p for p, each in views if any(v.addressed or v.by_pointer for v in each))

    def _known_elsewhere(self, path: str) -> tuple[Mark, ...]:
        def lists(unit: str) -> set[Mark]:
            marks = (mark for view in self.views.get(unit, ()) for mark in view.marks)
            return {m for m in marks if m.fact in (Fact.KNOWN_FUNCTIONS, Fact.KNOWN_CLASSES)}

        others = self.index.surveys[path].linked_with if lists(path) else ()
        return tuple(sorted({mark for other in others for mark in lists(other)}))

    def _frees_all(self, unit: str) -> bool:
        surveys, calls = self.index.surveys, self.index.rules.language.freeing_calls
        units = (unit, *surveys[unit].linked_with) if calls else ()
        paths = (path for each in units for path in self._files.get(each, ()))
        return any(not calls.isdisjoint(surveys[path].names) for path in paths)

    def _variables_of_program(
        self, path: str, units: Iterable[str]
    ) -> tuple[tuple[Variable, tuple[Use, ...]], ...]:
        """Only a file that resets the device asks."""
        surveys = self.index.surveys
        if surveys[path].names.isdisjoint(self.index.rules.language.reset_calls):
            return ()
        others = sorted({other for unit in units for other in surveys[unit].linked_with})
        around = self.surroundings(tuple(other for other in others if other in self._files))
        return tuple((variable, around.uses[name]) for name, variable in around.variables.items())

    def _waits(self, name: str, units: Iterable[str], seen: set[tuple[str, str]]) -> bool:
        definers = self._definers.get(name, {})
        homes = {home for unit in units for home in _nearest(unit, definers)}
        fresh = [home for home in sorted(homes) if (name, home) not in seen]
        seen.update((name, home) for home in fresh)
        return any(
            each.waits or any(self._waits(other, [home], seen) for other in each.needs)
            for home in fresh
            for each in definers[home]
        )

    def is_port(self, path: str) -> bool:
        return not self._ports.isdisjoint(self.units.get(path, ()))

    @cached_property
    def as_built(self) -> dict[str, list[dict[str, FileFacts]]]:
        """Each unit's parses with its own branches."""
        found = defaultdict(list)
        for request, facts in (each for each in self.parses if not each[0].reach):
            found[request.path].append(facts.files)
        return found

    @cached_property
    def own_names(self) -> set[str]:
        """The names like CUDA's that the project declares or defines anywhere."""
        views = (view for each in self.views.values() for view in each)
        return self.index.own_macros | {name for view in views for name, _ in view.declared}

    @cached_property
    def collisions(self) -> set[str]:
        """The project's global names that the target's headers will declare too."""
        found, targets = set(), self.index.rules.target_names
        for path, survey in self.index.surveys.items():
            declared = (each for view in self.views.get(path, ()) for each in view.declared)
            names = {name for name, scope in declared if scope is Scope.GLOBAL}
            if names := (names | survey.macros_by_name.keys() & survey.names) & targets:
                context = Context(self.index, path)
                found |= names if context.libraries and not context.has_target_headers else set()
        return found

    def _surroundings(self, units: tuple[str, ...]) -> Surroundings:
        paths = sorted({path for unit in units for path in self._files[unit]})
        views = [(path, view) for path in paths for view in self._distinct_outlines[path]]
        declared: defaultdict[str, dict[Scope, tuple[str, ...]]] = defaultdict(dict)
        for name, scope, path in sorted(
            {(*each, p) for p, view in views for each in view.declared}
        ):
            declared[name][scope] = (*declared[name].get(scope, ()), path)
        # A definition says more than an `extern` declaration.
        found = sorted({v for _, view in views for v in view.variables}, key=_is_definition)
        variables = {variable.qualified: variable for variable in found}
        # Every file that sees a variable must take it for the same thing.
        homes = {path for path, view in views if view.variables}
        uses = {use for path in homes for use in self._uses_around(path)}
        uses |= {(name, Use.EXTERN) for name in self._externs & variables.keys()}
        return Surroundings(
            dict(declared),
            dict(sorted(alias for _, view in views for alias in view.aliases)),
            tuple(sorted({name for _, view in views for name in view.open_namespaces})),
            tuple(sorted({(path, each) for path, view in views for each in view.overloads})),
            dict(sorted(variables.items())),
            {name: tuple(use for use in Use if (name, use) in uses) for name in sorted(variables)},
        )

    def _uses_around(self, path: str) -> set[tuple[str, Use]]:
        if path not in self._uses:
            files = {file for unit in self.units[path] for file in self._files[unit]}
            views = (view for file in files for view in self._distinct_outlines[file])
            self._uses[path] = {use for view in views for use in view.uses}
        return self._uses[path]

    @cached_property
    def _distinct_outlines(self) -> Mapping[str, Iterable[FileFacts]]:
        def outline(view: FileFacts) -> object:
            names = view.declared, view.aliases, view.open_namespaces
            return names, view.overloads, view.variables, view.uses

        return {
            p: {outline(view): view for view in each}.values() for p, each in self.views.items()
        }

    @cached_property
    def _namesakes(self) -> set[str]:
        return self._in_several_files(lambda view: view.private_launchers)

    @cached_property
    def _also_addressed(self) -> set[str]:
        return self._in_several_files(lambda view: view.addressed)

    def _in_several_files(self, names: Callable[[FileFacts], Iterable[str]]) -> set[str]:
        by_file = ({name for view in each for name in names(view)} for each in self.views.values())
        return {name for name, files in Counter(chain(*by_file)).items() if files > 1}

    @cached_property
    def _externs(self) -> set[str]:
        views = (view for each in self._distinct_outlines.values() for view in each)
        return {name for view in views for name, use in view.uses if use is Use.EXTERN}

    @cached_property
    def _definers(self) -> dict[str, dict[str, list[Linkable]]]:
        """For each name, the units that define it."""
        found: defaultdict[str, dict[str, list[Linkable]]] = defaultdict(dict)
        for unit, linkables in self._linkables.items():
            for each in (each for each in linkables if each.is_defined):
                found[each.qualified].setdefault(unit, []).append(each)
        return dict(found)

    @cached_property
    def _external(self) -> dict[str, set[str]]:
        """The functions that a unit leaves to another, with the files of both units."""
        found: defaultdict[str, set[str]] = defaultdict(set)
        for unit, linkables in self._linkables.items():
            for name in {each.qualified for each in linkables if not each.is_defined}:
                for home in _nearest(unit, self._definers.get(name, {}).keys() - {unit}):
                    found[name] |= self._files[unit] | self._files[home]
        return dict(found)

    def _unit_uses_warps(self, unit: str) -> bool:
        return any(
            self._uses_warps(each.qualified, [unit], set()) for each in self._linkables[unit]
        )

    def _uses_warps(self, name: str, units: Iterable[str], seen: set[tuple[str, str]]) -> bool:
        """A function whose definition is nowhere to be found may."""
        definers = self._definers.get(name, {})
        for unit in units:
            homes = [unit] if unit in definers else list(_nearest(unit, definers))
            for home in (home for home in homes if (name, home) not in seen):
                seen.add((name, home))
                for each in definers[home]:
                    if each.uses_warps or any(
                        self._uses_warps(n, [home], seen) for n in each.needs
                    ):
                        return True
            if not homes:
                return True
        return False


def _is_definition(variable: Variable) -> tuple[bool, bool, Variable]:
    return Trait.INITIALISED in variable.traits, Trait.EXTERN not in variable.traits, variable


def _nearest(origin: str, paths: Iterable[str]) -> Iterator[str]:
    """A repository may hold many programs that use the same names."""
    depths = {path: len(commonpath([origin, path])) for path in paths}
    deepest = max(depths.values(), default=0)
    return (path for path in sorted(depths) if depths[path] == deepest)
