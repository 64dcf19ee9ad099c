"""`new` and `delete` in device code use the port's heap."""

from porter.frontend.facts import Fact
from porter.frontend.nodes import Kind, Node
from porter.rewrite.unit import LIBRARY, Change, Unit

_RULE = "device heap"


def port_heap(unit: Unit) -> None:
    tokens, forms = unit.tokens, unit.rules.language
    overloaded = {mark.at for mark in unit.model.marks(Fact.OWN_ALLOCATOR)}
    nodes = (node for node in unit.model.of_kind(Kind.NEW, Kind.DELETE) if node.is_on_device)
    for first, node in {unit.written(node): node for node in nodes}.items():
        if first is None:
            continue
        at = first + (tokens[first] == "::")
        if node.kind is Kind.NEW and _is_placement(unit, node, at):
            continue
        if node.first in overloaded or (node.kind is Kind.DELETE and node.in_macro):
            unit.flag_language("sycl-device-heap", at, f"{tokens[at]} is overloaded or in a macro")
        elif node.kind is Kind.NEW:
            unit.replace(at, at, unit.form(forms.new_form, at), _RULE, LIBRARY)
        else:
            is_array = tokens[at + 1] == "["
            form = forms.delete_array_form if is_array else forms.delete_form
            before, after = unit.form_around(form, at, "value")
            start, end = tokens.starts[first], tokens.ends[node.last]
            head = Change(start, tokens.starts[at + 1 + 2 * is_array], before)
            unit.edit(at, [head, Change(end, end, after, start)], _RULE, LIBRARY)


def _is_placement(unit: Unit, node: Node, at: int) -> bool:
    """`new (int *)` has its type in the brackets, and `new (place) int` has more after them."""
    closer = unit.tokens.partner(at + 1) if unit.tokens[at + 1] == "(" else None
    return closer is not None and (node.in_macro or closer < node.last)
