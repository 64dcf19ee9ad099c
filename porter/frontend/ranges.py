"""The least and the greatest value that an arithmetic expression can have."""

import math
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from operator import add, mul, sub, truediv
from typing import NamedTuple

from porter.frontend.constants import Constants, may_change
from porter.frontend.model import Model
from porter.frontend.nodes import Key, Kind, Node, Sort, Type
from porter.rules.language import Language
from porter.text.lexer import Tokens

_DEEPEST = 24
_BLOCK_SIZE = 1024
_CORNERS: dict[str, Callable[[float, float], float]] = {"+": add, "-": sub, "*": mul, "/": truediv}


class Range(NamedTuple):
    low: float
    high: float

    def holds(self, other: "Range | None") -> bool:
        return other is not None and self.low <= other.low and other.high <= self.high


def range_of_type(type_: Type) -> Range | None:
    """None for a real, which may be NaN."""
    if type_.sort is not Sort.INTEGER or type_.size < 1:
        return None
    bits = 1 if type_.canonical == "bool" else 8 * type_.size
    is_signed = bits > 1 and not type_.canonical.startswith("unsigned")
    return Range(-(2 ** (bits - 1)), 2 ** (bits - 1) - 1) if is_signed else Range(0, 2**bits - 1)


class Ranges:
    def __init__(self, model: Model, constants: Constants, tokens: Tokens, words: Language) -> None:
        self._model, self._constants, self._tokens, self._words = model, constants, tokens, words
        self._known: dict[Node, Range | None] = {}

    def of(self, node: Node, depth: int = 0) -> Range | None:
        if node not in self._known:
            whole, found = range_of_type(node.type), None
            if node.value is not None:
                found = Range(node.value, node.value)
            elif depth < _DEEPEST:
                found = self._computed(node, depth + 1)
            self._known[node] = found if whole is None or whole.holds(found) else whole
        return self._known[node]

    def _computed(self, node: Node, depth: int) -> Range | None:
        kind, operands = node.kind, node.operands
        if kind is Kind.LITERAL:
            return self._real(node)
        if kind is Kind.NAME:
            values = [self.of(each, depth) for each in self._constants.initialisers(node)]
            return _union(values) or self._counter(node, depth)
        if kind is Kind.MEMBER:
            holders = (each.ref for each in operands if each.ref and each.ref.is_cudas)
            is_thread = any(each.name in self._words.per_thread_indices for each in holders)
            return Range(0, _BLOCK_SIZE - 1) if is_thread else None
        if kind is Kind.CALL:
            return self._call(node, [self.of(each, depth) for each in node.arguments])
        parts = [self.of(each, depth) for each in operands]
        if kind in (Kind.PAREN, Kind.CAST) and parts:
            return _whole(parts[-1]) if node.type.sort is Sort.INTEGER else parts[-1]
        if kind is Kind.CHOICE:
            return _union(parts[1:])
        if node.ref is not None or not parts or None in parts:
            return None
        left, right = parts[0] or Range(0, 0), parts[-1] or Range(0, 0)
        if kind is Kind.PREFIX and node.op == "-":
            return Range(-left.high, -left.low)
        found = _binary(node.op, left, right) if kind is Kind.BINARY else None
        return _whole(found) if node.type.sort is Sort.INTEGER else found

    def _real(self, literal: Node) -> Range | None:
        with suppress(ValueError):
            value = float(self._tokens[literal.at].rstrip("fFlL") if literal.at >= 0 else "")
            return Range(value, value)
        return None

    def _call(self, call: Node, given: list[Range | None]) -> Range | None:
        if call.ref is None or call.ref.is_projects or not any(given):
            return None
        # The lesser or greater of a number and NaN is the number.
        lows, highs = zip(*(each or Range(-math.inf, math.inf) for each in given), strict=True)
        if call.name in self._words.lesser_functions:
            return Range(min(lows), min(highs))
        if call.name in self._words.greater_functions:
            return Range(max(lows), max(highs))
        if call.name in self._words.rounding_functions and math.isfinite(lows[0] + highs[0]):
            return Range(math.floor(lows[0]), math.ceil(highs[0]))
        return None

    def _counter(self, name: Node, depth: int) -> Range | None:
        """In the body of `for (int i = a; i < b; i += c)`, or of such a loop that counts down."""
        steps = self._changes.get(name.ref.key, []) if name.ref else []
        inner = name
        for loop in name.ancestors():
            if loop.kind is Kind.FOR and len(loop.children) == 4 and inner is loop.children[3]:
                start, test, step, _ = loop.children
                declared = (each for each in start.children if each.ref == name.ref)
                if first := next((each.initialiser for each in declared), None):
                    is_steady = all(s.user is step for s in steps if s.function is name.function)
                    return self._counted(name, first, test, step, depth) if is_steady else None
            inner = loop
        return None

    def _counted(self, name: Node, first: Node, test: Node, step: Node, depth: int) -> Range | None:
        if test.kind is not Kind.BINARY or test.operands[0].bare.ref != name.ref:
            return None
        start, bound = self.of(first, depth), self.of(test.operands[1], depth)
        by = [self.of(each, depth) or Range(-1, -1) for each in step.operands[1:]]
        if not start or not bound or any(each.low < 0 for each in by):
            return None
        if test.op in ("<", "<=") and step.op in ("++", "+=", "*=", "<<="):
            return Range(start.low, bound.high - (test.op == "<"))
        is_signed = (range_of_type(name.type) or start).low < 0
        may_wrap = step.op in ("--", "-=") and not is_signed
        if test.op in (">", ">=") and step.op in ("--", "-=", "/=", ">>=") and not may_wrap:
            return Range(bound.low + (test.op == ">"), start.high)
        return None

    @cached_property
    def _changes(self) -> dict[Key, list[Node]]:
        found = defaultdict(list)
        for name in self._model.of_kind(Kind.NAME):
            if name.ref and may_change(name):
                found[name.ref.key].append(name)
        return found


def _union(parts: list[Range | None]) -> Range | None:
    known = list(filter(None, parts))
    if not known or len(known) < len(parts):
        return None
    return Range(min(each.low for each in known), max(each.high for each in known))


def _whole(part: Range | None) -> Range | None:
    if part is None or not math.isfinite(part.low + part.high):
        return None
    return Range(math.trunc(part.low), math.trunc(part.high))


def _binary(op: str, left: Range, right: Range) -> Range | None:
    if not math.isfinite(sum(left) + sum(right)):
        return None
    if op in _CORNERS and not (op == "/" and right.low <= 0 <= right.high):
        corners = [_CORNERS[op](a, b) for a in left for b in right]
        return Range(min(corners), max(corners))
    if op == "&" and (masks := [each.high for each in (left, right) if each.low >= 0]):
        return Range(0, min(masks))
    if op == "%" and right.low > 0:
        return Range(0 if left.low >= 0 else 1 - right.high, right.high - 1)
    if op in ("<<", ">>") and left.low >= 0 and Range(0, 63).holds(right):
        least, most = 2**right.low, 2**right.high
        scales = Range(least, most) if op == "<<" else Range(1 / most, 1 / least)
        return Range(left.low * scales.low, left.high * scales.high)
    return None
