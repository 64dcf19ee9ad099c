"""Ports or flags the barriers that CUDA code can count on and SYCL code cannot.

CUDA's barrier does not wait for threads that have ended, and SYCL's does.
"""

import re
from collections import defaultdict

from porter.frontend.facts import Fact, Mark
from porter.frontend.nodes import Kind, Node
from porter.rewrite.sycl.live_items import LiveItems, Unfit
from porter.rewrite.unit import LIBRARY, Unit

WARP = 32
_FINDINGS = {
    Fact.GRID_BARRIER: "sycl-grid-barrier",
    Fact.JUMPS_PAST_BARRIER: "sycl-early-return",
    Fact.SKIPS_BARRIER: "sycl-early-return",
    Fact.UNEVEN_BARRIER: "sycl-divergent-barrier",
}


def port_barriers(unit: Unit) -> None:
    by_function: defaultdict[Node | None, list[Mark]] = defaultdict(list)
    for mark in unit.model.marks(*_FINDINGS):
        function = None if mark.fact is Fact.GRID_BARRIER else _function_at(unit, mark.at)
        by_function[function].append(mark)
    waits: dict[int, bool] = {}
    for mark in unit.model.marks(Fact.WAITS):
        waits[mark.at] = waits.get(mark.at, True) and bool(mark.detail)
    for function, marks in by_function.items():
        if (cause := _rewrite(unit, function, waits) if function else "") is None:
            continue
        for mark in marks:
            message = (mark.detail or "this barrier is for the whole grid") + cause
            unit.flag_language(_FINDINGS[mark.fact], mark.at, message)


def _function_at(unit: Unit, at: int) -> Node | None:
    """A template itself, and not an instantiation, which lacks the branches that it discards."""
    around = unit.model.functions_at(at)[:1]
    named = (
        each for one in around if one.kind is Kind.FUNCTION for each in unit.model.named(one.at)
    )
    functions = (each for each in named if each.kind is Kind.FUNCTION)
    return next((each for each in functions if each.ref and not each.ref.instance), None)


def _rewrite(unit: Unit, function: Node, waits: dict[int, bool]) -> str | None:
    """None if it is done, or else why not."""
    own = {at: is_plain for at, is_plain in waits.items() if function.first <= at <= function.last}
    if not own or not unit.is_portable(min(own)):
        return ""
    try:
        changes = LiveItems(unit, function, own).changes()
    except Unfit as cause:
        return f"; that is not rewritten, for {cause}"
    unit.edit(function.first, changes, "barrier for every work-item", LIBRARY)
    return None


def flag_wide_tiles(unit: Unit) -> None:
    """Those of cooperative groups that are wider than a sub-group."""
    for at in unit.tokens.indices(unit.rules.language.tile_makers):
        shown = " ".join(call.type.canonical for call in unit.model.calls(at))
        if (size := max(map(int, re.findall(r"<(\d+)", shown)), default=0)) > WARP:
            message = f"a tile of {size} threads now waits for its whole work-group"
            unit.flag("sycl-wide-tile", at, message, library="Cooperative groups")
