"""Applies the rules for the fields of CUDA's structures."""

from porter.frontend.nodes import Scope
from porter.frontend.types import fits
from porter.model.edits import EditKind
from porter.rewrite.passes.types import has_type
from porter.rewrite.unit import Unit
from porter.rules.model import MemberRule
from porter.text.expressions import ASSIGNMENTS, Span, has_side_effects, operand_start


def port_members(unit: Unit) -> None:
    tokens = unit.tokens
    for at in unit.sites(unit.rules.members):
        if tokens.before(at) not in (".", "->") or unit.branches.at(at).native:
            continue
        is_designator = tokens.before(at - 1) in ("{", ",")
        holder = None if is_designator else Span(operand_start(tokens, at - 2), at - 2)
        for rule in unit.rules.members[tokens[at]]:
            is_field = _is_field(unit, at, holder, rule)
            if is_field is False or (is_field is None and rule.of.isdisjoint(unit.context.names)):
                continue
            if is_field is None and Scope.MEMBER in unit.model.scopes_of(tokens[at]):
                message = f"cannot tell whether this {tokens[at]} is a field of {min(rule.of)}"
                unit.flag("ambiguous-member", at, message, library=rule.effects.library)
            else:
                _apply(unit, at, holder, rule)
            break


def _is_field(unit: Unit, at: int, holder: Span | None, rule: MemberRule) -> bool | None:
    wanted = [*rule.of, *(f"{name} *" for name in rule.of)]
    verdicts = {
        any(fits(each.converted, wanted) or fits(each.type, wanted) for each in node.operands)
        or node.ref.qualified.rpartition("::")[0] in rule.of
        for node in unit.model.named(at)
        if node.ref
    }
    if verdicts:
        return verdicts.pop() if len(verdicts) == 1 else None
    return holder and has_type(unit, holder, wanted)


def _apply(unit: Unit, at: int, holder: Span | None, rule: MemberRule) -> None:
    tokens, effects = unit.tokens, rule.effects
    subject = f"{min(rule.of)}::{tokens[at]}"
    label = f"{effects.file}: {subject}"
    if rule.rename:
        unit.replace(at, at, rule.rename, label, effects.library, EditKind.RENAME)
    elif rule.to and tokens.after(at) == "=" and not effects.is_users:
        return  # the program describes a device that it wants
    elif rule.to:
        if holder is None or not _is_plain_read(unit, holder, at):
            message = f"{subject} is not ported: it is not simply read here"
            unit.flag("call-shape", at, message, subject=subject, library=effects.library)
            return
        unit.replace(holder.first, at, rule.to, label, effects.library)
    unit.take_effect(effects, at, subject)


def _is_plain_read(unit: Unit, holder: Span, at: int) -> bool:
    tokens = unit.tokens
    is_address = tokens[holder.first - 1] == "&" and tokens[holder.first - 2] in ("(", ",", "=")
    is_written = tokens.after(at) in ASSIGNMENTS or tokens.after(at) in ("++", "--")
    return not (is_address or is_written or has_side_effects(tokens.texts[holder.first : at]))
