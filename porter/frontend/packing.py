"""Trees as bytes, as one file sees them. Equal trees from many units are stored once."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec import msgpack
from msgspec.structs import replace

from porter.frontend.nodes import EXPRESSIONS, UNKNOWN_TYPE, Decl, Kind, Node, Scope, Trait, Type

# kind, op, type, converted, via, ref, value, first, last, at, lead, in_macro and the parent's row
_Row = tuple[Kind, str, int, int, int, int, int | None, int, int, int, int, bool, int]
_DECODER = msgpack.Decoder(tuple[list[Type], list[Decl | None], list[_Row]])


def digest_of(packed: bytes) -> bytes:
    return hashlib.sha256(packed).digest()[:16]


def pack(roots: Iterable[Node], path: str) -> bytes:
    types: dict[Type, int] = {}
    decls: dict[Decl | None, int] = {None: 0}
    rows: list[_Row] = []
    pending = [(root, -1) for root in roots][::-1]
    while pending:
        node, parent = pending.pop()
        stands_here, is_written_here = node.file == path, node.home == path
        if node.children:
            pending += [(child, len(rows)) for child in node.children[::-1]]
        rows.append(
            (
                node.kind,
                node.op,
                types.setdefault(node.type, len(types)),
                types.setdefault(node.converted, len(types)),
                decls.setdefault(node.via, len(decls)),
                decls.setdefault(node.ref, len(decls)),
                node.value,
                node.first if stands_here else -1,
                node.last if stands_here else -1,
                node.at if is_written_here else -1,
                node.lead if is_written_here else -1,
                node.in_macro,
                parent,
            )
        )
    return msgpack.encode((list(types), list(map(_encodable, decls)), rows))


def _encodable(decl: Decl | None) -> Decl | None:
    """A file's name need not be text."""
    return decl if not decl or decl.path.isascii() else replace(decl, path=ascii(decl.path))


def unpack(packed: bytes) -> list[Node]:
    """Every node, parents first."""
    types, decls, rows = _DECODER.decode(packed)
    nodes: list[Node] = []
    for kind, op, type_, converted, via, ref, value, first, last, at, lead, macro, parent in rows:
        node = Node(kind, types[type_], decls[ref])
        node.op, node.converted, node.via, node.value = op, types[converted], decls[via], value
        node.first, node.last, node.at, node.lead, node.in_macro = first, last, at, lead, macro
        if parent >= 0:
            node.parent = nodes[parent]
            node.parent.children.append(node)
        nodes.append(node)
    return nodes


def fragments(roots: Iterable[Node]) -> dict[str, set[bytes]]:
    """What the trees hold of other files: their macros' uses, and text included in a scope."""
    found: defaultdict[str, set[bytes]] = defaultdict(set)
    for root in roots:
        for node in _foreign(root):
            for path in {node.home, node.file} - {"", root.file}:
                if not any(path in (up.home, up.file) for up in node.ancestors()):
                    found[path].add(pack([_fragment(node, path)], path))
    return found


def _foreign(root: Node) -> Iterator[Node]:
    own = ("", root.file)
    foreign = (n for n in root.walk() if n.home not in own or n.file not in own)
    return (node for node in foreign if node.kind is not Kind.LITERAL)


def _fragment(node: Node, path: str) -> Node:
    """Under a stand-in for the function around it, which says only where that runs."""
    copy = _copy(node, path) or Node(Kind.EXPRESSION)
    around = node.function
    if around is None:
        return copy
    function = Node(Kind.FUNCTION, ref=Decl("", traits=around.spaces or Trait.HOST))
    function.children = [copy]
    return function


def _copy(node: Node, path: str) -> Node | None:
    """None if nothing of it is the file's. What is not is cut down to its type."""
    children = [_copy(child, path) for child in node.children]
    is_ours = path in (node.home, node.file)
    if not is_ours and not any(children):
        return None
    ref = node.ref
    if ref and ref.scope is Scope.LOCAL:  # each use of the macro has its own
        ref = Decl(
            ref.name, ref.name, ref.kind, ref.origin, ref.scope, "", -1, ref.traits, ref.type
        )
    copy = Node(node.kind, node.type, ref)
    for field in Node.__slots__:
        if field not in ("ref", "parent", "children"):
            setattr(copy, field, getattr(node, field))
    copy.children = [new or _leaf(old) for new, old in zip(children, node.children, strict=True)]
    return copy


def _leaf(node: Node) -> Node:
    if node.kind is Kind.LITERAL and not node.is_null:
        is_text = node.op == "string"
        return Node(Kind.EXPRESSION, UNKNOWN_TYPE if is_text else node.type)
    is_expression = node.kind in EXPRESSIONS
    leaf = Node(Kind.EXPRESSION if is_expression else Kind.STATEMENT, node.type)
    leaf.converted = node.converted
    if node.is_null:
        leaf.kind, leaf.op, leaf.value = Kind.LITERAL, "null", 0
    return leaf
