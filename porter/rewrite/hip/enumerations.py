"""Enumerations that HIP numbers differently, where the program counts on CUDA's numbers.

if (transposed)    ->    if (porter_to_number<111>(transposed))
"""

from collections import defaultdict

from porter.frontend.nodes import EXPRESSIONS, Kind, Node, Sort, Type
from porter.project.suffixes import suffix_of
from porter.rewrite.unit import LIBRARY, Change, Unit
from porter.rules.language import Form

_EQUALITIES = ("==", "!=")


def number_enums(unit: Unit) -> None:
    language, sites = unit.rules.language, defaultdict[tuple[str, Form | None], list[Node]](list)
    if unit.context.names.isdisjoint(language.renumbered):
        return
    for node in (node for node in unit.model.nodes if node.kind in EXPRESSIONS):
        if (name := _renumbered(unit, node.type)) and _is_read_as_number(node):
            sites[name, language.enum_number_form].append(node)
        if name and node.kind is Kind.CAST:
            for number in (each for each in node.operands if each.type.sort is Sort.INTEGER):
                # Any other may be a member that the program has kept in an int.
                is_cudas = number.type.canonical == "bool" or number.bare.kind is Kind.LITERAL
                sites[name, language.enum_member_form if is_cudas else None].append(number)
    for (name, form), nodes in sites.items():
        for node in {(node.first, node.lead, node.last): node for node in nodes}.values():
            _convert(unit, node, name, form)


def _renumbered(unit: Unit, type_: Type) -> str:
    if type_.sort is not Sort.ENUM or type_.is_projects:
        return ""
    return next((name for name in type_.names if name in unit.rules.language.renumbered), "")


def _is_read_as_number(node: Node) -> bool:
    """As a truth, an index or an operand. Beside another member, or kept in an int, it is right."""
    user = node.user
    if user is None or user.kind is Kind.SUBSCRIPT:
        return user is not None and (user.ref is None or node.converted.sort is Sort.INTEGER)
    if node.converted.sort is not Sort.INTEGER or node.converted.canonical == "bool":
        return node.converted.canonical == "bool"
    if user.kind is not Kind.BINARY or user.ref is not None or user.op == "=":
        return False
    others = [each.bare for each in user.operands if each.type.sort is not Sort.ENUM]
    return any(user.op not in _EQUALITIES or each.kind is Kind.LITERAL for each in others)


def _convert(unit: Unit, node: Node, name: str, form: Form | None) -> None:
    span, first = unit.model.text_of(node), unit.rules.language.offset_enums.get(name)
    if (at := unit.written(node)) is None or unit.branches.at(at).native:
        return
    is_cpp = suffix_of(unit.path) != ".c"
    if form and span and first and is_cpp and len(unit.model.types(span)) == 1:
        start, end = unit.tokens.starts[span.first], unit.tokens.ends[span.last]
        opening = unit.form(form, at, first=first) + "("
        unit.edit(at, [Change(start, start, opening), Change(end, end, ")")], name, LIBRARY)
    else:
        message = f"this counts on the numbers of {name}, which are others in the port"
        unit.flag("renumbered-enum", at, message, subject=name, library=LIBRARY)
