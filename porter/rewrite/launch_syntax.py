"""Finds the parts of `kernel<<<configuration>>>(arguments)`."""

from collections.abc import Iterator
from typing import NamedTuple

from porter.rewrite.unit import Unit
from porter.text.chevrons import closing_run, run_of_three
from porter.text.expressions import EXPRESSION_KEYWORDS, Span, opening_angle
from porter.text.lexer import Tokens, is_name
from porter.text.macros import read_macro


class Chevrons(NamedTuple):
    whole: Span
    inside: Span


def find_chevrons(unit: Unit) -> Iterator[Chevrons | int]:
    """Each configuration, or the token at which one starts and does not end."""
    tokens = unit.tokens
    marks = {"<<<", "<<", "<"} if unit.context.is_cuda_source else {"<<<"}
    for first in tokens.indices(marks):
        opened = run_of_three(tokens, first, "<")
        if opened is None or tokens[first - 1] in ("operator", "<", "<<"):
            continue
        if unit.is_portable(first):
            closing = closing_run(tokens, opened + 1)
            inside = closing and Span(opened + 1, closing.first - 1)
            yield Chevrons(Span(first, closing.last), inside) if closing and inside else first


def kernel_before(tokens: Tokens, chevrons: int) -> Span | None:
    """The expression that names the kernel."""
    directive = tokens.directive_at(chevrons)
    macro = directive and read_macro(tokens, directive, "")
    at = chevrons
    while at > (macro.first if macro else 0) and (word := tokens.before(at)):
        if word in (">", ">>", ">>>"):
            start = opening_angle(tokens, at - 1)
        elif word in (")", "]"):
            start = tokens.partner(at - 1)
        else:
            start = at - 1 if is_name(word) or tokens[at] == "##" else None
        if start is None:
            return None
        at, before = start, tokens.before(start)
        follows_name = is_name(before) and before not in EXPRESSION_KEYWORDS
        if macro and at == macro.first:
            return Span(at, chevrons - 1)
        if before == "template":
            at, before = at - 1, tokens.before(at - 1)
        if before in ("::", ".", "->", "##"):
            at -= 1
            owner = tokens.before(at)
            if (
                before == "::"
                and owner != ">"
                and (not is_name(owner) or owner in EXPRESSION_KEYWORDS)
            ):
                return Span(at, chevrons - 1)
        elif is_name(tokens[at]) or not (follows_name or (before == "]" and tokens[at] == "[")):
            return Span(at, chevrons - 1)
    return None
