"""Conversions that CUDA's types have and HIP's lack."""

from porter.frontend.nodes import EXPRESSIONS, Kind, Node
from porter.rewrite.unit import LIBRARY, Change, Unit
from porter.text.expressions import is_primary


def convert_triples(unit: Unit) -> None:
    """`dim3 size = triple;` becomes `dim3 size = (dim3{triple.x, triple.y, triple.z});`."""
    tokens, language = unit.tokens, unit.rules.language
    triples = set(language.convertible_triples)
    nodes = (node for node in unit.model.of_type(*triples) if node.kind in EXPRESSIONS)
    wanted = {
        (span, to): node
        for node in nodes
        if {node.type.canonical, to := _wanted(node)} == triples
        if node.name not in language.thread_indices and (span := unit.model.text_of(node))
    }
    for (span, to), node in wanted.items():
        if unit.branches.at(span.first).native or unit.branches.at(span.first).foreign:
            continue
        start, end = tokens.starts[span.first], tokens.ends[span.last]
        words = tokens.texts[span.first : span.last + 1]
        # In a macro's argument, only round brackets keep the commas together.
        if is_primary(words) and not node.has_side_effects and unit.survey.names.isdisjoint(words):
            name = tokens.source(*span)
            opening, closing = f"({to}{{", f".x, {name}.y, {name}.z}})"
        else:
            source = node.type.canonical
            opening, closing = f"([]({source} v_) {{ return {to}{{v_.x, v_.y, v_.z}}; }}(", "))"
        changes = [Change(start, start, opening), Change(end, end, closing)]
        unit.edit(span.first, changes, f"conversion to {to}", LIBRARY, neutral=True)


def _wanted(node: Node) -> str:
    parent = node.parent
    if parent and parent.kind is Kind.CONSTRUCT and len(parent.operands) == 1:
        return parent.type.canonical
    return node.converted.canonical
