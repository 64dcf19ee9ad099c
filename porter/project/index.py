"""The include graph, and what each file can see through it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from porter.project.branches import Side
from porter.project.suffixes import suffix_of
from porter.project.survey import Survey
from porter.rules.model import RuleSet
from porter.text.macros import Macro, leading_to


class Index:
    def __init__(
        self, surveys: Mapping[str, Survey], rules: RuleSet, defined: Iterable[str]
    ) -> None:
        self.surveys, self.rules = surveys, rules
        self.included: dict[str, list[str]] = {}
        self.includers: defaultdict[str, list[str]] = defaultdict(list)
        self._libraries: dict[str, set[str]] = {}
        self.identity = object()  # for what is remembered of this run's files
        self.own_macros = set(defined)
        """The names like CUDA's that the project or its build defines anywhere."""
        for path, survey in sorted(surveys.items()):
            files = {include.file for include in survey.includes}
            self.included[path] = sorted(file for file in files if file and file in surveys)
            for file in self.included[path]:
                self.includers[file].append(path)
            self.own_macros.update(survey.macros_by_name.keys() & survey.names)
        cuda_sources = [path for path, survey in surveys.items() if survey.is_cuda_source]
        self.compiled_as_cuda = set(self.below(cuda_sources))

    def below(self, paths: Iterable[str]) -> list[str]:
        """The files and all that they include."""
        return _reachable(paths, self.included)

    def parsed_with(self, path: str) -> list[str]:
        """The same, with what only NVIDIA's side of a conditional includes."""
        return _reachable([path], self._parsed)

    @cached_property
    def _parsed(self) -> dict[str, list[str]]:
        surveys = self.surveys
        more = {path: surveys.keys() & each.for_nvidia.values() for path, each in surveys.items()}
        return {path: [*files, *sorted(more[path])] for path, files in self.included.items()}

    def above(self, paths: Iterable[str]) -> list[str]:
        return _reachable(paths, self.includers)

    def libraries_around(self, path: str) -> set[str]:
        if path not in self._libraries:
            self._libraries[path] = Context(self, path).libraries
        return self._libraries[path]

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
        self._spellings: dict[str, frozenset[str]] = {}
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
    def definitions(self) -> dict[str, list[Macro]]:
        """Every one in sight of each macro, since the build decides which holds."""
        found = defaultdict(list)
        for macro in (macro for survey in self.surveys for macro in survey.macros):
            found[macro.name].append(macro)
        return dict(found)

    def spellings(self, keyword: str) -> frozenset[str]:
        """A keyword, and the macros that stand for specifiers of which it is one."""
        if keyword not in self._spellings:
            self._spellings[keyword] = frozenset(leading_to({keyword}, self._specifier_macros))
        return self._spellings[keyword]

    @cached_property
    def _specifier_macros(self) -> list[tuple[str, tuple[str, ...]]]:
        plain = (m for survey in self.surveys for m in survey.macros if m.parameters is None)
        return [(m.name, m.body) for m in plain if {";", "{", "[", "="}.isdisjoint(m.body)]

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
        prefixes = self.index.rules.language.target_prefixes
        return any(header.startswith(prefixes) and "/" in header for header in self.headers)

    @cached_property
    def libraries(self) -> set[str]:
        """The CUDA libraries whose headers it can see."""
        rules = self.index.rules
        headers = self.headers.union(rules.language.preincluded * self.sees_nvcc)
        return {effects.library for effects in map(rules.header_effects, headers) if effects}

    @cached_property
    def sees_nvcc(self) -> bool:
        return any(survey.is_cuda_source for survey in self.surveys)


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
