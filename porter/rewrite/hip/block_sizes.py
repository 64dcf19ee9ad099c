"""Notes the launches whose blocks have a size that the source states.

A launch that is not noted keeps its kernel from getting bounds, so all doubt ends in no note.
"""

from collections import defaultdict
from collections.abc import Container, Mapping
from contextlib import suppress
from functools import cached_property
from math import prod

from porter.frontend.constants import Constants
from porter.frontend.nodes import Kind, Node, Scope, Sort, Trait
from porter.rewrite.hip.fixed_values import FixedValues, Unknown
from porter.rewrite.notes import Constant, Launch
from porter.rewrite.unit import Unit
from porter.text.conditions import ARITHMETIC_WORDS
from porter.text.expressions import Span

_DEEPEST, _MOST_THREADS = 8, 1024
_Meaning = tuple[str, frozenset[int]]


def note_launches(unit: Unit) -> None:
    sizes, by_token = _BlockSizes(unit), defaultdict(list)
    for launch in unit.model.of_kind(Kind.LAUNCH):
        by_token[launch.operands[0].bare.at].append(launch)
    for at, launches in by_token.items():
        instances = [each for each in launches if not _is_in_template(each)] or launches
        if all(map(_is_launched, unit.model.named(at))):
            with suppress(Unknown):
                unit.notes.launches += sorted({sizes.of(each) for each in instances}, key=str)


def _is_in_template(node: Node) -> bool:
    """As it is written. Its instantiations have nodes of their own."""
    return any(
        each.ref and each.ref.has(Trait.TEMPLATE)
        for each in node.ancestors()
        if each.kind is Kind.FUNCTION
    )


def _is_launched(name: Node) -> bool:
    user = name.user
    return user is not None and user.kind is Kind.LAUNCH and user.operands[0].bare is name


class _Values(Constants):
    """Those of an instantiation's arguments too."""

    def value(self, node: Node, depth: int = 0) -> int | None:
        return super().value(node.operands[0] if _is_argument(node) else node, depth)


def _is_argument(node: Node) -> bool:
    """What an instantiation has in place of its template's parameter."""
    return node.kind is Kind.NAME and node.ref is None and not node.op and len(node.operands) == 1


class _BlockSizes:
    def __init__(self, unit: Unit) -> None:
        self._unit, self._model, self._tokens = unit, unit.model, unit.tokens
        self._values, self._fixed = _Values(unit.model), FixedValues(unit)

    def of(self, launch: Node) -> Launch:
        kernel = launch.operands[0].bare
        tokens, block = self._tokens, launch.operands[1].arguments[1:2]
        written = self._fixed.span(launch)
        is_written = written.first <= kernel.at <= written.last and "<<<" in self._fixed.words(
            written
        )
        if not (block and is_written and kernel.name == tokens[kernel.at]):
            raise Unknown
        extents = self._extents(block[0], 0)
        threads = prod(self._values.value(extent) or 0 for extent in extents)
        if not 0 < threads <= _MOST_THREADS:
            raise Unknown
        spans = [self._fixed.span(extent) for extent in extents]
        factors = [factor for span in spans if (factor := self._factor(span))]
        factors *= len(factors) == len(spans)
        try:
            macros = tuple(sorted({name for span in spans for name in self._macros(span, 0)}))
        except Unknown:
            macros = None
        return Launch(
            kernel.name,
            tokens.starts[kernel.at],
            threads,
            macros,
            tuple(word for word, _ in factors if word != "1"),
            tuple(home for _, home in factors if home),
            self._by_arguments(kernel, block[0]),
        )

    def _by_arguments(self, kernel: Node, size: Node) -> str:
        """Only an argument that is one name counts."""
        try:
            span = self._fixed.span(kernel)
            words = self._fixed.words(Span(kernel.at + 2, span.last - 1))
            if any(w in ("<", "(", "{", "...") or self._may_be_list(w) for w in words):
                return ""
            places = {}
            for at in range(kernel.at + 2, span.last):
                if self._tokens[at - 1] in ("<", ",") and self._tokens[at + 1] in (",", ">"):
                    places[self._meaning(at)] = words[: at - kernel.at - 2].count(",")
            parts = [self._spelled(each, places, 0) for each in self._extents(size, 0, places)]
        except Unknown:
            return ""
        parts = [part for part in parts if part != "1"]
        return " * ".join(f"({p})" if " " in p and parts[1:] else p for p in parts)

    def _spelled(self, extent: Node, places: Mapping[_Meaning, int], depth: int) -> str:
        span, words = self._fixed.span(extent), []
        for at, word in enumerate(self._fixed.words(span), span.first):
            if word[0].isdigit() or word in ARITHMETIC_WORDS:
                words.append(word)
            elif (place := places.get(self._meaning(at))) is not None:
                words.append(f"{{{place}}}")
            elif depth < _DEEPEST and (
                names := [n for n in extent.walk() if n.at == at and n.kind is Kind.NAME]
            ):
                value = self._fixed.first_value(names[0])
                if value.type.sort is not Sort.INTEGER:
                    raise Unknown
                words.append(f"({self._spelled(value, places, depth + 1)})")
            else:
                raise Unknown
        return " ".join(words).replace("( ", "(").replace(" )", ")")

    def _meaning(self, at: int) -> _Meaning:
        """The same for two words only if they name the same."""
        word = self._tokens[at]
        if word in self._unit.context.definitions:
            return word, frozenset([at])  # a macro need not be one value, or keep it
        if at in self._arguments:
            return word, frozenset()  # nothing may hide a template's parameter
        return word, frozenset(decl.at for decl in self._model.referents(at)) or frozenset([at])

    @cached_property
    def _arguments(self) -> set[int]:
        return {node.at for node in self._model.of_kind(Kind.NAME) if _is_argument(node)}

    def _may_be_list(self, word: str) -> bool:
        """Whether it is a macro that may stand for several arguments."""
        macros = self._unit.context.definitions.get(word, ())
        return not all(w.isdecimal() or w in ARITHMETIC_WORDS for m in macros for w in m.body)

    def _extents(self, size: Node, depth: int, kept: Container[_Meaning] = ()) -> list[Node]:
        """The integers whose product it is, behind any local variables but those `kept`."""
        size = size if size.in_macro else size.bare
        if depth > _DEEPEST or size.type.is_projects:
            raise Unknown
        if size.kind is Kind.NAME and size.at >= 0 and self._meaning(size.at) in kept:
            return [size]
        if (
            size.kind is Kind.NAME
            and size.ref
            and size.ref.kind is Kind.VARIABLE
            and size.ref.scope is Scope.LOCAL
        ):
            return self._extents(self._fixed.first_value(size), depth + 1, kept)
        if size.type.sort is not Sort.RECORD:
            return [size]
        if size.kind is Kind.NAME:
            return self._extents(self._fixed.first_value(size), depth + 1, kept)
        self._fixed.span(size)
        if size.kind not in (Kind.CONSTRUCT, Kind.CAST, Kind.LIST) or not size.operands:
            raise Unknown
        return [extent for each in size.operands for extent in self._extents(each, depth + 1, kept)]

    def _factor(self, span: Span) -> tuple[str, Constant | None] | None:
        """One word that could stand before the kernel, if what it names does."""
        word, *more = self._fixed.words(span)
        if not more and (word.isdecimal() or word in self._unit.context.definitions):
            return word, None
        names = [] if more else self._model.named(span.first)
        decls = {name.ref for name in names if name.value is not None}
        decl = decls.pop() if len(decls) == 1 else None
        is_global = decl and decl.is_projects and decl.qualified == word
        return (
            (word, Constant(decl.path, decl.at))
            if decl and is_global and decl.scope is Scope.GLOBAL
            else None
        )

    def _macros(self, span: Span, depth: int) -> set[str]:
        """Those that an expression depends on, if it depends on nothing else."""
        found = set()
        for at, word in enumerate(self._fixed.words(span), span.first):
            if word in self._unit.context.definitions:
                found.add(word)
            elif not (word[0].isdigit() or word in ARITHMETIC_WORDS):
                if depth > _DEEPEST or not (names := self._model.named(at)):
                    raise Unknown
                for value in {self._fixed.span(self._fixed.first_value(name)) for name in names}:
                    found |= self._macros(value, depth + 1)
        return found
