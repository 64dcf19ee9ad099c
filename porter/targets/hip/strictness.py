"""Mends C++ that nvcc only warns about and clang rejects. The parse shows where it is."""

import re

from porter.frontend.facts import ParseError
from porter.lexer import is_name
from porter.syntax.declarations import looks_declared
from porter.targets.hip.dialect import LIBRARY
from porter.unit import Change, Unit

_NOT_AN_INITIALISER = frozenset("else do try const noexcept override final mutable".split())


def cast_narrowed_values(unit: Unit) -> None:
    """`dim3 grid{n}` with a signed n, or `float v[] = {d}` with a double d."""
    if not unit.context.is_cuda_source or not _has_braced_values(unit):
        return
    done = set()
    for error in unit.ast.errors("cannot be narrowed"):
        at = unit.tokens.at_offset(error.offset)
        if at in done or not unit.is_portable(at):
            continue
        done.add(at)
        if error.fixes and _is_only_type(unit, error, at):
            unit.edit(
                at,
                [Change(*fix) for fix in error.fixes],
                "narrowing in braces",
                LIBRARY,
                neutral=True,
            )
        else:
            unit.flag("narrowing", at, error.message, subject="narrowing", library=LIBRARY)


def _is_only_type(unit: Unit, error: ParseError, at: int) -> bool:
    """clang's cast names the type of this parse, which a template or a macro could vary."""
    tokens = unit.tokens
    opener = tokens.brackets.enclosing(at) or 0
    if not unit.survey.names.isdisjoint(tokens.texts[max(opener - 3, 0) : opener]):
        return True  # dim3, or one of the vector types
    target = tuple(re.findall(r"\w+", error.fixes[0][2])[1:])
    return not error.in_template and all(m.body != target for m in unit.context.macros.values())


def _has_braced_values(unit: Unit) -> bool:
    """Whether some initialiser list holds more than literals of its own kind."""
    tokens = unit.tokens
    for at in tokens.indices({"{"}):
        before = tokens[at - 1]
        names_value = is_name(before) and before not in _NOT_AN_INITIALISER
        if before not in ("=", "(", ",", "{") and not names_value:
            continue
        words = tokens.texts[at + 1 : tokens.partner(at) or at]
        if ";" in words or (names_value and tokens[at - 2] in ("enum", "class", "namespace")):
            continue
        if "-" in words[:1] or any(map(is_name, words)) or _is_char_array(unit, at):
            return True
    return False


def _is_char_array(unit: Unit, opener: int) -> bool:
    """A table of bytes above 127 does not fit a char."""
    tokens = unit.tokens
    name = (tokens.partner(opener - 2) or opener) - 1
    return (
        tokens[name - 1] == "char"
        and tokens[name - 2] != "unsigned"
        and looks_declared(tokens, name)
    )
