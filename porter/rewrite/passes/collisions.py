"""Renames the project's own names that clash with the target's, or with what porter writes."""

from porter.frontend.nodes import Scope
from porter.rewrite.passes.ownership import is_shadowed, qualifier_of
from porter.rewrite.unit import Unit

PREFIX = "own_"


def rename_collisions(unit: Unit) -> None:
    tokens, model, noted = unit.tokens, unit.model, set()
    built_in = unit.rules.language.built_in_variables
    own = {name for name in built_in if Scope.GLOBAL in model.scopes_of(name)}
    macros = unit.names.capturing & unit.context.macros.keys()
    for at in unit.sites(unit.names.collisions | own | macros):
        name = tokens[at]
        if unit.branches.at(at).native or (unit.context.has_target_headers and name not in own):
            continue
        if model.named(at) if name in macros else not _names_global(unit, at):
            continue
        unit.replace(at, at, PREFIX + name, f"name collision: {name}", "Project")
        unit.claimed.add(at)
        if name not in noted:
            noted.add(name)
            target = unit.rules.target.upper()
            message = f"the project's {name} is now {PREFIX}{name}, as {target} has a {name} too"
            unit.flag("name-collision", at, message)


def _names_global(unit: Unit, at: int) -> bool:
    if referents := unit.model.referents(at):
        return any(decl.scope is Scope.GLOBAL for decl in referents)
    before = unit.tokens.before(at)
    if before in (".", "->") or qualifier_of(unit, at):
        return False
    return before == "::" or not is_shadowed(unit, unit.tokens[at], at)


def qualify_leaked_namespaces(unit: Unit) -> None:
    """`using namespace acme; detail::f()` is ambiguous where the target has a global `detail`."""
    tokens, language = unit.tokens, unit.rules.language
    has_leak = any(header.startswith(language.leaking_headers) for header in unit.context.headers)
    for at in unit.sites(language.leaked_namespaces) if has_leak else ():
        if tokens.after(at) == "::" and tokens.before(at) not in ("::", "namespace"):
            names = {decl.qualified for decl in unit.model.referents(at + 2) if decl.is_projects}
            owners = {name.partition(f"::{tokens[at]}::")[0] for name in names}
            if len(owners) == 1 and owners <= set(unit.model.around.open_namespaces):
                unit.insert(at, f"{owners.pop()}::", f"name collision: {tokens[at]}", "Project")
