"""Gives each use of a device variable what turns its new name into its value.

total += 1;    ->    total.get() += 1;
"""

from porter.frontend.analyses.outline import is_copied, is_device_variable
from porter.frontend.nodes import Kind, Node
from porter.rewrite.passes.ownership import qualifier_of
from porter.rewrite.sycl.global_kinds import Storage, storage_of
from porter.rewrite.unit import LIBRARY, Unit
from porter.text.expressions import closing_angle


def port_global_uses(unit: Unit) -> None:
    tokens, around = unit.tokens, unit.model.around
    known = {qualified.rpartition("::")[2]: qualified for qualified in around.variables}
    for at in unit.sites(known):
        is_template = tokens[at + 1] == "<" and any(n.last > at for n in unit.model.named(at))
        last = (is_template and closing_angle(tokens, at + 1)) or at
        if nodes := unit.model.named(at):
            suffixes = {_for_node(unit, node, last) for node in nodes}
        else:
            suffixes = {_for_text(unit, at, known[tokens[at]])}
        if len(suffixes) > 1:
            message = f"a macro uses {tokens[at]} in ways that SYCL spells differently"
            unit.flag_language("sycl-declaration", at, message)
        elif suffix := suffixes.pop():
            unit.replace(last, last, tokens[last] + suffix, "device variable", LIBRARY)


def _for_node(unit: Unit, name: Node, last: int) -> str:
    if name.kind is not Kind.NAME or name.ref is None or not is_device_variable(name.ref):
        return ""
    is_measured = any(holder.kind is Kind.SIZEOF for holder in name.ancestors())
    is_measured = is_measured or unit.tokens[name.at - 2] == "decltype"
    # Host code names the variable only to copy it, or to ask its size or type.
    is_value = is_measured or (name.is_on_device and not is_copied(name, unit.rules))
    return _suffix(unit, name.ref.qualified, last, is_value)


def _for_text(unit: Unit, at: int, qualified: str) -> str:
    """For what no parse has compiled, such as a macro that nothing uses."""
    tokens, model, directive = unit.tokens, unit.model, unit.tokens.directive_at(at)
    if directive and (directive.name != "define" or at == directive.first + 2):
        return ""
    is_other = qualifier_of(unit, at) not in ("", *qualified.split("::"))
    if tokens.before(at) in (".", "->") or is_other or model.is_shadowed(tokens[at], at):
        return ""
    if not (directive or model.functions_at(at)):
        return ""
    opener = tokens.brackets.enclosing(at)
    caller = tokens[opener - 1] if opener is not None else ""
    may_be_device = directive is not None or model.is_on_device(at)
    is_value = may_be_device and caller not in unit.rules.language.symbol_calls
    return _suffix(unit, qualified, at, is_value or caller in ("sizeof", "decltype"))


def _suffix(unit: Unit, qualified: str, last: int, is_value: bool) -> str:
    storage = storage_of(qualified, unit.model.around)
    if storage is not Storage.DEVICE:
        return "()" * (storage in (Storage.MANAGED, Storage.LOCAL))
    is_indexed = unit.model.around.variables[qualified].is_array and unit.tokens.after(last) == "["
    return ".get()" * (is_value and not is_indexed)
