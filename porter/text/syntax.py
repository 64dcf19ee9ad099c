"""The shape of an expression in tokens: enough to read a pattern, and to find its parts in a macro.

It knows no names, so it takes `(a) b` for a cast, and `a<b>(c)` for a call of a template.
"""

from enum import StrEnum
from typing import NamedTuple

from porter.text.expressions import ASSIGNMENTS, Span, closing_angle, split_at_commas
from porter.text.lexer import Tokens, is_name

MAX_DEPTH = 60
NAMED_CASTS = ("static_cast", "reinterpret_cast", "const_cast", "dynamic_cast")
_LEVELS = ("||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %")
_RANKS = {symbol: rank for rank, level in enumerate(_LEVELS, 1) for symbol in level.split()}
_PREFIXES = frozenset("+ - ! ~ * & ++ --".split())


class Shape(StrEnum):
    NAME = "name"  # `text` is it in full
    LITERAL = "literal"
    PAREN = "paren"
    CALL = "call"  # the callee, then the arguments
    MEMBER = "member"  # `text` is its name
    SUBSCRIPT = "subscript"
    PREFIX = "prefix"  # `text` is the operator, as for the next two
    POSTFIX = "postfix"
    BINARY = "binary"
    CHOICE = "choice"
    CAST = "cast"  # `text` is the keyword, if any


class Syntax(NamedTuple):
    shape: Shape
    span: Span
    text: str = ""
    parts: "tuple[Syntax, ...]" = ()
    types: tuple[Span, ...] = ()  # a cast's type, or template arguments


class NoExpression(Exception):
    """The tokens do not start one that this module knows."""


def read_expression(tokens: Tokens, first: int, stop: int) -> Syntax:
    """The longest that starts at `first`, without a comma, and ends before `stop`."""
    return _Reader(tokens, first, stop).expression()


class _Reader:
    def __init__(self, tokens: Tokens, first: int, stop: int) -> None:
        self._tokens, self._at, self._stop, self._depth = tokens, first, stop, 0

    def expression(self) -> Syntax:
        left = self._binary(1)
        if self._peek() == "?":
            self._take()
            yes = self._nested()
            self._take(":")
            return self._made(Shape.CHOICE, left.span.first, "", left, yes, self._nested())
        if self._peek() in ASSIGNMENTS:
            return self._made(Shape.BINARY, left.span.first, self._take(), left, self._nested())
        return left

    def _nested(self, is_operand: bool = False) -> Syntax:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise NoExpression
        found = self._unary() if is_operand else self.expression()
        self._depth -= 1
        return found

    def _binary(self, rank: int) -> Syntax:
        left = self._unary()
        while _RANKS.get(self._peek(), 0) >= rank:
            symbol = self._take()
            right = self._binary(_RANKS[symbol] + 1)
            left = self._made(Shape.BINARY, left.span.first, symbol, left, right)
        return left

    def _unary(self) -> Syntax:
        first = self._at
        if self._peek() in _PREFIXES:
            return self._made(Shape.PREFIX, first, self._take(), self._nested(is_operand=True))
        closer = self._tokens.partner(first) if self._peek() == "(" else None
        if closer and closer > first + 1 and self._starts_operand(closer + 1):
            self._at = closer + 1
            cast = self._made(Shape.CAST, first, "", self._nested(is_operand=True))
            return cast._replace(types=(Span(first + 1, closer - 1),))
        return self._postfix(self._primary())

    def _starts_operand(self, at: int) -> bool:
        word = self._tokens[at] if at < self._stop else ""
        return word == "(" or _is_literal(word) or is_name(word)

    def _primary(self) -> Syntax:
        first, word = self._at, self._take()
        if word == "(":
            inner = self._nested()
            self._take(")")
            return self._made(Shape.PAREN, first, "", inner)
        if word in NAMED_CASTS:
            closer = closing_angle(self._tokens, self._at) if self._peek() == "<" else None
            if closer is None:
                raise NoExpression
            self._at = closer + 1
            self._take("(")
            operand = self._nested()
            self._take(")")
            cast = self._made(Shape.CAST, first, word, operand)
            return cast._replace(types=(Span(first + 2, closer - 1),))
        if _is_literal(word):
            return self._made(Shape.LITERAL, first, word)
        name = self._name() if word == "::" else word
        if not is_name(name):
            raise NoExpression
        while self._peek() == "::":
            name += self._take() + self._name()
        if name.startswith("$") and self._peek() == "...":
            name += self._take()
        types = self._template_arguments()
        return self._made(Shape.NAME, first, name)._replace(types=types)

    def _postfix(self, found: Syntax) -> Syntax:
        first = found.span.first
        while (word := self._peek()) in ("(", "[", ".", "->", "++", "--"):
            self._take()
            if word == "(":
                found = self._made(Shape.CALL, first, "", found, *self._arguments())
            elif word == "[":
                index = self._nested()
                self._take("]")
                found = self._made(Shape.SUBSCRIPT, first, "", found, index)
            elif word in (".", "->"):
                self._at += self._peek() == "template"
                name, types = self._name(), self._template_arguments()
                found = self._made(Shape.MEMBER, first, name, found)._replace(types=types)
            else:
                found = self._made(Shape.POSTFIX, first, word, found)
        return found

    def _arguments(self) -> list[Syntax]:
        arguments: list[Syntax] = []
        while self._peek() != ")":
            if arguments:
                self._take(",")
            arguments.append(self._nested())
        self._take(")")
        return arguments

    def _template_arguments(self) -> tuple[Span, ...]:
        opener = self._at
        closer = closing_angle(self._tokens, opener) if self._peek() == "<" else None
        if closer is None or closer + 1 >= self._stop or self._tokens[closer + 1] != "(":
            return ()
        self._at = closer + 1
        return tuple(split_at_commas(self._tokens, Span(opener + 1, closer - 1)))

    def _name(self) -> str:
        if not is_name(word := self._take()):
            raise NoExpression
        return word

    def _peek(self) -> str:
        return self._tokens[self._at] if self._at < self._stop else ""

    def _take(self, expected: str = "") -> str:
        word = self._peek()
        if not word or expected not in ("", word):
            raise NoExpression
        self._at += 1
        return word

    def _made(self, shape: Shape, first: int, text: str, *parts: Syntax) -> Syntax:
        return Syntax(shape, Span(first, self._at - 1), text, parts)


def _is_literal(word: str) -> bool:
    is_number = word[:1].isdigit() or (word[:1] == "." and word[1:2].isdigit())
    return is_number or word[-1:] in ("'", '"') or word in ("true", "false", "nullptr")
