"""Loads the PTX translator only for a file that may hold assembly."""

from porter.rewrite.ptx import KEYWORDS
from porter.rewrite.unit import Unit


def port_assembly(unit: Unit) -> None:
    macros, words = unit.context.macros, unit.tokens.distinct
    used = (macros[name].body for name in macros.keys() & words)
    if not KEYWORDS.isdisjoint(words) or not all(map(KEYWORDS.isdisjoint, used)):
        from porter.rewrite.ptx.assembly import Assembly

        Assembly(unit).port()
