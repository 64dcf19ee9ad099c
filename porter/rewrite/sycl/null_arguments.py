"""Once a launch has captured `NULL` or `0`, it is an integer, so a null pointer must say so."""

from collections.abc import Iterable

from porter.frontend.nodes import Kind, Node, Sort
from porter.rewrite.unit import LIBRARY, Unit
from porter.text.expressions import Span


def port_nulls_in_launching_macros(unit: Unit) -> None:
    for launch in unit.model.of_kind(Kind.LAUNCH):
        if launch.in_macro or launch.operands[1].in_macro:
            port_nulls(unit, launch.arguments)


def port_nulls(unit: Unit, arguments: Iterable[Node]) -> None:
    """A macro may use its argument as a number too."""
    for at in {node.first for node in arguments if node.is_null and node.first == node.last >= 0}:
        uses = unit.model.expressions(Span(at, at))
        is_pointer = bool(uses) and all(use.converted.sort is Sort.POINTER for use in uses)
        if unit.tokens[at] == "NULL" or (unit.tokens[at] == "0" and is_pointer):
            unit.replace(at, at, "nullptr", "null pointer in a launch", LIBRARY)
