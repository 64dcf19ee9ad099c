"""Function declarations, in a form that is the same wherever one function is declared."""

from typing import NamedTuple

from porter.text.declarations import Scope, declaration_at, looks_declared
from porter.text.expressions import arguments, closing_angle, opening_angle
from porter.text.lexer import Tokens, is_name

_AFTER_PARAMETERS = ("{", ";", ":", "const", "noexcept", "override", "=")
_BUILT_IN = frozenset("char short int long float double".split())


class Signature(NamedTuple):
    owner: str  # its class or namespace
    name: str
    parameters: tuple[str, ...]  # the words of their types
    is_template: bool
    has_body: bool


def signature_at(tokens: Tokens, at: int) -> Signature | None:
    """The function that the name at a token declares or defines, if it does."""
    spans = arguments(tokens, at + 1) if tokens[at + 1] == "(" else None
    following = tokens[(tokens.partner(at + 1) or at) + 1]
    if spans is None or following not in _AFTER_PARAMETERS or tokens.directive_at(at):
        return None
    declaration = declaration_at(tokens, at)
    if declaration.scope is Scope.LOCAL:
        return None
    owner = declaration.owner
    if tokens[at - 1] == "::":
        owner = tokens[
            (opening_angle(tokens, at - 2) or at - 1) - 1 if tokens[at - 2] == ">" else at - 2
        ]
    elif not looks_declared(tokens, at) and tokens[at] != owner:
        return None
    words = []
    for span in spans:
        last = next((i - 1 for i in range(span.first, span.last) if tokens[i] == "="), span.last)
        is_named = last > span.first and is_name(tokens[last]) and looks_declared(tokens, last)
        words += [
            *tokens.texts[span.first : last + (not is_named or tokens[last] in _BUILT_IN)],
            ",",
        ]
    closer = tokens.partner(at + 1) or at
    ending = next((w for w in tokens.texts[closer : closer + 5] if w in ("{", ":", ";")), ";")
    # Outside its class, a member of a class template has that template's header too.
    headers = tokens.texts[_statement_start(tokens, at) : at].count("template")
    is_template = headers > (tokens.texts[at - 2 : at] == [">", "::"])
    parameters = (*words, following * (following == "const"))
    return Signature(owner, tokens[at], parameters, is_template, has_body=ending != ";")


def _statement_start(tokens: Tokens, at: int) -> int:
    while tokens.before(at) not in ("", ";", "{", "}", ":"):
        at -= 1
    return at


def specifiers_start(tokens: Tokens, at: int) -> int:
    """The first token of a function's declaration, after any `template <...>`."""
    at = _statement_start(tokens, at)
    while tokens[at] in ("template", "extern") and not is_name(tokens[at + 1]):
        at = (closing_angle(tokens, at + 1) if tokens[at] == "template" else None) or at + 1
        at += 1
    return at


def declared_function(tokens: Tokens, specifier: int) -> int | None:
    """The name of the function that a specifier such as `inline` belongs to."""
    at = specifier
    while tokens[at + 1] not in ("(", "", ";", "{", "=", "[") or tokens[at].startswith("__"):
        at = (tokens[at + 1] == "(" and tokens.partner(at + 1)) or at + 1
        if at >= len(tokens):
            return None
    return at if tokens[at + 1] == "(" and is_name(tokens[at]) else None
