"""Flags the barriers that CUDA code can count on and SYCL code cannot.

CUDA's barrier does not wait for threads that have ended, and SYCL's does.
"""

import re

from porter.frontend.facts import Fact
from porter.rewrite.unit import Unit

WARP = 32
_FINDINGS = {
    Fact.GRID_BARRIER: "sycl-grid-barrier",
    Fact.JUMPS_PAST_BARRIER: "sycl-early-return",
    Fact.SKIPS_BARRIER: "sycl-early-return",
    Fact.UNEVEN_BARRIER: "sycl-divergent-barrier",
}


def flag_barriers(unit: Unit) -> None:
    for mark in unit.model.marks(*_FINDINGS):
        message = mark.detail or "this barrier is for the whole grid"
        unit.flag_language(_FINDINGS[mark.fact], mark.at, message)


def flag_wide_tiles(unit: Unit) -> None:
    """Those of cooperative groups that are wider than a sub-group."""
    for at in unit.tokens.indices(unit.rules.language.tile_makers):
        shown = " ".join(call.type.canonical for call in unit.model.calls(at))
        if (size := max(map(int, re.findall(r"<(\d+)", shown)), default=0)) > WARP:
            message = f"a tile of {size} threads now waits for its whole work-group"
            unit.flag("sycl-wide-tile", at, message, library="Cooperative groups")
