"""Trees of plain nodes from libclang's cursors.

It calls the library directly: the bindings' checks and wrappers cost several times the work.
"""

from collections.abc import Callable
from ctypes import CFUNCTYPE, byref, c_int, c_uint, c_void_p
from functools import cache
from typing import Any

from clang.cindex import Cursor, CursorKind, SourceLocation, SourceRange, Type, TypeKind, conf

from porter.frontend.facts import Node

_UNKNOWN_TYPES = ("porter_unknown", "<dependent type>", "type-parameter-", "<overloaded")
_Visitor = CFUNCTYPE(c_int, Cursor, Cursor, c_void_p)
_BREAK, _CONTINUE, _RECURSE = range(3)


def _function(name: str, result: Any, *arguments: Any) -> Callable[..., Any]:
    function = conf.lib[f"clang_{name}"]
    function.restype, function.argtypes = result, arguments
    return function  # type: ignore[no-any-return]


_visit = _function("visitChildren", c_uint, Cursor, _Visitor, c_void_p)
_type_of = _function("getCursorType", Type, Cursor)
_canonical = _function("getCanonicalType", Type, Type)
_referenced = _function("getCursorReferenced", Cursor, Cursor)
_is_invalid = _function("isInvalidDeclaration", c_uint, Cursor)
_range_of = _function("getCursorExtent", SourceRange, Cursor)
_start_of = _function("getRangeStart", SourceLocation, SourceRange)
_end_of = _function("getRangeEnd", SourceLocation, SourceRange)
_location_of = _function("getCursorLocation", SourceLocation, Cursor)
_locate = _function("getFileLocation", None, SourceLocation, *[c_void_p] * 4)
_expansion = _function("getExpansionLocation", None, SourceLocation, *[c_void_p] * 4)


def kind_of(cursor: Cursor) -> str:
    return _kind_name(cursor._kind_id)


@cache
def _kind_name(number: int) -> str:
    try:
        return str(CursorKind.from_id(number).name)
    except ValueError:  # the bindings lack some kinds that the library has
        return "UNKNOWN"


def children_of(cursor: Cursor) -> list[Cursor]:
    children: list[Cursor] = []

    def collect(child: Cursor, *_: object) -> int:
        children.append(child)
        return _CONTINUE

    _visit(cursor, _Visitor(collect), None)
    return children


def file_of(cursor: Cursor) -> int | None:
    """The library's handle for the file that a cursor is in, or in which its macro is used."""
    file = c_void_p()
    _expansion(_location_of(cursor), byref(file), None, None, None)
    return file.value


def extent_of(cursor: Cursor) -> tuple[int, int]:
    extent = _range_of(cursor)
    return file_offset(_start_of(extent)), file_offset(_end_of(extent))


def file_offset(location: SourceLocation) -> int:
    """For a macro's argument, this is where it is written and not where the macro is used."""
    offset = c_uint()
    _locate(location, None, None, None, byref(offset))
    return offset.value


def has_wide_integer(top: Cursor) -> bool:
    """Whether anything below a cursor is an `unsigned __int128`."""
    wanted = TypeKind.UINT128.value

    def look(cursor: Cursor, *_: object) -> int:
        return _BREAK if _canonical(_type_of(cursor))._kind_id == wanted else _RECURSE

    return bool(_visit(top, _Visitor(look), None))


class TreeMaker:
    """For the cursors of one translation unit."""

    def __init__(self) -> None:
        self._spellings: dict[int | None, tuple[str, str]] = {}

    def tree(self, top: Cursor) -> Node:
        root = Node(kind_of(top), *extent_of(top), *self._types(top), "", None)
        pending = [(child, root, "") for child in reversed(children_of(top))]
        while pending:
            cursor, parent, converted = pending.pop()
            kind, extent, children = kind_of(cursor), extent_of(cursor), children_of(cursor)
            written, canonical = self._types(cursor)
            if kind == "UNEXPOSED_EXPR" and len(children) == 1 and extent_of(children[0]) == extent:
                pending.append((children[0], parent, converted or canonical))
                continue
            node = Node(kind, *extent, written, canonical, converted or canonical, parent)
            parent.children.append(node)
            pending += [(child, node, "") for child in reversed(children)]
        return root

    def _types(self, cursor: Cursor) -> tuple[str, str]:
        """As written, and canonical. Both are empty if the type is not known."""
        written = _type_of(cursor)
        if (identity := written.data[0]) not in self._spellings:
            found = written.spelling, _canonical(written).spelling
            is_unknown = any(mark in found[1] for mark in _UNKNOWN_TYPES)
            self._spellings[identity] = ("", "") if is_unknown else found
        found = self._spellings[identity]
        # An unknown type silently becomes int in a declaration that is marked invalid.
        return (
            ("", "") if found[1].startswith("int") and _is_invalid(_referenced(cursor)) else found
        )
