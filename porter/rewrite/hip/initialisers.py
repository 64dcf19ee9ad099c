"""Braced lists that initialise a vector: CUDA's is an aggregate, and HIP's has constructors.

CUDA fills what a list leaves out with zeros. HIP repeats a lone value, or refuses.

    float4 v = {1, 2};    ->    float4 v = {1, 2, 0, 0};
"""

from collections import defaultdict
from collections.abc import Mapping

from porter.frontend.nodes import Kind, Node, Sort
from porter.rewrite.hip.vector_types import rank_of, vector_ranks
from porter.rewrite.unit import LIBRARY, Change, Unit
from porter.text.expressions import Span, arguments
from porter.text.lexer import Tokens

COMPONENTS = "xyzw"
_Mend = tuple[Change, ...] | None  # None if no change will do


def mend_vector_lists(unit: Unit) -> None:
    ranks, lists = vector_ranks(unit.rules), defaultdict(list)
    for node in unit.model.of_kind(Kind.LIST):
        if node.type.is_known and unit.tokens[node.lead] == "{" and node.lead >= 0:
            lists[node.lead].append(node)
    for opener, nodes in lists.items():
        if not any(_holds_vector(node, ranks) for node in nodes) or not _is_ours(unit, opener):
            continue
        items = [item for item in arguments(unit.tokens, opener) or () if item.first <= item.last]
        typed = [node for node in nodes if all(value.type.is_known for value in node.operands)]
        mends = {_mend(unit, node, items, ranks) if items else () for node in typed or nodes}
        if len(items) == 1 and _is_zero(unit.tokens, items[0]):
            start, end = (unit.tokens.starts[at] for at in (opener + 1, items[0].last + 1))
            mends = {(Change(start, end + (unit.tokens[items[0].last + 1] == ","), ""),)}
        elif len(items) == 1 and not typed:
            message = "if this one value is a number, HIP copies it to every component"
            unit.flag("vector-initialiser", opener, message, subject="{")
        if len(mends) == 1 and (changes := mends.pop()) is not None:
            unit.edit(opener, changes, "vector initialiser", LIBRARY)
        else:
            message = "each vector in this list needs braces of its own, with all of its components"
            unit.flag("vector-class", opener, message, subject="{")
    _name_pairs(unit)


def _is_ours(unit: Unit, at: int) -> bool:
    return not (unit.branches.at(at).native or unit.branches.at(at).foreign)


def _holds_vector(node: Node, ranks: Mapping[str, int]) -> bool:
    element = node.type.element
    return bool(rank_of(element, ranks)) or not ranks.keys().isdisjoint(element.leader)


def _mend(unit: Unit, node: Node, items: list[Span], ranks: Mapping[str, int]) -> _Mend:
    tokens, values = unit.tokens, node.operands
    rank = rank_of(node.type.element, ranks)
    if rank and node.type.sort is Sort.RECORD and tokens[items[0].first] == ".":
        return _without_designators(tokens, items, rank)
    numbers = [value.converted.sort in (Sort.INTEGER, Sort.FLOATING) for value in values]
    are_components = node.type.sort is Sort.RECORD and rank and len(values) > 1
    if not _holds_vector(node, ranks) or not (are_components or any(numbers[:1])):
        return ()
    if not rank:  # a struct that starts with a vector
        return None
    if node.type.sort is Sort.RECORD:
        end = tokens.ends[items[-1].last]
        return (Change(end, end, ", 0" * (rank - len(values))),) if len(values) < rank else ()
    is_flat = node.type.inner is not None and node.type.inner.sort is Sort.RECORD
    if not is_flat or not all(numbers) or len(values) > len(items):
        return None
    changes: list[Change] = []
    for group in (items[n : n + rank] for n in range(0, len(items), rank)):
        start, end = tokens.starts[group[0].first], tokens.ends[group[-1].last]
        changes += [Change(start, start, "{"), Change(end, end, ", 0" * (rank - len(group)) + "}")]
    return tuple(changes)


def _without_designators(tokens: Tokens, items: list[Span], rank: int) -> _Mend:
    changes, filled = [], 0
    for item in items:
        place = COMPONENTS.find(tokens[item.first + 1])
        if tokens[item.first] != "." or tokens[item.first + 2] != "=" or place < filled:
            return None
        start, end = tokens.starts[item.first], tokens.starts[item.first + 3]
        changes.append(Change(start, end, "0, " * (place - filled)))
        filled = place + 1
    end = tokens.ends[items[-1].last]
    return (*changes, Change(end, end, ", 0" * (rank - filled)))


def _is_zero(tokens: Tokens, item: Span) -> bool:
    word = tokens[item.first]
    return item.first == item.last and "0" in word and not word.rstrip("fFuUlL").strip("0.")


def _name_pairs(unit: Unit) -> None:
    """HIP's pairs of halves can also be assigned their raw type, so a bare list is ambiguous."""
    tokens, pairs = unit.tokens, unit.rules.language.half_pairs
    # CUDA's own types are ambiguous to clang too, so the assignment may have no node.
    targets = (node for node in unit.model.of_type(*pairs) if tokens[node.last + 1] == "=")
    lists = {(value.lead, node.type.canonical) for node in targets for value in _siblings(node)}
    for at, pair in sorted(lists):
        is_pair = tokens[at] == "{" and len(arguments(tokens, at) or ()) == 2
        if at >= 0 and is_pair and _is_ours(unit, at):
            unit.insert(at, unit.rules.names[pair].to or pair, "pair's type", LIBRARY)


def _siblings(node: Node) -> list[Node]:
    return [each for each in node.parent.operands[1:] if each is not node] if node.parent else []
