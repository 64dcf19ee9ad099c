"""Where a declaration's text starts and ends, for an edit that goes before or after it."""

from collections.abc import Container

from porter.text.expressions import opening_angle
from porter.text.lexer import Tokens, is_name
from porter.text.macros import read_macro

_NOT_SPECIFIERS = ("else", "do", "template")
_ATTRIBUTES = ("__align__", "__builtin_align__", "alignas", "__attribute__", "__launch_bounds__")


def statement_end(tokens: Tokens, at: int) -> int:
    """The `;` after a token, past any brackets."""
    while tokens[at] not in ("", ";"):
        at = ((tokens[at] in ("(", "[", "{") and tokens.partner(at)) or at) + 1
    return at


def specifiers_start(tokens: Tokens, at: int, macros: Container[str] = ()) -> int:
    """The first token of the declaration that holds one, after any `template <...>`."""
    directive = tokens.directive_at(at)
    macro = directive and read_macro(tokens, directive, "")
    lowest = macro.first if macro else at if directive else 0
    while at > lowest:
        before = tokens.before(at)
        if (
            before == ")"
            and (opener := tokens.partner(at - 1))
            and tokens[opener - 1] in _ATTRIBUTES
        ):
            at = opener
        elif before in (">", ">>") and (angle := opening_angle(tokens, at - 1)):
            if tokens[angle - 1] == "template":
                break
            at = angle
        elif before in ("::", "*", "&") or (is_name(before) and before not in _NOT_SPECIFIERS):
            if before in macros and tokens.starts_line(at):  # a use that needs no semicolon
                break
            at -= 1
        else:
            break
    return at
