"""Keeps a static device variable linkable when both a kernel and the host name it."""

from collections.abc import Iterator

from porter.project.suffixes import UNIT_SUFFIXES, suffix_of
from porter.rewrite.dialect.spelling import LIBRARY
from porter.rewrite.hip.hardware import device_body
from porter.rewrite.unit import Change, Unit
from porter.text.declarations import Scope, declaration_at, looks_declared
from porter.text.lexer import Tokens, is_name
from porter.text.signatures import specifiers_start

MARK = "PORTER_HOST_SYMBOL"


def name_static_symbols(unit: Unit) -> None:
    tokens, language = unit.tokens, unit.rules.language
    if tokens.distinct.isdisjoint(("static", "namespace")):
        return
    places = unit.sites(language["variable_spaces"])
    if not places or unit.context.names.isdisjoint(language["symbol_calls"]):
        return
    for first in sorted({specifiers_start(tokens, at) for at in places}):
        is_template = tokens.before(first) == ">"
        if is_template or tokens.directive_at(first) or unit.branches.at(first).native:
            continue
        *names, end = _declarators(tokens, first)
        if not names or tokens[end] != ";" or tokens[end + 1] == MARK:
            continue
        opener = tokens.brackets.enclosing(first)
        is_static = "static" in tokens.texts[first : names[0]]
        if not is_static and (opener is None or tokens[opener - 1] != "namespace"):
            continue
        if declaration_at(tokens, names[0]).scope not in (Scope.GLOBAL, Scope.NAMESPACE):
            continue
        if marks := [f" {MARK}({tokens[at]});" for at in names if _host_comes_late(unit, at)]:
            change = Change(tokens.ends[end], tokens.ends[end], "".join(marks))
            unit.edit(first, [change], "static symbol", LIBRARY)
            unit.require("porter_support/symbols.h", first)


def _declarators(tokens: Tokens, at: int) -> Iterator[int]:
    """The variables that a statement declares, then its end, or the bracket of a function."""
    in_value = False
    while tokens[at] not in (";", ""):
        if tokens[at] == "(" and not in_value and not tokens[at - 1].startswith(("__", "align")):
            break
        in_value = tokens[at] == "=" or (in_value and tokens[at] != ",")
        if is_name(tokens[at]) and tokens[at + 1] != "(" and looks_declared(tokens, at):
            yield at
        at = (tokens.partner(at) or at if tokens[at] in ("(", "[", "{") else at) + 1
    yield at


def _host_comes_late(unit: Unit, declared: int) -> bool:
    if suffix_of(unit.path) not in UNIT_SUFFIXES:
        return True  # its includers' uses are out of sight
    uses = [at for at in unit.tokens.indices({unit.tokens[declared]}) if at > declared]
    return len(uses) > 1 and any(device_body(unit, at) is None for at in uses[1:])
