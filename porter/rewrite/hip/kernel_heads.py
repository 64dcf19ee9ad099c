"""Notes the kernels that could be given launch bounds."""

from porter.frontend.nodes import LOOPS, Kind, Node, Scope, Sort, Trait
from porter.rewrite.notes import KernelHead
from porter.rewrite.unit import Unit
from porter.text.lexer import Tokens

_PLAIN_WORDS = ("__global__", "void", "static", "inline", "extern")
_MANY_NODES, _LARGE_BYTES = 600, 64


def note_kernels(unit: Unit) -> None:
    tokens = unit.tokens
    kernels = (n for n in unit.model.of_kind(Kind.FUNCTION) if n.ref and n.ref.has(Trait.KERNEL))
    for at in sorted({node.at for node in kernels if node.at >= 0}):
        nodes = [node for node in unit.model.named(at) if node.kind is Kind.FUNCTION]
        closer = tokens.partner(at + 1) if tokens[at + 1] == "(" else None
        if not (nodes and closer and tokens[closer + 1] in ("{", ";") and _is_plain(tokens, at)):
            continue
        decls = [node.ref for node in nodes if node.ref]
        unit.notes.kernels.append(
            KernelHead(
                tokens[at],
                at,
                tokens.starts[at],
                is_definition=tokens[closer + 1] == "{",
                is_internal=all(decl.has(Trait.INTERNAL) for decl in decls),
                is_global=all(decl.scope is Scope.GLOBAL for decl in decls),
                parameters=max(map(_template_parameters, nodes)),
                may_spill=any(_may_spill(unit, node) for node in nodes),
            )
        )


def _template_parameters(kernel: Node) -> tuple[str, ...]:
    is_template = kernel.ref is not None and kernel.ref.has(Trait.TEMPLATE)
    return tuple(
        each.name for each in kernel.children if is_template and each.kind is Kind.DECLARATION
    )


def _is_plain(tokens: Tokens, name: int) -> bool:
    """Whether no attribute or macro stands before the name, under any condition."""
    if tokens[name - 1] not in _PLAIN_WORDS or tokens.directive_at(name):
        return False
    at = name - 1
    while at >= 0 and (tokens[at] in _PLAIN_WORDS or tokens.directive_at(at)):
        at -= 1
    return at < 0 or tokens[at] in (";", "{", "}", ">")


def _may_spill(unit: Unit, kernel: Node) -> bool:
    """A short kernel of plain statements has registers to spare, and is left as it is."""
    nodes = list(kernel.walk())
    is_unrolled = any(kernel.first < at < kernel.last for at in unit.tokens.indices({"unroll"}))
    return (
        len(nodes) > _MANY_NODES
        or (is_unrolled and any(node.kind in LOOPS for node in nodes))
        or any(map(_takes_registers, nodes))
    )


def _takes_registers(node: Node) -> bool:
    if node.kind is Kind.VARIABLE and node.ref and not node.ref.has(Trait.SHARED):
        is_large = not 0 <= node.type.size < _LARGE_BYTES
        return is_large and node.type.sort in (Sort.ARRAY, Sort.RECORD)
    return node.kind is Kind.CALL and node.ref is not None and node.ref.is_projects
