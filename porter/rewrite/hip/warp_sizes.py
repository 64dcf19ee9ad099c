"""Findings for warp sizes that the rules cannot hold to 32."""

import re

from porter.frontend.nodes import Scope
from porter.rewrite.unit import Unit

_LIBRARY, _CUB = "Warp operations", "CUB"
_WARP = 32


def flag_warp_sizes(unit: Unit) -> None:
    _flag_unseen_properties(unit)
    _flag_odd_logical_warps(unit)


def _flag_unseen_properties(unit: Unit) -> None:
    """Flag the field where a missing header hands out device properties."""
    tokens, model = unit.tokens, unit.model
    for at in unit.sites(unit.rules.language.warp_size_fields):
        field = tokens[at]
        if tokens.before(at) not in (".", "->") or unit.branches.at(at).native:
            continue
        is_seen = any(rule.of & unit.context.names for rule in unit.rules.members.get(field, ()))
        if not (is_seen or model.referents(at) or Scope.MEMBER in model.scopes_of(field)):
            message = f"if this {field} is a device's, it may be 64 while the kernels see 32"
            unit.flag("wavefront-size", at, message, library=_LIBRARY)


def _flag_odd_logical_warps(unit: Unit) -> None:
    for at in unit.sites(unit.rules.language.logical_warp_templates):
        users = (n.parent for n in unit.model.named(at) if n.ref and n.ref.is_cudas and n.parent)
        shown = " ".join(user.type.canonical for user in users)
        widths = map(int, re.findall(rf"\b{unit.tokens[at]}<[^,]+, ([1-9]\d*)", shown))
        for width in sorted({width for width in widths if _WARP % width}):
            message = f"a logical warp of {width} threads is not ported"
            unit.flag("odd-warp", at, message, library=_CUB)
