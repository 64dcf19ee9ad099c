"""Flags the string literals that tie a program to NVIDIA. Strings are data: none is edited."""

import re

from porter.rewrite.unit import Unit
from porter.text.lexer import is_string


def flag_strings(unit: Unit) -> None:
    rules, tokens = unit.rules, unit.tokens
    literals = (word for word in tokens.distinct if word[-1] == '"' and is_string(word))
    for at in unit.sites({word for word in literals if rules.any_string.search(_content(word))}):
        for pattern, effects in rules.strings:
            found = re.search(pattern, _content(tokens[at]))
            if found and not unit.branches.at(at).native:
                unit.take_effect(effects, at, " ".join(found[0].split())[:80])
                break


def _content(literal: str) -> str:
    return literal[literal.index('"') + 1 : -1]
