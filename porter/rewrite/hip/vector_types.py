"""CUDA's vector types."""

from collections.abc import Mapping

from porter.frontend.nodes import Type
from porter.rules.model import RuleSet


def vector_ranks(rules: RuleSet) -> dict[str, int]:
    """Each with its number of components."""
    language = rules.language
    ranks = {f"{family}{n}": n for family in language.vector_families for n in range(1, 5)}
    return ranks | dict.fromkeys(language.wide_vectors, 4)


def rank_of(type_: Type, ranks: Mapping[str, int]) -> int:
    """0 if it is no vector of CUDA's."""
    return 0 if type_.is_projects else ranks.get(type_.canonical.removeprefix("struct "), 0)
