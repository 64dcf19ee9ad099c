"""Findings for warp sizes that the rules cannot hold to 32."""

import re
from collections.abc import Iterator

from porter.frontend.nodes import Scope
from porter.project.branches import Branch
from porter.rewrite.unit import Unit

_LIBRARY, _CUB = "Warp operations", "CUB"
_WARP = 32
_SIZE_NAME = re.compile("warp|wave|lane", re.I)


def flag_warp_sizes(unit: Unit) -> None:
    _flag_unseen_properties(unit)
    _flag_odd_logical_warps(unit)


def _flag_unseen_properties(unit: Unit) -> None:
    """Flag the field where a missing header hands out device properties."""
    tokens, model = unit.tokens, unit.model
    if unit.context.has_target_headers and not unit.context.sees_nvcc and not unit.edits:
        return  # it was written for HIP
    for at in unit.sites(unit.rules.language.warp_size_fields):
        field = tokens[at]
        if tokens.before(at) not in (".", "->") or unit.branches.at(at).native:
            continue
        is_seen = any(rule.of & unit.context.names for rule in unit.rules.members.get(field, ()))
        is_seen = is_seen or not unit.rules.language.pretending_calls.isdisjoint(tokens.distinct)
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


def hold_own_warp_sizes(unit: Unit) -> None:
    """A project's own branch for AMD may count 64 lanes, where its ported warp code has 32."""
    rules, context = unit.rules, unit.context
    calls = context.names & rules.language.warp_collectives
    if not calls - context.mapped:
        return
    for group in (group for group in unit.branches.groups if group.knows_target):
        sizes = [(branch, *each) for branch in group.branches for each in _sizes(unit, branch)]
        twins = {name for branch, name, at in sizes if branch.foreign and unit.tokens[at] == "32"}
        for branch, name, at in sizes:
            if (
                branch.native
                and name in twins
                and unit.tokens[at] in rules.language.wavefront_words
            ):
                _hold(unit, name, at)


def _sizes(unit: Unit, branch: Branch) -> Iterator[tuple[str, int]]:
    """Each name that reads like a warp's size, with the one token that it is set to."""
    tokens = unit.tokens
    for at in range(branch.first, branch.stop):
        if _SIZE_NAME.search(tokens[at]):
            is_macro = tokens[at - 1] == "define" and tokens.starts_line(at + 2)
            if is_macro or (tokens[at + 1] == "=" and tokens[at + 3] in (";", ",", "}")):
                yield tokens[at], at + 1 + (not is_macro)


def _hold(unit: Unit, name: str, at: int) -> None:
    rules = unit.rules
    known = unit.tokens.distinct & rules.names.keys()
    warp_words = {word for word in known if rules.names[word].effects.library == _LIBRARY}
    places = (place for place in unit.tokens.indices(warp_words) if place != at)
    if any(unit.branches.at(place).native for place in places):
        message = f"{name} counts a wavefront here, and the ported warp code has {_WARP} lanes"
        unit.flag("wavefront-size", at, message, subject=name, library=_LIBRARY)
    else:
        unit.replace(at, at, str(_WARP), "logical warp", _LIBRARY)
