"""The values in a loop that double or halve from one turn to the next, and those made of them."""

from collections import defaultdict

from porter.frontend.analyses.functions import reaching
from porter.frontend.nodes import LOOPS, Decl, Kind, Node

_SCALINGS = ("/", ">>", "*", "<<")


class Strides:
    def __init__(self, loop: Node) -> None:
        values = [(target, node) for node in loop.walk() if (target := _target_of(node))]
        steps = [(target, node) for target, node in values if _is_step_of(node, loop)]
        self._counters = {target for target, _ in steps}
        scaled = [target for target, node in steps if _scales(node, target)]
        scaled += [target for target, node in values if any(map(self._is_power, node.walk()))]
        sources: defaultdict[Decl, set[Decl]] = defaultdict(set)
        for target, node in values:
            sources[target].update(each.ref for each in node.walk() if each.ref)
        self._strides = reaching(scaled, sources)

    def move(self, element: Node) -> bool:
        """Whether its index depends on one."""
        return any(node.ref in self._strides or self._is_power(node) for node in element.walk())

    def _is_power(self, node: Node) -> bool:
        """`1 << turn`, or `16 >> turn`."""
        if node.kind is not Kind.BINARY or node.op not in ("<<", ">>") or not node.operands:
            return False
        is_counted = any(each.ref in self._counters for each in node.operands[-1].walk())
        return is_counted and node.operands[0].bare.value is not None


def _target_of(node: Node) -> Decl | None:
    if node.kind is Kind.VARIABLE:
        return node.ref
    target = node.operands[0].bare if node.is_update and node.operands else None
    return target.ref if target and target.kind is Kind.NAME else None


def _is_step_of(node: Node, loop: Node) -> bool:
    return node.is_update and next(n for n in node.ancestors() if n.kind in LOOPS) is loop


def _scales(update: Node, target: Decl) -> bool:
    """`d /= 2`, `d += d` or `d = (d + 1) / 2`."""
    value = update.operands[-1].bare
    is_own = any(node.ref == target for node in value.walk())
    if update.op == "=":
        return is_own and value.op in _SCALINGS
    return update.op[:-1] in _SCALINGS or (update.op == "+=" and is_own)
