"""Flags inline PTX. Host assembly is left alone."""

import re

from porter.lexer import is_string
from porter.unit import Unit

_PTX = re.compile(
    r"\w\.[bsuf](8|16|32|64)\b|%%?(laneid|tid|clock)|\b(bar|membar|fence|cp)\.|\b(trap|exit);"
)


def port_assembly(unit: Unit) -> None:
    tokens = unit.tokens
    for at in unit.sites({"asm", "__asm", "__asm__"}):
        opener = next((i for i in range(at + 1, at + 4) if tokens[i] == "("), at)
        words = tokens.texts[opener : tokens.partner(opener) or opener]
        if _PTX.search("".join(filter(is_string, words))):
            unit.flag("unsupported", at, "inline PTX is not ported", library="PTX")
