"""Renames the project's own global names that the target's headers also declare."""

from porter.rewrite.passes.ownership import is_shadowed, qualifier_of
from porter.rewrite.unit import Unit

PREFIX = "own_"


def rename_collisions(unit: Unit) -> None:
    tokens, noted = unit.tokens, set()
    for at in unit.sites(unit.context.index.collisions):
        name = tokens[at]
        if unit.context.has_target_headers or unit.branches.at(at).native:
            continue
        if tokens.before(at) in (".", "->") or qualifier_of(unit, at):
            continue
        if tokens.before(at) != "::" and is_shadowed(unit, name, at):
            continue
        unit.replace(at, at, PREFIX + name, f"name collision: {name}", "Project")
        if name not in noted:
            noted.add(name)
            target = unit.rules.target.upper()
            message = f"the project's {name} is now {PREFIX}{name}, as {target} has a {name} too"
            unit.flag("name-collision", at, message)
