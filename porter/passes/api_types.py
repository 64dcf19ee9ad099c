"""Flags code that depends on how CUDA's types are numbered or told apart."""

from porter.lexer import Tokens, is_name
from porter.syntax.declarations import declaration_at, looks_declared
from porter.syntax.expressions import Span, arguments
from porter.unit import Unit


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


def flag_merged_overloads(unit: Unit) -> None:
    """Two definitions that differ only in types that the port gives one name."""
    tokens = unit.tokens
    renamed = {
        word: rule.to
        for word in tokens.distinct
        if (rule := unit.rules.names.get(word)) and rule.to and rule.to != word
    }
    targets = list(renamed.values())
    merged = {word for word, to in renamed.items() if targets.count(to) > 1}
    openers = {tokens.brackets.enclosing(at) for at in unit.sites(merged)}
    seen: dict[object, tuple[int, list[str]]] = {}
    for opener in sorted(at for at in openers if at is not None and _opens_definition(tokens, at)):
        name = opener - 1
        types = [w for span in arguments(tokens, opener) or () for w in _type_of(tokens, span)]
        scope = declaration_at(tokens, name)
        key = (tokens[name], scope.owner, scope.last, tuple(renamed.get(w, w) for w in types))
        first, first_types = seen.setdefault(key, (name, types))
        if first_types != types and not _are_alternatives(tokens, first, name):
            line = tokens.position(tokens.starts[first])[0]
            message = f"this {tokens[name]} and the one at line {line} now take the same types"
            unit.flag("merged-overloads", name, message)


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


def _opens_definition(tokens: Tokens, opener: int) -> bool:
    closer = tokens.partner(opener)
    if tokens[opener] != "(" or closer is None or not looks_declared(tokens, opener - 1):
        return False
    return "{" in tokens.texts[closer + 1 : closer + 3]


def _type_of(tokens: Tokens, parameter: Span) -> list[str]:
    words = tokens.texts[parameter.first : parameter.last + 1]
    words = words[: words.index("=")] if "=" in words else words
    words = [word for word in words if word not in ("const", "enum", "struct") or "*" in words]
    return [*(words[:-1] if len(words) > 1 and is_name(words[-1]) else words), ","]


def _are_alternatives(tokens: Tokens, first: int, second: int) -> bool:
    """Whether two tokens are in different branches of one `#if`."""
    depth = 0
    for directive in tokens.directives:
        if first < directive.first < second:
            if directive.name.startswith("el") and depth == 0:
                return True
            depth = max(0, depth + directive.name.startswith("if") - (directive.name == "endif"))
    return False
