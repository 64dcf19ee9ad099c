"""Which element of a `__shared__` array a subscript means, as far as that depends on the thread.

float *row = &tile[8 * threadIdx.x];    row[i] is in `tile`, at 8 * threadIdx.x
"""

from collections.abc import Iterator
from typing import NamedTuple

from porter.frontend.nodes import Decl, Key, Kind, Node, Scope, Sort, Trait
from porter.rules.language import Language

_DEEPEST = 8


class Address(NamedTuple):
    array: Decl
    terms: frozenset[object]  # of the index, those that come from the thread's own


class Addresses:
    def __init__(self, function: Node, words: Language) -> None:
        self._indices = words.per_thread_indices
        nodes = list(function.walk())
        self._values: dict[Key, Node] = {
            node.ref.key: value
            for node in nodes
            if node.kind is Kind.VARIABLE and node.ref and (value := node.initialiser)
        }
        targets = (node.operands[0].bare for node in nodes if node.op == "=" and node.operands)
        self._assigned = {each.ref.key for each in targets if each.kind is Kind.NAME and each.ref}

    def of(self, element: Node) -> Address | None:
        """None unless it is known, and is no row of a larger array."""
        parts = list(self._parts(element, _DEEPEST))
        arrays = [p.ref for _, p in parts if p.type.inner and p.ref and p.ref.has(Trait.SHARED)]
        names = (name for _, part in parts for name in self._expanded(part, _DEEPEST))
        is_known = not any(name.ref and name.ref.key in self._assigned for name in names)
        if len(arrays) != 1 or element.type.sort is Sort.ARRAY or not is_known:
            return None
        terms = ((stride, self._shape(part)) for stride, part in parts if self._varies(part))
        return Address(arrays[0], frozenset(terms))

    def _parts(self, node: Node, depth: int, stride: int = 0) -> Iterator[tuple[int, Node]]:
        """What is added up, each with the size of the elements that it counts."""
        node = node.bare
        is_sum = node.kind is Kind.BINARY and node.op in ("+", "-")
        if value := depth and self._value_of(node):
            yield from self._parts(value, depth - 1, stride)
        elif node.kind is Kind.PREFIX and node.op == "&":
            yield from self._parts(node.operands[0], depth)
        elif node.kind is Kind.SUBSCRIPT and not stride and len(node.operands) == 2:
            holder, index = node.operands
            yield from self._parts(holder, depth)
            yield from self._parts(index, depth, node.type.size)
        elif is_sum:
            for part in node.operands:
                size = node.type.inner.size if node.type.inner else stride
                yield from self._parts(part, depth, 0 if part.type.inner else size)
        else:
            yield stride, node

    def _value_of(self, name: Node) -> Node | None:
        decl = name.ref if name.kind is Kind.NAME else None
        is_fixed = decl and decl.scope is Scope.LOCAL and decl.key not in self._assigned
        return self._values.get(decl.key) if decl and is_fixed else None

    def _expanded(self, node: Node, depth: int) -> Iterator[Node]:
        """Its nodes, with each variable's first value in the variable's place."""
        for each in node.walk():
            if value := depth and self._value_of(each):
                yield from self._expanded(value, depth // 2)
            elif each.kind is not Kind.PAREN:
                yield each

    def _varies(self, part: Node) -> bool:
        """A value that is loaded may well stay within the thread's own elements."""
        nodes = list(self._expanded(part, _DEEPEST))
        is_loaded = any(node.kind in (Kind.SUBSCRIPT, Kind.CALL) for node in nodes)
        return not is_loaded and any(node.name in self._indices for node in nodes)

    def _shape(self, part: Node) -> object:
        nodes = self._expanded(part, _DEEPEST)
        return tuple(sorted((n.op, n.name if n.value is None else str(n.value)) for n in nodes))
