"""The kernels that a pointer at a launch may hold.

Where one file shows them all, the launch lists them. Otherwise each is registered where its
address is taken.
"""

from collections.abc import Sequence

from porter.frontend.analyses.outline import ANY_KERNEL, addressed_kernels, signature_of
from porter.frontend.nodes import EXPRESSIONS, Kind, Node, Scope
from porter.model.edits import Edit
from porter.rewrite.sycl.launched_kernels import needs_warps
from porter.rewrite.unit import LIBRARY, Unit
from porter.text.expressions import Span

LAUNCH_RULE = "kernel launch"


def kernels_to_choose_from(unit: Unit, at: int, callees: Sequence[Node]) -> list[str]:
    """As the launch at a token can spell them. Empty if one is missing, or cannot be spelled."""
    signatures = {signature_of(callee.type) for callee in callees if callee.type.is_known}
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


def is_registered(unit: Unit, callees: Sequence[Node]) -> bool:
    """Whether the program takes the address of a kernel that the launch could run."""
    addressed = unit.model.knowledge.addressed
    known = {signature_of(callee.type) for callee in callees if callee.type.is_known}
    return bool(known) and all("&" not in each and each in addressed for each in known)


def register_kernels(unit: Unit) -> None:
    """It follows the launches, which say what they have left to it."""
    model, tokens = unit.model, unit.tokens
    wanted = {*model.knowledge.by_pointer, *unit.notes.registered}
    names = addressed_kernels(model.of_kind(Kind.NAME)) if wanted else ()
    chosen = {n.first: n for n, found in names if wanted & {found, ANY_KERNEL} and _is_value(n)}
    for name in chosen.values():
        span = model.span_of(name)
        is_deduced = name.ref is not None and name.ref.instance and name.last == name.at
        if span is None or name.in_macro or is_deduced:
            message = f"{name.name} may be launched through a pointer, but is not spelled out here"
            unit.flag_language("sycl-function-pointer", name.first, message)
        elif not any(edit.rule == LAUNCH_RULE for edit in unit.edits if _covers(edit, unit, span)):
            values = {"kernel": unit.ported(*span), "size": ", 32" * needs_warps(unit, [name])}
            text = unit.form(unit.rules.language.registered_kernel_form, span.first, **values)
            first = span.first - (tokens[span.first - 1] == "&")
            unit.replace(first, span.last, text, "kernel as a value", LIBRARY)


def _covers(edit: Edit, unit: Unit, span: Span) -> bool:
    return edit.start <= unit.tokens.starts[span.first] < edit.end


def _is_value(name: Node) -> bool:
    """Not a template's argument, nor inside `decltype`."""
    user = next((up for up in name.ancestors() if up.kind not in (Kind.PAREN, Kind.PREFIX)), name)
    is_value = user.kind in EXPRESSIONS or user.kind in (Kind.VARIABLE, Kind.RETURN)
    return is_value and user.kind not in (Kind.NAME, Kind.MEMBER, Kind.SIZEOF)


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
