"""The variables and the text of a file that no use and no conditional can change."""

from collections import defaultdict
from functools import cached_property

from porter.frontend.nodes import Key, Kind, Node, Sort
from porter.rewrite.unit import Unit
from porter.text.expressions import Span


class Unknown(Exception):
    """It is not certain."""


class FixedValues:
    def __init__(self, unit: Unit) -> None:
        self._unit, self._model, self._tokens = unit, unit.model, unit.tokens

    def first_value(self, name: Node) -> Node:
        """Of a variable of this file that holds it under every condition."""
        branches, decl = self._unit.branches, name.ref
        variables = [
            each
            for each in (self._variables.get(decl.key, []) if decl else [])
            if each.function is None or each.function in name.ancestors()
        ]
        if not (decl and variables and (value := variables[0].initialiser)) or name.in_macro:
            raise Unknown
        variable = variables[0]
        self.span(variable)
        is_there = branches.at(variable.at) in branches.at(name.first).ancestry()
        is_const = decl.type.is_const and not decl.type.is_reference
        if not is_there or not (is_const or self._is_only_read(variable)) or variable.in_macro:
            raise Unknown
        # Another branch may change it, or declare another of its name.
        scope = variable.function or name.function
        places = self._tokens.indices({decl.name})
        inside = (at for at in places if scope is None or scope.first <= at <= scope.last)
        if not all(map(self._model.named, inside)) or decl.name in self._words_of_macros:
            raise Unknown
        return value

    def _is_only_read(self, variable: Node) -> bool:
        decl, function = variable.ref, variable.function
        if not (decl and function) or decl.type.is_reference:
            return False
        names = (
            n for n in function.walk() if n.kind is Kind.NAME and n.ref and n.ref.key == decl.key
        )
        return all(map(_is_read, names))

    def span(self, node: Node) -> Span:
        """Text that is the same under every condition."""
        span = self._model.span_of(node)
        if span is None or any(map(self._tokens.directive_at, range(span.first, span.last + 1))):
            raise Unknown
        return span

    def words(self, span: Span) -> list[str]:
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
