"""Gives each use of a device variable what turns its new name into its value."""

from porter.rewrite.passes.ownership import qualifier_of
from porter.rewrite.sycl.code import LIBRARY, Code, code_of
from porter.rewrite.sycl.global_kinds import Kind, visible_globals
from porter.rewrite.sycl.program import outline_in
from porter.rewrite.unit import Unit
from porter.text.declarations import looks_declared
from porter.text.expressions import closing_angle


def port_global_uses(unit: Unit) -> None:
    code, tokens = code_of(unit), unit.tokens
    known = visible_globals(code)
    declaring = {at for statement in outline_in(unit.survey).statements for at in statement.places}
    for at in unit.sites(known):
        kind, statement = known[tokens[at]]
        if at in declaring or not _names_global(code, at, statement.namespace):
            continue
        is_template = "template" in statement.words and tokens[at + 1] == "<"
        last = (is_template and closing_angle(tokens, at + 1)) or at
        is_indexed = tokens[at] in statement.arrays and tokens.after(last) == "["
        if kind is not Kind.DEVICE:
            unit.replace(last, last, tokens[last] + "()", "device variable", LIBRARY)
        elif not is_indexed and _needs_value(code, at):
            unit.replace(last, last, tokens[last] + ".get()", "device variable", LIBRARY)


def _names_global(code: Code, at: int, namespace: str) -> bool:
    tokens, function = code.tokens, code.function_at(at)
    directive = tokens.directive_at(at)
    if directive and (directive.name != "define" or at == directive.first + 2):
        return False
    if tokens.before(at) in (".", "->") or qualifier_of(code.unit, at) not in ("", namespace):
        return False
    if tokens.before(at) == "::":
        return True
    if code.local_declaration(at) is not None:
        return False
    if function is None:
        return bool(directive) or not looks_declared(tokens, at)
    return at > function.parameters and not code.is_member(tokens[at], function)


def _needs_value(code: Code, at: int) -> bool:
    """Host code names the variable only to copy it, or to ask its size or type."""
    tokens = code.tokens
    opener = tokens.brackets.enclosing(at)
    caller = tokens[opener - 1] if opener is not None else ""
    if "sizeof" in (caller, tokens[at - 1]) or caller == "decltype":
        return True
    return caller not in code.unit.rules.language["symbol_calls"] and code.is_device_code(at)
