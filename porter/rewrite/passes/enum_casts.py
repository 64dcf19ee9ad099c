"""Flags casts that depend on how CUDA numbers an enumeration."""

from porter.rewrite.unit import Unit
from porter.text.lexer import Tokens, is_name


def flag_enum_casts(unit: Unit) -> None:
    """A number cast to an enumeration keeps its value, and so changes its meaning."""
    tokens = unit.tokens
    for at in unit.sites(unit.rules.language.get("renumbered", ())):
        operand = _cast_operand(tokens, at)
        if operand is None or unit.rules.cuda_names(operand) or unit.branches.at(at).native:
            continue
        effects = unit.rules.effects_of(tokens[at])
        message = f"a number is cast to {tokens[at]}, whose members have other values in the port"
        unit.flag("renumbered-enum", at, message, library=effects.library if effects else "")


def _cast_operand(tokens: Tokens, at: int) -> list[str] | None:
    """The start of what is cast, if the type at a token is that of a cast."""
    before, after = tokens.before(at), tokens.after(at)
    if before == "<" and after == ">" and tokens[at - 2] == "static_cast":
        start = at + 2
    elif before == "(" and after == ")":
        is_parameter = is_name(tokens[at - 2]) and tokens[at - 2] != "return"
        if is_parameter or not (tokens[at + 2] in ("(", "!") or tokens[at + 2][:1].isalnum()):
            return None
        start = at + 2
    elif after == "(" and tokens[at + 2] not in ("*", "&", ")") and before != "operator":
        start = at + 1
    else:
        return None
    end = tokens.partner(start) if tokens[start] == "(" else None
    return tokens.texts[start : (end or start) + 1]
