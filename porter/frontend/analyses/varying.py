"""How values differ between the threads of a block, and the variables in which that is followed."""

from enum import IntEnum

from porter.frontend.nodes import Decl, Key, Kind, Node, Scope, Sort, Trait

_WARP = 32
_CUTS = {"<": 0, ">=": 0, "<=": 1, ">": 1, "==": 0, "!=": 0}  # from the limit to the first past it

Slot = tuple[Key | None, str]  # a variable, or the object, and one of its members
WHOLE, ANY = "", "*"


class Varies(IntEnum):
    """How a value differs between the threads of a block."""

    NOT = 0
    PERHAPS = 1  # it is loaded or returned, by something that differs
    BY_WARP = 2  # the thread's index, divided
    BY_THREAD = 3
    BY_LANE = 4  # the thread's index, masked or cut inside a warp


def parts_warps(operation: Node) -> bool:
    """Whether it makes of the thread's index something that differs within a warp."""
    limit = operation.operands[-1].bare.value
    if limit is None or operation.op not in _CUTS:
        return operation.op in ("%", "&")
    return operation.op in ("==", "!=") or (limit + _CUTS[operation.op]) % _WARP != 0


def slot_of(node: Node) -> Slot | None:
    """For a variable of which each thread has its own, or a member of one."""
    if node.kind is Kind.THIS:
        return None, WHOLE
    if node.kind is Kind.NAME:
        return (node.ref.key, WHOLE) if node.ref and _is_private(node.ref) else None
    if node.kind is not Kind.MEMBER or not node.ref or node.ref.kind is not Kind.FIELD:
        return None
    holders = [holder.bare for holder in node.operands]
    if not holders or holders[0].kind is Kind.THIS:
        return None, node.name
    is_plain = holders[0].kind is Kind.NAME and holders[0].type.sort is not Sort.POINTER
    whole = slot_of(holders[0]) if is_plain else None
    return (whole[0], node.name) if whole else None


def _is_private(variable: Decl) -> bool:
    return variable.scope is Scope.LOCAL and not variable.has(Trait.SHARED | Trait.STATIC)


def is_through_pointer(holder: Node, is_part: bool) -> bool:
    return is_part and holder.type.sort is Sort.POINTER
