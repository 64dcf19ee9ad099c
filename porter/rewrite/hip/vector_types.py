"""Which names mean one of CUDA's vector types in a file, through typedefs and macros."""

from collections import defaultdict
from functools import lru_cache

from porter.project.includes import header_tokens
from porter.project.typedefs import read_typedefs
from porter.rewrite.unit import Unit
from porter.rules.model import RuleSet
from porter.text.lexer import is_name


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
            # The survey skips the typedefs of a file that has no CUDA name.
            found = survey.typedefs if survey.names else read_typedefs(unit.tokens, unit.branches)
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
