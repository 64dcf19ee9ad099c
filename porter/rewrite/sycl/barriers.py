"""Ports or flags the barriers that CUDA code can count on and SYCL code cannot.

CUDA's barrier does not wait for threads that have ended, and SYCL's does.
"""

from collections import defaultdict

from porter.frontend.analyses.waits import is_wide_tile
from porter.frontend.facts import Fact, Mark, Wait
from porter.frontend.nodes import Kind, Node
from porter.rewrite.sycl.live.function import Function, Unfit, Waiting
from porter.rewrite.sycl.live.helpers import add_parameter
from porter.rewrite.sycl.live.statements import Statements
from porter.rewrite.unit import LIBRARY, Unit

_RULE = "barrier for every work-item"
_FINDINGS = {
    Fact.GRID_BARRIER: "sycl-grid-barrier",
    Fact.JUMPS_PAST_BARRIER: "sycl-early-return",
    Fact.SKIPS_BARRIER: "sycl-early-return",
    Fact.UNEVEN_BARRIER: "sycl-divergent-barrier",
    Fact.AWAITED: "sycl-early-return",
}
_MESSAGES = {
    Fact.GRID_BARRIER: "this barrier is for the whole grid",
    Fact.AWAITED: "some threads may skip a call of this function, which holds a barrier",
}


def port_barriers(unit: Unit) -> None:
    by_function: defaultdict[int | None, list[Mark]] = defaultdict(list)
    for mark in unit.model.marks(*_FINDINGS):
        if mark.fact is not Fact.GRID_BARRIER or not unit.project.options.gpus:
            by_function[_name_around(unit, mark)].append(mark)
    for mark in unit.model.marks(Fact.SKIPS_FOREIGN_CALL):
        if mark.detail in unit.model.knowledge.waiting:
            message = f"some threads may skip {mark.detail}, which holds a barrier in another file"
            unit.flag_language(_FINDINGS[Fact.SKIPS_BARRIER], mark.at, message)
    waits = _waits(unit)
    for name, marks in by_function.items():
        is_awaited = any(mark.fact is Fact.AWAITED for mark in marks)
        if (cause := "" if name is None else _rewrite(unit, name, waits, is_awaited)) is None:
            continue
        for mark in marks:
            message = (mark.detail or _MESSAGES[mark.fact]) + cause
            unit.flag_language(_FINDINGS[mark.fact], mark.at, message)


def _waits(unit: Unit) -> dict[int, Waiting]:
    found: dict[int, Waiting] = {}
    for mark in unit.model.marks(Fact.WAITS):
        kind, *positions = mark.detail.split()
        other = found.get(mark.at, Waiting(Wait(kind)))
        references = other.references.union(map(int, positions))
        found[mark.at] = Waiting(other.kind if other.kind == kind else Wait.OTHER, references)
    return found


def _name_around(unit: Unit, mark: Mark) -> int | None:
    """The token that names the function which could be rewritten."""
    around = [] if mark.fact is Fact.GRID_BARRIER else unit.model.functions_at(mark.at)
    return next((each.at for each in around[:1] if each.kind is Kind.FUNCTION), None)


def _views(unit: Unit, name: int) -> list[Node]:
    """A template itself, and not an instantiation, which lacks the branches that it discards."""
    functions = [each for each in unit.model.named(name) if each.kind is Kind.FUNCTION]
    written = [each for each in functions if each.ref and not each.ref.instance]
    return written or functions


def _rewrite(unit: Unit, name: int, waits: dict[int, Waiting], is_awaited: bool) -> str | None:
    """None if it is done, or else why not."""
    if not (views := _views(unit, name)):
        return ""
    head, body = Function(unit, views, waits), Function(unit, views, waits)
    if not (is_awaited or any(map(unit.is_portable, body.waits))):
        return ""
    try:
        caller = add_parameter(head) if is_awaited else ""
        unit.edit(name, head.changes, _RULE, LIBRARY)  # its callers pass it, whatever follows
        if body.node.body:
            Statements(body, caller).plan()
    except Unfit as cause:
        return f"; that is not rewritten, for {cause}"
    unit.edit(body.node.first, body.changes, _RULE, LIBRARY)
    return None


def flag_wide_tiles(unit: Unit) -> None:
    """Those of cooperative groups that are wider than a sub-group."""
    for at in unit.tokens.indices(unit.rules.language.tile_makers):
        if any(map(is_wide_tile, unit.model.calls(at))):
            message = "a tile that is wider than a warp now waits for its whole work-group"
            unit.flag("sycl-wide-tile", at, message, library="Cooperative groups")
