"""Questions about a parsed file. An answer of None means unknown, never "not CUDA"."""

from bisect import bisect_right
from collections.abc import Iterator
from ctypes import byref, c_uint
from functools import cached_property
from typing import Any

from clang.cindex import Cursor, CursorKind, SourceLocation, TranslationUnit, conf

from porter.frontend.facts import Node, ParseError, Referent
from porter.syntax.declarations import Scope

_CONTAINERS = {"NAMESPACE", "LINKAGE_SPEC", "UNEXPOSED_DECL"}
_CLASSES = {"STRUCT_DECL", "CLASS_DECL", "UNION_DECL", "CLASS_TEMPLATE"}
_CLASSES |= {"CLASS_TEMPLATE_PARTIAL_SPECIALIZATION"}
_UNKNOWN_TYPES = ("porter_unknown", "<dependent type>", "type-parameter-", "<overloaded")


class Ast:
    def __init__(self, unit: TranslationUnit | None, main: str, stubs: str) -> None:
        self._unit, self._main, self._stubs = unit, main, stubs
        self._trees: dict[int, Node] = {}
        self._expressions: dict[Node, dict[tuple[int, int], Node]] = {}

    def referent(self, offset: int, name: str) -> Referent | None:
        """Whose declaration the name at an offset refers to, or makes."""
        if self._unit is None:
            return None
        location = SourceLocation.from_offset(self._unit, self._unit.get_file(self._main), offset)
        cursor = Cursor.from_location(self._unit, location)
        target = cursor.referenced if cursor is not None else None
        if target is None:
            return None
        candidates = [target]
        if _kind(target) == "OVERLOADED_DECL_REF":
            count = conf.lib.clang_getNumOverloadedDecls(target)
            candidates = [conf.lib.clang_getOverloadedDecl(target, n) for n in range(count)]
        if not candidates or any(candidate.spelling != name for candidate in candidates):
            return None
        scopes = [self._scope(candidate) for candidate in candidates]
        own = next((scope for scope in scopes if scope), None)
        return Referent(own, overloaded=own is not None and None in scopes)

    def errors(self, words: str) -> Iterator[ParseError]:
        """The errors whose message holds these words."""
        for error in self._unit.diagnostics if self._unit else ():
            file = error.location.file if words in error.spelling else None
            if file is not None and file.name == self._main:
                fixes = [
                    (fix.range.start.offset, fix.range.end.offset, fix.value)
                    for source in (error, *error.children)
                    for fix in source.fixits
                ]
                in_template = any("in instantiation" in note.spelling for note in error.children)
                yield ParseError(_file_offset(error.location), error.spelling, in_template, fixes)

    def declarations(self) -> Iterator[Node]:
        """The tree of each function, class and variable at namespace scope."""
        return filter(None, (self.declaration_around(start) for start, _, _ in self._declarations))

    def declaration_around(self, offset: int) -> Node | None:
        """The tree of the function, class or variable at namespace scope that holds an offset."""
        at = bisect_right(self._declarations, offset, key=lambda item: item[0]) - 1
        if at < 0 or offset >= self._declarations[at][1]:
            return None
        if at not in self._trees:
            self._trees[at] = _tree(self._declarations[at][2])
        return self._trees[at]

    def expression(self, start: int, end: int) -> Node | None:
        """The expression that is exactly this range of the text."""
        root = self.declaration_around(start)
        if root and root not in self._expressions:
            self._expressions[root] = {(n.start, n.end): n for n in root.walk() if n.type}
        return self._expressions[root].get((start, end)) if root else None

    @cached_property
    def _declarations(self) -> list[tuple[int, int, Cursor]]:
        found = []
        pending = list(self._unit.cursor.get_children()) if self._unit else []
        while pending:
            cursor = pending.pop()
            file = cursor.location.file
            if file is None or file.name != self._main:
                continue
            if _kind(cursor) in _CONTAINERS:
                pending += cursor.get_children()
            else:
                found.append((*_extent(cursor), cursor))
        return sorted(found, key=lambda item: item[:2])

    def _scope(self, declaration: Cursor) -> Scope | None:
        file = declaration.location.file
        if file is None or file.name == self._stubs:
            return None
        if _kind(declaration).startswith(("PARM_", "TEMPLATE_")):
            return Scope.LOCAL
        parent = declaration.semantic_parent
        while parent is not None and _is_transparent(parent):
            parent = parent.semantic_parent
        kind = _kind(parent) if parent is not None else "TRANSLATION_UNIT"
        if kind in _CLASSES or kind == "ENUM_DECL":
            return Scope.MEMBER
        return {"TRANSLATION_UNIT": Scope.GLOBAL, "NAMESPACE": Scope.NAMESPACE}.get(
            kind, Scope.LOCAL
        )


def _kind(cursor: Cursor) -> str:
    try:
        kind: CursorKind = cursor.kind
    except ValueError:  # the bindings lack some kinds that the library has
        return "UNKNOWN"
    return str(kind.name)


def _is_transparent(scope: Cursor) -> bool:
    kind = _kind(scope)
    if kind == "ENUM_DECL":
        return not scope.is_scoped_enum()
    return kind in _CONTAINERS and not (kind == "NAMESPACE" and scope.spelling)


def _extent(cursor: Cursor) -> tuple[int, int]:
    return _file_offset(cursor.extent.start), _file_offset(cursor.extent.end)


def _file_offset(location: SourceLocation) -> int:
    """For a macro's argument, this is where it is written and not where the macro is used."""
    offset = c_uint()
    conf.lib.clang_getFileLocation(location, None, None, None, byref(offset))
    return offset.value


def _types(cursor: Cursor) -> tuple[str, str]:
    written: Any = cursor.type
    canonical = written.get_canonical().spelling
    # An unknown type silently becomes int in a declaration that is marked invalid.
    declaration = cursor.referenced if canonical.startswith("int") else None
    invalid = declaration is not None and conf.lib.clang_isInvalidDeclaration(declaration)
    if invalid or any(mark in canonical for mark in _UNKNOWN_TYPES):
        return "", ""
    return written.spelling, canonical


def _tree(top: Cursor) -> Node:
    root = Node(_kind(top), *_extent(top), *_types(top), "", None)
    pending = [(child, root, "") for child in reversed(list(top.get_children()))]
    while pending:
        cursor, parent, converted = pending.pop()
        kind, extent, children = _kind(cursor), _extent(cursor), list(cursor.get_children())
        written, canonical = _types(cursor)
        if kind == "UNEXPOSED_EXPR" and len(children) == 1 and _extent(children[0]) == extent:
            pending.append((children[0], parent, converted or canonical))
            continue
        node = Node(kind, *extent, written, canonical, converted or canonical, parent)
        parent.children.append(node)
        pending += [(child, node, "") for child in reversed(children)]
    return root
