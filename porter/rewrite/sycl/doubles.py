"""Flags arithmetic in double precision, if the port is for a GPU that has none."""

from porter.frontend.nodes import Kind, Node
from porter.rewrite.unit import Unit

_COMPUTING = (Kind.BINARY, Kind.CALL, Kind.CAST, Kind.SUBSCRIPT, Kind.MEMBER, Kind.NAME)


def flag_doubles(unit: Unit) -> None:
    """Once in each function. It must follow the passes that ask for support headers."""
    if unit.gpus_have("doubles"):
        return
    model = unit.model
    places = {unit.written(node) for node in model.of_type("double") if _is_computed(node)}
    for header in unit.rules.language.double_headers:
        places |= {at for at in unit.needs.headers.get(header, ()) if model.is_on_device(at)}
    last_first = sorted(filter(None, places), reverse=True)
    for at in sorted({tuple(model.functions_at(at)[:1]): at for at in last_first}.values()):
        unit.flag_language("sycl-doubles", at, "device code computes in double precision")


def _is_computed(node: Node) -> bool:
    """The compiler works out what has only numbers in it."""
    has_name = (each.kind is Kind.NAME for each in node.walk())
    return node.kind in _COMPUTING and node.is_on_device and any(has_name)
