"""Flags a fence that stands in for a barrier among threads which may be in several warps."""

from porter.frontend.analyses.addresses import Addresses
from porter.frontend.analyses.exchanges import is_barrier
from porter.frontend.nodes import Key, Kind, Node
from porter.rewrite.unit import Unit


def flag_fenced_rows(unit: Unit) -> None:
    """A block's row may lie across two warps. On a GPU they run together, and on a CPU in turn."""
    words = unit.rules.language
    for at in unit.sites(words.fences):
        for fence in unit.model.calls(at)[:1]:
            function, block = fence.function, fence.parent
            if function and block and block.kind is Kind.BLOCK and _has_rows(unit, function):
                addresses, place = Addresses(function, words), block.children.index(fence)
                before, after = block.children[:place], block.children[place + 1 :]
                written = _arrays(unit, addresses, before[::-1], is_write=True)
                if written & _arrays(unit, addresses, after, is_write=False):
                    message = "threads exchange shared memory across this fence, with no barrier"
                    unit.flag_language("sycl-fenced-rows", at, message)


def _has_rows(unit: Unit, function: Node) -> bool:
    indices = unit.rules.language.per_thread_indices
    members = (n for n in function.walk() if n.kind is Kind.MEMBER and n.name in ("y", "z"))
    return any(each.name in indices for member in members for each in member.operands)


def _arrays(unit: Unit, addresses: Addresses, statements: list[Node], is_write: bool) -> set[Key]:
    """The shared ones that the statements write, or read, up to the first barrier."""
    words, found = unit.rules.language, set[Key]()
    for node in (node for statement in statements for node in statement.walk()):
        if is_barrier(node, words):
            break
        if node.kind is Kind.SUBSCRIPT and (address := addresses.of(node)):
            is_target = bool(node.user and node.user.is_update and node.user.operands[0] is node)
            found |= {address.array.key} if is_target == is_write else set()
    return found
