"""The kernels that a pointer at a launch may hold, where one file shows them all."""

from collections.abc import Sequence

from porter.frontend.analyses.outline import addressed_kernels
from porter.frontend.nodes import Kind, Node, Scope, Sort, Type
from porter.rewrite.unit import Unit


def kernels_to_choose_from(unit: Unit, at: int, callees: Sequence[Node]) -> list[str]:
    """As the launch at a token can spell them. Empty if one is missing, or cannot be spelled."""
    signatures = {_signature(callee.type) for callee in callees if callee.type.is_known}
    if len(signatures) != 1 or unit.tokens.directive_at(at):
        return []
    signature, model = signatures.pop(), unit.model
    if "&" in signature or signature in model.knowledge.also_addressed:
        return []
    texts = [
        found and _spelled(unit, name, at)
        for name, found in addressed_kernels(model.of_kind(Kind.NAME))
        if found in (signature, "")
    ]
    return sorted(set(texts)) if all(texts) else []


def _signature(type_: Type) -> str:
    return (type_.inner if type_.sort is Sort.POINTER and type_.inner else type_).canonical


def _spelled(unit: Unit, name: Node, at: int) -> str:
    span, function = unit.model.span_of(name), name.function
    if span is None or name.ref is None or name.in_macro or unit.branches.at(name.first).dead:
        return ""
    is_beside = function is not None and function.first < at <= function.last
    for decl in (node.ref for node in name.walk() if node.ref and node.ref.is_projects):
        is_later = decl.path == unit.path and decl.at > at
        is_hidden = decl.scope is not Scope.GLOBAL and decl is not name.ref and not is_beside
        is_out_of_sight = decl.scope is Scope.LOCAL and not unit.model.is_shadowed(decl.name, at)
        if is_later or is_hidden or is_out_of_sight:
            return ""
    if is_beside or name.ref.scope is Scope.GLOBAL:
        return unit.ported(*span)
    return f"::{name.ref.qualified}{unit.ported(name.at + 1, span.last)}"
