"""Conversions that CUDA's types have and HIP's lack."""

from collections import defaultdict

from porter.frontend.nodes import EXPRESSIONS, Kind, Node, Sort
from porter.model.findings import Severity
from porter.rewrite.hip.vector_types import rank_of, vector_ranks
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


def convert_operands(unit: Unit) -> None:
    """HIP's own operator would take the vectors that CUDA converts for one of the project's."""
    ranks, wanted = vector_ranks(unit.rules), defaultdict(set)
    for node in unit.model.of_type(*ranks):
        user = node.user
        is_operand = user and user.kind in (Kind.BINARY, Kind.PREFIX) and user.ref
        is_converted = node.via and node.converted.is_projects and rank_of(node.type, ranks)
        if is_operand and is_converted and user and user.op != "=":
            wanted[unit.written(node), unit.model.text_of(node)].add(node.converted.canonical)
        elif user and is_operand and user.is_update and node is user.operands[0]:
            # For another type of number HIP's is chosen, and cannot return what the project's does.
            number = user.operands[-1]
            is_void = user.ref and user.ref.is_projects and user.ref.type.canonical[:5] == "void "
            is_other = number.type.canonical != number.converted.canonical
            if is_void and is_other and number.converted.sort in (Sort.INTEGER, Sort.FLOATING):
                span = unit.model.text_of(number)
                if span and len(unit.model.types(span)) == 1:
                    wanted[span.first, span].add(number.converted.canonical)
    for (at, span), types in wanted.items():
        if span and len(types) == 1 and len(unit.model.types(span)) == 1:
            start, end = unit.tokens.starts[span.first], unit.tokens.ends[span.last]
            to = types.pop()
            opening = f"({to})(" if " " in to else f"{to}("
            changes = [Change(start, start, opening), Change(end, end, ")")]
            unit.edit(span.first, changes, "operand's conversion", LIBRARY, neutral=True)
        elif at is not None:
            message = "HIP's vector operator is chosen over the one that this converts for"
            unit.flag("generic-operator", at, message, severity=Severity.BLOCKER)
