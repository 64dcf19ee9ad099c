"""The driver's device pointer is an integer in CUDA and a `void *` in HIP: adds the casts.

cuMemcpyHtoD(base + offset, ...)    ->    hipMemcpyHtoD((char *)base + offset, ...)
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from porter.frontend.nodes import EXPRESSIONS, Kind, Node, Sort, Type
from porter.rewrite.unit import Change, Unit
from porter.rules.parsing import load_parsing
from porter.text.expressions import Span, is_primary, is_statement

_BYTES, _NUMBER = "(char *)", "(uintptr_t)"
_ARITHMETIC = frozenset("+ - * / % & | ^ << >> ~".split())
_COMPOUND = frozenset(symbol + "=" for symbol in _ARITHMETIC)
_COMPARISONS = frozenset("== != < > <= >=".split())
_STEPS = ("++", "--")
_NAMED_CASTS = ("static_cast", "reinterpret_cast")
_POINTER_SIZE = 8


class _Mend(NamedTuple):
    node: Node
    changes: tuple[Change, ...] | None  # None if there is no safe way


def cast_device_pointers(unit: Unit) -> None:
    for name in unit.context.names & unit.rules.language.integer_pointers:
        rule = unit.rules.names[name]
        if rule.to and name not in unit.context.mapped:
            _apply(unit, name, rule.effects.library, list(_Caster(unit, rule.to).mends()))


def _apply(unit: Unit, name: str, library: str, mends: list[_Mend]) -> None:
    """Text in a macro or a template is changed only if that is right for each of its uses."""
    places: defaultdict[tuple[int, tuple[Change, ...] | None], set[Node]] = defaultdict(set)
    for node, changes in mends:
        if (at := node.lead if node.lead >= 0 else node.first) >= 0:
            places[at, changes].add(node)
    for (at, changes), nodes in places.items():
        if unit.branches.at(at).foreign:
            continue
        span = unit.model.text_of(next(iter(nodes)))
        is_shared = span and len({each.canonical for each in unit.model.types(span)}) > 1
        if changes is None or is_shared:
            message = f"this arithmetic on a {name} is not ported"
            unit.flag("pointer-arithmetic", at, message, subject=name, library=library)
        else:
            unit.edit(at, changes, f"arithmetic on {name}", library)


class _Caster:
    def __init__(self, unit: Unit, target: str) -> None:
        self._model, self._tokens, self._to_pointer = unit.model, unit.tokens, f"({target})"
        self._marker = load_parsing().integer_pointer_type

    def mends(self) -> Iterator[_Mend]:
        """Outermost first, so that an expression's cast goes outside those of its operands."""
        for node in self._model.nodes:
            types = (node.converted, node.type, *(child.type for child in node.children))
            if node.kind in EXPRESSIONS and any(each.canonical == self._marker for each in types):
                yield from self._conversion(node)
                # An operator that is not in this file's macro is mended where the macro is used.
                if node.first >= 0 or self._model.text_of(node):
                    yield from self._operation(node)

    def _operation(self, node: Node) -> Iterator[_Mend]:
        symbol, pointers = _symbol(node), list(filter(self._is_pointer, node.operands))
        if pointers and (symbol in _COMPOUND or symbol in _STEPS):
            if pointers[0] is node.operands[0]:
                yield _Mend(node, self._update(node))
        elif symbol in _ARITHMETIC and self._is_pointer(node):
            if _symbol(pointers[0].bare) not in _ARITHMETIC:
                yield self._cast(pointers[0], _BYTES)
        elif symbol in _ARITHMETIC or self._compares_with_number(node, symbol):
            yield from (self._cast(pointer, _NUMBER) for pointer in pointers)
        elif node.kind is Kind.CAST and node.op in _NAMED_CASTS and node.operands:
            yield from self._loosened(node)
        elif node.kind is Kind.CAST and pointers and _is_narrow(node.type):
            yield self._cast(pointers[-1], _NUMBER)

    def _conversion(self, node: Node) -> Iterator[_Mend]:
        """Spells out one that was implicit between two integers."""
        parent = node.parent
        if parent is None or parent.kind in (Kind.CAST, Kind.PAREN) or not node.type.is_known:
            return
        symbol, wanted = _symbol(parent), node.converted.canonical
        if symbol in _ARITHMETIC or symbol in _COMPARISONS:
            return
        if self._is_pointer(node):
            is_updated = symbol in _COMPOUND and node is parent.operands[0]
            if not is_updated and (symbol in _COMPOUND or wanted not in (self._marker, "bool", "")):
                yield self._cast(node, _NUMBER)
        elif wanted == self._marker and symbol not in _COMPOUND and not node.is_null:
            is_distance = parent.kind is Kind.CALL and _symbol(node) in ("-", "%", "/")
            if not is_distance:
                yield self._cast(node, self._to_pointer)

    def _is_pointer(self, node: Node) -> bool:
        """Whether an expression is a pointer in the port."""
        if node.type.canonical != self._marker:
            return False
        if (symbol := _symbol(node.bare)) not in _ARITHMETIC:
            return True
        sides = list(map(self._is_pointer, node.bare.operands))
        return (symbol, sides) in (("+", [True, False]), ("+", [False, True]), ("-", [True, False]))

    def _compares_with_number(self, node: Node, symbol: str) -> bool:
        others = (operand for operand in node.operands if not self._is_pointer(operand))
        is_equality = symbol in ("==", "!=")
        return symbol in _COMPARISONS and any(not (is_equality and n.is_null) for n in others)

    def _cast(self, node: Node, cast: str) -> _Mend:
        if (span := self._model.text_of(node)) is None:
            return _Mend(node, None)
        start, end = self._tokens.starts[span.first], self._tokens.ends[span.last]
        if node.kind in (Kind.BINARY, Kind.CHOICE) and span.first < span.last:
            return _Mend(node, (Change(start, start, cast + "("), Change(end, end, ")")))
        return _Mend(node, (Change(start, start, cast),))

    def _loosened(self, cast: Node) -> Iterator[_Mend]:
        """static_cast does not turn a pointer into an integer, nor reinterpret_cast drop const."""
        tokens, operand = self._tokens, cast.operands[-1]
        if cast.op == "static_cast":
            is_needed = self._is_pointer(cast) != self._is_pointer(operand)
        else:
            is_needed = self._is_pointer(cast) and (operand.type.inner or operand.type).is_const
        span = self._model.text_of(cast)
        opener = span and tokens.partner(span.last)
        if is_needed and span and opener and tokens[opener - 1] == ">":
            closing = ")" + _NUMBER * (_is_narrow(cast.type) and self._is_pointer(operand))
            opening = Change(tokens.starts[span.first], tokens.ends[span.first + 1], "(")
            ending = Change(tokens.starts[opener - 1], tokens.ends[opener - 1], closing)
            yield _Mend(cast, (opening, ending))
        elif is_needed:
            yield _Mend(cast, None)

    def _update(self, node: Node) -> tuple[Change, ...] | None:
        tokens, sign = self._tokens, node.op[:-1]
        span, target = self._model.text_of(node), self._model.text_of(node.operands[0])
        if span is None or target is None or node.operands[0].has_side_effects:
            return None
        is_step = node.parent is not None and node.parent.kind is Kind.FOR
        if node.kind is Kind.POSTFIX and not (is_step or is_statement(tokens, *span)):
            return None
        name, end = tokens.source(*target), tokens.ends[span.last]
        if node.op in _STEPS:
            return (Change(tokens.starts[span.first], end, f"{name} = {_BYTES}{name} {sign} 1"),)
        if tokens[target.last + 1] != node.op:
            return None
        value, is_additive = Span(target.last + 2, span.last), sign in ("+", "-")
        is_bare = not is_primary(tokens.texts[value.first : value.last + 1])
        lead = f"{_BYTES}{name}" if is_additive else f"{self._to_pointer}({_NUMBER}{name}"
        opening = f"= {lead} {sign} " + "(" * is_bare
        return (
            Change(tokens.starts[target.last + 1], tokens.starts[value.first], opening),
            Change(end, end, ")" * (is_bare + (not is_additive))),
        )


def _symbol(node: Node) -> str:
    """That of `*p` and `&x` is left out, as neither is arithmetic."""
    is_indirection = node.kind is Kind.PREFIX and node.op in ("*", "&")
    is_operator = node.kind in (Kind.BINARY, Kind.PREFIX, Kind.POSTFIX)
    return node.op if is_operator and not is_indirection else ""


def _is_narrow(type_: Type) -> bool:
    is_small = type_.sort is Sort.INTEGER and type_.size < _POINTER_SIZE
    return (is_small and type_.canonical != "bool") or type_.sort is Sort.FLOATING
