"""The extent of arguments and operands, as ranges of tokens."""

from collections.abc import Sequence
from typing import NamedTuple

from porter.text.lexer import Tokens, is_name

EXPRESSION_KEYWORDS = frozenset(
    "return else case do throw new delete sizeof alignof goto co_return co_await co_yield "
    "and or not xor if while for switch".split()
)
ASSIGNMENTS = frozenset(["=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="])
_CLOSES_ANGLES = {">": 1, ">>": 2, ">>>": 3}
_OPENERS, _CLOSERS = ("(", "[", "{"), (")", "]", "}")


class Span(NamedTuple):
    """The tokens from `first` to `last`, both included."""

    first: int
    last: int


def arguments(tokens: Tokens, opener: int) -> list[Span] | None:
    """The arguments in the bracket at `opener`, or None if a directive or an error hides them."""
    closer = tokens.partner(opener)
    if closer is None or "#" in (tokens[i] for i in range(opener, closer) if tokens.starts_line(i)):
        return None
    spans, first, at = [], opener + 1, opener + 1
    while at < closer:
        if tokens[at] == ",":
            spans.append(Span(first, at - 1))
            first = at + 1
        elif tokens[at] in _OPENERS:
            at = tokens.partner(at) or at
        elif tokens[at] == "<" and is_name(tokens[at - 1]):
            end = closing_angle(tokens, at)
            if end and tokens[end + 1] in (",", ")", "(", "::", "{"):
                at = end
        at += 1
    return [*spans, Span(first, closer - 1)] if closer > opener + 1 else []


def closing_angle(tokens: Tokens, opener: int) -> int | None:
    """Where template arguments that start at `opener` would end."""
    depth, at = 0, opener
    while at < opener + 400 and tokens[at] not in ("", ";", "{", "&&", "||", *_CLOSERS):
        if tokens[at] in _OPENERS:
            at = tokens.partner(at) or at
        depth += (tokens[at] == "<") - _CLOSES_ANGLES.get(tokens[at], 0)
        if depth <= 0:
            return at
        at += 1
    return None


def opening_angle(tokens: Tokens, closer: int) -> int | None:
    depth, at = 0, closer
    while at > closer - 400 and tokens[at] not in ("", ";", "}", "&&", "||", *_OPENERS):
        if tokens[at] in _CLOSERS:
            at = tokens.partner(at) or at
        depth += _CLOSES_ANGLES.get(tokens[at], 0) - (tokens[at] == "<")
        if depth <= 0:
            return at
        at -= 1
    return None


def operand_start(tokens: Tokens, last: int) -> int:
    """The first token of the postfix expression, such as `a.b[i]->c()`, that ends at `last`."""
    at = last
    while True:
        if tokens[at] in (")", "]"):
            at = tokens.partner(at) or at
            before = tokens.before(at)
            if before == ">" and (angle := opening_angle(tokens, at - 1)):
                at, before = angle, tokens.before(angle)
            named = is_name(before) and before not in EXPRESSION_KEYWORDS
            if not (named or before == "]" or (before == ")" and tokens[at] == "[")):
                return at
            at -= 1
        elif tokens.before(at) in (".", "->", "::") and tokens.before(at - 1):
            at -= 2
        else:
            return at


def is_primary(words: Sequence[str]) -> bool:
    """Whether an expression binds tightly enough to need no parentheses."""
    depth = 0
    for previous, word in zip(["", *words], words, strict=False):
        if depth == 0 and word not in (*_OPENERS, ".", "->", "::"):
            is_operand = word[-1].isalnum() or word[-1] in "_\"'."
            if not is_operand or previous == ")":
                return False
        depth += (word in _OPENERS) - (word in _CLOSERS)
    return True


def is_statement(tokens: Tokens, first: int, last: int) -> bool:
    """Whether an expression is a statement of its own, so that nothing uses its value."""
    before = tokens[first - 1]
    if before == ")":
        stands_first = tokens[(tokens.partner(first - 1) or first) - 1] in ("if", "for", "while")
    else:
        stands_first = before in (";", "{", "}", "else", "do")
    ends_expression = tokens.texts[last + 2 : last + 4] == ["}", ")"]  # GNU's ({ ... })
    opener = tokens.brackets.enclosing(first)
    in_block = opener is None or tokens[opener] == "{"
    return stands_first and in_block and tokens.after(last) == ";" and not ends_expression


def has_side_effects(words: Sequence[str]) -> bool:
    for previous, word in zip(["", *words], words, strict=False):
        is_call = word == "(" and is_name(previous) and previous != "sizeof"
        if is_call or word in ASSIGNMENTS or word in ("++", "--"):
            return True
    return False


def split_at_commas(tokens: Tokens, span: Span) -> list[Span]:
    spans, first, at = [], span.first, span.first
    while at <= span.last:
        if tokens[at] == ",":
            spans.append(Span(first, at - 1))
            first = at + 1
        elif tokens[at] in ("(", "[", "{"):
            at = tokens.partner(at) or at
        elif tokens[at] == "<" and (end := closing_angle(tokens, at)) and end <= span.last:
            at = end if tokens[end + 1] in ("(", "::", "{", ",") or end == span.last else at
        at += 1
    return [*spans, Span(first, span.last)]
