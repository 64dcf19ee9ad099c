"""Casts between half and bfloat16, which CUDA has and HIP finds ambiguous."""

from porter.rewrite.dialect.spelling import LIBRARY
from porter.rewrite.passes.types import has_type
from porter.rewrite.unit import Change, Unit
from porter.text.expressions import Span, closing_angle
from porter.text.lexer import Tokens, is_name


def port_half_casts(unit: Unit) -> None:
    tokens, language = unit.tokens, unit.rules.language
    halves, bfloats = set(language["fp16_types"]), set(language["bf16_types"])
    if tokens.distinct.isdisjoint(halves) or tokens.distinct.isdisjoint(bfloats):
        return
    targets = dict.fromkeys(halves, bfloats) | dict.fromkeys(bfloats, halves)
    generic = _type_parameters(tokens) if _has_list_of_both(tokens, halves, bfloats) else set()
    for at in tokens.indices({*targets, *generic}):
        is_static = tokens.texts[at - 2 : at] == ["static_cast", "<"] and tokens[at + 1] == ">"
        opener = at + 1 + is_static
        closer = tokens.partner(opener) if tokens[opener] == "(" else None
        branch = unit.branches.at(at)
        if closer is None or closer == opener + 1 or branch.native or branch.foreign:
            continue
        if tokens[at] in generic:
            is_needed = is_static and any(map(is_name, tokens.texts[opener:closer]))
        else:
            is_needed = bool(has_type(unit, Span(opener + 1, closer - 1), targets[tokens[at]]))
        if not is_needed:
            continue
        start, end = tokens.starts[at], tokens.ends[at]
        changes = [Change(start, start, "porter_cast<"), Change(end, end, ">")]
        if is_static:
            changes = [Change(tokens.starts[at - 2], tokens.ends[at - 2], "porter_cast")]
        unit.edit(at, changes, "cast between half and bfloat16", LIBRARY)
        unit.require("porter_support/half_casts.h", at)


def _has_list_of_both(tokens: Tokens, halves: set[str], bfloats: set[str]) -> bool:
    """Whether a template is given both types, and so may cast one to the other."""
    for at in tokens.indices({"<"}):
        given = tokens.texts[at : closing_angle(tokens, at) or at]
        if not halves.isdisjoint(given) and not bfloats.isdisjoint(given):
            return True
    return False


def _type_parameters(tokens: Tokens) -> set[str]:
    introduced = tokens.indices({"typename", "class"})
    return {tokens[at + 1] for at in introduced if tokens[at + 2] in (",", ">", "=")}
