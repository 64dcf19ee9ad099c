"""Braced lists that initialise a vector: CUDA's is an aggregate, and HIP's has constructors."""

from porter.rewrite.dialect.spelling import LIBRARY
from porter.rewrite.hip.vector_types import type_aliases, vector_ranks
from porter.rewrite.passes.types import has_type, plain_type
from porter.rewrite.unit import Change, Unit
from porter.text.declarations import looks_declared
from porter.text.expressions import Span, arguments, operand_start
from porter.text.lexer import Tokens, is_name

COMPONENTS = ("x", "y", "z", "w")


def mend_declarations(unit: Unit, at: int, rank: int | None) -> None:
    """Mend the lists after a type's name. `rank` is None for a struct that starts with a vector."""
    tokens = unit.tokens
    lead = tokens.before(at - (tokens.before(at) == "const"))
    is_base = lead in (":", "public", "private", "protected") and tokens.after(at) == "{"
    for opener, depth in _initialisers(tokens, at) if lead != "->" and not is_base else ():
        unit.edit(opener, _mend(unit, opener, rank, depth), "vector initialiser", LIBRARY)


def mend_untyped_lists(unit: Unit) -> None:
    """`v = {0};` and `return {1};`"""
    tokens, ranks = unit.tokens, vector_ranks(unit.rules)
    pairs = unit.rules.language["half_pairs"]
    for opener in (at + 1 for at in unit.sites({"=", "return"}) if tokens.after(at) == "{"):
        items = arguments(tokens, opener)
        if not items or len(items) > 3 or unit.branches.at(opener).native:
            continue
        if tokens[opener - 1] == "=":
            first = operand_start(tokens, opener - 2)
            first -= tokens.before(first) == "*"
            is_statement = tokens.before(first) in (";", "{", "}", ")", "else")
            if not is_statement or tokens[first] == "." or looks_declared(tokens, opener - 2):
                continue
            # HIP's pairs can also be assigned their raw type, which makes a bare list ambiguous.
            target = Span(first, opener - 2)
            if len(items) == 2 and (
                pair := next((p for p in pairs if has_type(unit, target, [p])), "")
            ):
                start, rule = tokens.starts[opener], unit.rules.names[pair]
                unit.edit(opener, [Change(start, start, rule.to or pair)], "pair's type", LIBRARY)
        node = unit.ast.expression(tokens.starts[opener], tokens.ends[tokens.partner(opener) or 0])
        if node and (rank := ranks.get(plain_type(node.canonical))):
            changes = _mend(unit, opener, rank, 0)
            unit.edit(opener, changes, "vector initialiser", LIBRARY)


def _initialisers(tokens: Tokens, at: int) -> list[tuple[int, int]]:
    """The braces that follow a type, each with the number of array dimensions that it fills."""
    if tokens.after(at) == "{" and tokens.before(at) != "struct":
        return [(at + 1, 0)]
    if tokens.before(at) == "(" and tokens.texts[at + 1 : at + 3] == [")", "{"]:
        return [] if is_name(tokens[at - 2]) and tokens[at - 2] != "return" else [(at + 2, 0)]
    found, directive = [], tokens.directive_at(at)
    while is_name(tokens.after(at)):
        while is_name(tokens.after(at)):
            at += 1
        depth = 0
        while tokens.after(at) == "[" and (closer := tokens.partner(at + 1)):
            at, depth = closer, depth + 1
        at += 1 + (tokens.after(at) == "=")
        if tokens[at] == "{":
            found.append((at, depth))
        opener = tokens.brackets.enclosing(at)
        if opener is not None and tokens[opener] != "{":
            break
        while tokens[at] not in (",", ";", "", ")", "}", ">") and not _is_body(tokens, at):
            at = (tokens.partner(at) or at if tokens[at] in ("(", "[", "{") else at) + 1
        if tokens[at] != "," or tokens.directive_at(at) is not directive:
            break
    return found


def _is_body(tokens: Tokens, at: int) -> bool:
    return tokens[at] == "{" and tokens[at - 1] in (")", "const", "noexcept")


def _mend(unit: Unit, opener: int, rank: int | None, depth: int) -> list[Change]:
    """CUDA fills what a list leaves out with zeros. HIP repeats a lone value, or refuses."""
    tokens, vectors = unit.tokens, set(type_aliases(unit))
    items = [item for item in arguments(tokens, opener) or [] if item.first <= item.last]
    if not items or any(tokens[item.last] in ("...", "__VA_ARGS__") for item in items):
        return []
    if len(items) == 1 and _is_zero(tokens, items[0]):
        return [
            Change(tokens.starts[items[0].first], tokens.starts[tokens.partner(opener) or 0], "")
        ]
    if rank is None:
        if (
            not any(map(is_name, tokens.texts[items[0].first : items[0].last + 1]))
            and tokens[items[0].first] != "{"
        ):
            unit.flag(
                "vector-class",
                opener,
                "the vector in this list needs braces of its own",
                subject="{",
            )
        return []
    if tokens[items[0].first] == ".":
        return _without_designators(unit, items, rank)
    if depth and all(tokens[item.first] == "{" for item in items):
        return [c for item in items for c in _mend(unit, item.first, rank, depth - 1)]
    if len(items) > 1 and not depth:
        return _padding(unit, items, rank)
    scalars = [_is_scalar(unit, item, vectors) for item in items[:rank]]
    if None in scalars and True not in scalars:
        if not depth and rank > 1:
            message = "if this one value is a number, HIP copies it to every component"
            unit.flag("vector-initialiser", opener, message, subject="{")
        return []
    if False in scalars:
        return []
    if not depth:
        return _padding(unit, items, rank)
    if depth > 1:
        return []
    changes = []
    for group in (items[n : n + rank] for n in range(0, len(items), rank)):
        start, end = tokens.starts[group[0].first], tokens.ends[group[-1].last]
        changes += [Change(start, start, "{"), Change(end, end, ", 0" * (rank - len(group)) + "}")]
    return changes


def _padding(unit: Unit, items: list[Span], rank: int) -> list[Change]:
    end = unit.tokens.ends[items[-1].last]
    may_be_several = any(unit.tokens[item.first] in _lists(unit) for item in items)
    return [] if may_be_several else [Change(end, end, ", 0" * (rank - len(items)))]


def _lists(unit: Unit) -> set[str]:
    """The macros that may expand to more than one value."""
    return {name for name, macro in unit.context.macros.items() if _has_bare_comma(macro.body)}


def _has_bare_comma(words: tuple[str, ...]) -> bool:
    depth = 0
    for word in words:
        depth += (word in ("(", "{")) - (word in (")", "}"))
        if word == "," and not depth:
            return True
    return False


def _without_designators(unit: Unit, items: list[Span], rank: int) -> list[Change]:
    tokens, changes, filled = unit.tokens, [], 0
    for item in items:
        place = "".join(COMPONENTS).find(tokens[item.first + 1])
        if tokens[item.first] != "." or tokens[item.first + 2] != "=" or place < filled:
            unit.flag("vector-initialiser", item.first, "HIP's vectors take no designators")
            return []
        start, end = tokens.starts[item.first], tokens.starts[item.first + 3]
        changes.append(Change(start, end, "0, " * (place - filled)))
        filled = place + 1
    end = tokens.ends[items[-1].last]
    return [*changes, Change(end, end, ", 0" * (rank - filled))]


def _is_zero(tokens: Tokens, item: Span) -> bool:
    word = tokens[item.first]
    return item.first == item.last and "0" in word and not word.rstrip("fFuUlL").strip("0.")


def _is_scalar(unit: Unit, item: Span, vectors: set[str]) -> bool | None:
    words = unit.tokens.texts[item.first : item.last + 1]
    if words[0] in vectors or words[0] == "{" or words[0].removeprefix("make_") in vectors:
        return False
    if not any(map(is_name, words)) or (words[-2:-1] == ["."] and words[-1] in COMPONENTS):
        return True
    if has_type(unit, item, ("integer", "floating")):
        return True
    return False if has_type(unit, item, vectors) else None
