"""Keeps a static device variable linkable when both a kernel and the host name it."""

from porter.frontend.analyses.outline import is_device_variable
from porter.frontend.nodes import Decl, Kind, Trait
from porter.project.suffixes import UNIT_SUFFIXES, suffix_of
from porter.rewrite.unit import LIBRARY, Change, Unit
from porter.text.statements import statement_end

MARK = "PORTER_HOST_SYMBOL"


def name_static_symbols(unit: Unit) -> None:
    tokens = unit.tokens
    if unit.context.names.isdisjoint(unit.rules.language.symbol_calls):
        return
    variables = {node.at: node.ref for node in unit.model.of_kind(Kind.VARIABLE) if node.ref}
    for at, decl in sorted(variables.items(), key=lambda each: each[0]):
        if at < 0 or not _is_static(decl) or tokens.directive_at(at) or unit.branches.at(at).native:
            continue
        end = statement_end(tokens, at)
        if tokens[end] == ";" and tokens[end + 1] != MARK and _host_comes_late(unit, decl):
            change = Change(tokens.ends[end], tokens.ends[end], f" {MARK}({decl.name});")
            unit.edit(at, [change], "static symbol", LIBRARY)
            unit.require("porter_support/symbols.h", at)


def _is_static(decl: Decl) -> bool:
    is_plain = not decl.has(Trait.TEMPLATE | Trait.SHARED | Trait.CONSTEXPR)
    return is_device_variable(decl) and decl.has(Trait.INTERNAL) and is_plain


def _host_comes_late(unit: Unit, decl: Decl) -> bool:
    if suffix_of(unit.path) not in UNIT_SUFFIXES:
        return not decl.type.element.is_const  # its includers' uses are out of sight
    names = (
        name for name in unit.model.of_kind(Kind.NAME) if name.ref and name.ref.key == decl.key
    )
    uses = sorted({(name.first, name.is_only_on_device) for name in names})
    return any(not is_on_device for _, is_on_device in uses[1:])
