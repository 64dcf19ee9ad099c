"""Which names mean one of CUDA's vector types in a file, through typedefs and macros."""

from collections import defaultdict
from functools import lru_cache

from porter.includes import header_tokens
from porter.index import Index
from porter.lexer import Tokens, is_name
from porter.project import Project
from porter.rules.model import RuleSet
from porter.syntax.branches import Branches
from porter.unit import Unit


def vector_ranks(rules: RuleSet) -> dict[str, int]:
    """CUDA's own vector types, each with its number of components."""
    language = rules.language
    ranks = {f"{family}{n}": n for family in language["vector_families"] for n in range(1, 5)}
    ranks |= dict.fromkeys(language["wide_vectors"], 4)
    return ranks | dict.fromkeys(language["complex_types"], 2)


@lru_cache(maxsize=1)
def type_aliases(unit: Unit) -> dict[str, set[str]]:
    """What each name that may be a vector or a half stands for: CUDA's types, and any others."""
    own = {*vector_ranks(unit.rules), *unit.rules.language["half_types"]}
    meanings: defaultdict[str, set[str]] = defaultdict(set)
    for survey in unit.context.surveys:
        for macro in survey.macros:
            if macro.parameters is None and len(macro.body) == 1 and is_name(macro.body[0]):
                meanings[macro.name].add(macro.body[0])
        if survey.path == unit.path or not own.isdisjoint(survey.names):
            found = (
                _definitions(unit.tokens, unit.branches)
                if survey.path == unit.path
                else _header_definitions(unit.project, unit.context.index, survey.path)
            )
            for name, meaning in found:
                meanings[name].add(meaning)

    def resolve(name: str, seen: frozenset[str]) -> set[str]:
        if name not in meanings or name in seen or len(seen) > 8:
            return {name}
        return {end for meaning in meanings[name] for end in resolve(meaning, seen | {name})}

    resolved = {name: resolve(name, frozenset()) for name in {*own, *meanings}}
    return {name: types for name, types in resolved.items() if not own.isdisjoint(types)}


def vector_led_structs(unit: Unit) -> set[str]:
    """The structs without constructors whose first member is a vector."""
    ranks, aliases, found = vector_ranks(unit.rules), type_aliases(unit), set()
    for survey in unit.context.included:
        if survey.path != unit.path and ranks.keys().isdisjoint(survey.names):
            continue
        tokens = (
            unit.tokens if survey.path == unit.path else header_tokens(unit.project, survey.path)
        )
        for at in tokens.indices({"struct"}):
            opener = at + 1 + is_name(tokens[at + 1])
            closer = tokens.partner(opener) if tokens[opener] == "{" else None
            if closer is None or ranks.keys().isdisjoint(aliases.get(tokens[opener + 1], ())):
                continue
            if "(" not in tokens.texts[opener:closer]:
                is_typedef = tokens[at - 1] == "typedef"
                found |= {tokens[at + 1], tokens[closer + 1] if is_typedef else ""}
    return set(filter(is_name, found))


def sees_any(unit: Unit, names: set[str]) -> bool:
    """A cheap test of whether CUDA's types of these names can be in use in a file."""
    is_named = not (names.isdisjoint(unit.tokens.distinct) and names.isdisjoint(unit.context.names))
    return is_named and bool(unit.context.libraries)


@lru_cache(maxsize=1024)
def _header_definitions(project: Project, index: Index, path: str) -> list[tuple[str, str]]:
    tokens = header_tokens(project, path)
    return _definitions(tokens, Branches(tokens, index.rules.guards))


def _definitions(tokens: Tokens, branches: Branches) -> list[tuple[str, str]]:
    """Each typedef's name with the last word of its type, and each class with no word."""
    found = []
    for at in tokens.indices({"typedef", "using", "struct", "class"}):
        end = at + 1
        while is_name(tokens[end]) or tokens[end] in ("::", "="):
            end += 1
        words = tokens.texts[at:end]
        if tokens[end] == ";" and len(words) > 2 and words[0] == "typedef":
            found.append((at, words[-1], words[-2]))
        elif tokens[end] == ";" and words[2:3] == ["="]:
            found.append((at, words[1], words[-1]))
        elif tokens[end] in ("{", ":") and len(words) == 2:
            found.append((at, words[1], ""))
    return [
        (name, meaning)
        for at, name, meaning in found
        # A class in an #if is most likely a stand-in for builds without CUDA.
        if not branches.at(at).dead and (meaning or branches.is_unconditional(at))
    ]
