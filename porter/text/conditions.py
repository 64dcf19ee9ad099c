"""The value of an `#if` condition when only some macros are known. None means unknown."""

import operator
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from porter.text.lexer import is_name


class MacroState(NamedTuple):
    defined: bool | None = None
    value: int | None = None


UNDEFINED = MacroState(False, 0)
Lookup = Callable[[str], MacroState]

_LEVELS = ("||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %")
_PRECEDENCE = {symbol: rank for rank, level in enumerate(_LEVELS) for symbol in level.split()}
BINARY: dict[str, Callable[[int, int], int]] = {
    "|": operator.or_,
    "^": operator.xor,
    "&": operator.and_,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
    "<<": lambda a, b: a << (b & 63),
    ">>": lambda a, b: a >> (b & 63),
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: int(a / b),
    "%": lambda a, b: a - b * int(a / b),
}
_UNARY: dict[str, Callable[[int], int]] = {
    "!": operator.not_,
    "-": operator.neg,
    "+": operator.pos,
    "~": operator.invert,
}
_INTEGER = re.compile(r"(0[xX][0-9a-fA-F]{1,16}|0[0-7]{0,22}|[1-9][0-9]{0,19})[uUlL]*")


def integer_value(token: str) -> int | None:
    found = _INTEGER.fullmatch(token.replace("'", ""))
    if not found:
        return None
    return int(found[1], 8 if found[1].isdigit() and found[1][0] == "0" else 0)


def evaluate(words: Sequence[str], lookup: Lookup) -> int | None:
    parser = _Parser(words, lookup)
    try:
        value = parser.conditional()
    except (ValueError, ArithmeticError, RecursionError):
        return None
    return None if parser.peek() else value


class _Parser:
    def __init__(self, words: Sequence[str], lookup: Lookup) -> None:
        self.words, self.lookup, self.at = words, lookup, 0

    def peek(self) -> str:
        return self.words[self.at] if self.at < len(self.words) else ""

    def take(self, expected: str = "") -> str:
        word = self.peek()
        if not word or expected not in ("", word):
            raise ValueError(word)
        self.at += 1
        return word

    def conditional(self) -> int | None:
        condition = self.binary(0)
        if self.peek() != "?":
            return condition
        self.take()
        yes = self.conditional()
        self.take(":")
        no = self.conditional()
        return None if condition is None else yes if condition else no

    def binary(self, rank: int) -> int | None:
        left = self.unary()
        while _PRECEDENCE.get(self.peek(), -1) >= rank:
            symbol = self.take()
            right = self.binary(_PRECEDENCE[symbol] + 1)
            if symbol == "&&" and 0 in (left, right):
                left = 0
            elif symbol == "||" and (left or right):
                left = 1
            elif left is None or right is None:
                left = None
            elif symbol in BINARY:
                left = int(BINARY[symbol](left, right))
            else:
                left = int(symbol == "&&")
        return left

    def unary(self) -> int | None:
        word = self.take()
        if word in _UNARY:
            value = self.unary()
            return None if value is None else int(_UNARY[word](value))
        if word == "(":
            value = self.conditional()
            self.take(")")
            return value
        if word == "defined":
            bracketed = self.peek() == "(" and self.take()
            defined = self.lookup(self.take()).defined
            if bracketed:
                self.take(")")
            return None if defined is None else int(defined)
        if not is_name(word):
            return integer_value(word)
        if self.peek() != "(":
            return self.lookup(word).value
        depth = 0  # a call of a macro, or __has_include
        while depth := depth + {"(": 1, ")": -1}.get(self.take(), 0):
            pass
        return None


# What an expression of integers may hold besides numbers and names.
ARITHMETIC_WORDS = frozenset("( ) + - * / << >> int unsigned".split())
