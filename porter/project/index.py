"""The include graph, and what each file can see through it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from porter.project.branches import Side
from porter.project.suffixes import suffix_of
from porter.project.survey import Survey
from porter.rules.model import RuleSet
from porter.text.declarations import Declaration, Scope
from porter.text.macros import Macro

MAX_PARSED_TOKENS = 200_000  # with a vast library in the tree, each parse would take seconds


class Index:
    def __init__(
        self, surveys: Mapping[str, Survey], rules: RuleSet, defined: Iterable[str]
    ) -> None:
        self.surveys, self.rules = surveys, rules
        self.included: dict[str, list[str]] = {}
        self.includers: defaultdict[str, list[str]] = defaultdict(list)
        self.own_names = set(defined)
        """The names like CUDA's that the project declares or defines anywhere."""
        for path, survey in sorted(surveys.items()):
            files = {include.file for include in survey.includes}
            self.included[path] = sorted(file for file in files if file and file in surveys)
            for file in self.included[path]:
                self.includers[file].append(path)
            self.own_names.update(survey.declared, survey.macros_by_name.keys() & survey.names)
        cuda_sources = [path for path, survey in surveys.items() if survey.is_cuda_source]
        self.compiled_as_cuda = set(self.below(cuda_sources))

    def below(self, paths: Iterable[str]) -> list[str]:
        """The files and all that they include."""
        return _reachable(paths, self.included)

    def above(self, paths: Iterable[str]) -> list[str]:
        return _reachable(paths, self.includers)

    @cached_property
    def collisions(self) -> set[str]:
        """The project's global names that the target's headers will declare too."""
        found: set[str] = set()
        for path, survey in self.surveys.items():
            names = (survey.macros_by_name.keys() & survey.names) | {
                name
                for name, declarations in survey.declared.items()
                if any(declaration.scope is Scope.GLOBAL for declaration in declarations)
            }
            if names := names & self.rules.target_names:
                context = Context(self, path)
                if context.libraries and not context.has_target_headers:
                    found |= names
        return found

    def hosts_of(self, path: str) -> list[str]:
        """For a file that is included inside a scope, the files that open the scope."""
        fragments = self._fragments
        above = self.above([path]) if path in fragments else []
        return [
            f for f in above if f not in fragments and not fragments.isdisjoint(self.included[f])
        ]

    @cached_property
    def _fragments(self) -> set[str]:
        nested = {i.file for survey in self.surveys.values() for i in survey.includes if i.nested}
        return set(self.below(file for file in nested if file and file in self.surveys))

    def needs_porting(self, path: str) -> bool:
        """False only for a file in which no pass can find anything to do."""
        if self.surveys[path].side is Side.NVIDIA:
            return False
        if self.surveys[path].worth_porting or path in self.compiled_as_cuda:
            return True
        return any(self.surveys[file].worth_porting for file in self.below([path]))


class Context:
    """What one file shares a translation unit with: its includes, its includers and theirs."""

    def __init__(self, index: Index, path: str) -> None:
        self.index, self.path = index, path
        self.is_cuda_source = path in index.compiled_as_cuda
        self.included = [index.surveys[file] for file in index.below([path])]
        self.surveys = [index.surveys[file] for file in index.below(index.above([path]))]

    @cached_property
    def is_in_cu_file(self) -> bool:
        """Whether nvcc has included the runtime's header before this file starts."""
        return any(suffix_of(file) == ".cu" for file in self.index.above([self.path]))

    @cached_property
    def macros(self) -> dict[str, Macro]:
        """Each macro's definition: the file's own, or else the nearest."""
        macros: dict[str, Macro] = {}
        nearest_first = {survey.path: survey for survey in [*self.included, *self.surveys]}
        for survey in reversed(nearest_first.values()):
            macros.update(survey.macros_by_name)
        return macros

    @cached_property
    def declarations(self) -> dict[str, list[tuple[str, Declaration]]]:
        """The project's declarations of contested names, each with its file."""
        found: defaultdict[str, list[tuple[str, Declaration]]] = defaultdict(list)
        for survey in self.surveys:
            for name, declarations in survey.declared.items():
                found[name] += [(survey.path, declaration) for declaration in declarations]
        return dict(found)

    def scopes_of(self, name: str) -> frozenset[Scope]:
        """The kinds of scope in which the project declares a name."""
        return self._scopes.get(name, frozenset())

    @cached_property
    def _scopes(self) -> dict[str, frozenset[Scope]]:
        return {
            name: frozenset(d.scope for _, d in found) for name, found in self.declarations.items()
        }

    @cached_property
    def parsed(self) -> list[Survey]:
        """The file, and as many of its headers as are worth parsing, nearest first."""
        found, room = self.included[:1], MAX_PARSED_TOKENS
        for survey in self.included[1:]:
            if survey.size <= room:
                found.append(survey)
                room -= survey.size
        return found

    @cached_property
    def not_parsed(self) -> list[Survey]:
        parsed = {survey.path for survey in self.parsed}
        return [survey for survey in self.surveys if survey.path not in parsed]

    @cached_property
    def mapped(self) -> set[str]:
        return {name for survey in self.surveys for name in survey.mapped}

    @cached_property
    def kept(self) -> set[str]:
        return {name for survey in self.surveys for name in survey.kept}

    @cached_property
    def names(self) -> set[str]:
        return {name for survey in self.surveys for name in survey.names}

    @cached_property
    def headers(self) -> set[str]:
        """The headers that come from outside the project."""
        return external_headers(self.surveys)

    @cached_property
    def has_target_headers(self) -> bool:
        prefixes = tuple(self.index.rules.language["target_prefixes"])
        return any(header.startswith(prefixes) and "/" in header for header in self.headers)

    @cached_property
    def libraries(self) -> set[str]:
        """The CUDA libraries whose headers it can see."""
        rules = self.index.rules
        headers = self.headers.union(rules.language["preincluded"] * self.sees_nvcc)
        return {effects.library for effects in map(rules.header_effects, headers) if effects}

    @cached_property
    def sees_nvcc(self) -> bool:
        return any(survey.is_cuda_source for survey in self.surveys)

    @cached_property
    def aliases(self) -> dict[str, str]:
        surveys = reversed([*self.included, *self.surveys])
        return {alias: name for survey in surveys for alias, name in survey.aliases.items()}

    @cached_property
    def open_namespaces(self) -> list[str]:
        return sorted({name for survey in self.surveys for name in survey.open_namespaces})


def external_headers(surveys: Iterable[Survey]) -> set[str]:
    includes = (include for survey in surveys for include in survey.includes)
    return {include.header for include in includes if not (include.file or include.dead)}


def _reachable(paths: Iterable[str], edges: Mapping[str, list[str]]) -> list[str]:
    order = list(paths)
    seen = set(order)
    for path in order:
        for neighbour in edges.get(path, ()):
            if neighbour not in seen:
                seen.add(neighbour)
                order.append(neighbour)
    return order
