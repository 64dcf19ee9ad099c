"""Notes the launches whose blocks have a size that the source states.

A launch that is not noted keeps its kernel from getting bounds, so all doubt ends in no note.
"""

from collections import defaultdict
from functools import cached_property
from math import prod

from porter.frontend.nodes import Key, Kind, Node, Scope, Sort
from porter.rewrite.notes import Constant, Launch
from porter.rewrite.unit import Unit
from porter.text.conditions import ARITHMETIC_WORDS
from porter.text.expressions import Span

_DEEPEST = 8


class _Unknown(Exception):
    """The size is not certain."""


def note_launches(unit: Unit) -> None:
    sizes, found = _BlockSizes(unit), defaultdict[int, set[Launch | None]](set)
    for launch in unit.model.of_kind(Kind.LAUNCH):
        kernel = launch.operands[0].bare
        try:
            found[kernel.at].add(sizes.of(launch, kernel))
        except _Unknown:
            found[kernel.at].add(None)
    for at, each in found.items():
        is_only_launched = all(_is_launched(name) for name in unit.model.named(at))
        if None not in each and is_only_launched:
            unit.notes.launches += sorted(filter(None, each), key=str)


def _is_launched(name: Node) -> bool:
    user = name.user
    return user is not None and user.kind is Kind.LAUNCH and user.operands[0].bare is name


class _BlockSizes:
    def __init__(self, unit: Unit) -> None:
        self._unit, self._model, self._tokens = unit, unit.model, unit.tokens

    def of(self, launch: Node, kernel: Node) -> Launch:
        tokens, block = self._tokens, launch.operands[1].arguments[1:2]
        written = self._span(launch)
        is_written = written.first <= kernel.at <= written.last and "<<<" in self._words(written)
        if not (block and is_written and kernel.name == tokens[kernel.at]):
            raise _Unknown
        extents = self._extents(block[0], 0)
        threads = prod(self._unit.constants.value(extent) or 0 for extent in extents)
        if threads < 1:
            raise _Unknown
        spans = [self._span(extent) for extent in extents]
        factors = [factor for span in spans if (factor := self._factor(span))]
        factors *= len(factors) == len(spans)
        try:
            macros = tuple(sorted({name for span in spans for name in self._macros(span, 0)}))
        except _Unknown:
            macros = None
        return Launch(
            kernel.name,
            tokens.starts[kernel.at],
            threads,
            macros,
            tuple(word for word, _ in factors if word != "1"),
            tuple(home for _, home in factors if home),
        )

    def _extents(self, size: Node, depth: int) -> list[Node]:
        """The integers whose product it is, behind any local variables."""
        size = size if size.in_macro else size.bare
        if depth > _DEEPEST or size.type.is_projects:
            raise _Unknown
        if size.kind is Kind.NAME and size.ref and size.ref.scope is Scope.LOCAL:
            return self._extents(self._first_value(size), depth + 1)
        if size.type.sort is not Sort.RECORD:
            return [size]
        if size.kind is Kind.NAME:
            return self._extents(self._first_value(size), depth + 1)
        self._span(size)
        if size.kind not in (Kind.CONSTRUCT, Kind.CAST, Kind.LIST) or not size.operands:
            raise _Unknown
        return [extent for each in size.operands for extent in self._extents(each, depth + 1)]

    def _factor(self, span: Span) -> tuple[str, Constant | None] | None:
        """One word that could stand before the kernel, if what it names does."""
        word, *more = self._words(span)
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
        for at, word in enumerate(self._words(span), span.first):
            if word in self._unit.context.definitions:
                found.add(word)
            elif not (word[0].isdigit() or word in ARITHMETIC_WORDS):
                if depth > _DEEPEST or not (names := self._model.named(at)):
                    raise _Unknown
                for value in {self._span(self._first_value(name)) for name in names}:
                    found |= self._macros(value, depth + 1)
        return found

    def _first_value(self, name: Node) -> Node:
        """Of a variable of this file that holds it under every condition."""
        branches, decl = self._unit.branches, name.ref
        variables = [
            each
            for each in (self._variables.get(decl.key, []) if decl else [])
            if each.function is None or each.function in name.ancestors()
        ]
        if not (decl and variables and (value := variables[0].initialiser)) or name.in_macro:
            raise _Unknown
        variable = variables[0]
        self._span(variable)
        is_there = branches.at(variable.at) in branches.at(name.first).ancestry()
        is_const = decl.type.is_const and not decl.type.is_reference
        if not is_there or not (is_const or self._is_only_read(variable)) or variable.in_macro:
            raise _Unknown
        # Another branch may change it, or declare another of its name.
        scope = variable.function or name.function
        places = self._tokens.indices({decl.name})
        inside = (at for at in places if scope is None or scope.first <= at <= scope.last)
        if not all(map(self._model.named, inside)) or decl.name in self._words_of_macros:
            raise _Unknown
        return value

    def _is_only_read(self, variable: Node) -> bool:
        decl, function = variable.ref, variable.function
        if not (decl and function) or decl.type.is_reference:
            return False
        names = (
            n for n in function.walk() if n.kind is Kind.NAME and n.ref and n.ref.key == decl.key
        )
        return all(map(_is_read, names))

    def _span(self, node: Node) -> Span:
        """Text that is the same under every condition."""
        span = self._model.span_of(node)
        if span is None or any(map(self._tokens.directive_at, range(span.first, span.last + 1))):
            raise _Unknown
        return span

    def _words(self, span: Span) -> list[str]:
        return self._tokens.texts[span.first : span.last + 1]

    @cached_property
    def _variables(self) -> dict[Key, list[Node]]:
        found = defaultdict(list)
        for variable in self._model.of_kind(Kind.VARIABLE):
            if variable.ref and variable.at >= 0:
                found[variable.ref.key].append(variable)
        return found

    @cached_property
    def _words_of_macros(self) -> set[str]:
        macros = (each for found in self._unit.context.definitions.values() for each in found)
        return {word for macro in macros for word in set(macro.body) - set(macro.parameters or ())}


def _is_read(use: Node) -> bool:
    """Whether a use surely takes only the value."""
    user = use.user
    if user is None:
        return False
    if user.kind is Kind.MEMBER:
        return user.type.sort is Sort.INTEGER and _is_read(user)
    if user.kind is Kind.BINARY:
        is_target = user.is_update and user.operands[0].bare is use
        is_builtin = user.ref is None and user.type.is_known
        return (is_builtin and not is_target and user.op != ",") or _is_taken_by_value(use, user)
    if user.kind in (Kind.VARIABLE, Kind.CAST):
        return user.type.is_known and not user.type.is_reference
    is_kernels = user.kind is Kind.LAUNCH or (
        user.parent and user.parent.kind is Kind.LAUNCH and user.parent.operands[1] is user
    )
    return bool(is_kernels) or user.kind is Kind.SUBSCRIPT or _is_taken_by_value(use, user)


def _is_taken_by_value(use: Node, user: Node) -> bool:
    if user.ref is None or user.ref.kind is not Kind.FUNCTION or not user.type.is_known:
        return False
    if user.kind is Kind.BINARY:
        return user.op == "<<" and not user.ref.is_projects and user.operands[0].bare is not use
    places = [number for number, each in enumerate(user.arguments) if each.bare is use]
    return (
        user.kind in (Kind.CALL, Kind.CONSTRUCT)
        and bool(places)
        and places[0] not in user.ref.outputs
    )
