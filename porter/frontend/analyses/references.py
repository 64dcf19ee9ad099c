"""Which of a thread's own variables an expression may stand for, or point into.

    int v[2], *p = v;    p[0] is a part of `v`

The order of a function's statements does not count: a pointer may hold all that it is ever given.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from porter.frontend.analyses.varying import is_private
from porter.frontend.nodes import Key, Kind, Node, Sort, Trait, Type

OBJECT = -1
_NUMBERS = (Sort.INTEGER, Sort.FLOATING, Sort.ENUM)
_MADE = (Kind.CALL, Kind.CONSTRUCT)
_STORED = (Kind.NAME, Kind.MEMBER, Kind.SUBSCRIPT)


class Given(NamedTuple):
    """What a caller passes."""

    position: int  # of the parameter, or OBJECT
    is_behind: bool  # what the argument points to, and not the argument


Place = Key | Given
_THIS = Given(OBJECT, False)


class References:
    def __init__(self, function: Node, binding_classes: Collection[str]) -> None:
        """Those classes have a member that is a reference."""
        self._binding_classes = binding_classes
        self._meant: defaultdict[Key, set[Place]] = defaultdict(set)
        self._held: defaultdict[Place, set[Place]] = defaultdict(set)
        if not (function.ref and function.ref.has(Trait.KERNEL)):
            for position, parameter in enumerate(function.parameters):
                if decl := parameter.ref:
                    is_meant = decl.type.is_reference
                    given = Given(position, not is_meant)
                    (self._meant if is_meant else self._held)[decl.key].add(given)
        bindings = [n for n in function.walk() if n.op == "=" or n.kind is Kind.VARIABLE]
        for node in bindings * 2:  # in a loop, a pointer may be copied before it is set
            self._bind(node)

    def behind(self, variable: Key) -> set[Place]:
        """What it stands for, or points to."""
        return {*self._meant.get(variable, ()), *self._held.get(variable, ())}

    def places(self, node: Node) -> set[Place]:
        """Those that it may be, or be a part of."""
        node = node.bare
        kind, operands, decl = node.kind, node.operands, node.ref
        if kind is Kind.NAME:
            is_own = decl is not None and is_private(decl)
            return {decl.key, *self._meant.get(decl.key, ())} if decl and is_own else set()
        if kind is Kind.MEMBER:
            whole = self.object_of(node)
            return self._within(whole) if decl and decl.type.is_reference else whole
        if kind is Kind.CALL:
            return self._handed(node) if decl and decl.returns_reference else set()
        if not operands:
            return set()
        if kind is Kind.SUBSCRIPT or (kind is Kind.PREFIX and node.op == "*"):
            holder = operands[0]
            is_class = holder.type.sort is Sort.RECORD and not holder.type.is_projects
            return self.places(holder) if is_class else self._indexed(node, holder)
        if kind is Kind.CHOICE:
            return _all(map(self.places, operands[1:]))
        return self.places(operands[-1]) if kind is Kind.CAST or node.op == "," else set()

    def pointees(self, node: Node) -> set[Place]:
        """Those that its value may point into."""
        node = node.bare
        if node.type.sort in _NUMBERS:
            return set()
        if node.kind is Kind.THIS:
            return {_THIS}
        if node.kind is Kind.PREFIX and node.op == "&":
            return self.places(node.operands[0])
        if node.kind in _STORED or (node.kind is Kind.PREFIX and node.op == "*"):
            places = self.places(node)
            return places if node.type.sort is Sort.ARRAY else self._within(places)
        if node.kind is Kind.CALL and node.type.sort is Sort.POINTER:
            return self._handed(node)
        found = _all(map(self.pointees, node.arguments))
        if node.kind in (*_MADE, Kind.LIST) and self._binds(node.type):
            found.update(*map(self.places, node.arguments))
        return found

    def object_of(self, member: Node) -> set[Place]:
        if not member.operands:
            return {_THIS}
        holder = member.operands[0]
        return self.pointees(holder) if holder.type.sort is Sort.POINTER else self.places(holder)

    def leads_to(self, places: Iterable[Place]) -> set[Place]:
        """All that can be reached from them by pointers."""
        found = self._within(places)
        while fresh := self._within(found) - found:
            found |= fresh
        return found

    def _indexed(self, element: Node, holder: Node) -> set[Place]:
        """A class's operator may give a member, or what a member points to."""
        if holder.type.sort is not Sort.RECORD:
            return self.pointees(holder)
        return self.pointees(holder) | (self.places(holder) if element.ref else set())

    def _handed(self, call: Node) -> set[Place]:
        """What a call could give the address of."""
        callee, arguments = call.operands[0].bare, call.arguments
        positions = call.ref.references if call.ref else ()
        found = _all(self.places(each) for n, each in enumerate(arguments) if n in positions)
        found |= self.object_of(callee) if callee.kind is Kind.MEMBER else set()
        return found.union(self._within(found), *map(self.pointees, arguments))

    def _within(self, places: Iterable[Place]) -> set[Place]:
        return _all(
            {Given(place.position, True)} if isinstance(place, Given) else self._held.get(place, ())
            for place in places
        )

    def _binds(self, type_: Type) -> bool:
        return any(name in self._binding_classes for name in type_.names[-1:])

    def _bind(self, node: Node) -> None:
        if node.kind is not Kind.VARIABLE:
            if len(node.operands) == 2 and (pointees := self.pointees(node.operands[1])):
                for place in self.places(node.operands[0]):
                    self._held[place] |= pointees
            return
        loop = node.parent if node.parent and node.parent.kind is Kind.RANGE_FOR else None
        value = next(iter(loop.operands), None) if loop else node.initialiser
        if node.ref and value and node.ref.type.is_reference:
            self._meant[node.ref.key] |= self.places(value)
        elif node.ref and value and not loop:
            self._held[node.ref.key] |= self.pointees(value)


def _all(sets: Iterable[Iterable[Place]]) -> set[Place]:
    return set[Place]().union(*sets)
