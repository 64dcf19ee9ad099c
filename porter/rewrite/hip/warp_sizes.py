"""Findings for warp sizes that the rules cannot hold to 32."""

from porter.rewrite.passes.qualified import qualified_names
from porter.rewrite.unit import Unit
from porter.text.declarations import Scope
from porter.text.expressions import closing_angle

_LIBRARY, _CUB = "Warp operations", "CUB"
_ODD_WIDTHS = frozenset(str(threads) for threads in range(1, 32) if 32 % threads)


def flag_warp_sizes(unit: Unit) -> None:
    _flag_unseen_properties(unit)
    _flag_odd_logical_warps(unit)


def _flag_unseen_properties(unit: Unit) -> None:
    """Flag the field where a framework hands out device properties and their type is not named."""
    tokens, context = unit.tokens, unit.context
    for at in unit.sites(unit.rules.language["warp_size_fields"]):
        field = tokens[at]
        if tokens.before(at) not in (".", "->") or unit.branches.at(at).native:
            continue
        type_is_seen = any(rule.of & context.names for rule in unit.rules.members.get(field, ()))
        is_own = any(d.scope is Scope.MEMBER for _, d in context.declarations.get(field, ()))
        if not type_is_seen and not is_own:
            message = f"if this {field} is a device's, it may be 64 while the kernels see 32"
            unit.flag("wavefront-size", at, message, library=_LIBRARY)


def _flag_odd_logical_warps(unit: Unit) -> None:
    tokens = unit.tokens
    for at in unit.sites(unit.rules.language["logical_warp_templates"]):
        end = closing_angle(tokens, at + 1) if tokens[at + 1] == "<" else None
        width = tokens[end - 1] if end and tokens[end - 2] == "," else ""
        if width in _ODD_WIDTHS and at in qualified_names(unit):
            message = f"a logical warp of {width} threads is not ported"
            unit.flag("odd-warp", at, message, library=_CUB)
