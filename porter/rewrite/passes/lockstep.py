"""Findings for code that depends on how NVIDIA's hardware schedules the threads of a warp.

Since Volta each thread makes progress by itself. A wavefront or a sub-group runs in lockstep.
"""

from collections import defaultdict
from collections.abc import Iterator

from porter.frontend.facts import Fact
from porter.frontend.nodes import LOOPS, Decl, Key, Kind, Node, Trait
from porter.rewrite.passes.spins import flag_spins
from porter.rewrite.unit import Unit

_LIBRARY = "Warp operations"
_WRITES_KEPT = 8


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
    flag_spins(unit)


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
