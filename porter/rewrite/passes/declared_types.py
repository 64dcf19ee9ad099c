"""Keeps `decltype` of a `__shared__` or device variable, which the port reaches by a reference.

decltype(tile) copy;    ->    std::remove_reference_t<decltype(tile)> copy;
"""

from porter.frontend.analyses.outline import is_device_variable
from porter.frontend.nodes import Decl, Trait
from porter.rewrite.unit import LIBRARY, Unit, enclose


def keep_declared_types(unit: Unit) -> None:
    """After the uses of device variables, of which a table that became a constant has no edit."""
    tokens = unit.tokens
    for at in unit.sites({"decltype"}):
        name = at + 2
        decls = unit.model.referents(name) if tokens[name + 1] == ")" else ()
        if any(_is_reference_now(unit, name, decl) for decl in decls):
            around = enclose(
                tokens.starts[at], tokens.ends[name + 1], "std::remove_reference_t<", ">"
            )
            unit.edit(at, around, "type of a device variable", LIBRARY)


def _is_reference_now(unit: Unit, use: int, decl: Decl) -> bool:
    if is_device_variable(decl):
        return unit.ported(use, use) != unit.tokens[use]
    is_redeclared = decl.path == unit.path and any(e.at == decl.at for e in unit.model.errors)
    return decl.has(Trait.SHARED) and bool(is_redeclared or unit.rules.language.local_form.text)
