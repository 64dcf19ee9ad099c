"""Which kernel a launch runs, and whether that needs sub-groups of 32."""

from collections.abc import Sequence

from porter.frontend.nodes import Kind, Node, Sort
from porter.rewrite.unit import Unit
from porter.text.expressions import Span
from porter.text.lexer import is_name


def direct_kernel(unit: Unit, written: Span, callees: Sequence[Node]) -> Span | None:
    """The kernel's own name. A variable stands for it only if it is set once, to a name."""
    if not callees:
        words = unit.tokens.texts[written.first : written.last + 1]
        outer = words[: words.index("<") if "<" in words else None]
        return written if {".", "->", "[", "*", "?"}.isdisjoint(outer) else None
    names = [_named(unit, callee) for callee in callees]
    if all(name is callee.bare for name, callee in zip(names, callees, strict=True)):
        return written
    spans = {unit.model.text_of(name) if name else None for name in names}
    is_elsewhere = unit.is_macro_parameter(written.first)
    return spans.pop() if len(spans) == 1 and not is_elsewhere else None


def needs_warps(unit: Unit, callees: Sequence[Node]) -> bool:
    knowledge = unit.model.knowledge
    names = [_named(unit, callee) for callee in callees]
    kernels = [name.ref for name in names if name and name.ref and name.ref.kind is Kind.FUNCTION]
    if not kernels:
        return knowledge.any_warps
    return any(kernel.qualified not in knowledge.without_warps for kernel in kernels)


def kernel_in_casts(unit: Unit, argument: Span) -> Span | None:
    tokens, (first, last) = unit.tokens, argument
    while first < last:
        if tokens[first] == "(" and tokens.partner(first) == last:
            first, last = first + 1, last - 1
        elif tokens[first] in ("(", "&"):
            first = (tokens.partner(first) or first) + 1
        elif tokens[first].endswith("_cast") and tokens[last] == ")":
            first = tokens.partner(last) or last
        else:
            break
    return Span(first, last) if first <= last and is_name(tokens[first]) else None


def values_of_first_field(unit: Unit, holder: str, field: str) -> list[Node]:
    """What the file assigns to it or puts first in braces, other than null. Each place once."""
    values = []
    for member in unit.model.of_kind(Kind.MEMBER):
        user = member.user if member.ref and member.ref.qualified == f"{holder}::{field}" else None
        if user and user.is_update and user.operands[0].bare is member:
            values.append(user.operands[-1])
    for braces in unit.model.of_kind(Kind.LIST):
        if holder in braces.type.names and braces.type.sort is Sort.RECORD and braces.operands:
            first = braces.operands[0]
            is_designated = unit.tokens[first.first] == "."
            if not is_designated or unit.tokens[first.first + 1] == field:
                values.append(first.operands[-1] if is_designated else first)
    return list({(each.first, each.lead): each for each in values if not each.is_null}.values())


def _named(unit: Unit, callee: Node) -> Node | None:
    """The name of a function, or of a template's parameter, that an expression comes down to."""
    node = callee.bare
    if node.kind is Kind.PREFIX and node.op == "&":
        return _named(unit, node.operands[0])
    if node.kind is not Kind.NAME:
        return node if node.kind is Kind.EXPRESSION and not node.type.leads_to_function else None
    if node.ref is None or node.ref.kind not in (Kind.VARIABLE, Kind.PARAMETER):
        return node
    values = (
        value for value in unit.constants.initialisers(node) if value.function is node.function
    )
    return next((_named(unit, value) for value in values if value.last < node.first), None)
