"""The variables that may point into `__shared__` memory, however the address came to them.

__device__ void sum(float *values);    `values` may, once a kernel calls sum(&tile[32 * warp])
"""

from collections import defaultdict
from collections.abc import Iterator

from porter.frontend.analyses.functions import CallGraph, Function, reaching
from porter.frontend.nodes import Decl, Kind, Node, Sort, Trait

Place = tuple[str, int]  # of a declaration, which a template's instances have in common


def place_of(decl: Decl) -> Place:
    return decl.path, decl.at


def shared_pointers(graph: CallGraph) -> set[Place]:
    """With the functions that return such an address."""
    sources: defaultdict[Place, set[Place]] = defaultdict(set)
    arrays = set()
    for function in graph.on_device:
        for holder, value in _flows(graph, function):
            for source in _sources(value):
                sources[place_of(holder)].add(place_of(source))
                arrays.update([place_of(source)] * source.has(Trait.SHARED))
    return reaching(arrays, sources) - arrays


def variable_of(access: Node) -> Decl | None:
    """The one through which it reaches memory: `s` in `s.rows[i][j]`."""
    steps = (Kind.MEMBER, Kind.SUBSCRIPT, Kind.CAST, Kind.PREFIX)
    while access.kind in steps and access.operands:
        access = access.operands[0].bare
    return access.ref if access.kind is Kind.NAME else None


def _flows(graph: CallGraph, function: Function) -> Iterator[tuple[Decl, Node]]:
    for node in function.node.walk():
        pairs: list[tuple[Decl | None, Node | None]] = []
        if node.kind is Kind.VARIABLE:
            pairs = [(node.ref, node.initialiser)]
        elif node.kind is Kind.RETURN:
            pairs = [(function.decl, value) for value in node.operands]
        elif node.kind is Kind.BINARY and node.op == "=" and node.operands:
            target = node.operands[0].bare
            pairs = [(target.ref, node.operands[-1])] * (target.kind is Kind.NAME)
        elif node.kind is Kind.CALL and (callee := graph.definition(node.ref)):
            parameters = (each.ref for each in callee.node.parameters)
            pairs = list(zip(parameters, node.arguments, strict=False))
        yield from ((holder, value) for holder, value in pairs if holder and value)


def _sources(value: Node) -> Iterator[Decl]:
    """What an address is taken from. Nothing, if the value is no address."""
    node = value.bare
    if node.via:
        yield node.via
    elif node.type.sort is Sort.ARRAY or (node.kind is Kind.PREFIX and node.op == "&"):
        yield from filter(None, [variable_of(node)])
    elif node.type.sort is not Sort.POINTER:
        return
    elif node.kind in (Kind.CAST, Kind.BINARY, Kind.CHOICE):
        for operand in node.operands:
            yield from _sources(operand)
    elif node.kind in (Kind.NAME, Kind.CALL) and node.ref and not node.ref.has(Trait.SHARED):
        yield node.ref
