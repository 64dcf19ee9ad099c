"""CUDA's vectors are plain structs and HIP's are classes: mends the code that can tell."""

from porter.edits import EditKind
from porter.lexer import Tokens, is_name
from porter.passes.types import has_type
from porter.syntax.expressions import Span, arguments
from porter.targets.hip.dialect import LIBRARY
from porter.targets.hip.vector_types import sees_any, type_aliases, vector_ranks
from porter.unit import Change, Unit

_COMPONENTS = "xyzw"


def port_vector_syntax(unit: Unit) -> None:
    ranks = vector_ranks(unit.rules)
    if not sees_any(unit, set(ranks)):
        return
    tokens, aliases = unit.tokens, type_aliases(unit)
    for at in unit.sites(aliases):
        found = {ranks.get(name, 0) for name in aliases[tokens[at]]}
        if len(found) > 1 or not (rank := found.pop()) or unit.branches.at(at).native:
            continue
        if tokens.before(at) == "struct" and tokens[at] in ranks:
            _drop_struct(unit, at)
        lead = tokens.before(at - (tokens.before(at) == "const"))
        is_base = lead in (":", "public", "private", "protected") and tokens.after(at) == "{"
        if lead != "->" and not is_base:
            for opener, depth in _initialisers(tokens, at):
                changes = _mend(unit, opener, rank, depth, set(aliases))
                unit.edit(opener, changes, "vector initialiser", LIBRARY)


def port_whole_indices(unit: Unit) -> None:
    """`uint3 i = threadIdx;`"""
    tokens = unit.tokens
    for at in unit.sites(unit.rules.language["thread_indices"]):
        is_value = tokens.before(at) in ("=", "return", "(", ",")
        if not is_value or tokens.after(at) not in (";", ",", ")"):
            continue
        opener = tokens.brackets.enclosing(at)
        callee = tokens[opener - 1] if opener is not None and tokens[opener] == "(" else ""
        if callee == "porter_index" or callee in unit.context.macros:
            continue
        if _is_built_in(unit, at) and not unit.branches.at(at).native:
            unit.replace(at, at, f"porter_index({tokens[at]})", "whole index", LIBRARY)
            unit.require("porter_support/thread_index.h", at)


def undefine_leaked_macros(unit: Unit) -> None:
    names = set(unit.rules.language["leaked_macros"]) - unit.context.macros.keys()
    for at in unit.sites(names) if unit.context.libraries else ():
        unit.require("porter_support/leaked_macros.h", at)


def _is_built_in(unit: Unit, at: int) -> bool:
    """Programs also name their own variables blockIdx."""
    referent = unit.ast.referent(unit.tokens.starts[at], unit.tokens[at])
    return unit.context.is_cuda_source and referent is not None and referent.scope is None


def _drop_struct(unit: Unit, at: int) -> None:
    """HIP's float4 is an alias, which can be neither `struct float4` nor declared ahead."""
    tokens = unit.tokens
    if tokens.after(at) in ("{", ":"):
        return
    last = at + 1 if tokens.after(at) == ";" else at - 1
    end = tokens.ends[last] if last > at else tokens.starts[at]
    unit.edit(at, [Change(tokens.starts[at - 1], end, "")], "vector type", LIBRARY, EditKind.RENAME)
    if last > at:
        unit.require(unit.rules.language["runtime_header"][0], at)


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


def _mend(unit: Unit, opener: int, rank: int, depth: int, vectors: set[str]) -> list[Change]:
    """CUDA fills what a list leaves out with zeros. HIP repeats a lone value, or refuses."""
    tokens = unit.tokens
    items = [item for item in arguments(tokens, opener) or [] if item.first <= item.last]
    if not items or any(tokens[item.last] in ("...", "__VA_ARGS__") for item in items):
        return []
    if len(items) == 1 and _is_zero(tokens, items[0]):
        return [
            Change(tokens.starts[items[0].first], tokens.starts[tokens.partner(opener) or 0], "")
        ]
    if tokens[items[0].first] == ".":
        return _without_designators(unit, items, rank)
    if depth and all(tokens[item.first] == "{" for item in items):
        return [c for item in items for c in _mend(unit, item.first, rank, depth - 1, vectors)]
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
        place = _COMPONENTS.find(tokens[item.first + 1])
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
    if not any(map(is_name, words)) or (words[-2:-1] == ["."] and words[-1] in _COMPONENTS):
        return True
    if has_type(unit, item, ("integer", "floating")):
        return True
    return False if has_type(unit, item, vectors) else None
