"""How values differ between the threads of a block, and the variables in which that is followed."""

from collections.abc import Iterator
from contextlib import contextmanager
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


class Values:
    """How each slot differs, at one point of a function."""

    def __init__(self) -> None:
        self._now: dict[Slot, Varies] = {}
        self._replaced: list[tuple[Slot, Varies]] = []

    def of(self, variable: Key | None, member: str = WHOLE) -> Varies:
        own = self._now.get((variable, member or ANY), Varies.NOT)
        return max(own, self._now.get((variable, WHOLE), Varies.NOT))

    def start(self, variable: Key | None, varies: Varies) -> None:
        self._now[variable, WHOLE] = self._now[variable, ANY] = varies

    def store(self, slot: Slot, varies: Varies, is_part: bool) -> None:
        """What is not stored to keeps its value."""
        old, whole = (self._now.get(each, Varies.NOT) for each in (slot, (slot[0], ANY)))
        self._set(slot, max(varies, old) if is_part else varies)
        self._set((slot[0], ANY), max(varies, whole) if is_part or slot[1] else varies)

    @property
    def moment(self) -> int:
        return len(self._replaced)

    def have_risen(self, moment: int) -> bool:
        return any(self._now[slot] > old for slot, old in self._at(moment).items())

    @contextmanager
    def maybe(self) -> Iterator[None]:
        """For code that need not run: afterwards a variable may still have its old value."""
        moment = self.moment
        yield
        before = self._at(moment)
        self._replaced[moment:] = before.items()
        for slot, old in before.items():
            self._now[slot] = max(self._now[slot], old)

    def _at(self, moment: int) -> dict[Slot, Varies]:
        return dict(reversed(self._replaced[moment:]))

    def _set(self, slot: Slot, varies: Varies) -> None:
        self._replaced.append((slot, self._now.get(slot, Varies.NOT)))
        self._now[slot] = varies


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
        return (node.ref.key, WHOLE) if node.ref and is_private(node.ref) else None
    if node.kind is not Kind.MEMBER or not node.ref or node.ref.kind is not Kind.FIELD:
        return None
    if node.ref.has(Trait.OVERLAID):  # a part of its union, like any other member of that
        return None
    holders = [holder.bare for holder in node.operands]
    if not holders or holders[0].kind is Kind.THIS:
        return None, node.name
    is_plain = holders[0].kind is Kind.NAME and holders[0].type.sort is not Sort.POINTER
    whole = slot_of(holders[0]) if is_plain else None
    return (whole[0], node.name) if whole else None


def is_private(variable: Decl) -> bool:
    return variable.scope is Scope.LOCAL and not variable.has(Trait.SHARED | Trait.STATIC)


def is_through_pointer(holder: Node, is_part: bool) -> bool:
    return is_part and holder.type.sort is Sort.POINTER
