"""Flags tiles of cooperative groups that are wider than a sub-group."""

from porter.rewrite.unit import Unit
from porter.text.constants import Constants
from porter.text.expressions import Span, closing_angle

WARP = 32


def flag_wide_tiles(unit: Unit) -> None:
    tokens = unit.tokens
    for at in tokens.indices(unit.rules.language["tile_makers"]):
        closer = closing_angle(tokens, at + 1) if tokens[at + 1] == "<" else None
        if closer is None:
            continue
        size = Constants(tokens, unit.context.macros, {}).value(Span(at + 2, closer - 1))
        if size is not None and size > WARP:
            message = f"a tile of {size} threads now waits for its whole work-group"
            unit.flag("sycl-wide-tile", at, message, library="Cooperative groups")
