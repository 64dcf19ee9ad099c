"""The integers that the source fixes. It errs towards not knowing."""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from operator import invert, neg

from porter.frontend.model import Model
from porter.frontend.nodes import FUNCTIONS, Key, Kind, Node, Scope
from porter.text.conditions import BINARY

_DEEPEST = 40
_UNARY: dict[str, Callable[[int], int]] = {"-": neg, "~": invert}


class Constants:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._known: dict[Node, int | None] = {}

    def value(self, node: Node, depth: int = 0) -> int | None:
        """Also of a local variable that nothing changes."""
        if node.value is not None or depth > _DEEPEST:
            return node.value
        if node not in self._known:
            self._known[node] = self._computed(node, depth)
        return self._known[node]

    def _computed(self, node: Node, depth: int) -> int | None:
        if node.kind is Kind.NAME:
            starts = {self.value(each, depth + 1) for each in self.initialisers(node)}
            return starts.pop() if len(starts) == 1 else None
        values = [self.value(operand, depth + 1) for operand in node.operands]
        known = [value for value in values if value is not None]
        if len(known) < len(values):
            return None
        if node.kind in (Kind.PAREN, Kind.CAST) and known:
            return known[-1]
        if node.kind is Kind.PREFIX and node.op in _UNARY and known:
            return _UNARY[node.op](known[0])
        is_sum = node.kind is Kind.BINARY and node.op in BINARY and len(known) == 2
        return (
            int(BINARY[node.op](*known)) if is_sum and (known[1] or node.op not in "/%") else None
        )

    def initialisers(self, name: Node) -> list[Node]:
        """What a local variable starts as, if nothing changes it."""
        return self._fixed.get((name.ref.key, _outermost(name)), []) if name.ref else []

    @cached_property
    def _fixed(self) -> dict[tuple[Key, Node | None], list[Node]]:
        names = filter(may_change, self._model.of_kind(Kind.NAME))
        changed = {name.ref.key for name in names if name.ref}
        found = defaultdict(list)
        for variable in self._model.of_kind(Kind.VARIABLE):
            decl, value = variable.ref, variable.initialiser
            if decl and value and decl.scope is Scope.LOCAL and decl.key not in changed:
                found[decl.key, _outermost(variable)].append(value)
        return found


def written_value(node: Node) -> int | None:
    """Of a number or a named constant, through signs and casts."""
    if node.value is not None or not node.operands:
        return node.value
    inner = written_value(node.operands[-1])
    if node.kind is Kind.PREFIX and node.op in _UNARY and inner is not None:
        return _UNARY[node.op](inner)
    return inner if node.kind in (Kind.PAREN, Kind.CAST) else None


def _outermost(node: Node) -> Node | None:
    """Each instantiation of a template has its own variables."""
    return next((up for up in reversed(list(node.ancestors())) if up.kind in FUNCTIONS), None)


def may_change(name: Node) -> bool:
    """Whether this use writes a variable, or lets something else write it."""
    if (user := name.user) is None:
        return False
    if user.kind in (Kind.CALL, Kind.CONSTRUCT):
        places = (n for n, argument in enumerate(user.arguments) if argument.bare is name)
        return user.ref is not None and any(n in user.ref.outputs for n in places)
    if user.kind is Kind.VARIABLE:
        return user.type.is_reference and not user.type.is_const
    is_address = user.kind is Kind.PREFIX and user.op == "&"
    return is_address or user.kind is Kind.ASM or (user.is_update and user.operands[0].bare is name)
