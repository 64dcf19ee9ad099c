"""Findings for code that depends on how NVIDIA's hardware schedules the threads of a warp.

Since Volta each thread makes progress by itself. A wavefront or a sub-group runs in lockstep.
"""

from collections import defaultdict
from collections.abc import Iterator

from porter.frontend.constants import may_change
from porter.frontend.facts import Fact
from porter.frontend.nodes import LOOPS, Decl, Key, Kind, Node, Trait
from porter.rewrite.passes.spins import flag_spins
from porter.rewrite.unit import Unit

_LIBRARY = "Warp operations"
_WRITES_KEPT = 8
_SCALINGS = ("/=", ">>=", "*=", "<<=")


def flag_lockstep_hazards(unit: Unit) -> None:
    for mark in unit.model.marks(Fact.SPLIT_MEETING):
        if unit.is_portable(mark.at):
            message = f"threads that branch apart here each call {mark.detail} to meet the others"
            unit.flag("divergent-meeting", mark.at, message, subject=mark.detail, library=_LIBRARY)
    functions = {node.function for node in unit.model.of_kind(Kind.SUBSCRIPT) if _is_volatile(node)}
    places = {
        at for each in functions if each and each.is_on_device for at in _exchanges(unit, each)
    }
    for at, name in sorted(places):
        message = f"threads share {name} with no barrier, trusting volatile"
        unit.flag("warp-synchronous", at, message, subject=name, library=_LIBRARY)
    for loop in unit.model.of_kind(Kind.FOR):
        if (element := _tree_step(unit, loop)) and (place := unit.written(element)) is not None:
            message = "each step of this loop reads what other threads wrote, with no barrier"
            unit.flag("unfenced-steps", place, message, library=_LIBRARY)
    flag_spins(unit)


def _tree_step(unit: Unit, loop: Node) -> Node | None:
    """`for (d = 16; d; d /= 2) a[i] += a[i + d];` on shared memory that is not volatile."""
    steps = [each for each in loop.children[:-1] if each.op in _SCALINGS]
    nodes = list(loop.children[-1].walk()) if steps else []
    calls = (node for node in nodes if node.kind is Kind.CALL)
    if any(_is_barrier(unit, call) or not call.ref or call.ref.is_projects for call in calls):
        return None
    elements = [node for node in nodes if node.kind is Kind.SUBSCRIPT and _is_plain_shared(node)]
    written = [_shape(each) for each in elements if may_change(each)]
    for element in elements if all(node.kind is not Kind.ASM for node in nodes) else ():
        array, index = element.operands[0], element.operands[-1].bare
        if index.kind is Kind.BINARY and index.op in ("+", "-", "^"):
            own, distance = index.operands
            is_written = any(each[1:] == _shape(array) + _shape(own) for each in written)
            if is_written and distance.bare.ref == steps[0].operands[0].bare.ref:
                return element
    return None


def _is_plain_shared(element: Node) -> bool:
    array = element.operands[0].bare.ref if element.operands else None
    return array is not None and array.has(Trait.SHARED) and not _is_volatile(element)


def _exchanges(unit: Unit, function: Node) -> Iterator[tuple[int, str]]:
    """For each volatile array, the first read of what a neighbour wrote with no barrier since."""
    written: defaultdict[Key, list[Node]] = defaultdict(list)
    done: set[Key] = set()
    for node in function.walk():
        if _is_barrier(unit, node):
            written.clear()
        elif node.kind is Kind.SUBSCRIPT and (array := _array_of(node)) and array.key not in done:
            user = node.user
            if user and user.is_update and user.operands[0].bare is node:
                written[array.key].append(node)
            elif any(
                _is_exchange(unit, array, node, w) for w in written[array.key][-_WRITES_KEPT:]
            ):
                done.add(array.key)
                at = node.operands[0].bare.at if node.lead == node.first else node.first
                if at >= 0 and unit.is_portable(at):
                    yield at, array.name


def _is_exchange(unit: Unit, array: Decl, read: Node, write: Node) -> bool:
    """In global memory only `i + k` tells that a read is of another thread's element."""
    is_later = all(holder is not write.user for holder in read.ancestors())
    loop = next((node for node in read.ancestors() if node.kind in LOOPS), None)
    if not is_later and (not loop or any(_is_barrier(unit, node) for node in loop.walk())):
        return False
    index, own = read.operands[-1].bare, _shape(write.operands[-1])
    if array.has(Trait.SHARED) and _shape(index) != own:
        return True
    while index.kind is Kind.BINARY and index.op in ("+", "-", "^"):
        if _shape(index := index.operands[0].bare) == own:
            return True
    return False


def _shape(node: Node) -> list[object]:
    return [(n.kind, n.op, n.name, n.value) for n in node.walk() if n.kind is not Kind.PAREN]


def _is_volatile(element: Node) -> bool:
    holder = element.operands[0].type if element.operands else element.type
    return element.type.is_volatile or (holder.inner or holder).is_volatile or holder.is_volatile


def _array_of(element: Node) -> Decl | None:
    holder = element.operands[0].bare if element.operands else element
    return holder.ref if holder.kind is Kind.NAME and _is_volatile(element) else None


def _is_barrier(unit: Unit, node: Node) -> bool:
    words = unit.rules.language
    lists = (words.block_barriers, words.warp_collectives, words.group_barriers)
    return node.kind is Kind.CALL and any(node.name in each for each in lists)
