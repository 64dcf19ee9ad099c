"""Mends C++ that nvcc only warns about and clang rejects. The parse shows where it is."""

import re

from porter.frontend.facts import ParseError
from porter.rewrite.dialect.spelling import LIBRARY
from porter.rewrite.unit import Change, Unit
from porter.text.declarations import Scope, declaration_at, looks_declared
from porter.text.expressions import closing_angle, opening_angle
from porter.text.lexer import Tokens, is_name

_NOT_AN_INITIALISER = frozenset("else do try enum const noexcept override final mutable".split())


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


def name_dependent_templates(unit: Unit) -> None:
    """In `Traits<T>::get<2>()` and `tile.get<2>()`, clang needs the word `template`."""
    tokens = unit.tokens
    if not unit.context.is_cuda_source or "template" not in tokens.distinct:
        return
    names = [at - 1 for at in unit.sites({"<"}) if _calls_member_template(tokens, at - 1)]
    errors = (
        {tokens.at_offset(e.offset) for e in unit.ast.errors("'template' keyword")}
        if names
        else set()
    )
    for at in names:
        # After `X<...>::` the word is always allowed, and only an instantiation shows the need.
        qualifier = opening_angle(tokens, at - 2) if tokens[at - 1] == "::" else None
        if at in errors or (qualifier and _uses_template_parameter(tokens, qualifier, at)):
            change = Change(tokens.starts[at], tokens.starts[at], "template ")
            unit.edit(at, [change], "dependent template name", LIBRARY, neutral=True)


def _calls_member_template(tokens: Tokens, at: int) -> bool:
    is_member = tokens[at - 1] in (".", "->") or tokens.texts[at - 2 : at] == [">", "::"]
    end = closing_angle(tokens, at + 1) if is_member and is_name(tokens[at]) else None
    return end is not None and tokens[end + 1] == "("


def _uses_template_parameter(tokens: Tokens, first: int, stop: int) -> bool:
    for at in tokens.indices(set(filter(is_name, tokens.texts[first:stop]))):
        if at < first and tokens[at - 1] in ("typename", "class") and looks_declared(tokens, at):
            declaration = declaration_at(tokens, at)
            if declaration.scope is Scope.LOCAL and declaration.last >= stop:
                return True
    return False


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
        if _is_pointer_array(tokens, at):
            continue
        words = tokens.texts[at + 1 : tokens.partner(at) or at]
        if ";" in words or (names_value and tokens[at - 2] in ("enum", "class", "namespace")):
            continue
        if "-" in words[:1] or any(map(is_name, words)) or _is_char_array(unit, at):
            return True
    return False


def _is_pointer_array(tokens: Tokens, opener: int) -> bool:
    if tokens.texts[opener - 2 : opener] != ["]", "="]:
        return False
    name = (tokens.partner(opener - 2) or opener) - 1
    return tokens[name - 1 - (tokens[name - 1] == "const")] == "*"


def _is_char_array(unit: Unit, opener: int) -> bool:
    """A table of bytes above 127 does not fit a char."""
    tokens = unit.tokens
    name = (tokens.partner(opener - 2) or opener) - 1
    return (
        tokens[name - 1] == "char"
        and tokens[name - 2] != "unsigned"
        and looks_declared(tokens, name)
    )
