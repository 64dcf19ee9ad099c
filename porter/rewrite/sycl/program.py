"""What a SYCL port must know across files: who calls whom, and what is defined where."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from posixpath import commonpath

from msgspec import msgpack

from porter.project.index import Index
from porter.project.suffixes import UNIT_SUFFIXES, suffix_of
from porter.project.survey import Survey
from porter.rewrite.sycl.includes import included_by
from porter.rewrite.sycl.outline import Function, Outline
from porter.rules.model import Effects


def outline_in(survey: Survey) -> Outline:
    return _decoded(survey.outline) if survey.outline else Outline()


@cache
def _decoded(data: bytes) -> Outline:
    return msgpack.decode(data, type=Outline)


@lru_cache(maxsize=1)
def program_of(index: Index) -> "Program":
    return Program(index)


class Program:
    """Everything here goes by name alone, so it errs towards seeing a connection."""

    def __init__(self, index: Index) -> None:
        self.index = index
        self.definitions: defaultdict[str, list[tuple[str, Function]]] = defaultdict(list)
        self._prototypes: defaultdict[str, set[str]] = defaultdict(set)
        for path, survey in index.surveys.items():
            for function in outline_in(survey).functions:
                if function.body is not None:
                    self.definitions[function.name].append((path, function))
                else:
                    self._prototypes[function.name].add(path)

    @cached_property
    def external_functions(self) -> dict[str, set[str]]:
        """Those that a translation unit leaves to another, with the files on both sides."""
        found: defaultdict[str, set[str]] = defaultdict(set)
        for path, name, owner in self._unresolved():
            known = self.definitions.get(name, ())
            definers = (file for file, function in known if owner in ("", function.owner))
            found[name].update([path, *_nearest(path, definers)])
        return dict(found)

    def _unresolved(self) -> set[tuple[str, str, str]]:
        """The file, name and class of each prototype that some unit has no definition for."""
        found: set[tuple[str, str, str]] = set()
        for unit in self.index.surveys:
            if suffix_of(unit) in UNIT_SUFFIXES and not self.index.includers.get(unit):
                surveys = (self.index.surveys[path] for path in self.index.below([unit]))
                functions = [(s.path, f) for s in surveys for f in outline_in(s).functions]
                defined = {f.name for _, f in functions if f.body is not None}
                found |= {(path, f.name, f.owner) for path, f in functions if f.name not in defined}
        return found

    @cached_property
    def external_variables(self) -> set[str]:
        statements = (s for v in self.index.surveys.values() for s in outline_in(v).statements)
        return {name for s in statements if "extern" in s.words for name in s.names}

    @cached_property
    def copied(self) -> set[str]:
        """The names in calls that take a device variable."""
        return {
            name for survey in self.index.surveys.values() for name in outline_in(survey).copied
        }

    @cached_property
    def warp_words(self) -> frozenset[str]:
        """The words that show that code counts on warps of 32."""
        rules = self.index.rules
        (warps,) = rules.language["warp_header"]

        def needs_warps(effects: Effects) -> bool:
            return any(warps in (header, *included_by(header)) for header in effects.include)

        named = {**rules.names, **rules.namespaces}
        names = [name for name, rule in named.items() if needs_warps(rule.effects)]
        names += [
            n for n, calls in rules.calls.items() if any(needs_warps(c.effects) for c in calls)
        ]
        parts = (part for name in names for part in name.split("::"))
        return frozenset([*parts, *rules.language["warp_words"]])

    def reached_from(self, words: Iterable[str], near: set[str]) -> set[str]:
        """The words of all that these words lead to. A definition in `near` hides any other, and
        `near` gains the files that define what it only declares."""
        reached, size = set(words), 0
        while size != len(near):
            size, pending = len(near), sorted(reached)
            while pending:
                for meaning in self._meanings(pending.pop(), near):
                    pending += sorted(meaning - reached)
                    reached |= meaning
        return reached

    def _meanings(self, name: str, near: set[str]) -> Iterator[frozenset[str]]:
        known = self._by_name.get(name, [])
        declarers = self._prototypes.get(name, set()) & near
        if known and declarers and all(path not in near for path, _ in known):
            near.update(self.index.below(_nearest(min(declarers), (path for path, _ in known))))
        yield from (words for path, words in known if path in near)

    @cached_property
    def _by_name(self) -> dict[str, list[tuple[str, frozenset[str]]]]:
        found: defaultdict[str, list[tuple[str, frozenset[str]]]] = defaultdict(list)
        for name, definitions in self.definitions.items():
            found[name] += [(path, function.words) for path, function in definitions]
        for path, survey in self.index.surveys.items():
            outline = outline_in(survey)
            for name, words in outline.classes.items():
                found[name].append((path, words))
            for function in outline.functions:
                found[function.owner].append((path, function.words))
            for macro in survey.macros:
                found[macro.name].append((path, frozenset(macro.body)))
            for alias, namespace in survey.aliases.items():
                found[alias].append((path, frozenset(namespace.split("::"))))
        found.pop("", None)
        return dict(found)


def _nearest(origin: str, paths: Iterable[str]) -> list[str]:
    """A repository may hold many programs that use the same names."""
    depths = {path: len(commonpath([origin, path])) for path in paths}
    deepest = max(depths.values(), default=0)
    return [path for path in depths if depths[path] == deepest]
